"""The back-end to which the agents' graph sends an objection in a step's conversation."""

import re
from contextlib import suppress
from typing import TYPE_CHECKING, Any

from whyplan.agents.classifier.readings import Intent
from whyplan.agents.conversation import Backend, Context, Suggestion, Turn
from whyplan.agents.explanation.suggestions import suggestion
from whyplan.agents.formal import Command, message
from whyplan.agents.reconcile.commands import Intention
from whyplan.agents.reconcile.knowledge import NoCase, case_for
from whyplan.agents.reconcile.reading import crux, is_doubt, is_plain_objection, is_plain_reply
from whyplan.agents.reconcile.task_facts import TaskFacts
from whyplan.agents.reconcile.wording import say
from whyplan.explain.reconcile.moves import Locution
from whyplan.explain.reconcile.protocol import IllegalMove
from whyplan.planning.ltlf.formula import negation
from whyplan.service.dialogues.ledger import Dialogues, Round, knowing, opened
from whyplan.service.dialogues.records import DialogueRecord, DialogueSetup, DialogueView
from whyplan.service.dialogues.views import exchange_of, summary_of, view_of
from whyplan.service.errors import NotFound

if TYPE_CHECKING:
    from whyplan.service.assistant import Assistant

_OFFERED = 3
_FORMAL = re.compile(rf"\s*/{Intent.OBJECTION}\b\s*", re.IGNORECASE)


def objections(assistant: "Assistant", project_id: str, step_id: str) -> Backend:
    backend = _Objections(Dialogues(assistant), project_id, step_id)
    return Backend(backend.answer, claims=backend.claims)


class _Objections:
    def __init__(self, dialogues: Dialogues, project_id: str, step_id: str):
        self.dialogues, self.project_id, self.step_id = dialogues, project_id, step_id

    def claims(self, words: str, context: Context) -> bool:
        """Right after an argument, "why 2?" or "fair enough" is a move in it, though it is no objection."""
        allowed = context.switches.free_text and context.switches.extra_questions
        follows = context.history and context.history[-1].data.get("dialogue_id") and not words.startswith("/")
        return allowed and bool(
            is_plain_objection(words) or (follows and is_plain_reply(words) and self._open(context))
        )

    def answer(self, turn: Turn, context: Context) -> Turn:
        words = _FORMAL.sub("", turn.message, count=1).strip()
        record = self._open(context, turn.args)
        stored, texts = len(record.moves) if record else 0, []
        if record is None:
            earlier = next((past.args for past in reversed(context.history) if past.verdict), ())
            case = case_for(context, turn.args or earlier, named_now=bool(turn.args))
            if isinstance(case, NoCase):
                status = "partial" if case.verdict == "unknown" else "complete"
                return turn.model_copy(update={"verdict": case.verdict, "text": case.text, "status": status})
            setup = DialogueSetup(explainer=case.knowledge, query=str(case.claim))
            owner = self.dialogues.context.user
            played = opened(DialogueRecord(owner=owner, project_id=self.project_id, step_id=self.step_id, setup=setup))
            texts.append(played.exchange.last_move())
        else:
            played = Round(record, exchange_of(record))
        # The opening query says all that a first, plain doubt does.
        if stored or (words and not is_doubt(words)):
            try:
                played = self.dialogues.play(played.record, words or "why?")
                texts.append(say("ended") if played.exchange.debate.dialogue.ended else played.exchange.last_move())
            except IllegalMove as illegal:
                texts.append(str(illegal))
        if len(played.record.moves) > stored:
            with self.dialogues.context.database.write() as connection:
                self.dialogues.store(connection, played.record, stored)
        return self._told(turn, context, played, stored, texts)

    def _told(self, turn: Turn, context: Context, played: Round, stored: int, texts: list[str]) -> Turn:
        view = view_of(played.record, played.exchange)
        new = played.record.moves[stored:]
        offers = [] if view.ended else _offers(view)
        if view.disputed_facts and not view.ended:
            facts = "\n".join(f"- {fact.statement.text}" for fact in view.disputed_facts)
            texts.append(say("disputed facts", facts=facts))
            if changes := tuple(fact.override for fact in view.disputed_facts if fact.override):
                offers = (
                    [suggestion(Command(Intent.WORLD, changes=changes), context), *offers]
                    if context.switches.requests
                    else offers
                )
        elif any(premise.startswith("said(") for move in new[-2:-1] for premise in move.premises):
            text, others = self._nearest_facts(turn.message, context, played)
            texts, offers = [*texts, text], [*others, *offers]
        mine = [move for move in view.moves[stored:] if move.agent == "explainee"]
        update: dict[str, Any] = {
            "verdict": "argued",
            "text": "\n\n".join(filter(None, texts)),
            "understood": " ".join(mine[-1].text.replace("\n- ", "\n").split()) if mine else "",
            "readings": (),
            "next_questions": tuple(offers) if context.switches.next_questions else (),
            "data": {"dialogue_id": view.id, "disputed_facts": [fact.statement.text for fact in view.disputed_facts]},
        }
        return turn.model_copy(update=update).noting([call for move in new for call in move.calls])

    def _nearest_facts(self, words: str, context: Context, played: Round) -> tuple[str, list[Suggestion]]:
        facts = TaskFacts(context.solver.scenario, context.vocabulary)
        nearest = facts.nearest(words)
        if not nearest:
            return "", []
        wording, target = exchange_of(knowing(played.record, facts)).wording, crux(played.exchange.debate)
        offers = [
            _formal(
                say("deny", statement=wording.statement(fact)),
                str(Intention(Locution.REFUTE, target, (negation(fact),))),
            )
            for fact in nearest
        ]
        return say("nearest facts", facts=wording.lines(nearest)), offers

    def _open(self, context: Context, goals: tuple[str, ...] = ()) -> DialogueRecord | None:
        """The user's argument on this step, unless it has ended or the talk has moved on to other things."""
        latest = next((past for past in reversed(context.history) if past.verdict), None)
        dialogue_id = latest and latest.data.get("dialogue_id")
        with suppress(NotFound):
            if isinstance(dialogue_id, str):
                record = self.dialogues.record(dialogue_id)
                same = all(context.sentences[goal].rstrip(".") in record.setup.explainer for goal in goals)
                return record if (same or len(goals) < 2) and not summary_of(record).ended else None
        return None


def _offers(view: DialogueView) -> list[Suggestion]:
    """A few queries, of facts before rules, and the way out. The page has every legal move."""
    queries = [move for move in view.legal if move.locution == Locution.QUERY and move.target]
    queries = [move for move in queries if move.target and "->" not in move.target.formula]
    return [_formal(move.label, move.message) for move in (*queries[:_OFFERED], view.legal[-1])]


def _formal(label: str, move: str) -> Suggestion:
    return Suggestion(label=label, message=f"{message(Intent.OBJECTION)} {move}")
