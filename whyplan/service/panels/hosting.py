"""What a panel's owner does: open it, hand out its seat links, close it and read its outcome. Not the room."""

from pathlib import Path

from sqlalchemy import delete, select, update

from whyplan.errors import InputError, did_you_mean
from whyplan.examples import panels as example_panels
from whyplan.explain.panel import moderator
from whyplan.explain.panel.files import PanelFile
from whyplan.planning.loading import Source
from whyplan.service.errors import NotFound
from whyplan.service.limits import MAX_NAME, check_count, check_text
from whyplan.service.panels.chair import Chair
from whyplan.service.panels.ledger import insert_panel, new_token
from whyplan.service.panels.records import (
    DEFAULT_PATIENCE,
    ExamplePanel,
    Invitation,
    Outcome,
    PanelRecord,
    PanelRequest,
)
from whyplan.service.part import Part
from whyplan.service.records import Page, StepRecord
from whyplan.service.store.panel_tables import panel_seats, panels

MAX_STATEMENTS = 100_000


class Panels(Part):
    """A method with `wait` waits that many seconds at most for the artificial experts, who then think on."""

    def create(self, request: PanelRequest | ExamplePanel, *, key: str | None = None) -> Invitation:
        """A retry with the same key gets the same panel, with new links in place of those that it never received."""
        return self.convene(self.open(request, key=key))

    def create_example(
        self, name: str, people: tuple[str, ...], patience: float = DEFAULT_PATIENCE, *, key: str | None = None
    ) -> Invitation:
        return self.create(ExamplePanel(example=name, people=people, patience=patience), key=key)

    def open(self, request: PanelRequest | ExamplePanel, *, key: str | None = None) -> PanelRecord:
        """Stores the panel. Its result holds no secret, so this half of `create` can be a job."""
        request, source = _with_task(request)
        once = self.context.once(key, "panels.create", request)
        if made := once.earlier():
            return self.get(made)
        file, project_id = request.panel, request.project_id
        _check(request)
        if source:
            goals = self.context.world(source).scenario.soft
            file.panel({goal.id: goal.id for goal in goals})  # A bad panel must leave no project behind.
            project_id = self.assistant.projects.create(source, file.title or None, key=key and f"{key} project").id
        panel = file.panel(self._goal_sentences(project_id) if project_id else None)
        record = PanelRecord(
            title=file.title or "Panel",
            owner=self.context.user,
            project_id=project_id,
            step_id=self._present_step(project_id).id if project_id else None,
            participants=tuple(participant.name for participant in panel.participants),
            people=tuple(dict.fromkeys(request.people)),
            patience=request.patience,
        )
        return self.get(once.commit(record.id, lambda connection: insert_panel(connection, record, panel)))

    def convene(self, panel: PanelRecord, wait: float | None = None) -> Invitation:
        """Invites each person anew, and has the artificial experts begin."""
        tokens = {name: self.invite(panel.id, name) for name in panel.people}
        return Invitation(panel=self._chair(panel.id).carry_on(wait), tokens=tokens)

    def get(self, panel_id: str) -> PanelRecord:
        query = select(panels.c.body).where(panels.c.id == panel_id, self.context.owns(panels))
        return PanelRecord.model_validate_json(self.context.find("panel", panel_id, query))

    def list(self, after: int | None = None, limit: int = 50) -> Page[PanelRecord]:
        """The user's own, newest first."""
        query = select(panels.c.body).where(panels.c.owner == self.context.user)
        return self.context.page(PanelRecord, query, panels.c.serial, after, limit, newest_first=True)

    def invite(self, panel_id: str, name: str) -> str:
        """A new token for a person's seat. The old one stops working."""
        if name not in (people := self.get(panel_id).people):
            raise NotFound(f"'{name[:MAX_NAME]}' has no seat in this panel.{did_you_mean(name[:MAX_NAME], people)}")
        token, hashed = new_token()
        with self.context.database.write() as connection:
            seat = update(panel_seats).where(panel_seats.c.panel_id == panel_id, panel_seats.c.name == name)
            connection.execute(seat.values(token_hash=hashed))
        return token

    def close(self, panel_id: str, wait: float | None = None) -> PanelRecord:
        """The moderator's closure: only what was explicitly agreed counts."""
        chair = self._chair(panel_id)
        with chair.ledger.writing() as sitting:
            if not sitting.game.ended:
                sitting.append([moderator.closure(sitting.game, "The host asked for this.")])
        return chair.carry_on(wait)

    def outcome(self, panel_id: str, wait: float | None = None) -> Outcome:
        chair = self._chair(panel_id)
        if not chair.carry_on(wait).ended:
            raise InputError("The panel has not ended. Until it does, only its seats can read it.")
        return chair.outcome()

    def delete(self, panel_id: str) -> None:
        self.get(panel_id)
        with self.context.database.write() as connection:
            connection.execute(delete(panels).where(panels.c.id == panel_id))

    def _chair(self, panel_id: str) -> Chair:
        return Chair(self.assistant, self.get(panel_id).id)

    def _goal_sentences(self, project_id: str) -> dict[str, str]:
        setting = self.assistant.projects.situation(project_id)
        return {goal.id: setting.sentences[goal.id] for goal in setting.scenario.soft}

    def _present_step(self, project_id: str) -> StepRecord:
        """The latest step, or a new one if the project has changed since. It pins what the planner reasons about."""
        project, latest = self.assistant.projects.get(project_id), self.assistant.steps.latest(project_id)
        same_budget = latest and (latest.budget == project.budget or any("budget" in o for o in latest.overrides))
        if latest and same_budget and (latest.model, latest.goals) == (project.model, project.goals):
            return latest
        return self.assistant.steps.create(project_id, parent_id=latest.id if latest else None)


def _with_task(request: PanelRequest | ExamplePanel) -> tuple[PanelRequest, Source | None]:
    """The request in full, and the bundled task that is to become its project."""
    if isinstance(request, ExamplePanel):
        file, folder = PanelFile.example(request.example), example_panels.path(request.example).parent
        source = file.task.source(folder) if file.task else None
        return PanelRequest(panel=file, people=request.people, patience=request.patience), source
    if (task := request.panel.task) is None or request.project_id is not None:
        return request, None
    if not task.example:
        raise InputError("This panel is about a planning task. Choose the project that holds it.")
    return request, task.source(Path())


def _check(request: PanelRequest) -> None:
    names = [participant.name for participant in request.panel.participants]
    check_count(len(request.panel.statements), "statements", MAX_STATEMENTS)
    check_text(request.panel.title, "panel's title", MAX_NAME)
    for name in names:
        check_text(name, "participant's name")
    for name in request.people:
        if name not in names:
            raise InputError(f"'{name[:MAX_NAME]}' is no participant.{did_you_mean(name[:MAX_NAME], names)}")
