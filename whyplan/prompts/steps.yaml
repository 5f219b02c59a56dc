# What the assistant adds after it has made the step that a message asked for.
solved: "The new step has a plan of {{ length }} action{{ '' if length == 1 else 's' }} that costs {{ cost }}."
unsolvable: "The new step has no plan. You can ask why, or how to fix it."
unknown: "The search reached its limit, so I cannot tell whether the new step has a plan."
nothing-to-undo: "There is no step before this one, so there is nothing to undo."
