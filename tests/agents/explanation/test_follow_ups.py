from dataclasses import replace

import pytest

from tests.agents.fake_server import scripted
from tests.agents.models import needs_models
from tests.agents.talking import context_of, everything, last, talk
from whyplan.agents.conversation import Focus, Switches
from whyplan.agents.explanation import direct, wishes
from whyplan.agents.formal import FOLLOW_UPS
from whyplan.evals.faithfulness.reading_back import sets_in
from whyplan.planning import replay


def stated(turn, context):
    sets, omitted, _ = sets_in(turn.text, context.sentences, ())
    return {frozenset(goals) for goals in sets}, omitted


def test_all_lists_every_set_and_shorter_the_smallest():
    context = everything()
    first, whole, short = talk(context, "/US-why", "/all", "/shorter")
    assert len(first.explanation) > 100 and stated(first, context)[1] > 0
    assert stated(whole, context) == ({*map(frozenset, first.explanation)}, 0)
    assert stated(short, context) == ({frozenset(first.explanation[0])}, len(first.explanation) - 1)
    assert (short.route, short.verdict, short.explanation) == ("FOLLOW-UP", first.verdict, first.explanation)


def test_more_never_repeats_a_line():
    first, second, third = talk(everything(), "/US-why", "/more", "/more")
    lines = [*first.shown, *second.shown, *third.shown]
    assert len(set(lines)) == len(lines) > len(first.shown) + 6


def test_a_filter_stays_until_its_sets_have_all_been_shown():
    first, narrowed, whole, widened = talk(everything(), "/US-why", "/only yoga", "/all", "/all")
    wanted = tuple(goals for goals in first.explanation if "yoga" in goals)
    assert narrowed.text.startswith(f"{len(wanted)} of the {len(first.explanation)} conflicts involve")
    assert whole.shown == wanted and widened.shown == first.explanation


def test_a_filter_that_keeps_nothing_says_so():
    turn = last(context_of("meeting", "haircut"), "/US-why", "/only dinner")
    assert turn.text.startswith("The only conflict does not involve") and turn.shown == ()


def test_the_cheapest_correction_loses_the_least_utility_and_comes_with_its_plan():
    context = everything()
    first, cheapest = talk(context, "/US-why", "/cheapest")

    def loss(goals):
        return sum(context.goals[goal].utility for goal in goals)

    assert loss(cheapest.shown[0]) == min(map(loss, first.corrections)) < loss(first.corrections[0])
    task = context.solver.scenario.task
    indices = {str(action): index for index, action in enumerate(task.actions)}
    met = replay.satisfied(task, [indices[action] for action in cheapest.plan], context.step.goals)
    assert set(met) == context.goals.keys() - set(cheapest.shown[0])


def test_a_study_without_the_extra_questions_gets_no_help_with_utilities():
    first, cheapest = talk(everything(switches=Switches(extra_questions=False)), "/US-how", "/cheapest")
    assert cheapest.shown == first.explanation[:1] and "utility" not in cheapest.text


def test_a_line_is_picked_from_the_last_numbered_list():
    first, second, other, beyond = talk(context_of("meeting", "haircut"), "/US-how", "/line 2", "/proof 1", "/line 3")
    assert (second.shown, other.shown) == (first.shown[1:], first.shown[:1])
    assert second.plan != other.plan == first.plan and "only 2 lines" in beyond.text


def test_a_follow_up_can_ask_for_a_number_of_sets_for_both_of_two_goals_or_for_the_other_reading():
    messages = "/FOLLOW-UP the first three", "/largest 2", "/corrections", "/FOLLOW-UP rank them", "/conflicts"
    first, top, largest, fixes, ranked, back, both = talk(
        context := everything(), "/US-why", *messages, "/FOLLOW-UP with both tea and yoga"
    )
    assert top.shown == first.explanation[:3] and len(largest.shown[1]) == sorted(map(len, first.explanation))[-2]
    assert (fixes.explanation, back.explanation) == (first.corrections, first.explanation)
    losses = {goals: sum(context.goals[goal].utility for goal in goals) for goals in first.corrections}
    assert [losses[goals] for goals in ranked.shown] == sorted(losses.values())[:6]
    assert both.text.startswith(f"{sum({'tea', 'yoga'} <= set(goals) for goals in first.explanation)} of the ")


def test_the_plans_utility_is_told_to_the_user_and_to_no_agent():
    turn = last(context_of("meeting"), "/DIRECT what is my score?")
    assert f"a utility of {turn.utility:g}." in turn.text and turn.utility >= 3 and not turn.text_for_agents


def test_a_follow_up_needs_an_earlier_answer():
    assert last(context_of(), "/help", "/shorter").text.startswith("There is no earlier answer")


GRANDMA = ("medicine", "tea")


@pytest.mark.parametrize(
    ("message", "topic", "focus", "line"),
    [
        ("shorter pls", "shorter", Focus(), None),
        ("all of them", "all", Focus(), None),
        ("which is cheapest?", "cheapest", Focus(), None),
        ("I don't understand", "simpler", Focus(), None),
        ("any others?", "more", Focus(), None),
        ("how many involve grandma", "count", Focus(only=GRANDMA), None),
        ("only those with Grandma", "filter", Focus(only=GRANDMA), None),
        ("just the yoga or haircut ones", "filter", Focus(only=("yoga", "haircut")), None),
        ("the ones that don't touch the grocerys", "filter", Focus(without=("groceries",)), None),
        ("cheapest one that keeps the swim", "cheapest", Focus(without=("swimming",)), None),
        ("only with yoga but not dinner", "filter", Focus(only=("yoga",), without=("dinner",)), None),
        ("Grandma?", "filter", Focus(only=GRANDMA), None),
        ("those with both Grandma and yoga", "filter", Focus(only=GRANDMA, also=("yoga",)), None),
        ("give me the top 3", "top", Focus(), None),
        ("and the fixes?", "corrections", Focus(), None),
        ("tell me more about the second one", "line", Focus(), 1),
        ("show me the plan for option 3", "proof", Focus(), 2),
    ],
)
def test_typed_follow_ups_are_read_without_a_model(message, topic, focus, line):
    command, calls = wishes.read(message, everything(), None)
    assert (command.topic, command.focus, command.line, calls) == (topic, focus, line, ())


@needs_models
def test_paraphrases_are_read_by_the_sentence_encoder():
    assert wishes.read("get to the point already", everything(), None)[0].topic == "shorter"
    assert wishes.read("only those about the barber", everything(), None)[0].focus == Focus(only=("haircut",))
    assert direct.topic_of("what is the capital of Peru") == "off-topic"


def test_a_language_model_reads_what_the_cues_cannot_but_may_not_invent_a_goal():
    wish = {"want": "filter", "only": ["swimming"], "without": []}
    with scripted(wish, wish | {"only": ["sailing"]}) as (llm, _):
        command, (call,) = wishes.read("my daughter's", everything(), llm)
        assert command.focus == Focus(only=("swimming",)) and call.fault is None
        command, (call,) = wishes.read("my daughter's", everything(), llm)
        assert "sailing" not in command.focus.only and call.fault == "malformed"


@pytest.mark.parametrize(
    ("message", "topic"),
    [
        ("what can i ask you", "help"),
        ("thanks!", "thanks"),
        ("hello", "greeting"),
        ("show me the plan", "plan"),
        ("which goals are enforced?", "goals"),
        ("what is a conflict?", "terms"),
        ("never mind", "cancel"),
    ],
)
def test_direct_messages_are_told_apart(message, topic):
    assert direct.topic_of(message) == topic


@pytest.mark.parametrize(
    "question", ["/US-why", "/S-how dinner", "/BEST", "/FREE", "/WHY-CLASH", "/HARD-why", "/BUDGET"]
)
@pytest.mark.parametrize("enforced", [("meeting",), ("meeting", "haircut", "leo-early")])
def test_every_follow_up_fits_every_kind_of_answer(question, enforced):
    messages = [f"/{name}" for name in FOLLOW_UPS if name != "line"] + ["/line 1", "/without meeting", "/only meeting"]
    context = context_of(*enforced)
    first = last(context, question)
    for message in messages:
        turn = last(replace(context, history=[first]), message)
        assert turn.text and turn.verdict == first.verdict and set(turn.shown) <= set(turn.explanation)
