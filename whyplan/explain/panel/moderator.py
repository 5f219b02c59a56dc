"""The moderator gives out the turns and guarantees that every game ends.

A game has at most `rounds` turns a participant, each of at most `turn_length` moves, so it is finite whatever they do.
"""

from collections.abc import Container, Mapping, Sequence
from dataclasses import dataclass

from whyplan.explain.logic.solvers import Undecided
from whyplan.explain.panel.game import Game
from whyplan.explain.panel.moves import MODERATOR, Move, Say
from whyplan.explain.panel.player import Player
from whyplan.explain.panel.rules import IllegalMove, play


def floor(game: Game, artificial: Container[str], queue: Sequence[str] = ()) -> str | None:
    """Whose turn it is: the speaker's, the first in the queue, or else whoever has waited longest.

    A person whose consent stands is not called on, but may queue.
    """
    if game.ended:
        return None
    due = (name for name in game.waiting if name in artificial or name not in game.consents)
    return game.speaker or (queue[0] if queue and game.opening is None else next(due))


def skip(game: Game, name: str, why: str) -> Move:
    return Move(game.next_id, MODERATOR, Say.SKIP, words=why, whose=name)


def closure(game: Game, why: str) -> Move:
    return Move(game.next_id, MODERATOR, Say.CLOSE, words=why)


@dataclass(frozen=True)
class Moderator:
    rounds: int = 100
    idle_rounds: int = 3
    turn_length: int = 5_000

    def conduct(self, game: Game, players: Mapping[str, Player]) -> None:
        """Plays to the end, with a player in every seat."""
        while name := floor(game, players):
            self.take_turn(game, name, players[name])

    def ruling(self, game: Game, name: str) -> Move | None:
        """The move with which it steps in before `name` goes on, if a limit is reached."""
        seats = len(game.waiting)
        if game.turns >= self.rounds * seats:
            return closure(game, f"The limit of {self.rounds} rounds is reached.")
        if game.idle_turns > self.idle_rounds * seats:
            return closure(game, f"Nothing new was said for {self.idle_rounds} rounds.")
        if game.turn_length >= self.turn_length:
            return skip(game, name, f"The limit of {self.turn_length:,} moves in a turn is reached.")
        return None

    def take_turn(self, game: Game, name: str, player: Player | None) -> None:
        """Ends the turn or the game, whatever the player does."""
        turns, why = game.turns, "They made no further move."
        try:
            for move in player.turn() if player and not self.ruling(game, name) else ():
                play(game, move)
                if game.turns > turns:
                    return
                if game.turn_length >= self.turn_length:
                    break
        except IllegalMove as error:
            why = f"A move was illegal ({error.rule})."
        except Undecided as error:
            why = str(error)
        if not game.ended:
            play(game, self.ruling(game, name) or skip(game, name, why))
