"""Picks the best reading of one statement's tokens."""

import re
from dataclasses import dataclass, field
from itertools import pairwise

from whyplan.agents.goals.facts.matching import fits
from whyplan.agents.goals.facts.references import References
from whyplan.agents.goals.facts.statement import Amount, Fit, Mention, Statement
from whyplan.agents.goals.facts.world import World
from whyplan.agents.goals.words.lexicon import DERIVED, SYNONYM, is_in, stem, word_list
from whyplan.agents.goals.words.phrases import LINKS, NotUnderstood, Phrases, Tokens, is_cue
from whyplan.planning.english import PREPOSITIONS, listed
from whyplan.planning.ltlf.formula import Atom

_MAX_MENTIONS = 7
_MAX_STATEMENTS = 600
_BANNED_DEED = re.compile(r"(?:do NOT|NEVER) (?!be |have )[a-z]|no [a-z]+ing\b")
_TIED, _CLOSE, _LOOSE = 0.08, 0.2, 0.45


@dataclass(frozen=True)
class Chooser:
    """For the statements of one sentence."""

    world: World
    phrases: Phrases
    sentence: Tokens
    wanted: frozenset[Atom] = frozenset()
    """The atoms of the existing goals."""
    guesses: bool = False
    """Whether to take a fit that leaves words unexplained."""
    second_best: bool = False
    """Whether to take the runner-up where it is close."""
    _fits: dict[Statement, list[Fit]] = field(default_factory=dict)

    def choose(self, tokens: Tokens, wants_state: bool, is_about_start: bool = False) -> list[Fit]:
        """The best fit, and then any other frames that the same words are about as well."""
        ranked = self._ranked(tokens, wants_state, is_about_start)
        usable = [(cost, fit) for cost, fit in ranked if not fit.unexplained or self.guesses]
        if not usable or usable[0][0] > ranked[0][0] + 0.5:
            raise NotUnderstood(_complaint(tokens, ranked[0][1].unexplained if ranked else ()))
        least, best = usable[0]
        others = [(cost - least, fit) for cost, fit in usable if fit.frame is not best.frame]
        margin, runner_up = others[0] if others else (1, best)
        # A bare name that fits several predicates is settled by an existing goal only if the sentence has no verb.
        is_settled = margin > (0.15 if self._has_own_words() else 0.01)
        if not best.evidence and least > 0.65 and not is_settled and len(best.arguments) < 2 and not self.guesses:
            raise NotUnderstood("It does not say what should be true of it.")
        if self.second_best and margin < _CLOSE:
            return [runner_up]
        alike = {fit.frame: fit for margin, fit in reversed(others) if self._goes_with(best, fit, margin)}
        return [best, *reversed(alike.values())]

    def doubt(self, tokens: Tokens, wants_state: bool) -> str:
        """Why the best fit may well be wrong. Empty if nothing speaks against it."""
        chosen = self.choose(tokens, wants_state)
        best, said = chosen[0], chosen[0].placement.said
        ranked = [(cost, fit) for cost, fit in self._ranked(tokens, wants_state, False) if not fit.unexplained]
        frames = {fit.frame for fit in chosen}
        rivals = [
            cost
            for cost, fit in ranked
            if fit.frame not in frames and fit.frame.section == best.frame.section and fit.evidence >= best.evidence
        ]
        has_words = any(
            word.isalpha() and word not in PREPOSITIONS and not is_in(word, "filler") for word in said.words
        )
        is_weak = best.evidence < SYNONYM and has_words and not best.placement.is_locative
        if is_weak and rivals and rivals[0] - ranked[0][0] < _TIED:
            return "The words fit several facts of the task about equally well."
        if best.frame.is_static and (best.evidence < DERIVED or best.denies) and has_words:
            return "No plan can change that."
        dropped = (
            mention.phrase
            for mention in best.placement.spare
            if not mention.phrase.is_kind and not is_in(mention.phrase.words[0], "light")
        )
        if not best.evidence and has_words and any(self.world.others(phrase).objects for phrase in dropped):
            return "It names something that the reading has no place for."
        if best.is_open and not best.arguments and not best.frame.is_action and said.mentions and best.cost > _LOOSE:
            return "It does not say which things it is about."
        if (
            best.is_open
            and not best.evidence
            and not best.amounts
            and 0 in best.arguments
            and has_words
            and not said.says("origins")
        ):
            return "It leaves open what else is involved."
        return ""

    def _has_own_words(self) -> bool:
        return any(
            stem(token) in self.world.names.verbs or token == "THEN"
            for token in self.sentence
            if token not in PREPOSITIONS
        )

    def _ranked(self, tokens: Tokens, wants_state: bool, is_about_start: bool) -> list[tuple[float, Fit]]:
        words, mentions, amounts = self._parts(tokens)
        is_counted, is_linked = (
            any(token[0] == "*" and token != "*>=1" for token in tokens),
            not LINKS.isdisjoint(self.sentence),
        )
        is_banned_deed = not {"WHILE", "ONCE"}.isdisjoint(self.sentence) and bool(_BANNED_DEED.match(" ".join(tokens)))
        is_adjacent = is_banned_deed or not {("NEXT", "AFTER"), ("NEXT", "BEFORE")}.isdisjoint(pairwise(self.sentence))
        is_adjacent |= {"WHENEVER", "NEXT"} <= {*self.sentence} or ("being" in tokens and "WHENEVER" in self.sentence)
        is_adjacent |= "AFTER" in self.sentence and tokens[0] in ("every", "each", "any")  # "after every ride"
        ranked = []
        for cost, resolved in References(tokens, self.sentence, self.phrases, self.world).resolutions(mentions):
            said = Statement(
                words,
                resolved,
                amounts,
                wants_state,
                is_about_start,
                is_counted,
                is_linked,
                is_adjacent,
                "STEP" in tokens,
            )
            if said not in self._fits:
                if len(self._fits) > _MAX_STATEMENTS:
                    raise NotUnderstood("The sentence is too involved. Try one condition a sentence.")
                self._fits[said] = fits(said, self.world)[:40]
            for fit in self._fits[said]:
                is_familiar = not fit.evidence and not self.wanted.isdisjoint(fit.placement.sample)
                ranked.append((cost + fit.cost - 0.1 * is_familiar, fit))
        return sorted(ranked, key=lambda entry: entry[0])

    def _parts(self, tokens: Tokens) -> tuple[Tokens, list[Mention], tuple[Amount, ...]]:
        words, mentions, amounts = [], [], []
        preposition, relation, sign = "", "~", 1
        for token in tokens:
            if is_cue(token) or token in (",", "no", "neither"):
                continue
            if phrase := self.phrases.get(token):
                mentions.append(Mention(phrase, preposition))
                words.append("#")
            elif token[0] == "%":
                relation = token[1:]
            elif token == "minus":
                sign = -1
            elif token.isdecimal():
                amounts.append((relation, sign * int(token)))
                words.append("%")
                relation, sign = "~", 1
            else:
                words.append(token)
            preposition = token if token in PREPOSITIONS else preposition if token in word_list("filler") else ""
        if relation != "~":
            raise NotUnderstood("A comparison needs a whole number, as in 'at least 3'.")
        if len(mentions) > _MAX_MENTIONS:
            raise NotUnderstood("One clause names too many things. Split it up.")
        if not words:
            raise NotUnderstood("A part of the sentence says nothing about the task.")
        return tuple(words), mentions, tuple(amounts)

    def _goes_with(self, best: Fit, other: Fit, margin: float) -> bool:
        """Whether "loads" is also another action, or "nobody is here" is also about patients, not only nurses."""
        mine, theirs = best.arguments, other.arguments
        is_same = other.placement.said is best.placement.said and other.frame.section == best.frame.section
        if not is_same or [p.words for p in mine.values()] != [p.words for p in theirs.values()]:
            return False
        if best.frame.is_action:
            return margin < _TIED
        if (
            margin > 0.4
            or other.denies != best.denies
            or not all(0 in side and side[0].is_open for side in (mine, theirs))
        ):
            return False
        if mine[0].words == ("everything",) and self.world.movers.issuperset(theirs[0].objects):
            return False
        subjects = [*mine[0].objects, *theirs[0].objects]
        return len(set(subjects)) == len(subjects) and set(subjects).isdisjoint(self.world.names.places)


def _complaint(tokens: Tokens, unexplained: tuple[str, ...]) -> str:
    plain = (token for token in tokens if token.islower() and token not in PREPOSITIONS and token != "no")
    words = unexplained or [word for word in plain if not is_in(word, "filler") and not is_in(word, "light")]
    if words:
        return f"The task has nothing that matches {listed([repr(word) for word in dict.fromkeys(words)][:4])} here."
    return "The task has no fact or action that relates these things in this way."
