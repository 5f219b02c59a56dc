"""What happens in a room without a person doing it: artificial players' turns, rulings, and the step at the end.

None of it needs a timer. Whoever next looks at the room carries it on, so a restart loses nothing.
"""

import json
from concurrent import futures
from dataclasses import replace
from typing import TYPE_CHECKING

from sqlalchemy import update

from whyplan.agents.panel.wording import move_text, report
from whyplan.errors import InputError
from whyplan.explain.panel import moderator
from whyplan.explain.panel.files import PanelFile
from whyplan.explain.panel.game import Game
from whyplan.explain.panel.moves import MANAGEMENT, RULINGS, Move
from whyplan.explain.panel.planner import agreed_goals
from whyplan.explain.panel.player import Player
from whyplan.explain.panel.seating import seat
from whyplan.service.jobs.threads import in_thread
from whyplan.service.panels.ledger import Sitting, ledger_of
from whyplan.service.panels.records import Outcome, PanelRecord, StepView
from whyplan.service.store.panel_tables import panel_moves
from whyplan.service.store.tables import now

if TYPE_CHECKING:
    from whyplan.service.assistant import Assistant

SEARCH_SECONDS = 30
MOST_PHRASED = 8
MODERATOR = moderator.Moderator()


class Chair:
    def __init__(self, assistant: "Assistant", panel_id: str):
        self._assistant = assistant
        self.ledger = ledger_of(assistant.database, panel_id)

    def carry_on(self, wait: float | None = None, *, polling: bool = False) -> PanelRecord:
        """The panel once nothing is due or, after `wait` seconds, as it is while the work goes on.

        One who is `polling` does not wait for another thread that is at it already.
        """
        with self.ledger.reading() as sitting:
            is_due, record = _is_due(sitting), sitting.record
        if not is_due or (polling and self.ledger.thinking.locked()):
            return record
        if futures.wait([work := in_thread(self._do_what_is_due)], wait).done:
            work.result()
        with self.ledger.reading() as sitting:
            return sitting.record

    def outcome(self) -> Outcome:
        with self.ledger.reading() as sitting:
            record, game = sitting.record, sitting.game
            text, transcript = report(game, record.title), PanelFile.transcript(game, record.title)
        step = None
        if record.next_step_id:
            owner = self._owner(record)
            made = owner.steps.situation(record.next_step_id)
            enforced = tuple(made.sentences[goal] for goal in made.record.enforced)
            plan = tuple(line.sentence for line in owner.plans.timeline(made.record.id)) if made.record.plan else ()
            step = StepView(status=made.record.status, enforced=enforced, plan=plan, cost=made.record.cost)
            text += f"\nTHE NEXT STEP\nThe step that enforces the agreed goals is {step.status}.\n"
            text += "".join(f"{number}. {action}\n" for number, action in enumerate(plan, 1))
        elif record.fault:
            text += f"\nTHE NEXT STEP\nIt could not be made. {record.fault}\n"
        return Outcome(report=text, transcript=json.dumps(transcript.dump(), indent=1), step=step)

    def _do_what_is_due(self) -> None:
        said: list[tuple[Move, str]] = []
        with self.ledger.thinking:
            while (moves := self._advance()) is not None:
                said += moves
        self._phrase(said)

    def _advance(self) -> list[tuple[Move, str]] | None:
        """One piece of due work, if there is any. Returns the moves that it stored, each with its text."""
        with self.ledger.writing() as sitting:
            record, name = sitting.record, sitting.floor
            if not _is_due(sitting):
                return None
            if name and _has_stalled(sitting):
                sitting.append([moderator.skip(sitting.game, name, "They made no move in time.")])
                return []
            log = list(sitting.game.log)
            goals = agreed_goals(sitting.game)
        if name is None:
            self._conclude(record, goals)
            return []
        # If anything below fails, the players have got ahead of the store, and the next call seats them anew.
        (game, players), self.ledger.thought = self.ledger.thought or self._seated(record), None
        for entry in log[len(game.log) :]:
            game.record(entry.move)
        MODERATOR.take_turn(game, name, players.get(name))
        moves = [entry.move for entry in game.log[len(log) :]]
        with self.ledger.writing() as sitting:
            if sitting.record.moves != record.moves:
                return []
            sitting.append(moves)
        self.ledger.thought = game, players
        return [(move, move_text(game, move)) for move in moves if move.say not in (*MANAGEMENT, *RULINGS)]

    def _seated(self, record: PanelRecord) -> tuple[Game, dict[str, Player]]:
        game = Game(self.ledger.panel)
        if record.step_id is None:
            return game, seat(game, record.people)
        solver = self._owner(record).steps.situation(record.step_id).solver
        return game, seat(game, record.people, solver)

    def _conclude(self, record: PanelRecord, goals: tuple[str, ...]) -> None:
        made: dict[str, str] = {}
        if record.step_id:
            try:
                made["next_step_id"] = self._owner(record).steps.follow(record.step_id, goals, key=record.id).id
            except InputError as error:
                made["fault"] = str(error)
        with self.ledger.writing() as sitting:
            sitting.change(ended=True, queue=(), **made)

    def _owner(self, record: PanelRecord) -> "Assistant":
        control = replace(self._assistant.context.control, seconds=SEARCH_SECONDS)
        return self._assistant.acting_as(record.owner).controlled(control)

    def _phrase(self, said: list[tuple[Move, str]]) -> None:
        """The moves are stored and shown by now. A reply that fails the faithfulness check changes nothing."""
        if not (llm := self._assistant.context.llm) or not said:
            return
        from whyplan.agents.explanation.phrasing import reword

        latest = said[-MOST_PHRASED:]
        with futures.ThreadPoolExecutor(MOST_PHRASED) as pool:
            replies = list(pool.map(lambda each: reword(llm, each[1], "What do you say to the panel?"), latest))
        with self.ledger.writing() as sitting:
            for (move, _), (prose, call) in zip(latest, replies, strict=True):
                if not call.fault:
                    row = (panel_moves.c.panel_id == sitting.record.id) & (panel_moves.c.number == move.id)
                    sitting.connection.execute(update(panel_moves).where(row).values(prose=prose))
            sitting.change()


def _is_due(sitting: Sitting) -> bool:
    if (name := sitting.floor) is None:
        return not sitting.record.ended
    return name not in sitting.record.people or _has_stalled(sitting) or bool(MODERATOR.ruling(sitting.game, name))


def _has_stalled(sitting: Sitting) -> bool:
    record = sitting.record
    if record.quiet_since is None or sitting.floor not in record.people:
        return False
    return (now() - record.quiet_since).total_seconds() > record.patience
