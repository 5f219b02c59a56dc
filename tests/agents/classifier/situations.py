from dataclasses import replace

from whyplan.agents.classifier.readings import MESSAGE_TYPES, PastTurn, Situation

GOALS = {
    "ana": "Ana gets home.",
    "ben": "Ben gets home.",
    "food": "The groceries are bought.",
    "gym": "Ana goes to the gym.",
    "order": "The bank is visited before the market.",
    "tunnel": "The car never uses the tunnel.",
}
PLAN = ("drive to the school", "pick up Ben", "drive home")
SOLVED = Situation(GOALS, solvable=True, enforced=("ben",), satisfied=("ben",), plan=PLAN)
UNSOLVABLE = Situation(GOALS, solvable=False, enforced=("ana", "food", "gym"))


def after(situation, *turns):
    """Each turn is (message, type, args) and optionally the answer's text and sets."""
    history = tuple(PastTurn(user, MESSAGE_TYPES[kind], *rest) for user, kind, *rest in turns)
    return replace(situation, history=history)
