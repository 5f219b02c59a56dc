"""What a feature is measured on. Each part is made when it is first needed, and making it is not timed."""

from dataclasses import dataclass
from functools import cached_property
from pathlib import Path

import whyplan
from benchmarks.features.depots import PARCELS, depots
from whyplan.planning.loading import Source
from whyplan.service.assistant import Assistant
from whyplan.service.records import StepRecord
from whyplan.service.store.tables import new_id

STEPS, TURNS, PROJECTS, FORMULAS, RULES = 10, 10, 20, 1000, 50
"""The usual sizes. All but the turns of each step grow with the scale."""


@dataclass(frozen=True, eq=False)
class Store:
    """The data folder that all three interfaces share at one scale."""

    assistant: Assistant
    home: Path
    scale: int
    seed: int
    time_limit: float

    def file(self, text: str, suffix: str = "txt") -> Path:
        (path := self.home / f"{new_id()}.{suffix}").write_text(text, encoding="utf-8")
        return path

    @cached_property
    def projects(self) -> list[str]:
        source = depots(1, self.seed, "listed")
        return [self.assistant.projects.create(source).id for _ in range(PROJECTS * self.scale)]

    @cached_property
    def history(self) -> str:
        """A project of the usual task that has been worked on for a while."""
        project = self.assistant.projects.create(depots(1, self.seed, "history")).id
        self.assistant.analysis.complete(project)
        for number in range(STEPS * self.scale):
            step = self.assistant.steps.create(project, [f"p{number % PARCELS + 1}"])
            for turn in range(TURNS):
                self.assistant.turns.send(step.id, f"/S-how p{turn % PARCELS + 1}")
        return project


@dataclass(frozen=True, eq=False)
class Scene:
    """A task that no cache has seen, as files, as a planner of the Python API and as a project."""

    store: Store

    @cached_property
    def source(self) -> Source:
        return depots(self.store.scale, self.store.seed, new_id())

    @cached_property
    def files(self) -> list[object]:
        domain, problem, goals = map(self.store.file, self.texts.values())
        return [domain, problem, "--goals", goals]

    @property
    def texts(self) -> dict[str, str]:
        return {"domain": self.source.domain, "problem": self.source.problem, "goals": str(self.source.goals)}

    @cached_property
    def planner(self) -> whyplan.Planner:
        return whyplan.load_text(**self.texts, time_limit=self.store.time_limit)

    @cached_property
    def project(self) -> str:
        return self.store.assistant.projects.create(self.source).id

    @property
    def easy_goals(self) -> list[str]:
        """One of each depot."""
        return [f"p{depot * PARCELS + 1}" for depot in range(self.store.scale)]

    @cached_property
    def conflicts(self) -> whyplan.Analysis:
        """From here on, both the planner and the project know them."""
        self.store.assistant.analysis.complete(self.project)
        return self.planner.conflicts()

    @cached_property
    def solved(self) -> StepRecord:
        """It enforces as many goals as a plan can have."""
        kept = [goal for goal in self.conflicts.goals if goal not in self.conflicts.corrections[0]]
        return self.store.assistant.steps.create(self.project, kept)

    @cached_property
    def unsolvable(self) -> StepRecord:
        return self.store.assistant.steps.create(self.project, self.conflicts.goals)
