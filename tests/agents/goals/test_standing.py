from dataclasses import replace
from decimal import Decimal

import pytest

from tests.agents.goals.settings import setting
from whyplan.agents.goals.standing import Standing, standing
from whyplan.planning.caching import CachingSolver
from whyplan.planning.ltlf.parser import parse
from whyplan.planning.outcomes import Unknown
from whyplan.planning.scenario import Goal

GOALS = (
    Goal("harvest", parse("F harvested(meadow)"), "The meadow is harvested."),
    Goal("fed", parse("FINAL fed(cows)"), "The cows are fed."),
    Goal("hopeless", parse("FINAL water-level > 8")),
    Goal("shut", parse("G !gate-open"), hard=True),
)


def solver():
    return CachingSolver(replace(setting("farm")[0], goals=GOALS, budget=Decimal(3)))


@pytest.mark.parametrize(
    ("formula", "expected", "words"),
    [
        ("F fed(cows)", Standing(same_as=("fed",)), "the same as “The cows are fed.”"),
        ("F watered(meadow)", Standing(follows_from=("harvest",)), "follows from “The meadow is harvested.”"),
        (
            "F grazing(cows,north-field)",
            Standing(impossible=True),
            "no plan within the budget that meets the hard goals",
        ),
        ("G diesel(tractor) >= 3", Standing(always=True), "always holds"),
        ("G !gate-open", Standing(always=True, same_as=("shut",)), "always holds"),
        ("F fed(sheep)", Standing(), ""),
    ],
)
def test_standing(formula, expected, words):
    found = standing(parse(formula), solver(), setting("farm")[1])
    assert replace(found, text="") == expected
    assert words in found.text and bool(words) == bool(found.text)


def test_of_many_goals_the_related_ones_are_compared(monkeypatch):
    monkeypatch.setattr("whyplan.agents.goals.standing.MAX_COMPARED", 1)
    scenario = replace(setting("farm")[0], goals=GOALS[::-1], budget=Decimal(3))
    assert standing(parse("F watered(meadow)"), CachingSolver(scenario), setting("farm")[1]).follows_from == (
        "harvest",
    )


def test_a_search_that_gives_up_proves_nothing(monkeypatch):
    monkeypatch.setattr(CachingSolver, "witness", lambda *_: Unknown("time"))
    assert standing(parse("F grazing(cows,north-field)"), solver(), setting("farm")[1]) == Standing()
    assert standing(parse("FINAL fed(cows)"), solver(), setting("farm")[1]).same_as == ("fed",)
