"""Panels in a project's export. Anyone who shares the project can export it, so only the record of a panel that has
ended goes along: no open room, no private statement and no token."""

from pydantic import JsonValue, TypeAdapter
from sqlalchemy import Connection, insert, select

from whyplan.errors import InputError
from whyplan.explain.panel.files import MoveData, PanelFile
from whyplan.explain.panel.rules import replay
from whyplan.service.panels.ledger import insert_panel, move_rows
from whyplan.service.panels.records import PanelRecord
from whyplan.service.records import ProjectRecord, Record
from whyplan.service.store.panel_tables import panel_moves, panels
from whyplan.service.store.tables import steps


class _Packed(Record):
    record: PanelRecord
    transcript: PanelFile


def pack(connection: Connection, project_id: str) -> JsonValue:
    packed: list[JsonValue] = []
    for row in connection.execute(
        select(panels).where(panels.c.project_id == project_id).order_by(panels.c.serial)
    ).all():
        record = PanelRecord.model_validate_json(row.body)
        if record.ended:
            stored = select(panel_moves.c.body).where(panel_moves.c.panel_id == row.id).order_by(panel_moves.c.number)
            moves = [MoveData.model_validate_json(body).parsed(0) for body in connection.scalars(stored)]
            transcript = PanelFile.transcript(replay(PanelFile.model_validate_json(row.setup).panel(), moves))
            packed.append(
                {"record": record.model_dump(mode="json", exclude={"owner"}), "transcript": transcript.dump()}
            )
    return packed


def unpack(connection: Connection, project: ProjectRecord, data: JsonValue) -> None:
    own_steps = {None, *connection.scalars(select(steps.c.id).where(steps.c.project_id == project.id))}
    for packed in TypeAdapter(list[_Packed]).validate_python(data):
        game = packed.transcript.replayed(packed.transcript.panel())
        is_whole = game.ended and list(game.entries) == list(range(1, len(game.log) + 1))
        if not is_whole or not {packed.record.step_id, packed.record.next_step_id} <= own_steps:
            raise InputError(f"The panel {packed.record.title[:40]!r} does not fit the rest of the file.")
        fields = {"owner": project.owner, "project_id": project.id, "people": (), "moves": len(game.log), "ended": True}
        record = packed.record.model_copy(update=fields)
        insert_panel(connection, record, game.panel)
        connection.execute(insert(panel_moves), move_rows(record.id, [entry.move for entry in game.log]))
