"""From the tokens of one statement to the predicate, function or action that it speaks of."""
