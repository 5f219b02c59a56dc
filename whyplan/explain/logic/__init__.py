"""Propositional reasoning for both dialogue back-ends: entailment, consistency, and smallest supports and clashes."""
