"""One round with a person, as the terminal, the page and a step's conversation all have it."""

import re
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice

from whyplan.agents.explanation.listing import quoted
from whyplan.agents.explanation.phrasing import reword
from whyplan.agents.llm import Llm
from whyplan.agents.reconcile.commands import Intention, read_command
from whyplan.agents.reconcile.reading import Reading, read_move
from whyplan.agents.reconcile.wording import Wording, say
from whyplan.explain.logic.files import Knowledge
from whyplan.explain.reconcile.moves import Agent, Locution
from whyplan.explain.reconcile.person import Debate
from whyplan.explain.reconcile.protocol import IllegalMove
from whyplan.planning.ltlf.formula import Binary, Formula, negation

_MOST_PRESUMED, _MOST_GROUNDS, _MOST_OBJECTIONS = 200, 3, 8


@dataclass
class Exchange:
    debate: Debate
    explainer: Knowledge
    wording: Wording
    llm: Llm | None = None
    presumed: Knowledge | None = None
    """What such a person is likely to believe. It suggests objections to them, and the explainer never sees it."""

    def read(self, words: str, asserted: Sequence[Formula] = ()) -> Reading:
        """Formal notation or free text."""
        if intention := read_command(words, self.debate.statements, self.explainer.formula):
            return Reading(intention)
        reading = read_move(words, self.debate, self.wording, asserted, self.llm)
        reasons = reading.intention.reasons
        # Where the person's reason is a presumed objection's, that objection says what it is aimed at.
        aimed = next((each for each in self.objections() if reasons and reasons[0] in each.reasons), None)
        return Reading(aimed, call=reading.call) if aimed else reading

    def carry_out(self, reading: Reading) -> None:
        try:
            reading.intention.carry_out(self.debate)
        except IllegalMove as illegal:
            target = reading.intention.target
            if target is None or (words := self.wording.statement(target)) == str(target):
                raise
            named = re.sub(
                rf"(?<!\S){re.escape(str(target))}(?=[ ,.])", lambda _: quoted(words), illegal.breach, count=1
            )
            raise IllegalMove(illegal.rule, named) from None
        if reading.own_reason:
            atom, words = reading.own_reason
            self.wording.sentences[str(atom)] = words

    def options(self) -> list[Intention]:
        """The legal moves that need no typing, with the queries that lead deeper first, then the latest."""
        debate = self.debate
        if debate.dialogue.ended:
            return []
        said = debate.dialogue.stores[Agent.EXPLAINER].statements
        latest = sorted(said, key=lambda statement: -said[statement])
        deepest = sorted(filter(debate.can_query, latest), key=lambda statement: not debate.has_reasons(statement))
        return [
            *self.objections(),
            *(Intention(Locution.QUERY, statement) for statement in deepest),
            *(Intention(Locution.REFUTE, statement) for statement in latest if debate.can_deny(statement)),
            Intention(Locution.AGREE_TO_DISAGREE),
        ]

    def objections(self) -> list[Intention]:
        """Each presumed rule that applies and has not come up, with the facts that it rests on.

        It is aimed at the statement that it contradicts, or else at the topic.
        """
        if self.presumed is None or self.presumed.base.entails(self.debate.statements[0]):
            return []
        base, statements = self.presumed.base, self.debate.statements
        said = {*statements, *self.debate.dialogue.stores[Agent.EXPLAINEE].premises}
        found = []
        for rule in islice(base, _MOST_PRESUMED):
            if isinstance(rule, Binary) and rule.operator == "->" and rule not in said:
                grounds, denied = base.support(rule.left), negation(rule.right)
                if grounds and len(grounds.premises) <= _MOST_GROUNDS:
                    target = denied if denied in statements else statements[0]
                    found.append(Intention(Locution.REFUTE, target, (*grounds.premises, rule)))
        return found[:_MOST_OBJECTIONS]

    def label(self, intention: Intention) -> str:
        if intention.target is None:
            return say("stop")
        if intention.reasons:
            return say("object", reasons=" ".join(map(self.wording.statement, intention.reasons)))
        key = "ask" if intention.locution == Locution.QUERY else "deny"
        return say(key, statement=self.wording.statement(intention.target))

    def last_move(self) -> str:
        return self.wording.move(self.debate.dialogue.moves[-1], self.debate.statements)

    def transcript(self, words: str, reading: Reading) -> Iterator[str]:
        """For a terminal: how the words were read, and the explainer's reply."""
        if self.debate.dialogue.ended:
            return
        yield f"You: {self.wording.move(self.debate.dialogue.moves[-2])}"
        text, call = reword(self.llm, self.last_move(), words) if self.llm else (self.last_move(), None)
        yield from dict.fromkeys(each.notice for each in (reading.call, call) if each and each.notice)
        yield f"Explainer: {text}"
