from dataclasses import replace
from decimal import Decimal

import pytest

from tests.agents.talking import context_of, last, loaded
from whyplan.agents.conversation import Context, FormalQuestion, Turn
from whyplan.agents.explanation.templates import ANSWERS, number, word, wordings
from whyplan.evals.faithfulness.reading_back import sets_in, stance_in
from whyplan.explain.conflicts.questions import QuestionType
from whyplan.explain.conflicts.steps import make_step
from whyplan.prompts.loader import table

ABOUT_GOALS = ["conflict", "possible", "impossible", "satisfied", "no-plan"]
VERDICTS = {
    **dict.fromkeys(["US-why", "US-how", "HARD-why", "WHY-CLASH"], ("unsolvable", "solvable")),
    **dict.fromkeys(["S-why-not", "S-what-if", "S-can", "S-how"], ABOUT_GOALS),
    "BUDGET": ["needs-budget", "solvable", "impossible"],
    "BEST": ["possible", "impossible"],
    "FREE": ["possible", "impossible", "no-plan"],
    "WHY-ACTION": ["needed", "unneeded", "no-plan"],
}
SETS = (("haircut",), ("dinner", "playground"))


def turn_of(kind, verdict, explanation=SETS, **fields):
    question = FormalQuestion(type=kind, args=() if kind.startswith("US") else ("meeting",), action=0)
    fields |= {"question": question, "verdict": verdict, "explanation": explanation, "budget": 7, "utility": 3}
    return Turn(message="?", type=kind, route="EFQUERY-noGT", **fields)


@pytest.mark.parametrize("kind", QuestionType)
@pytest.mark.parametrize("status", ["complete", "partial"])
def test_every_type_and_verdict_has_sentences_of_its_own(kind, status):
    context, texts = context_of("ridge", example="rover"), set()
    for verdict in VERDICTS[kind]:
        turn = turn_of(kind, verdict, status=status)
        assert wordings(turn, context) != table(ANSWERS)["unknown"]
        for wording in wordings(turn, context):
            text = word(turn, context, wording).text
            assert text not in texts and "  " not in text and " ." not in text and "None" not in text
            texts.add(text)


@pytest.mark.parametrize("kind", ["US-why", "US-how", "S-why-not", "S-what-if", "S-can", "S-how"])
@pytest.mark.parametrize("wording", ["plain", "brief", "gentle", "technical"])
def test_all_wordings_state_the_same_sets_and_say_when_there_may_be_more(kind, wording):
    context = context_of()
    for status in ("complete", "partial"):
        text = word(turn_of(kind, VERDICTS[kind][0], status=status), context, wording).text
        assert sets_in(text, context.sentences, ["meeting"]) == ([sorted(goals) for goals in SETS], 0, [])
        assert stance_in(text) == "no" and ("may be more" in text) == (status == "partial")


@pytest.mark.parametrize("kind", QuestionType)
def test_an_unknown_verdict_reads_as_neither_yes_nor_no(kind):
    text = word(turn_of(kind, "unknown", (), status="partial"), context_of("dinner")).text
    assert text.startswith("I do not know.") and stance_in(text) == "unclear"


def test_unsolvable_hard_goals_are_not_blamed_on_the_enforced_ones():
    solver, vocabulary = loaded("afternoon-intro")
    goals = tuple(replace(goal, hard=goal.hard or goal.id in ("meeting", "haircut")) for goal in solver.scenario.goals)
    solver = solver.within(replace(solver.scenario, goals=goals))
    context = Context(solver, make_step(solver, goals, ["dinner"]), vocabulary)
    for message in ("/US-why", "/US-how"):
        turn = last(context, message)
        assert "cannot be met even on their own" in turn.text and turn.next_questions[0].message == "/HARD-why"
    assert sets_in(last(context, "/HARD-why").text, context.sentences, ()) == ([["haircut", "meeting"]], 0, [])
    assert "even on their own" in last(context, "/S-can dinner").text


def test_a_reason_is_in_the_words_of_the_task():
    turn = last(context_of(), "/WHY-CLASH meeting leo-early")
    assert {"where Sam is", "the time"} <= set(turn.reason) and "- the time" in turn.text
    assert turn.reason[-1] == "what it takes to meet each of these goals" and "meeting" not in " ".join(turn.reason)


def test_a_budget_answer_gives_the_amount_and_offers_to_apply_it():
    context = context_of("crater-rock", "ridge", example="rover")
    turn = last(context, "/BUDGET cave-rock")
    assert f"budget of {turn.budget}, which is {turn.budget - context.solver.scenario.budget} more" in turn.text
    assert last(context, turn.next_questions[0].message).request.changes == (f"budget = {turn.budget}",)


def test_numbers_read_as_people_write_them():
    assert [number(value) for value in (100.0, 0.1 + 0.2, Decimal("2.50"), Decimal(0))] == ["100", "0.3", "2.5", "0"]
