import random
from dataclasses import replace

import pytest

from tests.explain.panel.games import played
from whyplan.examples import panels
from whyplan.explain.panel.files import PanelFile
from whyplan.explain.panel.game import Game
from whyplan.explain.panel.moderator import Moderator
from whyplan.explain.panel.moves import Kind, Say
from whyplan.explain.panel.outcome import findings
from whyplan.explain.panel.planner import PLANNER, agreed_goals
from whyplan.explain.panel.seating import run, seat
from whyplan.planning.caching import CachingSolver
from whyplan.planning.loading import load
from whyplan.planning.outcomes import Analysis

PATH = panels.path("survey-ship")
FILE = PanelFile.example("survey-ship")
WORK = {"plankton": 1, "buoy": 2, "reef": 2, "core": 2, "map": 2}


def hours(goals):
    """The ship's shortest day, worked out by hand from its chart."""
    sailing = 2 * bool(goals) + 2 * ("reef" in goals) + 4 * bool({"core", "map"} & set(goals))
    return sailing + sum(WORK[goal] for goal in goals)


@pytest.fixture(scope="module")
def solver():
    return CachingSolver(load(FILE.task.source(PATH.parent)))


def panel_over(solver, file=FILE):
    return file.panel({goal.id: goal.text for goal in solver.scenario.soft})


def test_the_planner_questions_proves_and_advises(solver):
    game = run(panel_over(solver), solver)
    assert {entry.move.say for entry in game.log if entry.move.by == PLANNER} >= {"wh-justify", "advise", "justify"}
    assert agreed_goals(game) == ("plankton", "core", "buoy")
    status = {finding.statement.id: finding.status for finding in findings(game)}
    assert (status["reef"], status["map"]) == ("overturned", "retracted")
    assert (status["correction-1"], status["correction-2"]) == ("agreed", "superseded")


@pytest.mark.parametrize("seed", range(40))
def test_the_agreed_goals_have_a_plan_and_every_proof_is_a_conflict(solver, seed):
    rng = random.Random(seed)
    budget = rng.randint(0, 17)
    statements = {f"why-{g}": {"kind": "rule", "formula": f"need -> goal({g})"} for g in WORK}
    participants = [
        {"name": f"p{n}", "wants": rng.sample(list(WORK), 2), "knows": ["need", *rng.sample(list(statements), 1)]}
        for n in range(rng.randint(1, 4))
    ]
    statements["need"] = {"kind": "concern", "formula": "need"}
    file = PanelFile.model_validate({"participants": participants, "statements": statements})
    game = run(panel_over(solver, file), solver.within(replace(solver.scenario, budget=budget)))
    assert game.ended and not game.closed
    assert hours(agreed_goals(game)) <= budget
    proposed = [goal for goal in WORK if goal in game.public]
    if hours(proposed) <= budget:
        assert set(agreed_goals(game)) == set(proposed)
    for proof in (each for each in game.statements.values() if each.kind == Kind.RULE and each.goals):
        assert hours(proof.goals) > budget
        assert all(hours(set(proof.goals) - {goal}) <= budget for goal in proof.goals)


def test_the_planner_withholds_consent_if_people_wave_a_conflict_through(solver):
    file = PanelFile.model_validate(
        {
            "participants": [{"name": "ann"}, {"name": "bob"}],
            "statements": {"r1": {"kind": "rule", "text": "I say so."}},
        }
    )
    game = played(Game(panel_over(solver, file)), "ann advise reef core; ann pass")
    planner = seat(game, {"ann", "bob"}, solver)[PLANNER]
    for _ in range(10):
        Moderator().take_turn(game, PLANNER, planner)
        for request in list(game.disputes.owed_by["ann"].values()):
            played(game, f"ann {request.move.say[3:]} r1 >{request.move.id}; ann pass")
            played(game, f"bob agree r1 >{game.next_id - 2}; bob pass")
    assert not game.disputes.disputed("reef") and not game.disputes.disputed("core")
    assert not any(entry.move.say == Say.END for entry in game.log)


def test_at_a_limit_the_planner_says_so_and_proves_nothing(solver):
    class Exhausted:
        scenario = solver.scenario

        def analyse(self, goals):
            return Analysis(tuple(goal.id for goal in goals), (), (), complete=False, limit="time")

    game = run(panel_over(solver), Exhausted())
    (warning,) = (game.statements[name] for name in game.commitments[PLANNER])
    assert warning.kind == Kind.CONCERN and "reached a limit" in warning.text
