"""A project's goals, goal patterns and vocabulary."""

from fastapi import Response
from pydantic import JsonValue

from whyplan.agents.goals.standing import Standing
from whyplan.service.api.routing import OR_JOB, After, Body, Caller, Key, Limit, Work, router
from whyplan.service.api.views import page_of
from whyplan.service.proposals import GoalProposal
from whyplan.service.records import GoalRecord, Page, ProjectRecord

routes = router("goals")


class NewGoal(Body):
    formula: str
    text: str = ""
    id: str | None = None
    """By default it is made from the text or the formula."""
    utility: float = 1
    hard: bool = False


class GoalChanges(Body):
    formula: str | None = None
    text: str | None = None
    utility: float | None = None
    hard: bool | None = None


class Sentence(Body):
    sentence: str


class Formula(Body):
    formula: str


class File(Body):
    text: str


class Entries(Body):
    entries: dict[str, dict[str, JsonValue]]
    """In the shape of a vocabulary file."""


@routes.get("/projects/{project_id}/goals")
def list_goals(project_id: str, caller: Caller, after: After = None, limit: Limit = 50) -> Page[GoalRecord]:
    """The goals of the next step. Each has a sentence: its own, or its formula's reading."""
    setting = caller.projects.situation(project_id)
    goals = [goal.model_copy(update={"text": setting.sentences[goal.id]}) for goal in setting.project.goals]
    return page_of(goals, after, limit)


@routes.post("/projects/{project_id}/goals", status_code=201, response_model=GoalRecord, responses=OR_JOB)
def add_goal(project_id: str, body: NewGoal, work: Work) -> Response:
    return work.reply("goals.add", 201, project_id=project_id, **dict(body))


@routes.patch("/projects/{project_id}/goals/{goal_id:path}", response_model=GoalRecord, responses=OR_JOB)
def change_goal(project_id: str, goal_id: str, body: GoalChanges, work: Work) -> Response:
    return work.reply("goals.edit", project_id=project_id, goal_id=goal_id, **dict(body))


@routes.delete("/projects/{project_id}/goals/{goal_id:path}", status_code=204)
def remove_goal(project_id: str, goal_id: str, caller: Caller, key: Key = None) -> None:
    caller.goals.remove(project_id, goal_id, key=key)


@routes.post("/projects/{project_id}/goal-proposals", response_model=GoalProposal, responses=OR_JOB)
def propose_goal(project_id: str, body: Sentence, work: Work) -> Response:
    """A sentence as a formula, with a reading to confirm. Nothing is stored."""
    return work.reply("proposals.goal", project_id=project_id, sentence=body.sentence)


@routes.post("/projects/{project_id}/goal-checks", response_model=Standing, responses=OR_JOB)
def check_goal(project_id: str, body: Formula, work: Work) -> Response:
    """Whether a goal would be impossible, always hold, or equal or follow from one that the project has."""
    return work.reply("goals.standing", project_id=project_id, formula=body.formula)


@routes.put("/projects/{project_id}/patterns")
def set_patterns(project_id: str, body: File, caller: Caller, key: Key = None) -> ProjectRecord:
    """Keeps a file of goal patterns for the assistant's menus."""
    return caller.goals.set_patterns(project_id, body.text, key=key)


@routes.get("/projects/{project_id}/vocabulary")
def get_vocabulary(project_id: str, caller: Caller) -> File:
    """Every entry, as a YAML file to edit."""
    return File(text=caller.vocabulary.text(project_id))


@routes.put("/projects/{project_id}/vocabulary")
def set_vocabulary(project_id: str, body: File, caller: Caller, key: Key = None) -> ProjectRecord:
    return caller.vocabulary.set(project_id, body.text, key=key)


@routes.patch("/projects/{project_id}/vocabulary")
def change_vocabulary(project_id: str, body: Entries, caller: Caller, key: Key = None) -> ProjectRecord:
    """Replaces some entries, and keeps the rest."""
    return caller.vocabulary.edit(project_id, body.entries, key=key)


@routes.post("/projects/{project_id}/vocabulary-drafts", response_model=str, responses=OR_JOB)
def draft_vocabulary(project_id: str, work: Work) -> Response:
    """A fresh guess as YAML text, by the language model if there is one. Nothing is stored."""
    return work.reply("vocabulary.draft", project_id=project_id)
