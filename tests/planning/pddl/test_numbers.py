from decimal import Decimal

import pytest

from benchmarks.twins import analysed, twins
from tests.planning.van import GOAL, van
from whyplan.errors import InputError
from whyplan.planning.caching import CachingSolver
from whyplan.planning.loading import Source, load
from whyplan.planning.ltlf.formula import Atom, Comparison


def conflicts(source):
    scenario = load(source)
    return CachingSolver(scenario).analyse(scenario.soft).conflicts


def amounts(source):
    return {str(it.fluent): it.values for it in load(source).task.variables if it.fluent}


def test_numeric_tasks_have_the_conflicts_of_their_level_twins():
    with_conflicts = 0
    for seed in range(25):
        numeric, levels = (analysed(source)[0] for source in twins(seed, places=4, parcels=4))
        assert numeric.complete
        assert numeric == levels, seed
        with_conflicts += bool(numeric.conflicts)
    assert with_conflicts > 15


def test_decimal_costs_and_budgets_are_exact():
    trip = ("(= (fuel red) 2)", "(= (fuel red) 4)"), (GOAL, "(:goal (and (lies flour mill) (lies eggs farm)))")
    assert conflicts(van(*trip, budget=Decimal("0.4"))) == ()
    assert conflicts(van(*trip, budget=Decimal("0.399999999999"))) == (("lies(flour,mill)", "lies(eggs,farm)"),)


def test_a_goal_can_compare_amounts():
    goals = "[{id: eggs, formula: 'F lies(eggs,farm)'}, {id: spare, formula: 'G fuel(red) >= 2'}]"
    assert conflicts(van(goals=goals)) == (("eggs", "spare"),)
    stated = load(van((GOAL, "(:goal (< (* 10 (length depot farm)) (+ (fuel red) 1)))")))
    assert str(stated.goals[0].formula) == "FINAL (fuel(red) > 1)"


def test_a_profit_that_each_order_raises_once_is_bounded():
    """Far too many states to walk, and no comparison limits the profit."""
    domain = """(define (domain shop) (:predicates (sold ?o)) (:functions (profit) (price ?o))
        (:action sell :parameters (?o) :precondition (not (sold ?o))
          :effect (and (sold ?o) (increase (profit) (price ?o)))))"""
    objects = " ".join(f"o{n}" for n in range(40))
    prices = " ".join(f"(= (price o{n}) {1 + n % 2})" for n in range(40))
    source = Source(domain, f"(define (problem p) (:objects {objects}) (:init (= (profit) 0) {prices}))")
    assert amounts(source) == {"profit": tuple(range(61))}


def test_half_a_unit_is_refused_even_if_it_is_added_only_once():
    domain = """(define (domain d) (:predicates (sold)) (:functions (profit))
        (:action sell :precondition (not (sold)) :effect (and (sold) (increase (profit) 0.5))))"""
    with pytest.raises(InputError, match="real-valued"):
        load(Source(domain, "(define (problem p) (:init (= (profit) 0)))"))


def test_an_undefined_fluent_blocks_actions_until_it_is_assigned():
    fill = "(:action fill :parameters (?v - van) :effect (assign (fuel ?v) 1)) (:action load"
    source = van(("(= (fuel red) 2)", ""), ("(:action load", fill))
    scenario = load(source)
    assert amounts(source) == {"fuel(red)": (None, 0, 1)}
    assert scenario.task.test_for(Comparison(Atom("fuel", ("red",)), "<", 5)).values == {1, 2}
    plan = CachingSolver(scenario).plan(scenario.goals[:1])
    assert "(fill red)" in [str(scenario.task.actions[index]) for index in plan.actions]


@pytest.mark.parametrize(
    ("old", "new", "cause"),
    [
        ("(decrease (fuel ?v) 1)", "(increase (fuel ?v) 1)", r"\(fuel red\) is unbounded.*precondition such as"),
        ("(decrease (fuel ?v) 1)", "(scale-up (fuel ?v) 2)", r"\(fuel red\) is unbounded"),
        ("(decrease (fuel ?v) 1)", "(decrease (fuel ?v) 0.5)", r"\(fuel red\) is real-valued.*smaller unit"),
        ("(= (fuel red) 2)", "(= (fuel red) 2.5)", r"\(fuel red\) is real-valued"),
        ("(= (fuel red) 2)", "(= (fuel red) 1000000)", "over 10,000 values"),
    ],
)
def test_fluents_that_cannot_be_handled_are_refused_by_name(old, new, cause):
    with pytest.raises(InputError, match=f"domain, line 6, column 55: .*{cause}"):
        load(van((old, new)))
