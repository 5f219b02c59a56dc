"""Where a person makes a move: in their own words, or from the legal ones. Out of turn, a move becomes a draft."""

from collections.abc import Callable, Sequence
from functools import partial
from textwrap import shorten

import streamlit as st

from whyplan.explain.panel.game import Stage
from whyplan.explain.panel.moves import Say
from whyplan.service.panels.records import Draft, MoveRequest, MoveView, NewStatement, OptionView, Room
from whyplan.service.panels.seats import Seat
from whyplan.ui import controls, text

_LABELS = {
    Say.OBSERVATION: "Add an observation",
    Say.VERDICT: "Give a verdict",
    Say.ADVISE: "Advise",
    Say.CONCERN: "Raise a concern",
    Say.ASSERT: "State a rule or objection",
    Say.WH_JUSTIFY: "Ask for a justification",
    Say.WH_EXPLAIN: "Ask for an explanation",
    Say.WH_CLARIFY: "Ask for a clarification",
    Say.JUSTIFY: "Justify",
    Say.EXPLAIN: "Explain",
    Say.CLARIFY: "Clarify",
    Say.AGREE: "Agree",
    Say.RETRACT: "Take it back",
    Say.PROMPT: "Ask for a reply",
}
_NEW_THREAD = 0


def draw(seat: Seat, room: Room) -> None:
    text.heading("Your move" if room.floor == room.seat else "While you wait")
    # Containers keep the widgets below in place, and so keep what is being typed, when notices come and go.
    with st.container():
        _notices(room)
    with st.container(horizontal=True):
        _turn_buttons(seat, room)
    with st.container():
        _drafts(seat, room)
    options = [option for option in room.options if option.say in _LABELS]
    if options:
        # A new generation of keys empties the widgets once their move is made.
        generation = st.session_state.setdefault("panel generation", 0)
        with st.container(border=True):
            _typed(seat, room, generation)
        with st.container(border=True):
            _chosen(seat, room, options, generation)


def _notices(room: Room) -> None:
    if room.owed:
        request = room.moves[room.owed[0] - 1]
        text.warning(f"{request.by} asks you, and you must answer before anything else:\n{request.text}")
    elif room.stage == Stage.COMMENCEMENT and room.floor == room.seat:
        text.paragraph("You open the discussion: observations, then verdicts, then advice, then concerns.", muted=True)


def _turn_buttons(seat: Seat, room: Room) -> None:
    legal = {option.say for option in room.options}
    if room.floor != room.seat:
        queued = room.seat in room.queue
        controls.button("Leave the queue" if queued else "Queue for the turn", partial(seat.queue, not queued))
    elif Say.PASS in legal or (not room.owed and room.stage != Stage.COMMENCEMENT):
        controls.button("End my turn", seat.hand_on, type="primary")
    if room.floor == room.seat and Say.END in legal:
        controls.button("I am ready to end the discussion", partial(_send, seat, room, MoveRequest(say=Say.END)))


def _drafts(seat: Seat, room: Room) -> None:
    for draft in room.drafts:
        key = draft.move.model_dump_json()
        with st.container(border=True):
            text.paragraph(f"Your draft. {_place(room, draft.move.to)}", muted=True)
            text.paragraph(draft.text)
            with st.container(horizontal=True):
                waiting = room.floor != room.seat
                controls.button(
                    "Send the draft", partial(_send, seat, room, draft.move), key=f"send {key}", disabled=waiting
                )
                controls.button("Discard", partial(seat.discard, draft.move), key=f"discard {key}")


def _typed(seat: Seat, room: Room, generation: int) -> None:
    with st.form(f"typed-{generation}", border=False), text.refusals():
        words = st.text_input("Say it in your own words", key=f"words-{generation}")
        if st.form_submit_button("Suggest a move"):
            st.session_state[f"reading-{generation}"] = seat.read(words)
    if reading := st.session_state.get(f"reading-{generation}"):
        if reading.notice:
            text.warning(reading.notice)
        for number, proposal in enumerate(reading.proposals):
            with st.container(border=True, key=f"proposal-{number}"):
                _proposal(seat, room, proposal, number)


def _proposal(seat: Seat, room: Room, proposal: Draft, number: int) -> None:
    text.paragraph(f"{'Or this?' if number else 'Do you mean this?'} {_place(room, proposal.move.to)}", muted=True)
    text.paragraph(proposal.text)
    label = "Yes, say this" if room.floor == room.seat else "Yes, keep it as a draft"
    controls.button(label, partial(_send_and_clear, seat, room, proposal.move), key=f"confirm-{number}")


def _chosen(seat: Seat, room: Room, options: Sequence[OptionView], generation: int) -> None:
    targets = sorted({option.to or _NEW_THREAD for option in options}, key=lambda to: (to != _NEW_THREAD, -to))
    to = _NEW_THREAD
    if targets != [_NEW_THREAD]:
        label = "Or choose a move to reply to"
        to = st.selectbox(label, targets, format_func=partial(_target, room), key=f"to-{generation}")
    here = {option.say: option for option in options if (option.to or _NEW_THREAD) == to}
    key = f"{generation}-{to}"
    option = here[
        st.radio("What to do", list(here), format_func=_LABELS.__getitem__, horizontal=True, key=f"say-{key}")
    ]
    key += option.say
    about: list[str] = []
    new: tuple[NewStatement, ...] = ()
    if option.among:
        for name in option.among:
            label, is_part = text.literal(room.statements[name].text), name in room.moves[to - 1].about
            about += [name] * st.checkbox(label, value=is_part, key=f"part-{key}-{name}", wrap=True)
    elif option.kinds:
        known = [name for name, statement in room.statements.items() if statement.kind in option.kinds]
        about = st.multiselect(
            "From what you know",
            known,
            format_func=controls.distinct(known, _sentence(room)),
            key=f"known-{key}",
            placeholder="Choose",
        )
        if typed := st.text_input("Something new", key=f"new-{key}", live=True).strip():
            new = (NewStatement(text=typed),)
    words = st.text_input("A remark (optional)", key=f"remark-{key}").strip()
    move = MoveRequest(say=option.say, to=option.to, about=tuple(about), new=new, words=words)
    label = "Say it" if room.floor == room.seat else "Keep as a draft"
    if room.stage == Stage.COMMENCEMENT and not (about or new):
        label = "I have none"
    controls.button(label, partial(_send_and_clear, seat, room, move), key="say")


def _send(seat: Seat, room: Room, move: MoveRequest) -> None:
    if room.floor != room.seat:
        seat.draft(move)
    elif move.say == Say.END:
        seat.consent(move.words)
    elif move.say == Say.PASS:
        seat.hand_on()
    else:
        seat.move(move)


def _send_and_clear(seat: Seat, room: Room, move: MoveRequest) -> None:
    _send(seat, room, move)
    st.session_state["panel generation"] += 1


def _sentence(room: Room) -> Callable[[str], str]:
    return lambda name: room.statements[name].text


def _place(room: Room, to: int | None) -> str:
    return f"In reply to {room.moves[to - 1].by}, move {to}." if to else ""


def _target(room: Room, to: int) -> str:
    return "None: start a new thread" if to == _NEW_THREAD else summary(room.moves[to - 1])


def summary(move: MoveView) -> str:
    return shorten(f"{move.id}. {move.by}: " + move.text.replace("\n- ", " "), 180, placeholder=" …")
