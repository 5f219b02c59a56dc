"""What every part of the step view has at hand."""

from collections.abc import Callable, Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cached_property
from typing import Any, TypeVar

import streamlit as st
from cachetools import LRUCache

from whyplan.service.assistant import Assistant
from whyplan.service.records import Conflicts, PlanLine, ProjectRecord, StepRecord
from whyplan.service.situations import Situation
from whyplan.ui import address, scrolling, work

T = TypeVar("T")
Listener = Callable[[str, dict[str, Any]], None]
"""Told of what the visitor does: "tick", "step", "message", "view" or "tab", with its details."""

PLANNING = "Looking for a plan…"
REMEMBERED = 32


@dataclass(frozen=True)
class Aids:
    """What the view offers. A study turns these off one by one; the project's `Switches` bind the agents."""

    clash_warnings: bool = True
    conflict_picture: bool = True
    """The tab of all conflicts, and the conflicts shown unasked on a step with no plan."""
    best_utility: bool = True
    suggested_questions: bool = True
    extra_questions: bool = True
    new_goals: bool = True
    instant_answer: bool = True
    """The proven answer is shown while a language model is still phrasing it."""
    free_text: bool = True
    question_buttons: bool = True
    apply_buttons: bool = True
    """One click makes the step that a correction or an answer proposes."""
    witness_plans: bool = True
    evidence: bool = True
    tools: bool = True
    """What-ifs, editing goals, files and the project's settings."""


@dataclass(frozen=True)
class Desk:
    assistant: Assistant
    situation: Situation
    aids: Aids
    on_event: Listener

    @property
    def project(self) -> ProjectRecord:
        return self.situation.project

    @property
    def step(self) -> StepRecord:
        return self.situation.record

    @cached_property
    def conflicts(self) -> Conflicts:
        return self.assistant.analysis.known(self.project.id, self.step.id)

    @cached_property
    def best_utility(self) -> float | None:
        """The most that a plan is known to reach, if the visitor may see it."""
        known = self.conflicts.best_utility if self.aids.best_utility else None
        return None if known is None else max(known, self.step.utility)

    def remembered(self, key: Hashable, make: Callable[[], T]) -> T:
        """For what depends only on the step, its words and the key, and is too slow to make on every click."""
        kept: LRUCache[Hashable, T] = st.session_state.setdefault("remembered", LRUCache(REMEMBERED))
        key = (self.step.id, self.project.vocabulary, key)
        if key not in kept:
            kept[key] = make()
        return kept[key]

    def timeline(self, plan: tuple[str, ...] | None = None) -> tuple[PlanLine, ...]:
        """The step's plan in words, or another plan in its world."""
        return self.remembered(("timeline", plan), lambda: self.assistant.plans.timeline(self.step.id, plan))

    def sentence(self, goal_id: str) -> str:
        # An old turn may name a goal that a later model has shelved.
        return self.situation.sentences.get(goal_id, goal_id)

    def sentences(self, goal_ids: Iterable[str]) -> list[str]:
        return [self.sentence(goal_id) for goal_id in goal_ids]

    def is_shown(self) -> bool:
        """False in the callback of a widget that is gone by now, as for the second half of a double click."""
        address.catch_up()
        return st.query_params.get("step", self.step.id) == self.step.id

    def show(self, step_id: str, on_plan_tab: bool = False) -> None:
        address.change(step=step_id, **({"tab": None} if on_plan_tab else {}))
        st.session_state.pop("ticks", None)
        self.on_event("view", {"step": step_id})

    def run(self, label: str, call: Callable[[Assistant], T], then: Callable[[T], object] = lambda _: None) -> None:
        """For a click."""
        work.start(self.assistant, work.Work(label, then), call)

    def make_step(self, call: Callable[[Assistant], StepRecord], on_plan_tab: bool = False) -> None:
        def arrive(step: StepRecord) -> None:
            self.on_event("step", {"step": step.id, "enforced": list(step.enforced), "status": step.status})
            self.show(step.id, on_plan_tab)
            if "tab" not in st.query_params:
                scrolling.reveal(".st-key-outcome h2")

        if self.is_shown():
            work.cancel(PLANNING)
            self.run(PLANNING, call, arrive)

    def follow(self, **changes: Any) -> None:
        """Makes and shows a child of this step. `changes` are those of `Steps.follow`."""
        self.make_step(lambda assistant: assistant.steps.follow(self.step.id, **changes))

    def replan(
        self, assistant: Assistant, also: Sequence[str] = (), overrides: Sequence[str] | None = None
    ) -> StepRecord:
        """A child on the project's model and goals as they are now, which enforces what is left of this step's."""
        kept = [goal.id for goal in assistant.projects.get(self.project.id).goals if goal.id in self.step.enforced]
        return assistant.steps.create(self.project.id, [*kept, *also], self.step.id, overrides)
