import json
from dataclasses import replace

import pytest

from tests.agents.fake_server import scripted
from tests.agents.talking import context_of, everything, last, talk
from whyplan.agents.conversation import Style, Switches
from whyplan.agents.explanation.phrasing import reword
from whyplan.agents.explanation.short_names import is_short_name
from whyplan.agents.graph import stream
from whyplan.evals.faithfulness.reading_back import sets_in

DRAFT = {"verdict": "unsolvable", "wording": "brief", "sets": [], "opening": "I’m afraid:", "closing": "Just ask!"}
NAMES = [{"goal": "haircut", "name": "the haircut"}, {"goal": "meeting", "name": "the meeting"}]


def phrased(message, context=None, **draft):
    context = context or context_of("meeting")
    with scripted({"verdict": last(context, message).verdict, "names": NAMES} | draft) as (llm, _):
        return last(replace(context, llm=llm), message)


def test_the_proven_answer_comes_before_the_model_is_asked():
    with scripted(DRAFT) as (llm, requests):
        turns = stream("/US-why", context_of("meeting", "haircut", llm=llm))
        proven = next(turns)
        assert proven.prose_pending and proven.verdict == "unsolvable" and not requests
        (final,) = turns
    clash = " and ".join(f"“{context_of().sentences[goal][:-1]}”" for goal in ("meeting", "haircut"))
    assert final.text == f"I’m afraid:\nYou cannot have {clash} together.\nJust ask!"
    assert (final.template, final.explanation, final.prose_pending) == (proven.text, proven.explanation, False)


@pytest.mark.parametrize(
    ("message", "answer", "shown"),
    [
        (
            "/S-can haircut",
            "No, I'm afraid {asked} doesn't fit: it clashes with {conflicts}. "
            "If you skip {corrections}, you can have it.",
            "No, I'm afraid “the haircut” doesn't fit: it clashes with “the meeting”. "
            "If you skip “the meeting”, you can have it.",
        ),
        (
            "/S-why-not haircut",
            "The haircut conflicts with the meeting. To make room for it, you'd have to drop the meeting.",
            "“The haircut” conflicts with “the meeting”. To make room for it, you'd have to drop “the meeting”.",
        ),
        (
            "/S-how haircut",
            "You can have {asked}, but you'll need to give up {corrections}.",
            "You can have “the haircut”, but you'll need to give up “the meeting”.",
        ),
        (
            "/S-what-if haircut",
            "If you insist on {asked}, you won't be able to keep {conflicts}. The barber is too far away.",
            "If you insist on “the haircut”, you won't be able to keep “the meeting”.",
        ),
        (
            "/S-can haircut",
            "Sorry. Squeezing {asked} in is hopeless next to {conflicts}.",
            "No, not without giving something up. “The haircut” clashes with “the meeting”. Sorry.",
        ),
        (
            "/S-how haircut",
            "Give up {corrections}. It clashes with {conflicts}.",
            "Give up “the meeting”.",
        ),
        (
            "/S-how haircut",
            "Give up {corrections}. However, there is no room for {asked} in this plan.",
            "Give up “the meeting”.",
        ),
        (
            "/S-can haircut",
            "{asked} rules out {conflicts}. No. I'm afraid not. Drop {corrections} and it does not fit.",
            "“The haircut” rules out “the meeting”.",
        ),
        (
            "/S-can haircut leo-early",
            "{asked} doesn't fit, since {asked} clashes with {conflicts}.",
            "“The haircut” and “Leo is picked up by 16:30” don't fit, "
            "since “the haircut” and “Leo is picked up by 16:30” clash with “the meeting”.",
        ),
        (
            "/S-can dinner",
            "Yes — you can have {asked} too, without giving anything up!",
            "Yes — you can have “Sam cooks dinner” too, without giving anything up!",
        ),
    ],
)  # fmt: skip
def test_an_ordinary_reply_is_shown_without_what_cannot_be_checked(message, answer, shown):
    turn = phrased(message, answer=answer)
    assert (turn.text, turn.notices) == (shown, ())


def test_the_model_selects_and_summarises_and_code_says_how_many_are_left_out():
    answer = (
        "You can't have {conflicts} at the same time. The main obstacle is {frequent}. You could drop {corrections}."
    )
    turn = phrased("/US-why", context := everything(), sets=[5, 2, 2], answer=answer)
    assert turn.shown == (turn.explanation[1], turn.explanation[4])
    assert turn.text.startswith("You can't have any of these combinations:\n1. ") and "(for example)" in turn.text
    assert "The main obstacle is “Sam talks to Mia's teacher”." in turn.text
    stated = sets_in(turn.text, context.sentences, (), asks_how=False)
    assert stated == (list(map(sorted, turn.shown)), len(turn.explanation) - 2, [sorted(turn.corrections[0])])


@pytest.mark.parametrize(
    "wrong",
    [
        {"verdict": "possible"},
        {"sets": [2]},
        {"opening": "Good news!", "answer": "{asked} clashes with {conflicts}."},
        {"answer": "Yes, you can have {asked}."},
        {"answer": "{asked} is impossible."},
        {"answer": "The haircut clashes with dinner."},
        {"opening": "Hello.", "closing": "It all fits."},
        {"closing": "so " * 600},
    ],
)
def test_a_reply_that_fails_the_check_leaves_the_template(wrong):
    turn = phrased("/S-can haircut", **wrong)
    assert turn.text == last(context_of("meeting"), "/S-can haircut").text
    assert [call.fault for call in turn.calls] == ["unfaithful"] and "did not pass the check" in turn.notices[0]


def test_a_projects_example_with_slots_may_be_used_for_the_answers_that_have_them():
    example = "Ahoy! {asked} won't sail with {conflicts}. Fair winds."
    context = context_of("meeting", style=Style(examples=(example, "Skip the barber.")))
    turn = phrased("/S-can haircut", context, answer=example, closing="Skip the barber.")
    assert turn.text == "Ahoy! “The haircut” won't sail with “the meeting”. Fair winds."
    assert phrased("/S-can dinner", context, answer=example).calls[0].fault == "unfaithful"


@pytest.mark.parametrize(
    ("goal", "name", "is_allowed"),
    [
        ("tea", "tea with Grandma", True),
        ("medicine", "Grandma's medicine", True),
        ("groceries", "buying the groceries", True),
        ("mia-first", "Mia before Leo", True),
        ("tea", "Grandma", False),
        ("tea", "the haircut", False),
        ("mia-first", "Leo before Mia", False),
        ("leo-early", "Leo picked up", False),
        ("no-shops", "the high street", False),
        ("yoga", "no yoga", False),
        ("yoga", "yoga” and “tea", False),
    ],
)
def test_a_short_name_is_an_excerpt_that_keeps_the_meaning_and_fits_one_goal(goal, name, is_allowed):
    assert is_short_name(name, goal, everything().sentences) == is_allowed


def emptiest(schema):
    """What a server makes up that knows nothing but the schema."""
    if "enum" in schema:
        return schema["enum"][0]
    if schema["type"] == "object":
        return {name: emptiest(part) for name, part in schema["properties"].items()}
    return {"array": [], "string": ""}[schema["type"]]


@pytest.mark.parametrize("message", ["/US-why", "/S-can dinner", "/WHY-CLASH", "/HARD-why"])
def test_a_reply_made_from_the_schema_alone_is_accepted(message):
    context = context_of("meeting", "haircut")
    with scripted(lambda request: emptiest(request["response_format"]["json_schema"]["schema"])) as (llm, requests):
        turn = last(replace(context, llm=llm), message)
    assert (turn.text, turn.notices) == (last(context, message).text, ())
    schema = requests[0]["response_format"]["json_schema"]["schema"]
    assert schema["required"] == list(schema["properties"]) and '"default"' not in json.dumps(schema)


def test_the_model_gets_both_kinds_of_set_the_style_and_its_own_history():
    style = Style(audience="Tired parents", examples=("Swap the meeting.",))
    with scripted(DRAFT) as (llm, requests):
        talk(context_of("meeting", "haircut", llm=llm, style=style), "/help", "/US-how", "/US-why")
    system, user = (message["content"] for message in requests[-1]["messages"])
    assert "Tired parents" in system and "Swap the meeting." in system
    assert 'Set 1: ["meeting", "haircut"]' in user and '{corrections}: ["meeting"]' in user
    assert "/US-how" in user and "/help" not in user


def test_no_prompt_holds_a_utility():
    context = context_of("meeting", "haircut")
    step = replace(context.step, goals=tuple(replace(goal, utility=77_001) for goal in context.step.goals))
    with scripted(DRAFT) as (llm, requests):
        best, *_ = talk(replace(context, step=step, llm=llm), "/BEST", "/shorter", "/US-how", "/cheapest", "why?")
    assert "least utility" not in json.dumps(requests)
    assert str(int(best.utility)) in best.text and requests
    assert str(int(best.utility)) not in json.dumps(requests) and "77001" not in json.dumps(requests)


def test_template_only_answers_ask_no_model():
    with scripted(DRAFT) as (llm, requests):
        turn = last(context_of("meeting", "haircut", llm=llm, switches=Switches(prose=False)), "/US-why")
    assert not requests and turn.template is None


def test_another_back_ends_text_stays_as_it_is():
    draft = DRAFT | {"verdict": "proven", "opening": "In short:"}
    with scripted(draft, draft | {"closing": "I disagree."}) as (llm, _):
        assert reword(llm, "The tap is dry.", "why?").text == "In short:\nThe tap is dry.\nJust ask!"
        text, call = reword(llm, "The tap is dry.", "why?")
    assert (text, call.fault) == ("The tap is dry.", "unfaithful")
