"""Steps, what-ifs and plans."""

from typing import Literal

from fastapi import Response
from fastapi.responses import PlainTextResponse

from whyplan.service.api.routes.goals import File, Sentence
from whyplan.service.api.routes.turns import LISTED_SETS, Sets
from whyplan.service.api.routing import OR_JOB, After, Body, Caller, Limit, Work, json_reply, router
from whyplan.service.api.views import Step, Turn
from whyplan.service.proposals import WhatIfProposal
from whyplan.service.records import Comparison, Page, PlanCheck, PlanLine, StepRecord

routes = router("steps")


class NewStep(Body):
    enforce: tuple[str, ...] = ()
    parent_id: str | None = None
    overrides: tuple[str, ...] | None = None
    """Such as `!up(m2)`, `fuel(van) = 3` or `budget = 20`. By default the parent's."""
    cheapest: bool = False


class NextStep(Body):
    enforce: tuple[str, ...] | None = None
    """By default the step's."""
    drop: tuple[str, ...] = ()
    overrides: tuple[str, ...] = ()
    """They add to the step's."""
    cheapest: bool = False


class OtherStep(Body):
    other_id: str | None = None
    """By default the step's parent."""


class Goals(Body):
    goal_ids: tuple[str, ...]


class OwnPlan(File):
    parent_id: str | None = None


@routes.post("/projects/{project_id}/steps", status_code=201, response_model=StepRecord, responses=OR_JOB)
def create_step(project_id: str, work: Work, body: NewStep | None = None) -> Response:
    """Plans for the enforced goals, on the project's current model and goals."""
    return work.reply("steps.create", 201, project_id=project_id, **dict(body or NewStep()))


@routes.get("/projects/{project_id}/steps")
def list_steps(project_id: str, caller: Caller, after: After = None, limit: Limit = 50) -> Page[StepRecord]:
    """Oldest first."""
    return caller.steps.list(project_id, after, limit)


@routes.get("/steps/{step_id}", response_model=Step)
def get_step(step_id: str, caller: Caller, turns: Limit = 100, sets: Sets = LISTED_SETS) -> Response:
    """The step with its latest turns."""
    step, latest = caller.steps.get(step_id), caller.turns.recent(step_id, turns)
    shown = tuple(Turn.of(turn, sets) for turn in latest)
    return json_reply(Step.model_construct(**vars(step), turns=shown, turn_count=latest[-1].number if latest else 0))


@routes.post("/steps/{step_id}/steps", status_code=201, response_model=StepRecord, responses=OR_JOB)
def follow_step(step_id: str, body: NextStep, work: Work) -> Response:
    """A child step that keeps whatever is not named: a correction, a what-if or another budget."""
    return work.reply("steps.follow", 201, step_id=step_id, **dict(body))


@routes.post("/steps/{step_id}/what-if-proposals", response_model=WhatIfProposal, responses=OR_JOB)
def propose_what_if(step_id: str, body: Sentence, work: Work) -> Response:
    """A sentence as overrides, with a reading to confirm. Nothing is stored."""
    return work.reply("proposals.what_if", step_id=step_id, sentence=body.sentence)


@routes.post("/steps/{step_id}/comparisons", response_model=Comparison, responses=OR_JOB)
def compare_steps(step_id: str, work: Work, body: OtherStep | None = None) -> Response:
    return work.reply("analysis.compare", step_id=step_id, other_id=body and body.other_id)


@routes.get("/steps/{step_id}/timeline")
def get_timeline(step_id: str, caller: Caller) -> tuple[PlanLine, ...]:
    """The step's plan in words."""
    return caller.plans.timeline(step_id)


@routes.get("/steps/{step_id}/plan", response_class=PlainTextResponse)
def get_plan(step_id: str, caller: Caller, format: Literal["ipc", "csv"] = "ipc") -> str:
    """The step's plan as a file."""
    return caller.plans.as_csv(step_id) if format == "csv" else caller.plans.as_file(step_id)


@routes.post("/steps/{step_id}/witnesses", response_model=tuple[PlanLine, ...], responses=OR_JOB)
def find_witness(step_id: str, body: Goals, work: Work) -> Response:
    """A plan for these goals in the step's world, to preview a correction. Nothing is stored."""
    return work.reply("plans.witness", step_id=step_id, goal_ids=body.goal_ids)


@routes.post("/projects/{project_id}/plan-checks", response_model=PlanCheck, responses=OR_JOB)
def check_plan(project_id: str, body: OwnPlan, work: Work) -> Response:
    """Which goals your own plan meets, or where it breaks. Nothing is stored."""
    return work.reply("plans.check", project_id=project_id, **dict(body))


@routes.post("/projects/{project_id}/plans", status_code=201, response_model=StepRecord, responses=OR_JOB)
def adopt_plan(project_id: str, body: OwnPlan, work: Work) -> Response:
    """Makes a step of your own plan, so that it can be asked about."""
    return work.reply("plans.adopt", 201, project_id=project_id, **dict(body))
