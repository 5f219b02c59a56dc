"""What the graph takes and gives. Importing this loads neither LangGraph nor a model.

The graph keeps nothing between messages. The caller stores each `Turn` as JSON and hands a step's turns back in the
`Context`; each agent's history is its own view of those turns.
"""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass, field
from decimal import Decimal
from functools import cached_property
from typing import Any, Literal, Self

from pydantic import BaseModel, ConfigDict, JsonValue

from whyplan.agents.classifier.readings import Intent, MessageType
from whyplan.agents.llm import ENDPOINT_FAULTS, Call, Llm
from whyplan.explain.conflicts.questions import QuestionType, Step
from whyplan.planning.ltlf.parser import parse
from whyplan.planning.outcomes import GoalSet
from whyplan.planning.readings import goal_sentence
from whyplan.planning.scenario import Goal
from whyplan.planning.solver import Solver
from whyplan.planning.vocabulary import Vocabulary

MAX_MESSAGE_LENGTH = 2000
HISTORY_LENGTH = 12
"""How many of a step's latest turns the agents read."""

EVIDENCE_SETS = 500

Route = Literal["DIRECT", "FOLLOW-UP", "EFQUERY-noGT", "EFQUERY-GT"]


class Record(BaseModel):
    model_config = ConfigDict(frozen=True)


class Switches(Record):
    """The aids that a study can turn off. The graph enforces them, whatever a page offers."""

    free_text: bool = True
    """Off: only formal messages are understood."""
    prose: bool = True
    """Off: template answers, even in the llm mode."""
    new_goals: bool = True
    extra_questions: bool = True
    """Off: only the six basic question types, with no objections, no changes of the world and no use of utilities."""
    next_questions: bool = True
    requests: bool = True
    """Off: a message cannot make a new step."""

    @property
    def can_ask_for_more(self) -> bool:
        """If not, an answer must leave no set out."""
        return self.free_text or self.next_questions


class Style(Record):
    """How a project wants its answers selected and phrased."""

    audience: str = ""
    examples: tuple[str, ...] = ()
    """Answers as the project would like them to read."""


class Suggestion(Record):
    """A button. Pressing it sends `message`, a formal message that needs no model."""

    label: str
    message: str


class NewGoal(Record):
    """A goal translated from the user's words. Later messages of the step can name it by its id."""

    id: str
    formula: str
    text: str
    """The reading, generated from the formula."""
    words: str = ""

    @property
    def goal(self) -> Goal:
        return Goal(self.id, parse(self.formula), self.text)


class StepRequest(Record):
    """A new step that the user asked for. The caller makes it."""

    kind: Literal["enforce", "drop", "undo", "world"]
    enforced: GoalSet = ()
    """All the goals that the new step enforces. Unused by `undo`, which returns to the parent step."""
    new_goals: tuple[NewGoal, ...] = ()
    """Confirmed goals among `enforced` that the project does not have yet."""
    changes: tuple[str, ...] = ()
    """For `world`: confirmed overrides, in the notation of `planning.changes`."""


class FormalQuestion(Record):
    type: QuestionType
    args: GoalSet = ()
    action: int | None = None


class Focus(Record):
    """What a follow-up kept of an answer: the sets with a goal of `only`, one of `also`, none of `without`."""

    only: GoalSet = ()
    also: GoalSet = ()
    without: GoalSet = ()


class Turn(Record):
    """A message and its answer. Stored as JSON, so a field that is added needs a default."""

    version: int = 1
    message: str
    type: MessageType
    route: Route
    args: GoalSet = ()
    status: Literal["complete", "partial"] = "complete"
    verdict: str | None = None
    explanation: tuple[GoalSet, ...] = ()
    text: str = ""
    """Plain text, never Markdown. Lists are lines that start with "1. " or "- "."""

    understood: str = ""
    """How the message was read, as a question in plain words."""
    readings: tuple[Suggestion, ...] = ()
    """Other readings to pick from, or a reading to confirm."""
    next_questions: tuple[Suggestion, ...] = ()
    notices: tuple[str, ...] = ()
    request: StepRequest | None = None
    new_goals: tuple[NewGoal, ...] = ()

    question: FormalQuestion | None = None
    """The question that the evidence answers. A follow-up repeats it, with the verdict and the evidence."""
    shown: tuple[GoalSet, ...] = ()
    """The first set of each line of the text's list."""
    focus: Focus = Focus()
    conflicts: tuple[GoalSet, ...] = ()
    corrections: tuple[GoalSet, ...] = ()
    """Both readings of the same facts, each cut to its smallest `EVIDENCE_SETS`. Only `explanation` is always whole."""
    conflict_count: int = 0
    correction_count: int = 0
    keeps: GoalSet = ()
    """The goals among which the sets were sought."""
    plan: tuple[str, ...] | None = None
    """A plan that shows a "yes", the first correction, the best set or the smallest budget, as `(drive t1 a b)`."""
    cost: Decimal | None = None
    budget: Decimal | None = None
    utility: float | None = None
    """Of the best set, of the step's plan, or what the cheapest option loses."""
    reason: tuple[str, ...] = ()
    """The parts of the task that suffice to prove a conflict, in words."""
    by_budget: bool = False
    """Whether that proof needs the budget."""
    data: dict[str, JsonValue] = {}
    """What another back-end wants kept, such as the id of the dialogue that an objection opened."""

    template: str | None = None
    """The template's text, where a language model's phrasing has replaced it."""
    prose_pending: bool = False
    """The turn is proven and final, except that a language model may still rephrase it."""
    calls: tuple[Call, ...] = ()

    @property
    def text_for_agents(self) -> str:
        """No agent may learn a utility."""
        return self.text if self.utility is None else ""

    def has_words(self, words: str) -> bool:
        """Whether the user typed them. A classifier's own words are unchecked, and must not be shown."""
        return words.casefold() in self.message.casefold()

    def noting(self, calls: Sequence[Call] = (), notices: Sequence[str] = ()) -> Self:
        """With these calls recorded, and one notice for each kind of fault among them."""
        said = (*self.notices, *(call.notice for call in calls if call.notice), *notices)
        return self.model_copy(update={"calls": (*self.calls, *calls), "notices": tuple(dict.fromkeys(said))})


@dataclass(frozen=True)
class Backend:
    """A formal back-end other than goal conflicts. Both functions get the conversation that the graph was given."""

    answer: Callable[[Turn, Any], Turn]
    """Completes a turn that has its message, type, route and arguments, with `turn.model_copy(update=...)`."""
    types: tuple[MessageType, ...] = (Intent.OBJECTION,)
    claims: Callable[[str, Any], bool] = lambda message, conversation: False
    """Whether a message is this back-end's whatever the classifier would say, as in an open dialogue."""


@dataclass(frozen=True, kw_only=True)
class Conversation:
    """All that the graph needs if a back-end claims every message, as a panel with no planning task does."""

    history: Sequence[Turn] = ()
    """The earlier turns, oldest first."""
    llm: Llm | None = None
    """None is the embedded mode."""
    style: Style = field(default_factory=Style)
    switches: Switches = field(default_factory=Switches)
    backends: Mapping[str, Backend] = field(default_factory=dict)

    def llm_for(self, turn: Turn) -> Llm | None:
        """None once the endpoint has failed in this turn."""
        return None if any(call.fault in ENDPOINT_FAULTS for call in turn.calls) else self.llm


@dataclass(frozen=True)
class Context(Conversation):
    """A conversation about one step. Its history has that step's turns alone."""

    solver: Solver
    step: Step
    vocabulary: Vocabulary
    known: Sequence[Goal] = ()
    """Goals from earlier steps. Where an id is also the step's, the step's goal counts."""

    @cached_property
    def new_goals(self) -> dict[str, NewGoal]:
        """The goals translated on this step that the project does not have."""
        had = {goal.id for goal in (*self.step.goals, *self.known)}
        return {goal.id: goal for turn in self.history for goal in turn.new_goals if goal.id not in had}

    @cached_property
    def goals(self) -> dict[str, Goal]:
        """Every goal that a message can name without translation, the step's first."""
        goals = {goal.id: goal for goal in self.step.goals}
        for goal in (*self.known, *(new.goal for new in self.new_goals.values())):
            goals.setdefault(goal.id, goal)
        return goals

    @cached_property
    def sentences(self) -> dict[str, str]:
        """All that an agent learns of the goals, so never a utility. Each is one line, and no two are alike."""
        texts = {name: " ".join(goal_sentence(goal, self.vocabulary).split()) for name, goal in self.goals.items()}
        uses = Counter(texts.values())
        return {name: text if uses[text] == 1 else f"{text.rstrip('.')} ({name})" for name, text in texts.items()}

    @cached_property
    def plan(self) -> tuple[str, ...]:
        """The step's actions in words."""
        actions = self.solver.scenario.task.actions
        return tuple(self.vocabulary.action(actions[i]) for i in (self.step.plan.actions if self.step.plan else ()))
