"""What a study opened with is what runs, and no agent learns what only participants may know."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager

import pytest

from tests.agents.fake_server import scripted
from tests.service.studies.designs import CLASH, LLM_ONLY, SMALL, fitting_reply, joined, log_of, opened, working
from whyplan import examples
from whyplan.evals.study.rehearsal import rehearse
from whyplan.evals.study.report import report
from whyplan.service.store.receipts import digest
from whyplan.service.studies import admission, freezing
from whyplan.service.studies.admission import NotAdmitted
from whyplan.service.studies.design import Aids
from whyplan.service.studies.hosting import Studies
from whyplan.service.studies.observed import Observed
from whyplan.service.studies.participation import Participation
from whyplan.text_files import load_data

ANSWERS, CLASSIFIER = "explanation/answers.yaml", "classifier/system.md"


@contextmanager
def earlier_release(files):
    """Meanwhile these prompt files are installed, beside or in place of today's."""
    prompts = freezing.installed_prompts() | files
    with pytest.MonkeyPatch.context() as patch:
        patch.setattr(freezing, "installed_prompts", lambda: prompts)
        patch.setattr(freezing, "prompts_digest", lambda: digest(prompts))
        patch.setattr(freezing, "installed_release", lambda: "0.0.1")
        yield


def with_answer(template):
    answers = load_data(freezing.installed_prompts()[ANSWERS], ANSWERS)
    return {ANSWERS: json.dumps(answers | {"US-why unsolvable": {"plain": template}})}


def ask_why(assistant, study, message="/US-why"):
    session, first = working(assistant, study)
    own = Observed(session)
    own.turns.send(own.steps.follow(first.id, CLASH).id, message)
    return log_of(assistant, session)[-1].details


def test_the_frozen_prompts_run_after_an_upgrade_and_in_previews(assistant):
    with scripted(fitting_reply) as (llm, requests):
        host = assistant.with_llm(llm)
        with earlier_release({CLASSIFIER: "Sort it, as of old."} | with_answer("Of old: {{ sets }}")):
            study = opened(host, arms=LLM_ONLY)
        preview = admission.invited(host, Studies(host).preview(study.record.id, "llm"))
        for each in (study, preview):
            del requests[:]
            answer = ask_why(host, each, "why not")
            assert requests[0]["messages"][0]["content"] == "Sort it, as of old."
            assert "Of old: " in answer["text"] and "prompts_changed" not in answer
            assert answer["release"] == freezing.installed_release()
        assert "Of old" not in ask_why(host, opened(host, arms=LLM_ONLY))["text"]


def test_a_rehearsal_of_an_open_study_runs_its_prompts(assistant):
    with earlier_release(with_answer("Of old: {{ sets }}")):
        study = opened(assistant)
    logs = rehearse(assistant, study, 6).events.values()
    texts = [event.details["text"] for log in logs for event in log if event.details.get("type") == "US-why"]
    assert texts and all(text.startswith("Of old") for text in texts)


def test_a_prompt_that_no_longer_fits_is_replaced_and_reported(assistant):
    with earlier_release(with_answer("Of old: {{ a_value_of_that_time }}")):
        study = opened(assistant)
    studies, answer = Studies(assistant), ask_why(assistant, study)
    assert "haircut" in answer["text"] and answer["prompts_changed"]
    with pytest.raises(NotAdmitted):
        joined(assistant, study)
    assert f"{ANSWERS}. Go back to whyplan 0.0.1" in studies.pause_reason(studies.get(study.record.id))
    studies.open(study.record.id)
    assert ask_why(assistant, study)["prompts_changed"] and joined(assistant, study).stage
    assert f"{ANSWERS} did not fit" in report(studies.data(study.record.id))


def test_a_retired_prompt_stops_admission_before_anyone_meets_it(assistant):
    with scripted(fitting_reply) as (llm, _):
        host = assistant.with_llm(llm)
        with earlier_release({"explanation/retired.md": "Reply in verse."}):
            with_model, without = opened(host, arms=LLM_ONLY), opened(host)
        assert joined(host, without).stage
        with pytest.raises(NotAdmitted):
            joined(host, with_model)
        Studies(host).open(with_model.record.id)
        assert joined(host, with_model).stage


@pytest.mark.parametrize("aids", [False, True])
def test_other_utilities_change_nothing_that_a_model_is_sent(assistant, aids):
    goals = load_data(examples.source("afternoon-intro").goals, "goals")["goals"]
    arm = LLM_ONLY[0] | {"aids": dict.fromkeys(Aids.model_fields, aids)}

    def sent(utilities):
        worth = [goal | {"utility": utility} for goal, utility in zip(goals, utilities, strict=False)]
        with scripted(fitting_reply) as (llm, requests):
            host = assistant.with_llm(llm)
            session, first = working(host, opened(host, arms=[arm], tasks=[SMALL["tasks"][0] | {"goals": worth}]))
            own = Observed(session)
            clash = own.steps.follow(first.id, [goal["id"] for goal in goals if not goal.get("hard")]).id
            for message in ("/US-how", "/cheapest", "why", "/BEST", "why"):
                own.turns.send(clash, message)
            for message in ("/S-how dinner", "/FREE", "/BEST dinner", "why"):
                own.turns.send(first.id, message)
        return requests

    rising = sent(range(701, 720))
    assert len(rising) > 6 and rising == sent(range(920, 901, -1))


def test_a_refresh_shows_no_answer_ahead_of_its_prose(assistant):
    phrasing, go_on = threading.Event(), threading.Event()

    def reply(request):
        if "Verdict:" in request["messages"][-1]["content"]:
            phrasing.set()
            go_on.wait(120)
        return fitting_reply(request)

    with scripted(reply) as (llm, _), ThreadPoolExecutor(1) as pool:
        host = assistant.with_llm(llm)
        session, first = working(host, opened(host, arms=LLM_ONLY))
        asking = pool.submit(Observed(session).turns.send, first.id, "/S-can dinner")
        assert phrasing.wait(120)
        refreshed = Observed(Participation(host, session.secret)).turns
        meanwhile = refreshed.recent(first.id)
        go_on.set()
        turn = asking.result()
        assert (meanwhile, [each.id for each in refreshed.recent(first.id)]) == ((), [turn.id])
