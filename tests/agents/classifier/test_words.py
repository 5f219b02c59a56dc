import pytest

from tests.agents.models import needs_models
from whyplan.agents.classifier.references import asked_before
from whyplan.agents.classifier.words import respell, spellings_in, split


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("Why ISN’T Zoë's van here?!", "why is not zoe 's van here ? ."),
        ("cant we, w/o the drop-off", "can not we , without the drop off"),
        ("at(p0,l5)???", "at p0 , l5 ?"),
        ("\ufeff\twhats up\r\n", "what 's up"),
    ],
)
def test_split(text, words):
    assert split(text) == words.split()


@needs_models
@pytest.mark.parametrize(
    ("typed", "meant"),
    [("kitchn", "kitchen"), ("waht", "what"), ("thekitchen", "the kitchen"), ("dana", "dana"), ("kitten", "kitten")],
)
def test_respelling_repairs_slips_and_leaves_real_words(typed, meant):
    assert respell(typed, {"kitchen", "ana"}) == meant.split()


@needs_models
def test_respelling_adds_no_number():
    assert respell("waypont", spellings_in([["at", "waypoint0"]])) == ["waypoint"]


@pytest.mark.parametrize(
    ("words", "topics", "meant"),
    [
        ("it", ["a", "b"], "b"),
        ("", ["a", "bc"], "bc"),
        ("both", ["a", "b", "c"], "bc"),
        ("both", ["a", "bc"], "bc"),
        ("all three", ["a", "b", "c"], "abc"),
        ("the first one", ["a", "b"], "a"),
        ("the latter", ["ab"], "b"),
        ("the other one", ["ab", "a"], "b"),
        ("the third one", ["ab"], ""),
        ("it", [], ""),
    ],
)
def test_references(words, topics, meant):
    assert asked_before(words.split(), [tuple(topic) for topic in topics]) == tuple(meant)
