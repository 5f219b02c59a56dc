"""What a game's trace says about each verdict, advice and concern."""

from dataclasses import dataclass
from enum import StrEnum

from whyplan.explain.panel.game import Game
from whyplan.explain.panel.moves import INFORMS, TOPICS, Kind, Move, Say, Statement


class Status(StrEnum):
    AGREED = "agreed"
    RETRACTED = "retracted"
    OVERTURNED = "overturned"
    """It was questioned, and an objection to each answer got an `agree`."""
    DISPUTED = "disputed"
    """It was questioned, and no answer to some question has been accepted."""
    OPEN = "open"
    """Nobody has agreed yet, and the game goes on."""
    UNCONFIRMED = "unconfirmed"
    """Nobody had agreed when the moderator closed the game."""
    CONTRADICTED = "contradicted"
    """Its negation stood as well, so neither counts."""
    SUPERSEDED = "superseded"
    """It is a correction that gives up a goal which the panel kept."""


@dataclass(frozen=True)
class Finding:
    statement: Statement
    status: Status
    proposed_by: tuple[str, ...]
    questioned_by: tuple[str, ...]
    agreed_by: tuple[str, ...]
    """Those who agreed to it, or to an answer about it, and have not questioned or retracted it since."""
    consented_by: tuple[str, ...]
    """The others, who accepted it by consenting to the end."""
    retracted_by: tuple[str, ...]
    reasons: tuple[Move, ...]
    objections: tuple[Move, ...]
    remarks: tuple[str, ...]
    """Other public rules that mention it and, for a goal that is not agreed, its conflicts and corrections."""


def findings(game: Game) -> list[Finding]:
    """In the order in which they were proposed."""
    moves: dict[str, list[Move]] = {name: [] for name in game.public if game.statements[name].kind in TOPICS}
    about_goal: dict[str, list[str]] = {}
    for entry in game.log:
        answer = game.disputes.answers.get(entry.target.id) if entry.target and entry.move.say == Say.AGREE else None
        asked = answer.request.move.about if answer and entry.move.by in answer.agreed_by else ()
        for name in moves.keys() & {*entry.move.about, *asked}:
            moves[name].append(entry.move)
    for name in game.public:
        for goal in game.statements[name].goals:
            about_goal.setdefault(goal, []).append(name)
    return [_finding(game, name, mentions, about_goal.get(name, [])) for name, mentions in moves.items()]


def _finding(game: Game, name: str, moves: list[Move], about_goal: list[str]) -> Finding:
    requests = game.disputes.on.get(name, [])
    answers = [answer for request in requests for answer in request.answers]
    reasons = tuple(answer.move for answer in answers)
    objections = tuple(objection for answer in answers for objection in answer.objections)
    proposers = _speakers([move for move in moves if move.say in INFORMS] or moves[:1])
    last = {m.by: m.say for m in moves if m.say in (Say.AGREE, Say.RETRACT) or m.id in game.disputes.requests}
    agreed_by = tuple(by for by, say in last.items() if say == Say.AGREE and by not in proposers)
    status = _status(game, name)
    consented = game.consents if status == Status.AGREED and game.ended and not game.closed else ()
    quoted = {name, *(s for move in reasons + objections for s in move.about)}
    rules = [other for other in game.mentioning(name) if game.statements[other].kind == Kind.RULE]
    return Finding(
        game.statements[name],
        status,
        proposers,
        _speakers([request.move for request in requests]),
        agreed_by,
        tuple(by for by in consented if by not in proposers + agreed_by),
        _speakers([move for move in moves if move.say == Say.RETRACT]),
        reasons,
        objections,
        tuple(other for other in (rules if status == Status.AGREED else rules + about_goal) if other not in quoted),
    )


def _status(game: Game, name: str) -> Status:
    requests = game.disputes.on.get(name, ())
    if any(name in request.retracted for request in requests):
        return Status.RETRACTED
    if any(request.defeats(name) for request in requests):
        return Status.OVERTURNED
    if game.disputes.disputed(name):
        return Status.DISPUTED
    if name in game.agreed:
        return Status.AGREED
    if not game.ended:
        return Status.OPEN
    if name in game.contradicted:
        return Status.SUPERSEDED if game.statements[name].is_correction else Status.CONTRADICTED
    return Status.UNCONFIRMED


def _speakers(moves: list[Move]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(move.by for move in moves))
