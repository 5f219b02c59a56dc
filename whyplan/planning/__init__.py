"""PDDL in, goals, automata, search and plan replay. Knows nothing of questions."""
