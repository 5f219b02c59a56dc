"""Slow work: searches in child processes, and assistant calls as jobs on a queue."""
