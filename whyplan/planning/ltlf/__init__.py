"""Linear temporal logic on finite traces: formulas, their meaning and their automata."""
