"""One module of routes for each group in the description."""
