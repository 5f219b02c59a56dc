"""The language side of an argument: a person's words as a move, and the engine's moves as sentences."""
