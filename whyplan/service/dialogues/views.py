"""From a stored dialogue to the engine's state, and to what a person sees of it."""

from whyplan.agents.llm import Llm
from whyplan.agents.reconcile.exchange import Exchange
from whyplan.agents.reconcile.task_facts import is_about_task, override_against
from whyplan.agents.reconcile.wording import Wording
from whyplan.explain.logic.files import read_knowledge
from whyplan.explain.reconcile.moves import Agent, Locution
from whyplan.explain.reconcile.person import Debate
from whyplan.planning.ltlf.formula import Formula, negation
from whyplan.service.dialogues.records import (
    DialogueRecord,
    DialogueSummary,
    DialogueView,
    DisputedFact,
    LegalMove,
    MoveView,
    Statement,
)


def exchange_of(record: DialogueRecord, llm: Llm | None = None) -> Exchange:
    setup = record.setup
    explainer = read_knowledge(setup.explainer, "The explainer's knowledge")
    presumed = None
    if setup.presumed is not None:
        presumed = read_knowledge(setup.presumed, "The presumed beliefs", explainer.base.catalogue)
    sentences = (presumed.sentences if presumed else {}) | explainer.sentences | record.sentences
    debate = Debate(explainer.base, [move.parsed() for move in record.moves])
    return Exchange(debate, explainer, Wording(sentences), llm, presumed)


def summary_of(record: DialogueRecord) -> DialogueSummary:
    last = record.moves[-1]
    return DialogueSummary(
        id=record.id,
        created=record.created,
        title=record.setup.title,
        step_id=record.step_id,
        length=len(record.moves),
        ended=(last.agent, last.locution) == (Agent.EXPLAINEE, Locution.AGREE_TO_DISAGREE),
    )


def view_of(record: DialogueRecord, exchange: Exchange) -> DialogueView:
    debate, wording = exchange.debate, exchange.wording
    said, disputed = debate.statements, debate.disputed()
    numbers = {formula: number for number, formula in enumerate(said, 1)}

    def shown(formula: Formula) -> Statement:
        return Statement(formula=str(formula), text=wording.statement(formula), number=numbers.get(formula))

    moves = tuple(
        MoveView(
            number=number,
            agent=move.agent,
            locution=move.locution,
            premises=tuple(map(shown, move.premises)),
            claim=shown(move.claim) if move.claim else None,
            target=shown(move.target) if move.target else None,
            answers=None if answers is None else answers + 1,
            shortest=move.shortest,
            text=stored.words if stored.words and move.agent == Agent.EXPLAINER else wording.move(move, said),
            said=stored.words if move.agent == Agent.EXPLAINEE else None,
        )
        for number, (move, answers, stored) in enumerate(
            zip(debate.dialogue.moves, debate.dialogue.answers, record.moves, strict=True), 1
        )
    )
    legal = tuple(
        LegalMove(
            label=exchange.label(option),
            message=str(option),
            locution=option.locution,
            target=shown(option.target) if option.target else None,
            has_reasons=bool(option.reasons),
        )
        for option in exchange.options()
    )
    denied = (negation(belief) for belief in debate.beliefs if record.project_id and is_about_task(belief))
    facts = [fact for fact in denied if fact in debate.explainer]
    return DialogueView(
        **dict(summary_of(record)),
        story=record.setup.story,
        project_id=record.project_id,
        moves=moves,
        legal=legal,
        accepted=tuple(map(shown, debate.accepted())),
        disputed=tuple(map(shown, disputed)),
        given_up=tuple(map(shown, debate.given_up())),
        disputed_facts=tuple(
            DisputedFact(statement=shown(f), override=override_against(f, record.stated)) for f in facts
        ),
        notices=tuple(dict.fromkeys(call.notice for move in record.moves[-2:] for call in move.calls if call.notice)),
    )
