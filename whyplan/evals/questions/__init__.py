"""The questions suite: a case is right if its type, its known goals and whether it names a new goal all are."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any

from whyplan.agents import understanding
from whyplan.agents.classifier import embedded
from whyplan.agents.encoder import ModelUnavailable
from whyplan.agents.llm import Llm
from whyplan.errors import InputError
from whyplan.evals.questions.cases import read_cases
from whyplan.evals.suites import Case, Prediction, Score, Suite

SETS = Path(__file__).parent
"""The classifier is trained on `development/`, and `test/` gives its figure."""


def read(paths: Sequence[Path]) -> list[Case]:
    return [case for path in paths or sorted(SETS.glob("test/*.json")) for case in read_cases(path)]


def predict(case: Case, llm: Llm | None) -> Prediction:
    found, calls, notices = understanding.classify(case.message, case.given, llm)
    if found is None:
        raise InputError(" ".join(notices))
    reading = found.reading
    return Prediction({"type": reading.type.value, "args": [*reading.args], "new_goal": bool(reading.new_goals)}, calls)


def score(expected: dict[str, Any] | None, predicted: dict[str, Any]) -> Score:
    if expected is None:
        return Score(False, "unlabelled", predicted["type"], ("unlabelled",))
    faults = {
        "wrong type": expected["type"] != predicted["type"],
        "wrong goals": (set(expected["args"]), expected["new_goal"]) != (set(predicted["args"]), predicted["new_goal"]),
        "new goal taken for a known one": expected["new_goal"] and not set(predicted["args"]) <= set(expected["args"]),
    }
    flags = tuple(name for name, found in faults.items() if found)
    return Score(not flags, expected["type"], predicted["type"], flags)


def warm_up() -> None:
    # With no sentence model, a language model can still be measured; `predict` fails once the fallback is needed.
    with suppress(ModelUnavailable):
        embedded.warm_up()


SUITE = Suite(read, predict, score, warm_up)
