from concurrent.futures import ThreadPoolExecutor

import pytest

from tests.service.shop import SHOP, A, B, C, GatedRunner
from whyplan.errors import InputError
from whyplan.planning.control import Control
from whyplan.service.assistant import Assistant
from whyplan.service.errors import Cancelled, NotFound


def test_a_step_has_a_plan_or_a_proof(assistant, project):
    solved = assistant.steps.create(project.id, [A, "DONE( c )"])
    assert (solved.status, solved.cost, solved.satisfied, solved.utility) == ("solved", 6, (A, C), 2)
    assert sorted(solved.plan) == ["(make a m1)", "(make c m2)"]
    clash = assistant.steps.create(project.id, [B, C])
    assert (clash.status, clash.plan, clash.model_dump(mode="json")["plan"]) == ("unsolvable", None, [])
    assert assistant.steps.create(project.id).plan == ()
    assert assistant.steps.latest(project.id).number == 3


def test_an_unknown_goal_names_the_nearest_and_makes_no_step(assistant, project):
    with pytest.raises(InputError, match=r"Did you mean 'done\(a\)'"):
        assistant.steps.create(project.id, ["dne(a)"])
    assert assistant.steps.latest(project.id) is None


def test_steps_fork_and_keep_what_is_not_named(assistant, project):
    root = assistant.steps.create(project.id, [B, C])
    corrected = assistant.steps.follow(root.id, drop=[B])
    richer = assistant.steps.follow(root.id, overrides=["budget = 7"])
    assert (corrected.parent_id, corrected.enforced, corrected.budget) == (root.id, (C,), 6)
    assert (richer.parent_id, richer.status, richer.budget) == (root.id, "solved", 7)
    down = assistant.steps.follow(richer.id, overrides=["!up(m2)"])
    assert (down.status, down.budget, len(down.overrides)) == ("unsolvable", 7, 2)
    assert assistant.steps.follow(down.id, overrides=["up(m2)"]).status == "solved"
    assert assistant.steps.create(project.id, [C], down.id).status == "unsolvable"
    assert assistant.steps.create(project.id, [C], down.id, overrides=()).status == "solved"


def test_a_parent_must_be_of_the_same_project(assistant, project):
    foreign = assistant.steps.create(assistant.projects.create(SHOP).id)
    with pytest.raises(NotFound):
        assistant.steps.create(project.id, parent_id=foreign.id)


def test_the_cheapest_plan_says_that_it_is_proven(assistant, project):
    goal = assistant.goals.add(project.id, "F (done(c) | done(b) | done(a))")
    step = assistant.steps.create(project.id, [goal.id], cheapest=True)
    assert (step.plan, step.origin, step.proven_cheapest) == (("(make a m1)",), "cheapest", True)


def test_earlier_steps_keep_their_goals(assistant, project):
    before = assistant.steps.create(project.id, [B])
    assistant.goals.edit(project.id, B, formula="F done(a)", utility=5)
    assistant.goals.edit(project.id, C, hard=True)
    assistant.goals.remove(project.id, A)
    after = assistant.steps.follow(before.id)
    assert ([goal.id for goal in after.goals], after.satisfied, after.utility) == ([B, C], (B, C), 5)
    assert assistant.steps.get(before.id) == before
    assert assistant.turns.send(before.id, f"/S-why-not {C}").explanation == ((B,),)


def test_a_removed_goal_comes_back_when_enforced(assistant, project):
    assistant.goals.remove(project.id, A)
    assert assistant.steps.create(project.id, [A]).satisfied == (A,)
    project = assistant.projects.get(project.id)
    assert ([goal.id for goal in project.goals], project.other_goals) == ([B, C, A], ())


def test_goals_get_free_ids_and_never_keep_a_stale_sentence(assistant, project):
    ids = [assistant.goals.add(project.id, "F done(a)", "The axle is made.").id for _ in range(2)]
    assert ids == ["the-axle-is-made", "the-axle-is-made-2"]
    assert assistant.goals.edit(project.id, ids[0], formula="F  done(a)").text == "The axle is made."
    assert assistant.goals.edit(project.id, ids[0], formula="F done(b)").text == ""


@pytest.mark.parametrize(
    "goal",
    [
        {"formula": "F done(z)"},
        {"formula": "F ("},
        {"formula": "true", "id": A},
        {"formula": "true", "id": " "},
        {"formula": "true", "utility": -1},
        {"formula": "true", "utility": float("nan")},
    ],
)
def test_a_bad_goal_changes_nothing(assistant, project, goal):
    with pytest.raises(InputError):
        assistant.goals.add(project.id, **goal)
    assert assistant.projects.get(project.id) == project


def test_writers_at_once_get_distinct_numbers_and_lose_no_edit(stored):
    project = stored.projects.create(SHOP).id
    root = stored.steps.create(project).id

    def work(_):
        stored.goals.add(project, "F done(a)")
        return stored.steps.follow(root).number, stored.turns.send(root, "/help").number

    with ThreadPoolExecutor(8) as pool:
        steps, turns = zip(*pool.map(work, range(8)), strict=True)
    assert (sorted(steps), sorted(turns)) == (list(range(2, 10)), list(range(1, 9)))
    assert len(stored.projects.get(project).goals) == 3 + 8


def test_a_cancelled_step_is_not_stored(assistant, project):
    cancelled = Assistant(assistant.database, GatedRunner("plan"), Control(cancelled=lambda: True))
    with pytest.raises(Cancelled):
        cancelled.steps.create(project.id, [A])
    assert assistant.steps.latest(project.id) is None
