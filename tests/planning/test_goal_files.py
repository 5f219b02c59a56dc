import json
import random
from contextlib import suppress
from decimal import Decimal

import pytest

from tests.planning.van import van
from whyplan.errors import InputError
from whyplan.planning.loading import load

GOALS = """budget: 0.30
goals:
  - {id: no, text: The eggs arrive., formula: "F lies(eggs,farm)", utility: 2.5}
  - id: 007
    formula: G !@drive(red, *, MILL)
    Hard: Yes
"""


def test_a_goals_file_replaces_the_goal():
    scenario = load(van(goals=GOALS))
    assert [(it.id, str(it.formula), it.text, it.utility, it.hard) for it in scenario.goals] == [
        ("no", "F lies(eggs,farm)", "The eggs arrive.", 2.5, False),
        ("007", "G !@drive(red,*,mill)", "", 1, True),
    ]
    assert scenario.budget == Decimal("0.3")
    assert load(van(goals=GOALS, budget=Decimal(0))).budget == 0


def test_other_keys_are_named_in_a_note():
    assert load(van(goals=GOALS + "    owner: Ana")).notes == ("goals: These keys have no effect: 'owner'.",)


def test_json_and_bare_lists():
    [goal] = load(van(goals=json.dumps([{"id": 7, "formula": True, "hard": True, "text": None}]))).goals
    assert (goal.id, str(goal.formula), goal.hard) == ("7", "true", True)
    assert load(van(goals="goals: []")).goals == ()


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("lies(eggs", "lies(egs", "line 3, column 48: Goal 'no': The task has no object 'egs'.*Did you mean 'eggs'"),
        ("MILL)", "MILL) &", "line 5, column 39: Goal '007': Expected an atom"),
        ("Hard:", "hrad:", "line 4.*'hrad' is not a known key. Did you mean 'hard'"),
        ("Yes", "maybe", "'hard' must be true or false"),
        ("2.5", "lots", "'utility' must be a number"),
        ("0.30", "-3", "line 1.*budget must be a number"),
        ("007", "no", "Two different goals have the id 'no'"),
        ("id: 007\n    ", "", "Goal 2: 'id' is missing"),
        ("goals:", "gaols:", "Did you mean 'goals'"),
        ('"F lies(eggs,farm)"', "F lies(eggs,farm)", "put text that holds a comma in quotes"),
        (GOALS, "", "Expected 'goals:' and a list of goals"),
    ],
)
def test_a_mistake_has_its_place_and_cause(old, new, message):
    with pytest.raises(InputError, match=message) as caught:
        load(van(goals=GOALS.replace(old, new), goals_name="week.yaml"))
    assert caught.value.file == "week.yaml"


def test_fuzzed_files_load_or_are_refused():
    rng = random.Random(0)
    for _ in range(1500):
        start = rng.randrange(len(GOALS))
        piece = rng.choice([*"{}[]:,-!&*#'\"\n\t@%|>?", "", "<<: ", "null", "\ud800", "- - ", "!!binary "])
        with suppress(InputError):
            assert load(van(goals=GOALS[:start] + piece + GOALS[start + rng.randrange(12) :])).task
