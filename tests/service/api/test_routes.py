"""Each group of routes, through a real server on each database."""

import json
from concurrent.futures import ThreadPoolExecutor

import pytest

from benchmarks.service import tour
from tests.service.api.servers import answer, events, post
from tests.service.shop import DOMAIN, SHOP, A, B, C, problem
from whyplan.service.store.tables import new_id


def step_of(http, project, *enforce):
    return "/v1/steps/" + post(http, f"{project}/steps", 201, enforce=enforce)["id"]


def test_a_conversation(http):
    goals = [{"id": 7, "formula": "F done(b)"}, {"id": "no", "formula": "F done(c)", "text": "Café c is made."}]
    project = post(http, "/v1/projects", 201, domain=DOMAIN, problem=SHOP.problem, goals=goals, budget=6.5)
    step = post(http, f"/v1/projects/{project['id']}/steps", 201, enforce=["7"])
    assert (step["status"], step["plan"], step["cost"], step["satisfied"]) == ("solved", ["(make b m1)"], 3, ["7"])
    path = f"/v1/steps/{step['id']}"
    first = post(http, f"{path}/messages", 201, message="/S-why-not no")
    assert (first["type"], first["route"], first["status"]) == ("S-why-not", "EFQUERY-noGT", "complete")
    assert first["explanation"] == [["7"]]
    second = post(http, f"{path}/messages", 201, message="/S-why-not no")
    assert http.get(path).json() == step | {"turns": [first, second], "turn_count": 2}
    assert http.get(path, params={"turns": 1}).json()["turns"] == [second]
    assert http.get(f"{path}/messages?limit=1").json() == {"items": [first], "next": 1}
    assert http.get(f"{path}/messages?after=1").json() == {"items": [second], "next": None}
    cut = http.get(f"/v1/turns/{first['id']}?sets=0").json()
    assert (cut["explanation"], cut["explanation_count"]) == ([], 1)
    assert http.get(f"/v1/turns/{first['id']}/explanation").json() == {"items": [["7"]], "next": None}
    offered = http.get(f"{path}/suggestions").json()[0]["message"]
    assert post(http, f"{path}/messages", 201, message=offered)["number"] == 3


def test_a_message_as_events(http, shop):
    step = step_of(http, shop, B, C)
    with http.stream("POST", f"{step}/messages/stream", json={"message": "/US-why"}) as reply:
        *_, (name, turn) = events(reply)
    assert (name, turn["explanation"]) == ("turn", [[B, C]])
    assert http.get(step).json()["turns"] == [turn]
    assert http.post("/v1/steps/gone/messages/stream", json={"message": "/US-why"}).status_code == 404


def test_a_retried_write_happens_once(http, shop):
    step, key = step_of(http, shop, B), {"Idempotency-Key": new_id()}
    with ThreadPoolExecutor(6) as pool:
        turns = list(pool.map(lambda _: post(http, f"{step}/messages", 201, key, message="/FREE"), range(6)))
    assert turns == http.get(step).json()["turns"] * 6
    assert "different request" in post(http, f"{step}/messages", 409, key, message="/goals")["detail"]


def test_conflicts_come_in_pages(http, shop):
    while (first := http.post(f"{shop}/analysis?limit=1")).status_code == 202:
        pass
    first = first.json()
    assert (first["status"], first["conflicts"], first["correction_count"]) == ("complete", [[B, C]], 2)
    second = http.get(f"{shop}/conflicts", params={"after": first["next"]}).json()
    assert (first["corrections"] + second["corrections"], second["conflicts"], second["next"]) == ([[B], [C]], [], None)
    assert post(http, f"{shop}/clashes", enforce=[B]) == {C: [B, C]}
    assert http.get(f"{step_of(http, shop, A, B, C)}/conflicts").json()["conflicts"] == [[B, C]]


def test_goals_and_words(http, shop):
    assert not post(http, f"{shop}/goal-checks", formula="F done(b)")["impossible"]
    post(http, f"{shop}/goals", 201, id="a/b?", formula="G !done(a)")
    assert answer(http, "PATCH", f"{shop}/goals/a%2Fb%3F", json={"hard": True})["hard"]
    assert post(http, f"{shop}/steps", enforce=[A])["status"] == "unsolvable"
    answer(http, "DELETE", f"{shop}/goals/a%2Fb%3F", 204)
    answer(http, "PUT", f"{shop}/vocabulary", json={"text": "objects: {a: the chair}"})
    answer(http, "PATCH", f"{shop}/vocabulary", json={"entries": {"objects": {"b": "the table"}}})
    a, b, _ = http.get(f"{shop}/goals").json()["items"]
    assert "chair" in a["text"] and "table" in b["text"] and "chair" in http.get(f"{shop}/vocabulary").json()["text"]
    assert "predicates" in post(http, f"{shop}/vocabulary-drafts")


def test_what_ifs_plans_and_revisions(http, shop):
    step = step_of(http, shop, B, C)
    overrides = post(http, f"{step}/what-if-proposals", sentence="the budget is 7")["overrides"]
    richer = "/v1/steps/" + post(http, f"{step}/steps", 201, overrides=overrides)["id"]
    assert post(http, f"{richer}/comparisons")["conflicts"]["lost"] == [[B, C]]
    assert http.get(f"{richer}/timeline").json()[-1]["total"] == 7
    assert "(make c m2)" in [line["action"] for line in post(http, f"{step}/witnesses", goal_ids=[C])]
    plan = http.get(f"{richer}/plan").text
    assert "the budget is 6" in post(http, f"{shop}/plan-checks", text=plan)["fault"]
    answer(http, "PUT", f"{shop}/budget", json={"budget": None})
    assert post(http, f"{shop}/plans", 201, text=plan)["satisfied"] == [B, C]
    report = post(http, f"{shop}/models", 201, problem=problem(a=2, b=3))["report"]
    assert [entry["goal"]["id"] for entry in report["shelved"]] == [C]
    assert http.get(f"{shop}/models/2").json()["report"] == report
    assert [each["number"] for each in http.get(f"{shop}/steps").json()["items"]] == [1, 2, 3]


def test_export_import_and_delete(http, shop):
    turn = post(http, f"{step_of(http, shop, B)}/messages", message="/FREE")
    answer(http, "PATCH", shop, json={"name": "Größe"})
    file = http.get(f"{shop}/export").text
    answer(http, "DELETE", shop, 204)
    assert http.get(shop).status_code == 404
    for encoding in ("utf-8", "utf-8-sig", "utf-16"):
        project = answer(http, "POST", "/v1/imports", 201, content=file.encode(encoding))
        [step] = http.get(f"/v1/projects/{project['id']}/steps").json()["items"]
        assert (project["name"], http.get(f"/v1/steps/{step['id']}").json()["turns"][0]["text"]) == (
            "Größe",
            turn["text"],
        )


def test_slow_work_is_a_job_to_poll_stream_and_cancel(http):
    source = tour(45, 0, "far")
    project = post(http, "/v1/projects", domain=source.domain, problem=source.problem, goals=source.goals)["id"]
    request = {"json": {"cheapest": True}, "headers": {"Idempotency-Key": new_id()}}
    accepted = http.post(f"/v1/projects/{project}/steps?wait=0", **request)
    job = accepted.headers["location"]
    assert (accepted.status_code, job) == (202, f"/v1/jobs/{accepted.json()['id']}")
    assert http.post(f"/v1/projects/{project}/steps?wait=0", **request).headers["location"] == job
    assert accepted.json()["id"] in [each["id"] for each in http.get("/v1/jobs").json()["items"]]
    with http.stream("GET", f"{job}/events") as reply:
        for _, state in events(reply):
            if state["progress"]:
                assert http.get("/health").is_success
                http.post(f"{job}/cancel")
    assert state["status"] == http.get(job).json()["status"] == "cancelled"
    assert http.post(f"/v1/projects/{project}/steps", **request).status_code == 409
    assert http.get(f"/v1/projects/{project}/steps").json()["items"] == []
    answer(http, "DELETE", f"/v1/projects/{project}")


def test_proposals_checks_and_panels_can_be_jobs_too(http, shop):
    def as_job(path, **body):
        return answer(http, "POST", f"{path}?wait=0", json=body)

    assert as_job(f"{shop}/goal-proposals", sentence="F done(a)")["formula"] == "F done(a)"
    assert as_job(f"{shop}/goal-checks", formula="F (done(b) & done(c))")["impossible"]
    assert as_job(f"{shop}/plan-checks", text="(make a m1)")["satisfied"] == [A]
    assert as_job(f"{step_of(http, shop)}/what-if-proposals", sentence="the budget is 7")["overrides"] == ["budget = 7"]
    assert as_job("/v1/single-shots", example="greenhouse")["added"]
    request, key = {"example": "bakery", "people": ["Miller"]}, {"Idempotency-Key": new_id()}
    first = answer(http, "POST", "/v1/panels?wait=0", json=request, headers=key)
    again = post(http, "/v1/panels", 201, key, **request)
    assert again["panel"]["id"] == first.get("panel", first)["id"] and again["panel"]["moves"] == 5
    assert http.get("/v1/seat/room", headers={"Authorization": f"Bearer {again['tokens']['Miller']}"}).is_success


def test_a_dialogue(http):
    setup = {"explainer": "rain\nrain -> wet", "query": "wet", "presumed": "!rain"}
    path = "/v1/dialogues/" + (opened := post(http, "/v1/dialogues", 201, **setup))["id"]
    assert [move["locution"] for move in opened["moves"]] == ["query", "support"]
    moved = answer(http, "POST", f"{path}/moves?wait=0", 201, json={"message": opened["legal"][0]["message"]})
    assert moved["length"] > 2 and http.get(path).json() == moved
    assert len(http.get(f"{path}/export").json()["transcript"]) == moved["length"]
    assert [each["formula"] for each in post(http, "/v1/single-shots", **setup)["retracted"]] == ["!rain"]
    answer(http, "DELETE", path, 204)
    assert post(http, "/v1/dialogues", 201, example="greenhouse")["title"] == "The greenhouse robot"


def test_a_panel(http):
    statements = {"secret": {"kind": "observation", "text": "The oven is cold."}}
    file = {"participants": [{"name": "Ann", "knows": ["secret"]}, {"name": "Bo"}], "statements": statements}
    made = post(http, "/v1/panels", 201, panel=file, people=["Ann", "Bo"])
    panel = f"/v1/panels/{made['panel']['id']}"
    ann, bo = ({"Authorization": f"Bearer {made['tokens'][name]}"} for name in ("Ann", "Bo"))
    assert "oven" in http.get("/v1/seat/room", headers=ann).text
    assert "oven" not in http.get("/v1/seat/room", headers=bo).text
    move, once = {"say": "observation", "new": [{"text": "It rains."}]}, ann | {"Idempotency-Key": "1"}
    assert "Ann's turn" in post(http, "/v1/seat/moves", 422, bo, **move)["detail"]
    assert len(post(http, "/v1/seat/drafts", 200, bo, **move)["drafts"]) == 1
    assert post(http, "/v1/seat/drafts/discard", 200, bo, **move)["drafts"] == []
    assert [len(post(http, "/v1/seat/moves", 201, once, **move)["moves"]) for _ in range(2)] == [1, 1]
    assert post(http, "/v1/seat/hand-on", 200, ann)["floor"] == "Bo"
    post(http, f"{panel}/invitations", 201, name="Bo")
    assert http.get("/v1/seat/room", headers=bo).status_code == http.get("/v1/seat/room").status_code == 401
    assert post(http, f"{panel}/close")["ended"]
    assert http.get(f"{panel}/outcome").json() == http.get("/v1/seat/outcome", headers=ann).json()


@pytest.mark.parametrize("ending", ["\r\n", "\r"])
def test_texts_may_come_as_their_files_were_saved(http, ending):
    def saved(text):
        return "\ufeff" + text.replace("\n", ending)

    files = {
        "domain": f"; Café{DOMAIN}",
        "problem": SHOP.problem,
        "goals": "# mine\ngoals:\n- {id: no, formula: F done(a)}\n",
        "vocabulary": "# mine\nobjects:\n  a: the chair\n",
    }
    body = json.dumps({name: saved(text) for name, text in files.items()})
    project = "/v1/projects/" + answer(http, "POST", "/v1/projects", content=body.encode("utf-8-sig"))["id"]
    assert post(http, f"{project}/plan-checks", text=saved("; mine\n(make a m1)\n"))["satisfied"] == ["no"]
    assert "chair" in http.get(f"{project}/goals").json()["items"][0]["text"]
    assert post(http, "/v1/dialogues", explainer=saved("# mine\nrain\nrain -> wet\n"), query="wet")["length"] == 2


def shop_with(**changes):
    return json.dumps({"domain": DOMAIN, "problem": SHOP.problem} | changes)


BAD_PROJECTS = {
    "{": (422, "not valid JSON"),
    "{}": (422, "a domain and a problem"),
    '{"name": "\\ud800"}': (422, "not valid JSON"),
    '{"budget": NaN}': (422, "not valid JSON"),
    "[" * 100_000: (422, "200 levels"),
    shop_with(name="\0"): (422, "U+0000"),
    shop_with(budgit=3): (422, "budgit"),
    shop_with(budget=-1): (422, "budget"),
    shop_with(domain=DOMAIN.replace("(up ?m) ", "(upp ?m) ")): (422, "line 9"),
    shop_with(goals=[{"id": "g", "formula": "F don(a)"}]): (422, "Did you mean 'done'"),
    shop_with(goals=[{"id": "g", "formula": "X " * 500 + A}]): (422, "100"),
    shop_with(goals=[{"id": n, "formula": A} for n in range(1001)]): (413, "limit is 1,000"),
}


def test_bad_input_is_refused_with_its_cause(http, shop):
    for body, (status, cause) in BAD_PROJECTS.items():
        reply = http.post("/v1/projects?wait=120", content=body)
        assert (reply.status_code, cause in reply.json()["detail"]) == (status, True), reply.text
    assert "Did you mean" in post(http, f"{shop}/steps", 422, enforce=["don(a)"])["detail"]
    for path in ("/v1/panels", "/v1/dialogues"):
        assert post(http, path, 422, example="x", peple=[])["detail"].count(":") == 1
    assert "2,000" in post(http, f"{step_of(http, shop)}/messages", 413, message="x" * 2001)["detail"]
    assert "application/json" in answer(http, "POST", "/v1/projects", 415, data={"a": "b"})["detail"]
    assert http.get("/v1/steps/%00").status_code == http.get("/v2").status_code == 404


@pytest.mark.parametrize("headers", [{"Origin": "http://other.test"}, {"Origin": "null"}, {"Host": "other.test"}])
def test_another_page_cannot_drive_it(server, http, headers):
    assert http.get("/v1/projects", headers=headers).status_code == 403
    assert http.get("/v1/projects", headers={"Origin": server.url}).status_code == 200


def test_logs_and_metrics_hold_nothing_that_was_sent(server, http, shop):
    step, secrets = step_of(http, shop), {"Idempotency-Key": "hush" + new_id(), "Authorization": "Bearer hush"}
    reply = http.post(f"{step}/messages?hush", json={"message": "/S-how hush"}, headers=secrets)
    http.get("/v1/projects/hush")
    metrics, log = http.get("/metrics").text, server.log.read_text()
    assert 'whyplan_requests_total{method="GET",route="/v1/projects/{project_id}",status="404"}' in metrics
    assert "hush" not in log + metrics
    lines = [json.loads(line) for line in log.splitlines()]
    [line] = [line for line in lines if line.get("request") == reply.headers["x-request-id"]]
    assert (line["route"], line["status"]) == ("/v1/steps/{step_id}/messages", reply.status_code)
