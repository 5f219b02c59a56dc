"""From tokens to a formula: clauses, the links between them, and their meaning in time."""
