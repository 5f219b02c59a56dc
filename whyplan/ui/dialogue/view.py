"""A dialogue beside its argument graph, with the legal next moves. It takes any assistant, so a study can use it."""

from collections.abc import Callable, Sequence

import streamlit as st

from whyplan.agents.conversation import MAX_MESSAGE_LENGTH
from whyplan.errors import InputError
from whyplan.explain.reconcile.moves import Locution
from whyplan.service.assistant import Assistant
from whyplan.service.dialogues.records import DialogueView, LegalMove, SingleShot
from whyplan.ui import controls, text

_FIRST_OFFERED = 4
_MORE_OFFERED = 15
_MOVES_SHOWN = 20
_MOVES_IN_GRAPH = 16
_REFUSAL = "dialogue-refusal"


def draw(
    assistant: Assistant,
    view: DialogueView,
    *,
    free_text: bool = True,
    with_graph: bool = True,
    with_summary: bool = True,
) -> None:
    def send(message: str) -> None:
        try:
            assistant.dialogues.say(view.id, message)
        except InputError as refusal:
            st.session_state[_REFUSAL] = str(refusal)

    talk, side = st.columns([6, 5], gap="large")
    with talk:
        with st.container(key="earlier"):
            shown = controls.latest(len(view.moves), _MOVES_SHOWN, "Show earlier moves", f"earlier-{view.id}")
        text.html("dialogue_moves.html", view=view, moves=view.moves[-shown:])
        if refusal := st.session_state.pop(_REFUSAL, None):
            text.error(refusal)
        if view.ended:
            text.paragraph("The argument has ended.", muted=True)
        else:
            _draw_choices(view, send, free_text)
    with side:
        if with_graph:
            text.heading("The argument graph", 2)
            claiming = [move for move in view.moves if move.claim]
            text.html("dialogue_graph.html", moves=claiming[-_MOVES_IN_GRAPH:])
            if len(claiming) > _MOVES_IN_GRAPH:
                text.paragraph(f"It shows the latest {_MOVES_IN_GRAPH} moves.", muted=True)
        if with_summary:
            text.html("dialogue_standing.html", view=view)


def draw_single_shot(explanation: SingleShot) -> None:
    text.html("dialogue_single_shot.html", explanation=explanation)


def _draw_choices(view: DialogueView, send: Callable[[str], None], free_text: bool) -> None:
    *moves, stop = view.legal
    objections = [move for move in moves if move.has_reasons]
    queries = [move for move in moves if move.locution == Locution.QUERY]
    denials = [move for move in moves if move.locution == Locution.REFUTE and not move.has_reasons]
    text.heading("Your move", 2)
    _buttons([*objections, *queries[:_FIRST_OFFERED]], send)
    for title, more in (("Ask about an earlier statement", queries[_FIRST_OFFERED:]), ("Dispute a statement", denials)):
        if more:
            with st.expander(title), controls.paged(more, _MORE_OFFERED, title) as page:
                _buttons(page, send)
    if free_text:
        with st.form("dialogue-words", clear_on_submit=True, border=False):
            st.text_input("Or say it in your own words", key="dialogue-typed", max_chars=MAX_MESSAGE_LENGTH)
            st.form_submit_button("Say it", on_click=lambda: send(st.session_state["dialogue-typed"]))
    st.button(stop.label, icon=":material/handshake:", on_click=send, args=(stop.message,))


def _buttons(moves: Sequence[LegalMove], send: Callable[[str], None]) -> None:
    with st.container(gap="xsmall"):
        for move in moves:
            icon = ":material/help:" if move.locution == Locution.QUERY else ":material/front_hand:"
            label, key = text.literal(move.label), f"move-{move.message}"
            st.button(label, key, icon=icon, wrap=True, on_click=send, args=(move.message,))
