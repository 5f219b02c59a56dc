import json
import re
import shlex
from pathlib import Path

import pytest
from click.testing import CliRunner

from tests.explain.reconcile.paper import EXPLAINEE, EXPLAINER
from whyplan.cli.main import main
from whyplan.explain.logic import solvers


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    Path("r.kb").write_text(EXPLAINER)
    Path("e.kb").write_text(EXPLAINEE)


def run(line, typed=None):
    return CliRunner().invoke(main, ["reconcile", *shlex.split(line)], input=typed)


def test_the_json_has_the_moves_the_update_and_the_similarities():
    data = json.loads(run("r.kb e.kb --query c --json").stdout)
    assert [(m["agent"], m["locution"], m["premises"], m["claim"]) for m in data["moves"][:4]] == [
        ("explainee", "query", [], "c"),
        ("explainer", "support", ["a", "b", "(a & b) -> c"], "c"),
        ("explainee", "refute", ["e", "e -> !c"], "!c"),
        ("explainer", "refute", ["h", "h -> !e"], "!e"),
    ]
    assert data["moves"][-1]["locution"] == "agree-to-disagree"
    assert "(a & b) -> c" in data["updated"]
    assert "e" not in data["updated"]
    similarity = data["similarity"]
    assert similarity["after"] > similarity["single_shot"] == pytest.approx(0.5641, abs=5e-5)
    assert similarity["before"] == 0


def test_a_file_saved_on_windows_gives_the_same_result():
    Path("saved.kb").write_bytes(EXPLAINER.upper().replace("\n", "\t\r\n").encode("utf-8-sig"))
    assert run("saved.kb e.kb --query C --json").stdout == run("r.kb e.kb --query c --json").stdout


@pytest.mark.parametrize(
    ("query", "status"), [("i", "not-entailed"), ("e", "contradicted"), ("e | !e", "already-entailed")]
)
def test_a_query_with_nothing_to_argue_gets_that_answer(query, status):
    result = run(f"r.kb e.kb --query '{query}' --json")
    data = json.loads(result.stdout)
    assert (result.exit_code, data["status"], data["moves"], len(data["updated"])) == (0, status, [], 4)
    assert "entail" in run(f"r.kb --query '{query}'").stdout


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("r.kb bad.kb --query c", "bad.kb: The knowledge base is inconsistent. A smallest clashing set: a; !a"),
        ("r.kb e.kb --query 'c &'", "--query, column 4"),
        ("r.kb e.kb --query 'F c'", "temporal"),
        ("none.kb e.kb --query c", "none.kb: The file cannot be read"),
        ("r.kb e.kb", "--query"),
        ("--example green", "Did you mean 'greenhouse'?"),
    ],
)
def test_bad_input(line, message):
    Path("bad.kb").write_text("b\nb -> !a\na\n!a\n")
    result = run(line)
    assert result.exit_code == 2
    assert message in result.stderr


def test_a_base_that_is_too_hard_is_unknown_and_not_inconsistent(monkeypatch):
    monkeypatch.setattr(solvers, "MAX_CONFLICTS", 5)
    pigeons = [" | ".join(f"in({p},{h})" for h in range(6)) for p in range(7)]
    holes = [f"in({p},{h}) -> !in({q},{h})" for h in range(6) for p in range(7) for q in range(p)]
    Path("hard.kb").write_text("\n".join(pigeons + holes))
    result = run("hard.kb e.kb --query c --json")
    assert (result.exit_code, json.loads(result.stdout)["status"]) == (3, "unknown")


def test_a_person_is_the_explainee_and_an_illegal_move_changes_nothing():
    result = run("r.kb --query c --json", "query h\nrefute c because e\nquery h\n")
    data = json.loads(result.stdout)
    assert "query precondition (1)" in result.stderr
    assert [move["claim"] for move in data["moves"]] == ["c", "c", "!c", "!e", "h", "h", None]
    assert data["success"]


def test_the_manuals_examples_run():
    page = (Path(__file__).parents[2] / "docs" / "reconcile.md").read_text(encoding="utf-8")
    for name, text in re.findall(r"```text\n# (\S+\.kb)\n(.*?)```", page, re.DOTALL):
        Path(name).write_text(text, encoding="utf-8")
    sessions = re.findall(r"```console\n\$ whyplan reconcile (.*?)\n(.*?)```", page, re.DOTALL)
    assert len(sessions) >= 3
    for line, shown in sessions:
        lines = shown.splitlines()
        result = run(line, "".join(f"{each[2:]}\n" for each in lines if each.startswith("> ")))
        assert result.exit_code == 0
        for expected in lines:
            assert expected.startswith("> ") or expected.strip() in ("...", "") or expected.strip() in result.stdout
    (program,) = re.findall(r"```python\n(.*?)```", page, re.DOTALL)
    exec(program, {})
