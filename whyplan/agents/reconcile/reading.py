"""A person's own words as a move. The reading only chooses among formulas; the engine decides what follows."""

import json
import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from typing import Literal

from pydantic import BaseModel

from whyplan.agents.llm import Call, Llm
from whyplan.agents.matching import fits, plain
from whyplan.agents.reconcile.commands import Intention, numbered
from whyplan.agents.reconcile.task_facts import is_about_task
from whyplan.agents.reconcile.wording import Wording
from whyplan.explain.reconcile.moves import Agent, Locution
from whyplan.explain.reconcile.person import Debate
from whyplan.planning.ltlf.formula import Atom, Binary, Formula, negation
from whyplan.planning.ltlf.parser import parse
from whyplan.prompts.loader import render, table

_NAMED, _SAME = 0.3, 0.62
"""The fit from which words name a statement, and that from which they say what a sentence says."""
_PROMPT_SIZE = 40
_MOST_BELIEFS = 2000


@dataclass(frozen=True)
class Reading:
    intention: Intention
    own_reason: tuple[Atom, str] | None = None
    """A new atom that stands for words which no known formula says."""
    call: Call | None = None


class _Choice(BaseModel):
    move: Literal["query", "refute", "stop"]
    statement: int
    belief: int
    own_reason: bool


def is_plain_reply(words: str) -> bool:
    """Whether the words can only be a move in an open argument: they end it, give a number, or only take a stance."""
    text = plain(words)
    return bool(_cue("stop", text) or _is_empty(text) or _cue("number", re.split(_cues("because"), text)[0].strip()))


def is_plain_objection(words: str) -> bool:
    """As in "but I can do both": a protest that names nothing, so that it can only be about the step."""
    return _is_empty(words) and bool(_cue("protest", plain(words)))


def is_doubt(words: str) -> bool:
    """Whether the words ask for reasons, and name nothing."""
    return _is_empty(words) and bool(_cue("asks", plain(words)))


def read_move(
    words: str, debate: Debate, wording: Wording, asserted: Sequence[Formula] = (), llm: Llm | None = None
) -> Reading:
    """`asserted` holds the facts of a planning task that the words state, if there is a task and they state any."""
    reader = _Reader(words, debate, wording, tuple(asserted))
    if llm is None or is_plain_reply(words):
        return reader.embedded()
    reading, call = reader.prompted(llm)
    reading = reading or reader.embedded()
    return Reading(reading.intention, reading.own_reason, call)


def crux(debate: Debate) -> Formula:
    """What "that" means: the latest reason that has reasons of its own, or else the latest claim."""
    arguments = [move for move in debate.dialogue.moves if move.agent == Agent.EXPLAINER and move.is_argument]
    latest = next((move for move in reversed(arguments) if not move.restates), arguments[0])
    # "Even so, my claim holds" is about that claim, and not about the person's rule that it denies.
    claims = (move.claim for move in reversed(arguments) if not move.restates and not isinstance(move.target, Binary))
    derived = (
        premise for premise in latest.premises if not isinstance(premise, Binary) and debate.has_reasons(premise)
    )
    return next(derived, next(filter(None, claims), arguments[0].statements[0]))


class _Reader:
    def __init__(self, words: str, debate: Debate, wording: Wording, asserted: tuple[Formula, ...]):
        self.words, self.debate, self.wording = " ".join(words.split()), debate, wording
        self.statements = debate.statements
        self.asserted = asserted
        literals = [text for text in wording.sentences if " " not in text and not text.startswith("said(")]
        self.beliefs = list(dict.fromkeys((*asserted, *self.statements, *map(parse, literals[:_MOST_BELIEFS]))))

    def embedded(self) -> Reading:
        text = plain(self.words)
        if _cue("stop", text):
            return Reading(Intention(Locution.AGREE_TO_DISAGREE))
        stance, *because = re.split(_cues("because"), self.words, maxsplit=1, flags=re.IGNORECASE)
        reason = "".join(because).strip(" ,")
        number = _cue("number", plain(stance))
        named = numbered(int(number[1]), self.statements) if number else None
        if _cue("asks", text) and not reason:
            queryable = list(filter(self.debate.can_query, self.statements))
            return self.doubting(
                named or self.best(stance, queryable, _NAMED) or self.best(stance, self.statements, _SAME)
            )
        if reason:
            return self.objecting(named or self.best(stance, self.statements, _NAMED), self.belief(reason), reason)
        if named or _is_empty(stance):
            return self.objecting(named, (), None)
        return self.objecting(None, self.belief(stance), stance)

    def prompted(self, llm: Llm) -> tuple[Reading | None, Call]:
        statements = self.statements[-_PROMPT_SIZE:]
        fit = self.fit(self.words, self.beliefs)
        likely = [*self.asserted, *sorted(fit, key=lambda belief: -fit[belief])][: _PROMPT_SIZE // 2]
        beliefs = list(dict.fromkeys(each for belief in likely for each in (belief, negation(belief))))
        listing = {
            name: dict(enumerate(map(self.wording.statement, formulas), 1))
            for name, formulas in (("statements", statements), ("beliefs", beliefs))
        }
        user = json.dumps(listing | {"words": self.words}, ensure_ascii=False)
        reply = llm.ask("classifier", render("reconcile/reader.md"), user, _Choice, max_tokens=100)
        if (choice := reply.value) is None:
            return None, reply.call
        if not (0 <= choice.statement <= len(statements) and 0 <= choice.belief <= len(beliefs)):
            return None, reply.call.model_copy(update={"fault": "malformed"})
        target, belief = [None, *statements][choice.statement], [None, *beliefs][choice.belief]
        if choice.move == "stop":
            # Ending cannot be undone, so it takes the person's own plain word.
            return None, reply.call
        if choice.move == "query":
            return self.doubting(target), reply.call
        return self.objecting(
            target, (belief,) if belief else (), self.words if choice.own_reason else None
        ), reply.call

    def doubting(self, target: Formula | None) -> Reading:
        """A claim cannot be queried twice, so doubting it again is denying it."""
        debate, doubted = self.debate, target or crux(self.debate)
        if target is None and not debate.can_query(doubted):
            doubted = next(filter(debate.can_query, reversed(self.statements)), doubted)
        locution = Locution.QUERY if debate.can_query(doubted) or not debate.can_deny(doubted) else Locution.REFUTE
        return Reading(Intention(locution, doubted))

    def objecting(self, target: Formula | None, beliefs: tuple[Formula, ...], own_words: str | None) -> Reading:
        for denied in map(negation, beliefs):
            if denied in self.statements and target in (None, denied):
                return Reading(Intention(Locution.REFUTE, denied))
        target = target or crux(self.debate)
        if reasons := tuple(belief for belief in beliefs if belief != target):
            return Reading(Intention(Locution.REFUTE, target, reasons))
        if own_words is None:
            return Reading(Intention(Locution.REFUTE, target))
        atom = Atom("said", (str(len(self.debate.dialogue.moves) + 1),))
        own_words = re.sub(_cues("opener"), "", own_words.strip(), flags=re.IGNORECASE)
        return Reading(Intention(Locution.REFUTE, target, (atom,)), (atom, own_words[:1].upper() + own_words[1:]))

    def belief(self, words: str) -> tuple[Formula, ...]:
        """What the words assert, if it is anything that has a sentence."""
        if self.asserted or (best := self.best(words, self.beliefs, _SAME)) is None:
            return self.asserted
        # A fact of a task that differs in one place or time is another fact, however alike the sentences are.
        if is_about_task(best) and not _is_empty(words, self.wording.statement(best)):
            return ()
        return (best if _is_negative(words) == _is_negative(self.wording.statement(best)) else negation(best),)

    def best(self, words: str, formulas: Sequence[Formula], least: float) -> Formula | None:
        fit = {} if _is_empty(words) else self.fit(words, formulas)
        best = max(fit, key=fit.__getitem__, default=None)
        return best if best and fit[best] >= least else None

    def fit(self, words: str, formulas: Sequence[Formula]) -> Mapping[Formula, float]:
        by_text = {str(formula): formula for formula in formulas}
        texts = {text: self.wording.statement(formula) for text, formula in by_text.items()}
        return {by_text[text]: fit for text, fit in fits(words, texts).items()} if texts else {}


def _cues(name: str) -> str:
    cues: dict[str, str] = table("reconcile/cues.yaml")
    return cues[name].replace("{filler}", cues["filler"])


def _cue(name: str, text: str) -> re.Match[str] | None:
    return re.search(_cues(name), text)


def _is_empty(words: str, beyond: str = "") -> bool:
    """Whether the words name nothing, or nothing that the other text does not."""
    said, known = (set(re.findall(r"[\w']+(?::\d+)?", plain(text))) for text in (words, beyond))
    return said <= known.union(_cues("filler").split("|"))


def _is_negative(words: str) -> bool:
    """A leading "no," answers the explainer, and is not part of the statement."""
    return len(re.findall(_cues("negation"), re.sub(r"^no\s*[,.!]", "", plain(words)))) % 2 == 1
