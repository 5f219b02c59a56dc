"""A step of the Python API: a plan or the lack of one, and the conversation about it."""

from dataclasses import dataclass, field
from decimal import Decimal
from threading import Lock
from typing import TYPE_CHECKING, Literal

from whyplan.explain.conflicts import questions
from whyplan.planning.loading import Source
from whyplan.planning.outcomes import GoalSet
from whyplan.planning.solver import Solver

if TYPE_CHECKING:
    from whyplan.agents.conversation import Turn


@dataclass(frozen=True, eq=False, repr=False)
class Step:
    source: Source
    solver: Solver
    facts: questions.Step
    best: bool = False
    """Whether it is proven that no plan has goals of a higher total utility."""
    turns: list["Turn"] = field(default_factory=list, init=False)
    """The conversation so far."""
    _lock: Lock = field(default_factory=Lock, init=False)

    def __repr__(self) -> str:
        details = f", {len(self.plan)} actions, cost {self.cost}, satisfies {list(self.satisfied)}"
        return f"<Step: {self.status}{details if self.facts.plan else ''}>"

    @property
    def status(self) -> Literal["solved", "unsolvable", "unknown"]:
        """`unsolvable` is a proof; `unknown` means that a limit stopped the search."""
        return self.facts.status

    @property
    def enforced(self) -> GoalSet:
        return self.facts.enforced

    @property
    def satisfied(self) -> GoalSet:
        return self.facts.satisfied

    @property
    def plan(self) -> tuple[str, ...]:
        """The actions, such as `(drive van a b)`. Also empty if there is no plan: check `status`."""
        actions = self.solver.scenario.task.actions
        return tuple(str(actions[index]) for index in self.facts.plan.actions) if self.facts.plan else ()

    @property
    def cost(self) -> Decimal | None:
        return self.facts.plan.cost if self.facts.plan else None

    @property
    def cheapest(self) -> bool:
        """Whether it is proven that no plan for the enforced goals costs less."""
        return bool(self.facts.plan and self.facts.plan.cheapest)

    def ask(self, message: str) -> "Turn":
        """Answers a question in words, or a formal one such as `/S-how groceries`. It remembers earlier ones."""
        from whyplan.agents.conversation import Context, Switches
        from whyplan.agents.graph import respond
        from whyplan.agents.llm import Llm
        from whyplan.planning.vocabulary_files import read_vocabulary

        vocabulary = read_vocabulary(self.source.vocabulary, self.solver.scenario.task, self.source.vocabulary_name)
        switches = Switches(requests=False)  # a message cannot make a new step here: `Planner.plan` does that
        with self._lock:
            history, llm = tuple(self.turns), Llm.from_settings()
            context = Context(self.solver, self.facts, vocabulary, history=history, llm=llm, switches=switches)
            self.turns.append(respond(message, context))
            return self.turns[-1]
