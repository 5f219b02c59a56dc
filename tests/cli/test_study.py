"""`whyplan study`, and the examples of docs/studies.md."""

import csv
import json
import re
import shlex
from collections import Counter
from pathlib import Path

import pytest
from click.testing import CliRunner

from whyplan.cli.main import main
from whyplan.service.studies import design

PAGE = (Path(__file__).parents[2] / "docs" / "studies.md").read_text(encoding="utf-8")


@pytest.fixture(autouse=True)
def folder(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("WHYPLAN_DATABASE_URL", f"sqlite:///{tmp_path / 'whyplan.db'}")
    Path("pilot.yaml").write_text(re.search(r'title="pilot.yaml"\n(.*?)```', PAGE, re.DOTALL)[1], encoding="utf-8")


def run(line, status=0):
    result = CliRunner().invoke(main, shlex.split(line)[1:], catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result.output if status else result.stdout


def test_the_pages_commands():
    study, printed = "", {}
    for line in re.search(r"```sh\n(.*?)```", PAGE, re.DOTALL)[1].splitlines():
        if line.startswith("STUDY="):
            study = run(line[len("STUDY=$(") : -1]).strip()
        else:
            printed[line.split()[2]] = run(line.replace("$STUDY", study))
    assert "6 simulated participants finished (3 plain, 3 warned)" in printed["rehearse"]
    assert re.search(
        r"https://study.example.org/studies\?study=\S+&PROLIFIC_PID=\{\{%PROLIFIC_PID%\}\}", printed["open"]
    )
    assert "Admission: open" in printed["show"] and printed["payments"].startswith("prolific_id,")
    assert json.loads(Path("results/study.json").read_text(encoding="utf-8"))["participants"] == []
    listed = json.loads(run("whyplan study list --json"))
    assert [(s["purpose"], s["status"]) for s in listed] == [
        ("real", "draft"),
        ("real", "closed"),
        ("simulated", "closed"),
    ]
    assert "holds real data" in run("whyplan study rehearse pilot.yaml --out results", 2)
    assert "frozen" in run(f"whyplan study revise {study[:6]} pilot.yaml", 2)
    run(f"whyplan study delete {study} --yes")
    assert "no study" in run(f"whyplan study show {study}", 2)


def test_a_study_for_a_user():
    for line in re.findall(r"^\$ (whyplan (?:user|study) .*)", PAGE, re.MULTILINE):
        run(line)
    assert [study["owner"] for study in json.loads(run("whyplan study list --json"))] == ["rita"]


def test_a_rehearsal_of_an_example_with_no_model():
    run("whyplan study rehearse --example afternoon-intro --participants 5 --out a/b")
    with Path("a/b/participants.csv").open(encoding="utf-8") as file:
        groups = Counter(row["group"] for row in csv.DictReader(file))
    assert (sorted(groups), sorted(groups.values())) == (["embedded", "template"], [2, 3])
    assert "task-end" in Path("a/b/events.csv").read_text(encoding="utf-8")
    assert "Simulated data" in Path("a/b/report.html").read_text(encoding="utf-8")
    questions = Path("a/b/questions-main.json")
    questions.write_bytes(questions.read_bytes().replace(b'"type": null', b'"type": "DIRECT"', 1))
    assert "overwrite its labels" in run("whyplan study rehearse pilot.yaml --out a/b", 2)


def test_a_printed_example_makes_a_study():
    Path("mine.yaml").write_text(run("whyplan study example"), encoding="utf-8")
    run("whyplan study create mine.yaml")


def test_bad_input_is_refused():
    assert "Did you mean 'rover'" in run("whyplan study rehearse --example rovers --out x", 2)
    assert "1 to 1,000" in run("whyplan study rehearse pilot.yaml --participants 0 --out x", 2)
    assert "cannot be written" in run("whyplan study rehearse pilot.yaml --out pilot.yaml", 2)


def test_the_page_names_every_key_of_a_design():
    sections = design.Section.__subclasses__()
    keys = {key for section in sections for key in section.model_fields} - {"version"}
    assert [key for key in keys if not re.search(rf"`{key}\b", PAGE)] == []
