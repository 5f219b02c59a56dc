"""A step's conversation: each message goes through the agents' graph, and is stored with its answer."""

from collections.abc import Callable, Iterable
from functools import lru_cache
from typing import Any

from sqlalchemy import Connection, bindparam, func, insert, select, update

from whyplan.agents import conversation
from whyplan.agents.conversation import HISTORY_LENGTH, MAX_MESSAGE_LENGTH, NewGoal, Suggestion, Turn
from whyplan.prompts.loader import sentence
from whyplan.service.dialogues.objections import objections
from whyplan.service.goals import all_ids
from whyplan.service.limits import check_text
from whyplan.service.part import Part
from whyplan.service.records import GoalRecord, Page, ProjectRecord, StepRecord, TurnRecord
from whyplan.service.situations import Situation
from whyplan.service.store.receipts import Once
from whyplan.service.store.tables import new_id, now, projects, steps, turns
from whyplan.service.turn_rows import StoredTurn, set_apart, turn_row

# Every message runs these, and building a query costs more than running it.
_OF_STEP = turns.c.step_id == bindparam("step")
_LATEST = select(turns.c.body).where(_OF_STEP).order_by(turns.c.number.desc()).limit(HISTORY_LENGTH)
_LAST_NUMBER = select(func.max(turns.c.number)).where(_OF_STEP)
_ADD_TURN = insert(turns)


class Turns(Part):
    def send(
        self,
        step_id: str,
        message: str,
        on_answer: Callable[[TurnRecord], None] | None = None,
        *,
        key: str | None = None,
    ) -> TurnRecord:
        """`on_answer` gets the proven turn, already stored, before a language model rephrases it."""
        check_text(message, "message", MAX_MESSAGE_LENGTH)
        situation = self.assistant.steps.situation(step_id)
        once = self.context.once(key, "turns.send", step_id, message)
        if earlier := once.earlier():
            return self.get(earlier)
        return self._answer(situation, message, once, on_answer)

    def _answer(
        self, situation: Situation, message: str, once: Once, on_answer: Callable[[TurnRecord], None] | None
    ) -> TurnRecord:
        from whyplan.agents.graph import stream  # LangGraph is slow to import

        versions = stream(message, self.agents_context(situation))
        proven = next(versions)
        self.context.stop_if_cancelled()
        turn, new_step = self._carry_out(situation, proven)

        def write(connection: Connection) -> None:
            nonlocal turn
            project_id = situation.project.id
            if goals := _new_goals(proven):
                self.context.edit_project(connection, project_id, lambda project: _learned(project, goals))
            if new_step:
                self.assistant.steps.insert(connection, new_step)
            turn = self._insert(connection, turn)

        if (made := once.commit(turn.id, write)) != turn.id:
            return self.get(made)
        if new_step:
            self.assistant.analysis.anticipate(new_step.project_id, new_step.id)
        if on_answer:
            on_answer(turn)
        for phrased in versions:
            turn = turn.model_copy(update={name: value for name, value in phrased if value != getattr(proven, name)})
            with self.context.database.write() as connection:
                self.context.lock_step(connection, turn.step_id)
                body = set_apart(connection, turn).model_dump_json()
                connection.execute(update(turns).where(turns.c.id == turn.id).values(body=body))
        return turn

    def get(self, turn_id: str) -> TurnRecord:
        query = select(turns.c.body).join_from(turns, steps).join(projects).where(turns.c.id == turn_id)
        body = self.context.find("turn", turn_id, query.where(self.context.visible()))
        return StoredTurn.model_validate_json(body).whole(self.context.database)

    def list(self, step_id: str, after: int | None = None, limit: int = 50) -> Page[TurnRecord]:
        """Oldest first."""
        return self._page(self.assistant.steps.get(step_id), after, limit)

    def recent(self, step_id: str, limit: int = 50) -> tuple[TurnRecord, ...]:
        """The latest turns, oldest first."""
        return self._page(self.assistant.steps.get(step_id), None, limit, newest_first=True).items[::-1]

    def openers(self, step_id: str) -> tuple[Suggestion, ...]:
        """Questions to offer before the first message."""
        from whyplan.agents.explanation.suggestions import openers

        return openers(self.agents_context(self.assistant.steps.situation(step_id)))

    def agents_context(self, situation: Situation) -> conversation.Context:
        return conversation.Context(
            solver=situation.solver,
            step=situation.step,
            vocabulary=situation.vocabulary,
            known=situation.known,
            history=self._history(situation.record),
            llm=self.context.llm,
            style=situation.project.style,
            switches=situation.project.switches,
            backends={"reconcile": objections(self.assistant, situation.project.id, situation.record.id)},
        )

    def _history(self, step: StepRecord) -> tuple[TurnRecord, ...]:
        with self.context.database.read() as connection:
            bodies = connection.scalars(_LATEST, {"step": step.id}).all()
        return tuple(_reread(body).whole(self.context.database) for body in reversed(bodies))

    def _page(self, step: StepRecord, after: int | None, limit: int, newest_first: bool = False) -> Page[TurnRecord]:
        query = select(turns.c.body).where(turns.c.step_id == step.id)
        page = self.context.page(StoredTurn, query, turns.c.number, after, limit, newest_first)
        return Page(items=tuple(turn.whole(self.context.database) for turn in page.items), next=page.next)

    def _carry_out(self, situation: Situation, proven: Turn) -> tuple[TurnRecord, StepRecord | None]:
        """The turn to store, and the step that its request makes."""
        here, request = situation.record, proven.request
        turn = TurnRecord.model_construct(**dict(proven), step_id=here.id)
        if request is None:
            return turn, None
        if request.kind != "undo":
            project = situation.project.model_copy(update=_learned(situation.project, _new_goals(proven)))
            # A goal that was removed from the project since this step stays out, unless the message names it.
            removed = {goal.id for goal in project.other_goals if here.model == project.model} - {*proven.args}
            enforce = [name for name in request.enforced if name not in removed or name not in here.enforced]
            step = self.assistant.steps.draft_child(project, here, enforce, overrides=request.changes)
        elif here.parent_id:
            # A twin of the parent, with the parent's parent, so that a second undo goes further back.
            step = self.assistant.steps.get(here.parent_id).model_copy(update={"id": new_id(), "created": now()})
        else:
            return turn.model_copy(update={"text": sentence("steps.yaml", "nothing-to-undo"), "request": None}), None
        outcome = sentence("steps.yaml", step.status, cost=step.cost, length=len(step.plan or ()))
        return turn.model_copy(update={"text": f"{turn.text} {outcome}".strip(), "new_step_id": step.id}), step

    def _insert(self, connection: Connection, draft: TurnRecord) -> TurnRecord:
        self.context.lock_step(connection, draft.step_id)
        last = connection.scalar(_LAST_NUMBER, {"step": draft.step_id})
        turn = draft.model_copy(update={"number": (last or 0) + 1})
        connection.execute(_ADD_TURN, turn_row(set_apart(connection, turn)))
        return turn


@lru_cache(200 * HISTORY_LENGTH)
def _reread(body: str) -> StoredTurn:
    """The next dozen messages of its step each read a turn again."""
    return StoredTurn.model_validate_json(body)


def _new_goals(turn: Turn) -> tuple[NewGoal, ...]:
    return (*turn.new_goals, *(turn.request.new_goals if turn.request else ()))


def _learned(project: ProjectRecord, goals: Iterable[NewGoal]) -> dict[str, Any]:
    taken = all_ids(project)
    new = {goal.id: GoalRecord(id=goal.id, formula=goal.formula, text=goal.text) for goal in goals}
    return {"other_goals": (*project.other_goals, *(goal for name, goal in new.items() if name not in taken))}
