"""The formal back-ends. Pure and deterministic: no language model and no database."""
