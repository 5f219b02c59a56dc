"""PDDL as people save it, and PDDL with mistakes."""

import random
import re
from contextlib import suppress

import pytest

import whyplan
from tests.planning.van import DOMAIN, GOAL, METRIC, PROBLEM, van
from whyplan.errors import InputError
from whyplan.planning.loading import Source, load
from whyplan.planning.ltlf.formula import Atom

FUNCTIONS = "(:functions (total-cost) (length ?from ?to - place) (fuel ?v - van))"


def meaning(source):
    scenario = load(source)
    task = scenario.task
    return task.variables, task.initial, task.actions, task.static, task.cost_scale, scenario.goals, scenario.notes


def refusal(source):
    with pytest.raises(InputError) as caught:
        load(source)
    return caught.value


@pytest.mark.parametrize(
    "edits",
    [
        [("\n", "\r\n")],
        [("\n", " ; a remark\r")],
        [(" ", "\t")],
        [(" ", "\u00a0")],
        [("(define", "\ufeff; Müller's café ( \n(define")],
        [("(at ", "( AT  "), ("depot", "Depot"), (":action", ":ACTION")],
        [(" ?", "?")],
        [(" - ", " -")],
        [(" - ", " \u2013 ")],
        [("(road ?from ?to - place)", "(road ?l ?l - place)")],
        [(":parameters (?v - van ?from", ":parameters (?v ?v - van ?from")],
        [("(in ?p - parcel ?v - van)", "(in ?p - (either parcel place) ?v - van)")],
        [("(?p - parcel ?v", "(?p - (either parcel) ?v")],
        [(FUNCTIONS, ""), ("(:predicates", FUNCTIONS + "(:predicates")],
        [(FUNCTIONS, "(:functions (length ?from ?to - place) - number (fuel ?v - van) - number)")],
        [("(increase (total-cost)", "(increase total-cost")],
        [("(at red depot)", "(at red depot) (at red depot) (= (fuel red) 2.0) (not (at red mill))")],
        [("(lies flour mill)", "(and (lies flour mill) (lies flour mill))")],
        [("(:requirements :typing :action-costs)", ""), (METRIC, "")],
        [(":action-costs", ":durative-actions :fluents")],
        [("parcel van - object)", "parcel van - thing van - vehicle) (:constants red - van)")],
    ],
)
def test_a_variant_gives_the_clean_result(edits):
    assert meaning(van(*edits)) == meaning(van())


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_accents_in_comments_in_any_encoding(tmp_path, encoding):
    for name, text in (("domain", DOMAIN), ("problem", PROBLEM)):
        (tmp_path / name).write_bytes(f"; José\n{text}".encode(encoding))
    assert meaning(Source.from_files(tmp_path / "domain", tmp_path / "problem")) == meaning(van())


def test_a_type_and_an_object_may_share_a_name():
    assert "(drive van depot mill)" in map(str, load(van((" red", " van"))).task.actions)


def test_a_type_may_serve_as_a_predicate():
    assert meaning(van(("(road ?from ?to) (>=", "(place ?to) (not (van ?to)) (road ?from ?to) (>="))) == meaning(van())


def test_default_goals_are_named_by_literal_or_position():
    goal = "(:goal (and (at red mill) (not (in eggs red)) (forall (?p - parcel) (in ?p red)) (= red red)))"
    assert [(it.id, str(it.formula)) for it in load(van((GOAL, goal))).goals] == [
        ("at(red,mill)", "FINAL at(red,mill)"),
        ("!in(eggs,red)", "FINAL !in(eggs,red)"),
        ("goal-3", "FINAL (in(flour,red) & in(eggs,red))"),
        ("goal-4", "FINAL true"),
    ]


def test_static_and_unreachable_atoms_have_their_truth():
    task = load(van()).task
    assert task.test_for(Atom("road", ("depot", "mill"))) is True
    assert task.test_for(Atom("at", ("red", "island"))) is False


def test_an_action_without_a_cost_is_left_out_with_a_note():
    scenario = load(van(("(road depot mill)", "(road depot mill) (road depot island)")))
    assert scenario.task.actions == load(van()).task.actions
    assert "(drive red depot island) is left out" in scenario.notes[0]


@pytest.mark.parametrize(
    ("old", "new", "place", "cause"),
    [
        (
            "(road ?from ?to) (>=",
            "(raod ?from ?to) (>=",
            ("domain", 9, 39),
            "no predicate 'raod'. Did you mean 'road'?",
        ),
        ("(at red depot)", "(at red depto)", ("problem", 4, 18), "no object 'depto'. Did you mean 'depot'?"),
        ("(at red depot)", "(at depot red)", ("problem", 4, 14), "must be of type van, and 'depot' is not"),
        ("(at red depot)", "(at red)", ("problem", 4, 10), "(at ?v ?l) takes 2 arguments, but (at red) has 1"),
        ("(lies eggs farm)", "(lies egg farm)", ("problem", 8, 39), "Did you mean 'eggs'?"),
        ("(at ?v ?to)", "(at ?v ?too)", ("domain", 10, 45), "?too is not declared here. Did you mean '?to'?"),
        ("red - van", "red - vans", ("problem", 3, 70), "no type 'vans'. Did you mean 'van'?"),
        ("(>= (fuel ?v)", "(>= (feul ?v)", ("domain", 9, 60), "no function 'feul'. Did you mean 'fuel'?"),
        (":effect (and (not (at", ":effects (and (not (at", ("domain", 10, 5), "Did you mean ':effect'?"),
        ("(:init", "(:innit", ("problem", 4, 4), "Did you mean ':init'?"),
        ("(>= (fuel ?v) 1))", "(>= (fuel ?v) 1)", ("domain", 10, 5), "A ')' is missing before ':effect'"),
        ("(in ?p ?v)))\n  (:action", "(in ?p ?v))))\n  (:action", ("domain", 16, 3), "one ')' too many"),
        ("(total-cost)))\n", "(total-cost))\n", ("problem", 1, 1), "never closed"),
        ("(total-cost)))\n", "(total-cost))))\n", ("problem", 9, 35), "closes no bracket"),
        ("(= (fuel red) 2)", "(= (fuel red) 2) (= (fuel red) 3)", ("problem", 4, 79), "two different values"),
        ("(= (fuel red) 2)", "(= (fuel red) 2,5)", ("problem", 4, 76), "a number such as 2.5"),
        ("(at red depot)", "(not (at red depot)) (at red depot)", ("problem", 4, 10), "both true and false"),
        ("(:action unload", "(:action load", ("domain", 16, 12), "two different actions called 'load'"),
        ("(:action load", "(:durative-action load", ("domain", 12, 3), "Durative actions are not supported"),
        ("(at red depot)", "(at 5 (at red depot))", ("problem", 4, 10), "Timed initial literals"),
        ("(fuel ?v - van))", "(fuel ?v - van) - place)", ("domain", 6, 55), "Object fluents"),
        ("(at ?v ?to)", "(oneof (at ?v ?to) (and))", ("domain", 10, 39), "uncertain outcome"),
        ("(>= (fuel ?v) 1)", "(< (total-cost) 9)", ("domain", 9, 58), "give a budget"),
        ("0.2) (=", "-1) (=", ("domain", 7, 12), "(drive red depot farm), -1, is negative"),
        ("flour", "fl\ufffdur", ("problem", 3, 44), "not UTF-8"),
        ("flour", "flour+salt", ("problem", 8, 15), "cannot be written as a formula"),
    ],
)
def test_a_mistake_has_its_place_and_cause(old, new, place, cause):
    error = refusal(van((old, new)))
    assert cause in error.cause
    assert (error.file, error.line, error.column) == place


def test_swapped_and_empty_files():
    assert "Give the domain first" in refusal(Source(PROBLEM, DOMAIN)).cause
    assert str(refusal(Source(DOMAIN, "; nothing"))).startswith("problem: The file holds no PDDL")


def test_derived_predicates_must_be_stratified():
    domain = "(define (domain d) (:predicates (p) (q)) (:derived (p) (not (q))) (:derived (q) (not (p))))"
    assert "its own negation" in refusal(Source(domain, "(define (problem p))")).cause


def test_a_rule_may_read_itself_inside_a_forall():
    domain = """(define (domain d) (:predicates (made ?x) (holds ?x ?y) (whole ?x))
        (:derived (whole ?x) (and (made ?x) (forall (?y) (imply (holds ?x ?y) (whole ?y)))))
        (:action make :parameters (?x) :effect (made ?x))
        (:action remove :parameters (?x ?y) :precondition (and (made ?x) (made ?y)) :effect (not (holds ?x ?y))))"""
    problem = """(define (problem p) (:objects bike wheel ring) (:init (holds bike wheel) (holds ring ring))
        (:goal (and (whole bike) (not (made wheel)) (whole ring))))"""
    bike, bare, ring = "whole(bike)", "!made(wheel)", "whole(ring)"
    assert whyplan.load_text(domain, problem).conflicts().conflicts == ((bike, bare),)
    # A ring that holds itself does not make itself whole: it must first be made and taken out.
    assert whyplan.load_text(domain, problem, budget=1).conflicts().conflicts == ((bike,), (ring,))
    denied = domain.replace("(whole ?y)", "(not (whole ?y))")
    assert "its own negation" in refusal(Source(denied, problem)).cause


def test_input_past_a_limit_is_refused():
    objects = f"(define (problem p) (:objects {' '.join(f'o{n}' for n in range(100))})"
    wide = "(define (domain d) (:predicates (p ?a ?b ?c ?d ?e ?f)) {})"
    action = "(:action boom :parameters (?a ?b ?c ?d ?e ?f) :effect (p ?a ?b ?c ?d ?e ?f))"
    goal = "(:goal (forall (?a ?b ?c ?d ?e ?f) (p ?a ?b ?c ?d ?e ?f)))"
    assert "nested more than 200" in refusal(Source("(" * 10_000, PROBLEM)).cause
    assert "larger than the limit" in refusal(Source(DOMAIN, " " * 33_000_000)).cause
    assert "(:action boom) has too many instances" in refusal(Source(wide.format(action), objects + ")")).cause
    guarded = action.replace("(?a ?b ?c ?d ?e ?f)", "(?a) :precondition (forall (?b ?c ?d) (p ?a ?b ?c ?d ?a ?a))")
    guarded = guarded.replace(":effect (p ?a ?b ?c ?d ?e ?f)", ":effect (p ?a ?a ?a ?a ?a ?a)")
    assert "(:action boom) has too many" in refusal(Source(wide.format(guarded), objects + ")")).cause
    assert "the goals have more than" in refusal(Source(wide.format(""), objects + goal + ")")).cause


@pytest.mark.parametrize("cost", ["(+ " * 20 + "1" + (" 1" * 150 + ")") * 20, "(* 1e99 1e99 1e99 1e99)"], ids=len)
def test_an_enormous_expression_is_refused(cost):
    assert "too large" in refusal(van(("(total-cost) (length ?from ?to))", f"(total-cost) {cost})"))).cause


def test_many_disjunctions_are_not_multiplied_out():
    atoms = " ".join(f"(p{n}) (q{n})" for n in range(40))
    choices = " ".join(f"(or (p{n}) (q{n}))" for n in range(40))
    domain = f"""(define (domain d) (:predicates (done) {atoms})
        (:action start :effect (and {atoms})) (:action finish :precondition (and {choices}) :effect (done)))"""
    assert len(load(Source(domain, "(define (problem p))")).task.actions) == 2


@pytest.mark.parametrize("seed", range(6))
def test_fuzzed_pddl_loads_or_is_refused(seed):
    rng = random.Random(seed)
    extras = """(:constraints (and (always (>= (fuel red) (length mill farm))) (forall (?p - parcel)
        (preference a (within 3 (exists (?l - place) (lies ?p ?l)))))))
        (:metric minimize (+ (* 2 (is-violated a)) (total-cost)))"""
    rule = "(:derived (in ?p - parcel ?v - van) (forall (?l - place) (imply (at ?v ?l) (lies ?p ?l))))"
    split = re.compile(r"[()]|[^\s()]+").findall
    texts = [split(DOMAIN), split(PROBLEM.replace(METRIC, extras))]
    pool = [*texts[0], *texts[1], *split(rule), "()", "(and)", "(not)", "(either)", "when", "or", "/", "0", "?", "é"]
    for _ in range(300):
        mutated = [list(tokens) for tokens in texts]
        for _ in range(rng.randint(1, 2)):
            tokens = rng.choice(mutated)
            start = end = rng.randrange(len(tokens))
            depth = tokens[start] == "(" and rng.random() < 0.9
            while depth and end + 1 < len(tokens):
                end += 1
                depth += (tokens[end] == "(") - (tokens[end] == ")")
            old = tokens[start : end + 1]
            new = rng.choice([[], old * 2, ["(", *old, ")"], [rng.choice(pool)], ["(", rng.choice(pool), *old, ")"]])
            tokens[start : end + 1] = new
        with suppress(InputError):
            assert load(Source(*map(" ".join, mutated))).task.key
