"""Trains the embedded classifier: `python -m training.classifier`."""
