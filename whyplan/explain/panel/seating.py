"""Puts artificial players in a game's seats."""

from collections.abc import Container

from whyplan.explain.panel.expert import Expert
from whyplan.explain.panel.game import Game
from whyplan.explain.panel.moderator import Moderator
from whyplan.explain.panel.moves import Panel
from whyplan.explain.panel.planner import PLANNER, Planner
from whyplan.explain.panel.player import Player
from whyplan.planning.solver import Solver


def seat(game: Game, people: Container[str] = (), solver: Solver | None = None) -> dict[str, Player]:
    """A player for every participant but `people`. A panel over a plan needs the task's solver."""
    return {
        each.name: Planner(game, solver) if solver and each.name == PLANNER else Expert(game, each)
        for each in game.panel.participants
        if each.name not in people
    }


def run(panel: Panel, solver: Solver | None = None, moderator: Moderator | None = None) -> Game:
    """A whole game among artificial players."""
    game = Game(panel)
    (moderator or Moderator()).conduct(game, seat(game, (), solver))
    return game
