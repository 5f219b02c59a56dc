"""Dialectical reconciliation: DR-HAI (Vasileiou et al.), in which an explainer and an explainee exchange arguments."""
