"""What all artificial participants share: the shape of a turn, and when to consent to the end."""

from abc import ABC, abstractmethod
from collections.abc import Iterable, Iterator

from whyplan.explain.panel.game import Entry, Game
from whyplan.explain.panel.moves import OPENING, REPLIES, REQUESTS, Move, Say, Statement
from whyplan.explain.panel.rules import is_legal


class Player(ABC):
    """Plays one game. It reads only its own statements and those that have been uttered."""

    def __init__(self, game: Game, name: str):
        self.game, self.name = game, name

    @abstractmethod
    def contributions(self) -> Iterator[Move]:
        """What it would like to say now. The caller makes each legal move before asking for the next."""

    def proposals(self, say: Say) -> list[str]:
        """The content of one locution of the opening turn."""
        return []

    def is_content(self) -> bool:
        return True

    def turn(self) -> Iterator[Move]:
        """It consents only in a turn with nothing else to say, and prompts if it has news for those who did.

        So a game among such players ends only after each has heard everything and let it stand.
        """
        game = self.game
        if game.opening is not None:
            for say in OPENING:
                yield self.move(say, self.proposals(say))
        else:
            start, consents = len(game.log), set(game.consents) - {self.name}
            yield from self._legal(self.contributions())
            if len(game.log) == start and self.is_content():
                yield from self._legal([self.move(Say.END)])
            elif consents:
                news = (news for entry in game.log[start:] if (news := self._news(entry)))
                yield from self._first_legal(self.move(Say.PROMPT, to=move.id) for move in news)
        yield from self._legal([self.move(Say.PASS)])

    def move(self, say: Say, about: Iterable[str] = (), to: int | None = None, new: Iterable[Statement] = ()) -> Move:
        return Move(self.game.next_id, self.name, say, tuple(dict.fromkeys(about)), to, tuple(new))

    def question(self, statement: str) -> Iterator[Move]:
        """The strongest request about it that is still allowed."""
        source = self.game.public[statement].id
        return self._first_legal(self.move(say, [statement], source) for say in REQUESTS)

    def agree(self, statements: Iterable[str]) -> Iterator[Move]:
        """With each, in reply to the move that first uttered it."""
        by_source: dict[int, list[str]] = {}
        for statement in statements:
            by_source.setdefault(self.game.public[statement].id, []).append(statement)
        for source, about in by_source.items():
            yield self.move(Say.AGREE, about, source)

    def blocks(self, statement: str) -> bool:
        """Whether a question of its own keeps the statement out of the agreement."""
        requests = self.game.disputes.on.get(statement, ())
        return any(request.move.by == self.name and not request.settles(statement) for request in requests)

    def is_defeated(self, statement: str) -> bool:
        requests = self.game.disputes.on.get(statement, ())
        return not self.game.held(statement) or any(request.defeats(statement) for request in requests)

    def _news(self, entry: Entry) -> Move | None:
        """The move to draw attention to, if this entry can change the outcome."""
        if entry.move.say == Say.AGREE:
            return entry.target if entry.target and entry.target.id in self.game.disputes.answers else None
        return entry.move if entry.move.say in REPLIES and (entry.target or entry.move.say in OPENING) else None

    def _legal(self, moves: Iterable[Move]) -> Iterator[Move]:
        return (move for move in moves if is_legal(self.game, move))

    def _first_legal(self, moves: Iterable[Move]) -> Iterator[Move]:
        if move := next(self._legal(moves), None):
            yield move
