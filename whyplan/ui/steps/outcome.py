"""What came of the step: its plan, or the conflicts that prevent one."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from whyplan.planning.outcomes import GoalSet
from whyplan.service.records import PlanLine
from whyplan.ui import text, work
from whyplan.ui.steps.desk import Desk
from whyplan.ui.text import counted, number

CONFLICT_GOALS_SHOWN = 9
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


def timeline(desk: Desk, lines: Sequence[PlanLine], satisfied: GoalSet = ()) -> dict[str, Any]:
    """A plan as the `timeline` macro takes it."""
    marked = {goal for line in lines for goal in line.met}
    return {
        "lines": lines,
        "priced": any(line.cost != 1 for line in lines),
        "throughout": [goal for goal in satisfied if goal not in marked],
        "sentences": desk.situation.sentences,
    }


def _plan(desk: Desk) -> None:
    step, plans = desk.step, desk.assistant.plans
    text.heading("Your own plan" if step.origin == "file" else "The plan")
    soft = [goal.id for goal in step.goals if not goal.hard]
    facts: list[tuple[str, object, str | None]] = [
        ("Goals met", len(set(soft) & set(step.satisfied)), f"of {len(soft)}"),
        ("Utility, in points", step.utility, best_possible(desk)),
    ]
    if step.budget is not None or step.cost != len(step.plan or ()):
        facts.append(("Cost", step.cost, None if step.budget is None else f"of {number(step.budget)}"))
    text.html("facts.html", facts=facts)
    if step.proven_cheapest:
        text.paragraph("No plan for the enforced goals is cheaper. This is proven.", muted=True)
    elif step.origin == "cheapest":
        text.paragraph("The cheapest plan found before the search reached its limit. Not proven.", muted=True)
    text.html("timeline.html", plan=timeline(desk, plans.timeline(step.id), step.satisfied))
    if not desk.aids.tools:
        return
    with st.container(horizontal=True):
        for label, suffix, write in (("Plan file", "plan", plans.as_file), ("CSV", "csv", plans.as_csv)):
            st.download_button(
                label,
                lambda write=write: write(step.id),  # type: ignore[misc]
                f"step-{step.number}.{suffix}",
                on_click="ignore",
                icon=":material/download:",
            )
        if step.plan and not step.proven_cheapest:
            st.button("Find the cheapest", icon=":material/savings:", on_click=lambda: desk.follow(cheapest=True))


def best_possible(desk: Desk) -> str | None:
    if not desk.aids.best_utility or desk.conflicts.best_utility is None:
        return None
    return (
        f"of {'' if desk.conflicts.status == 'complete' else 'at least '}{number(desk.conflicts.best_utility)} possible"
    )


def _conflicts(desk: Desk) -> None:
    step = desk.step
    found = desk.assistant.analysis.enforced(step.id)
    if () in found.conflicts:
        text.paragraph("The locked goals cannot be met even on their own, so unticking a goal will not help.")
        return
    if found.conflicts:
        title, limit = "These goals clash", max(1, CONFLICT_GOALS_SHOWN // len(found.conflicts[0]))
        text.html("sets.html", title=title, sets=found.conflicts, sentence=desk.sentence, limit=limit)
    if found.corrections:
        text.heading("Any one of these gives a plan", 3)
        worth = {goal.id: goal.utility for goal in step.goals}
        losses = {goals: sum(map(worth.__getitem__, goals)) for goals in found.corrections[:CORRECTIONS_OFFERED]}
        with text.paged(sorted(losses, key=losses.__getitem__), CORRECTIONS_SHOWN, f"corrections-{step.id}") as page:
            for correction in page:
                _correction(desk, correction, losses[correction])
        if len(found.corrections) > len(losses):
            remark = f"These are the {len(losses)} smallest of {len(found.corrections):,} corrections."
            text.paragraph(f"{remark} Ask for the best to lose the fewest points.", muted=True)
    if found.status == "partial":
        text.paragraph("The search is not complete, so there may be more. Ask why, and it looks further.", muted=True)


def _correction(desk: Desk, correction: GoalSet, loss: float) -> None:
    key = f"{desk.step.id}-{correction}"
    with st.container(border=True, gap="xsmall"):
        text.html("correction.html", sentences=desk.sentences(correction), loss=counted(loss, "point"))
        with st.container(horizontal=True):
            if desk.aids.apply_buttons:
                st.button("Give up and replan", key=f"drop-{key}", on_click=lambda: desk.follow(drop=correction))
            if desk.aids.witness_plans:
                preview = st.popover("Preview the plan", type="tertiary", key=f"preview-{key}", on_change="rerun")
                if preview.open:
                    with preview:
                        _preview(desk, [goal for goal in desk.step.enforced if goal not in correction])


def _preview(desk: Desk, kept: list[str]) -> None:
    step_id = desk.step.id
    lines = work.result(
        desk.assistant, ("witness", step_id, *kept), "Looking for a plan…", lambda a: a.plans.witness(step_id, kept)
    )
    if lines is not None:
        text.html("timeline.html", plan=timeline(desk, lines))
