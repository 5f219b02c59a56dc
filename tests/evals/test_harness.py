import json
from threading import Barrier

import pytest
from click.testing import CliRunner

from whyplan.agents.explanation.language import Kind, Language
from whyplan.agents.llm import Call, Llm
from whyplan.cli.main import main
from whyplan.errors import InputError
from whyplan.evals import reports, runner, runs
from whyplan.evals.reports import Rate, compare, report
from whyplan.evals.runner import evaluate
from whyplan.evals.suites import Case, Prediction, Score, Suite

CASES = [Case(str(number), "odd" if number % 2 else "even", f"g{number // 5}") for number in range(10)]


@pytest.fixture(autouse=True)
def home(monkeypatch, tmp_path):
    monkeypatch.setenv("WHYPLAN_HOME", str(tmp_path))


@pytest.fixture
def predicting(monkeypatch):
    """Puts a suite with this agent in the place of the real ones."""

    def use(predict):
        suite = Suite(lambda _: CASES, lambda case, llm: predict(case), lambda a, b: Score(a == b, a, b))
        for module in (runner, reports):
            monkeypatch.setattr(module, "suite", lambda _: suite)

    return use


def call(fault=None):
    return Call(agent="goals", mode="llm", model="m", input_tokens=5, output_tokens=2, fault=fault)


def test_a_report_has_the_accuracy_confusion_misses_and_tokens(predicting):
    predicting(lambda case: Prediction("odd" if case.message == "0" else case.expected, [call()]))
    found = report(runs.read(evaluate("goals").name))
    assert found.accuracy == 0.9 and [case.message for case in found.misses] == ["0"]
    assert found.confusion == {"even": {"odd": 1, "even": 4}, "odd": {"odd": 5}}
    assert [rate.count for rate in found.groups.values()] == [4, 5] and found.tokens == {"input": 50, "output": 20}


def test_the_interval_is_wilsons():
    assert Rate.of(81, 263).interval == pytest.approx((0.2553, 0.3662), abs=1e-4)


def test_cases_run_at_once_and_keep_their_order(predicting):
    together = Barrier(5, timeout=120)
    predicting(lambda case: Prediction(case.expected if together.wait() >= 0 else None))
    assert [row.message for row in evaluate("goals", concurrency=5).rows] == [case.message for case in CASES]


def test_resuming_does_only_what_a_crash_or_the_endpoint_left_undone(predicting):
    llm, asked = Llm(None, models={"goals": "m"}), []
    predicting(lambda case: Prediction(case.expected, [call("timeout" if case.message == "2" else None)]))
    run = evaluate("goals", llm=llm, concurrency=1)
    run.path.write_bytes(run.path.read_bytes()[:-20])
    assert not runs.read(run.name).complete
    predicting(lambda case: asked.append(case.message) or Prediction(case.expected, [call()]))
    assert evaluate("goals", llm=llm, resume=True).name == run.name and sorted(asked) == ["2", "9"]
    assert runs.read(run.name).complete and not report(runs.read(run.name)).faults
    assert evaluate("goals", llm=Llm(None, models={"goals": "other"}), resume=True).name != run.name


def test_two_runs_are_compared_case_by_case(predicting):
    predicting(lambda case: Prediction("odd"))
    first = report(evaluate("goals"))
    predicting(lambda case: Prediction(case.expected))
    comparison = compare(first, report(evaluate("goals")))
    assert (len(comparison.fixed), comparison.broken, comparison.p_value) == (5, [], pytest.approx(2 / 2**5))
    with pytest.raises(InputError, match="no case in common"):
        compare(first, report(evaluate("questions")))


def test_the_commands_run_show_and_compare(predicting):
    predicting(lambda case: Prediction("odd"))

    def whyplan(*arguments):
        return CliRunner().invoke(main, ["eval", *arguments])

    made = json.loads(whyplan("goals", "--limit", "5", "--json").stdout)
    assert [case["message"] for case in made["cases"]] == ["0", "2", "4", "6", "8"] and made["accuracy"] == 0
    assert "50.0% (5 of 10" in whyplan("goals").stdout
    names = json.loads(whyplan("list", "--json").stdout)
    assert "Misses" in whyplan("show", made["run"]).stdout and "On 5 shared cases" in whyplan("compare", *names).stdout
    missing = whyplan("show", made["run"][:-1])
    assert missing.exit_code == 2 and made["run"] in missing.stderr
    assert whyplan("goals", "--mode", "llm").exit_code == 2


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_run_or_its_printed_report_opens_however_it_was_saved(predicting, tmp_path, encoding):
    predicting(lambda case: Prediction("odd"))
    run = evaluate("goals")
    for text in (run.path.read_text("utf-8"), report(run).model_dump_json(indent=2)):
        (copy := tmp_path / "copy.json").write_text(f"\n{text}\n", encoding, newline="\r\n")
        assert runs.read(str(copy)).rows == run.rows and runs.read(str(copy)).complete


def test_a_damaged_row_is_named_and_not_left_out(predicting):
    predicting(lambda case: Prediction("odd"))
    run = evaluate("goals")
    run.path.write_text(run.path.read_text("utf-8").replace('"index":3', '"index":"n/a"'), "utf-8")
    with pytest.raises(InputError, match="line 5"):
        runs.read(run.name)


def test_a_models_accuracy_is_also_given_without_its_fallback(predicting):
    fallback = [call("malformed"), Call(agent="goals", mode="embedded", model="grammar")]
    predicting(lambda case: Prediction(case.expected, fallback if case.message in "012" else [call()]))
    rates = report(evaluate("goals", llm=Llm(None))).rates
    assert [rates[name].count for name in ("correct", "model faults", "correct without the fallback")] == [10, 3, 7]


def test_no_template_or_scripted_reply_is_unfaithful():
    found = report(evaluate("faithfulness"))
    assert not found.misses and found.groups["replies"].total >= 200 and found.groups["scripted"].total > 150


def test_the_faithfulness_eval_notices_when_the_check_is_gone(monkeypatch, tmp_path):
    monkeypatch.setattr(Language, "kind_of", lambda *_: Kind.ADDITION)
    (tmp_path / "wrong.yaml").write_text(
        '- {opening: "Yes, all of it fits."}\n- {closing: "Also “{goal}”."}\n', "utf-8"
    )
    found = report(evaluate("faithfulness", [tmp_path / "wrong.yaml"]))
    assert found.accuracy == 0 and {"wrong sets", "unproven prose"} <= found.rates.keys()
