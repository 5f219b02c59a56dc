import json

import pytest
from click.testing import CliRunner

from tests.agents.fake_server import scripted
from tests.agents.panel.test_questions import FAITHFUL
from tests.service.shop import SHOP, B, C
from whyplan.cli.main import main
from whyplan.errors import InputError
from whyplan.service.access.allowance import spent_today
from whyplan.service.access.door import Door, Unauthorized
from whyplan.service.access.rates import MAX_OPEN_REQUESTS, Rates
from whyplan.service.access.users import Users
from whyplan.service.errors import NotFound, TooBusy
from whyplan.service.panels.hosting import Panels
from whyplan.service.panels.seats import Seat
from whyplan.service.store.access_tables import tokens


def test_tokens_are_hashed_and_revoked_one_by_one(stored):
    users = Users(stored)
    first, second = users.add(" Zoe\u0308"), users.issue("ZOË", "laptop")
    assert [users.holder(token) for token in (first, second, first[:-1], "", "é\0")] == ["zoë", "zoë", None, None, None]
    with stored.database.read() as connection:
        assert first[-20:] not in str(connection.execute(tokens.select()).all())
    users.revoke("zoë", users.tokens("zoë")[1].id)
    assert (users.holder(first), users.holder(second)) == ("zoë", None)
    users.revoke("zoë")
    assert users.holder(first) is None
    for name in ("zoë", "", "a b", "a\0", "x" * 101):
        with pytest.raises(InputError):
            users.add(name)


def test_nobody_inherits_from_a_removed_user(stored):
    users, ana, ben = Users(stored), stored.acting_as("ana"), stored.acting_as("ben")
    old = users.add("ana")
    ana.projects.create(SHOP)
    Users(ben).share(bens := ben.projects.create(SHOP).id, "Ana")
    assert len(ana.projects.list().items) == 2
    users.remove("ana")
    with pytest.raises(NotFound):
        Users(ben).share(bens, "ana")
    users.add("ana")
    assert (users.holder(old), ana.projects.list().items, len(ben.projects.list().items)) == (None, (), 1)


def test_only_loopback_with_no_users_is_open(assistant):
    local, public = Door(assistant, "localhost"), Door(assistant, "0.0.0.0")
    assert local.admit(None) is None
    with pytest.raises(InputError, match="needs users"):
        public.listen([])
    token = Users(assistant).add("ana")
    assert local.admit(token) == public.admit(token) == "ana"
    with pytest.raises(Unauthorized):
        local.admit(None)
    Users(assistant).remove("ana")
    with pytest.raises(Unauthorized):
        public.admit(None)


def test_rates_allow_a_burst_and_refill(monkeypatch):
    monkeypatch.setenv("WHYPLAN_REQUESTS_PER_SECOND", "2")
    time = 0
    rates = Rates(lambda: time)
    for time, allowed in ((0, 8), (1, 2), (100, 8)):  # noqa: B007 (the clock reads it)
        for _ in range(allowed):
            rates.count("ana")
        with pytest.raises(TooBusy, match="2 a second"):
            rates.count("ana")
    rates.count("ben")


def test_open_requests_are_limited():
    rates = Rates()
    held = [rates.request("ana") for _ in range(MAX_OPEN_REQUESTS)]
    for request in held:
        request.__enter__()
    with pytest.raises(TooBusy, match="requests open"), rates.request("ana"):
        pass
    held[0].__exit__(None, None, None)
    with rates.request("ana"):
        pass


def test_the_model_is_refused_past_a_users_allowance(stored, monkeypatch):
    monkeypatch.setenv("WHYPLAN_USER_TOKENS_PER_DAY", "30")
    with scripted(FAITHFUL) as (llm, requests):
        ana = stored.with_llm(llm).acting_as("ana")
        step = ana.steps.create(ana.projects.create(SHOP).id, [B, C]).id
        turns = [ana.jobs.run("turns.send", 240, step_id=step, message="/US-why") for _ in range(3)]
        assert (len(requests), spent_today(stored.database, "ana")) == (2, 36)
        assert [any("allowance" in notice for notice in turn.notices) for turn in turns] == [False, False, True]
        assert turns[-1].explanation == ((B, C),)

        token = Panels(ana).create_example("bakery", ("Miller",)).tokens["Miller"]
        assert "allowance" in Seat(stored.with_llm(llm), token).read("I think it is the flour").notice
        ana.acting_as(None).turns.send(step, "/US-why")
        assert (len(requests), spent_today(stored.database, "ana")) == (3, 36)


def test_the_commands(tmp_path):
    def run(*arguments, status=0, **options):
        result = CliRunner().invoke(main, arguments, env={"WHYPLAN_HOME": str(tmp_path)}, **options)
        assert result.exit_code == status, result.output
        return result.stdout if status == 0 else result.stderr

    first = run("user", "add", "ana").strip()
    second = json.loads(run("user", "token", "ana", "--label", "CI", "--json"))["token"]
    run("user", "revoke", "ana", first.split("_")[1])
    [listed] = json.loads(run("user", "list", "--json"))
    assert [(token["id"], token["label"]) for token in listed["tokens"]] == [(second.split("_")[1], "CI")]
    assert "no token" in run("user", "revoke", "ana", "1", status=2)
    run("project", "create", "--example", "afternoon-intro", "--name", "old")
    run("user", "share", "ana", "old")
    run("user", "remove", "ana", input="n\n", status=1)
    run("user", "remove", "ana", "--yes")
    assert "no users" in run("user", "list")
