import json

import pytest
from click.testing import CliRunner

from whyplan.cli.main import main
from whyplan.examples import panels


def whyplan(*arguments):
    return CliRunner().invoke(main, ["panel", *map(str, arguments)], catch_exceptions=False)


def result_of(*arguments):
    result = whyplan(*arguments, "--json")
    assert result.exit_code == 0, result.output
    return json.loads(result.stdout)


@pytest.fixture
def thyroid(cases):
    return cases / "panel" / "thyroid.json"


def test_replay_gives_the_papers_outcome(thyroid):
    result = result_of("replay", thyroid)
    assert result["ended"] is True
    assert " ".join(sorted(result["agreed"])) == "c1 d3 e1 e2 e4 f10 f11 f12 f4 f7 h1 h2 h3 h4 h5 h6 h7 r1 r2"
    assert result["commitments"]["beta"] == ["e1", "e2", "e3", "e4", "f3", "f12"]


def test_the_moves_of_a_run_replay_to_the_same_result(thyroid, tmp_path):
    result = result_of("run", thyroid)
    assert "d3" in result["agreed"]
    assert result["moves"][1] == {"id": 2, "by": "alpha", "say": "verdict", "about": ["d1"]}
    file = tmp_path / "again.json"
    file.write_text(json.dumps(json.loads(thyroid.read_text()) | {"moves": result.pop("moves")}))
    assert result_of("replay", file) == result


def test_an_illegal_move_is_bad_input_but_run_ignores_it(tmp_path):
    file = tmp_path / "panel.yaml"
    file.write_text(panels.path("bakery").read_text() + "moves: [{by: Baker, say: verdict, about: [weak-flour]}]")
    result = whyplan("replay", file, "--json")
    assert (result.exit_code, result.stdout) == (2, "")
    assert "panel.yaml: Move 1 (Baker: verdict) breaks the commencement rule" in result.stderr
    assert result_of("run", file)["ended"]


def test_a_panel_over_a_plan_gives_a_step_a_report_and_a_transcript(tmp_path):
    report, transcript = tmp_path / "report.txt", tmp_path / "moves.json"
    result = result_of("run", "--example", "survey-ship", "--report", report, "--transcript", transcript)
    assert (result["step"]["status"], result["step"]["cost"]) == ("solved", 11)
    assert set(result["step"]["satisfied"]) == {"home", "plankton", "core", "buoy"}
    assert "Objection from planner" in report.read_text(encoding="utf-8")
    assert result_of("replay", transcript)["agreed"] == result["agreed"]


def test_the_moderator_closes_at_the_limit_of_rounds():
    result = result_of("run", "--example", "bakery", "--rounds", 1)
    assert result["ended"] and result["closed_by_moderator"]
    assert result["moves"][-1]["say"] == "close" and "cold-dough" not in result["agreed"]


@pytest.mark.parametrize(
    "arguments",
    [
        ["run"],
        ["run", "--example", "bakry"],
        ["replay", "none.json"],
        ["run", "--example=bakery", "--report=no/such/x"],
    ],
)
def test_bad_arguments(arguments):
    assert whyplan(*arguments).exit_code == 2
