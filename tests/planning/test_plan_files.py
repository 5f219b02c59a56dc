import pytest

from tests.planning.van import van
from whyplan.errors import InputError
from whyplan.planning import replay
from whyplan.planning.loading import load
from whyplan.planning.plan_files import read_plan, write_plan, write_plan_csv

PLAN = ["(load eggs red depot)", "(drive red depot farm)", "(unload eggs red farm)"]
SCENARIO = load(van())
ACTIONS = read_plan(van(), "\n".join(PLAN)).actions
CSV = write_plan_csv(SCENARIO.task, ACTIONS, lambda action: f"=It does, {action.name}")


def test_a_plan_is_replayed():
    assert [str(SCENARIO.task.actions[index]) for index in ACTIONS] == PLAN
    assert replay.satisfied(SCENARIO.task, ACTIONS, SCENARIO.goals) == ("lies(eggs,farm)",)
    assert write_plan(SCENARIO.task, ACTIONS).endswith("farm)\n; cost = 0.2\n")
    assert CSV.splitlines()[2] == '2,(drive red depot farm),"\'=It does, drive",0.2,0.2'


@pytest.mark.parametrize(
    "text",
    [
        write_plan(SCENARIO.task, ACTIONS),
        "\ufeff; found by hand\r\n\r\n0.0: (LOAD eggs red depot) [1.0]\r\n1: ( drive red depot farm )\r\n2. " + PLAN[2],
        "load(eggs, red, depot)\ndrive(red,depot,farm)\nunload eggs red farm  # done",
        "load eggs red depot (0)\ndrive red depot farm (2)\nunload eggs red farm (0)",
        " ".join(PLAN),
        CSV,
        "My plan\n" + CSV.replace(",", ";").replace("action", "Action") + ";;;;\n",
    ],
)
def test_plans_as_people_write_them(text):
    reading = read_plan(van(), text)
    assert (reading.actions, reading.failure) == (ACTIONS, None)


@pytest.mark.parametrize(
    ("action", "cause"),
    [
        ("(drive red depot mill)", "It needs fuel(red) >= 1 (it is 0), which does not hold"),
        ("(drive red mill farm)", "at(red,mill) and road(mill,farm) and fuel(red)"),
        ("(drvie red depot mill)", "Did you mean 'drive'?"),
        ("(load eggs red)", "takes 3 arguments"),
        ("(load)", "takes 3 objects"),
        ("(load eggs red place)", "takes 3 objects"),
    ],
)
def test_a_broken_plan_says_where_and_why(action, cause):
    reading = read_plan(van(), f"(drive red depot mill)\n(drive red mill depot)\n\n{action}\n(load eggs red depot)")
    assert len(reading.actions) == 2
    assert str(reading.failure).startswith(f"The plan breaks at action 3 (line 4), {action}.")
    assert cause in reading.failure.cause


def test_text_that_is_no_plan_is_bad_input():
    with pytest.raises(InputError, match=r"mine\.txt, line 2: Expected an action"):
        read_plan(van(), "(load eggs red depot)\n(drive red", "mine.txt")
