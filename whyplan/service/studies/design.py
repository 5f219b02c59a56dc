"""A study's design, as its file and its form give it. It is stored too, so a new field needs a default."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from typing import Annotated, Any, Literal, Self

from pydantic import (
    BeforeValidator,
    ConfigDict,
    Field,
    StringConstraints,
    ValidationError,
    ValidatorFunctionWrapHandler,
    WrapValidator,
    model_validator,
)

from whyplan.agents.conversation import Switches
from whyplan.errors import did_you_mean
from whyplan.service.records import Amount
from whyplan.validation import FileModel

MAX_PARTICIPANTS = 10_000
AGREEMENT = ("Strongly disagree", "Disagree", "Neither", "Agree", "Strongly agree")


def _else_say(advice: str) -> WrapValidator:
    """In place of pydantic's message, which would quote the pattern."""

    def check(value: Any, validate: ValidatorFunctionWrapHandler) -> Any:
        try:
            return validate(value)
        except ValidationError:
            raise ValueError(advice) from None

    return WrapValidator(check)


_lower_case = BeforeValidator(lambda value: value.strip().lower() if isinstance(value, str) else value)
Name = Annotated[str, Field(pattern=r"^\w[\w-]{0,59}$"), _else_say("use up to 60 letters, digits, - and _")]
Address = Annotated[
    str, Field(pattern=r"^https?://\S+$", max_length=2000), _else_say("give an address that starts with https://")
]
Line = Annotated[str, StringConstraints(min_length=1, max_length=500)]
Prose = Annotated[str, StringConstraints(max_length=20_000)]
Goals = Annotated[Line | tuple[dict[str, Any], ...], _else_say("give a goals file's name, or a list of goals")]
Money = Annotated[float, Field(ge=0, le=10**9)]
ArmKind = Literal["template", "llm", "embedded", "single-shot", "dialogue"]
ARGUING = ("single-shot", "dialogue")


class Section(FileModel):
    # A misspelt key would otherwise run another study than the one meant.
    model_config = ConfigDict(extra="forbid", allow_inf_nan=False, defer_build=True)


class Aids(Section):
    """What an arm gets beyond its way of asking."""

    clash_warnings: bool = False
    conflict_picture: bool = False
    best_utility: bool = False
    suggested_questions: bool = False
    extra_questions: bool = False
    new_goals: bool = False
    instant_answer: bool = False
    question_buttons: bool = False
    """The template arm's menu, beside free text."""
    apply_buttons: bool = False
    witness_plans: bool = False
    evidence: bool = False
    argument_graph: bool = False
    argument_summary: bool = False
    own_words: bool = False
    """Typed moves in a dialogue."""


class Arm(Section):
    name: Name
    kind: Annotated[ArmKind, _lower_case]
    instructions: Prose = ""
    aids: Aids = Aids()
    engaged_from: int | None = Field(default=None, ge=1)
    """The report adds a subgroup of those who asked at least this many questions."""

    @property
    def has_free_text(self) -> bool:
        return self.kind in ("llm", "embedded")

    @property
    def switches(self) -> Switches:
        """Whatever the design does not turn on is off."""
        chosen = {
            "free_text": self.has_free_text,
            "prose": self.kind == "llm",
            "new_goals": self.aids.new_goals,
            "extra_questions": self.aids.extra_questions,
            "next_questions": self.aids.suggested_questions,
            "requests": self.aids.apply_buttons,
        }
        return Switches.model_validate(dict.fromkeys(Switches.model_fields, False) | chosen)


class Question(Section):
    id: Name
    text: Line
    kind: Annotated[Literal["likert", "choice", "text"], _lower_case] = "likert"
    options: tuple[Line, ...] = Field((), max_length=20)
    answer: Line | None = None
    attention: bool = False
    scale: Name | None = None
    """The Likert items of one scale are averaged into a score."""
    optional: bool = False

    @property
    def choices(self) -> tuple[str, ...]:
        return self.options or (AGREEMENT if self.kind == "likert" else ())

    @model_validator(mode="after")
    def _is_answerable(self) -> Self:
        _check_unique(self.options, "options")
        if self.kind != "text" and len(self.choices) < 2:
            raise ValueError("give at least two options")
        if self.kind == "text" and (self.options or self.answer):
            raise ValueError("a text question has no options and no answer")
        if self.answer is not None and self.answer not in self.choices:
            raise ValueError(f"the answer '{self.answer}' is not an option.{did_you_mean(self.answer, self.choices)}")
        if self.attention and (self.answer is None or self.optional):
            raise ValueError("an attention check needs its `answer`, and cannot be optional")
        if self.scale and (self.kind != "likert" or self.attention):
            raise ValueError("only Likert items that are no attention checks belong to a scale")
        return self


Questions = Annotated[tuple[Question, ...], Field(max_length=200)]


class Task(Section):
    """A bundled example, a planning task's files, or an argument's files."""

    id: Name
    title: Line
    instructions: Prose = ""
    practice: bool = False
    minutes: float | None = Field(None, gt=0, le=24 * 60)
    example: Line | None = None
    domain: Line | None = None
    problem: Line | None = None
    goals: Goals | None = None
    vocabulary: Line | None = None
    budget: Amount | None = None
    explainer: Line | None = None
    presumed: Line | None = None
    query: Line | None = None
    comprehension: Questions = ()


class Ending(Section):
    code: Line | None = None
    redirect: Address | None = None


class Spending(Section):
    """Prices are for a million tokens, in the cap's currency."""

    input_price: Money = 0
    output_price: Money = 0
    cap: Money | None = None

    def cost(self, input_tokens: float, output_tokens: float) -> float:
        return (input_tokens * self.input_price + output_tokens * self.output_price) / 10**6

    @model_validator(mode="after")
    def _can_reach_the_cap(self) -> Self:
        if self.cap is not None and not self.cost(1, 1):
            raise ValueError("a cap needs `input_price` and `output_price`")
        return self


class Bonus(Section):
    best_utility: Money = 0
    """For each main task in which the participant reaches it."""
    correct_answer: Money = 0


@dataclass(frozen=True)
class Stage:
    kind: Literal["instructions", "briefing", "task", "questions"]
    task: Task | None = None
    questions: tuple[Question, ...] = ()

    @property
    def task_id(self) -> str | None:
        return self.task.id if self.task else None


class Design(Section):
    version: int = Field(1, ge=1, le=1)
    title: Line
    consent: Annotated[Prose, StringConstraints(min_length=1)]
    instructions: Prose = ""
    arms: tuple[Arm, ...] = Field(min_length=1, max_length=10)
    tasks: tuple[Task, ...] = Field(min_length=1, max_length=20)
    questionnaire: Questions = ()
    completion: Ending = Ending()
    screen_out: Ending = Ending()
    attention_failures_allowed: int = Field(0, ge=0)
    prolific: bool = False
    """Whether a link must carry a Prolific id."""
    sample_size: int | None = Field(None, ge=1, le=MAX_PARTICIPANTS)
    idle_minutes: float = Field(60, gt=0, le=10**6)
    seed: int = 0
    places_per_block: int = Field(2, ge=1, le=100)
    """For each arm."""
    spending: Spending = Spending()
    pause_after_failures: int = Field(5, ge=1)
    bonus: Bonus = Bonus()

    @property
    def argues(self) -> bool:
        return self.arms[0].kind in ARGUING

    @property
    def needs_model(self) -> bool:
        return any(arm.kind == "llm" for arm in self.arms)

    @property
    def main_tasks(self) -> tuple[Task, ...]:
        return tuple(task for task in self.tasks if not task.practice)

    @property
    def questions(self) -> tuple[Question, ...]:
        return (*(question for task in self.tasks for question in task.comprehension), *self.questionnaire)

    @cached_property
    def stages(self) -> tuple[Stage, ...]:
        """What follows consent. It is the same for every arm."""
        stages = [Stage("instructions")] if self.instructions or any(arm.instructions for arm in self.arms) else []
        for task in self.tasks:
            stages += [Stage("briefing", task), Stage("task", task), Stage("questions", task, task.comprehension)]
        stages.append(Stage("questions", None, self.questionnaire))
        return tuple(stage for stage in stages if stage.kind != "questions" or stage.questions)

    def arm(self, name: str) -> Arm:
        return next(arm for arm in self.arms if arm.name == name)

    def but(self, **changes: Any) -> "Design":
        return Design.model_validate(self.model_dump() | changes)

    @model_validator(mode="after")
    def _fits_together(self) -> Self:
        _check_unique((arm.name for arm in self.arms), "arms")
        _check_unique((task.id.lower() for task in self.tasks), "tasks")
        _check_unique((question.id for question in self.questions), "questions")
        if any((arm.kind in ARGUING) != self.argues for arm in self.arms):
            raise ValueError("single-shot and dialogue arms cannot share their tasks with planning arms")
        if not self.main_tasks:
            raise ValueError("at least one task must not be practice")
        if any((task.minutes or 0) >= self.idle_minutes for task in self.tasks):
            raise ValueError("`idle_minutes` must be more than any task's `minutes`")
        return self


def _check_unique(names: Iterable[str], what: str) -> None:
    for name, count in Counter(names).items():
        if count > 1:
            raise ValueError(f"two {what} are called '{name}'")
