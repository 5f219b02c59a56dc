"""The HTTP API. Its routes decide nothing: they call the assistant."""
