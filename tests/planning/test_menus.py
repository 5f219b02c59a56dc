import pytest

from whyplan import examples
from whyplan.planning.loading import load
from whyplan.planning.ltlf.formula import Atom
from whyplan.planning.ltlf.semantics import holds
from whyplan.planning.menus import SHAPES, possible_facts

# For each shape, a trace that fits its sentence and some that nearly do. A word is the atoms of one state.
TRACES = {
    "At some point, A": ("- a -", "- b"),
    "At the end, A": ("- a", "a -"),
    "At the end, not A": ("a -", "- a"),
    "Never A": ("- b", "- a -"),
    "Always A": ("a ab", "a - a"),
    "First A, and only later B": ("- a - b", "b a b", "- ab", "a -"),
    "A until B": ("a a b", "a - b", "a a"),
    "Not B unless A came first": ("- -", "- b a", "ab"),
    "A and B at the same time": ("- ab", "a b"),
    "Never A and B at the same time": ("a b", "- ab -"),
    "A or B, at some point": ("- b -", "- -"),
    "Not both A and B, even at different times": ("a - a", "a - b"),
    "Whenever A, then or later B": ("a - b ab", "a b a"),
}


@pytest.mark.parametrize("shape", SHAPES, ids=lambda shape: shape.sentence)
def test_a_shape_means_its_sentence(shape):
    formula = shape.formula(*map(Atom, "ab"[: shape.conditions]))
    fitting, *others = (
        holds(formula, [lambda atom, state=state: atom.name in state for state in trace.split()])
        for trace in TRACES[shape.sentence]
    )
    assert fitting
    assert not any(others)


def test_a_fixed_fact_that_is_false_can_be_supposed():
    task = load(examples.source("deliveries")).task
    new_road = Atom("road", ("depot", "school"))
    assert task.test_for(new_road) is False
    assert new_road in possible_facts(task)
