import csv
import io

import pytest

from tests.service.shop import DOMAIN, SHOP, A, B, C, problem
from whyplan.errors import InputError
from whyplan.planning.loading import Source


def test_a_revision_reports_all_that_it_changes_and_pins_old_steps(assistant, project):
    assistant.goals.edit(project.id, A, utility=7)
    assistant.vocabulary.set(project.id, "objects: {a: the axle, b: the bolt}")
    old = assistant.steps.create(project.id, [A, B])
    assistant.steps.follow(old.id, enforce=[B, C])

    report = assistant.models.revise(project.id, problem=problem(a=3, c=4, d=1)).report
    assert [entry.goal.id for entry in report.shelved] == [B]
    assert ([goal.id for goal in report.uncovered], report.added) == (["done(d)"], ())
    assert (report.conflicts.gained, report.conflicts.lost) == (((A, C),), ((B, C),))
    assert len(report.unused_words) == 1
    assert (report.last_step_id, report.last_plan.works) == (old.id, False)
    assert "(make b m1)" in report.last_plan.fault

    new = assistant.steps.create(project.id, [A], old.id)
    assert (new.model, new.cost, new.utility) == (2, 3, 7)
    assert "axle" in assistant.plans.timeline(new.id)[0].sentence
    assert assistant.turns.send(old.id, f"/S-why-not {C}").explanation == ((B,),)
    assert "bolt" in assistant.plans.as_csv(old.id)
    assert (assistant.steps.follow(old.id).model, assistant.steps.follow(old.id).cost) == (1, 5)


def test_a_shelved_goal_returns_with_its_object(assistant, project):
    assistant.goals.edit(project.id, B, utility=3, text="Bolts")
    goals = assistant.projects.get(project.id).goals
    assistant.models.revise(project.id, problem=problem(a=2, c=4))
    report = assistant.models.revise(project.id, problem=SHOP.problem).report
    assert (report.restored, report.uncovered) == ((B,), ())
    assert set(assistant.projects.get(project.id).goals) == set(goals)


def test_impossible_withdrawn_and_added_goals_are_named(assistant, project):
    assistant.steps.create(project.id, [A])
    revised = problem(a=2, b=3, c=9, d=1).replace("(done b)", "")
    report = assistant.models.revise(project.id, problem=revised, add_new_goals=True).report
    assert (report.impossible, report.withdrawn, report.added) == ((C,), (B,), ("done(d)",))
    assert report.last_plan.works


def test_a_revision_names_the_what_ifs_that_it_leaves_behind(assistant, project):
    assistant.steps.create(project.id, [A], overrides=["budget = 2"])
    assert assistant.models.revise(project.id, problem=problem(a=3)).report.left_behind == ("budget = 2",)
    assert assistant.models.revise(project.id, problem=problem(a=4)).report.left_behind == ()


def test_an_own_plan_is_checked_in_the_world_where_it_would_be_kept(assistant, project):
    plan = assistant.plans.as_file(assistant.steps.create(project.id, [A]).id)
    poor = assistant.steps.create(project.id, overrides=["budget = 1"])
    assert assistant.plans.check(project.id, plan).works
    assert assistant.plans.check(project.id, plan, parent_id=poor.id).fault == "The plan costs 2, and the budget is 1."
    with pytest.raises(InputError, match="the budget is 1"):
        assistant.plans.adopt(project.id, plan, parent_id=poor.id)


def test_a_new_constraint_binds_at_once(assistant, project):
    constrained = SHOP.problem.replace("(:goal", "(:constraints (always (not (done c)))) (:goal")
    assert len(assistant.models.revise(project.id, problem=constrained).report.added) == 1
    assert assistant.steps.create(project.id, [C]).status == "unsolvable"
    assert len(assistant.models.revise(project.id, problem=SHOP.problem).report.lifted) == 1
    assert assistant.steps.create(project.id, [C]).status == "solved"


def test_a_forall_goal_follows_its_text_even_if_it_moves(assistant):
    def week(goal, **prices):
        return problem(**prices).partition("(:goal")[0] + f"(:goal (and {goal})))"

    every = "(forall (?j - job) (done ?j))"
    project = assistant.projects.create(Source(DOMAIN, week(every, a=2, b=3))).id
    report = assistant.models.revise(project, problem=week(f"(or (done a) (done b)) {every}", a=2, b=3, c=4)).report
    assert (report.restated, report.withdrawn, report.uncovered) == (("goal-1",), (), ())
    assert assistant.steps.create(project, ["goal-1"]).cost == 9


def test_a_goal_that_compares_two_fluents_follows_an_override(assistant):
    domain = """(define (domain pile) (:functions (have) (need))
        (:action add :precondition (< (have) 9) :effect (increase (have) 1)))"""
    pile = "(define (problem p) (:domain pile) (:init (= (have) 0) (= (need) 2)) (:goal (>= (have) (need))))"
    project = assistant.projects.create(Source(domain, pile)).id
    step = assistant.steps.create(project, ["goal-1"], overrides=["need = 5"])
    assistant.models.revise(project, problem=pile)
    assert (step.cost, assistant.steps.follow(step.id, overrides=["need = 7"]).cost) == (5, 7)
    assert "5" in assistant.steps.suppositions(step.id)[0]


def test_words_that_a_revision_left_unused_survive_editing(assistant, project):
    assistant.vocabulary.set(project.id, "Objects: {B: the bolt, A: the axe}")
    assistant.models.revise(project.id, problem=problem(a=2))
    assistant.vocabulary.edit(project.id, {"objects": {"a": {"name": "the axle"}}})
    assistant.vocabulary.set(project.id, assistant.vocabulary.text(project.id))
    assistant.models.revise(project.id, problem=SHOP.problem)
    assert list(map(assistant.vocabulary.get(project.id).object, "ab")) == ["the axle", "the bolt"]


def test_broken_pddl_changes_nothing(assistant, project):
    with pytest.raises(InputError, match=r"next\.pddl"):
        assistant.models.revise(project.id, problem=SHOP.problem[:-5], problem_name="next.pddl")
    assert assistant.projects.get(project.id) == project


def test_an_own_plan_becomes_a_step_to_ask_about(assistant, project):
    step = assistant.plans.adopt(project.id, "; mine\n(MAKE b m1)\n(make a m1)\n")
    assert (step.origin, step.plan, step.satisfied) == ("file", ("(make b m1)", "(make a m1)"), (A, B))
    assert [(line.total, line.met) for line in assistant.plans.timeline(step.id)] == [(3, (B,)), (5, (A,))]
    assert assistant.turns.send(step.id, f"/S-how {C}").explanation == ((B,),)
    for text in (assistant.plans.as_file(step.id), assistant.plans.as_csv(step.id)):
        assert assistant.plans.check(project.id, text).plan == step.plan


@pytest.mark.parametrize(
    ("plan", "fault"),
    [("(make a m1)\n(make c m1)", "runs"), ("(make b m1)\n(make c m2)", "budget is 6"), ("(make b m1)", A)],
)
def test_a_plan_that_fails_says_why_and_makes_no_step(assistant, project, plan, fault):
    assistant.goals.edit(project.id, A, hard=True)
    assert fault in assistant.plans.check(project.id, plan).fault
    with pytest.raises(InputError):
        assistant.plans.adopt(project.id, plan)
    assert assistant.steps.latest(project.id) is None


def test_no_cell_of_a_plans_csv_is_a_spreadsheet_formula(assistant, project):
    assistant.vocabulary.set(project.id, 'actions: {make: "=SUM(1,2) {j} {m}"}')
    rows = list(csv.reader(io.StringIO(assistant.plans.as_csv(assistant.steps.create(project.id, [A]).id))))
    assert any("SUM(1,2)" in cell for cell in rows[1])
    assert not any(cell.startswith(("=", "+", "-", "@")) for row in rows for cell in row)


def test_a_vocabulary_that_does_not_fit_is_refused(assistant, project):
    with pytest.raises(InputError, match="Did you mean 'm1'"):
        assistant.vocabulary.set(project.id, "objects: {m11: the mill}")
    assistant.vocabulary.set(project.id, assistant.vocabulary.text(project.id).replace("m2:", "m2: the lathe #"))
    assert assistant.vocabulary.get(project.id).object("m2") == "the lathe"
