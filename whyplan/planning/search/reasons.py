"""Why goals clash: a smallest set of variables on which they are already unsolvable."""

from collections.abc import Generator, Sequence
from dataclasses import replace

import numpy as np

from whyplan.planning.findings import Findings
from whyplan.planning.ltlf.formula import Formula
from whyplan.planning.search.compiled import Compiled, Pattern
from whyplan.planning.search.focus import probe
from whyplan.planning.search.plans import Trial
from whyplan.planning.search.run import states_in
from whyplan.planning.search.schedule import Worker, share_threads
from whyplan.planning.search.tables import Refiner
from whyplan.planning.search.watch import Watch
from whyplan.planning.sets import no_sets
from whyplan.planning.task import Task

_EFFORT = 1 << 40
_EFFORT_TO_SIMPLIFY = 2_000_000


def find_reason(task: Task, goals: Sequence[Formula], bound: int | None, watch: Watch) -> Findings:
    findings = Findings(no_sets(0), no_sets(0))

    def search() -> Generator[int, None, None]:
        nonlocal findings
        # A reason without the budget is the stronger one, as no budget would help.
        for budget in dict.fromkeys((None, bound)):
            # Forgetting draws on variables that a reason would then not mention.
            prover = _Prover(Compiled(task, goals, (), budget, forget=False), watch)
            pattern = yield from prover.sufficient(_EFFORT if budget == bound else _EFFORT_TO_SIMPLIFY)
            if pattern is None:
                continue
            minimal = True
            for variable in (None, *sorted(pattern, key=lambda variable: (-prover.compiled.sizes[variable], variable))):
                smaller = prover.compiled.closed((pattern - {variable}) | prover.goal_variables)
                if smaller != pattern:
                    outcome = yield from prover.search(smaller, _EFFORT_TO_SIMPLIFY)
                    pattern = smaller if outcome == "exhausted" else pattern
                    minimal &= outcome not in ("paused", "full")
                variables = tuple(sorted(variable for variable in pattern if variable < len(task.variables)))
                findings = Findings(
                    no_sets(0), np.zeros((1, 0), bool), variables=variables, needs_budget=budget is not None
                )
            findings = replace(findings, complete=minimal)
            return

    share_threads([Worker(search())], 1, lambda: watch.limit() is not None, watch.report)
    return findings if findings.complete else replace(findings, limit=watch.limit() or "memory")


class _Prover:
    def __init__(self, compiled: Compiled, watch: Watch):
        self.compiled, self._memory = compiled, watch.control.memory_mb << 19
        self.goal_variables = compiled.closed(part.variable for part in compiled.parts)
        self._refiner = Refiner(compiled, self._memory)

    def sufficient(self, effort: int) -> Generator[int, None, Pattern | None]:
        """A pattern on which the goals are unsolvable, if one can be found."""
        for _ in range(2):
            yield from self._refiner.improve()
        pattern = self.goal_variables.union(*self._refiner.tables.patterns)
        while isinstance(outcome := (yield from self.search(pattern, effort)), Trial) and outcome.flaws:
            pattern |= self.compiled.closed(outcome.flaws)
        return pattern if outcome == "exhausted" else None

    def search(self, pattern: Pattern, effort: int) -> Generator[int, None, Trial | str]:
        compiled = self.compiled
        parts, actions = np.ones(len(compiled.parts), bool), np.ones(len(compiled.actions), bool)
        states = states_in(compiled, self._memory)
        return (yield from probe(compiled, self._refiner.tables, parts, pattern, actions, effort, states))
