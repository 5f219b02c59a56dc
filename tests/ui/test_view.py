"""The step view without a browser: its aids, and work that outlasts a click."""

import threading
from dataclasses import fields, replace

import pytest
from streamlit.testing.v1 import AppTest

from tests.agents.fake_server import error, scripted
from whyplan import examples
from whyplan.planning.search.engine import run
from whyplan.service.assistant import Assistant
from whyplan.service.errors import Cancelled
from whyplan.service.store.database import Database
from whyplan.ui import work
from whyplan.ui.steps.desk import Aids

PATIENCE = 300

NO_AIDS = Aids(**{field.name: False for field in fields(Aids)})


def script(assistant, project_id, aids, events):
    from whyplan.ui.steps.view import draw_project

    draw_project(assistant, project_id, aids, lambda kind, details: events.append(kind))


@pytest.fixture
def database(tmp_path):
    database = Database(f"sqlite:///{tmp_path / 'whyplan.db'}")
    yield database
    database.close()


def view(assistant, enforced, aids, events=None):
    project = assistant.projects.create(examples.source("afternoon-intro"))
    assistant.analysis.complete(project.id)
    assistant.steps.create(project.id, enforced)
    arguments = (assistant, project.id, aids, [] if events is None else events)
    return AppTest.from_function(script, args=arguments, default_timeout=PATIENCE).run()


def shown(app):
    assert not app.exception
    labels = [element.label for element in (*app.button, *app.tabs)]
    return "\n".join([*(element.proto.body for element in app.get("html")), *labels])


def press(app, label):
    next(button for button in app.button if button.label.startswith(label)).click().run()


def finish(app):
    for running in app.session_state["running"]:
        running.outcome.exception(PATIENCE)
    app.run()


@pytest.mark.parametrize(
    ("aid", "enforced", "sign"),
    [
        ("clash_warnings", ["meeting"], "would clash"),
        ("clash_warnings", ["meeting", "haircut"], "clashes</summary>"),
        ("conflict_picture", ["meeting", "haircut"], "These goals clash"),
        ("best_utility", [], "12 possible"),
        ("suggested_questions", [], "What else can I add"),
        ("question_buttons", [], "Why not?"),
        ("new_goals", [], "Add a goal"),
        ("tools", [], "What if"),
    ],
)
def test_an_aid_is_shown_only_when_it_is_on(database, aid, enforced, sign):
    assistant = Assistant(database)
    assert sign not in shown(view(assistant, enforced, NO_AIDS))
    assert sign in shown(view(assistant, enforced, replace(NO_AIDS, **{aid: True})))


def test_a_listener_hears_of_ticks_steps_and_messages(database):
    events = []
    app = view(Assistant(database), [], Aids(), events)
    app.checkbox[1].check().run()
    press(app, "Find a plan")
    finish(app)
    press(app, "Why not?")
    finish(app)
    assert events == ["tick", "step", "view", "message"]


@pytest.mark.parametrize("instant", [True, False])
def test_the_proven_answer_waits_for_the_prose_only_if_told_to(database, instant):
    asked, release = threading.Event(), threading.Event()

    def slow_model(request):
        asked.set()
        release.wait(PATIENCE)
        return error(401, "No")

    with scripted(slow_model) as (llm, _):
        app = view(Assistant(database).with_llm(llm), ["meeting", "haircut"], Aids(instant_answer=instant))
        press(app, "Why is there no plan?")
        assert asked.wait(PATIENCE)
        assert ("you cannot have" in shown(app.run())) == instant
        release.set()
        finish(app)
    assert "you cannot have" in shown(app)


def test_a_cancelled_search_makes_no_step(database, monkeypatch):
    monkeypatch.setattr(work, "PATIENCE", 0)
    stuck, pause = threading.Event(), threading.Event()

    def runner(task, request, control, report):
        while stuck.is_set() and not control.cancelled():
            pause.wait(0.05)
        return run(task, request, control, report)

    app = view(Assistant(database, runner), [], Aids())
    stuck.set()
    app.checkbox[1].check().run()
    press(app, "Find a plan")
    assert "Looking for a plan" in shown(app)
    [search] = app.session_state["running"]
    press(app, "Cancel")
    assert isinstance(search.outcome.exception(PATIENCE), Cancelled)
    assert "Cancelled" in app.toast[0].value
    assert "step 1" in shown(app.run())


def test_ticks_count_when_they_arrive_together_with_the_press(database):
    assistant = Assistant(database)
    app = view(assistant, [], Aids())
    for box in app.checkbox:
        if "meeting" in box.key or "haircut" in box.key:
            box.check()
    press(app, "Find a plan")
    finish(app)
    [project] = assistant.projects.list().items
    assert assistant.steps.latest(project.id).enforced == ("meeting", "haircut")
