import json

import pytest
from click.shell_completion import ShellComplete
from click.testing import CliRunner

from tests.planning.naive import family
from whyplan.cli.main import COMMANDS, main


def whyplan(*arguments):
    return CliRunner().invoke(main, list(map(str, arguments)), catch_exceptions=False)


@pytest.mark.parametrize("folder", ["conflicts", "afternoon"])
def test_conflicts_match_the_known_answers(cases, folder):
    listed = json.loads((cases / folder / "cases.json").read_text())
    known = [case for case in (listed["cases"] if isinstance(listed, dict) else listed) if "conflicts" in case]
    assert known
    for case in known:
        files = cases / folder / case.get("domain", "domain.pddl"), cases / folder / case["problem"]
        result = whyplan("conflicts", *files, *(["--budget", case["budget"]] if "budget" in case else []), "--json")
        answer = json.loads(result.stdout)
        assert (result.exit_code, answer["status"]) == (0, "complete"), case["name"]
        assert family(answer["conflicts"]) == family(case["conflicts"]), case["name"]
        assert family(answer["corrections"]) == family(case["corrections"]), case["name"]


def test_a_time_limit_gives_partial_or_unknown_and_status_3():
    conflicts = whyplan("conflicts", "--example", "afternoon", "--time-limit", 0, "--json")
    assert (conflicts.exit_code, json.loads(conflicts.stdout)["status"]) == (3, "partial")
    assert "there may be more" in whyplan("conflicts", "--example", "afternoon", "--time-limit", 0).stdout
    plan = whyplan("plan", "--example", "afternoon", "--time-limit", 0, "--json")
    assert (plan.exit_code, json.loads(plan.stdout)["status"]) == (3, "unknown")


def test_a_conflict_has_no_plan_and_any_part_of_it_has_one():
    conflict = json.loads(whyplan("conflicts", "--example", "deliveries", "--json").stdout)["conflicts"][0]

    def step(goals):
        result = whyplan("plan", "--example", "deliveries", *(f"--enforce={goal}" for goal in goals), "--json")
        assert result.exit_code == 0
        return json.loads(result.stdout)

    assert step(conflict)["status"] == "unsolvable"
    solved = step(conflict[1:])
    assert solved["status"] == "solved" and set(conflict[1:]) <= set(solved["satisfied"])
    assert all(action.startswith("(") for action in solved["plan"])


def test_an_unknown_goal_is_bad_input_with_the_nearest_name():
    result = whyplan("plan", "--example", "workshop", "--enforce", "mil-reserve")
    assert result.exit_code == 2 and "Did you mean 'mill-reserve'?" in result.stderr


@pytest.mark.parametrize("command", COMMANDS)
def test_every_listed_command_exists(command):
    assert "Usage:" in whyplan(command, "--help").stdout


def test_the_shell_completes_commands():
    completion = ShellComplete(main, {}, "whyplan", "_WHYPLAN_COMPLETE")
    assert [item.value for item in completion.get_completions([], "c")] == ["conflicts", "chat"]
