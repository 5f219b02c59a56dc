"""Ask a planning task why, and get a proven answer."""
