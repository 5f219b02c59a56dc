"""What a panel's owner does: open it, hand out its seat links, close it and read its outcome. Not the room."""

from pathlib import Path

from sqlalchemy import Connection, delete, insert, select, update

from whyplan.errors import InputError, did_you_mean
from whyplan.examples import panels as example_panels
from whyplan.explain.panel import moderator
from whyplan.explain.panel.files import PanelFile
from whyplan.explain.panel.moves import Panel
from whyplan.planning.loading import Source, load
from whyplan.service.assistant import Assistant
from whyplan.service.errors import NotFound
from whyplan.service.limits import MAX_NAME, check_count, check_text
from whyplan.service.panels.chair import Chair
from whyplan.service.panels.ledger import insert_panel, seat_row
from whyplan.service.panels.records import DEFAULT_PATIENCE, Invitation, Outcome, PanelRecord, PanelRequest
from whyplan.service.panels.seats import new_token
from whyplan.service.records import Page, StepRecord
from whyplan.service.store.panel_tables import panel_seats, panels

MAX_STATEMENTS = 100_000


class Panels:
    def __init__(self, assistant: Assistant):
        self._assistant, self._context = assistant, assistant.context

    def create(self, request: PanelRequest, *, key: str | None = None) -> Invitation:
        """A retry with the same key gets the same panel, with new links in place of those that it never received."""
        task, source = request.panel.task, None
        if task and request.project_id is None:
            if not task.example:
                raise InputError("This panel is about a planning task. Choose the project that holds it.")
            source = task.source(Path())
        return self._create(request, source, key)

    def create_example(
        self, name: str, people: tuple[str, ...], patience: float = DEFAULT_PATIENCE, *, key: str | None = None
    ) -> Invitation:
        """One over a plan gets a project of its own."""
        file = PanelFile.example(name)
        source = file.task.source(example_panels.path(name).parent) if file.task else None
        return self._create(PanelRequest(panel=file, people=people, patience=patience), source, key)

    def get(self, panel_id: str) -> PanelRecord:
        query = select(panels.c.body).where(panels.c.id == panel_id)
        with self._context.database.read() as connection:
            body = connection.scalar(query) if panel_id.isprintable() else None
        record = None if body is None else PanelRecord.model_validate_json(body)
        if record is None or self._context.user not in (None, record.owner):
            raise NotFound.of("panel", panel_id)
        return record

    def list(self, after: int | None = None, limit: int = 50) -> Page[PanelRecord]:
        """The user's own, newest first."""
        query = select(panels.c.body).where(panels.c.owner == self._context.user)
        return self._context.page(PanelRecord, query, panels.c.serial, after, limit, newest_first=True)

    def invite(self, panel_id: str, name: str) -> str:
        """A new token for a person's seat. The old one stops working."""
        if name not in (people := self.get(panel_id).people):
            raise NotFound(f"'{name[:MAX_NAME]}' has no seat in this panel.{did_you_mean(name[:MAX_NAME], people)}")
        token, hashed = new_token()
        with self._context.database.write() as connection:
            seat = update(panel_seats).where(panel_seats.c.panel_id == panel_id, panel_seats.c.name == name)
            connection.execute(seat.values(token_hash=hashed))
        return token

    def close(self, panel_id: str) -> PanelRecord:
        """The moderator's closure: only what was explicitly agreed counts."""
        chair = Chair(self._assistant, self.get(panel_id).id)
        with chair.ledger.writing() as sitting:
            if not sitting.game.ended:
                sitting.append([moderator.closure(sitting.game, "The host asked for this.")])
        return chair.carry_on()

    def outcome(self, panel_id: str) -> Outcome:
        chair = Chair(self._assistant, self.get(panel_id).id)
        if not chair.carry_on().ended:
            raise InputError("The panel has not ended. Until it does, only its seats can read it.")
        return chair.outcome()

    def delete(self, panel_id: str) -> None:
        self.get(panel_id)
        with self._context.database.write() as connection:
            connection.execute(delete(panels).where(panels.c.id == panel_id))

    def _create(self, request: PanelRequest, source: Source | None, key: str | None) -> Invitation:
        once = self._context.once(key, "panels.create", request)
        if made := once.earlier():
            return self._invited_again(made)
        file, project_id, step = request.panel, request.project_id, None
        check_count(len(file.statements), "statements", MAX_STATEMENTS)
        check_text(file.title, "panel's title", MAX_NAME)
        for participant in file.participants:
            check_text(participant.name, "participant's name")
        _check_people(request)
        if source:
            file.panel({goal.id: goal.id for goal in load(source).soft})  # a bad panel must leave no project behind
            project_id = self._assistant.projects.create(source, file.title or None, key=key and f"{key} project").id
        if project_id:
            panel = file.panel(self._goal_sentences(project_id))
            step = self._present_step(project_id)
        else:
            panel = file.panel()
        record = PanelRecord(
            title=file.title or "Panel",
            owner=self._context.user,
            project_id=project_id,
            step_id=step.id if step else None,
            participants=tuple(participant.name for participant in panel.participants),
            people=tuple(dict.fromkeys(request.people)),
            patience=request.patience,
        )
        secrets = {name: new_token() for name in record.people}
        made = once.commit(record.id, lambda connection: _insert(connection, record, panel, secrets))
        if made != record.id:
            return self._invited_again(made)
        tokens = {name: token for name, (token, _) in secrets.items()}
        return Invitation(panel=Chair(self._assistant, made).carry_on(), tokens=tokens)

    def _invited_again(self, panel_id: str) -> Invitation:
        record = self.get(panel_id)
        return Invitation(panel=record, tokens={name: self.invite(panel_id, name) for name in record.people})

    def _goal_sentences(self, project_id: str) -> dict[str, str]:
        setting = self._assistant.projects.situation(project_id)
        return {goal.id: setting.sentences[goal.id] for goal in setting.scenario.soft}

    def _present_step(self, project_id: str) -> StepRecord:
        """The latest step, or a new one if the project has changed since. It pins what the planner reasons about."""
        project, latest = self._assistant.projects.get(project_id), self._assistant.steps.latest(project_id)
        same_budget = latest and (latest.budget == project.budget or any("budget" in o for o in latest.overrides))
        if latest and same_budget and (latest.model, latest.goals) == (project.model, project.goals):
            return latest
        return self._assistant.steps.create(project_id, parent_id=latest.id if latest else None)


def _check_people(request: PanelRequest) -> None:
    names = [participant.name for participant in request.panel.participants]
    for name in request.people:
        if name not in names:
            raise InputError(f"'{name[:MAX_NAME]}' is no participant.{did_you_mean(name[:MAX_NAME], names)}")


def _insert(connection: Connection, record: PanelRecord, panel: Panel, secrets: dict[str, tuple[str, str]]) -> None:
    insert_panel(connection, record, panel)
    for name, (_, hashed) in secrets.items():
        connection.execute(insert(panel_seats), seat_row(record.id, name, hashed))
