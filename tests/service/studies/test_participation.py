from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from tests.agents.fake_server import scripted
from tests.service.studies.designs import BEST, CLASH, Clock, finish, joined, log_of, opened, working
from whyplan.errors import InputError
from whyplan.planning.control import Control
from whyplan.service.assistant import Assistant
from whyplan.service.errors import Cancelled, NotFound
from whyplan.service.store.database import Database
from whyplan.service.studies.hosting import Studies
from whyplan.service.studies.observed import Observed
from whyplan.service.studies.participation import Participation, TaskOver
from whyplan.service.studies.setups import example


def test_a_session_is_logged_in_order_and_survives_a_restart(stored):
    session, first = working(stored, opened(stored))
    own = Observed(session)
    clash = own.steps.follow(first.id, CLASH)
    own.turns.send(clash.id, "/US-how")
    session.note("tick", {"step": clash.id, "ticked": ["dinner"]})
    with closing(Assistant(Database(stored.database.url))) as restarted:
        again = Participation(restarted, session.secret)
        assert (again.record.deadline, again.record.ticks) == (session.record.deadline, (clash.id, ("dinner",)))
        Observed(again).steps.follow(clash.id, BEST)
        again.proceed()
        again.answer("fun", "Neither")
    last = Participation(stored, session.secret)
    with pytest.raises(InputError, match="question 2"):
        last.proceed()
    with pytest.raises(InputError, match="not one of the options"):
        last.answer("fun", "6")
    last.answer("check", "Agree")
    last.proceed()
    log = log_of(stored, session)
    kinds = "consent task-start step question answer tick step task-end response response handed-in completed"
    assert [event.kind for event in log] == kinds.split()
    assert [event.time for event in log] == sorted(event.time for event in log)
    assert [event.details["utility"] for event in log if event.kind == "step"] == [0, 12]


def test_two_tabs_start_one_task_with_one_clock(stored):
    session = joined(stored, opened(stored))
    tabs = [Participation(stored, session.secret) for _ in range(6)]
    with ThreadPoolExecutor(6) as pool:
        list(pool.map(Participation.proceed, tabs))
    session.proceed()
    assert len({(tab.stage.kind, tab.record.workspace, tab.record.deadline) for tab in (*tabs, session)}) == 1
    assert [event.kind for event in log_of(stored, session)] == ["consent", "task-start"]


def test_the_server_ends_the_task_on_time(assistant, monkeypatch):
    clock = Clock(monkeypatch)
    session, first = working(assistant, opened(assistant))
    own = Observed(session)
    clock.wait(19)
    assert session.seconds_left == 60
    own.steps.follow(first.id, CLASH)
    clock.wait(6)
    for late in (lambda: own.steps.follow(first.id, BEST), lambda: own.turns.send(first.id, "/S-can dinner")):
        with pytest.raises(TaskOver):
            late()
    assert own.steps.latest(first.project_id).number == 2
    assert Participation(assistant, session.secret).stage.kind == "questions"
    _, start, _, end = log_of(assistant, session)
    assert ((end.time - start.time).total_seconds(), end.details) == (1200, {"timed_out": True})


def test_a_dialogue_is_logged_and_keeps_the_clock(assistant, monkeypatch):
    clock, setup, studies = Clock(monkeypatch), example("greenhouse"), Studies(assistant)
    session = joined(assistant, studies.open(studies.create(setup.but(arms=setup.design.arms[1:])).record.id))
    session.proceed()
    session.proceed()
    dialogues = Observed(session).dialogues
    view = dialogues.get(session.record.workspace)
    view = dialogues.say(view.id, view.legal[0].message)
    with pytest.raises(InputError, match="empty"):
        dialogues.say(view.id, " ")
    clock.wait(15)
    with pytest.raises(TaskOver):
        dialogues.say(view.id, view.legal[0].message)
    *_, move, refused = log_of(assistant, session)
    assert (move.details["text"], refused.kind) == (view.moves[-1].text, "move-refused")
    assert dialogues.get(view.id).moves == view.moves
    session.withdraw()
    assert dialogues.list().items == ()


def test_a_refused_message_is_no_question_and_a_cancelled_one_is_marked(assistant):
    session, first = working(assistant, opened(assistant))
    with pytest.raises(InputError, match="limit"):
        Observed(session).turns.send(first.id, "x" * 10**6)
    with pytest.raises(Cancelled):
        Observed(session).controlled(Control(cancelled=lambda: True)).turns.send(first.id, "/S-can dinner")
    assert [event.kind for event in log_of(assistant, session)] == ["consent", "task-start", "question", "unanswered"]


def test_a_template_arm_gets_no_model_no_aid_and_nobody_elses_work(assistant):
    study = opened(assistant)
    with scripted({}) as (llm, requests):
        (session, first), (_, foreign) = (working(assistant.with_llm(llm), study) for _ in range(2))
        own = Observed(session)
        assert own.turns.send(first.id, "/S-can dinner").next_questions == ()
        for message in ("can I have dinner?", "/BEST", "/enforce dinner", '/S-can formula:"F played(leo)"'):
            turn = own.turns.send(first.id, message)
            assert (turn.verdict, turn.new_step_id) == (None, None)
    assert requests == []
    for other in (own, assistant.acting_as("rita")):
        with pytest.raises(NotFound):
            other.steps.get(foreign.id)
    assert assistant.projects.list().items == ()


def test_withdrawing_leaves_nothing_in_the_files(assistant, tmp_path):
    study = opened(assistant)
    (session, first), (other, _) = working(assistant, study, "prolific4711"), working(assistant, study)
    Observed(session).turns.send(first.id, "my secret words")
    finish(session, remarks="my secret words")

    def stored_bytes():
        return b"".join(path.read_bytes() for path in tmp_path.glob("whyplan.db*"))

    assert b"my secret words" in stored_bytes()
    session.withdraw()
    for trace in ("my secret words", "prolific4711", first.id, first.project_id):
        assert trace.encode() not in stored_bytes()
    assert (log_of(assistant, session), session.ending, session.actor.projects.list().items) == ([], None, ())
    finish(other)
    assert other.ending.code == "DONE-1"
