"""Goals files."""

from decimal import Decimal
from typing import Any

from whyplan.planning.ltlf.checking import check
from whyplan.planning.ltlf.parser import parse
from whyplan.planning.scenario import Goal
from whyplan.planning.task import Signature


def read_goals(data: Any, signature: Signature, name: str) -> tuple[tuple[Goal, ...], Decimal | None]:
    data = {"goals": data} if isinstance(data, list) else data
    goals = tuple(
        Goal(
            g["id"],
            parse(g["formula"]),
            g.get("text") or "",
            float(g.get("utility") or 1),
            g.get("hard") in (True, "true"),
        )
        for g in data["goals"]
    )
    for goal in goals:
        check(goal.formula, signature)
    return goals, None if data.get("budget") is None else Decimal(data["budget"])
