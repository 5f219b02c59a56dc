"""The dialogues of one user. Each call rebuilds the engine from the stored moves, so any process can resume one."""

from typing import Any, NamedTuple

from pydantic import JsonValue, TypeAdapter
from sqlalchemy import Connection, delete, insert, select, update

from whyplan.agents.conversation import MAX_MESSAGE_LENGTH, Style
from whyplan.agents.explanation.phrasing import reword
from whyplan.agents.reconcile.commands import is_command
from whyplan.agents.reconcile.exchange import Exchange
from whyplan.agents.reconcile.reading import is_plain_reply
from whyplan.agents.reconcile.task_facts import TaskFacts
from whyplan.agents.reconcile.wording import say
from whyplan.errors import InputError
from whyplan.examples.dialogues import example
from whyplan.explain.logic.solvers import Undecided
from whyplan.explain.reconcile.automatic import unexplainable
from whyplan.explain.reconcile.updates import single_shot
from whyplan.planning.ltlf.formula import Formula
from whyplan.service.dialogues.records import (
    DialogueRecord,
    DialogueSetup,
    DialogueSummary,
    DialogueView,
    MoveRecord,
    SingleShot,
    Statement,
)
from whyplan.service.dialogues.views import exchange_of, summary_of, view_of
from whyplan.service.errors import TooLarge
from whyplan.service.limits import MAX_FORMULA, MAX_NAME, MAX_SENTENCE, check_count, check_text
from whyplan.service.part import Part
from whyplan.service.records import Page, ProjectRecord
from whyplan.service.store.dialogue_tables import dialogues
from whyplan.service.store.tables import jobs, new_id
from whyplan.service.workbench import kept
from whyplan.text_files import read_text

MAX_KNOWLEDGE = 1_000_000
MAX_STORED_MOVES = 500


class Round(NamedTuple):
    """A dialogue as it would be after a move. Nothing is stored yet."""

    record: DialogueRecord
    exchange: Exchange


def example_setup(name: str) -> DialogueSetup:
    bundled = example(name)
    explainer, presumed = read_text(bundled.explainer), read_text(bundled.explainee)
    return DialogueSetup(
        explainer=explainer, query=bundled.query, presumed=presumed, title=bundled.title, story=bundled.story
    )


class Dialogues(Part):
    def create(self, setup: DialogueSetup, *, key: str | None = None) -> DialogueView:
        """Opens with the person's query and the explainer's support."""
        once = self.context.once(key, "dialogues.create", setup)
        if earlier := once.earlier():
            return self.get(earlier)
        record, exchange = opened(DialogueRecord(owner=self.context.user, setup=setup))
        made = once.commit(record.id, lambda connection: self.store(connection, record, 0))
        return view_of(record, exchange) if made == record.id else self.get(made)

    def say(self, dialogue_id: str, message: str, *, key: str | None = None) -> DialogueView:
        """The person's move, in their own words or as a legal move's `message`, and the explainer's reply."""
        check_text(message, "message", MAX_MESSAGE_LENGTH if not is_command(message) else MAX_FORMULA)
        before = self.record(dialogue_id)
        once = self.context.once(key, "dialogues.say", dialogue_id, message)
        if once.earlier():
            return self.get(dialogue_id)
        played, move_id = self.play(before, message), new_id()
        record = self._phrased(played, message)
        made = once.commit(move_id, lambda connection: self.store(connection, record, len(before.moves)))
        return view_of(record, played.exchange) if made == move_id else self.get(dialogue_id)

    def get(self, dialogue_id: str) -> DialogueView:
        return _view(self.record(dialogue_id))

    def list(self, after: int | None = None, limit: int = 50) -> Page[DialogueSummary]:
        """Newest first."""
        query = select(dialogues.c.summary).where(dialogues.c.owner == self.context.user)
        return self.context.page(DialogueSummary, query, dialogues.c.serial, after, limit, newest_first=True)

    def export(self, dialogue_id: str) -> str:
        """One JSON file with the knowledge, the moves and their text."""
        record = self.record(dialogue_id).model_copy(update={"owner": None})
        transcript = [move.text for move in _view(record).moves]
        return _Export(**dict(record), transcript=transcript).model_dump_json(indent=2)

    def delete(self, dialogue_id: str) -> None:
        owner = self.record(dialogue_id).owner
        with self.context.database.write() as connection:
            # A move that was slow enough to become a job has the whole dialogue as its result.
            connection.execute(delete(jobs).where(jobs.c.owner == owner, jobs.c.body.contains(dialogue_id)))
            connection.execute(delete(dialogues).where(dialogues.c.id == dialogue_id))

    def single_shot(self, setup: DialogueSetup) -> SingleShot:
        """Stores nothing."""
        exchange = opened(DialogueRecord(setup=setup.model_copy(update={"presumed": setup.presumed or ""}))).exchange
        query = exchange.explainer.formula(setup.query)
        assert exchange.presumed
        updates = single_shot(exchange.explainer.base, exchange.presumed.base, query).updates

        def shown(formula: Formula) -> Statement:
            return Statement(formula=str(formula), text=exchange.wording.statement(formula))

        added = tuple(shown(formula) for each in updates for formula in each.added)
        retracted = tuple(shown(formula) for each in updates for formula in each.retracted)
        return SingleShot(claim=shown(query), added=added, retracted=retracted)

    def record(self, dialogue_id: str) -> DialogueRecord:
        query = select(dialogues.c.body).where(dialogues.c.id == dialogue_id, self.context.owns(dialogues))
        record = DialogueRecord.model_validate_json(self.context.find("dialogue", dialogue_id, query))
        if record.project_id:
            self.context.project(record.project_id)  # It holds the task's facts, so it goes when a share does.
        return record

    def play(self, record: DialogueRecord, message: str) -> Round:
        if not message.strip():
            raise InputError("The message is empty. Say what you doubt, or pick a move.")
        if message != "stop":
            check_count(len(record.moves) + 3, "moves", MAX_STORED_MOVES)
        asserted: list[Formula] = []
        if record.step_id and not is_plain_reply(message):
            situation = self.assistant.steps.situation(record.step_id)
            facts = TaskFacts(situation.scenario, situation.vocabulary)
            asserted = facts.asserted(message)
            record = knowing(record, facts)
        exchange = exchange_of(record, self.context.llm)
        reading = exchange.read(message, asserted)
        exchange.carry_out(reading)
        mine, *reply = map(MoveRecord.of, exchange.debate.dialogue.moves[len(record.moves) :])
        notes = {"words": None if is_command(message) else message, "calls": (reading.call,) if reading.call else ()}
        own_words = {str(atom): words for atom, words in filter(None, [reading.own_reason])}
        moves = (*record.moves, mine.model_copy(update=notes), *reply)
        return Round(record.model_copy(update={"moves": moves, "sentences": record.sentences | own_words}), exchange)

    def store(self, connection: Connection, record: DialogueRecord, length_before: int) -> None:
        if not length_before:
            connection.execute(insert(dialogues), _row(record))
            return
        unchanged = (dialogues.c.id == record.id) & (dialogues.c.length == length_before)
        if not connection.execute(update(dialogues).where(unchanged).values(_row(record))).rowcount:
            raise InputError("Another move was made in this dialogue just now. Look at it, and then make yours.")

    def _phrased(self, played: Round, message: str) -> DialogueRecord:
        record, llm = played.record, self.context.llm
        project = self.context.project(record.project_id) if record.project_id else None
        if llm is None or played.exchange.debate.dialogue.ended or (project and not project.switches.prose):
            return record
        text, call = reword(llm, played.exchange.last_move(), message, project.style if project else Style())
        reply = record.moves[-1].model_copy(update={"words": None if call.fault else text, "calls": (call,)})
        return record.model_copy(update={"moves": (*record.moves[:-1], reply)})


@kept(32, key=lambda record: (record.id, len(record.moves)))
def _view(record: DialogueRecord) -> DialogueView:
    """A page asks at each redraw, and reading the knowledge again would be most of the work."""
    return view_of(record, exchange_of(record))


def opened(record: DialogueRecord) -> Round:
    setup = record.setup
    check_text(setup.title, "title", MAX_NAME)
    check_text(setup.story, "story", MAX_SENTENCE)
    check_text(setup.query, "query", MAX_FORMULA)
    for text in (setup.explainer, setup.presumed or ""):
        check_text(text, "knowledge base", MAX_KNOWLEDGE)
    try:
        exchange = exchange_of(record)
        query = exchange.explainer.formula(setup.query)
        if status := unexplainable(exchange.explainer.base, query):
            raise InputError(say(status, query=query))
        exchange.debate.query(query)
    except Undecided as limit:
        raise TooLarge(str(limit)) from None
    title = setup.title or exchange.wording.statement(query)[:MAX_NAME]
    moves = tuple(map(MoveRecord.of, exchange.debate.dialogue.moves))
    return Round(
        record.model_copy(update={"moves": moves, "setup": setup.model_copy(update={"title": title})}), exchange
    )


def knowing(record: DialogueRecord, facts: TaskFacts) -> DialogueRecord:
    """With what has been looked up in the task."""
    known = record.setup.explainer
    lines = dict.fromkeys((*known.splitlines(keepends=True), *facts.lines))
    setup = record.setup.model_copy(update={"explainer": "".join(lines)})
    return record.model_copy(update={"setup": setup, "stated": record.stated | facts.stated})


def pack(connection: Connection, project_id: str, _exporter: str | None) -> JsonValue:
    """For a project's export."""
    bodies = connection.scalars(
        select(dialogues.c.body).where(dialogues.c.project_id == project_id).order_by(dialogues.c.serial)
    )
    return [DialogueRecord.model_validate_json(body).model_dump(mode="json", exclude={"owner"}) for body in bodies]


def unpack(connection: Connection, project: ProjectRecord, data: JsonValue) -> None:
    for given in TypeAdapter(list[DialogueRecord]).validate_python(data):
        record = given.model_copy(update={"owner": project.owner, "project_id": project.id})
        check_count(len(record.moves), "moves", MAX_STORED_MOVES)
        if [move.locution for move in record.moves[:2]] != ["query", "support"]:
            raise InputError("A dialogue in the file does not open with a query and its support.")
        opened(record.model_copy(update={"moves": ()}))
        exchange_of(record)  # Both refuse what could not be opened later.
        connection.execute(insert(dialogues), _row(record))


class _Export(DialogueRecord):
    transcript: list[str]


def _row(record: DialogueRecord) -> dict[str, Any]:
    return {
        "id": record.id,
        "owner": record.owner,
        "project_id": record.project_id,
        "length": len(record.moves),
        "summary": summary_of(record).model_dump_json(),
        "body": record.model_dump_json(),
    }
