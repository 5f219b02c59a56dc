"""The goals eval: sentences with the formulas that they may mean, scored by automaton equivalence.

A setting is a YAML file with `domain`, `problem`, an optional `vocabulary`, and `cases`, which maps each sentence to
its acceptable formulas, separated by `;;`, or to nothing if it must be refused. A CSV file is read as Lang2LTL's.
"""

import json
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import Field

from whyplan.agents.goals.facts.world import World, world_of
from whyplan.agents.goals.translator import translate
from whyplan.agents.llm import Llm
from whyplan.errors import InputError
from whyplan.evals.goals import lang2ltl
from whyplan.evals.suites import Case, Prediction, Score, Suite
from whyplan.planning.loading import Source, load
from whyplan.planning.ltlf.checking import check
from whyplan.planning.ltlf.formula import Binary, Formula
from whyplan.planning.ltlf.parser import parse
from whyplan.planning.ltlf.translate import valid
from whyplan.planning.scenario import Goal
from whyplan.planning.vocabulary_files import read_vocabulary
from whyplan.text_files import load_data, read_text
from whyplan.validation import FileModel, validated

FOLDER = Path(__file__).parent


class _SettingFile(FileModel, extra="forbid"):
    domain: str
    problem: str
    vocabulary: dict[str, Any] = Field(default_factory=dict)
    cases: dict[str, str | None]


@dataclass(frozen=True)
class _Setting:
    world: World
    goals: tuple[Goal, ...]

    @classmethod
    def of(cls, source: Source) -> "_Setting":
        scenario = load(source)
        vocabulary = read_vocabulary(source.vocabulary, scenario.task, source.vocabulary_name)
        return cls(world_of(scenario.task, vocabulary), scenario.goals)


def _read(paths: Sequence[Path]) -> list[Case]:
    return [case for path in paths or sorted((FOLDER / "test").glob("*.yaml")) for case in _cases(path)]


def _cases(path: Path) -> Iterator[Case]:
    name, text = str(path), read_text(path)
    if path.suffix.lower() == ".csv":
        setting, rows = _Setting.of(lang2ltl.SOURCE), list(lang2ltl.sentences(text, name))
    else:
        file = validated(_SettingFile, load_data(text, name), name)
        names = {"domain_name": f"{name} (domain)", "problem_name": f"{name} (problem)", "vocabulary_name": name}
        setting = _Setting.of(Source(file.domain, file.problem, None, None, json.dumps(file.vocabulary), **names))
        rows = [(sentence, path.stem, formulas or "") for sentence, formulas in file.cases.items()]
    for sentence, group, written in rows:
        try:
            formulas = [parse(part) for part in written.split(";;") if part.strip()]
            for formula in formulas:
                check(formula, setting.world.task.signature)
        except InputError as error:
            raise InputError(f"The label of '{sentence}': {error}", name) from None
        yield Case(sentence, [str(formula) for formula in formulas], group, (setting, formulas))


def _predict(case: Case, llm: Llm | None) -> Prediction:
    setting, expected = case.given
    world = setting.world
    translation = translate(case.message, world.task, world.vocabulary, llm, goals=setting.goals)
    if translation.formula is None:
        return Prediction({"formula": None, "refusal": translation.refusal}, translation.calls)
    given = world.laws([translation.formula, *expected])
    return Prediction({"formula": str(translation.formula), "given": str(given)}, translation.calls)


def _score(expected: list[str], predicted: dict[str, Any]) -> Score:
    label = "formula" if expected else "refusal"
    if predicted["formula"] is None:
        return Score(not expected, label, "refusal")
    formula, given = parse(predicted["formula"]), parse(predicted["given"])
    try:
        is_right = any(_means_the_same(formula, parse(text), given) for text in expected)
    except InputError:  # too large to compare, which two equivalent formulas of a goal's size are not
        is_right = False
    return Score(True, label, "formula") if is_right else Score(False, label, "wrong formula", ("wrong formula",))


def _means_the_same(first: Formula, second: Formula, given: Formula) -> bool:
    """Automaton equivalence on the traces that satisfy `given`."""
    return first == second or valid(Binary("->", given, Binary("<->", first, second)))


SUITE = Suite(_read, _predict, _score)
