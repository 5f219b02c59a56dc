"""One message and its answer, with the evidence folded away beneath."""

from itertools import chain
from typing import Any

from whyplan.service.records import TurnRecord
from whyplan.ui import text
from whyplan.ui.steps.desk import Desk
from whyplan.ui.steps.outcome import timeline

SETS_SHOWN = 10
SETS_NAMED = 60
"""As many as the page holds, folded ones included."""


def draw(desk: Desk, turn: TurnRecord) -> None:
    plan = None
    if turn.plan is not None and desk.aids.witness_plans and _is_about_its_plan(turn):
        plan = timeline(desk, desk.timeline(turn.plan))
    text.html("turn.html", turn=turn, plan=plan, evidence=_evidence(desk, turn) if desk.aids.evidence else None)


def _is_about_its_plan(turn: TurnRecord) -> bool:
    """An answer that lists conflicts has a plan for a correction, which it does not mention."""
    return not turn.conflicts or turn.explanation[:1] != turn.conflicts[:1]


def _evidence(desk: Desk, turn: TurnRecord) -> dict[str, Any]:
    sets = [
        ("Conflicts", turn.conflicts, turn.conflict_count),
        ("Corrections", turn.corrections, turn.correction_count),
    ]
    sets = [entry for entry in sets if entry[1]]
    if turn.explanation and not sets:
        sets = [("Sets", turn.explanation, len(turn.explanation))]
    named = {*turn.args, *chain.from_iterable(goals for _, found, _ in sets for goals in found[:SETS_NAMED])}
    goals = [(goal, desk.sentence(goal.id)) for goal in desk.situation.known if goal.id in named]
    return {"sets": sets, "goals": goals, "name": str, "limit": SETS_SHOWN}
