"""A panel's stored moves, and the games that a process replays from them.

What is shown comes from a game that takes moves from the store alone, so nothing is shown before it is
stored. Artificial players think on a second copy, so that nobody waits for them in order to read.
"""

import secrets
import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import dataclass
from functools import lru_cache

from sqlalchemy import Connection, insert, select, update

from whyplan.explain.panel.files import MoveData, PanelFile
from whyplan.explain.panel.game import Game
from whyplan.explain.panel.menu import Menu
from whyplan.explain.panel.moderator import floor
from whyplan.explain.panel.moves import Move, Panel, Say
from whyplan.explain.panel.player import Player
from whyplan.service.errors import NotFound
from whyplan.service.panels.records import MoveView, PanelRecord
from whyplan.service.store.database import Database
from whyplan.service.store.panel_tables import panel_moves, panel_seats, panels
from whyplan.service.store.receipts import digest
from whyplan.service.store.tables import now


@dataclass
class Sitting:
    """A panel at one moment. It may be used only inside the `with` block that gave it."""

    connection: Connection
    record: PanelRecord
    game: Game
    menus: dict[str, Menu]
    views: list[MoveView]

    @property
    def floor(self) -> str | None:
        return floor(self.game, set(self.record.participants) - set(self.record.people), self.record.queue)

    def change(self, **fields: object) -> None:
        self.record = self.record.model_copy(update={"revision": self.record.revision + 1, **fields})
        mine = update(panels).where(panels.c.id == self.record.id)
        self.connection.execute(mine.values(body=self.record.model_dump_json()))

    def append(self, moves: Sequence[Move]) -> None:
        """Stores moves that were checked against `game`. It takes them in only once they are committed."""
        self.connection.execute(insert(panel_moves), move_rows(self.record.id, moves))
        served = {move.whose if move.say == Say.SKIP else move.by for move in moves}
        queue = tuple(name for name in self.record.queue if name not in served)
        self.change(moves=moves[-1].id, queue=queue, quiet_since=self.record.quiet_since and now())


class Ledger:
    def __init__(self, database: Database, panel_id: str):
        self._database, self._id = database, panel_id
        with database.read() as connection:
            setup = connection.scalar(select(panels.c.setup).where(panels.c.id == panel_id))
        if setup is None:
            raise NotFound.of("panel", panel_id)
        self.panel = PanelFile.model_validate_json(setup).panel()
        self._shown = Game(self.panel)
        self._menus = {name: Menu(self._shown, name) for name in self._shown.commitments}
        self._views: list[MoveView] = []
        self._lock = threading.Lock()
        self.thinking = threading.Lock()
        self.thought: tuple[Game, dict[str, Player]] | None = None
        """The artificial players and their game. Use it while holding `thinking`."""

    @contextmanager
    def reading(self) -> Iterator[Sitting]:
        with self._database.read() as connection, self._sitting(connection, locked=False) as sitting:
            yield sitting

    @contextmanager
    def writing(self) -> Iterator[Sitting]:
        with self._database.write() as connection, self.within(connection) as sitting:
            yield sitting

    @contextmanager
    def within(self, transaction: Connection) -> Iterator[Sitting]:
        """No other thread or process changes the panel until the transaction ends."""
        with self._sitting(transaction, locked=True) as sitting:
            yield sitting

    @contextmanager
    def _sitting(self, connection: Connection, locked: bool) -> Iterator[Sitting]:
        # Always the database's locks first, and then this process's.
        query = select(panels.c.body).where(panels.c.id == self._id)
        if locked:
            connection.execute(query.with_for_update(key_share=True))
        with self._lock:
            if (body := connection.scalar(query)) is None:
                raise NotFound.of("panel", self._id)
            record, game = PanelRecord.model_validate_json(body), self._shown
            if record.moves > len(game.log):
                number = panel_moves.c.number
                unseen = select(panel_moves.c.body).where(panel_moves.c.panel_id == self._id).order_by(number)
                for stored in connection.scalars(unseen.where(number.between(game.next_id, record.moves))).all():
                    game.record(MoveData.model_validate_json(stored).parsed(game.next_id))
            yield Sitting(connection, record, game, self._menus, self._views)


@lru_cache(maxsize=64)
def ledger_of(database: Database, panel_id: str) -> Ledger:
    return Ledger(database, panel_id)


def insert_panel(connection: Connection, record: PanelRecord, panel: Panel) -> None:
    """With seats whose tokens nobody knows, until the host invites their people."""
    row = {"id": record.id, "owner": record.owner, "project_id": record.project_id, "body": record.model_dump_json()}
    connection.execute(insert(panels), {**row, "setup": PanelFile.of(panel).model_dump_json()})
    for name in record.people:
        seat = {"token_hash": new_token()[1], "panel_id": record.id, "name": name, "drafts": "[]"}
        connection.execute(insert(panel_seats), seat)


def new_token() -> tuple[str, str]:
    """A secret, and the hash under which it is stored."""
    token = secrets.token_urlsafe(24)
    return token, digest(token)


def move_rows(panel_id: str, moves: Sequence[Move]) -> list[dict[str, object]]:
    return [{"panel_id": panel_id, "number": move.id, "body": MoveData.of(move).model_dump_json()} for move in moves]
