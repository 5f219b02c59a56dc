"""All conflicts or corrections as a matrix: a row a goal, the most involved first, and a column a set."""

from collections import Counter
from collections.abc import Sequence
from itertools import chain

import streamlit as st

from whyplan.explain.conflicts.questions import QuestionType
from whyplan.planning.outcomes import GoalSet
from whyplan.ui import text
from whyplan.ui.steps import chat
from whyplan.ui.steps.desk import Desk
from whyplan.ui.text import counted

COLUMNS = 30
MOST_INVOLVED = 20
"""These goals have a row on every page. Any other has one where it is in a set."""

MEANINGS = {
    "conflict": "Each column is a conflict: no plan has all of its goals, but leave out any one and the rest fit.",
    "correction": "Each column is a correction: give up its goals, and one plan has all the other goals.",
}


def draw(desk: Desk) -> None:
    found = desk.conflicts
    if () in found.conflicts:
        st.error("The locked goals cannot be met even on their own.", icon=":material/block:")
        return
    if not found.conflicts:
        text.paragraph("Nothing clashes: one plan meets every goal." if found.status == "complete" else "None so far.")
        return
    sets = {"conflict": found.conflicts, "correction": found.corrections}
    with st.container(horizontal=True, vertical_alignment="bottom"):
        noun = st.segmented_control(
            "Show", sets, default="conflict", required=True, format_func=lambda n: f"{n}s".title()
        )
        wanted = set(st.multiselect("Only those with", found.goals, format_func=desk.sentence, placeholder="Any goal"))
    chosen = [goals for goals in sets[noun] if wanted.issubset(goals)]
    more = "" if found.status == "complete" else " so far, and there may be more"
    text.heading(f"{counted(len(chosen), noun)}{more}")
    text.paragraph(f"{MEANINGS[noun]} The smallest come first.", muted=True)
    if not chosen:
        return
    with text.paged(list(enumerate(chosen, 1)), COLUMNS, key=f"matrix-{noun}") as columns:
        _matrix(desk, noun, chosen, columns)
    if noun == "conflict" and desk.aids.extra_questions:
        _ask_about(desk, dict(columns))


def _matrix(desk: Desk, noun: str, sets: Sequence[GoalSet], columns: Sequence[tuple[int, GoalSet]]) -> None:
    here = {goal for _, goals in columns for goal in goals}
    ranked = enumerate(Counter(chain.from_iterable(sets)).most_common())
    rows = [(goal, count) for rank, (goal, count) in ranked if rank < MOST_INVOLVED or goal in here]
    place = {goal: row for row, (goal, _) in enumerate(rows)}
    spans = [(min(map(place.__getitem__, goals)), max(map(place.__getitem__, goals))) for _, goals in columns]
    values = {"rows": rows, "columns": columns, "spans": spans, "enforced": desk.step.enforced}
    text.html("picture.html", noun=noun, sentence=desk.sentence, **values)


def _ask_about(desk: Desk, conflicts: dict[int, GoalSet]) -> None:
    def ask(kind: QuestionType) -> None:
        st.session_state["tab"] = "Plan"
        chat.ask(desk, kind, conflicts[number])

    with st.container(horizontal=True, vertical_alignment="bottom"):
        number = st.selectbox(
            "Ask about a conflict", conflicts, format_func=lambda n: f"{n}: {' + '.join(desk.sentences(conflicts[n]))}"
        )
        st.button("Why do these clash?", on_click=ask, args=(QuestionType.WHY_CLASH,))
        if desk.step.budget is not None:
            st.button("What budget would do?", on_click=ask, args=(QuestionType.BUDGET,))
