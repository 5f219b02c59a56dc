"""The language side of panels: moves and outcomes into words, and people's words into moves and questions."""
