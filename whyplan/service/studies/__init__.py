"""User studies: their designs, admission, and each participant's session with its event log."""
