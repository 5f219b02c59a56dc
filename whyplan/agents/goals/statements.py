"""Reads one clause: takes out its cues, resolves what it leaves unsaid, and picks the best fit."""

import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace
from itertools import islice, product

from whyplan.agents.goals.grounding import Grounder
from whyplan.agents.goals.lexicon import SYNONYM, agreement, bases, is_in, word_list
from whyplan.agents.goals.matching import Fit, Mention, Statement, fits, rows_for
from whyplan.agents.goals.meaning import Clause, Some, Tree, leaves
from whyplan.agents.goals.paraphrases import paraphrases
from whyplan.agents.goals.phrases import NotUnderstood, Phrase, Phrases
from whyplan.agents.goals.quantifiers import bounds
from whyplan.agents.goals.world import World
from whyplan.planning.english import PREPOSITIONS, lemmas, listed
from whyplan.planning.ltlf.formula import Atom, any_of

Tokens = tuple[str, ...]
CONNECTIVES = frozenset("BEFORE AFTER UNTIL WHILE WHEN WHENEVER ONCE IF UNLESS IFF WITHOUT BY IMPLIES TRIGGERS".split())
_MAX_MENTIONS = 7
_TIE, _CLOSE = 0.03, 0.2


@dataclass
class Reader:
    """The clauses of one sentence."""

    world: World
    phrases: Phrases
    sentence: Tokens
    wanted: frozenset[Atom] = frozenset()
    guesses: bool = False
    """Whether to take a fit that leaves words unexplained."""
    second_best: bool = False
    """Whether to take the runner-up where it is close."""
    _fits: dict[Statement, list[Fit]] = field(default_factory=dict)

    def clause(self, tokens: Tokens) -> Clause:
        """The clause as it stands or, failing that, in other words."""
        try:
            return self._clause(tokens)
        except NotUnderstood:
            for paraphrase in paraphrases(tokens, self.phrases, self.world):
                with suppress(NotUnderstood):
                    return self._clause(paraphrase)
            raise

    def _clause(self, tokens: Tokens) -> Clause:
        if stray := [token for token in tokens if token in CONNECTIVES or token in ("THEN", "EXCEPT", "or", "nor")]:
            raise NotUnderstood(f"It is not clear what '{stray[0].lower()}' links here. Try one condition a sentence.")
        cues = {token for token in tokens if token.isupper() and token.isalpha()}
        tokens, is_negative = self._polarity(tokens, cues)
        times = self._times(tokens, is_negative)
        within = next((int(token[1:]) for token in tokens if token[0] == "+"), None)
        ends = {"first", "last"} & set(tokens) - {*self.world.names.verbs}
        cues |= {word.upper() for word in ends} | ({"BACK"} if any(is_in(t, "origins") for t in tokens) else set())
        if (
            "EVER" in cues
            and is_negative
            or "SOME" in cues
            or any(is_in(token, "fleeting") for token in tokens)
            and not self.world.names.verbs & {"visit"}
        ):
            cues -= {"END"} if not any(token in ("be", "is") for token in tokens) or cues & {"EVER", "SOME"} else set()
        verb = self._verb_index(tokens)
        if verb > len(tokens) or not any(token[0] == "#" or token in ("is", "are") for token in tokens[:verb]):
            cues.add("MUST")  # an order, such as "do not enter"
        trees = []
        if is_negative and (vacant := self._vacancy(tokens)):
            tokens, is_negative = vacant, False
            cues = cues - {"NEVER", "NOT", "EVER"} | (
                {"ALWAYS"} if cues & {"NEVER", "EVER", "MUST"} and "END" not in cues else set()
            )
        for variant in self.routes(tokens):
            said, chosen = self.choose(variant, wants_state=bool(cues & {"END", "ALWAYS", "STAY", "START", "SETTLED"}))
            groups = [chosen] if chosen[0].frame.section == "actions" else [[fit] for fit in chosen]
            parts = [
                Grounder(fits, said, self.world, self.wanted, each=bool(times) or "XOR" in cues).tree()
                for fits in groups
            ]
            is_all = any(phrase.is_open and phrase.quantifier == "all" for _, phrase in chosen[0].arguments)
            trees.append(parts[0] if len(parts) == 1 else Some(len(parts) if is_all else 1, None, tuple(parts)))
        tree = trees[0] if len(trees) == 1 else _either_way(*trees)
        if times and times[1] is not None and not is_negative and isinstance(tree, Some) and "either" not in tokens:
            tree = replace(tree, least=len(tree.parts))  # "visits a place at most once" limits each place
        if "XOR" in cues and isinstance(tree, Some):
            tree = replace(tree, least=1, most=1)
        if any(phrase.quantifier in ("same", "different") for _, phrase in chosen[0].arguments):
            cues.add("TOGETHER")
        atoms = [leaf.state for leaf in leaves(tree) if isinstance(leaf.state, Atom)]
        return Clause(tree, frozenset(cues), is_negative, times, within, self.world.exclude_each_other(atoms))

    def _vacancy(self, tokens: Tokens) -> Tokens | None:
        """ "Nothing is on a" and "holds nothing" in the task's own words, if it has them: clear, empty or free."""
        vague = [
            t
            for t in tokens
            if (p := self.phrases.of(t))
            and p.is_kind
            and p.quantifier in ("any", "none")
            and "other" not in p.words
            and (p.is_open or p.objects == self.world.names.everything)
        ]
        holding = [t for t in tokens if t in ("on", "in") or bases(t) & {"hold", "carry", "contain", "lift"}]
        named = [t for t in tokens if t[0] == "#" and t not in vague]
        if (
            len(vague) != 1
            or not holding
            or (holding[0] in PREPOSITIONS) != (tokens.index(vague[0]) < tokens.index(holding[0]))
        ):
            return None
        for words in (("clear",),) if holding == ["on"] else (("hand", "empty"), ("empty",), ("free",)):
            with suppress(NotUnderstood):
                fit = self.choose((*named, *words), wants_state=True)[1][0]
                if not fit.denies and fit.evidence == 1 and fit.frame.section == "predicates":
                    return (*named, *words)
        return None

    def _verb_index(self, tokens: Tokens) -> int:
        return next((i for i, t in enumerate(tokens) if t.islower() and "VERB" in lemmas(t)), len(tokens)) + 1

    def _polarity(self, tokens: Tokens, cues: set[str]) -> tuple[Tokens, bool]:
        """Settles what each denial reaches, and rewrites the phrases to suit."""
        result, denials = list(tokens), 0
        for index, token in enumerate(tokens):
            phrase = self.phrases.of(token)
            if token in ("NOT", "NEVER", "no", "neither") or (phrase and phrase.quantifier == "none"):
                denials += 1
            elif token == "BOTH" and denials:
                cues.add("NOT_BOTH")
            elif token == "ALWAYS" and denials:
                cues.add("NOT_ALWAYS")
            elif token == "SOME" and not any(t[0] == "#" for t in tokens[:index]):
                cues.add("FRONTED")
        if "ONLY" in cues and (place := self._restricted(tokens)) is not None:
            result[place], denials = self.phrases.add(self.others(self.phrases[int(tokens[place][1:])])), denials + 1
            cues.add("MUST")
        is_negative = denials % 2 == 1 or (denials == 2 and "NEVER" in cues and "NOT" not in cues)
        is_joint = cues & {"TOGETHER", "NOT_BOTH", "CASE"} or any(
            (phrase := self.phrases.of(token)) and phrase.quantifier in ("same", "different") for token in tokens
        )
        for index, token in enumerate(result):
            phrase = self.phrases.of(token)
            if phrase and phrase.quantifier == "all" and is_negative and not is_joint:
                is_after_denial = bool({"NOT", "NEVER"} & set(tokens[:index])) or any(
                    (other := self.phrases.of(t)) and other.quantifier == "none" for t in tokens[:index]
                )
                if not ("all" in phrase.words and is_after_denial) and "all" not in tokens[index:]:
                    result[index] = self.phrases.add(replace(phrase, quantifier="any"))
        return tuple(result), is_negative

    def _restricted(self, tokens: Tokens) -> int | None:
        """The phrase that "only" is about: the one right after it, or else the last."""
        start = tokens.index("ONLY")
        named = [i for i, t in enumerate(tokens) if (p := self.phrases.of(t)) and self.others(p).objects]
        if any(token[0] in "*%" for token in tokens) or not named:
            return None
        return start + 1 if start + 1 in named else named[-1]

    def others(self, phrase: Phrase) -> Phrase:
        names = self.world.names
        kinds = {names.kind_of[name] for name in phrase.objects}
        others = tuple(n for n in names.everything if names.kind_of[n] in kinds and n not in phrase.objects)
        return Phrase(others, ("other",), "any", is_kind=True, is_open=True)

    def _times(self, tokens: Tokens, is_negative: bool) -> tuple[int, int | None] | None:
        counts = [re.fullmatch(r"\*(\D+)(\d+)", token) for token in tokens if token[0] == "*"]
        limits = [bounds(count[1], int(count[2])) for count in counts if count]
        if not limits:
            return None
        least, most = max(least for least, _ in limits), min((m for _, m in limits if m is not None), default=None)
        return (0, least) if "ONLY" in tokens and most is None and not is_negative else (least, most)

    def routes(self, tokens: Tokens) -> list[Tokens]:
        """The clause or, for "between a and b", its two directions."""
        for index, token in enumerate(tokens[1:], 1):
            pair = self.phrases.of(token)
            is_route = tokens[index - 1] in ("between", "connecting", "linking", "joining")
            if is_route and pair and len(pair.objects) == 2:
                a, b = (self.phrases.add(Phrase((name,), (name,))) for name in pair.objects)
                rest = tuple(t for t in tokens[index + 1 :] if t not in ("either", "direction", "directions", "BOTH"))
                return [(*tokens[: index - 1], "from", x, "to", y, *rest) for x, y in ((a, b), (b, a))]
        return [tokens]

    def choose(self, tokens: Tokens, wants_state: bool, allows_static: bool = False) -> tuple[Statement, list[Fit]]:
        """The statement as it is best understood, with its best fit and any other action that fits as well."""
        scored = []
        for extra, said in self._statements(tokens, wants_state, allows_static):
            if said not in self._fits:
                self._fits[said] = fits(said, self.world)
            scored += [(extra + fit.cost + self._bias(fit, said), said, fit) for fit in self._fits[said][:40]]
        scored.sort(key=lambda entry: entry[0])
        usable = [entry for entry in scored if not entry[2].unexplained or self.guesses]
        if not usable or (usable[0][0] > scored[0][0] + 0.5):
            raise NotUnderstood(self._complaint(tokens, scored[0][2] if scored else None))
        cost, said, best = usable[0]
        rivals = [(c, s, f) for c, s, f in usable if f.frame is not best.frame and c < cost + _CLOSE]
        if not best.evidence and not self.guesses and rivals and rivals[0][0] < cost + 0.01 and cost > 0.9:
            raise NotUnderstood("It does not say what should be true of it.")
        if self.second_best and rivals:
            return rivals[0][1], [rivals[0][2]]
        if best.frame.section != "actions":  # "nobody is here" may be about nurses and, by another predicate, patients
            vague = {
                name for place, phrase in best.arguments if phrase.is_open and place == 0 for name in phrase.objects
            }
            for _, other, fit in rivals + [
                entry for entry in usable if entry[2].frame is not best.frame and entry[0] < cost + 0.4
            ]:
                theirs = {
                    name for place, phrase in fit.arguments if phrase.is_open and place == 0 for name in phrase.objects
                }
                if (
                    other is said
                    and fit.frame.section == "predicates"
                    and vague
                    and theirs
                    and vague.isdisjoint(theirs)
                    and (vague | theirs).isdisjoint(self.world.names.places)
                    and len(fit.arguments) == len(best.arguments)
                    and fit.denies == best.denies
                ):
                    return said, [best, fit]
            return said, [best]
        phrases = [phrase.words for _, phrase in best.arguments]
        alike = {
            fit.frame: fit
            for c, other, fit in reversed(rivals)
            if other is said
            and c < cost + _TIE + 0.05
            and fit.frame.section == "actions"
            and [p.words for _, p in fit.arguments] == phrases
        }
        return said, [best, *reversed(alike.values())]

    def _bias(self, fit: Fit, said: Statement) -> float:
        """What the task's dynamics say for or against a predicate."""
        world, frame = self.world, fit.frame
        if frame.section != "predicates":
            return 0.3 * (frame.section == "functions" and not fit.amounts and not fit.evidence)
        atoms = [Atom(frame.name, row) for row in islice(rows_for(frame, fit.arguments), 300)]
        if not fit.evidence:
            is_wanted = any(atom in self.wanted for atom in atoms)
            is_chore = any(
                agreement(verb, word) >= SYNONYM for word in frame.wordings[0].words for verb in ("done", "visit")
            )
            return -0.1 * is_wanted - 0.2 * is_chore - 0.1 * (bool(atoms) and all(map(world.is_permanent, atoms[:5])))
        if said.is_counted and atoms and world.is_permanent(atoms[0]):
            return 0.6  # it can come true only once
        own = [word for wording in frame.wordings for word in wording.words]
        verbs = [
            w
            for w in said.words
            if bases(w) & world.action_verbs and (said.is_counted or not any(agreement(w, o) > SYNONYM for o in own))
        ]
        if not verbs or said.wants_state:
            return 0
        # "Never drives to the depot" is about driving if the van starts there, or can get there in other ways.
        is_trivial = (
            any(map(world.holds_at_start, atoms)) != fit.denies and not said.says("origins") and not said.is_linked
        )
        is_trivial &= not fit.denies or said.says("unloading")
        is_manner = any(is_in(verb, "manners") for verb in verbs)
        is_open = len(fit.arguments) < len(frame.parameters) and fit.denies
        return 0.6 * (is_trivial or is_manner or is_open or (fit.denies and said.says("unloading")))

    def _statements(self, tokens: Tokens, wants_state: bool, static: bool) -> Iterator[tuple[float, Statement]]:
        """Each way to resolve the clause's pronouns and unsaid subject, with a cost that favours the likelier."""
        plain = " ".join(
            t for t in tokens if not (t.isupper() and t.isalpha()) and t[0] not in "*+," and t not in ("no", "neither")
        )
        words, mentions, amounts = self._parts(tuple(plain.split()))
        if len(mentions) > _MAX_MENTIONS:
            raise NotUnderstood("One clause names too many things. Split it up.")
        options: list[Sequence[Mention | None]] = []
        for mention in mentions:
            if mention.phrase.quantifier == "pronoun":
                found = [replace(mention, phrase=other) for other in self._antecedents(tokens, mention.phrase)]
                taken = [option[0].phrase for option in options if option[0]]  # two pronouns mean two things
                found = sorted(found, key=lambda other: other.phrase in taken)[:4]
                is_actor = not options and any(word in self.world.actors for word in self.sentence[:3])
                options.append([None, *found] if is_actor else [*found, None])
            else:
                options.append([mention])
        implied, is_counted = self._implied(tokens, mentions), any(token[0] == "*" for token in tokens)
        is_linked = not CONNECTIVES.union(["THEN"]).isdisjoint(self.sentence)
        for choice in islice(product(*(enumerate(option) for option in options)), 40):
            chosen = tuple(mention for _, mention in choice if mention)
            cost = sum(
                0.04 * rank + (0.3 * (place + 1) if mention is None and rank else 0)
                for place, (rank, mention) in enumerate(choice)
            )
            if len({m.phrase for m in chosen}) == len(chosen):
                extra = tuple(m for m in implied if all(m.phrase != other.phrase for other in chosen))
                yield (
                    cost,
                    Statement(
                        words, (*extra[:1], *chosen, *extra[1:]), amounts, wants_state, static, is_counted, is_linked
                    ),
                )

    def _parts(self, tokens: Tokens) -> tuple[Tokens, list[Mention], tuple[tuple[str, int], ...]]:
        words, mentions, amounts = [], [], []
        preposition, relation = "", "~"
        for index, token in enumerate(tokens):
            if phrase := self.phrases.of(token):
                mentions.append(Mention(phrase, preposition))
                words.append("#")
            elif token[0] == "%":
                relation = token[1:]
            elif token.isdecimal() and len(token) < 15:
                amounts.append((relation, -int(token) if tokens[index - 1 : index] == ("minus",) else int(token)))
                words.append("%")
                relation = "~"
            elif token != "minus":
                words.append(token)
            if token in PREPOSITIONS:
                preposition = token
            elif token not in word_list("filler"):
                preposition = ""
        if relation != "~":
            raise NotUnderstood("A comparison needs a number, as in 'at least 3'.")
        return tuple(words), mentions, tuple(amounts)

    def _antecedents(self, tokens: Tokens, pronoun: Phrase | None = None) -> list[Phrase]:
        """The other clauses' phrases: earlier subjects, then other earlier ones, then later ones."""
        here = next((i for i, token in enumerate(self.sentence) if token in tokens and token[0] == "#"), None)
        if here is None:
            here = next((i for i in reversed(range(len(self.sentence))) if self.sentence[i : i + 1] == tokens[-1:]), 0)
        ranked = []
        for index, token in enumerate(self.sentence):
            phrase = self.phrases.of(token)
            if phrase and token not in tokens and phrase.quantifier != "pronoun" and not phrase.is_open:
                is_object = index > 0 and self.sentence[index - 1] in PREPOSITIONS
                if not pronoun or not set(phrase.objects).isdisjoint(pronoun.objects):
                    quantifier = "any" if phrase.quantifier == "none" else phrase.quantifier
                    is_there = bool(pronoun and pronoun.words == ("there",))
                    rank = (index > here, is_object != is_there, -index if is_there else index)
                    ranked.append((rank, replace(phrase, quantifier=quantifier)))
        return list(dict.fromkeys(phrase for _, phrase in sorted(ranked, key=lambda entry: entry[0])))

    def _implied(self, tokens: Tokens, mentions: list[Mention]) -> list[Mention]:
        """The subject of a clause that has none, and the place in "and never comes back"."""
        kind_of = self.world.names.kind_of
        own = {
            kind_of[m.phrase.objects[0]]
            for m in mentions
            if not m.preposition and m.phrase.quantifier != "pronoun" and not m.phrase.is_kind
        }
        others = [p for p in self._antecedents(tokens) if kind_of[p.objects[0]] not in own]
        has_subject = any(token[0] == "#" for token in tokens[: self._verb_index(tokens) - 1]) and any(
            t.islower() and "VERB" in lemmas(t) for t in tokens
        )
        implied = [] if has_subject else others[:1]
        is_relative = (
            {"STAY", "AGAIN"} & set(tokens)
            or any(is_in(t, "origins") or is_in(t, "departures") for t in tokens)
            or tokens[-1] in ("aboard", "inside")
        )
        if (is_relative and len(mentions) < 2) or not mentions:
            implied += [phrase for phrase in others[:3] if phrase not in implied]
        return [Mention(phrase, is_implied=True) for phrase in implied]

    def _complaint(self, tokens: Tokens, nearest: Fit | None) -> str:
        known = ("filler", "light")
        content = [
            t for t in tokens if t.islower() and t not in (*PREPOSITIONS, "no") and not any(is_in(t, k) for k in known)
        ]
        words = list(dict.fromkeys(nearest.unexplained if nearest and nearest.unexplained else content))
        if words:
            return f"The task has nothing that matches {listed([repr(word) for word in words[:4]])} here."
        return "The task has no fact or action that relates these things in this way."


def _either_way(there: Tree, back: Tree) -> Tree:
    if isinstance(there, Some) and isinstance(back, Some):
        return replace(there, parts=tuple(map(_either_way, there.parts, back.parts)))
    (one,), (other,) = leaves(there), leaves(back)
    state = one.state if one == other else any_of(one.state, other.state)
    return replace(one, state=state, event=state)
