"""All that the holder of a seat link can do. The token is the only credential, and opens one seat of one panel."""

from collections.abc import Callable, Sequence
from itertools import count

from pydantic import TypeAdapter
from sqlalchemy import Connection, select, update

from whyplan.agents.conversation import Turn
from whyplan.agents.panel.questions import Minutes, ask
from whyplan.agents.panel.reading import read_move
from whyplan.agents.panel.wording import move_text
from whyplan.errors import InputError
from whyplan.explain.panel import moderator
from whyplan.explain.panel.files import StatementData
from whyplan.explain.panel.game import Game
from whyplan.explain.panel.moves import INFORMS, Kind, Move, Say
from whyplan.explain.panel.rules import IllegalMove, check
from whyplan.service.assistant import Assistant
from whyplan.service.errors import NotFound
from whyplan.service.limits import MAX_SENTENCE, check_count, check_text
from whyplan.service.panels import views
from whyplan.service.panels.chair import Chair
from whyplan.service.panels.ledger import Sitting
from whyplan.service.panels.records import Draft, MoveRequest, NewStatement, Outcome, Reading, Room
from whyplan.service.store.panel_tables import panel_seats, panels
from whyplan.service.store.receipts import Once, digest
from whyplan.service.store.tables import now

MAX_DRAFTS = 20
MAX_NEW_STATEMENTS = 20
MAX_CONTENT = 1000

_DRAFTS = TypeAdapter(tuple[Draft, ...])


class Seat:
    """Make one for each request, so that a link that was replaced stops working at once."""

    def __init__(self, assistant: Assistant, token: str, wait: float | None = None):
        self.wait = wait
        """The most seconds that a call waits for the artificial experts, who then think on. None is no limit."""
        self._mine = panel_seats.c.token_hash == digest(token if token.isascii() else "")
        query = select(panels.c.id, panels.c.owner, panel_seats.c.name).join_from(panel_seats, panels)
        with assistant.database.read() as connection:
            row = connection.execute(query.where(self._mine)).first()
        if row is None:
            raise NotFound("This seat link is not valid. Ask the panel's host for a new one.")
        self._panel_id, self.name = str(row.id), str(row.name)
        self._assistant = assistant.acting_as(row.owner)  # The host's allowance pays for the language model.
        self._chair = Chair(self._assistant, self._panel_id)

    def revision(self) -> int:
        """Cheap enough to poll. `room` has news when this has changed."""
        record = self._chair.carry_on(self.wait, polling=True)
        if record.quiet_since is None:
            with self._chair.ledger.writing() as sitting:
                sitting.change(quiet_since=now())
                return sitting.record.revision
        return record.revision

    def room(self) -> Room:
        self.revision()
        with self._chair.ledger.reading() as sitting:
            return views.room(sitting, self.name, self._drafts(sitting.connection))

    def outcome(self) -> Outcome:
        """Final once the game has ended, and marked as provisional before."""
        return self._chair.outcome()

    def move(self, request: MoveRequest, *, key: str | None = None) -> None:
        """Stores the move, or raises IllegalMove. The artificial experts then have their turns."""

        def write(sitting: Sitting) -> None:
            move = self._parsed(sitting.game, request)
            self._check_floor(sitting, move)
            check(sitting.game, move)
            sitting.append([move])
            self._store(sitting, [draft for draft in self._drafts(sitting.connection) if draft.move != request])

        self._commit(key, request, write)

    def consent(self, words: str = "") -> None:
        """`end`, and then `pass` unless that was the last consent."""
        self.move(MoveRequest(say=Say.END, words=words))
        with self._chair.ledger.reading() as sitting:
            is_mine = sitting.floor == self.name
        if is_mine:
            self.hand_on()

    def hand_on(self, *, key: str | None = None) -> None:
        """Ends this seat's turn. With nothing said in it, `pass` is illegal, so the moderator skips it."""

        def write(sitting: Sitting) -> None:
            game = sitting.game
            move = Move(game.next_id, self.name, Say.PASS)
            self._check_floor(sitting, move)
            if game.speaker is None and not game.ended and not game.disputes.owed_by[self.name]:
                move = moderator.skip(game, self.name, "They had nothing to say.")
            check(game, move)
            sitting.append([move])

        self._commit(key, "hand_on", write)

    def queue(self, wanted: bool = True) -> None:
        """Joins or leaves the queue. Those in it speak next, in its order."""
        with self._chair.ledger.writing() as sitting:
            queue = sitting.record.queue
            if not wanted:
                sitting.change(queue=tuple(name for name in queue if name != self.name))
            elif self.name not in queue and sitting.floor not in (None, self.name):
                # A person who has been called on keeps the turn, even if they have not begun to speak.
                called = sitting.floor in sitting.record.people and not (queue or sitting.game.speaker)
                sitting.change(queue=(*([sitting.floor] if called else queue), self.name))

    def draft(self, request: MoveRequest) -> None:
        """Keeps a move for later, seen by nobody else. It is checked when it is made."""
        with self._chair.ledger.writing() as sitting:
            drafts = [draft for draft in self._drafts(sitting.connection) if draft.move != request]
            check_count(len(drafts) + 1, "drafts", MAX_DRAFTS)
            self._store(sitting, [*drafts, self._described(sitting.game, request)])

    def discard(self, request: MoveRequest) -> None:
        with self._chair.ledger.writing() as sitting:
            self._store(sitting, [draft for draft in self._drafts(sitting.connection) if draft.move != request])

    def read(self, words: str) -> Reading:
        """The moves that the words may mean. It changes nothing."""
        check_text(words, "message", MAX_SENTENCE)
        if not (words := words.strip()):
            raise InputError("Type what you want to say.")
        with self._chair.ledger.reading() as sitting:
            options, log = views.options(sitting, self.name), list(sitting.game.log)
        # A copy, so that the room is not held up while a model reads.
        game = Game(self._chair.ledger.panel)
        for entry in log:
            game.record(entry.move)
        proposals, call = read_move(words, game, self.name, options, self._assistant.context.llm)
        requests = (
            MoveRequest(say=p.say, to=p.to, new=(NewStatement(text=words),))
            if p.is_new
            else MoveRequest(say=p.say, to=p.to, about=p.about, words=words)
            for p in proposals
        )
        return Reading(
            proposals=tuple(self._described(game, r) for r in requests), notice=call.notice if call else None
        )

    def ask(self, message: str) -> Turn:
        """Why something was recommended, or why not."""
        with self._chair.ledger.reading() as sitting:
            minutes = Minutes(sitting.game, sitting.game.visible(self.name).values())
        return ask(minutes, message, self._assistant.context.llm)

    def _commit(self, key: str | None, request: object, write: Callable[[Sitting], None]) -> None:
        def transact(connection: Connection) -> None:
            with self._chair.ledger.within(connection) as sitting:
                write(sitting)

        once = Once(self._assistant.database, f"\tseat {digest(self._panel_id, self.name)}", key, (request,))
        if not once.earlier():
            once.commit(self._panel_id, transact)
        self._chair.carry_on(self.wait)

    def _check_floor(self, sitting: Sitting, move: Move) -> None:
        if sitting.floor not in (None, self.name):
            raise IllegalMove(move, "turn-taking", f"it is {sitting.floor}'s turn.")

    def _parsed(self, game: Game, request: MoveRequest) -> Move:
        check_count(len(request.about), "statements in a move", MAX_CONTENT)
        check_count(len(request.new), "new statements in a move", MAX_NEW_STATEMENTS)
        for text in (request.words, *request.about, *(t for new in request.new for t in (new.text, new.formula))):
            check_text(text, "text", MAX_SENTENCE)
        kind = INFORMS.get(request.say, Kind.RULE)
        names = (name for n in count(1) if (name := f"m{game.next_id}-{n}") not in game.statements)
        new = tuple(StatementData(kind=kind, **dict(each)).parsed(next(names)) for each in request.new)
        about = (*request.about, *(statement.id for statement in new))
        move = Move(game.next_id, self.name, request.say, about, request.to, new, request.words)
        # Another's private statement and one that does not exist get the same refusal.
        if hidden := set(request.about) - game.visible(self.name).keys():
            raise IllegalMove(move, "P1", f"'{min(hidden)}' is no statement that {self.name} knows or has heard.")
        if request.to is not None and request.to not in game.entries:
            raise IllegalMove(move, "P5", f"there is no earlier move {request.to} to reply to.")
        return move

    def _described(self, game: Game, request: MoveRequest) -> Draft:
        if request.say in (Say.SKIP, Say.CLOSE):
            raise InputError(f"Only the moderator may {request.say}.")
        return Draft(move=request, text=move_text(game, self._parsed(game, request)))

    def _drafts(self, connection: Connection) -> tuple[Draft, ...]:
        return _DRAFTS.validate_json(connection.scalar(select(panel_seats.c.drafts).where(self._mine)) or "[]")

    def _store(self, sitting: Sitting, drafts: Sequence[Draft]) -> None:
        stored = _DRAFTS.dump_json(tuple(drafts)).decode()
        sitting.connection.execute(update(panel_seats).where(self._mine).values(drafts=stored))
