import pytest

from tests.agents.fake_server import scripted
from tests.agents.models import needs_models
from whyplan import examples
from whyplan.agents.conversation import Switches
from whyplan.service.dialogues.ledger import Dialogues


def step_of(assistant, *enforced, example="afternoon-intro"):
    return assistant.steps.create(assistant.projects.create(examples.source(example)).id, enforced)


def claims(assistant, turn):
    return [move.claim and move.claim.formula for move in Dialogues(assistant).get(turn.data["dialogue_id"]).moves]


def test_an_objection_is_argued_down_to_the_tasks_facts(assistant):
    step = step_of(assistant, "meeting", "haircut")
    first = assistant.turns.send(step.id, "but I can do both")
    assert first.type == "OBJECTION"
    assert claims(assistant, first) == [
        "!solvable",
        "!solvable",
        "together(meeting,haircut)",
        "!together(meeting,haircut)",
    ]
    deeper = assistant.turns.send(step.id, "why?")
    assert deeper.data["dialogue_id"] == first.data["dialogue_id"]
    assert "The team meeting is available at the office from 16:00 to 16:45." in deeper.text
    for offer in deeper.next_questions:
        assert "breaks" not in assistant.turns.send(step.id, offer.message).text
    assert Dialogues(assistant).get(first.data["dialogue_id"]).ended


def test_a_disputed_fact_is_shown_and_one_click_tries_it(assistant):
    step = step_of(assistant, "meeting", "haircut")
    fact = "fact(scheduled,haircut,high-street,t1700,t1730)"
    turn = assistant.turns.send(step.id, f"/objection refute !solvable because {fact}")
    assert turn.data["disputed_facts"] == ["The haircut is not available at the high street from 17:00 to 17:30."]
    changed = assistant.turns.send(step.id, turn.next_questions[0].message)
    assert assistant.steps.get(changed.new_step_id).status == "solved"


@needs_models
@pytest.mark.parametrize(
    ("words", "disputed", "said"),
    [
        ("there is a road from work to the playground", ["The road from the office to the park is not open."], ""),
        ("the road from the office to the nursery is open", [], "That does not follow"),
        ("the shop is on the way", [], "The nearest that it has are:\n- The road from"),
    ],
)
def test_claims_about_the_world_are_checked_against_the_task(assistant, words, disputed, said):
    turn = assistant.turns.send(step_of(assistant, "meeting", "haircut").id, f"/objection {words}")
    assert turn.data["disputed_facts"] == disputed
    assert said in turn.text


def test_the_budget_can_be_disputed(assistant):
    step = step_of(assistant, "medicine", "back", "no-bridge", example="deliveries")
    turn = assistant.turns.send(step.id, "/objection but the budget is 50")
    assert turn.data["disputed_facts"] == ["The budget is 30."]
    assert turn.next_questions[0].message == "/world budget = 50"


def test_an_objection_is_about_the_last_answer(assistant):
    step = step_of(assistant, "meeting")
    assistant.turns.send(step.id, "/S-why-not haircut")
    assert (
        claims(assistant, assistant.turns.send(step.id, "/objection I don't believe that")) == ["!addable(haircut)"] * 2
    )


def test_a_user_who_is_right_is_told_so(assistant):
    step = step_of(assistant)
    assistant.turns.send(step.id, "/S-can haircut")
    turn = assistant.turns.send(step.id, "but I can have that")
    assert (turn.verdict, turn.data) == ("possible", {})
    assert turn.text.startswith("You are right")


def test_an_illegal_move_is_explained_and_changes_nothing(assistant):
    step = step_of(assistant, "meeting", "haircut")
    before = claims(assistant, assistant.turns.send(step.id, "/objection"))
    turn = assistant.turns.send(step.id, "/objection query 1")
    assert "query precondition (1)" in turn.text
    assert claims(assistant, turn) == before


def test_the_graph_checks_a_models_phrasing(assistant):
    step = step_of(assistant, "meeting", "haircut")
    wrong = {
        "verdict": "proven",
        "wording": "plain",
        "sets": [],
        "opening": "Yes, both goals are possible.",
        "closing": "",
    }
    with scripted(wrong) as (llm, _):
        turn = assistant.with_llm(llm).turns.send(step.id, "but I can do both")
    assert turn.text.startswith("This step has no plan.")
    assert [call.fault for call in turn.calls] == ["unfaithful"]


def test_a_study_can_switch_objections_off(assistant):
    step = step_of(assistant, "meeting", "haircut")
    assistant.projects.update(step.project_id, switches=Switches(extra_questions=False))
    assistant.turns.send(step.id, "/objection")
    assert Dialogues(assistant).list().items == ()


def test_dialogues_go_with_their_project(assistant):
    step = step_of(assistant, "meeting", "haircut")
    turn = assistant.turns.send(step.id, "but I can do both")
    exported = assistant.archive.export(step.project_id)
    before = claims(assistant, turn)
    assistant.projects.delete(step.project_id)
    assert Dialogues(assistant).list().items == ()
    restored = assistant.steps.latest(assistant.archive.restore(exported).id)
    assert claims(assistant, assistant.turns.send(restored.id, "why?"))[:4] == before
