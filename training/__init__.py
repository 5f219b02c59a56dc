"""Scripts that make the trained weights in the package."""
