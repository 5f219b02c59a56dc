"""Questions about a step, answered from its conflicts and corrections."""
