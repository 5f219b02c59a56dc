"""A whole project as one versioned JSON file."""

import json
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import replace
from pathlib import PureWindowsPath
from typing import Any, Literal

from pydantic import JsonValue, ValidationError
from sqlalchemy import Connection, insert, select
from sqlalchemy.exc import IntegrityError

from whyplan.errors import InputError
from whyplan.service.dialogues import ledger as dialogues
from whyplan.service.errors import TooLarge
from whyplan.service.goals import check_goal
from whyplan.service.limits import MAX_ARCHIVE, MAX_GOALS, MAX_NAME, check_count, check_text
from whyplan.service.panels import archive as panels
from whyplan.service.part import Part
from whyplan.service.projects import check_source, insert_model, insert_project
from whyplan.service.records import ModelRecord, ProjectRecord, Record, StepRecord
from whyplan.service.situations import misfit, parsed
from whyplan.service.steps import step_row
from whyplan.service.store.tables import long_lists, models, new_id, steps, turns
from whyplan.service.turn_rows import LIST_FIELDS, LongList, StoredTurn, list_row, sets_of, turn_row

FORMAT, VERSION = "whyplan-project", 1

ATTACHMENTS = {"dialogues": dialogues, "panels": panels}
"""The modules of other parts whose data comes along. Each has two functions:

`pack(connection, project_id, exporter) -> JsonValue`, and `unpack(connection, project, data) -> None`. By the time of
`unpack`, each stored record in `data` has a new id, and so has each mention of one.
"""


class ProjectFile(Record):
    format: Literal["whyplan-project"]
    version: int
    project: ProjectRecord
    models: tuple[ModelRecord, ...]
    steps: tuple[StepRecord, ...]
    turns: tuple[StoredTurn, ...]
    long_lists: tuple[LongList, ...]
    attachments: dict[str, JsonValue]


class Archive(Part):
    def export(self, project_id: str) -> str:
        """Everything but the project's owner, members and jobs, and what can be computed again."""
        self.context.project(project_id)
        in_project = steps.c.project_id == project_id
        # Whatever is read mentions only what is read after it, so the file is whole even if the project is in use.
        with self.context.database.read() as connection:
            query = select(turns.c.body).join_from(turns, steps).where(in_project)
            said = connection.scalars(query.order_by(steps.c.number, turns.c.number)).all()
            query = select(long_lists).join_from(long_lists, steps).where(in_project)
            lists = connection.execute(query.order_by(steps.c.number, long_lists.c.key)).all()
            attached = {
                name: part.pack(connection, project_id, self.context.user) for name, part in ATTACHMENTS.items()
            }
            taken = connection.scalars(select(steps.c.body).where(in_project).order_by(steps.c.number)).all()
        project = self.context.project(project_id)
        query = select(models.c.body).where(models.c.project_id == project_id, models.c.version <= project.model)
        with self.context.database.read() as connection:
            versions = connection.scalars(query.order_by(models.c.version)).all()
        return ProjectFile(
            format="whyplan-project",
            version=VERSION,
            project=project.model_copy(update={"owner": None}),
            models=tuple(_without_folders(ModelRecord.model_validate_json(body)) for body in versions),
            steps=tuple(map(StepRecord.model_validate_json, taken)),
            turns=tuple(map(StoredTurn.model_validate_json, said)),
            long_lists=tuple(LongList(step_id=row.step_id, key=row.key, sets=sets_of(row.body)) for row in lists),
            attachments=attached,
        ).model_dump_json()

    def restore(self, text: str, name: str = "export", *, key: str | None = None) -> ProjectRecord:
        """The file's project as a new one of this user's, with new ids. All of it comes in, or none."""
        if len(text) > MAX_ARCHIVE:
            raise TooLarge(f"The file is larger than the limit of {MAX_ARCHIVE // 10**6} MB.", name)
        check_text(text, "file")
        once = self.context.once(key, "archive.restore", text)
        if earlier := once.earlier():
            return self.context.project(earlier)
        try:
            file = _read(text)
            self._check(file)
            project = file.project.model_copy(update={"owner": self.context.user})
            made = once.commit(project.id, lambda connection: _write(connection, project, file))
        except InputError as error:
            raise error if error.file else type(error)(error.cause, name, error.line, error.column) from None
        except ValidationError as error:
            first = error.errors()[0]
            raise InputError(f"At {'.'.join(map(str, first['loc']))}: {first['msg']}.", name) from None
        except IntegrityError:
            raise InputError("The file has a record twice.", name) from None
        self.assistant.analysis.anticipate(made)
        return self.context.project(made)

    def _check(self, file: ProjectFile) -> None:
        project, versions = file.project, [model.version for model in file.models]
        if not versions or versions != list(range(1, len(versions) + 1)) or versions[-1] != project.model:
            raise InputError("The file does not have each of the project's models once.")
        if unknown := file.attachments.keys() - ATTACHMENTS.keys():
            raise InputError(f"This release cannot read the part '{min(unknown)}'. Upgrade whyplan.")
        check_text(project.name, "project's name", MAX_NAME)
        check_count(len(project.goals), "goals", MAX_GOALS)
        for model in file.models:
            check_source(model.source)
        signature = self.context.world(file.models[-1].source).scenario.task.signature
        for goal in parsed(project.goals):
            check_goal(goal)
            if cause := misfit(goal, signature):
                raise InputError(f"The goal '{goal.id}' does not fit the model: {cause}")
        parsed(project.other_goals)
        earlier: set[str | None] = {None}
        for number, step in enumerate(file.steps, 1):
            fits = (step.project_id, step.number) == (project.id, number) and step.model in versions
            if not fits or step.parent_id not in earlier or not {g.id for g in step.goals} >= {*step.enforced}:
                raise InputError(f"Step {number} does not fit the rest of the file.")
            earlier.add(step.id)
        keys = {(each.step_id, each.key) for each in file.long_lists}
        if not all(step_id in earlier and key.isalnum() for step_id, key in keys):
            raise InputError("A long list does not fit the rest of the file.")
        counts: dict[str, int] = defaultdict(int)
        for turn in file.turns:
            counts[turn.step_id] += 1
            is_whole = all(field in LIST_FIELDS and (turn.step_id, key) in keys for field, key in turn.apart.items())
            if not is_whole or not {turn.step_id, turn.new_step_id} <= earlier or turn.number != counts[turn.step_id]:
                raise InputError(f"The turn {turn.message[:40]!r} does not fit the rest of the file.")


def _without_folders(model: ModelRecord) -> ModelRecord:
    """Where the files lay on this machine is no business of whoever gets the export."""
    fields = vars(model.source).items()
    names: dict[str, Any] = {field: PureWindowsPath(path).name for field, path in fields if field.endswith("_name")}
    return model.model_copy(update={"source": replace(model.source, **names)})


def _read(text: str) -> ProjectFile:
    try:
        data = json.loads(text.removeprefix("\ufeff"))
        if not isinstance(data, dict) or data.get("format") != FORMAT:
            raise InputError("This is not an exported whyplan project.")
        if data.get("version") not in (VERSION, str(VERSION)):
            raise InputError(f"The file has version {data.get('version')}, and this release reads {VERSION}.")
        fresh = {old: new_id() for old in _stored_ids(data)}
        renamed = re.sub(r'"([0-9a-f]{20})"', lambda found: f'"{fresh.get(found[1], found[1])}"', json.dumps(data))
    except json.JSONDecodeError as error:
        raise InputError(f"This is not valid JSON: {error.msg}.", None, error.lineno, error.colno) from None
    except (RecursionError, ValueError):
        raise InputError("The file is nested too deeply, or has a number that is too long.") from None
    file = ProjectFile.model_validate_json(renamed)
    if not {record.id for record in (file.project, *file.steps, *file.turns)} <= set(fresh.values()):
        raise InputError("An id in the file has been changed.")
    return file


def _stored_ids(data: Any) -> Iterator[str]:
    if isinstance(data, dict):
        if "created" in data and isinstance(data.get("id"), str):
            yield data["id"]
        data = list(data.values())
    if isinstance(data, list):
        for item in data:
            if isinstance(item, dict | list):
                yield from _stored_ids(item)


def _write(connection: Connection, project: ProjectRecord, file: ProjectFile) -> None:
    insert_project(connection, project)
    for model in file.models:
        insert_model(connection, project.id, model)
    tables = {
        steps: list(map(step_row, file.steps)),
        turns: list(map(turn_row, file.turns)),
        long_lists: [list_row(each.step_id, each.key, each.sets) for each in file.long_lists],
    }
    for table, rows in tables.items():
        if rows:
            connection.execute(insert(table), rows)
    for name, data in file.attachments.items():
        ATTACHMENTS[name].unpack(connection, project, data)
