"""Studies: the researcher's page and the participant's."""
