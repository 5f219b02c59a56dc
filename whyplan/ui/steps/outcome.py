"""What came of the step: its plan, or the conflicts that prevent one."""

from collections.abc import Sequence
from functools import partial
from math import comb
from typing import Any

import streamlit as st

from whyplan.agents.explanation.factoring import Family, families
from whyplan.planning.outcomes import GoalSet
from whyplan.service.records import PlanLine
from whyplan.ui import controls, text, work
from whyplan.ui.steps.desk import Desk
from whyplan.ui.text import number

ACTIONS_SHOWN = 50
CONFLICTS_SHOWN = 3
CORRECTIONS_SHOWN = 4
CORRECTIONS_OFFERED = 200


def draw(desk: Desk) -> None:
    match desk.step.status:
        case "solved":
            _plan(desk)
        case "unsolvable":
            text.heading("No plan")
            st.error("The enforced goals cannot all be met. This is proven.", icon=":material/block:")
            if desk.aids.conflict_picture:
                _conflicts(desk)
        case "unknown":
            text.heading("No answer yet")
            st.warning(
                "The search reached its limit. There may or may not be a plan; fewer goals make the search easier.",
                icon=":material/hourglass_disabled:",
            )


def timeline(
    desk: Desk, lines: Sequence[PlanLine], satisfied: GoalSet = (), shown: Sequence[int] = range(ACTIONS_SHOWN)
) -> dict[str, Any]:
    """A plan as the `timeline` macro takes it. `shown` is the range of the lines to draw."""
    marked = {goal for line in lines for goal in line.met}
    return {
        "lines": lines,
        "shown": shown,
        "priced": any(line.cost != 1 for line in lines),
        "throughout": [goal for goal in satisfied if goal not in marked],
        "sentences": desk.situation.sentences,
    }


def _plan(desk: Desk) -> None:
    step = desk.step
    text.heading("Your own plan" if step.origin == "file" else "The plan")
    soft = {goal.id for goal in step.goals if not goal.hard}
    bound = "" if desk.best_utility is None or desk.conflicts.status == "complete" else "at least "
    possible = None if desk.best_utility is None else f"of {bound}{number(desk.best_utility)} possible"
    facts: list[tuple[str, object, str | None]] = [
        ("Goals met", len(soft.intersection(step.satisfied)), f"of {len(soft)}"),
        ("Utility, in points", step.utility, possible),
    ]
    has_costs = step.budget is not None or step.cost != len(step.plan or ())
    if has_costs:
        facts.append(("Cost", step.cost, None if step.budget is None else f"of {number(step.budget)}"))
    text.html("facts.html", facts=facts)
    if step.proven_cheapest:
        text.paragraph("No plan for the enforced goals is cheaper. This is proven.", muted=True)
    elif step.origin == "cheapest":
        text.paragraph("The cheapest plan found before the search reached its limit. Not proven.", muted=True)
    lines = desk.timeline()
    with controls.paged(range(len(lines)), ACTIONS_SHOWN, f"actions-{step.id}") as shown:
        text.html("timeline.html", plan=timeline(desk, lines, step.satisfied, shown))
    if not lines and not step.enforced:
        text.paragraph("To get more, tick some goals and press “Find a plan”.")
    if desk.aids.tools and lines:
        with st.container(horizontal=True):
            plans = desk.assistant.plans
            for label, suffix, write in (("Plan file", "plan", plans.as_file), ("CSV", "csv", plans.as_csv)):
                controls.download(label, partial(write, step.id), f"step-{step.number}.{suffix}")
            if not step.proven_cheapest:
                label = "Find the cheapest" if has_costs else "Find the shortest"
                st.button(label, icon=":material/compress:", on_click=lambda: desk.follow(cheapest=True))


def _conflicts(desk: Desk) -> None:
    step = desk.step
    found = desk.assistant.analysis.enforced(step.id)
    if () in found.conflicts:
        text.paragraph("The locked goals cannot be met even on their own, so unticking a goal will not help.")
        return
    if count := len(found.conflicts):
        shown = desk.remembered(("clashes", count), lambda: _in_short(found.conflicts))
        left = count - sum(comb(len(family.pool), family.picks) for family in shown)
        text.html("clashes.html", families=shown, count=count, left=left, sentence=desk.sentence)
    if found.corrections:
        text.heading("Any one of these gives a plan", 3)
        worth = {goal.id: goal.utility for goal in step.goals}
        losses = {goals: sum(map(worth.__getitem__, goals)) for goals in found.corrections[:CORRECTIONS_OFFERED]}
        by_loss = sorted(losses, key=losses.__getitem__)
        with controls.paged(by_loss, CORRECTIONS_SHOWN, f"corrections-{step.id}") as page:
            for correction in page:
                _correction(desk, correction, losses[correction])
        if len(found.corrections) > len(losses):
            remark = f"These are the {len(losses)} smallest of {len(found.corrections):,} corrections."
            text.paragraph(f"{remark} Ask for the best to lose the fewest points.", muted=True)
    if found.status == "partial":
        text.paragraph("The search is not complete, so there may be more. Ask why, and it looks further.", muted=True)


def _in_short(conflicts: Sequence[GoalSet]) -> list[Family]:
    if len(conflicts) <= CONFLICTS_SHOWN:
        return list(map(Family, conflicts))
    return [family for _, family in families(conflicts, CONFLICTS_SHOWN)]


def _correction(desk: Desk, correction: GoalSet, loss: float) -> None:
    key, kept = f"{desk.step.id}-{hash(correction)}", [goal for goal in desk.step.enforced if goal not in correction]
    with st.container(border=True, gap="xsmall"):
        text.html("correction.html", dropped=correction, kept=kept, loss=loss, sentence=desk.sentence)
        with st.container(horizontal=True):
            if desk.aids.apply_buttons:
                st.button("Give up and replan", key=f"drop-{key}", on_click=lambda: desk.follow(drop=correction))
            if desk.aids.witness_plans:
                preview = st.popover("Preview the plan", type="tertiary", key=f"preview-{key}", on_change="rerun")
                if preview.open:
                    with preview:
                        _preview(desk, kept)


def _preview(desk: Desk, kept: list[str]) -> None:
    step_id = desk.step.id
    lines = work.result(
        desk.assistant, ("witness", step_id, *kept), "Looking for a plan…", lambda a: a.plans.witness(step_id, kept)
    )
    if lines is not None:
        text.html("timeline.html", plan=timeline(desk, lines))
