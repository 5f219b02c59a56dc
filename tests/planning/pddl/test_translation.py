"""The grounded task has exactly the states and transitions that a naive interpreter finds in the PDDL."""

import os
from fractions import Fraction

import pytest

from tests.planning.pddl.interpreter import Interpreter
from tests.planning.pddl.random_pddl import RandomPddl
from whyplan.errors import InputError
from whyplan.planning import replay
from whyplan.planning.loading import Source, load
from whyplan.planning.ltlf.formula import Atom
from whyplan.planning.pddl import cache, encoding, normal_form, variables

SEEDS = int(os.environ.get("WHYPLAN_TEST_SEEDS", 50))
MAX_STATES = 25


def described(task, state):
    values = [(variable, variable.values[value]) for variable, value in zip(task.variables, state, strict=True)]
    atoms = task.static | {value for _, value in values if isinstance(value, Atom)}
    amounts = [*task.constants, *((variable.fluent, value) for variable, value in values if variable.fluent)]
    return frozenset((it.name, *it.args) for it in atoms), frozenset(((it.name, *it.args), n) for it, n in amounts)


def assert_same_behaviour(source):
    scenario, naive = load(source), Interpreter(source.domain, source.problem)
    task = scenario.task
    plans = {replay.initial_state(task): ()}
    waiting = list(plans)
    assert described(task, waiting[0]) == naive.initial
    for _ in range(MAX_STATES):
        if not waiting:
            break
        state = waiting.pop(len(waiting) // 2)
        found = set()
        for index, action in enumerate(task.actions):
            if replay.is_met(action.precondition, state):
                after = replay.successor(task, state, action)
                found.add((str(action), Fraction(action.cost, task.cost_scale), described(task, after)))
                if after not in plans:
                    plans[after] = (*plans[state], index)
                    waiting.append(after)
        atoms, amounts = described(task, state)
        assert found == naive.successors((atoms, amounts))
        conjuncts = naive.section(":goal")[0][1]
        met = len(replay.satisfied(task, plans[state], scenario.goals)) == len(scenario.goals)
        assert met == naive.holds(conjuncts, {}, atoms, dict(amounts))


def random_source(seed, numeric):
    return Source(*RandomPddl(seed, numeric).texts())


def check_numeric(seeds):
    refused = 0
    for seed in seeds:
        try:
            assert_same_behaviour(random_source(seed, numeric=True))
        except InputError as error:
            assert "unbounded" in error.cause, seed
            refused += 1
    assert refused < len(seeds) / 3


@pytest.fixture(autouse=True)
def quick_refusals(monkeypatch):
    monkeypatch.setattr("whyplan.planning.pddl.amounts.MAX_AMOUNTS", 40)
    monkeypatch.setattr("whyplan.planning.pddl.exploration.MAX_EFFORT", 30_000)


@pytest.mark.parametrize("seed", range(SEEDS))
def test_adl_with_derived_predicates_and_costs(seed):
    assert_same_behaviour(random_source(seed, numeric=False))


def test_numeric_fluents():
    check_numeric(range(SEEDS))


def test_the_encodings_that_avoid_splitting(monkeypatch):
    monkeypatch.setattr(cache, "MIN_ACTIONS", float("inf"))
    monkeypatch.setattr(cache, "MIN_SECONDS", float("inf"))
    monkeypatch.setattr(encoding, "MAX_SPLIT", 0)
    monkeypatch.setattr(variables, "MAX_CASES", 1)
    monkeypatch.setattr(normal_form, "MAX_DISJUNCTS", 1)
    check_numeric(range(SEEDS, 2 * SEEDS))


def test_an_atom_that_is_deleted_and_added_back_forms_no_mutex_group():
    domain = """(define (domain d) (:constants) (:predicates (p) (q) (r))
        (:action a :parameters () :precondition (p) :effect (and (not (p)) (q) (when (r) (p))))
        (:action b :parameters () :precondition (and) :effect (r)))"""
    assert_same_behaviour(Source(domain, "(define (problem p) (:init (p)) (:goal (and (p) (q))))"))
