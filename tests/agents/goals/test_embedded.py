import random
from pathlib import Path

import pytest

from tests.agents.goals.settings import setting
from tests.agents.models import needs_models
from whyplan.agents.encoder import ModelUnavailable
from whyplan.agents.goals import embedded
from whyplan.agents.goals.translator import translate
from whyplan.agents.goals.words import kindred
from whyplan.evals.goals import FOLDER, SUITE
from whyplan.planning.loading import Source, load
from whyplan.planning.ltlf.checking import check
from whyplan.planning.ltlf.formula import all_of
from whyplan.planning.ltlf.parser import parse
from whyplan.planning.ltlf.translate import equivalent
from whyplan.planning.readings import reading
from whyplan.planning.vocabulary_files import read_vocabulary

DEVELOPMENT = sorted((FOLDER / "development").glob("*.yaml"))
STRIDE = 4  # `whyplan eval goals` on the development folder runs them all
KNOWN_MISSES = Path(__file__).with_name("known_misses.txt").read_text().splitlines()


def translated(name, sentence):
    scenario, vocabulary = setting(name)
    return translate(sentence, scenario.task, vocabulary, goals=scenario.goals)


@pytest.fixture
def no_sentence_model(monkeypatch):
    def unavailable(_):
        raise ModelUnavailable

    monkeypatch.setattr(kindred, "embed", unavailable)


@pytest.mark.parametrize("path", DEVELOPMENT, ids=lambda path: path.stem)
def test_development_sentences_keep_their_formulas(path, no_sentence_model):
    answers = ((case, SUITE.predict(case, None).value) for case in SUITE.read([path])[::STRIDE])
    misses = {
        case.message: answer["formula"] for case, answer in answers if not SUITE.score(case.expected, answer).correct
    }
    assert {sentence: formula for sentence, formula in misses.items() if sentence not in KNOWN_MISSES} == {}


@needs_models
def test_the_sentence_model_supplies_a_verb_that_the_word_lists_lack():
    assert translated("kitchen", "The lasagne is roasted.").formula == parse("F cooked(lasagne)")


def test_an_open_sentence_offers_its_other_readings():
    translation = translated("renovation", "Paint the hall before the kitchen.")
    assert translation.reading == reading(translation.formula, setting("renovation")[1])
    assert parse("!painted(kitchen) W painted(hall)") in [other.formula for other in translation.alternatives]
    assert translated("renovation", "The hall is clean at the end.").alternatives == ()


def test_a_refusal_names_the_word_and_offers_the_rest():
    translation = translated("renovation", "Paint the kitchen blue.")
    assert translation.formula is None and "'blue'" in translation.refusal
    assert [guess.formula for guess in translation.alternatives] == [parse("F painted(kitchen)")]
    assert "Did you mean 'p" in translated("courier", "p7 ends at l1").refusal


def test_a_typed_formula_is_taken_as_it_is():
    assert translated("courier", "G !@drive(t0,*,l2,*,*)").formula == parse("G !@drive(t0,*,l2,*,*)")
    assert "no object 'l9'" in translated("courier", "F at(t0,l9)").refusal


def test_without_its_vocabulary_a_cryptic_model_is_refused_not_guessed_at():
    task = setting("cryptic")[0].task
    assert translate("The lathe is never down.", task, read_vocabulary(None, task)).formula is None
    assert translate("m1 is never down.", task, read_vocabulary(None, task)).formula is None
    assert translated("cryptic", "m1 is never down.").formula == parse("G av(m1)")


@pytest.mark.parametrize(
    "sentence",
    [
        "",
        " ",
        "?",
        "x" * 5000,
        "p0 and " * 140,
        "t0 visits l1 " + "9" * 400 + " times",
        "t0 visits l1 50 times",
        "#1 %>= \x00",
    ],
    ids=len,
)
def test_senseless_or_oversized_input_is_refused(sentence):
    translation = translated("courier", sentence)
    assert translation.formula is None and translation.refusal


@pytest.mark.parametrize("name", ["courier", "blocks", "farm", "family"])
def test_shuffled_words_never_crash_it_or_give_an_unchecked_formula(name, no_sentence_model, caplog):
    rng = random.Random(name)
    sentences = [case.message.split() for case in SUITE.read([FOLDER / "development" / f"{name}.yaml"])]
    for _ in range(150):
        first, second = rng.sample(sentences, 2)
        words = first[: rng.randint(0, len(first))] + second[rng.randint(0, len(second)) :]
        translation = translated(name, " ".join(rng.sample(words, len(words)) if rng.random() < 0.4 else words))
        if translation.formula is None:
            assert translation.refusal
        else:
            check(translation.formula, setting(name)[0].task.signature)
    assert caplog.text == ""


def test_a_fault_of_the_grammar_is_logged_and_refused(monkeypatch, caplog):
    monkeypatch.setattr(embedded, "translate", lambda *_: 1 / 0)
    assert "could not be read" in translated("courier", "t0 visits l1").refusal
    assert "ZeroDivisionError" in caplog.text


def test_ten_thousand_atoms():
    domain = """(define (domain stock) (:types crate shelf) (:predicates (on ?c - crate ?s - shelf))
        (:action put :parameters (?c - crate ?s - shelf) :effect (on ?c ?s)))"""
    objects = " ".join(f"{kind}{n} - {kind}" for kind in ("crate", "shelf") for n in range(100))
    task = load(Source(domain, f"(define (problem p) (:domain stock) (:objects {objects}) (:init) (:goal (and)))")).task
    vocabulary = read_vocabulary(None, task)
    assert len(task.facts) >= 10_000
    assert translate("crate 57 ends up on shelf 93", task, vocabulary).formula == parse("FINAL on(crate57,shelf93)")
    nothing_there = translate("no crate is ever on shelf 7", task, vocabulary).formula
    assert nothing_there == parse(f"G !({' | '.join(f'on(crate{n},shelf7)' for n in range(100))})")
    assert "Name the ones that matter" in translate("every crate is on every shelf", task, vocabulary).refusal


@pytest.mark.parametrize(
    ("name", "sentence", "formula"),
    [
        ("courier", "t0 goes to l1 without passing l2, then to l3", "!at(t0,l2) U (at(t0,l1) & F at(t0,l3))"),
        ("family", "Don't start the homework until a5 is done", "!doing(homework) W done(a5)"),
        ("ipc-satellite", "instrument1 is off at the end", "FINAL !power_on(instrument1)"),
        ("renovation", "The power goes off at some point but is back on by the end", "F !power-on & FINAL power-on"),
        ("renovation", "The hall is never painted and dirty", "G !(painted(hall) & !clean(hall))"),
        ("renovation", "Painting the hall is optional, but the kitchen must be wired", "F wired(kitchen)"),
        ("allotment", "The spade mustn't be out of the shed at the end", "FINAL in-shed(spade)"),
        ("bathhouse", "Mikko may enter the sauna if he has showered", "!guest-in(mikko,sauna) W showered(mikko)"),
        ("fishing-boat", "Osprey avoids the reef, as does Marigold", "G !at(osprey,reef) & G !at(marigold,reef)"),
        ("fishing-boat", "When the cod is landed, sell it", "G (landed(cod) -> F sold(cod))"),
        ("forestry", "At least one machine isn't parked at the end", "FINAL (!parked(harvester) | !parked(forwarder))"),
        ("coffee-shop", "Whip up a latte", "F made(latte)"),
    ],
)
def test_constructions(name, sentence, formula):
    assert translated(name, sentence).formula == parse(formula)


def test_a_doubted_reading_is_offered_and_not_chosen():
    translation = translated("courier", "t0 visits l1, then l2, each only once")
    assert translation.formula is None and "'once'" in translation.refusal
    assert len(translation.alternatives) == 2


@pytest.mark.parametrize(
    ("name", "sentence", "reason"),
    [
        ("escape-room", "Alex gets to the vault first.", "before the plan begins"),
        ("escape-room", "Study then vault for Alex.", "leaves open which things"),
        ("escape-room", "Solve the riddle, and never solve the riddle.", "contradict"),
        ("fishing-boat", "Marigold's not going anywhere.", "is somewhere"),
        ("law-firm", "The same lawyer must not both draft and review the lease.", "'not both'"),
        ("fishing-boat", "Mend Osprey's net.", "'mend'"),
    ],
)
def test_a_reading_that_fails_a_check_is_only_offered(name, sentence, reason, no_sentence_model):
    translation = translated(name, sentence)
    assert translation.formula is None and reason in translation.refusal and translation.alternatives


def test_a_plain_goal_that_the_start_rules_out_is_left_to_the_solver():
    assert translated("escape-room", "Alex is never in the lobby.").formula == parse("G !in(alex,lobby)")


@pytest.mark.parametrize("sentence", ["The kitchen needn't be painted.", "Is the hall clean?", "Who paints the hall"])
def test_a_permission_or_a_request_for_information_is_no_goal(sentence):
    assert translated("renovation", sentence).formula is None


@pytest.mark.parametrize("joiner", [", and ", ", but ", "; "])
@pytest.mark.parametrize(
    ("first", "second"),
    [
        ("deliver p0 to l1 before p1", "never visit l3"),
        ("t0 visits l1 before l2", "p2 is loaded into t1"),
        ("no truck ever goes to l1", "p0 ends up at l2"),
        ("t1 stays at l3 throughout", "load p0 into t0"),
    ],
)
def test_two_goals_in_one_sentence_mean_what_each_does_alone(first, second, joiner):
    parts = (translated("courier", sentence).formula for sentence in (first, second))
    assert equivalent(translated("courier", first + joiner + second).formula, all_of(*parts))
