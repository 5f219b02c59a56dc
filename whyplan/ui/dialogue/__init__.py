"""The view of one argument, which the Arguments page and studies share."""
