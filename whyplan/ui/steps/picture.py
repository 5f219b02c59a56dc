"""All conflicts or corrections as a matrix: a row a goal, the most involved first, and a column a set."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import chain
from math import comb

import streamlit as st

from whyplan.agents.explanation.factoring import Family, families
from whyplan.explain.conflicts.questions import QuestionType
from whyplan.planning.english import listed
from whyplan.planning.outcomes import GoalSet
from whyplan.ui import address, controls, text
from whyplan.ui.steps import chat
from whyplan.ui.steps.desk import Desk
from whyplan.ui.text import counted

COLUMNS = 30
MOST_INVOLVED = 20
"""These goals have a row on every page. Any other has one where it is in a set."""
WORTH_MERGING = 3
"""Similar sets are merged unasked if that leaves at most one column in this many."""

MEANINGS = {
    "conflict": "A conflict is a set of goals that no plan has together, but leave out any one and the rest fit.",
    "correction": "A correction is a set of goals to give up, so that one plan has all the other goals.",
}


@dataclass(frozen=True)
class Column:
    number: int
    example: GoalSet
    family: Family

    @property
    def count(self) -> int:
        return comb(len(self.family.pool), self.family.picks)


@dataclass(frozen=True)
class Survey:
    """What takes a pass over all the sets, kept from one click to the next."""

    sets: Sequence[GoalSet]

    @cached_property
    def involvement(self) -> list[tuple[str, int]]:
        return Counter(chain.from_iterable(self.sets)).most_common()

    @cached_property
    def sizes(self) -> Counter[int]:
        return Counter(map(len, self.sets))

    @cached_property
    def merged(self) -> list[Column]:
        """They stand for the first sets, which are all unless there are very many."""
        return [Column(number, *found) for number, found in enumerate(families(self.sets, len(self.sets)), 1)]

    @cached_property
    def saved(self) -> int:
        """The columns that merging does away with."""
        return sum(column.count - 1 for column in self.merged)

    def width(self, merge: bool) -> int:
        return len(self.sets) - (self.saved if merge else 0)

    def column(self, index: int, merge: bool) -> Column:
        if merge and index < len(self.merged):
            return self.merged[index]
        goals = self.sets[index + (self.saved if merge else 0)]
        return Column(index + 1, goals, Family(goals))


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
        wanted = frozenset(
            st.multiselect(
                "Only those with",
                found.goals,
                format_func=controls.distinct(found.goals, desk.sentence),
                placeholder="Any goal",
            )
        )
    survey = desk.remembered(
        ("survey", noun, wanted, len(sets[noun])),
        lambda: Survey([goals for goals in sets[noun] if wanted.issubset(goals)]),
    )
    more = "" if found.status == "complete" else " so far, and there may be more"
    text.heading(f"{counted(len(survey.sets), noun)}{more}")
    if survey.sets:
        text.paragraph(f"{MEANINGS[noun]} {_sizes(survey)}", muted=True)
        _pages(desk, noun, survey)


def _sizes(survey: Survey) -> str:
    sizes = sorted(survey.sizes.items())
    if len(sizes) == 1:
        return f"Each has {counted(sizes[0][0], 'goal')}."
    if len(sizes) > 6:
        return f"They have {sizes[0][0]} to {sizes[-1][0]} goals, and the smallest come first."
    shares = [f"{count:,} with {counted(size, 'goal')}" for size, count in sizes]
    return f"The smallest come first: {listed(shares)}."


def _pages(desk: Desk, noun: str, survey: Survey) -> None:
    merge = False
    if len(survey.sets) > COLUMNS and survey.saved:
        pays = survey.saved >= (WORTH_MERGING - 1) * len(survey.merged)
        merge = st.toggle("Merge similar ones into one column", pays, key=f"merge-{noun}-{pays}")
    with controls.paged(range(survey.width(merge)), COLUMNS, key=f"matrix-{noun}") as indices:
        columns = [survey.column(index, merge) for index in indices]
        _matrix(desk, noun, survey, columns)
    if noun == "conflict" and desk.aids.extra_questions:
        _ask_about(desk, {column.number: column.example for column in columns})


def _matrix(desk: Desk, noun: str, survey: Survey, columns: Sequence[Column]) -> None:
    members = [(*column.family.core, *column.family.pool) for column in columns]
    here = set(chain.from_iterable(members))
    rows = [row for rank, row in enumerate(survey.involvement) if rank < MOST_INVOLVED or row[0] in here]
    place = {goal: row for row, (goal, _) in enumerate(rows)}
    spans = [(min(map(place.__getitem__, goals)), max(map(place.__getitem__, goals))) for goals in members]
    values = {"rows": rows, "columns": columns, "spans": spans, "enforced": desk.step.enforced}
    text.html("picture.html", noun=noun, sentence=desk.sentence, **values)


def _ask_about(desk: Desk, conflicts: dict[int, GoalSet]) -> None:
    key = f"conflict-{hash(tuple(conflicts.items()))}"

    def ask(kind: QuestionType) -> None:
        address.change(tab=None)
        chat.ask(desk, kind, conflicts[st.session_state[key]])

    def name(number: int) -> str:
        return f"{number}: {' + '.join(desk.sentences(conflicts[number]))}"

    with st.container(horizontal=True, vertical_alignment="bottom"):
        st.selectbox("Ask about a conflict", conflicts, format_func=name, key=key)
        st.button("Why do these clash?", on_click=ask, args=(QuestionType.WHY_CLASH,))
        if desk.step.budget is not None:
            st.button("What budget would do?", on_click=ask, args=(QuestionType.BUDGET,))
