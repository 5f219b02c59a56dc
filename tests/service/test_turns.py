import json

import pytest

from tests.agents.fake_server import KEY, error, scripted
from tests.service.shop import SHOP, A, B, C
from whyplan.agents.conversation import Switches
from whyplan.errors import InputError
from whyplan.service import turn_rows


def test_turns_are_kept_in_order_with_their_step(assistant, project):
    step, other = (assistant.steps.create(project.id, [B, C]).id for _ in range(2))
    sent = tuple(assistant.turns.send(step, message) for message in ("/US-why", "/US-how", "/all"))
    assert [turn.explanation for turn in sent] == [((B, C),), ((B,), (C,)), ((B,), (C,))]
    assert (assistant.turns.list(step).items, assistant.turns.recent(step, 2)) == (sent, sent[1:])
    assert assistant.turns.list(step, after=1, limit=1).items == (assistant.turns.get(sent[1].id),)
    assert assistant.turns.send(other, "/all").explanation == ()


def test_a_long_list_is_stored_once_and_comes_back_whole(stored, monkeypatch):
    monkeypatch.setattr(turn_rows, "LONG", 1)
    project = stored.projects.create(SHOP).id
    step = stored.steps.create(project, [B, C]).id
    sent = tuple(stored.turns.send(step, message) for message in ("/US-how", "/shorter", "/US-why"))
    assert sent[1].explanation == ((B,), (C,)) and stored.turns.recent(step) == sent
    text = stored.archive.export(project)
    assert len(json.loads(text)["long_lists"]) == 1
    copied = stored.turns.recent(stored.steps.latest(stored.archive.restore(text).id).id)
    assert [turn.corrections for turn in copied] == [turn.corrections for turn in sent]


def test_requests_make_steps_and_undo_walks_back(assistant, project):
    step = assistant.steps.create(project.id, [B])
    visited = []
    for message in (f"/enforce {C}", "/world budget = 7", f"/drop {B}", "/undo", "/undo", "/undo"):
        step = assistant.steps.get(assistant.turns.send(step.id, message).new_step_id)
        visited.append((step.enforced, step.budget, step.status))
    clash, richer = ((B, C), 6, "unsolvable"), ((B, C), 7, "solved")
    assert visited == [clash, richer, ((C,), 7, "solved"), richer, clash, ((B,), 6, "solved")]
    last = assistant.turns.send(step.id, "/undo")
    assert last.new_step_id is None and "nothing to undo" in last.text


def test_the_smallest_budget_can_be_applied(assistant, project):
    step = assistant.steps.create(project.id, [A, B, C])
    turn = assistant.turns.send(step.id, "/BUDGET")
    assert turn.model_dump(mode="json")["budget"] == 9
    assert assistant.steps.follow(step.id, overrides=[f"budget = {turn.budget}"]).cost == 9


def test_a_goal_asked_about_is_known_in_later_steps_and_joins_when_enforced(assistant, project):
    first = assistant.steps.create(project.id, [B])
    asked = assistant.turns.send(first.id, '/S-can formula:"G !done(b)"')
    [new] = asked.args
    assert (asked.explanation, len(assistant.projects.get(project.id).goals)) == (((B,),), 3)
    later = assistant.steps.create(project.id, [C])
    assert assistant.turns.send(later.id, f"/S-can {new}").route == "EFQUERY-noGT"
    made = assistant.steps.get(assistant.turns.send(later.id, f"/enforce {new}").new_step_id)
    assert (made.enforced, made.status) == ((C, new), "solved")
    assert assistant.projects.get(project.id).goals[-1].id == new


def test_the_proven_turn_is_stored_before_the_model_is_asked_and_outlives_its_failure(assistant, project):
    step, seen = assistant.steps.create(project.id, [B, C]).id, []
    with scripted(error(401, f"Bad key {KEY}")) as (llm, requests):
        turn = assistant.with_llm(llm).turns.send(
            step, "/US-why", lambda proven: seen.append((assistant.turns.get(proven.id), len(requests)))
        )
    [(proven, calls_before)] = seen
    assert (proven.prose_pending, proven.explanation, calls_before) == (True, ((B, C),), 0)
    assert (turn.prose_pending, turn.text, bool(turn.notices)) == (False, proven.text, True)
    assert assistant.turns.list(step).items == (turn,)
    assert KEY not in assistant.archive.export(project.id)


def test_a_projects_switches_reach_the_graph(assistant, project):
    assistant.projects.update(project.id, switches=Switches(requests=False))
    assert assistant.turns.send(assistant.steps.create(project.id).id, f"/enforce {A}").new_step_id is None


@pytest.mark.parametrize("message", [" ", "/S-can nothing", "/world !up(m9)"])
def test_a_bad_message_is_not_stored(assistant, project, message):
    step = assistant.steps.create(project.id).id
    with pytest.raises(InputError):
        assistant.turns.send(step, message)
    assert assistant.turns.list(step).items == ()
