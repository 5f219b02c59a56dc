"""Panels: the host's side, with a user's token, and a seat's side, with that seat's."""

from typing import Annotated

from fastapi import Depends, Request
from pydantic import Field

from whyplan.agents.conversation import Turn
from whyplan.service.api.routes.turns import Message
from whyplan.service.api.routing import SEAT_TOKEN, After, Body, Caller, Key, Limit, router
from whyplan.service.panels.hosting import Panels
from whyplan.service.panels.records import (
    DEFAULT_PATIENCE,
    Invitation,
    MoveRequest,
    Outcome,
    PanelRecord,
    PanelRequest,
    Reading,
    Room,
)
from whyplan.service.panels.seats import Seat
from whyplan.service.records import Page, Record

routes = router("panels")
seat_routes = router("seat", SEAT_TOKEN)


class ExamplePanel(Body):
    example: str
    people: tuple[str, ...] = ()
    patience: Annotated[float, Field(gt=0)] = DEFAULT_PATIENCE


class Person(Body):
    name: str


class Queueing(Body):
    wanted: bool


class SeatToken(Record):
    token: str


async def _seat(request: Request) -> Seat:
    seat: Seat = request.state.seat
    return seat


Seated = Annotated[Seat, Depends(_seat)]


@routes.post("/panels", status_code=201)
def create_panel(body: PanelRequest | ExamplePanel, caller: Caller, key: Key = None) -> Invitation:
    """A retry with the same key gets the same panel, with new tokens in place of those that it never received."""
    if isinstance(body, ExamplePanel):
        return Panels(caller).create_example(body.example, body.people, body.patience, key=key)
    return Panels(caller).create(body, key=key)


@routes.get("/panels")
def list_panels(caller: Caller, after: After = None, limit: Limit = 50) -> Page[PanelRecord]:
    """Those that you host, newest first."""
    return Panels(caller).list(after, limit)


@routes.get("/panels/{panel_id}")
def get_panel(panel_id: str, caller: Caller) -> PanelRecord:
    return Panels(caller).get(panel_id)


@routes.delete("/panels/{panel_id}", status_code=204)
def delete_panel(panel_id: str, caller: Caller) -> None:
    Panels(caller).delete(panel_id)


@routes.post("/panels/{panel_id}/invitations", status_code=201)
def invite(panel_id: str, body: Person, caller: Caller) -> SeatToken:
    """A new token for a person's seat. The old one stops working."""
    return SeatToken(token=Panels(caller).invite(panel_id, body.name))


@routes.post("/panels/{panel_id}/close")
def close_panel(panel_id: str, caller: Caller) -> PanelRecord:
    """Only what was explicitly agreed counts."""
    return Panels(caller).close(panel_id)


@routes.get("/panels/{panel_id}/outcome")
def get_panel_outcome(panel_id: str, caller: Caller) -> Outcome:
    return Panels(caller).outcome(panel_id)


@seat_routes.get("/seat/room")
def get_room(seat: Seated) -> Room:
    """All that this seat may see, with its legal moves."""
    return seat.room()


@seat_routes.get("/seat/revision")
def get_room_revision(seat: Seated) -> int:
    """Cheap enough to poll. The room has news when this has changed."""
    return seat.revision()


@seat_routes.post("/seat/moves", status_code=201)
def make_seat_move(body: MoveRequest, seat: Seated, key: Key = None) -> Room:
    """It answers once the artificial experts have had their turns."""
    seat.move(body, key=key)
    return seat.room()


@seat_routes.post("/seat/hand-on")
def hand_on(seat: Seated, key: Key = None) -> Room:
    """Ends this seat's turn."""
    seat.hand_on(key=key)
    return seat.room()


@seat_routes.put("/seat/queue")
def queue_to_speak(body: Queueing, seat: Seated) -> Room:
    seat.queue(body.wanted)
    return seat.room()


@seat_routes.post("/seat/drafts")
def keep_draft(body: MoveRequest, seat: Seated) -> Room:
    """Keeps a move for this seat's turn."""
    seat.draft(body)
    return seat.room()


@seat_routes.post("/seat/drafts/discard")
def discard_draft(body: MoveRequest, seat: Seated) -> Room:
    seat.discard(body)
    return seat.room()


@seat_routes.post("/seat/readings")
def read_words(body: Message, seat: Seated) -> Reading:
    """The moves that the words may mean. Nothing is stored."""
    return seat.read(body.message)


@seat_routes.post("/seat/questions")
def ask_about_panel(body: Message, seat: Seated) -> Turn:
    """Why something was recommended, or why not. Nothing is stored."""
    return seat.ask(body.message)


@seat_routes.get("/seat/outcome")
def get_seat_outcome(seat: Seated) -> Outcome:
    """Provisional until the panel has ended."""
    return seat.outcome()
