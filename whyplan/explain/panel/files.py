"""Panel files, in YAML or JSON: who takes part, what each knows, and the moves so far."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import replace
from decimal import Decimal
from pathlib import Path
from typing import Annotated, Any, Self

from pydantic import BeforeValidator, Field

from whyplan import examples
from whyplan.errors import InputError, did_you_mean
from whyplan.examples import panels as example_panels
from whyplan.explain.panel.game import Game
from whyplan.explain.panel.moves import Kind, Move, Panel, Participant, Say, Statement
from whyplan.explain.panel.planner import PLANNER, goal_statements
from whyplan.explain.panel.rules import IllegalMove, play
from whyplan.explain.panel.terms import read_formula
from whyplan.planning.loading import Source
from whyplan.text_files import load_data, read_text
from whyplan.validation import FileModel, validated

MAX_PARTICIPANTS = 100
FORMAT = 1


def _member(names: type[Kind] | type[Say]) -> BeforeValidator:
    def spelled(value: Any) -> Any:
        name = str(value).strip().lower().replace("_", "-")
        if name not in list(names):
            raise ValueError(f"'{name[:40]}' is not known here.{did_you_mean(name[:40], names)}")
        return name

    return BeforeValidator(spelled)


Name = Annotated[str, Field(min_length=1, max_length=200)]
Names = Annotated[tuple[Name, ...], BeforeValidator(lambda value: [value] if isinstance(value, str) else value)]


class StatementData(FileModel):
    kind: Annotated[Kind, _member(Kind)]
    formula: str = ""
    text: str = ""
    goals: Names = ()
    keeps: Names = ()

    @classmethod
    def of(cls, statement: Statement) -> Self:
        fields = {name: getattr(statement, name) for name in cls.model_fields}
        return cls.model_construct(**{**fields, "formula": str(statement.formula or "")})

    def parsed(self, name: str) -> Statement:
        if not (self.formula or self.text):
            raise InputError(f"The statement '{name}' needs a formula or a text.")
        try:
            formula = read_formula(self.formula) if self.formula else None
        except InputError as error:
            raise InputError(f"In the formula of '{name}'{', ' if error.column else ': '}{error}") from None
        return Statement(name, self.kind, formula, self.text, self.goals, self.keeps)


class MoveData(FileModel):
    id: int | None = None
    by: Name
    say: Annotated[Say, _member(Say)]
    about: Names = ()
    to: int | None = None
    new: dict[Name, StatementData] = Field(default_factory=dict)
    words: str = ""
    whose: Name | None = None

    @classmethod
    def of(cls, move: Move) -> Self:
        new = {statement.id: StatementData.of(statement) for statement in move.new}
        return cls.model_construct(**{**vars(move), "new": new})

    def parsed(self, default_id: int) -> Move:
        new = tuple(statement.parsed(name) for name, statement in self.new.items())
        return Move(**{**dict(self), "id": default_id if self.id is None else self.id, "new": new})


class ParticipantData(FileModel):
    name: Name
    knows: Names = ()
    wants: Names = ()


class TaskData(FileModel):
    """A bundled example, or files named relative to the panel file."""

    example: str | None = None
    domain: str | None = None
    problem: str | None = None
    goals: str | None = None
    budget: Annotated[Decimal, Field(ge=0)] | None = None

    def source(self, folder: Path) -> Source:
        if self.example:
            return replace(examples.source(self.example), budget=self.budget)
        if not (self.domain and self.problem):
            raise InputError("The panel's task needs an example, or a domain and a problem.")
        goals = folder / self.goals if self.goals else None
        return Source.from_files(folder / self.domain, folder / self.problem, goals, self.budget)


class PanelFile(FileModel):
    version: Annotated[int, Field(le=FORMAT)] = FORMAT
    title: str = ""
    task: TaskData | None = None
    participants: Annotated[tuple[ParticipantData, ...], Field(max_length=MAX_PARTICIPANTS)]
    statements: dict[Name, StatementData] = Field(default_factory=dict)
    moves: tuple[MoveData, ...] = ()

    @classmethod
    def read(cls, text: str, name: str, *, with_moves: bool = True) -> Self:
        data = load_data(text, name)
        if not isinstance(data, dict):
            raise InputError("A panel file is a mapping with 'participants' and 'statements'.", name)
        return validated(cls, {key: it for key, it in data.items() if with_moves or key.lower() != "moves"}, name)

    @classmethod
    def example(cls, name: str) -> Self:
        path = example_panels.path(name)
        return cls.read(read_text(path), path.name)

    @classmethod
    def of(cls, panel: Panel, title: str = "") -> Self:
        participants = [ParticipantData(**vars(participant)) for participant in panel.participants]
        statements = {name: StatementData.of(statement) for name, statement in panel.statements.items()}
        return cls(title=title, participants=tuple(participants), statements=statements)

    @classmethod
    def transcript(cls, game: Game, title: str = "") -> Self:
        """A file that replays to the same result, and holds nothing that was not uttered."""
        public = {name: statement for name, statement in game.panel.statements.items() if name in game.public}
        participants = tuple(Participant(participant.name) for participant in game.panel.participants)
        moves = tuple(MoveData.of(entry.move) for entry in game.log)
        return cls.of(Panel(participants, public), title).model_copy(update={"moves": moves})

    def dump(self) -> dict[str, Any]:
        return {"version": self.version, **self.model_dump(mode="json", exclude_defaults=True)}

    def panel(self, goals: Mapping[str, str] | None = None) -> Panel:
        """Given the sentences of a task's soft goals, it is a panel over that task, and the planner joins it."""
        statements = {name: statement.parsed(name) for name, statement in self.statements.items()}
        participants = [Participant(**dict(participant)) for participant in self.participants]
        if goals is not None:
            if shared := statements.keys() & goals.keys():
                raise InputError(f"'{min(shared)}' is the id of a goal. Give the statement another.")
            statements = goal_statements(goals) | statements
            participants.append(Participant(PLANNER))
        _check(participants, statements)
        return Panel(tuple(participants), statements)

    def replayed(self, panel: Panel) -> Game:
        game = Game(panel)
        for move in self.moves:
            try:
                play(game, move.parsed(game.next_id))
            except IllegalMove as error:
                if unknown := [name for name in move.about if name not in game.statements and name not in move.new]:
                    raise InputError(f"{error}{did_you_mean(unknown[0], game.statements)}") from None
                raise
        return game


def _check(participants: list[Participant], statements: Mapping[str, Statement]) -> None:
    if len(participants) < 2:
        raise InputError("A panel needs at least two participants.")
    name, seats = Counter(participant.name for participant in participants).most_common(1)[0]
    if seats > 1:
        reserved = " A panel over a plan seats the planner itself." if name == PLANNER else ""
        raise InputError(f"Two participants are called '{name}'.{reserved}")
    goals = {name for name, statement in statements.items() if statement.is_goal}
    for each in participants:
        for name in each.knows:
            if name not in statements:
                raise InputError(f"{each.name} knows '{name}', which is no statement.{did_you_mean(name, statements)}")
        for name in each.wants:
            if name not in goals:
                hint = did_you_mean(name, sorted(goals)) or " The panel has no task."
                raise InputError(f"{each.name} wants '{name}', which is no soft goal.{hint}")
