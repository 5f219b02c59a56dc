"""Scores a run, and compares two. The terminal, the JSON output and the UI's page all show these."""

from collections import Counter, defaultdict
from collections.abc import Sequence

import numpy as np
from pydantic import BaseModel, JsonValue
from scipy.stats import binomtest

from whyplan.errors import InputError
from whyplan.evals.runs import Row, Run
from whyplan.evals.suites import suite


class Rate(BaseModel):
    count: int
    total: int
    rate: float
    interval: tuple[float, float]
    """Wilson's 95% interval."""

    @classmethod
    def of(cls, count: int, total: int) -> "Rate":
        if not total:
            return cls(count=0, total=0, rate=0, interval=(0, 1))
        low, high = binomtest(count, total).proportion_ci(method="wilson")
        return cls(count=count, total=total, rate=count / total, interval=(low, high))

    def __str__(self) -> str:
        return f"{self.rate:.1%} ({self.count} of {self.total}; {self.interval[0]:.1%} to {self.interval[1]:.1%})"


class Scored(Row):
    correct: bool
    flags: tuple[str, ...]

    @property
    def cells(self) -> tuple[str, str, str]:
        """The message, the expected value and the predicted one, for a table."""
        return self.message, _in_words(self.expected), _in_words(self.predicted)


class Report(BaseModel):
    run: str
    suite: str
    mode: str
    models: list[str]
    """Those that took part, the fallbacks included."""
    complete: bool
    accuracy: float
    interval: tuple[float, float]
    rates: dict[str, Rate]
    """The share of correct cases, then of each flag of the suite, and then how a language model fared on its own."""
    groups: dict[str, Rate]
    confusion: dict[str, dict[str, int]]
    """By expected label, then by predicted label."""
    seconds: dict[str, float]
    tokens: dict[str, int]
    faults: dict[str, int]
    cases: list[Scored]

    @property
    def misses(self) -> list[Scored]:
        return [case for case in self.cases if not case.correct]

    @property
    def figures(self) -> dict[str, str]:
        """The headline, for people."""
        milliseconds = {name: f"{1000 * seconds:,.1f} ms" for name, seconds in self.seconds.items()}
        return {
            "Models": ", ".join(self.models) or "none",
            **{name.capitalize(): str(rate) for name, rate in self.rates.items()},
            "Latency": f"median {milliseconds['median']}, 95th percentile {milliseconds['p95']}",
            "Tokens": f"{self.tokens['input']:,} in, {self.tokens['output']:,} out",
            "Faults": ", ".join(f"{fault} {count}" for fault, count in self.faults.items()) or "none",
        }


class Comparison(BaseModel):
    first: str
    second: str
    accuracy: tuple[Rate, Rate]
    """On the cases that both runs have."""
    p_value: float
    """McNemar's exact test."""
    fixed: list[Scored]
    broken: list[Scored]
    """The second run's results on the cases where the two differ."""
    figures: dict[str, tuple[str, str]]

    @property
    def summary(self) -> str:
        first, second = self.accuracy
        return (
            f"On {first.total} shared cases, accuracy goes from {first.rate:.1%} to {second.rate:.1%}: "
            f"{len(self.fixed)} fixed, {len(self.broken)} broken (McNemar's exact p = {self.p_value:.3g})."
        )


def report(run: Run) -> Report:
    score = suite(run.header.suite).score
    try:
        scores = [score(row.expected, row.predicted) for row in run.rows]
    except (KeyError, TypeError):
        raise InputError(f"A result in this run is not one of the {run.header.suite} suite.", str(run.path)) from None
    cases = [Scored(**dict(row), correct=s.correct, flags=s.flags) for row, s in zip(run.rows, scores, strict=True)]
    confusion: dict[str, Counter[str]] = defaultdict(Counter)
    groups: dict[str, list[Scored]] = defaultdict(list)
    for case, scored in zip(cases, scores, strict=True):
        confusion[scored.expected][scored.predicted] += 1
        groups[case.group].append(case)
    calls = [call for case in cases for call in case.calls]
    counts = Counter(flag for case in cases for flag in case.flags)
    if run.header.mode == "llm":
        counts["model faults"] = sum(any(call.fault for call in case.calls) for case in cases)
        if run.header.suite != "faithfulness":
            counts["correct without the fallback"] = sum(
                case.correct and all(call.mode == "llm" for call in case.calls) for case in cases
            )
    accuracy = _accuracy(cases)
    median, p95 = np.percentile([case.seconds for case in cases if case.calls or not calls] or [0], [50, 95])
    return Report(
        run=run.name,
        suite=run.header.suite,
        mode=run.header.mode,
        models=list(dict.fromkeys(call.model for call in calls)),
        complete=run.complete,
        accuracy=accuracy.rate,
        interval=accuracy.interval,
        rates={"correct": accuracy, **{flag: Rate.of(count, len(cases)) for flag, count in counts.items()}},
        groups={name: _accuracy(members) for name, members in groups.items()},
        confusion={label: dict(confusion[label]) for label in sorted(confusion)},
        seconds={"median": median, "p95": p95},
        tokens={"input": sum(c.input_tokens for c in calls), "output": sum(c.output_tokens for c in calls)},
        faults=Counter(call.fault for call in calls if call.fault),
        cases=cases,
    )


def compare(first: Report, second: Report) -> Comparison:
    before, after = _by_identity(first.cases), _by_identity(second.cases)
    pairs = [(before[key], after[key]) for key in before if key in after]
    if first.suite != second.suite or not pairs:
        raise InputError(f"The runs {first.run} and {second.run} have no case in common.")
    fixed = [new for old, new in pairs if new.correct and not old.correct]
    broken = [new for old, new in pairs if old.correct and not new.correct]
    changed = len(fixed) + len(broken)
    return Comparison(
        first=first.run,
        second=second.run,
        accuracy=(_accuracy([old for old, _ in pairs]), _accuracy([new for _, new in pairs])),
        p_value=binomtest(len(fixed), changed).pvalue if changed else 1,
        fixed=fixed,
        broken=broken,
        figures={
            name: (first.figures.get(name, "none"), second.figures.get(name, "none"))
            for name in first.figures | second.figures
        },
    )


def _in_words(value: JsonValue) -> str:
    if isinstance(value, dict):
        return "; ".join(f"{name}: {_in_words(part)}" for name, part in value.items() if part)
    return (
        f"[{', '.join(map(_in_words, value))}]" if isinstance(value, list) else "none" if value is None else str(value)
    )


def _accuracy(cases: Sequence[Scored]) -> Rate:
    return Rate.of(sum(case.correct for case in cases), len(cases))


def _by_identity(cases: Sequence[Scored]) -> dict[tuple[str, int], Scored]:
    """A message may recur in other situations, so its repeats are told apart by their order."""
    seen: Counter[str] = Counter()
    found = {}
    for case in cases:
        key = case.model_dump_json(include={"group", "message", "expected"})
        seen[key] += 1
        found[key, seen[key]] = case
    return found
