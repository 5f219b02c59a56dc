from fractions import Fraction

import pytest
from unified_planning.engines import PlanGenerationResultStatus as Status
from unified_planning.engines import SequentialPlanValidator, ValidationResultStatus
from unified_planning.io import PDDLReader
from unified_planning.shortcuts import (
    Always,
    AtMostOnce,
    BoolType,
    DurativeAction,
    Exists,
    Fluent,
    InstantaneousAction,
    IntType,
    MinimizeActionCosts,
    Not,
    Object,
    OneshotPlanner,
    Oversubscription,
    Problem,
    Sometime,
    SometimeBefore,
    UserType,
    Variable,
    get_environment,
)

import whyplan
from whyplan import examples

pytestmark = pytest.mark.filterwarnings("ignore:'parseString' deprecated")

Place = UserType("Place")
at, seen = Fluent("At", BoolType(), p=Place), Fluent("seen", BoolType(), p=Place)
HOME, LAKE, HILL, MILL = (Object(name, Place) for name in ("Home", "the lake", "hill", "mill"))


def tour(charge=2):
    """Each move takes one charge. Only the battery's type stops the robot."""
    battery = Fluent("battery", IntType(0, 5))
    move = InstantaneousAction("Move", start=Place, to=Place)
    move.add_precondition(at(move.start))
    move.add_precondition(Not(at(move.to)))
    move.add_effect(at(move.start), False)
    move.add_effect(at(move.to), True)
    move.add_effect(seen(move.to), True)
    move.add_decrease_effect(battery, 1)
    problem = Problem("tour")
    for fluent, default in ((at, False), (seen, False), (battery, charge)):
        problem.add_fluent(fluent, default_initial_value=default)
    problem.add_objects([HOME, LAKE, HILL, MILL])
    problem.add_action(move)
    problem.set_initial_value(at(HOME), True)
    return problem


def validated(problem, plan):
    validator = SequentialPlanValidator()
    validator.skip_checks = True  # it would decline any problem that leaves a cost undefined
    result = validator.validate(problem, plan)
    assert result.status == ValidationResultStatus.VALID
    return list((result.metric_evaluations or {}).values())


def solve(problem, **params):
    whyplan.register_engine()
    get_environment().credits_stream = None
    with OneshotPlanner(name="whyplan", params=params) as planner:
        return planner.solve(problem)


def test_goals_are_soft_and_the_bounds_of_a_type_hold():
    problem = tour()
    problem.add_goal(seen(LAKE) & seen(HILL) & seen(MILL))
    assert whyplan.load_problem(problem).conflicts().conflicts == (("seen(the_lake)", "seen(hill)", "seen(mill)"),)


def test_oversubscription_is_solved_optimally():
    problem = tour()
    problem.add_goal(at(MILL))
    place = Variable("where", Place)
    gains = {seen(LAKE): 2, seen(HILL): Fraction(5, 2), Exists(at(place) & seen(place), place): 1, seen(HOME): -4}
    problem.add_quality_metric(Oversubscription(gains))
    goals = [(goal.id, goal.utility, goal.hard) for goal in whyplan.load_problem(problem).goals]
    assert goals[:2] == [("at(mill)", 1, True), ("seen(the_lake)", 2, False)]
    assert goals[3:] == [("goal-4", 1, False), ("!seen(home)", 4, False)]
    result = solve(problem)
    assert result.status == Status.SOLVED_OPTIMALLY
    assert validated(problem, result.plan) == [Fraction(7, 2)]


def test_unified_planning_can_choose_the_engine_by_the_kind_of_problem():
    problem = tour()
    problem.add_quality_metric(Oversubscription({seen(LAKE): 2}))
    whyplan.register_engine()
    whyplan.register_engine()
    with OneshotPlanner(problem_kind=problem.kind, optimality_guarantee="SOLVED_OPTIMALLY") as planner:
        assert validated(problem, planner.solve(problem).plan) == [2]


def test_trajectory_constraints_are_hard():
    problem = tour(charge=3)
    problem.add_goal(seen(HILL))
    for constraint in (SometimeBefore(at(HILL), at(LAKE)), Sometime(at(MILL)), AtMostOnce(at(HOME))):
        problem.add_trajectory_constraint(constraint)
    visited = [str(action.actual_parameters[1]) for action in solve(problem).plan.actions]
    assert sorted(visited) == ["hill", "mill", "the lake"]
    assert visited.index("the lake") < visited.index("hill")
    problem.add_trajectory_constraint(Always(Not(at(LAKE))))
    assert solve(problem).status == Status.UNSOLVABLE_PROVEN


def test_costs_and_the_budget():
    problem = tour()
    problem.add_goal(seen(LAKE) & seen(HILL))
    problem.add_quality_metric(MinimizeActionCosts({problem.action("Move"): Fraction(1, 10)}))
    result = solve(problem, budget=0.2)
    assert (result.status, validated(problem, result.plan)) == (Status.SOLVED_OPTIMALLY, [Fraction(1, 5)])
    assert solve(problem, budget=0.19).status == Status.UNSOLVABLE_PROVEN


def test_effects_that_meet_on_one_bounded_fluent_add_up():
    level, poured = Fluent("level", IntType(0, 2), p=Place), Fluent("poured", BoolType(), p=Place)
    pour = InstantaneousAction("pour", source=Place, to=Place)
    pour.add_decrease_effect(level(pour.source), 1)
    pour.add_increase_effect(level(pour.to), 1)
    pour.add_effect(poured(pour.source), True)
    problem = Problem("tanks")
    problem.add_fluent(level, default_initial_value=0)
    problem.add_fluent(poured, default_initial_value=False)
    problem.add_objects([HILL, MILL])
    problem.add_action(pour)
    problem.add_goal(poured(HILL))
    problem.add_goal(level(MILL) >= 1)
    planner = whyplan.load_problem(problem)
    assert planner.conflicts().conflicts == (("goal-2",),)
    assert planner.plan("poured(hill)").plan == ("(pour hill hill)",)


def test_unsupported_features_are_named():
    problem = tour()
    wait = DurativeAction("wait")
    wait.set_fixed_duration(1)
    problem.add_action(wait)
    with pytest.raises(whyplan.InputError, match="CONTINUOUS_TIME"):
        whyplan.load_problem(problem)


def test_a_step_without_a_plan_gives_none():
    problem = tour(charge=0)
    problem.add_goal(seen(HILL))
    with pytest.raises(whyplan.InputError, match="unsolvable"):
        whyplan.to_plan(whyplan.load_problem(problem).plan("seen(hill)"), problem)


def assert_plan_is_valid(domain, problem_text, step):
    """unified-planning reads the PDDL by itself, and checks each action and each satisfied literal."""
    reader = PDDLReader()
    problem = reader.parse_problem_string(domain, problem_text)
    problem.clear_goals()
    for goal in step.facts.goals:
        atom = getattr(goal.formula, "operand", None)
        if goal.id in step.satisfied and str(goal.formula) == f"FINAL {atom}" and type(atom).__name__ == "Atom":
            problem.add_goal(problem.fluent(atom.name)(*map(problem.object, atom.args)))
    assert step.plan
    assert validated(problem, reader.parse_plan_string(problem, "\n".join(step.plan))) in ([], [step.cost])


@pytest.mark.parametrize("name", ["afternoon-intro", "deliveries", "rover", "workshop"])
def test_plans_for_the_examples_are_valid(name):
    source, planner = examples.source(name), whyplan.load_example(name)
    soft = [goal.id for goal in planner.goals if not goal.hard]
    assert_plan_is_valid(source.domain, source.problem, planner.plan(soft[:2]))


@pytest.mark.parametrize(
    "path", ["miconic-simpleadl/s5-0", "openstacks/p01", "citycar-opt14-adl/p2-2-2-1-2", "elevators-opt08-strips/p05"]
)
def test_plans_for_competition_tasks_are_valid(cases, path):
    problem = cases / "conflicts" / f"{path}.pddl"
    domain = problem.with_name("domain.pddl")
    planner = whyplan.load(domain, problem)
    assert_plan_is_valid(domain.read_text(), problem.read_text(), planner.plan(goal.id for goal in planner.goals[:2]))
