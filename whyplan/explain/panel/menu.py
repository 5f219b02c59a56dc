"""The legal moves of one participant, kept up to date as the game grows rather than worked out anew."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import chain
from typing import NamedTuple

from whyplan.explain.panel.game import Game
from whyplan.explain.panel.moves import INFORMS, REPLIES, REQUESTS, Kind, Move, Say, Scope
from whyplan.explain.panel.rules import is_legal


class Option(NamedTuple):
    """A locution with its target. Its content is any non-empty part of `among`, or else statements of `kinds`."""

    say: Say
    to: int | None = None
    among: tuple[str, ...] = ()
    kinds: frozenset[Kind] = frozenset()


class Menu:
    def __init__(self, game: Game, name: str):
        self._game, self._name = game, name
        self._read = 0
        self._replies: dict[int, tuple[Option, ...]] = {}
        self._naming: defaultdict[str, list[int]] = defaultdict(list)
        """For each statement, the moves whose replies may name it."""
        self._held: set[str] = set()

    def options(self, *, ahead: bool = False) -> list[Option]:
        """With `ahead`, what would be legal if the turn were free, which is what a draft needs."""
        game, name = self._game, self._name
        if game.ended:
            return [Option(Say.PASS)] if game.speaker == name else []
        if game.opening is not None:
            return [o for o in map(_unthreaded, (*game.opening, Say.PASS)) if self._allows(o.say)]
        if game.speaker not in (None, name) and not ahead:
            return []
        self._catch_up()
        if owed := game.disputes.owed_by[name]:
            return [option for move_id in owed for option in self._replies[move_id] if option.say != Say.PROMPT]
        options = [*map(_unthreaded, INFORMS), *chain.from_iterable(self._replies.values())]
        if not game.contradictions[name]:
            options.append(Option(Say.END))
        return [*options, Option(Say.PASS)] if game.speaker == name else options

    def _allows(self, say: Say) -> bool:
        return is_legal(self._game, Move(self._game.next_id, self._name, say))

    def _catch_up(self) -> None:
        game = self._game
        stale: dict[int, None] = {}
        for entry in game.log[self._read :]:
            move, mine = entry.move, entry.move.by == self._name
            if move.say in REPLIES:
                stale[move.id] = None
                for statement in entry.related:
                    self._naming[statement].append(move.id)
            if mine and entry.target and entry.target.say in REPLIES:
                stale[entry.target.id] = None
            for statement in move.about:
                if game.held(statement) != (statement in self._held) or (mine and move.say in (*REQUESTS, Say.RETRACT)):
                    stale.update(dict.fromkeys(self._naming[statement]))
                elif mine:  # it may now be retracted
                    stale.update((request.move.id, None) for request in game.disputes.on.get(statement, ()))
                (self._held.add if game.held(statement) else self._held.discard)(statement)
        self._read = len(game.log)
        for move_id in stale:
            self._replies[move_id] = tuple(self._replies_to(game.entries[move_id].move))

    def _replies_to(self, target: Move) -> Iterator[Option]:
        game, name = self._game, self._name
        for say, (scope, kinds) in REPLIES[target.say].items():
            if target.by == name and say not in INFORMS:
                continue
            if scope in (Scope.ANY, Scope.OTHER):
                yield Option(say, target.id, kinds=kinds)
                continue
            content = target.about if scope == Scope.PART else game.entries[target.id].related
            available = game.commitments[name].__contains__ if say == Say.RETRACT else game.held
            among = tuple(
                s
                for s in content
                if game.statements[s].kind in kinds and available(s) and not game.has_said(name, say, s, target)
            )
            if among:
                yield Option(say, target.id, among)
        awaited = not target.about or any(map(game.held, target.about))
        if awaited and not game.has_said(name, Say.PROMPT, None, target):
            yield Option(Say.PROMPT, target.id)


def _unthreaded(say: Say) -> Option:
    return Option(say, kinds=frozenset({INFORMS[say]} if say in INFORMS else ()))
