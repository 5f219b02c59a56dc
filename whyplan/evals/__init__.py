"""Measuring the language agents: suites of cases, a runner, saved runs and reports."""
