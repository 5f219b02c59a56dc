"""Arguments with a person: stored, resumed and exported, on a step or on a knowledge base of one's own."""
