"""What the assistant stores and returns: plain data that needs no grounded task to be read.

Stored records must open in every later release, so a new field needs a default.
"""

from datetime import datetime
from decimal import Decimal
from typing import Annotated, Generic, Literal, TypeVar

from pydantic import BaseModel, ConfigDict, Field, PlainSerializer, ValidationInfo, field_serializer, field_validator

from whyplan.agents.conversation import Style, Switches, Turn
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
    patterns: str | None = None
    """The text of a file of goal patterns."""
    style: Style = Style()
    """The audience and example answers."""
    switches: Switches = Switches()


class StepRecord(Stored):
    project_id: str
    number: int = 0
    """Counts the project's steps from 1."""
    parent_id: str | None = None
    model: int
    goals: tuple[GoalRecord, ...]
    enforced: GoalSet
    overrides: tuple[str, ...] = ()
    """How the step's world differs from its model, such as `!up(m2)`, `fuel(van) = 3` or `budget = 20`."""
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

    @field_serializer("plan", when_used="json")
    def _plan_as_list(self, plan: tuple[str, ...] | None) -> tuple[str, ...]:
        """In JSON it is always a list, as `whyplan plan` prints it."""
        return plan or ()

    @field_validator("plan")
    @classmethod
    def _plan_if_solved(cls, plan: tuple[str, ...] | None, info: ValidationInfo) -> tuple[str, ...] | None:
        return plan if info.data.get("status") == "solved" else None


class TurnRecord(Turn, Stored):
    step_id: str
    number: int = 0
    """Counts the step's turns from 1."""
    cost: Amount | None = None
    budget: Amount | None = None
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


class Difference(Record):
    added: tuple[str, ...] = ()
    removed: tuple[str, ...] = ()


class Comparison(Record):
    """What changed from one step to another."""

    before: StepRecord
    after: StepRecord
    goals: Difference
    enforced: Difference
    satisfied: Difference
    actions: Difference
    conflicts: SetChanges
    """Among the soft goals that both steps have."""


class PlanCheck(Record):
    """How a given plan fares in a model."""

    works: bool
    fault: str | None = None
    """Where it breaks, that it is over budget, or which hard goal it misses."""
    breaks_at: int | None = None
    """The number of the first action that is not applicable. The fields below are then about the part before it."""
    plan: tuple[str, ...] = ()
    cost: Amount | None = None
    satisfied: GoalSet = ()
    missed: GoalSet = ()


class RevisionReport(Record):
    shelved: tuple[ShelvedGoal, ...] = ()
    restored: GoalSet = ()
    """Shelved goals that make sense again."""
    restated: GoalSet = ()
    """Goals whose PDDL text is the same but now means another formula, such as a `forall` over more objects."""
    impossible: GoalSet = ()
    """Goals that some plan satisfied before, and none does now."""
    uncovered: tuple[GoalRecord, ...] = ()
    """New conjuncts of `:goal` that no goal covers. Add those that you want."""
    added: GoalSet = ()
    """Those of them that became goals: all if that was asked for, and otherwise the PDDL's hard constraints."""
    withdrawn: GoalSet = ()
    """Goals that were conjuncts of the old `:goal` and are none of the new. They are kept."""
    lifted: GoalSet = ()
    """Hard constraints that the PDDL no longer has. They bind no more, and questions can still name them."""
    unused_words: tuple[str, ...] = ()
    """Vocabulary entries for names that the model no longer has. They are kept."""
    left_behind: tuple[str, ...] = ()
    """The latest step's overrides, which do not carry over to the new model."""
    notes: tuple[str, ...] = ()
    """What the new files hold that whyplan does not honour."""
    conflicts: SetChanges = SetChanges()
    last_step_id: str | None = None
    last_plan: PlanCheck | None = None


class ModelRecord(Record):
    version: int
    created: datetime = Field(default_factory=now)
    source: Source
    report: RevisionReport | None = None
    """What changed against the version before."""
