"""What one seat sees of a panel."""

from sqlalchemy import select

from whyplan.agents.panel.wording import move_text, statement_text
from whyplan.explain.panel.game import Entry, Game
from whyplan.explain.panel.menu import Option
from whyplan.explain.panel.moves import MANAGEMENT, RULINGS, TOPICS, Kind, Say
from whyplan.service.panels.ledger import Sitting
from whyplan.service.panels.records import Draft, MoveView, OptionView, Room, StatementView, Topic
from whyplan.service.store.panel_tables import panel_moves

_BELIEVED = (Kind.OBSERVATION, Kind.CONCERN, Kind.RULE)
_TOPICS: dict[str, Topic] = {
    Kind.OBSERVATION: "observations",
    Kind.VERDICT: "verdicts",
    Kind.ADVICE: "advice",
    Kind.CONCERN: "concerns",
    Say.ADVISE: "advice",
}


def options(sitting: Sitting, name: str) -> list[Option]:
    if sitting.game.ended or (sitting.game.opening is not None and sitting.floor != name):
        return []
    return sitting.menus[name].options(ahead=True)


def room(sitting: Sitting, name: str, drafts: tuple[Draft, ...]) -> Room:
    record, game = sitting.record, sitting.game
    for entry in game.log[len(sitting.views) :]:
        move = entry.move
        sitting.views.append(
            MoveView(
                id=move.id,
                by=move.by,
                say=move.say,
                about=move.about,
                to=entry.target.id if entry.target else None,
                text=move_text(game, move),
                words=move.words,
                topic=_topic(game, entry, sitting.views),
            )
        )
    phrased = select(panel_moves.c.number, panel_moves.c.prose).where(panel_moves.c.prose.is_not(None))
    rows = sitting.connection.execute(phrased.where(panel_moves.c.panel_id == record.id))
    prose = {row.number: row.prose for row in rows}
    me = game.participants[name]
    believed = {each for each in me.knows if game.statements[each].kind in _BELIEVED}
    private = believed.union(me.wants) - game.public.keys()
    return Room(
        title=record.title,
        seat=name,
        revision=record.revision,
        stage=game.stage,
        floor=sitting.floor,
        participants=record.participants,
        people=record.people,
        queue=record.queue,
        consents=tuple(game.consents),
        statements={
            each: StatementView(
                kind=statement.kind, text=statement_text(statement), public=each in game.public, private=each in private
            )
            for each, statement in game.visible(name).items()
        },
        moves=tuple(v.model_copy(update={"text": prose[v.id]}) if v.id in prose else v for v in sitting.views),
        options=tuple(
            OptionView(say=say, to=to, among=among, kinds=tuple(sorted(kinds)))
            for say, to, among, kinds in options(sitting, name)
        ),
        owed=() if game.ended else tuple(game.disputes.owed_by[name]),
        prompted=() if game.ended else _prompted(game, name),
        agreed=tuple(game.agreed),
        disputed=tuple(each for each in game.disputes.on if game.held(each) and game.disputes.disputed(each)),
        unchallenged=() if game.ended else tuple(each for each in game.public if _is_unchallenged(game, each)),
        drafts=drafts,
    )


def _is_unchallenged(game: Game, name: str) -> bool:
    return game.statements[name].kind in TOPICS and name not in game.agreed and not game.disputes.disputed(name)


def _topic(game: Game, entry: Entry, earlier: list[MoveView]) -> Topic:
    move = entry.move
    if move.say in MANAGEMENT or move.say in RULINGS:
        return "turns"
    if entry.target:
        return earlier[entry.target.id - 1].topic
    if move.say != Say.ASSERT:
        return _TOPICS[move.say]
    # A rule that starts a thread goes with the last thing that it speaks of, which is its conclusion.
    kinds = [game.statements[other].kind for rule in move.about for other in game.mentioning(rule)]
    return next((_TOPICS[kind] for kind in reversed(kinds) if kind in _TOPICS), "observations")


def _prompted(game: Game, name: str) -> tuple[int, ...]:
    """The moves that await a reply from this seat or, if it is the one that prompted, from anyone."""
    prompters: dict[int, str] = {}
    for entry in game.log:
        if entry.target and entry.move.say == Say.PROMPT:
            prompters[entry.target.id] = entry.move.by
        elif entry.target and name in (entry.move.by, prompters.get(entry.target.id)):
            prompters.pop(entry.target.id, None)
    return tuple(prompters)
