import random
from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from tests.planning.random_formulas import random_formula
from whyplan.errors import InputError
from whyplan.planning.ltlf.checking import check
from whyplan.planning.ltlf.formula import LAST, Atom, Comparison, Did, Unary
from whyplan.planning.ltlf.parser import MAX_DEPTH, MAX_LENGTH, parse
from whyplan.planning.task import Parameter, Signature

PROPOSITIONS = [
    Atom("hand-empty"),
    Atom("f", ("g", "x-1")),
    Atom("last"),
    Did("drive", ("van", "*")),
    Comparison(Atom("fuel", ("van",)), "<", -1),
    Comparison(Atom("cash"), "!=", 3),
]


@pytest.mark.parametrize(
    ("text", "meant"),
    [
        ("!a U b", "(!a) U b"),
        ("F a & G b", "(F a) & (G b)"),
        ("a U b W c R d", "a U (b W (c R d))"),
        ("a U b & c | d -> e <-> f", "((((a U b) & c) | d) -> e) <-> f"),
        ("a -> b -> c", "a -> (b -> c)"),
        ("~a && b || c", "(!a & b) | c"),
        ("a-b->c-d<->e", "(a-b -> c-d) <-> e"),
        ("FINAL(AT (Ana , HOME))", "FINAL at(ana,home)"),
        ("F(a)U(b)", "(F a) U b"),
        ("!fuel( van )>=3->x==0", "!(fuel(van) >= 3) -> (x = 0)"),
        ("hand-empty()\n&\tTRUE", "hand-empty & true"),
    ],
)
def test_spellings_and_precedence(text, meant):
    assert parse(text) == parse(meant)


def test_operators_are_upper_case_only():
    assert parse("F f") == Unary("F", Atom("f"))
    assert parse("X-ray") == Atom("x-ray")
    assert parse("ON(F,G)") == Atom("on", ("f", "g"))
    assert (parse("LAST"), parse("last")) == (LAST, Atom("last"))


def test_canonical_text_reads_back():
    rng = random.Random(1)
    for _ in range(1000):
        formula = random_formula(rng, PROPOSITIONS, 5)
        assert parse(str(formula)) == formula


@pytest.mark.parametrize(
    ("text", "column", "cause"),
    [
        ("", 1, "the formula ends"),
        ("a & ", 4, "the formula ends"),
        ("F (a & b", 3, "never closed"),
        ("a)", 2, "closes no bracket"),
        ("a and b", 3, "Write '&'"),
        ("g a", 3, "upper case"),
        ("GF f", 4, "write 'G F'"),
        ("a u g", 3, "write 'U'"),
        ("x + 1 = 2", 3, "no arithmetic"),
        ("GF a", 4, "'G F'"),
        ("(at van depot)", 5, "at(van,depot)"),
        ("at(van depot)", 4, "commas"),
        ("at(van,)", 8, "nothing"),
        ("at(van,*)", 8, "Only an action"),
        ("at(van,depot", 3, "closing"),
        ("fuel >= 2.5", 9, "whole number"),
        ("a => b", 4, "'->'"),
        ("@drive > 1", 8, "cannot be compared"),
    ],
)
def test_errors_give_the_column_and_the_cause(text, column, cause):
    with pytest.raises(InputError) as error:
        parse(text)
    assert error.value.column == column
    assert cause in error.value.cause


def test_an_error_in_a_later_line_gives_the_line():
    with pytest.raises(InputError, match="line 2, column 3"):
        parse("a &\nb c")


@pytest.mark.parametrize(
    "text", ["!" * 5000 + "a", "a -> " * 5000 + "a", "F (" * 5000 + "a" + ")" * 5000, "a" * (MAX_LENGTH + 1)], ids=len
)
def test_limits(text):
    with pytest.raises(InputError, match=r"nested|longer"):
        parse(text)


def test_brackets_around_nothing_new_count_as_nesting_too():
    with pytest.raises(InputError, match="nested"):
        parse("(" * 10_000 + "a" + ")" * 10_000)


def test_length_is_no_nesting():
    assert len(parse(" & ".join(f"a{n}" for n in range(5000))).parts) == 5000
    assert parse("!((" * MAX_DEPTH + "a" + "))" * MAX_DEPTH) == parse("!" * MAX_DEPTH + "a")
    deepest = parse("a U " * MAX_DEPTH + "a")
    assert parse(str(deepest)) == deepest


PIECES = [*"()!~&|@*,-<>= \n3aÉİ'", "->", "<->", "F", "G", "WX", "U", "FINAL", "LAST", "true", "at(", "x)", ">="]


@settings(max_examples=1500)
@given(st.text(max_size=20) | st.lists(st.sampled_from(PIECES), max_size=14).map("".join))
def test_any_text_gives_a_formula_or_a_placed_error(text):
    try:
        formula = parse(text)
    except InputError as error:
        assert 1 <= error.column <= len(text) + 1
    else:
        assert parse(str(formula)) == formula


VAN, PLACE = Parameter("v", ("van",), "vehicle"), Parameter("p", ("depot", "bridge"), "place")
SIGNATURE = Signature(
    "round",
    {"object": ("van", "depot", "bridge"), "vehicle": VAN.objects, "place": PLACE.objects},
    {"at": (VAN, PLACE)},
    {"fuel": (VAN,)},
    {"drive": (VAN, PLACE, PLACE)},
)


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("F att(van,depot)", "no predicate 'att'.*Did you mean 'at'"),
        ("at(van,brige)", "no object 'brige'.*Did you mean 'bridge'"),
        ("at(van)", "takes 2 arguments"),
        ("at(depot,van)", "must be of type vehicle"),
        ("at(vehicle,depot)", "no object 'vehicle'"),
        ("@drive(place,*,*)", "no place is"),
        ("drive(van,depot,bridge)", "write @drive"),
        ("fuel(van)", "compare it"),
        ("at(van,depot) > 1", "It is a predicate"),
    ],
)
def test_check_names_the_fault(text, message):
    check(parse("@drive & @drive(vehicle,*,bridge) U fuel(van) >= 1 | at(van,depot)"), SIGNATURE)
    with pytest.raises(InputError, match=message):
        check(parse(text), SIGNATURE)


def test_a_type_with_no_objects_is_still_a_wildcard():
    types = {**SIGNATURE.types, "lorry": ()}
    check(parse("G !@drive(lorry,*,bridge)"), replace(SIGNATURE, types=types))
    with pytest.raises(InputError, match="no object 'lorry'"):
        check(parse("G !@drive(lorry,*,bridge)"), SIGNATURE)
