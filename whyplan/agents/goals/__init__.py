"""The goal translator: from a sentence to a checked LTLf formula."""
