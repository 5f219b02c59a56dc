"""The step's conversation: typed questions, suggested ones, and ones put together from menus."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

import streamlit as st

from whyplan.agents import formal
from whyplan.agents.classifier.readings import ABOUT_GOALS, NEEDS_GOALS
from whyplan.agents.conversation import MAX_MESSAGE_LENGTH, Suggestion
from whyplan.explain.conflicts.questions import QuestionType
from whyplan.service.assistant import Assistant
from whyplan.service.limits import MAX_PAGE
from whyplan.service.records import TurnRecord
from whyplan.ui import controls, scrolling, text, work
from whyplan.ui.steps import turns
from whyplan.ui.steps.desk import Desk
from whyplan.ui.text import literal

TURNS_SHOWN = 8
LAST_QUESTION = ".wp-asked"
STEP_MAKERS = ("/enforce", "/drop", "/world")

ABOUT_NO_PLAN = {
    QuestionType.US_WHY: "Why is there no plan?",
    QuestionType.US_HOW: "What must I give up to get a plan?",
}
ABOUT_A_PLAN = {
    QuestionType.S_WHY_NOT: "Why does the plan leave out …?",
    QuestionType.S_CAN: "Can I also have …?",
    QuestionType.S_HOW: "How can I get …?",
    QuestionType.S_WHAT_IF: "What if I enforce …?",
}
EXTRA = {
    QuestionType.BEST: "What is the best I can get (keeping …)?",
    QuestionType.FREE: "What else can I add for free?",
    QuestionType.WHY_CLASH: "Why do these goals clash: …?",
    QuestionType.BUDGET: "How much budget would it take to have …?",
    QuestionType.WHY_ACTION: "Why is this action in the plan: …?",
    QuestionType.HARD_WHY: "Which locked goals clash?",
}


@dataclass(eq=False)
class Sending(work.Work):
    step_id: str = ""
    said: str = ""
    proven: TurnRecord | None = None
    """The answer, while a language model is still phrasing it."""


def draw(desk: Desk) -> None:
    step, aids = desk.step, desk.aids
    text.heading("Ask")
    sending = next(iter(pending(desk)), None)
    with st.container(key="conversation", gap="small"):
        history = _history(desk)
        if sending:
            history = tuple(turn for turn in history if turn.created < sending.started)
        for turn in history:
            turns.draw(desk, turn)
        if sending:
            _draw_sending(desk, sending)
        elif history:
            _draw_replies(desk, history[-1])
        elif aids.suggested_questions:
            text.paragraph("Every answer is proven. You could start with one of these:", muted=True)
            _buttons(desk, desk.assistant.turns.openers(step.id), "opener")
    if aids.free_text:
        st.chat_input(
            "Ask in your own words",
            key="message",
            max_chars=MAX_MESSAGE_LENGTH,
            on_submit=lambda: send(desk, st.session_state["message"]),
        )
    if aids.question_buttons:
        menu = st.expander("Choose a question", expanded=not aids.free_text, key="menu", on_change="rerun")
        if menu.open:
            with menu:
                _draw_menu(desk)


def pending(desk: Desk) -> list[Sending]:
    """The step's unanswered messages, if the conversation is in sight to show their progress."""
    sendings = [each for each in work.running() if isinstance(each, Sending) and each.step_id == desk.step.id]
    return [] if "tab" in st.query_params else sendings


def ask(desk: Desk, kind: QuestionType, goal_ids: Sequence[str] = ()) -> None:
    send(desk, formal.message(kind, goal_ids))


def send(desk: Desk, message: str, label: str = "") -> None:
    """For a click."""

    def arrive(turn: TurnRecord) -> None:
        scrolling.reveal(LAST_QUESTION)
        if turn.new_step_id:
            desk.show(turn.new_step_id)
            work.notify(turn.text)

    def on_answer(turn: TurnRecord) -> None:
        if turn.prose_pending and desk.aids.instant_answer:
            sending.proven = turn
            sending.news.set()

    def call(assistant: Assistant) -> TurnRecord:
        return assistant.turns.send(desk.step.id, message, on_answer)

    said = label or ("" if message.startswith("/") else message)
    sending = Sending("Working it out…", arrive, step_id=desk.step.id, said=said)
    desk.on_event("message", {"step": desk.step.id, "message": message})
    scrolling.reveal(LAST_QUESTION)
    work.start(desk.assistant, sending, call)


def _history(desk: Desk) -> tuple[TurnRecord, ...]:
    step_id, stored = desk.step.id, desk.assistant.turns
    last = stored.recent(step_id, 1)
    count = min(last[0].number, MAX_PAGE) if last else 0
    with st.container(key="earlier"):
        shown = controls.latest(count, TURNS_SHOWN, "Show earlier questions", f"earlier-{step_id}")
    return stored.recent(step_id, shown) if shown > 1 else last


def _draw_sending(desk: Desk, sending: Sending) -> None:
    if sending.proven:
        turns.draw(desk, sending.proven)
        sending.label = "The answer is proven. The language model is still wording it…"
    elif sending.said:
        text.html("asked.html", text=sending.said)
    work.watch(sending)


def _draw_replies(desk: Desk, turn: TurnRecord) -> None:
    if turn.readings:
        text.paragraph("Or did you mean:" if turn.verdict else "Choose one:", muted=True)
        _buttons(desk, turn.readings, f"reading-{turn.id}")
    if desk.aids.tools and (dialogue := turn.data.get("dialogue_id")):
        page = st.Page(lambda: None, url_path="dialogues")  # A link needs only the path.
        st.page_link(
            page, label="See the whole argument", icon=":material/balance:", query_params={"dialogue": str(dialogue)}
        )
    if turn.new_step_id:
        st.button("Go to the new step", on_click=desk.show, args=(turn.new_step_id,))
    if desk.aids.suggested_questions:
        offered = [s for s in turn.next_questions if desk.aids.apply_buttons or not s.message.startswith(STEP_MAKERS)]
        if offered and turn.readings:
            text.paragraph("You could ask next:", muted=True)
        _buttons(desk, offered, f"next-{turn.id}")


def _buttons(desk: Desk, suggestions: Sequence[Suggestion], key: str) -> None:
    with st.container(gap="xsmall"):
        for index, suggestion in enumerate(suggestions):
            acts = suggestion.message.startswith(STEP_MAKERS)
            st.button(
                literal(suggestion.label),
                key=f"suggestion-{key}-{index}",
                type="primary" if acts else "secondary",
                icon=":material/check:" if acts else ":material/subdirectory_arrow_right:",
                wrap=True,
                on_click=send,
                args=(desk, suggestion.message, suggestion.label),
            )


def _draw_menu(desk: Desk) -> None:
    step = desk.step
    kinds = dict(ABOUT_NO_PLAN if step.plan is None else ABOUT_A_PLAN)
    if desk.aids.extra_questions:
        fits = {
            QuestionType.FREE: step.plan is not None,
            QuestionType.WHY_ACTION: bool(step.plan),
            QuestionType.BUDGET: step.budget is not None,
            QuestionType.HARD_WHY: step.plan is None and any(goal.hard for goal in step.goals),
        }
        kinds |= {kind: label for kind, label in EXTRA.items() if fits.get(kind, True)}
    kind = st.radio("Question", kinds, format_func=kinds.__getitem__, label_visibility="collapsed")
    arguments: list[str] = []
    if kind == QuestionType.WHY_ACTION:
        lines = dict(enumerate(desk.timeline(), 1))
        arguments = [str(st.selectbox("Action", lines, format_func=lambda n: f"{n}. {lines[n].sentence}"))]
    elif kind in ABOUT_GOALS:
        had = step.satisfied if kind in ABOUT_A_PLAN else ()
        goals = [goal.id for goal in step.goals if not goal.hard and goal.id not in had]
        arguments = st.multiselect(
            "Goals to ask about", goals, format_func=controls.distinct(goals, desk.sentence), placeholder="Choose goals"
        )
    controls.button("Ask", partial(ask, desk, kind, arguments), disabled=kind in NEEDS_GOALS and not arguments)
