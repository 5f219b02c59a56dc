"""The assistant that the UI, CLI, API and evals share, with its store and its jobs."""
