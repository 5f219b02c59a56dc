"""Panels in a project's export, which holds no more than its exporter could read anyway.

A panel's host wrote its file and holds its seats, so they get it whole, open or ended. Anyone else gets only what was
uttered in the panels that have ended. Tokens and unsent drafts never go along.
"""

from pydantic import JsonValue, TypeAdapter
from sqlalchemy import Connection, insert, select

from whyplan.errors import InputError
from whyplan.explain.panel.files import MoveData, PanelFile
from whyplan.service.limits import check_text
from whyplan.service.panels.ledger import insert_panel, move_rows
from whyplan.service.panels.records import PanelRecord
from whyplan.service.records import ProjectRecord, Record
from whyplan.service.store.panel_tables import panel_moves, panels
from whyplan.service.store.tables import steps


class _Packed(Record):
    record: PanelRecord
    transcript: PanelFile
    prose: dict[int, str] = {}  # noqa: RUF012 (pydantic copies it)
    """A language model's phrasing of moves, by their numbers."""


def pack(connection: Connection, project_id: str, user: str | None) -> JsonValue:
    packed: list[JsonValue] = []
    query = select(panels).where(panels.c.project_id == project_id).order_by(panels.c.serial)
    for row in connection.execute(query).all():
        record = PanelRecord.model_validate_json(row.body)
        is_host = user in (None, record.owner)
        if not (is_host or record.ended):
            continue
        made = select(panel_moves).where(panel_moves.c.panel_id == row.id, panel_moves.c.number <= record.moves)
        stored = connection.execute(made.order_by(panel_moves.c.number)).all()
        moves = tuple(MoveData.model_validate_json(move.body) for move in stored)
        file = PanelFile.model_validate_json(row.setup).model_copy(update={"moves": moves})
        if not is_host:
            file = PanelFile.transcript(file.replayed(file.panel()))
            record = record.model_copy(update={"people": ()})
        packed.append(
            {
                "record": record.model_dump(mode="json", exclude={"owner"}),
                "transcript": file.dump(),
                "prose": {str(move.number): move.prose for move in stored if move.prose},
            }
        )
    return packed


def unpack(connection: Connection, project: ProjectRecord, data: JsonValue) -> None:
    """The importer becomes the host. Nobody knows the seats' tokens until they make new links."""
    own_steps = {None, *connection.scalars(select(steps.c.id).where(steps.c.project_id == project.id))}
    for packed in TypeAdapter(list[_Packed]).validate_python(data):
        game, record = packed.transcript.replayed(packed.transcript.panel()), packed.record
        fits = (
            list(game.entries) == list(range(1, len(game.log) + 1))
            and (game.ended or not record.ended)
            and record.participants == tuple(participant.name for participant in game.panel.participants)
            and {*record.queue} <= {*record.people} <= {*record.participants}
            and {record.step_id, record.next_step_id} <= own_steps
        )
        if not fits:
            raise InputError(f"The panel {record.title[:40]!r} does not fit the rest of the file.")
        for text in (*record.people, *packed.prose.values()):
            check_text(text, "panel")
        fields = {"owner": project.owner, "project_id": project.id, "moves": len(game.log), "quiet_since": None}
        insert_panel(connection, record.model_copy(update=fields), game.panel)
        if rows := move_rows(record.id, [entry.move for entry in game.log]):
            phrased = [row | {"prose": packed.prose.get(number)} for number, row in enumerate(rows, 1)]
            connection.execute(insert(panel_moves), phrased)
