import json

import pytest
from click.shell_completion import ShellComplete
from click.testing import CliRunner

from tests.agents.fake_server import scripted
from tests.agents.panel.test_questions import FAITHFUL
from tests.service.shop import SHOP, A, B, C
from whyplan.agents.llm import Llm
from whyplan.cli.main import main
from whyplan.planning.search import engine


@pytest.fixture
def task(tmp_path, monkeypatch):
    monkeypatch.setenv("WHYPLAN_HOME", str(tmp_path / "home"))
    (tmp_path / "domain.pddl").write_text(SHOP.domain)
    (tmp_path / "problem.pddl").write_text(SHOP.problem)
    return [str(tmp_path / "domain.pddl"), str(tmp_path / "problem.pddl"), "--budget", "6"]


def whyplan(*arguments, status=0, typed=None):
    result = CliRunner().invoke(main, arguments, input=typed, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def test_ask_prints_the_step_and_its_turns_and_follows_a_request(task):
    messages = ["/US-why", f"/drop {C}", f"/S-how {C}"]
    reply = json.loads(whyplan("ask", *task, "--enforce", B, "--enforce", C, "--json", *messages).stdout)
    assert reply["step"].items() >= {"status": "unsolvable", "plan": [], "cost": None, "satisfied": []}.items()
    why, _, how = reply["turns"]
    assert why.items() >= {"message": "/US-why", "type": "US-why", "route": "EFQUERY-noGT", "args": []}.items()
    assert (why["status"], why["verdict"], why["explanation"]) == ("complete", "unsolvable", [[B, C]])
    assert (how["args"], how["explanation"], reply["new_steps"][0]["cost"]) == ([C], [[B]], 3)
    assert json.loads(whyplan("project", "list", "--json").stdout) == []


def test_ask_exits_with_3_on_unknown(task, monkeypatch):
    monkeypatch.setattr(engine, "run", lambda task, request, *_: request.abandoned("time"))
    reply = json.loads(whyplan("ask", *task, "--enforce", A, "--json", "/US-why", status=3).stdout)
    assert (reply["step"]["status"], reply["turns"][0]["verdict"]) == ("unknown", "unknown")
    assert reply["turns"][0]["status"] == "partial"


@pytest.mark.parametrize("arguments", [(), ("--enforce", "z", "/help"), ("/S-can z",)])
def test_ask_exits_with_2_on_bad_input(task, arguments):
    assert whyplan("ask", *task, "--json", *arguments, status=2).stdout == ""


def test_chat_goes_on_after_a_bad_message(task):
    result = whyplan("chat", *task, "--enforce", B, typed=f"/S-can z\n\n/enforce {C}\r\n/undo\nquit\n/help\n")
    assert "no goal 'z'" in result.stderr
    steps = [line for line in result.stdout.splitlines() if line.startswith("Step ")]
    assert ["no plan" in line for line in steps] == [False, True, False]


def test_a_planners_week(task, tmp_path):
    def project(*arguments, **options):
        return whyplan("project", *arguments, **options).stdout

    def file(name, text):
        (tmp_path / name).write_text(text, encoding="utf-8-sig", newline="\r\n")
        return str(tmp_path / name)

    project("create", *task, "--name", "Week")
    project("vocabulary", "week", file("words.yaml", "objects:\n  c: the crank\n"))
    project("goal", "add", "week", "No axle\x1b[2J", "--formula", "G !done(a)", "--id", "no", "--utility", "2")
    assert "The best utility is 3" in project("conflicts", "week")
    assert "costs 7 of a budget of 7" in project("step", "week", "--enforce", B, "--enforce", C, "--smallest-budget")
    assert "the crank" in project("plan", "week", "--csv")
    assert "no plan" in project("step", "week", "--suppose", "!up(m2)")
    assert json.loads(project("compare", "week", "--json"))["conflicts"]["gained"] == [[C]]
    assert f"Conflicts gained (1)\n    1  {C}" in project("compare", "week")
    assert json.loads(project("ask", "week", "--step", "1", "/US-why", "--json"))["turns"][0]["explanation"] == [[B, C]]
    assert "proven the cheapest" in project("step", "week", "--from", "1", "--drop", C, "--cheapest")

    report = project("revise", "week", "--problem", file("next.pddl", SHOP.problem.replace("(runs m1 b)", "")))
    assert f"No longer possible\n  {B}" in report and "The plan does not work" in report
    assert json.loads(project("step", "week", "--json")).items() >= {"model": 2, "status": "unsolvable"}.items()
    assert "It is step 6" in project("check-plan", "week", file("mine.plan", "(make a m1)\n"), "--keep")

    assert "> /US-why" in project("show", "week", "--step", "1")
    shown = project("show", "week")
    assert "\x1b" not in shown
    project("export", "week", str(tmp_path / "week.json"))
    assert str(tmp_path) not in (tmp_path / "week.json").read_text()
    project("delete", "week", "--yes")
    project("show", "week", status=2)
    project("import", str(tmp_path / "week.json"))
    assert project("show", "week").splitlines()[1:] == shown.splitlines()[1:]


def test_the_trace_names_the_route_and_the_model_after_the_proven_answer(task, monkeypatch):
    with scripted(FAITHFUL) as (llm, _):
        monkeypatch.setattr(Llm, "from_settings", lambda: llm)
        shown = whyplan("ask", *task, "--enforce", B, "--enforce", C, "--trace", "/US-why").stdout
    assert shown.index("(Read as:") < shown.index("Route EFQUERY-noGT, type US-why")
    assert f"explanation: {llm.model('explanation')} (llm)" in shown


def test_the_shell_completes_projects_goals_and_examples(task):
    def offered(*words):
        return [item.value for item in ShellComplete(main, {}, "whyplan", "").get_completions([*words[:-1]], words[-1])]

    whyplan("project", "create", *task, "--name", "week")
    assert offered("project", "step", "w") == ["week"]
    assert offered("project", "step", "week", "--enforce", "done") == [A, B, C]
    assert offered("project", "goal", "remove", "gone", "") == []
    assert offered("conflicts", "--example", "deli") == ["deliveries"]
    assert offered("ask", "--example", "deliveries", "--enforce", "br") == ["bread"]
    assert offered("panel", "run", "--example", "b") == ["bakery"]
    assert "Did you mean 'project'" in whyplan("projct", status=2).stderr


def test_doctor_names_what_fails_and_checks_the_rest(task, monkeypatch):
    monkeypatch.setenv("WHYPLAN_DATABASE_URL", "nonsense")
    monkeypatch.setenv("WHYPLAN_ANALYSIS_TIME_LIMIT", "nan")
    monkeypatch.setattr("whyplan.agents.encoder.embed", lambda texts: None)  # No download in this test.
    found = {finding["check"]: finding["ok"] for finding in json.loads(whyplan("doctor", "--json", status=1).stdout)}
    assert found == {"settings": False, "database": False, "search": True, "sentence model": True, "endpoint": True}
