"""From a sentence to tokens: general English, the names of the task, and noun phrases."""
