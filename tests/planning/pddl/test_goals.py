"""PDDL3's constraints and preferences."""

from itertools import groupby, product

import pytest

from tests.planning.van import GOAL, METRIC, van
from whyplan.errors import InputError
from whyplan.planning.loading import Source, load
from whyplan.planning.ltlf.semantics import holds

# The operators' definitions over the lists of p's and q's truth in each state.
DEFINITIONS = {
    "(at end (p))": lambda p, q: p[-1],
    "(always (p))": lambda p, q: all(p),
    "(sometime (p))": lambda p, q: any(p),
    "(at-most-once (p))": lambda p, q: sum(value for value, _ in groupby(p)) <= 1,
    "(sometime-after (p) (q))": lambda p, q: all(any(q[i:]) for i in range(len(p)) if p[i]),
    "(sometime-before (p) (q))": lambda p, q: all(any(q[:i]) for i in range(len(p)) if p[i]),
    "(within 2.5 (p))": lambda p, q: any(p[:3]),
    "(always-within 1 (p) (q))": lambda p, q: all(any(q[i : i + 2]) for i in range(len(p)) if p[i]),
    "(hold-during 1 3 (p))": lambda p, q: all(p[1:3] or p[-1:]),
    "(hold-after 1 (p))": lambda p, q: all(p[2:] or p[-1:]),
}


@pytest.mark.parametrize("constraint", DEFINITIONS)
def test_a_constraint_is_a_hard_goal_with_the_meaning_of_its_operator(constraint):
    source = Source("(define (domain d) (:predicates (p) (q)))", f"(define (problem p) (:constraints {constraint}))")
    [goal] = load(source).goals
    assert (goal.id, goal.hard) == ("constraint-1", True)
    for length in range(1, 5):
        for p, q in product(product([False, True], repeat=length), repeat=2):
            trace = [lambda atom, p=a, q=b: p if atom.name == "p" else q for a, b in zip(p, q, strict=True)]
            assert holds(goal.formula, trace) == DEFINITIONS[constraint](p, q), (p, q)


PREFERENCES = """(:goal (and (lies flour mill) (preference home (at red depot)) (preference (at red mill))))
    (:constraints (and (forall (?p - parcel) (preference once (at-most-once (in ?p red))))
                       (forall (?l - place) (always (not (road ?l ?l))))))"""


@pytest.mark.parametrize(
    "metric",
    [
        "minimize (+ (* 2.5 (is-violated home)) (* (is-violated once) 3))",
        "maximize (- 70 (+ (total-cost) (/ (* 5 (is-violated home)) 2) (* 3 (is-violated once))))",
    ],
)
def test_preferences_take_their_weights_from_the_metric(metric):
    scenario = load(van((GOAL, PREFERENCES), (METRIC, f"(:metric {metric})")))
    assert [(goal.id, goal.utility, goal.hard) for goal in scenario.goals] == [
        ("lies(flour,mill)", 1, False),
        ("home", 2.5, False),
        ("goal-3", 0, False),
        ("once(flour)", 3, False),
        ("once(eggs)", 3, False),
        ("constraint-2", 1, True),
    ]
    assert not scenario.notes


@pytest.mark.parametrize("tried_one_by_one", [0, 1000])
def test_of_very_many_instances_only_those_that_can_be_violated_are_kept(tried_one_by_one, monkeypatch):
    monkeypatch.setattr("whyplan.planning.pddl.goals._TOO_MANY_TO_TRY", tried_one_by_one)
    many = """(:constraints (forall (?a ?b ?c ?d - place) (preference p (and
        (always (not (and (road ?a ?b) (road ?b ?c) (road ?c ?d) (at red ?d))))
        (sometime-before (at red island) (at red ?a)) (at-most-once (lies eggs island))))))"""
    scenario = load(van((GOAL, many)))
    assert len(scenario.goals) == 8  # the walks along three roads
    assert scenario.notes == ("The instances of 'p' that no plan can violate are left out.",)


def test_a_preference_over_millions_of_bindings_loads_if_few_of_them_matter():
    places = " ".join(f"p{number}" for number in range(60))
    many = """(:constraints (forall (?a ?b ?c ?d - place) (preference p
        (always (imply (and (road ?a ?b) (road ?b ?c) (road ?c ?d) (not (= ?a ?c))) (not (at red ?d)))))))"""
    small, large = load(van((GOAL, many))), load(van((GOAL, many), ("(:objects", f"(:objects {places} - place")))
    assert small.goals
    assert large.goals == small.goals


def test_a_goals_file_replaces_the_goal_but_not_the_constraints():
    scenario = load(van((GOAL, PREFERENCES), goals="[{id: a, formula: F LAST}]"))
    assert [goal.id for goal in scenario.goals] == ["a", "once(flour)", "once(eggs)", "constraint-2"]
    with pytest.raises(InputError, match="already names"):
        load(van((GOAL, PREFERENCES), goals="[{id: constraint-2, formula: F LAST}]"))


@pytest.mark.parametrize(
    ("edits", "named"),
    [
        ([(METRIC, "(:metric maximize (fuel red))")], "(fuel red) in the metric is not honoured"),
        ([(METRIC, "(:metric minimize (* (total-cost) (total-time)))")], "not a weighted sum"),
        ([(METRIC, "(:metric maximize (is-violated a))")], "rewards (is-violated a)"),
        ([("(road ?from ?to) (>=", "(preference smooth (road ?to ?from)) (road ?from ?to) (>=")], "preference smooth"),
        ([("(:domain van)", "(:domain vans)")], "for the domain 'vans'"),
        (
            [
                ("(total-cost) (length", "(wear) (length"),
                (METRIC, "(:metric minimize (+ (is-violated a) (wear)))"),
            ],
            "(wear) in the metric is not honoured",
        ),
    ],
)
def test_what_is_not_honoured_is_named(edits, named):
    assert any(named in note for note in load(van(*edits)).notes)


def test_an_unknown_operator_or_a_buried_preference_is_refused():
    with pytest.raises(InputError, match="Did you mean 'sometime'"):
        load(van((METRIC, "(:constraints (sometimes (at red mill)))")))
    with pytest.raises(InputError, match="A preference can only stand"):
        load(van((GOAL, "(:goal (or (at red mill) (preference p (at red farm))))")))
