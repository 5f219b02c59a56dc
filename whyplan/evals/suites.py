"""What a suite gives the harness: a reader of cases, a call to the product's agent, and a scorer."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from importlib import import_module
from pathlib import Path
from typing import Any, Literal

from pydantic import JsonValue

from whyplan.agents.llm import Call, Llm

SuiteName = Literal["questions", "goals", "faithfulness"]


@dataclass(frozen=True)
class Case:
    message: str
    expected: JsonValue
    group: str = ""
    """The setting or file that the case comes from. Accuracy is also given for each group."""
    given: Any = field(default=None, compare=False)
    """Whatever else `predict` needs. It is not saved."""


@dataclass(frozen=True)
class Prediction:
    value: JsonValue
    calls: Sequence[Call] = ()


@dataclass(frozen=True)
class Score:
    correct: bool
    expected: str
    predicted: str
    """The two labels place the case in the confusion matrix."""
    flags: tuple[str, ...] = ()
    """Other outcomes whose rate matters, such as "wrong formula"."""


@dataclass(frozen=True)
class Suite:
    read: Callable[[Sequence[Path]], Sequence[Case]]
    """The cases of these files in their order or, with no file, the bundled test cases."""
    predict: Callable[[Case, Llm | None], Prediction]
    """Called from several threads."""
    score: Callable[[Any, Any], Score]
    """From the expected and the predicted value alone, so that a saved run can be scored again."""
    warm_up: Callable[[], None] = lambda: None
    """Loads models before the clock starts."""


def suite(name: str) -> Suite:
    found: Suite = import_module(f"whyplan.evals.{name}").SUITE
    return found
