"""From PDDL text to the grounded task."""
