"""The protocol through which explanations ask for facts."""

from collections.abc import Sequence
from typing import Literal, Protocol

from whyplan.planning.outcomes import Analysis, PlanOutcome, Reason, Unknown
from whyplan.planning.scenario import Goal, Scenario


class Solver(Protocol):
    """The scenario's hard goals and budget apply to every call. The goals passed need not be the scenario's."""

    @property
    def scenario(self) -> Scenario: ...

    def within(self, scenario: Scenario) -> "Solver":
        """A solver of the same kind for another budget, other hard goals or another task."""

    def plan(self, goals: Sequence[Goal]) -> PlanOutcome:
        """A step's plan, which depends only on the task and the goals."""

    def witness(self, goals: Sequence[Goal]) -> PlanOutcome:
        """Any plan for the goals, taken from earlier work where there is one."""

    def cheapest(self, goals: Sequence[Goal]) -> PlanOutcome:
        """The cheapest plan or, at a limit, the best one found."""

    def analyse(
        self,
        goals: Sequence[Goal],
        given: Sequence[Goal] = (),
        *,
        first: Literal["conflict", "correction"] | None = None,
    ) -> Analysis:
        """The conflicts and corrections among `goals` when `given` must hold as well.

        With `first`, a search that has proven one set of that kind and is not about to finish returns what it has.
        """

    def known(self, goals: Sequence[Goal], given: Sequence[Goal] = ()) -> Analysis:
        """What `analyse` can say from earlier and running work alone. It never searches."""

    def reason(self, goals: Sequence[Goal]) -> Reason | Unknown:
        """Why the goals, which must be unsolvable together, clash."""
