"""The question classifier: what a typed message asks, and about which goals."""
