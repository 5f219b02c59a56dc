import pytest
from hypothesis import given
from hypothesis import strategies as st

from whyplan.agents import formal
from whyplan.agents.classifier.readings import Intent
from whyplan.errors import InputError
from whyplan.explain.conflicts.questions import QuestionType
from whyplan.planning.ltlf.formula import TRUE
from whyplan.planning.scenario import Goal

GOALS = [Goal(name, TRUE) for name in ("groceries", "no-bridge", "at(p0,l5)", "!on(a,b)", "Ana's day out", "007")]


@pytest.mark.parametrize(
    ("text", "args"),
    [
        ("/S-how groceries no-bridge", ("groceries", "no-bridge")),
        ("/s_how\tNO-BRIDGE,  groceries groceries", ("groceries", "no-bridge")),
        ("/S-how at(p0,l5) !on(a,b) 007", ("at(p0,l5)", "!on(a,b)", "007")),
        ("/S-how groceries,at(p0,l5),!on(a, b)", ("groceries", "at(p0,l5)", "!on(a,b)")),
        ("/S-how at(p0, l5), !on(a, b)", ("at(p0,l5)", "!on(a,b)")),
        ('/S-how "Ana\'s day out" 007', ("Ana's day out", "007")),
        ("/S-how Ana's day out", ("Ana's day out",)),
    ],
)
def test_goals_are_read_as_people_type_them(text, args):
    assert formal.read(text, GOALS) == formal.Command(QuestionType.S_HOW, args)


@given(st.lists(st.text(min_size=1), min_size=2, max_size=4, unique=True), st.text(), st.text())
def test_any_ids_and_words_survive_a_button(ids, words, formula):
    goals = [Goal(name, TRUE) for name in ids]
    command = formal.read(formal.message(QuestionType.S_CAN, ids, [words], [formula]), goals)
    assert (command.args, command.new_goals, command.formulas) == (tuple(ids), (words,), (formula,))
    swapped = formal.read(formal.swap(ids[:1], ids[1:]), goals)
    assert (swapped.type, swapped.args, swapped.dropped) == (Intent.ENFORCE, tuple(ids[:1]), tuple(ids[1:]))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("/S-hwo groceries", "Did you mean 'S-how'"),
        ("/S-how grocerys", "Did you mean 'groceries'"),
        ("/S-how", "at least one goal"),
        ("/only", "at least one goal"),
        ("/US-why groceries", "takes no goals"),
        ("/WHY-ACTION 0", "a number from 1"),
        ("/world", "Give the changes"),
        ("/world new:oops", "not quoted properly"),
        ("/", "no question type"),
    ],
)
def test_a_bad_message_names_its_cause(text, cause):
    with pytest.raises(InputError, match=cause):
        formal.read(text, GOALS)
