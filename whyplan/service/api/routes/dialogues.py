"""Reconciliation dialogues."""

from typing import Annotated

from fastapi import Response
from pydantic import ConfigDict, Tag

from whyplan.service.api.routes.turns import Message
from whyplan.service.api.routing import OR_JOB, OWN_OR_EXAMPLE, After, Body, Caller, Limit, Work, router
from whyplan.service.dialogues.ledger import example_setup
from whyplan.service.dialogues.records import DialogueRecord, DialogueSetup, DialogueSummary, DialogueView, SingleShot
from whyplan.service.records import Page

routes = router("dialogues")


class OwnDialogue(DialogueSetup, Body):
    model_config = ConfigDict(defer_build=False)


class ExampleDialogue(Body):
    example: str


NewDialogue = Annotated[Annotated[OwnDialogue, Tag("own")] | Annotated[ExampleDialogue, Tag("example")], OWN_OR_EXAMPLE]


@routes.post("/dialogues", status_code=201, response_model=DialogueView, responses=OR_JOB)
def create_dialogue(body: NewDialogue, work: Work) -> Response:
    """Opens with the person's query and the explainer's support."""
    return work.reply("dialogues.create", 201, setup=_setup(body))


@routes.get("/dialogues")
def list_dialogues(caller: Caller, after: After = None, limit: Limit = 50) -> Page[DialogueSummary]:
    """Newest first, with those that an objection to a step opened."""
    return caller.dialogues.list(after, limit)


@routes.get("/dialogues/{dialogue_id}")
def get_dialogue(dialogue_id: str, caller: Caller) -> DialogueView:
    return caller.dialogues.get(dialogue_id)


@routes.delete("/dialogues/{dialogue_id}", status_code=204)
def delete_dialogue(dialogue_id: str, caller: Caller) -> None:
    caller.dialogues.delete(dialogue_id)


@routes.post("/dialogues/{dialogue_id}/moves", status_code=201, response_model=DialogueView, responses=OR_JOB)
def make_dialogue_move(dialogue_id: str, body: Message, work: Work) -> Response:
    """Your move, in your own words or as the `message` of a legal move, and the explainer's reply."""
    return work.reply("dialogues.say", 201, dialogue_id=dialogue_id, message=body.message)


@routes.get("/dialogues/{dialogue_id}/export", response_model=DialogueRecord)
def export_dialogue(dialogue_id: str, caller: Caller) -> Response:
    return Response(caller.dialogues.export(dialogue_id), media_type="application/json")


@routes.post("/single-shots", response_model=SingleShot, responses=OR_JOB)
def explain_in_one_shot(body: NewDialogue, work: Work) -> Response:
    """One explanation for what the person is presumed to believe. Nothing is stored."""
    return work.reply("dialogues.single_shot", setup=_setup(body))


def _setup(body: OwnDialogue | ExampleDialogue) -> DialogueSetup:
    return example_setup(body.example) if isinstance(body, ExampleDialogue) else DialogueSetup(**dict(body))
