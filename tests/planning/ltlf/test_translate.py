import random
import shutil
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import combinations, product

import pytest

from tests.planning.random_formulas import random_formula
from whyplan.errors import InputError
from whyplan.planning.ltlf.counting import as_at_least, as_times, at_least, times
from whyplan.planning.ltlf.formula import Binary, Constant, Junction, Unary
from whyplan.planning.ltlf.parser import parse
from whyplan.planning.ltlf.semantics import holds
from whyplan.planning.ltlf.translate import equivalent, to_automaton

needs_mona = pytest.mark.skipif(not shutil.which("mona"), reason="MONA is not installed")
PROPOSITIONS = [parse(text) for text in ("at(a,b)", "@go(*)", "fuel >= 3")]
LETTERS = [frozenset(chosen) for size in range(4) for chosen in combinations(PROPOSITIONS, size)]


def formulas(seed, count):
    rng = random.Random(seed)
    return [random_formula(rng, PROPOSITIONS, rng.randint(1, 4)) for _ in range(count)]


def by_definition(formula, trace, now=0):
    """The textbook semantics, quantifiers and all."""
    rest = range(now, len(trace))

    def at(part, position=now):
        return by_definition(part, trace, position)

    match formula:
        case Constant(name):
            return name == "true" or (name == "LAST" and len(rest) == 1)
        case Junction(operator, parts):
            return (all if operator == "&" else any)(map(at, parts))
        case Unary("!", a):
            return not at(a)
        case Unary("X" | "WX" as operator, a):
            return at(a, now + 1) if len(rest) > 1 else operator == "WX"
        case Unary("FINAL", a):
            return at(a, rest[-1])
        case Unary(operator, a):
            return (any if operator == "F" else all)(at(a, i) for i in rest)
        case Binary("->", a, b):
            return not at(a) or at(b)
        case Binary("<->", a, b):
            return at(a) == at(b)
        case Binary("R", a, b):
            return all(at(b, i) or any(at(a, j) for j in range(now, i)) for i in rest)
        case Binary(operator, a, b):
            arrives = any(at(b, i) and all(at(a, j) for j in range(now, i)) for i in rest)
            return arrives or (operator == "W" and all(at(a, i) for i in rest))
    return formula in trace[now]


def accepts(automaton, trace):
    state = 0
    for letter in trace:
        state = automaton.step(state, letter.__contains__)
    return automaton.accepting[state]


@pytest.mark.parametrize("translator", ["progression", pytest.param("mona", marks=needs_mona)])
def test_automata_and_semantics_agree_with_the_definition(translator, monkeypatch):
    monkeypatch.setenv("WHYPLAN_LTLF", translator)
    rng = random.Random(2)
    for formula in formulas(3, 250):
        automaton = to_automaton(formula)
        assert not accepts(automaton, [])
        for _ in range(15):
            trace = rng.choices(LETTERS, k=rng.randint(1, 5))
            expected = by_definition(formula, trace)
            assert accepts(automaton, trace) == expected, formula
            assert holds(formula, [letter.__contains__ for letter in trace]) == expected, formula


@needs_mona
def test_both_translators_give_the_very_same_automaton_from_several_threads(monkeypatch):
    wide = parse(f"G ({' | '.join(f'a{n}' for n in range(40))}) & (a3 -> a2 -> X a1)")
    chosen = [wide, *formulas(4, 300)]
    own = list(map(to_automaton, chosen))
    monkeypatch.setenv("WHYPLAN_LTLF", "mona")
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(to_automaton, chosen)) == own


def test_no_two_states_accept_the_same_traces():
    for formula in formulas(5, 150):
        automaton = to_automaton(formula)
        states = range(len(automaton.roots))
        moves = [[automaton.step(state, letter.__contains__) for letter in LETTERS] for state in states]
        alike = {(a, b) for a, b in product(states, states) if automaton.accepting[a] == automaton.accepting[b]}
        while apart := {(a, b) for a, b in alike if not alike.issuperset(zip(moves[a], moves[b], strict=True))}:
            alike -= apart
        assert alike == {(state, state) for state in states}, formula
        assert {0, *(successor for row in moves for successor in row)} == set(states)


@pytest.mark.parametrize(("shape", "joiner", "states"), [("FINAL a{}", "&", 2), ("G !a{}", "&", 3), ("F a{}", "|", 2)])
def test_many_atoms_need_no_alphabet(shape, joiner, states):
    assert len(to_automaton(parse(joiner.join(map(shape.format, range(1500))))).roots) == states


def test_an_exploding_formula_is_refused():
    with pytest.raises(InputError, match="Split it into several goals"):
        to_automaton(parse(" & ".join(f"F a{n}" for n in range(40))))


@pytest.mark.parametrize(("value", "message"), [("mona", "not on the PATH"), ("spot", "progression or mona")])
def test_a_translator_that_is_not_there_is_an_error(value, message, monkeypatch, tmp_path):
    monkeypatch.setenv("WHYPLAN_LTLF", value)
    monkeypatch.setenv("PATH", str(tmp_path))
    with pytest.raises(InputError, match=message):
        to_automaton(parse("F never-translated-before"))


@pytest.mark.parametrize(
    ("first", "second", "expected"),
    [
        ("FINAL a", "G F a", True),
        ("a W b", "a U b | G a", True),
        ("a W b", "a U b", False),
        ("X a", "WX a", False),
        ("F x > 2", "!G x < 3", True),
        ("x >= 2 & x <= 2", "x = 2", True),
        ("x != 2 & x >= 2", "x > 2", True),
        ("x > 2", "x >= 2", False),
        ("x > 2", "y > 2", False),
    ],
)
def test_equivalence(first, second, expected):
    assert equivalent(parse(first), parse(second)) == expected


def test_a_state_counts_by_stretches_and_an_action_each_time():
    state, action = PROPOSITIONS[:2]
    for bits in product("01", repeat=6):
        trace = [lambda _, bit=bit: bit == "1" for bit in bits]
        for count in range(1, 5):
            assert holds(times(action, count), trace) == (bits.count("1") >= count)
            assert holds(times(state, count), trace) == (("0" + "".join(bits)).count("01") >= count)
    assert (as_times(times(state, 3)), as_times(times(action, 2))) == ((state, 3), (action, 2))
    assert as_times(parse("F (a & F (!b & F a))")) is None
    assert as_at_least(at_least(2, tuple(PROPOSITIONS))) == (2, tuple(PROPOSITIONS))
    assert as_at_least(parse("(a & b) | (a & c)")) is None


def test_imports_are_light():
    code = "import sys, whyplan.planning.ltlf.translate; print({'ltlf2dfa', 'sympy', 'numpy'} & set(sys.modules))"
    assert subprocess.run([sys.executable, "-c", code], capture_output=True, text=True).stdout.strip() == "set()"
