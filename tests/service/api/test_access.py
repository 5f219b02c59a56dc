"""The application with users, in this process."""

from types import SimpleNamespace

import pytest
from sqlalchemy.exc import OperationalError
from starlette.testclient import TestClient

from tests.agents.fake_server import scripted
from tests.agents.panel.test_questions import FAITHFUL
from tests.service.api.servers import answer, events, post
from tests.service.shop import SHOP, B, C
from whyplan.service.access.door import Door
from whyplan.service.access.users import Users
from whyplan.service.api import gate
from whyplan.service.api.app import create_app
from whyplan.service.projects import Projects


def clients(assistant, *names):
    """One for each new user, and last a stranger, of an application that believes itself to be public."""
    app, tokens = create_app(assistant, Door(assistant, "0.0.0.0")), map(Users(assistant).add, names)
    return *(TestClient(app, headers={"Authorization": f"Bearer {token}"}) for token in tokens), TestClient(app)


def belongings(http):
    project = post(http, "/v1/projects", domain=SHOP.domain, problem=SHOP.problem, budget=6)["id"]
    step = post(http, f"/v1/projects/{project}/steps", enforce=[B, C])["id"]
    panel = post(http, "/v1/panels", example="bakery", people=["Miller"])
    return SimpleNamespace(
        project_id=project,
        step_id=step,
        turn_id=post(http, f"/v1/steps/{step}/messages", message="/US-why")["id"],
        dialogue_id=post(http, "/v1/dialogues", example="greenhouse")["id"],
        panel_id=panel["panel"]["id"],
        seat=panel["tokens"]["Miller"],
        goal_id=B,
        user="ben",
        version=1,
    )


BODY_VALUES = {"enforce": [], "goal_ids": [], "entries": {}, "budget": 1}


def operations(http, owned):
    """Every call in the description, aimed at these belongings, with a body that passes validation."""
    description = http.get("/openapi.json").json()
    for pattern, methods in description["paths"].items():
        for method, operation in methods.items():
            schema = operation.get("requestBody", {}).get("content", {}).get("application/json", {}).get("schema", {})
            fields = description["components"]["schemas"].get(schema.get("$ref", "").rpartition("/")[2], {})
            body = {field: BODY_VALUES.get(field, "true") for field in fields.get("required", ())}
            yield method, pattern, pattern.format(**vars(owned)), body


def test_every_call_needs_the_right_token(assistant):
    ana, ben, stranger = clients(assistant, "ana", "ben")
    owned = belongings(ana)
    owned.job_id = assistant.acting_as("ana").jobs.submit("steps.create", project_id=owned.project_id).id
    seat = {"Authorization": f"Bearer {owned.seat}"}
    for method, pattern, path, body in operations(stranger, owned):
        if path != "/health":
            assert stranger.request(method, path, json=body).status_code == 401, path
            wrong_kind = ana.headers if path.startswith("/v1/seat/") else seat
            assert stranger.request(method, path, json=body, headers=wrong_kind).status_code == 401, path
        if "{" in pattern:
            assert ben.request(method, path, json=body, params={"wait": 120}).status_code == 404, (method, pattern)
    for listing in ("projects", "jobs", "dialogues", "panels"):
        assert (bool(ana.get(f"/v1/{listing}").json()["items"]), ben.get(f"/v1/{listing}").json()["items"]) == (
            True,
            [],
        )
    assert stranger.get("/v1/seat/room", headers=seat).json()["seat"] == "Miller"


def test_sharing_revoking_and_deleting(assistant):
    ana, ben, _ = clients(assistant, "ana", "ben")
    owned = belongings(ana)
    project, messages = f"/v1/projects/{owned.project_id}", f"/v1/steps/{owned.step_id}/messages"
    answer(ana, "PUT", f"{project}/members/bem", 404)
    answer(ana, "PUT", f"{project}/members/Ben", 204)
    post(ben, messages, 201, message="/US-how")
    assert ben.delete(project).status_code == ben.put(f"{project}/members/ben").status_code == 403
    answer(ana, "DELETE", f"{project}/members/Ben", 204)
    post(ben, messages, 404, message="/US-how")
    answer(ana, "DELETE", "/v1/me/data", 204)
    assert [ana.get(f"/v1/{kind}").json()["items"] for kind in ("projects", "dialogues", "panels")] == [[], [], []]
    assert ana.get("/v1/me").json()["user"] == "ana"
    Users(assistant).revoke("ana")
    assert ana.get("/v1/me").status_code == 401


def test_one_users_rate_is_not_anothers(assistant, monkeypatch):
    monkeypatch.setenv("WHYPLAN_REQUESTS_PER_SECOND", "1")
    ana, ben, stranger = clients(assistant, "ana", "ben")
    for http in (ana, stranger):
        refusal = next(reply for _ in range(1000) if (reply := http.get("/v1/me")).status_code == 429)
        assert "1 a second" in refusal.json()["detail"] and refusal.headers["retry-after"]
    assert ben.get("/v1/me").status_code == stranger.get("/health").status_code == 200


@pytest.mark.parametrize("content", [b" " * 2_000_001, iter([b" " * 1_000_001] * 2)], ids=["declared", "in chunks"])
def test_a_large_body_is_refused(assistant, monkeypatch, content):
    monkeypatch.setattr(gate, "MAX_BYTES", 2_000_000)
    ana, _ = clients(assistant, "ana")
    assert "limit of 2 MB" in answer(ana, "POST", "/v1/projects", 413, content=content)["detail"]


@pytest.mark.parametrize(("fault", "status"), [(KeyError("hush"), 500), (OperationalError("hush", (), OSError()), 503)])
def test_a_failure_shows_nothing_of_itself(assistant, monkeypatch, fault, status):
    def fail(*_):
        raise fault

    monkeypatch.setattr(Projects, "list", fail)
    ana, _ = clients(assistant, "ana")
    assert "hush" not in answer(ana, "GET", "/v1/projects", status)["detail"]


def test_the_proven_answer_streams_before_the_prose(assistant):
    with scripted(FAITHFUL) as (llm, _):
        ana, _ = clients(assistant.with_llm(llm), "ana")
        path = f"/v1/steps/{belongings(ana).step_id}/messages/stream"
        spent = ana.get("/v1/me").json()["llm_tokens_today"]
        with ana.stream("POST", path, json={"message": "/US-why"}) as reply:
            turns = [(name, data["prose_pending"]) for name, data in events(reply) if name != "job"]
    assert turns == [("answer", True), ("turn", False)]
    assert ana.get("/v1/me").json()["llm_tokens_today"] == spent + 18
