import numpy as np
import pytest

from whyplan.agents.classifier.markings import Tag, markings


def marked(text, tags):
    """`tags` has a letter for each word: wanted, inside, reference or other."""
    words = text.split()
    certain = np.eye(len(Tag))[[".wuir".index(letter) for letter in tags]]
    return [
        [" ".join(words[at] for at in each.positions) for each in marking] for marking, _ in markings(words, certain)
    ]


@pytest.mark.parametrize(
    ("text", "tags", "expected"),
    [
        ("why is the hall not painted", "..wi.i", ["the hall painted"]),
        ("can ben swim", ".ww", ["ben swim"]),
        ("the hall and the roof", "wi.wi", ["the hall", "the roof"]),
        ("that and the", "r.w", ["that"]),
        ("that and the roof", "r.wi", ["that", "the roof"]),
        ("the roof , can that work", "wi..r.", ["the roof"]),
        ("can truck 2 stop", ".w.i", ["truck 2 stop"]),
        ("eat by 17 : 30", "wii..", ["eat by 17 : 30"]),
    ],
)
def test_mentions_are_repaired(text, tags, expected):
    assert marked(text, tags) == [expected]
