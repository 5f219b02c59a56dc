"""The tabs in which a planner changes a project: its goals, world, words, model and files."""
