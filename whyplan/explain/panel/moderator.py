"""The moderator gives out the turns and guarantees that every game ends.

A game has at most `rounds` turns a participant, each of at most `turn_length` moves, so it is finite whatever they do.
"""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass

from whyplan.explain.panel.game import Game
from whyplan.explain.panel.moves import MODERATOR, Move, Say
from whyplan.explain.panel.player import Player
from whyplan.explain.panel.rules import IllegalMove, play


def floor(game: Game, artificial: Collection[str], queue: Sequence[str] = ()) -> str | None:
    """Whose turn it is: the speaker's, the first in the queue, or else whoever has waited longest.

    A person whose consent stands is not called on, but may queue.
    """
    if game.ended:
        return None
    due = (name for name in game.waiting if name in artificial or name not in game.consents)
    return game.speaker or (queue[0] if queue and game.opening is None else next(due))


def skip(game: Game, name: str, why: str) -> None:
    play(game, Move(game.next_id, MODERATOR, Say.SKIP, words=why, whose=name))


def close(game: Game, why: str) -> None:
    play(game, Move(game.next_id, MODERATOR, Say.CLOSE, words=why))


@dataclass(frozen=True)
class Moderator:
    rounds: int = 100
    idle_rounds: int = 3
    turn_length: int = 5_000

    def conduct(self, game: Game, players: Mapping[str, Player], queue: Sequence[str] = ()) -> None:
        """Has the artificial players move until the game ends or the turn is a person's."""
        while name := floor(game, players, queue):
            seats = len(game.waiting)
            if game.turns >= self.rounds * seats:
                close(game, f"The limit of {self.rounds} rounds is reached.")
            elif game.idle_turns > self.idle_rounds * seats:
                close(game, f"Nothing new was said for {self.idle_rounds} rounds.")
            elif game.turn_length >= self.turn_length:
                skip(game, name, f"The limit of {self.turn_length:,} moves in a turn is reached.")
            elif name in players:
                self._take_turn(game, players[name])
            else:
                return

    def _take_turn(self, game: Game, player: Player) -> None:
        turns = game.turns
        try:
            for move in player.turn():
                play(game, move)
                if game.turns > turns or game.turn_length >= self.turn_length:
                    return
        except IllegalMove as error:
            why = f"A move broke {error.rule}."
        else:
            why = "They made no further move."
        if not game.ended:
            skip(game, player.name, why)
