"""Which moves are legal: the commencement, termination, turn-taking and politeness rules, and P1 to P7."""

from collections import ChainMap
from collections.abc import Iterable, Mapping

from whyplan.errors import InputError, did_you_mean
from whyplan.explain.panel.game import Game
from whyplan.explain.panel.moves import (
    ANSWERS,
    INFORMS,
    MANAGEMENT,
    MODERATOR,
    REPLIES,
    REQUESTS,
    RULINGS,
    Kind,
    Move,
    Panel,
    Say,
    Scope,
    Statement,
)


class IllegalMove(InputError):
    """`rule` is `commencement`, `termination`, `turn-taking`, `politeness`, `repetition`, or `P1` to `P7`."""

    def __init__(self, move: Move, rule: str, why: str):
        name = f"precondition {rule}" if rule.startswith("P") else f"the {rule} rule"
        super().__init__(f"Move {move.id} ({move.by}: {move.say}) breaks {name}: {why}")
        self.rule = rule


def play(game: Game, move: Move) -> None:
    """Makes the move, or raises IllegalMove and changes nothing."""
    check(game, move)
    game.record(move)


def replay(panel: Panel, moves: Iterable[Move]) -> Game:
    game = Game(panel)
    for move in moves:
        play(game, move)
    return game


def is_legal(game: Game, move: Move) -> bool:
    try:
        check(game, move)
    except IllegalMove:
        return False
    return True


def check(game: Game, move: Move) -> None:
    _check_turn(game, move)
    statements = _check_statements(game, move)
    if move.say in RULINGS:
        return
    if game.opening is not None:
        _check_opening(game, move, game.opening)
    if move.to is not None and move.to not in game.entries:
        raise IllegalMove(move, "P5", f"there is no earlier move {move.to} to reply to.")
    target = None if move.to is None else game.target(move.to)
    _check_politeness(game, move, target)
    if move.say in MANAGEMENT:
        _check_management(game, move, target)
        return
    _check_commitments(game, move)
    if not move.about and game.opening is None:
        raise IllegalMove(move, "P5", f"'{move.say}' needs at least one statement.")
    if move.say in INFORMS:
        _check_kinds(move, statements, {INFORMS[move.say]})
    if target:
        _check_reply(game, move, target, statements)
    elif move.say not in INFORMS:
        raise IllegalMove(move, "P5", f"'{move.say}' must name the move that it replies to.")
    if move.about and all(game.has_said(move.by, move.say, s, target) for s in move.about):
        raise IllegalMove(move, "repetition", f"{move.by} has said this before.")


def _check_turn(game: Game, move: Move) -> None:
    if move.id in game.entries:
        raise IllegalMove(move, "repetition", "an earlier move has the same id.")
    if game.ended and not (move.say == Say.PASS and move.by == game.speaker):
        raise IllegalMove(move, "termination", "the game has ended.")
    if move.say in RULINGS and move.by != MODERATOR:
        raise IllegalMove(move, "turn-taking", f"only the {MODERATOR} may {move.say}.")
    if (move.whose is not None) != (move.say == Say.SKIP):
        raise IllegalMove(move, "turn-taking", "a skip, and no other move, says whose turn it ends.")
    if move.say == Say.CLOSE:
        return
    name = move.by if move.whose is None else move.whose
    if name not in game.commitments:
        raise IllegalMove(move, "turn-taking", f"'{name}' is no participant.{did_you_mean(name, game.commitments)}")
    if game.speaker not in (None, name):
        raise IllegalMove(move, "turn-taking", f"it is {game.speaker}'s turn until they pass.")


def _check_statements(game: Game, move: Move) -> Mapping[str, Statement]:
    if move.say in MANAGEMENT or move.say in RULINGS:
        if move.new or (move.about and move.say != Say.PROMPT):
            raise IllegalMove(move, "P4", f"'{move.say}' has no content.")
        if move.about:
            raise IllegalMove(move, "P5", "'prompt' names a move, with 'to', and no statement.")
    for statement in move.new:
        if statement.id in game.statements or statement.id not in move.about:
            raise IllegalMove(move, "P1", f"'{statement.id}' must be a new id, and one that the move is about.")
    statements = ChainMap({statement.id: statement for statement in move.new}, game.statements)
    for name in move.about:
        if name not in statements:
            raise IllegalMove(move, "P1", f"'{name}' is no statement of this panel.")
    if len(set(move.about)) < len(move.about):
        raise IllegalMove(move, "repetition", "it lists a statement twice.")
    return statements


def _check_opening(game: Game, move: Move, remaining: tuple[Say, ...]) -> None:
    """A locution of the first turn may be empty. It may be left out if the initiator knows nothing of its kind."""
    order = "the first turn is observation, verdict, advise, concern and pass, in this order"
    if move.say not in remaining and move.say != Say.PASS:
        raise IllegalMove(move, "commencement", f"{order}.")
    if move.to is not None:
        raise IllegalMove(move, "commencement", "no move of the first turn is a reply.")
    knows = game.participants[move.by].knows or game.statements
    for skipped in remaining if move.say == Say.PASS else remaining[: remaining.index(move.say)]:
        if any(game.statements[s].kind == INFORMS[skipped] for s in knows):
            raise IllegalMove(move, "commencement", f"{order}, so '{skipped}' comes next. It may be empty.")


def _check_politeness(game: Game, move: Move, target: Move | None) -> None:
    owed = game.disputes.owed_by[move.by]
    if not owed or game.ended:
        return
    if not (target and target.id in owed and (move.say in ANSWERS or move.say == Say.RETRACT)):
        request = next(iter(owed.values())).move
        raise IllegalMove(move, "politeness", f"{move.by} must first answer the {request.say} of move {request.id}.")


def _check_management(game: Game, move: Move, target: Move | None) -> None:
    if move.say == Say.PROMPT:
        if target is None or not (target.say in REPLIES or target.say == Say.END):
            raise IllegalMove(move, "P5", "'prompt' must name an earlier move that can be replied to.")
        if target.about and not any(map(game.held, target.about)):
            raise IllegalMove(move, "P2", f"nobody is still committed to the content of move {target.id}.")
        if game.has_said(move.by, move.say, None, target):
            raise IllegalMove(move, "repetition", f"{move.by} has prompted move {target.id} before.")
    elif target and not move.say == target.say == Say.END:
        raise IllegalMove(move, "P5", f"Table 4 does not allow '{move.say}' in reply to '{target.say}'.")
    elif move.say == Say.END and game.contradictions[move.by]:
        both = " and ".join(sorted(map(str, game.contradictions[move.by])))
        raise IllegalMove(move, "P6", f"{move.by} is committed to {both}, which conflict.")
    elif move.say == Say.PASS and game.speaker is None:
        raise IllegalMove(move, "P7", "a turn needs another move before 'pass'.")


def _check_commitments(game: Game, move: Move) -> None:
    for statement in move.about:
        if (move.say in REQUESTS or move.say == Say.AGREE) and not game.held(statement):
            raise IllegalMove(move, "P2", f"'{statement}' is in nobody's commitment store.")
        if move.say == Say.RETRACT and statement not in game.commitments[move.by]:
            raise IllegalMove(move, "P3", f"'{statement}' is not in {move.by}'s commitment store.")


def _check_reply(game: Game, move: Move, target: Move, statements: Mapping[str, Statement]) -> None:
    replies = REPLIES.get(target.say, {})
    if move.say not in replies:
        allowed = f" It allows {', '.join(replies)}." if replies else ""
        raise IllegalMove(move, "P5", f"Table 4 does not allow '{move.say}' in reply to '{target.say}'.{allowed}")
    if target.by == move.by and move.say not in INFORMS:
        raise IllegalMove(move, "P5", f"'{move.say}' replies to another participant's move, not to one's own.")
    scope, kinds = replies[move.say]
    # Restating what was asked about is a clarification too, so that a request always has an answer.
    restated = target.about if target.say == Say.WH_CLARIFY else ()
    _check_kinds(move, statements, kinds, restated)
    if move.say == Say.JUSTIFY and not any(statements[s].kind == Kind.RULE for s in move.about):
        raise IllegalMove(move, "P5", "a justification needs a rule.")
    if scope == Scope.OTHER and set(move.about) <= set(target.about):
        raise IllegalMove(move, "P5", f"it adds nothing to move {target.id}.")
    if scope in (Scope.PART, Scope.RELATED):
        allowed_content = set(target.about if scope == Scope.PART else game.entries[target.id].related)
        for statement in move.about:
            if statement not in allowed_content:
                relation = "part of" if scope == Scope.PART else "related to"
                raise IllegalMove(move, "P5", f"'{statement}' is not {relation} move {target.id}.")


def _check_kinds(
    move: Move, statements: Mapping[str, Statement], kinds: Iterable[Kind], exempt: tuple[str, ...] = ()
) -> None:
    for name in move.about:
        if (kind := statements[name].kind) not in kinds and name not in exempt:
            takes = " or ".join(sorted(kinds))
            raise IllegalMove(move, "P5", f"'{name}' is of the kind {kind}, and here '{move.say}' takes {takes}.")
