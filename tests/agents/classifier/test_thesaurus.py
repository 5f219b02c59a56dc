import pytest

from whyplan.agents.classifier.thesaurus import senses

RELATIONS = ("same", "hint", "kind", "sibling")


@pytest.mark.parametrize(
    ("one", "other", "expected"),
    [
        ("lorries", "truck", ["same"]),
        ("picked up", "fetch", ["same"]),
        ("heating", "boiler", ["hint"]),
        ("vehicle", "tram", ["kind"]),
        ("kitchen", "bathroom", ["sibling"]),
        ("kitchen", "tram", []),
    ],
)
def test_relations_hold_both_ways(one, other, expected):
    a, b = senses(one.split())[0], senses(other.split())[0]
    assert [name for name, holds in zip(RELATIONS, a.relations(b), strict=True) if holds] == expected
    assert a.relations(b) == b.relations(a)
