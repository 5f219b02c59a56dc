"""The explanation translator: proven answers in plain words, from templates and, on top of them, a language model."""
