"""What a process keeps at hand between calls: grounded tasks, their solvers and vocabularies.

All of it is keyed by content, so nothing here can go stale. Threads that ask for the same thing wait for one result.
"""

import threading
from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any, TypeVar

from cachetools import LRUCache, cached
from cachetools.keys import hashkey
from sqlalchemy import select

from whyplan.planning.caching import CachingSolver
from whyplan.planning.changes import Changes, changed, parse_changes
from whyplan.planning.control import Control
from whyplan.planning.loading import Source, load, model_of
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
Grounder = Callable[[Source, Changes, Control], Source]
"""Applies changes to a source. It may also ground the result elsewhere, so that loading it here is quick."""


def kept(size: int, key: Callable[..., Any] = hashkey) -> Callable[[F], F]:
    return cached(LRUCache(size), key, condition=threading.Condition())  # type: ignore[return-value]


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
    def __init__(self, database: Database, runner: Runner | None, grounder: Grounder | None):
        self._database, self._runner, self._grounder = database, runner, grounder
        self.source = kept(1024)(self._source)
        self._grounded = kept(32, key=lambda source, overrides, _control: (source, overrides))(self._ground)

    def world(self, source: Source, overrides: tuple[str, ...], control: Control) -> World:
        plain = self._grounded(replace(source, vocabulary=None), (), control)
        if not overrides:
            return plain
        # Another budget is the same task, and shares its solver.
        changes = replace(parse_changes(overrides, plain.scenario.task.signature), budget=None)
        return self._grounded(plain.source, tuple(changes.lines()), control)

    def _ground(self, plain: Source, overrides: tuple[str, ...], control: Control) -> World:
        changes = parse_changes(overrides, model_of(plain).signature) if overrides else Changes()
        source = self._grounder(plain, changes, control) if self._grounder else changed(plain, changes)
        scenario = load(source)
        solver = CachingSolver(scenario, runner=self._runner, memory=StoredMemory(self._database, model_key(plain)))
        return World(source, scenario, solver, restatements(plain, source) if overrides else {})

    def _source(self, project_id: str, version: int) -> Source:
        wanted = select(models.c.body).where(models.c.project_id == project_id, models.c.version == version)
        with self._database.read() as connection:
            if (body := connection.scalar(wanted)) is None:
                raise NotFound.of("model version", str(version))
        return ModelRecord.model_validate_json(body).source
