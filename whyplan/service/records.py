"""What the assistant stores and returns: plain data that needs no grounded task to be read.

Stored records must open in every later release, so a new field needs a default.
"""

from datetime import datetime
from decimal import Decimal
from typing import Annotated, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer

from whyplan.planning.loading import Source
from whyplan.planning.ltlf.parser import parse
from whyplan.planning.outcomes import GoalSet
from whyplan.planning.scenario import Goal
from whyplan.service.store.tables import new_id, now

T = TypeVar("T")


def _number(amount: Decimal) -> int | float | str:
    if amount == int(amount):
        return int(amount)
    return float(amount) if Decimal(str(float(amount))) == amount else str(amount)


Amount = Annotated[Decimal, Field(ge=0, lt=10**30), PlainSerializer(_number, when_used="json")]
"""A cost or budget. In JSON it is a number, or text if no float has its digits."""


class Record(BaseModel):
    model_config = ConfigDict(frozen=True, defer_build=True, allow_inf_nan=False)


class Stored(Record):
    id: str = Field(default_factory=new_id)
    created: datetime = Field(default_factory=now)


class Page(Record, Generic[T]):
    items: tuple[T, ...]
    next: int | None = None
    """Pass it as `after` to get the next page; None on the last."""


class GoalRecord(Record):
    id: str
    formula: str
    text: str = ""
    """The author's sentence; may be empty. `Situation.sentences` always has one."""
    utility: float = 1
    hard: bool = False
    """A locked goal holds in every plan."""

    @classmethod
    def of(cls, goal: Goal) -> "GoalRecord":
        return cls(id=goal.id, formula=str(goal.formula), text=goal.text, utility=goal.utility, hard=goal.hard)

    def parsed(self) -> Goal:
        return Goal(self.id, parse(self.formula), self.text, self.utility, self.hard)


class ShelvedGoal(Record):
    """A goal that a revised model cannot express. It returns when a later model can."""

    goal: GoalRecord
    cause: str


class ProjectRecord(Stored):
    name: str
    owner: str | None = None
    model: int = 1
    """The version of the PDDL that new steps use."""
    goals: tuple[GoalRecord, ...] = ()
    """The reference goals and hard goals of the next step."""
    other_goals: tuple[GoalRecord, ...] = ()
    """Removed, or only asked about. They can be named in a question without being translated again."""
    shelved: tuple[ShelvedGoal, ...] = ()
    budget: Amount | None = None
    vocabulary: str | None = None
    """The text of a vocabulary file. Whatever it leaves out is drafted from the PDDL's names."""
    audience: str = ""
    example_answers: tuple[str, ...] = ()


class Overrides(Record):
    """How a step's world differs from its model."""

    budget: Amount | Literal["none"] | None = None
    """Another budget, or "none" for no bound at all."""
    facts: dict[str, bool] = {}
    """Initial facts, such as `{"up(m2)": false}`."""
    amounts: dict[str, int] = {}
    """Initial amounts, such as `{"fuel(van)": 7}`."""


class StepRecord(Stored):
    project_id: str
    number: int = 0
    """Counts the project's steps from 1."""
    parent_id: str | None = None
    model: int
    goals: tuple[GoalRecord, ...]
    enforced: GoalSet
    overrides: Overrides = Overrides()
    budget: Amount | None = None
    """The budget in force, after overrides."""
    status: Literal["solved", "unsolvable", "unknown"]
    plan: tuple[str, ...] | None = None
    cost: Amount | None = None
    satisfied: GoalSet = ()
    utility: float = 0
    """Of the soft goals that are satisfied."""
    origin: Literal["planner", "cheapest", "file"] = "planner"
    """`cheapest`: the cheapest plan was asked for. `file`: the user brought the plan."""
    proven_cheapest: bool = False


class AgentCall(Record):
    agent: str
    model: str
    seconds: float = 0
    input_tokens: int = 0
    output_tokens: int = 0


class Suggestion(Record):
    label: str
    message: str
    """What to send when the user picks it."""


class TurnRecord(Stored):
    step_id: str
    number: int = 0
    message: str
    type: str
    route: str
    args: GoalSet = ()
    status: Literal["complete", "partial"] = "complete"
    verdict: str | None = None
    explanation: tuple[GoalSet, ...] = ()
    text: str
    understood: str = ""
    """How the message was read, in words."""
    conflicts: tuple[GoalSet, ...] = ()
    corrections: tuple[GoalSet, ...] = ()
    plan: tuple[str, ...] | None = None
    """A plan that shows a "yes", the first correction, the best set or the smallest budget."""
    budget: Amount | None = None
    utility: float | None = None
    new_goals: tuple[GoalRecord, ...] = ()
    """The goals that were translated for this message."""
    suggestions: tuple[Suggestion, ...] = ()
    """Useful next questions."""
    alternatives: tuple[Suggestion, ...] = ()
    """Other likely readings, when the classifier was unsure."""
    notices: tuple[str, ...] = ()
    calls: tuple[AgentCall, ...] = ()
    proposal: Overrides | None = None
    """A what-if for the user to confirm with `steps.follow`."""
    new_step_id: str | None = None
    """The step that a request such as "enforce it" made. The conversation goes on there."""


class Conflicts(Record):
    """What is proven so far among a step's soft goals."""

    status: Literal["complete", "partial"]
    goals: GoalSet
    conflicts: tuple[GoalSet, ...]
    corrections: tuple[GoalSet, ...]
    best_utility: float | None = None
    """Of the best solvable set known; the best possible once complete."""
    limit: str | None = None


class PlanLine(Record):
    action: str
    sentence: str
    cost: Amount
    total: Amount
    met: GoalSet
    """The satisfied goals that hold from this action on."""


class SetChanges(Record):
    gained: tuple[GoalSet, ...] = ()
    lost: tuple[GoalSet, ...] = ()
    complete: bool = True
    """If false, there may be more; those listed are proven."""


class Changes(Record):
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()


class Comparison(Record):
    """What changed from one step to another."""

    before: StepRecord
    after: StepRecord
    goals: Changes
    enforced: Changes
    satisfied: Changes
    actions: Changes
    conflicts: SetChanges
    """Among the soft goals that both steps have."""


class PlanCheck(Record):
    """How a given plan fares in a model."""

    works: bool
    fault: str | None = None
    """Where it breaks, that it is over budget, or which hard goal it misses."""
    plan: tuple[str, ...] = ()
    cost: Amount | None = None
    satisfied: GoalSet = ()
    missed: GoalSet = ()


class RevisionReport(Record):
    shelved: tuple[ShelvedGoal, ...] = ()
    restored: GoalSet = ()
    """Shelved goals that make sense again."""
    impossible: GoalSet = ()
    """Goals that some plan satisfied before, and none does now."""
    uncovered: tuple[GoalRecord, ...] = ()
    """New conjuncts of `:goal` that no goal covers. Add those that you want."""
    withdrawn: GoalSet = ()
    """Goals that were conjuncts of the old `:goal` and are none of the new. They are kept."""
    unused_words: tuple[str, ...] = ()
    """Vocabulary entries for names that the model no longer has. They are kept."""
    conflicts: SetChanges = SetChanges()
    last_step_id: str | None = None
    last_plan: PlanCheck | None = None


class ModelRecord(Record):
    version: int
    created: datetime = Field(default_factory=now)
    source: Source
    report: RevisionReport | None = None
    """What changed against the version before."""
