"""From a design's file or form to a setup, which holds every text that the study needs."""

import json
from collections.abc import Callable, Mapping
from dataclasses import replace
from pathlib import Path
from typing import Any

import yaml

from whyplan import examples
from whyplan.errors import InputError, did_you_mean
from whyplan.examples import studies as bundled
from whyplan.planning.loading import Source
from whyplan.service.dialogues.ledger import example_setup
from whyplan.service.dialogues.records import DialogueSetup
from whyplan.service.records import Record
from whyplan.service.studies.design import Design, Task
from whyplan.text_files import load_data, read_text
from whyplan.validation import validated

Opener = Callable[[str], str]
"""Gives the text of a file that a design names."""


class Setup(Record):
    design: Design
    files: dict[str, str]
    sources: dict[str, Source]
    """By task, like `arguments`. Examples are copied too, so that no upgrade changes a study."""
    arguments: dict[str, DialogueSetup]

    def but(self, **changes: Any) -> "Setup":
        return self.model_copy(update={"design": self.design.but(**changes)})


def read_setup(path: Path) -> Setup:
    """File names are relative to the design's folder."""
    data = load_data(read_text(path), str(path))
    return make_setup(data, str(path), lambda name: read_text(path.parent / name, errors="replace"))


def example(name: str) -> Setup:
    """A bundled design or, for any other bundled task, the replication with that as its main task."""
    if name in bundled.DESIGNS:
        return read_setup(bundled.path(name))
    if name not in examples.names():
        raise InputError(f"There is no example '{name}'.{did_you_mean(name, [*bundled.DESIGNS, *examples.names()])}")
    design, task = example("afternoon").design, examples.EXAMPLES[name]
    intro, main = design.tasks
    main = main.model_copy(update={"example": name, "goals": None, "title": task.title, "instructions": task.story})
    return make_setup(design.but(title=task.title, tasks=(intro, main)), name, among({}))


def among(files: Mapping[str, str]) -> Opener:
    """For designs that come from a browser, which must not name the server's files."""

    def text_of(name: str) -> str:
        for key in (name, name.replace("\\", "/").rpartition("/")[2]):
            if key in files:
                return files[key]
        raise InputError(f"The file '{name}' was not uploaded with the design.{did_you_mean(name, files)}")

    return text_of


def make_setup(data: Any, name: str, opener: Opener) -> Setup:
    design = validated(Design, data, name)
    files: dict[str, str] = {}

    def read(file: str) -> str:
        files[file] = opener(file)
        return files[file]

    sources, arguments = {}, {}
    for task in design.tasks:
        try:
            if design.argues:
                arguments[task.id] = _argument(task, read)
            else:
                sources[task.id] = _source(task, read)
        except InputError as error:
            raise InputError(f"task '{task.id}': {error}", name) from None
    return Setup(design=design, files=files, sources=sources, arguments=arguments)


def design_text(design: Design) -> str:
    data = design.model_dump(mode="json", exclude_defaults=True)
    return yaml.dump(data, Dumper=_Dumper, sort_keys=False, allow_unicode=True, width=120)


class _Dumper(yaml.SafeDumper):
    """Writes a text of several lines as a block, as a person would."""

    def represent_scalar(self, tag: str, value: str, style: str | None = None) -> yaml.ScalarNode:
        return super().represent_scalar(tag, value, "|" if "\n" in value else style)


def _source(task: Task, read: Opener) -> Source:
    if task.explainer or task.presumed or task.query:
        raise InputError("`explainer`, `presumed` and `query` are for single-shot and dialogue arms.")
    if task.example and not (task.domain or task.problem):
        source = examples.source(task.example)
        # Exports must not tell where the package is installed.
        source = Source(source.domain, source.problem, source.goals, source.budget, source.vocabulary)
    elif task.domain and task.problem and not task.example:
        source = Source(read(task.domain), read(task.problem), domain_name=task.domain, problem_name=task.problem)
    else:
        raise InputError("Give either `example`, or `domain` and `problem`.")
    if isinstance(task.goals, str):
        source = replace(source, goals=read(task.goals), goals_name=task.goals)
    elif task.goals:
        source = replace(source, goals=json.dumps({"goals": task.goals}), goals_name=f"the goals of task '{task.id}'")
    if task.vocabulary:
        source = replace(source, vocabulary=read(task.vocabulary), vocabulary_name=task.vocabulary)
    return source if task.budget is None else replace(source, budget=task.budget)


def _argument(task: Task, read: Opener) -> DialogueSetup:
    if task.domain or task.problem or task.goals or task.vocabulary or task.budget is not None:
        raise InputError("A planning task needs template, llm or embedded arms.")
    if task.example and not (task.explainer or task.presumed or task.query):
        return example_setup(task.example)
    if task.explainer and task.presumed and task.query and not task.example:
        return DialogueSetup(explainer=read(task.explainer), presumed=read(task.presumed), query=task.query)
    raise InputError("Give either `example`, or `explainer`, `presumed` and `query`.")
