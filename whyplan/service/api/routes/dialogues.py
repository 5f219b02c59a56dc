"""Reconciliation dialogues."""

from fastapi import Response
from pydantic import ConfigDict

from whyplan.service.api.routes.turns import Message
from whyplan.service.api.routing import After, Body, Caller, Key, Limit, router
from whyplan.service.dialogues.ledger import Dialogues, example_setup
from whyplan.service.dialogues.records import DialogueRecord, DialogueSetup, DialogueSummary, DialogueView, SingleShot
from whyplan.service.records import Page

routes = router("dialogues")


class OwnDialogue(DialogueSetup, Body):
    model_config = ConfigDict(defer_build=False)


class ExampleDialogue(Body):
    example: str


@routes.post("/dialogues", status_code=201)
def create_dialogue(body: OwnDialogue | ExampleDialogue, caller: Caller, key: Key = None) -> DialogueView:
    """Opens with the person's query and the explainer's support."""
    return Dialogues(caller).create(_setup(body), key=key)


@routes.get("/dialogues")
def list_dialogues(caller: Caller, after: After = None, limit: Limit = 50) -> Page[DialogueSummary]:
    """Newest first, with those that an objection to a step opened."""
    return Dialogues(caller).list(after, limit)


@routes.get("/dialogues/{dialogue_id}")
def get_dialogue(dialogue_id: str, caller: Caller) -> DialogueView:
    return Dialogues(caller).get(dialogue_id)


@routes.delete("/dialogues/{dialogue_id}", status_code=204)
def delete_dialogue(dialogue_id: str, caller: Caller) -> None:
    Dialogues(caller).delete(dialogue_id)


@routes.post("/dialogues/{dialogue_id}/moves", status_code=201)
def make_dialogue_move(dialogue_id: str, body: Message, caller: Caller, key: Key = None) -> DialogueView:
    """Your move, in your own words or as the `message` of a legal move, and the explainer's reply."""
    return Dialogues(caller).say(dialogue_id, body.message, key=key)


@routes.get("/dialogues/{dialogue_id}/export", response_model=DialogueRecord)
def export_dialogue(dialogue_id: str, caller: Caller) -> Response:
    return Response(Dialogues(caller).export(dialogue_id), media_type="application/json")


@routes.post("/single-shots")
def explain_in_one_shot(body: OwnDialogue | ExampleDialogue, caller: Caller) -> SingleShot:
    """One explanation for what the person is presumed to believe. Nothing is stored."""
    return Dialogues(caller).single_shot(_setup(body))


def _setup(body: OwnDialogue | ExampleDialogue) -> DialogueSetup:
    return example_setup(body.example) if isinstance(body, ExampleDialogue) else DialogueSetup(**dict(body))
