"""A small design, and short ways through it."""

import json
import re
from datetime import timedelta

from whyplan.service.store.tables import now
from whyplan.service.studies import admission, hosting, ledger, participation
from whyplan.service.studies.hosting import Studies
from whyplan.service.studies.participation import Participation
from whyplan.service.studies.setups import among, make_setup

BEST = ["leo-home", "playground", "dinner", "leo-early"]
CLASH = ["meeting", "haircut"]
WITH_MODEL = [{"name": "template", "kind": "template"}, {"name": "llm", "kind": "llm"}]
LLM_ONLY = WITH_MODEL[1:]
SMALL = {
    "title": "Small",
    "consent": "We record all of it.",
    "arms": [{"name": "a", "kind": "template"}, {"name": "b", "kind": "template"}],
    "tasks": [{"id": "main", "title": "Main", "example": "afternoon-intro", "minutes": 20}],
    "questionnaire": [
        {"id": "fun", "text": "It was fun.", "scale": "joy"},
        {"id": "check", "text": "Choose Agree.", "answer": "Agree", "attention": True},
        {"id": "remarks", "text": "Anything else?", "kind": "text", "optional": True},
    ],
    "completion": {"code": "DONE-1"},
    "screen_out": {"code": "OUT-1"},
}


def small(**changes):
    return make_setup(SMALL | changes, "small", among({}))


def opened(assistant, **changes):
    studies = Studies(assistant)
    return studies.open(studies.create(small(**changes)).record.id)


def joined(assistant, study, pid=None):
    return Participation(assistant, admission.join(assistant, study, {"PROLIFIC_PID": pid} if pid else {}))


def working(assistant, study, pid=None):
    """A session on its task, and that task's first step."""
    session = joined(assistant, study, pid)
    session.proceed()
    return session, session.actor.steps.latest(session.record.workspace)


def finish(session, **answers):
    while session.stage.kind != "questions":
        session.proceed()
    for question, value in ({"fun": "Agree", "check": "Agree"} | answers).items():
        session.answer(question, value)
    session.proceed()


def log_of(assistant, session):
    return Studies(assistant).data(session.record.study_id).events[session.record.pseudonym]


class Clock:
    """The study's clock, which stands still until a test moves it."""

    def __init__(self, monkeypatch):
        self.time = now()
        for module in (admission, hosting, ledger, participation):
            monkeypatch.setattr(module, "now", lambda: self.time)

    def wait(self, minutes):
        self.time += timedelta(minutes=minutes)


def fitting_reply(request):
    """What a scripted model must say for a turn to pass: it takes every message for "why is there no plan?"."""
    fields = request["response_format"]["json_schema"]["schema"]["properties"]
    if "readings" in fields:
        return {"readings": [{"type": "US-why", "goals": [], "new_goals": [], "action": None}]}
    if "verdict" in fields:
        verdict = re.findall(r"^Verdict: ([^(\n]*)", request["messages"][-1]["content"], re.MULTILINE)[-1].strip()
        return {"verdict": verdict, "wording": "plain", "sets": [], "opening": "", "closing": ""}
    return json.dumps({"word": "ready"})
