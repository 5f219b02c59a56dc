# What the assistant adds after it has made the step that a message asked for.
solved: "It has a plan of {{ length }} action{{ '' if length == 1 else 's' }} that costs {{ cost }}."
unsolvable: "It has no plan. You can ask why, or how to fix it."
unknown: "The search reached its limit, so I cannot tell whether it has a plan."
nothing-to-undo: "There is no step before this one, so there is nothing to undo."
