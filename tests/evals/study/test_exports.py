import csv
import io
import json

from tests.service.studies.designs import BEST, CLASH, finish, opened, small, working
from whyplan.evals.questions.cases import read_cases
from whyplan.evals.study import exports
from whyplan.service.studies.hosting import Studies
from whyplan.service.studies.observed import Observed

FORMULA = '=SUM(1,2) <img src="x">\n"é"'


def rows(text):
    return list(csv.DictReader(io.StringIO(text, newline="")))


def test_exports_are_pseudonymous_and_safe_and_payments_are_apart(assistant, tmp_path):
    study = opened(assistant, bonus={"best_utility": 1.5})
    (good, first), (careless, _) = working(assistant, study, "zzz111"), working(assistant, study, "aaa222")
    own = Observed(good)
    clash = own.steps.follow(first.id, CLASH).id
    for message in ("/US-why", FORMULA):
        own.turns.send(clash, message)
    own.steps.follow(clash, BEST)
    finish(good, remarks=FORMULA)
    finish(careless, check="Neither")
    data = Studies(assistant).data(study.record.id)
    files = exports.files(data)

    for private in ("zzz111", good.secret, good.record.id, study.record.invitation, "DONE-1"):
        assert not any(private in text for text in files.values())
    one, two = rows(files["participants.csv"])
    expected = {
        "participant": "P001",
        "simulated": "false",
        "reached_best": "true",
        "questions": "2",
        "scale_joy": "4.0",
    }
    assert one.items() >= expected.items() and two["status"] == "screened-out"
    assert rows(files["answers.csv"])[2]["value"] == f"'{FORMULA}"
    assert [row["message"] for row in rows(files["events.csv"]) if row["kind"] == "question"] == [
        "/US-why",
        f"'{FORMULA}",
    ]
    assert json.loads(files["study.json"])["answers"][2]["value"] == FORMULA
    assert "<img" not in files["report.html"] and "&lt;img" in files["report.html"]

    (tmp_path / "q.json").write_text(files["questions-main.json"], encoding="utf-8")
    [case] = read_cases(tmp_path / "q.json")
    [written] = json.loads(files["questions-main.json"])["cases"]
    assert (case.expected, written["message"], written["enforced"]) == (None, FORMULA, CLASH)
    assert [turn["type"] for turn in written["history"]] == ["US-why"]

    assert [list(row.values()) for row in rows(exports.payments(data))] == [
        ["aaa222", "", "screened-out", "OUT-1", "false", "0.00"],
        ["zzz111", "", "completed", "DONE-1", "true", "1.50"],
    ]


def test_a_typed_prolific_id_and_a_formula_after_a_semicolon_do_not_get_out(assistant):
    pid = "5f0a1b2c3d4e5f60718293a4"
    session, first = working(assistant, study := opened(assistant), pid)
    Observed(session).turns.send(first.id, f"my id is {pid.upper()}")
    finish(session, remarks=f"Pay {pid};=1+1")
    files = exports.files(Studies(assistant).data(study.record.id))
    assert not any(pid in text.lower() for text in files.values())
    assert rows(files["answers.csv"])[2]["value"] == "Pay P001;'=1+1"


def test_a_draft_has_a_report_and_empty_tables(assistant):
    studies = Studies(assistant)
    files = exports.files(studies.data(studies.create(small()).record.id))
    assert rows(files["events.csv"]) == [] and "too little data" in files["report.html"]
