"""What a process keeps at hand between calls: grounded tasks, their solvers and vocabularies.

All of it is keyed by content, so nothing here can go stale. Threads that ask for the same thing wait for one result.
"""

import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from cachetools import LRUCache, cached
from sqlalchemy import select

from whyplan.planning.caching import CachingSolver
from whyplan.planning.changes import changed, parse_changes
from whyplan.planning.loading import Source, load
from whyplan.planning.ltlf.formula import Formula
from whyplan.planning.requests import Runner
from whyplan.planning.scenario import Scenario
from whyplan.planning.task import Task
from whyplan.planning.vocabulary import Vocabulary
from whyplan.planning.vocabulary_files import carry_over
from whyplan.service.errors import NotFound
from whyplan.service.records import ModelRecord
from whyplan.service.restatements import restatements
from whyplan.service.store.database import Database
from whyplan.service.store.memory import StoredMemory
from whyplan.service.store.receipts import digest
from whyplan.service.store.tables import models

F = TypeVar("F", bound=Callable[..., Any])


def kept(size: int) -> Callable[[F], F]:
    return cached(LRUCache(size), condition=threading.Condition())  # type: ignore[return-value]


def model_key(source: Source) -> str:
    return digest(source.domain, source.problem)


@dataclass(frozen=True, eq=False)
class World:
    """A model with a step's overrides applied."""

    source: Source
    scenario: Scenario
    """With the goals and budget of the source's own files."""
    solver: CachingSolver
    restatements: Mapping[Formula, Formula]
    """What the overrides make of the goals that the PDDL states."""


@kept(64)
def vocabulary_of(task: Task, text: str | None) -> Vocabulary:
    """Entries that do not fit are passed over: they may belong to another version of the model."""
    return carry_over(text, task)[0]


class Workbench:
    def __init__(self, database: Database, runner: Runner | None = None):
        self._database, self._runner = database, runner
        self.source = kept(1024)(self._source)
        self._grounded = kept(32)(self._ground)

    def world(self, source: Source, overrides: tuple[str, ...] = ()) -> World:
        plain = self._grounded(replace(source, vocabulary=None), ())
        if not overrides:
            return plain
        # Another budget is the same task, and shares its solver.
        changes = replace(parse_changes(overrides, plain.scenario.task.signature), budget=None)
        return self._grounded(plain.source, tuple(changes.lines()))

    def _ground(self, source: Source, overrides: tuple[str, ...]) -> World:
        memory = StoredMemory(self._database, model_key(source))
        formulas = {}
        if overrides:
            plain = source
            source = changed(plain, parse_changes(overrides, self.world(plain).scenario.task.signature))
            formulas = restatements(plain, source)
        scenario = load(source)
        return World(source, scenario, CachingSolver(scenario, runner=self._runner, memory=memory), formulas)

    def _source(self, project_id: str, version: int) -> Source:
        wanted = select(models.c.body).where(models.c.project_id == project_id, models.c.version == version)
        with self._database.read() as connection:
            if (body := connection.scalar(wanted)) is None:
                raise NotFound.of("model version", str(version))
        return ModelRecord.model_validate_json(body).source
