"""The project's steps as a tree, and what changed between two of them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import streamlit as st

from whyplan.service.limits import MAX_PAGE
from whyplan.service.records import StepRecord
from whyplan.ui import controls, text, work
from whyplan.ui.steps.desk import Desk
from whyplan.ui.text import counted, number

PAGE = 15
NAMED_GOALS = 3


def draw(desk: Desk) -> None:
    steps = {step.id: step for step in _all_steps(desk)}
    left, right = st.columns(2, gap="large")
    with left:
        text.heading("Steps")
        reached = max(step.utility for step in steps.values())
        best = desk.best_utility
        if best is not None:
            bound = "" if desk.conflicts.status == "complete" else "at least "
            possible = f"The best possible in step {desk.step.number} is {bound}{number(best)}."
            text.paragraph(f"Your best plan has {counted(reached, 'point')}. {possible}", muted=True)
        lines = list(_tree(list(steps.values())))[::-1]
        here = [step.id for _, step in lines].index(desk.step.id)
        with controls.paged(lines, PAGE, f"steps-{desk.step.id}", here) as page:
            for depth, step in page:
                _line(desk, step, steps.get(step.parent_id or ""), depth, max(reached, best or 0) or 1)
    others = [step_id for step_id in reversed(steps) if step_id != desk.step.id]
    if others:
        with right:
            text.heading(f"What changed in step {desk.step.number}")
            parent = others.index(desk.step.parent_id) if desk.step.parent_id else 0
            other = st.selectbox("Compared with", others, parent, format_func=lambda s: f"Step {steps[s].number}")
            draw_comparison(desk, other)


def draw_comparison(desk: Desk, other_id: str) -> None:
    step_id = desk.step.id
    comparison = work.result(
        desk.assistant, ("compare", step_id, other_id), "Comparing…", lambda a: a.analysis.compare(step_id, other_id)
    )
    if comparison is None:
        return
    other = desk.assistant.steps.situation(other_id)
    sentences = other.sentences | desk.situation.sentences
    timelines = [desk.assistant.plans.timeline(step.id) for step in (comparison.before, comparison.after) if step.plan]
    sentences |= {line.action: line.sentence for lines in timelines for line in lines}
    differences = {
        ("Goals added", "Goals removed"): comparison.goals,
        ("Now enforced", "No longer enforced"): comparison.enforced,
    }
    if comparison.before.plan is not None and comparison.after.plan is not None:
        differences["Now met", "No longer met"] = comparison.satisfied
        differences["New in the plan", "Gone from the plan"] = comparison.actions
    here, there = desk.assistant.steps.suppositions(step_id), desk.assistant.steps.suppositions(other_id)
    lists = [
        ("Now supposed", [s for s in here if s not in there]),
        ("No longer supposed", [s for s in there if s not in here]),
    ]
    for titles, difference in differences.items():
        for title, names in zip(titles, (difference.added, difference.removed), strict=True):
            lists.append((title, [sentences[name] for name in names]))
    conflicts = comparison.conflicts if desk.aids.conflict_picture else None
    text.html("comparison.html", comparison=comparison, lists=lists, conflicts=conflicts, sentence=sentences.get)


def _all_steps(desk: Desk) -> Iterator[StepRecord]:
    after: int | None = 0
    while after is not None:
        page = desk.assistant.steps.list(desk.project.id, after, MAX_PAGE)
        yield from page.items
        after = page.next


def _tree(steps: Sequence[StepRecord]) -> Iterator[tuple[int, StepRecord]]:
    """Each step with its indent. A step's newest child goes on in its lane, and the others branch off."""
    children = defaultdict(list)
    for step in steps:
        children[step.parent_id].append(step)
    waiting = [(0, root) for root in reversed(children[None])]
    while waiting:
        depth, step = waiting.pop()
        yield depth, step
        waiting += [(depth + bool(age), child) for age, child in enumerate(reversed(children[step.id]))]


def _line(desk: Desk, step: StepRecord, parent: StepRecord | None, depth: int, scale: float) -> None:
    shown = step.id == desk.step.id
    is_alike = all(
        getattr(step, field) == getattr(desk.step, field) for field in ("model", "goals", "budget", "overrides")
    )
    best = desk.best_utility if is_alike and desk.best_utility and desk.conflicts.status == "complete" else None
    with st.container(horizontal=True, vertical_alignment="center", wrap=False):
        values = {"step": step, "parent": parent, "depth": depth, "scale": scale, "best": best, "shown": shown}
        text.html("step_line.html", summary=_summary(desk, step, parent), **values)
        label = f"Open step {step.number}"
        st.button(label, key=f"open-{step.id}", disabled=shown, on_click=desk.show, args=(step.id, True))


def _summary(desk: Desk, step: StepRecord, parent: StepRecord | None) -> str:
    before = parent.enforced if parent else ()
    changes = {
        "Enforced": [goal for goal in step.enforced if goal not in before],
        "Gave up": [goal for goal in before if goal not in step.enforced],
    }
    parts = [
        f"{verb}: {' '.join(desk.sentences(goals))}" if len(goals) <= NAMED_GOALS else f"{verb} {len(goals)} goals."
        for verb, goals in changes.items()
        if goals
    ]
    if parent:
        others = {
            f"Model version {step.model}.": step.model != parent.model,
            "The goals were edited.": step.goals != parent.goals,
            "A what-if.": step.overrides != parent.overrides,
        }
        parts += [remark for remark, applies in others.items() if applies]
    parts += {"cheapest": ["The cheapest plan."], "file": ["Your own plan."]}.get(step.origin, [])
    return " ".join(parts) or ("The same goals." if parent else "Nothing enforced yet.")
