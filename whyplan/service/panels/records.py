"""What the panel service stores, takes and returns."""

from datetime import datetime
from typing import Annotated, Literal

from pydantic import ConfigDict, Field

from whyplan.explain.panel.files import PanelFile
from whyplan.explain.panel.game import Stage
from whyplan.explain.panel.moves import Kind, Say
from whyplan.service.records import Amount, Record, Stored

DEFAULT_PATIENCE = 15 * 60
Topic = Literal["observations", "verdicts", "advice", "concerns", "turns"]


class _Request(Record):
    """It may come over HTTP, where a mistyped field must not pass."""

    model_config = ConfigDict(extra="forbid", defer_build=False)


class PanelRequest(_Request):
    panel: PanelFile
    """Its moves are ignored. Of its task only `example` is read: the service opens no file that a user names."""
    people: tuple[str, ...] = ()
    """The participants who get a seat link. Artificial experts play the others."""
    project_id: str | None = None
    """The project whose goals the panel decides on."""
    patience: Annotated[float, Field(gt=0)] = DEFAULT_PATIENCE
    """The seconds without a move after which the moderator skips a person's turn."""


class ExamplePanel(_Request):
    """One over a plan gets a project of its own."""

    example: str
    people: tuple[str, ...] = ()
    patience: Annotated[float, Field(gt=0)] = DEFAULT_PATIENCE


class PanelRecord(Stored):
    title: str
    owner: str | None = None
    project_id: str | None = None
    step_id: str | None = None
    """The step whose world the panel discusses."""
    participants: tuple[str, ...]
    people: tuple[str, ...]
    patience: float

    revision: int = 0
    """Grows with every change that a room shows."""
    moves: int = 0
    quiet_since: datetime | None = None
    """None until someone has opened the room."""
    queue: tuple[str, ...] = ()
    ended: bool = False
    next_step_id: str | None = None
    """The step that enforces the agreed goals."""
    fault: str | None = None
    """Why that step could not be made."""


class Invitation(Record):
    panel: PanelRecord
    tokens: dict[str, str]
    """Each person's secret. Only its hash is stored, so it cannot be shown again."""


class NewStatement(_Request):
    text: str = ""
    formula: str = ""
    """Optional. With it, artificial experts can check the statement, rather than take the speaker's word."""


class MoveRequest(_Request):
    say: Say
    to: int | None = None
    about: tuple[str, ...] = ()
    new: tuple[NewStatement, ...] = ()
    """They are of the kind that the locution puts forward; in an answer, they are rules."""
    words: str = ""


class Draft(Record):
    move: MoveRequest
    text: str


class Reading(Record):
    proposals: tuple[Draft, ...]
    """Best first."""
    notice: str | None = None


class StatementView(Record):
    kind: Kind
    text: str
    public: bool
    private: bool
    """The seat believes or wants it, and it has not been uttered."""


class MoveView(Record):
    id: int
    by: str
    say: Say
    about: tuple[str, ...]
    to: int | None
    text: str
    words: str
    topic: Topic


class OptionView(Record):
    """A legal locution. Its content is any part of `among`, or else statements of `kinds`, or nothing."""

    say: Say
    to: int | None = None
    among: tuple[str, ...] = ()
    kinds: tuple[Kind, ...] = ()


class StepView(Record):
    status: Literal["solved", "unsolvable", "unknown"]
    enforced: tuple[str, ...]
    """The goals' sentences."""
    plan: tuple[str, ...]
    cost: Amount | None


class Outcome(Record):
    report: str
    transcript: str
    """A panel file of what was uttered, for `whyplan panel replay`."""
    step: StepView | None = None


class Room(Record):
    """One seat's view. It holds no statement that is another participant's alone."""

    title: str
    seat: str
    revision: int
    stage: Stage
    floor: str | None
    """Whose turn it is."""
    participants: tuple[str, ...]
    people: tuple[str, ...]
    queue: tuple[str, ...]
    consents: tuple[str, ...]
    statements: dict[str, StatementView]
    moves: tuple[MoveView, ...]
    options: tuple[OptionView, ...]
    """The legal moves. While it is another's turn, those that can be drafted."""
    owed: tuple[int, ...]
    """The requests that this seat must answer first."""
    prompted: tuple[int, ...]
    agreed: tuple[str, ...]
    disputed: tuple[str, ...]
    unchallenged: tuple[str, ...]
    """The topics that are not agreed yet, and will be if everyone consents to the end."""
    drafts: tuple[Draft, ...]
