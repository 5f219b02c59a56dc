"""A project seen through one of its steps: goals, plan, conversation, conflicts and history."""
