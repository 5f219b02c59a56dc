"""The language agents and their graph. They read words and phrase results; solvers establish every fact."""
