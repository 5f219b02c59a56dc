import random

import pytest

from tests.agents.goals.settings import setting
from tests.planning.random_formulas import random_formula
from whyplan.errors import InputError
from whyplan.planning.ltlf.parser import parse
from whyplan.planning.ltlf.translate import equivalent
from whyplan.planning.readings import goal_sentence, reading
from whyplan.planning.scenario import Goal
from whyplan.planning.vocabulary import SECTIONS
from whyplan.planning.vocabulary_files import carry_over, read_vocabulary, write_vocabulary


@pytest.mark.parametrize(
    ("name", "formula", "sentence"),
    [
        ("family", "FINAL at(ana,home)", "Ana is at home at the end."),
        ("family", "G !in-car(groceries)", "The groceries are never in the car."),
        ("family", "F car-at(pool)", "The car is at the pool at some point."),
        (
            "family",
            "!done(shopping) U done(a5)",
            "Activity a5 is done at some point, and until then the shopping is not done.",
        ),
        ("blocks", "FINAL (ontable(a) & handempty)", "At the end, A is on the table and the hand is empty."),
        ("blocks", "on(a,b)", "At the start, A is on B."),
        ("farm", "F @drive(tractor,barn,yard)", "The tractor drives from the barn to the yard at some point."),
        ("farm", "G !@drive(*,*,yard)", "No vehicle ever drives to the yard."),
        ("farm", "G !(diesel(pickup) < 2)", "The diesel of the pickup is never less than 2."),
        ("farm", "!F (@refuel(pickup) & X F @refuel(pickup))", "The pickup is refuelled at most once."),
        ("farm", "G (gate-open -> F !gate-open)", "Whenever the gate is open, sooner or later the gate is not open."),
        ("farm", "G !(fed(cows) | fed(sheep))", "No animal is ever fed."),
        ("courier", "G !(at(t0,l1) | at(t0,l2))", "Truck t0 is never at place l1 or place l2."),
        ("courier", "F (in(p0,t0) | in(p0,t1))", "Package p0 is in some truck at some point."),
        ("courier", "G !(in(p0,t0) | in(p1,t0))", "There is no moment when package p0 or package p1 is in truck t0."),
        ("farm", "F gate-open & !F (gate-open & F (!gate-open & F gate-open))", "The gate is open exactly once."),
        ("courier", "FINAL (at(p0,l1) & at(p1,l1) & at(p2,l1))", "Every package is at place l1 at the end."),
        ("farm", "FINAL @refuel(pickup)", "As the last action, the pickup is refuelled."),
        ("lift-control", "G !@down(f3,*)", "The lift never moves down from floor f3."),
        ("ipc-gripper", "F carry(ball1,left)", "The left gripper is carrying ball 1 at some point."),
        ("ipc-gripper", "G !@move(*,roomc)", "The robot never moves to room C."),
        ("ipc-rovers", "FINAL empty(rover0store)", "Rover 0's store is empty at the end."),
        ("ipc-childsnack", "FINAL notexist(sandw1)", "Sandwich sandw1 does not exist at the end."),
        ("harbour", "G !occupied(berth1)", "Berth 1 is never occupied."),
        ("courier", "F @drive(t0,*,l1,level2,*)", "Truck t0 drives to place l1 (pre = level 2) at some point."),
        ("cryptic", "F proc(m3,j17,s2)", "The milling machine processes order 17 in the night shift at some point."),
        ("cryptic", "FINAL !proc(m1,j16,s1)", "The lathe does not process order 16 in the early shift at the end."),
        ("cryptic", "FINAL !av(m2)", "The press is down at the end."),
        ("cryptic", "G !qc(j16)", "Order 16 has never passed inspection."),
        ("cryptic", "G tm(m1) >= 1", "The time left on the lathe is always at least 1 hour."),
    ],
)
def test_readings(name, formula, sentence):
    assert reading(parse(formula), setting(name)[1]) == sentence


def test_formulas_that_differ_in_meaning_never_read_alike():
    vocabulary, rng = setting("farm")[1], random.Random(1)
    propositions = [parse(text) for text in ("gate-open", "@refuel(pickup)", "water-level >= 2")]
    seen = {}
    for _ in range(6000):
        formula = random_formula(rng, propositions, rng.randint(1, 3))
        other = seen.setdefault(reading(formula, vocabulary), formula)
        assert equivalent(formula, other), reading(formula, vocabulary)


def test_a_plan_leaves_out_the_arguments_that_only_keep_count():
    scenario, vocabulary = setting("courier")
    action = next(action for action in scenario.task.actions if action.args[:3] == ("t0", "l0", "l1"))
    assert vocabulary.action(action) == "truck t0 drives from place l0 to place l1"


def test_an_author_s_sentence_comes_before_the_reading():
    formula, vocabulary = parse("F fin(j17)"), setting("cryptic")[1]
    assert goal_sentence(Goal("rush", formula, "Rush it."), vocabulary) == "Rush it."
    assert goal_sentence(Goal("rush", formula), vocabulary) == "Order 17 is finished at some point."


@pytest.mark.parametrize("name", ["cryptic", "harbour", "smart-home"])
def test_the_written_file_reads_back(name):
    scenario, vocabulary = setting(name)
    again = read_vocabulary(write_vocabulary(vocabulary), scenario.task)
    assert [again.section(section) for section in SECTIONS] == [vocabulary.section(section) for section in SECTIONS]


def test_a_file_as_people_write_it():
    text = 'Objects:\r\n  M1: 007\r\n  m2: {Name: no, synonyms: Bertha}\r\npredicates:\r\n  av: "{?M} is  on."'
    text += "\r\ntypes:\r\n"
    vocabulary = read_vocabulary(text, setting("cryptic")[0].task)
    assert vocabulary.atom(parse("av(m1)")) == "007 is on"
    assert (vocabulary.object("m2"), vocabulary.objects["m2"].synonyms) == ("no", ("Bertha",))


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("objects: {m9: the saw}", "'m9'.*no such name.*Did you mean 'm"),
        ("objects: {m1: the saw, m2: The Saw}", "'m1' and 'm2' are both called"),
        ("predicate: {}", "Did you mean 'predicates'"),
        ("predicates: {av: '{machine} is on'}", r"no argument \{machine\}.*\{m\}"),
        ("predicates: {av: '{m is on'}", "no partner"),
        ("predicates: {av: {m}}", "needs quotes"),
        ("objects: {m1: {nmae: x}}", "Did you mean 'name'"),
        ("objects: {m1: [a, b]}", "Expected text"),
        ("objects: {m1: " + "x" * 400 + "}", "at most 300"),
        ("version: 2", "version 1"),
        ("- m1", "must be a mapping"),
    ],
)
def test_faults_name_the_file_and_the_cause(text, message):
    with pytest.raises(InputError, match=f"words.yaml: .*{message}"):
        read_vocabulary(text, setting("cryptic")[0].task, "words.yaml")


def test_a_revised_model_keeps_what_still_fits_and_reports_the_rest():
    vocabulary, misfits = carry_over("objects: {m1: the saw, m9: the kiln}", setting("cryptic")[0].task)
    assert vocabulary.object("m1") == "the saw"
    assert len(misfits) == 1 and "'m9'" in misfits[0]
