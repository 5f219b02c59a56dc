"""A step's conversation."""

from functools import partial
from typing import Annotated

from fastapi import Query, Response

from whyplan.agents.conversation import Suggestion
from whyplan.planning.outcomes import GoalSet
from whyplan.service.api.events import STREAM, stream, turn_events
from whyplan.service.api.routing import OR_JOB, After, Body, Caller, Key, Limit, Work, json_reply, router
from whyplan.service.api.views import Turn, page_of
from whyplan.service.limits import MAX_PAGE
from whyplan.service.records import Page

routes = router("messages")

LISTED_SETS = 1000
Sets = Annotated[int, Query(ge=0, le=MAX_PAGE, description="Cuts each turn's `explanation` to this many sets.")]
SetsOrAll = Annotated[int | None, Query(ge=0, description="Cuts the `explanation` to this many sets.")]


class Message(Body):
    message: str


@routes.post("/steps/{step_id}/messages", status_code=201, response_model=Turn, responses=OR_JOB)
def send_message(step_id: str, body: Message, work: Work, sets: SetsOrAll = None) -> Response:
    """A question or a request, in plain words or as a formal message such as `/S-how groceries`."""
    return work.reply("turns.send", 201, partial(Turn.of, sets=sets), step_id=step_id, message=body.message)


@routes.post("/steps/{step_id}/messages/stream", response_class=Response, responses=STREAM)
def stream_message(step_id: str, body: Message, caller: Caller, key: Key = None, sets: SetsOrAll = None) -> Response:
    """The same as events: `job` during a long search, `answer` once it is proven, and last `turn` or `error`."""
    return stream(turn_events(caller, step_id, body.message, key, sets))


@routes.get("/steps/{step_id}/messages", response_model=Page[Turn])
def list_turns(
    step_id: str, caller: Caller, after: After = None, limit: Limit = 50, sets: Sets = LISTED_SETS
) -> Response:
    """Oldest first. `after` is a turn's number."""
    page = caller.turns.list(step_id, after, limit)
    return json_reply({"items": [Turn.of(turn, sets) for turn in page.items], "next": page.next})


@routes.get("/steps/{step_id}/suggestions")
def suggest_questions(step_id: str, caller: Caller) -> tuple[Suggestion, ...]:
    """Questions to offer before the first message."""
    return caller.turns.openers(step_id)


@routes.get("/turns/{turn_id}", response_model=Turn)
def get_turn(turn_id: str, caller: Caller, sets: SetsOrAll = None) -> Response:
    return json_reply(Turn.of(caller.turns.get(turn_id), sets))


@routes.get("/turns/{turn_id}/explanation")
def list_explanation(turn_id: str, caller: Caller, after: After = None, limit: Limit = MAX_PAGE) -> Page[GoalSet]:
    return page_of(caller.turns.get(turn_id).explanation, after, limit)
