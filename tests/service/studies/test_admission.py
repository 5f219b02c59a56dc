from collections import Counter
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from dataclasses import replace

import pytest

from tests.agents.fake_server import error, scripted
from tests.service.studies.designs import (
    CLASH,
    LLM_ONLY,
    WITH_MODEL,
    Clock,
    finish,
    fitting_reply,
    joined,
    log_of,
    opened,
    small,
    working,
)
from whyplan.errors import InputError
from whyplan.service.assistant import Assistant
from whyplan.service.errors import NotFound
from whyplan.service.store.database import Database
from whyplan.service.studies import admission
from whyplan.service.studies.admission import NotAdmitted, arm_at
from whyplan.service.studies.hosting import Studies
from whyplan.service.studies.observed import Observed
from whyplan.service.studies.participation import Participation


@pytest.mark.parametrize("arms", [2, 3])
def test_blocks_are_balanced_and_follow_the_seed(arms):
    design = small(arms=[{"name": name, "kind": "template"} for name in "abc"[:arms]]).design
    sequences = set()
    for size in range(1, 30):
        sized = design.but(sample_size=size, seed=size % 3)
        sequence = [arm_at(sized, place) for place in range(size)]
        for end in (*range(2 * arms, size, 2 * arms), size):
            counts = [sequence[:end].count(name) for name in "abc"[:arms]]
            assert max(counts) - min(counts) == (end % arms > 0)
        if size >= 24:
            sequences.add(tuple(sequence[:24]))
    assert len(sequences) == 3


def test_many_join_at_once_from_two_servers(stored):
    study = opened(stored, sample_size=30)

    def join(number):
        with suppress(NotAdmitted):
            return number // 2, admission.join(servers[number % 2], study, {"PROLIFIC_PID": f"id{number // 2}"})

    with closing(Assistant(Database(stored.database.url))) as other, ThreadPoolExecutor(80) as pool:
        servers = [stored, other]
        admitted = Counter(filter(None, pool.map(join, range(80))))
    assert list(admitted.values()) == [2] * 30
    people = Studies(stored).data(study.record.id).participants
    assert [(p.place, p.arm) for p in people] == [(place, arm_at(study.design, place)) for place in range(30)]
    assert Counter(p.arm for p in people) == {"a": 15, "b": 15}


def test_places_are_refilled_in_the_same_arm(stored, monkeypatch):
    clock, study = Clock(monkeypatch), opened(stored, sample_size=4)
    idle, careless, leaving, done = (joined(stored, study) for _ in range(4))
    for entering in (admission.check_door, joined):
        with pytest.raises(NotAdmitted, match="All places"):
            entering(stored, study)
    finish(done)
    finish(careless, check="Disagree")
    assert (careless.record.status, careless.ending.code, done.ending.code) == ("screened-out", "OUT-1", "DONE-1")
    leaving.withdraw()
    clock.wait(61)
    assert [joined(stored, study).arm for _ in range(2)] == [careless.arm, leaving.arm]
    assert Participation(stored, idle.secret).record.status == "active"
    admission.check_door(stored, study)
    assert joined(stored, study).arm == idle.arm
    late = Participation(stored, idle.secret)
    assert (late.record.status, late.ending) == ("dropped", None)
    Studies(stored).exclude(study.record.id, done.record.pseudonym, "took part in the pilot")
    assert joined(stored, study).arm == done.arm


def test_a_prolific_id_enters_once_even_after_withdrawing(assistant):
    study = opened(assistant, prolific=True)
    for missing in (None, "{{%PROLIFIC_PID%}}", "=1+1"):
        with pytest.raises(NotAdmitted, match="Prolific id"):
            joined(assistant, study, missing)
    first = joined(assistant, study, "5F0A")
    Studies(assistant).close(study.record.id)
    first.withdraw()
    again = joined(assistant, study, " 5f0a")
    assert (again.secret, again.record.status) == (first.secret, "withdrawn")
    with pytest.raises(NotAdmitted, match="ended"):
        joined(assistant, study, "other")


def test_opening_freezes_the_design(assistant):
    studies = Studies(assistant)
    draft = studies.create(small())
    with pytest.raises(NotAdmitted):
        joined(assistant, draft)
    studies.revise(draft.record.id, small(title="Better", completion={}))
    study = studies.open(draft.record.id)
    assert (study.design.title, study.record.frozen.tasks["main"].best_utility) == ("Better", 12)
    assert "classifier/system.md" in study.prompts and study.design.completion.code == "DONE-1"
    with pytest.raises(InputError, match="frozen"):
        studies.revise(study.record.id, small())
    assert studies.clone(study.record.id).record.status == "draft"


def test_an_llm_arm_cannot_open_without_a_working_model(assistant):
    draft = Studies(assistant).create(small(arms=WITH_MODEL)).record.id
    with pytest.raises(InputError, match="Set OPENAI_API_KEY"):
        Studies(assistant).open(draft)
    with scripted(error(401, "No")) as (llm, _), pytest.raises(InputError, match="denied"):
        Studies(assistant.with_llm(llm)).open(draft)
    assert Studies(assistant).get(draft).record.status == "draft"


def test_the_model_is_frozen_and_stops_at_the_cap(assistant):
    with scripted(fitting_reply) as (llm, requests):
        host = assistant.with_llm(replace(llm, models={"classifier": "old", "explanation": "old"}))
        study = opened(host, arms=LLM_ONLY, spending={"input_price": 10**6, "cap": 20})
        upgraded = assistant.with_llm(replace(llm, models={"classifier": "new", "explanation": "new"}))
        session, first = working(upgraded, study)
        del requests[:]
        own = Observed(session)
        own.turns.send(own.steps.follow(first.id, CLASH).id, "why not")
        assert [request["model"] for request in requests] == ["old", "old"]
        answer = log_of(host, session)[-1].details
        assert (answer["fallbacks"], answer["input_tokens"], answer["output_tokens"]) == ([], 22, 14)
        with pytest.raises(NotAdmitted):
            joined(host, study)
        assert "cap of 20" in Studies(host).pause_reason(Studies(host).get(study.record.id))
        Studies(host).open(study.record.id, cap=100)
        assert joined(host, study).stage


def test_fallbacks_are_recorded_and_pause_admission(assistant):
    down = []
    with scripted(lambda request: error(401, "No") if down else fitting_reply(request)) as (llm, _):
        host = assistant.with_llm(llm)
        study = opened(host, arms=LLM_ONLY, pause_after_failures=2)
        session, first = working(host, study)
        own = Observed(session)
        clash = own.steps.follow(first.id, CLASH).id
        down.append(True)
        for _ in range(2):
            assert joined(host, study).stage
            assert own.turns.send(clash, "/US-why").explanation == (tuple(CLASH),)
        assert [e.details["fallbacks"] for e in log_of(host, session) if e.kind == "answer"] == [["denied"]] * 2
        with pytest.raises(NotAdmitted):
            joined(host, study)
        down.clear()
        Studies(host).open(study.record.id)
        assert joined(host, study).stage
    Observed(Participation(assistant, session.secret)).turns.send(clash, "/US-why")
    assert log_of(host, session)[-1].details["fallbacks"] == ["no-endpoint"]


def test_a_preview_is_apart_and_a_study_is_its_owners(assistant):
    ana = Studies(assistant.acting_as("ana"))
    draft = ana.create(small(prolific=True)).record
    session = joined(assistant, admission.invited(assistant, ana.preview(draft.id, "b")))
    finish(session)
    assert (session.arm.name, session.ending.code) == ("b", "PREVIEW")
    assert (ana.data(draft.id).participants, ana.list().items) == ((), (draft,))
    with pytest.raises(NotFound):
        Studies(assistant.acting_as("ben")).data(draft.id)
    assistant.acting_as("ana").projects.delete_all()
    assert ana.list().items == session.actor.projects.list().items == ()
    with pytest.raises(NotFound):
        Participation(assistant, session.secret)
