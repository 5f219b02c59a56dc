"""Panels: the host's side, with a user's token, and a seat's side, with that seat's."""

from time import monotonic
from typing import Annotated

from fastapi import Depends, Query, Request, Response
from pydantic import Tag

from whyplan.agents.conversation import Turn
from whyplan.service.api.routes.turns import Message
from whyplan.service.api.routing import (
    DEFAULT_WAIT,
    MAX_WAIT,
    OR_JOB,
    OWN_OR_EXAMPLE,
    SEAT_TOKEN,
    After,
    Body,
    Caller,
    Key,
    Limit,
    Work,
    router,
)
from whyplan.service.panels.records import (
    ExamplePanel,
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

NewPanel = Annotated[Annotated[PanelRequest, Tag("own")] | Annotated[ExamplePanel, Tag("example")], OWN_OR_EXAMPLE]
ExpertsWait = Annotated[
    float, Query(ge=0, le=MAX_WAIT, description="The seconds to wait for the artificial experts, who then think on.")
]


class Person(Body):
    name: str


class Queueing(Body):
    wanted: bool


class SeatToken(Record):
    token: str


async def _seat(request: Request, wait: ExpertsWait = DEFAULT_WAIT) -> Seat:
    seat: Seat = request.state.seat
    seat.wait = wait
    return seat


Seated = Annotated[Seat, Depends(_seat)]


@routes.post("/panels", status_code=201, response_model=Invitation, responses=OR_JOB)
def create_panel(body: NewPanel, work: Work) -> Response:
    """A retry with the same key gets the same panel, with new tokens. A job's result has none: retry, or invite."""
    deadline = monotonic() + work.wait

    def convene(panel: PanelRecord) -> Invitation:
        return work.assistant.panels.convene(panel, deadline - monotonic())

    return work.reply("panels.open", 201, convene, request=body)


@routes.get("/panels")
def list_panels(caller: Caller, after: After = None, limit: Limit = 50) -> Page[PanelRecord]:
    """Those that you host, newest first."""
    return caller.panels.list(after, limit)


@routes.get("/panels/{panel_id}")
def get_panel(panel_id: str, caller: Caller) -> PanelRecord:
    return caller.panels.get(panel_id)


@routes.delete("/panels/{panel_id}", status_code=204)
def delete_panel(panel_id: str, caller: Caller) -> None:
    caller.panels.delete(panel_id)


@routes.post("/panels/{panel_id}/invitations", status_code=201)
def invite(panel_id: str, body: Person, caller: Caller) -> SeatToken:
    """A new token for a person's seat. The old one stops working."""
    return SeatToken(token=caller.panels.invite(panel_id, body.name))


@routes.post("/panels/{panel_id}/close")
def close_panel(panel_id: str, caller: Caller, wait: ExpertsWait = DEFAULT_WAIT) -> PanelRecord:
    """Only what was explicitly agreed counts."""
    return caller.panels.close(panel_id, wait)


@routes.get("/panels/{panel_id}/outcome")
def get_panel_outcome(panel_id: str, caller: Caller, wait: ExpertsWait = DEFAULT_WAIT) -> Outcome:
    return caller.panels.outcome(panel_id, wait)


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
    """It answers once the artificial experts have had their turns, or `wait` is over."""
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
