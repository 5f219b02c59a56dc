"""The parts of the panel page: the host's desk, a seat's room, its move composer, and the outcome."""
