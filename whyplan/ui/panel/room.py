"""The room, as one seat sees it."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import partial

import streamlit as st

from whyplan.explain.panel.game import Stage
from whyplan.explain.panel.moves import TOPICS, Kind, Say
from whyplan.service.assistant import Assistant
from whyplan.service.panels.records import MoveView, Room
from whyplan.service.panels.seats import Seat
from whyplan.ui import controls, text, work
from whyplan.ui.panel import composer, outcome

_DEEPEST = 5
_LATEST_TURNS = 4
_MOVES_SHOWN = 80


@dataclass(frozen=True)
class _Line:
    move: MoveView
    depth: int
    agreed_by: list[str]


def draw(assistant: Assistant, token: str) -> None:
    seat = Seat(assistant, token, work.PATIENCE)
    room = seat.room()
    text.heading(room.title, 1)
    text.paragraph(f"You are {room.seat}. {_status(room)}")
    text.paragraph(_latest(room), muted=True)
    acting, discussion, side = st.columns([4, 5, 3], gap="medium")
    with discussion, st.container(border=True, key="threads"):
        with st.container(key="earlier"):
            shown = controls.latest(len(room.moves), _MOVES_SHOWN, "Show earlier moves", "earlier-moves")
        sections = _sections(room, _in_view(room, shown))
        text.html("panel_threads.html", sections=sections, owed=room.owed, prompted=room.prompted)
    with side, st.container(border=True, key="side"):
        text.html("panel_side.html", sections=_side_panel(room))
    with acting:
        with st.container():
            if room.stage != Stage.ENDED:
                composer.draw(seat, room)
        _questions(seat, room)
        if room.stage == Stage.ENDED:
            text.heading("The outcome")
            outcome.draw(seat.outcome(), "room")
    work.poll(lambda: Seat(assistant, token).revision() != room.revision)


def _status(room: Room) -> str:
    if room.floor is None:
        return "The discussion has ended."
    turn = "It is your turn." if room.floor == room.seat else f"It is {room.floor}'s turn."
    waiting = [name for name in room.queue if name != room.floor]
    return f"{turn} Next in the queue: {', '.join(waiting)}." if waiting else turn


def _latest(room: Room) -> str:
    """A reply may land anywhere in the threads, so the last one is repeated where it is always in view."""
    move = next((move for move in reversed(room.moves) if move.say != Say.PASS), None)
    return f"Latest: {composer.summary(move)}" if move else ""


def _in_view(room: Room, latest: int) -> set[int]:
    """The latest moves, those that await a reply, and all that these are replies to."""
    ids = {*range(len(room.moves) - latest + 1, len(room.moves) + 1), *room.owed, *room.prompted}
    for move in reversed(room.moves):
        if move.to and move.id in ids:
            ids.add(move.to)
    return ids


def _sections(room: Room, in_view: set[int]) -> list[tuple[str, list[_Line]]]:
    """Each topic's threads, depth first. A plain and whole `agree` becomes a line under the move that it accepts."""
    replies: defaultdict[int | None, list[MoveView]] = defaultdict(list)
    agreed_by: defaultdict[int | None, list[str]] = defaultdict(list)
    for move in room.moves:
        if (
            move.to
            and move.say == Say.AGREE
            and not move.words
            and len(move.about) == len(room.moves[move.to - 1].about)
        ):
            agreed_by[move.to].append(move.by)
        elif move.id in in_view and move.topic != "turns" and (move.about or move.words):
            replies[move.to].append(move)

    def lines(topic: str) -> Iterator[_Line]:
        pending = [(move, 0) for move in reversed(replies[None]) if move.topic == topic]
        while pending:
            move, depth = pending.pop()
            yield _Line(move, min(depth, _DEEPEST), agreed_by[move.id])
            pending += [(reply, depth + 1) for reply in reversed(replies[move.id])]

    sections = [(topic.title(), list(lines(topic))) for topic in ("observations", "verdicts", "advice", "concerns")]
    turns = [_Line(move, 0, []) for move in room.moves if move.topic == "turns" and move.say != Say.PASS]
    return [*sections, ("Latest on turns and ending", turns[-_LATEST_TURNS:])] if turns else sections


def _side_panel(room: Room) -> list[tuple[str, list[str]]]:
    statements = room.statements
    facts = [each.text for each in statements.values() if each.public and each.kind == Kind.OBSERVATION]
    disputed = [name for name in room.disputed if statements[name].kind in TOPICS]
    agreed = [name for name in room.agreed if statements[name].kind in TOPICS and name not in disputed]
    seats = [
        name
        + " (you)" * (name == room.seat)
        + " (artificial)" * (name not in room.people)
        + ", ready to end" * (name in room.consents and room.floor is not None)
        for name in room.participants
    ]
    sections = [("Case facts", facts), ("Agreement", [statements[name].text for name in agreed])]
    if room.unchallenged:
        sections.append(("Agreed at the end, unless questioned", [statements[n].text for n in room.unchallenged]))
    if disputed:
        sections.append(("In dispute" if room.floor else "Not agreed", [statements[name].text for name in disputed]))
    if private := [each.text for each in statements.values() if each.private]:
        sections.append(("Yours alone, so far", private))
    return [*sections, ("Participants", seats)]


def _questions(seat: Seat, room: Room) -> None:
    def ask(message: str) -> None:
        st.session_state["panel answer"] = seat.ask(message)

    with st.expander("Ask why, or why not", expanded=room.stage == Stage.ENDED), text.refusals():
        with st.form("why", border=False):
            question = st.text_input("Your question", placeholder="Why was this recommended?")
            if st.form_submit_button("Ask"):
                ask(question)
        if turn := st.session_state.get("panel answer"):
            with st.container(key="answer"):
                text.paragraph(turn.text.partition("\n")[0] if turn.readings else turn.text)
            for notice in turn.notices:
                text.warning(notice)
            for reading in turn.readings:
                label, key = text.literal(reading.label), f"why-{reading.message}"
                controls.button(label, partial(ask, reading.message), key=key, wrap=True)
