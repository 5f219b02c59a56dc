"""What a clause leaves to the rest of its sentence: pronouns, and a subject or place that is not said."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice, product

from whyplan.agents.goals.facts.statement import Mention
from whyplan.agents.goals.facts.world import World
from whyplan.agents.goals.words.lexicon import is_in, word_list
from whyplan.agents.goals.words.phrases import LINKS, POSSESSIVES, Phrase, Phrases, Tokens
from whyplan.planning.english import PREPOSITIONS, lemmas

_MAX_ANTECEDENTS = 4
_MAX_RESOLUTIONS = 40


@dataclass(frozen=True)
class References:
    clause: Tokens
    sentence: Tokens
    phrases: Phrases
    world: World

    def resolutions(self, mentions: list[Mention]) -> Iterator[tuple[float, tuple[Mention, ...]]]:
        """Each way to fill in the mentions, with a cost that favours the likelier."""
        options: list[list[Mention | None]] = []
        for mention in mentions:
            options.append(self._meanings(mention, options) if mention.phrase.quantifier == "pronoun" else [mention])
        implied = [Mention(phrase, is_implied=True) for phrase in self._implied(mentions)]
        for choice in islice(product(*map(enumerate, options)), _MAX_RESOLUTIONS):
            chosen = [mention for _, mention in choice if mention]
            meant = {mention.phrase for mention in chosen}
            dropped = [place for place, (rank, mention) in enumerate(choice, 1) if rank and not mention]
            if len(meant) == len(chosen):
                extra = [mention for mention in implied if mention.phrase not in meant]
                yield (
                    0.04 * sum(rank for rank, _ in choice) + (0.3 if self.world.actors else 0.5) * sum(dropped),
                    (*extra[:1], *chosen, *extra[1:]),
                )

    def _meanings(self, pronoun: Mention, earlier: list[list[Mention | None]]) -> list[Mention | None]:
        """Likeliest first. None stands for something that is no object, such as the task's one robot."""
        taken = [options[0].phrase for options in earlier if options[0]]
        phrases = sorted(self._antecedents(pronoun.phrase), key=taken.__contains__)[:_MAX_ANTECEDENTS]
        found = [replace(pronoun, phrase=phrase) for phrase in phrases]
        is_about_actor = bool(self.world.actors & {*self.sentence[:3]})
        if (
            is_about_actor
            and pronoun.phrase.words == ("it",)
            and (not earlier or pronoun.preposition in ("in", "into"))
        ):
            return [None]
        return [None, *found] if not earlier and is_about_actor else [*found, None]

    def _antecedents(self, pronoun: Phrase | None = None) -> list[Phrase]:
        """The other clauses' phrases: earlier subjects, then other earlier ones, then later ones."""
        own = [i for i, token in enumerate(self.sentence) if token in self.clause and token[0] == "#"]
        here = own[0] if own else max((i for i, t in enumerate(self.sentence) if (t,) == self.clause[-1:]), default=0)
        is_there = pronoun is not None and pronoun.words == ("there",)
        ranked = []
        for index, phrase in self.phrases.among(self.sentence):
            is_other = self.sentence[index] not in self.clause and phrase.quantifier != "pronoun" and not phrase.is_open
            if is_other and not (pronoun and set(phrase.objects).isdisjoint(pronoun.objects)):
                is_object = index > 0 and self.sentence[index - 1] in PREPOSITIONS
                rank = (index > here, is_object != is_there, -index if is_there else index)
                ranked.append((rank, phrase.affirmed()))
        return list(dict.fromkeys(phrase for _, phrase in sorted(ranked, key=lambda entry: entry[0])))

    def _implied(self, mentions: list[Mention]) -> list[Phrase]:
        """The subject of a clause that has none, and the place in "and never comes back"."""
        clause, kind_of = self.clause, self.world.names.kind_of
        named = [m.phrase for m in mentions if not m.preposition and m.phrase.quantifier != "pronoun"]
        own = {kind_of[phrase.objects[0]] for phrase in named if not phrase.is_kind}
        others = [phrase for phrase in self._antecedents() if kind_of[phrase.objects[0]] not in own]
        if "END be" in " ".join(clause[:3]) and not has_subject(self.sentence) and self.world.actors:
            return []  # "inspect the hives and end up at the shed" is about whoever inspects
        is_relative = bool({"STAY", "AGAIN"} & {*clause}) or clause[-1] in ("aboard", "inside")
        is_relative |= any(is_in(token, "origins") or is_in(token, "departures") for token in clause)
        if not mentions or not POSSESSIVES.isdisjoint(clause):
            return others[:3]
        if is_relative and len(mentions) < 2:
            is_first = self.sentence[0] not in LINKS and self.sentence[: len(clause)] == clause
            return [] if is_first else others[:3]
        if has_subject(clause) or "any" in clause:
            return []
        if not has_subject(self.sentence) and not word_list("orders").isdisjoint(clause):
            others = [phrase for phrase in others if self.world.doers.issuperset(phrase.objects)]  # "never visit l8"
        here = min((i for i, token in enumerate(self.sentence) if token in clause and token[0] == "#"), default=0)
        is_fronted = self.sentence[0] in LINKS  # "after lifting it, r1"
        usable = [
            p
            for i, p in self.phrases.among(self.sentence)
            if i < here or (is_fronted and self.sentence[i - 1] not in PREPOSITIONS)
        ]
        return [phrase for phrase in others if phrase in map(Phrase.affirmed, usable)][:1]


def has_subject(tokens: Tokens) -> bool:
    """Whether a noun phrase comes before a verb."""
    verb = next((index for index, token in enumerate(tokens) if "VERB" in lemmas(token)), 0)
    return any(token[0] == "#" for token in tokens[:verb])
