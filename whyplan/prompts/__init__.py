"""Prompts and sentence templates as files, one folder an agent, and their loader."""
