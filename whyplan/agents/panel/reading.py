"""From a person's own words to legal moves, best first. Nothing is said until the person confirms one."""

import json
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from pydantic import BaseModel

from whyplan.agents.llm import Call, Llm
from whyplan.agents.matching import NAMED, fits, plain, similarities
from whyplan.agents.panel.wording import CUES, statement_text
from whyplan.explain.panel.game import Game
from whyplan.explain.panel.menu import Option
from whyplan.explain.panel.moves import ANSWERS, OPENING, REQUESTS, Kind, Say
from whyplan.prompts.loader import render, table

_OFFERED = 3
_LATEST_OPTIONS = 400
_PROMPT_SIZE = 60
_NEAR_BEST = 0.7
_SELDOM = 0.7
"""What a reading loses if its locution is one that people mean only when they say so."""


@dataclass(frozen=True)
class Proposal:
    say: Say
    to: int | None = None
    about: tuple[str, ...] = ()
    is_new: bool = False
    """Whether the person's words become a new statement."""


class _Choice(BaseModel):
    option: int
    statements: list[str]


def read_move(
    words: str, game: Game, name: str, options: Sequence[Option], llm: Llm | None
) -> tuple[list[Proposal], Call | None]:
    unthreaded = [option for option in options if option.to is None]
    # A proposal reads the same wherever it is made, so it is offered only as a new thread.
    replies = [option for option in options if option.to is not None and option.say not in OPENING]
    reader = _Reader(words, game, name)
    scored = [pair for option in unthreaded + replies[-_LATEST_OPTIONS:] for pair in reader.readings(option)]
    proposals = [proposal for _, proposal in sorted(scored, key=lambda pair: -pair[0])]
    call = None
    if llm and proposals:
        by_place = {(option.say, option.to): option for option in options}
        likely = list(dict.fromkeys(by_place[proposal.say, proposal.to] for proposal in proposals))[:_PROMPT_SIZE]
        chosen, call = reader.ask(llm, likely)
        proposals = [chosen, *proposals] if chosen else proposals
    offered: list[Proposal] = []
    for proposal in dict.fromkeys(proposals):
        # If the locution was misread, a third variant of it would not help.
        if len(offered) < _OFFERED and sum(other.say == proposal.say for other in offered) < _OFFERED - 1:
            offered.append(proposal)
    return offered, call


class _Reader:
    def __init__(self, words: str, game: Game, name: str):
        self._words, self._game, self._name = words, game, name
        self._visible = game.visible(name)
        texts = {each: statement_text(statement) for each, statement in self._visible.items()}
        self._plain = said = plain(words)
        self._fits = fits(words, texts)
        accepted, *excepted = re.split(table(CUES)["exception"], said, maxsplit=1)
        self._signals = _signals(said, accepted if excepted and accepted.strip() else said)
        self._accepted = fits(accepted, texts) if excepted else self._fits
        self._excepted: Mapping[str, float] = fits(excepted[0], texts) if excepted else {}

    def readings(self, option: Option) -> Iterator[tuple[float, Proposal]]:
        say, to = option.say, option.to
        target = None if to is None else self._game.target(to)
        score = self._signals[say]
        if target:
            is_aside = say in ANSWERS if target.say in ANSWERS else say == Say.ASSERT and target.say in OPENING
            score -= _SELDOM * (is_aside or say == Say.PROMPT) * (self._signals[say] < 1)
            score += 0.2 * (say == Say.ASSERT and target.say in ANSWERS)  # only there does it count as an objection
            score += 0.15 / (1 + (self._game.next_id - target.id) / 10)
            score += 0.2 * bool(re.search(rf"\b{re.escape(target.by.lower())}\b", self._plain))
        aimed = max((self._fits.get(name, 0) for name in target.about), default=0) if target else 0
        if option.among and target:
            fit = self._accepted if say == Say.AGREE else self._fits
            left_out = _best(self._excepted, option.among) if say == Say.AGREE else ()
            rest = [s for s in option.among if s not in left_out or fit[s] > self._excepted[s]]
            whole = tuple(s for s in rest if s in target.about)
            if named := _best(fit, rest):
                # Naming one premise of an answer is seldom meant as rejecting the others.
                first = say != Say.AGREE or target.say not in ANSWERS or bool(left_out)
                yield score + fit[named[0]] - 0.02 * (not first), Proposal(say, to, named)
            if whole:
                named_fit = fit[named[0]] if named else max(self._excepted.get(s, 0) for s in option.among) / 2
                yield score + named_fit - 0.01, Proposal(say, to, whole)
        elif option.kinds:
            score += aimed / 2
            if named := _best(self._fits, self._usable(option)):
                yield score + self._fits[named[0]], Proposal(say, to, named)
            # Words that signal nothing and name nothing are most often a new fact.
            yield score + NAMED + (0.2 if say == Say.OBSERVATION else 0.1), Proposal(say, to, is_new=True)
        else:
            yield score + aimed + NAMED * (target is None), Proposal(say, to)

    def ask(self, llm: Llm, options: Sequence[Option]) -> tuple[Proposal | None, Call]:
        shown = dict.fromkeys(sorted(self._fits, key=lambda name: -self._fits[name])[:_PROMPT_SIZE])
        listed = []
        for number, option in enumerate(options):
            entry: dict[str, object] = {"option": number, "locution": option.say}
            if option.to is not None:
                target = self._game.target(option.to)
                entry["replies to"] = {"by": target.by, "locution": target.say, "about": target.about[:_PROMPT_SIZE]}
                shown |= dict.fromkeys((*target.about[:_PROMPT_SIZE], *option.among[:_PROMPT_SIZE]))
            listed.append(entry | ({"among": option.among[:_PROMPT_SIZE]} if option.among else {}))
        statements = {name: statement_text(self._visible[name]) for name in shown}
        user = json.dumps({"statements": statements, "options": listed, "words": self._words}, ensure_ascii=False)
        reply = llm.ask("classifier", render("panel/reader.md"), user, _Choice)
        if reply.value is None:
            return None, reply.call
        about = tuple(dict.fromkeys(reply.value.statements))
        if 0 <= reply.value.option < len(options):
            option = options[reply.value.option]
            if set(about) <= set(option.among or self._usable(option)):
                is_new = bool(option.kinds and not about)
                return Proposal(option.say, option.to, about or option.among, is_new), reply.call
        return None, reply.call.model_copy(update={"fault": "malformed"})

    def _usable(self, option: Option) -> list[str]:
        """The statements that this option could carry and that add something."""
        target = None if option.to is None else self._game.target(option.to)
        kinds = {Kind.RULE} if option.say == Say.JUSTIFY else option.kinds
        return [
            name
            for name, statement in self._visible.items()
            if statement.kind in kinds
            and not (target and name in target.about)
            and not self._game.has_said(self._name, option.say, name, target)
        ]


def _signals(words: str, main_clause: str) -> dict[str, float]:
    """How strongly the words signal each locution. A cue alone gives 1."""
    signals = {}
    for say, hints in table(CUES)["locutions"].items():
        fits_mood = words.endswith("?") == (say in REQUESTS)
        nearest = max(similarities(words, hints["examples"]) or [0])
        signals[say] = bool(re.search(hints["cue"], words)) + 0.3 * fits_mood + 0.6 * nearest
    # "I can't agree to that" is near "I agree" by any measure, and means the opposite.
    if re.search(table(CUES)["refusal"], main_clause):
        signals[Say.AGREE] -= 2
        signals[Say.ADVISE] -= 0.5
        signals[Say.WH_JUSTIFY] += 0.6
    return signals


def _best(fit: Mapping[str, float], names: Sequence[str]) -> tuple[str, ...]:
    """Those that the words name, best first."""
    ranked = sorted((name for name in names if fit.get(name, 0) >= NAMED), key=lambda name: -fit[name])
    return tuple(name for name in ranked if fit[name] >= _NEAR_BEST * fit[ranked[0]])
