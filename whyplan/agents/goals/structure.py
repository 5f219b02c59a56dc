"""Splits a sentence into clauses and the links between them. Of the ways to split it, the first that works is taken."""

from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Callable

from whyplan.agents.goals.lexicon import is_in, stem, word_list
from whyplan.agents.goals.meaning import SCOPES, Chain, Clause, Joint, Link, Node, Some, clauses, cues_of, with_cues
from whyplan.agents.goals.phrases import NotUnderstood, Phrase
from whyplan.agents.goals.statements import CONNECTIVES, Reader, Tokens
from whyplan.agents.goals.timing import Timing
from whyplan.planning.english import PREPOSITIONS, lemmas, verb_of

_MAX_ATTEMPTS = 400
_MODIFIERS = ("ONLY", "NEXT", "NOT", "NEVER", "LATER", "SOME", "strictly")
_JOINERS = ("and", "BUT", "or", "nor", ",")
_AUXILIARIES = frozenset("is are be do does did has have had get gets got the up down back time".split())
_TIMES = frozenset({*SCOPES, "NEVER"})
Attempt = Callable[[], Node]


class Parser:
    def __init__(self, reader: Reader):
        self.reader, self.phrases = reader, reader.phrases
        self._parsed: dict[tuple[Tokens, Tokens], Node | NotUnderstood] = {}

    def parse(self, tokens: Tokens, model: Tokens = ()) -> Node:
        """`model` is the clause that a fragment such as "before the kitchen" takes its missing words from."""
        while tokens and tokens[0] in (",", ";", "and", "BUT", "THEN", "so", "that"):
            tokens = tokens[1:]
        while tokens and tokens[-1] in (",", ";", "and", "THEN"):
            tokens = tokens[:-1]
        if (tokens, model) not in self._parsed:
            if len(self._parsed) > _MAX_ATTEMPTS:
                raise NotUnderstood("The sentence is too involved. Try one condition a sentence.")
            self._parsed[tokens, model] = self._first_success(tokens, model)
        result = self._parsed[tokens, model]
        if isinstance(result, NotUnderstood):
            raise result
        return result

    def _first_success(self, tokens: Tokens, model: Tokens) -> Node | NotUnderstood:
        errors = []
        for attempt in self._attempts(tokens, model) if tokens else ():
            try:
                node = attempt()
                Timing().goal(node)  # a split that has no meaning is no success
                return node
            except NotUnderstood as error:
                errors.append(error)
        return errors[0] if errors else NotUnderstood("A part of the sentence says nothing about the task.")

    def _attempts(self, tokens: Tokens, model: Tokens) -> Iterator[Attempt]:
        def splits(*at: str) -> list[int]:
            return [index for index, token in enumerate(tokens) if token in at and 0 < index < len(tokens) - 1]

        if breaks := splits(";"):
            yield partial(self._joined, tokens, breaks[0], model)
            return
        if "SO" in tokens[:-1]:  # what comes before it is only a reason
            yield partial(self.parse, tokens[tokens.index("SO") + 1 :], model)
            return
        links = [index for index, token in enumerate(tokens) if token in CONNECTIVES]
        is_fronted = bool(links) and not self._has_substance(tokens[: links[0]]) and "first" not in tokens[: links[0]]
        joins = [i for i in splits(*_JOINERS) if tokens[i] != "," or tokens[i + 1] not in (*_JOINERS, "THEN")]
        joins.sort(key=lambda index: (tokens[index] == ",", tokens[index - 1] != ",", tokens[index] in ("or", "nor")))
        for index in joins:
            if links and self._is_main_break(tokens, index, links, is_fronted):
                yield partial(self._joined, tokens, index, model)
        if is_fronted:
            start = links[0] + 1
            cuts = sorted(range(start + 1, len(tokens)), key=lambda cut: self._cut_rank(tokens, cut))
            for cut in cuts if not any(tokens[cut] in (",", "THEN") for cut in cuts) else splits(",", "THEN"):
                if cut > start:
                    yield partial(self._fronted, tokens, links[0], cut, model)
            return
        thens = [index for index in splits("THEN") if tokens[index - 1] != "ONLY" or index > 1]
        if thens and (not links or thens[0] < links[0]):
            yield partial(self._chained, tokens, thens[0], model)
        for index in links:
            yield partial(self._linked, tokens, index, model)
        for index in thens if links else ():
            yield partial(self._chained, tokens, index, model)
        if not links and not thens:
            for index in joins:
                yield partial(self._joined, tokens, index, model)
            yield partial(self._clause, tokens, model)
        for index in range(2, len(tokens) - 1):  # two orders typed with no comma between them
            if (
                tokens[index - 1][0] == "#"
                and tokens[0].islower()
                and (tokens[index] in ("do", "you", "NEVER") or verb_of(tokens[index], "VB"))
            ):
                yield partial(self._joined, (*tokens[:index], ";", *tokens[index:]), index, model)

    def _has_substance(self, tokens: Tokens) -> bool:
        return any(token[0] == "#" or self._is_content(token) for token in tokens)

    def _is_content(self, token: str) -> bool:
        return (
            token.islower()
            and token not in PREPOSITIONS
            and token not in _JOINERS
            and (
                not is_in(token, "filler")
                or (stem(token) in self.reader.world.names.verbs and token not in _AUXILIARIES)
            )
        )

    def _is_main_break(self, tokens: Tokens, index: int, links: list[int], is_fronted: bool) -> bool:
        """Whether this "and" joins whole sentences, and not two parts on one side of a link."""
        left, right = tokens[:index], tokens[index + 1 :]
        if is_fronted and not {",", "THEN"} & set(left[links[0] : -1]):
            return False
        if links[0] < index < links[-1]:
            return tokens[index] != "," or right[0] not in CONNECTIVES or "," in right
        if tokens[index] == ",":
            return False
        is_marked = tokens[index] == "BUT" or left[-1] == ","
        if index < links[0]:
            return (
                is_marked
                or bool({"END", "ALWAYS", "NEVER", "SOME"} & set(left))
                and right[0] not in PREPOSITIONS
                and tokens[index] != "or"
                or not self._has_substance(right[: links[0] - index - 1])
            )
        if is_fronted:
            return is_marked and right[0][0] == "#" and bool({"END", "ALWAYS"} & set(right))
        return (
            (is_marked and bool({*_TIMES, "MUST"} & set(right)))
            or bool({*_TIMES, "MUST"} & set(right))
            and tokens[index] != "or"
        )

    def _cut_rank(self, tokens: Tokens, cut: int) -> tuple[int, int]:
        """Where the main clause likeliest starts when no comma shows it."""
        phrase, previous = self.phrases.of(tokens[cut]), tokens[cut - 1]
        follows = "".join(tokens[cut + 1 : cut + 2])
        is_subject = bool(phrase) and previous not in PREPOSITIONS - {"up", "on", "off"} and bool(follows)
        if is_subject and (
            follows in ("MUST", "NEVER", "NOT", "is", "are", "will", "STAY")
            or previous[0] == "#"
            or verb_of(follows, "VBZ")
        ):
            return 0, cut
        if tokens[cut] in ("you", "we", "NEVER", "do", "MUST") or (
            previous[0] == "#" and self._is_content(tokens[cut]) and cut > 3
        ):
            return 1, cut
        return 2 + (previous in PREPOSITIONS), -cut

    def _fronted(self, tokens: Tokens, link: int, cut: int, model: Tokens) -> Node:
        other, main = tokens[link + 1 : cut], tokens[cut:]
        modifiers = frozenset(token for token in tokens[:link] if token in _MODIFIERS)
        if not self._has_substance(main) or not self._has_substance(other):
            raise NotUnderstood("A condition needs something to go with it.")
        if any(map(self._is_content, other)) or not any(map(self._is_content, main)):
            other_node, main_node = self.parse(other, model), self.parse(main, other)
        else:
            main_node, other_node = self.parse(main, model), self.parse(other, main)
        return self._link(tokens[link], main_node, other_node, modifiers | {"FRONTED"})

    def _linked(self, tokens: Tokens, index: int, model: Tokens) -> Node:
        start = index
        while (
            start > 1 and tokens[start - 1] in (*_MODIFIERS, ",") and tokens[start - 1] not in ("NOT", "NEVER", "SOME")
        ):
            start -= 1
        main, other, connective = tokens[:start], tokens[index + 1 :], tokens[index]
        modifiers = set(tokens[start:index])
        if "ONLY" in main and connective not in ("BEFORE", "UNTIL", "WITHOUT"):
            main, modifiers = tuple(token for token in main if token != "ONLY"), {*modifiers, "ONLY"}
        if connective in ("IMPLIES", "TRIGGERS"):
            cues = frozenset(
                {"LATER"} if connective == "TRIGGERS" and "NEXT" not in modifiers else modifiers & {"NEXT"}
            )
            result = self.parse(other, main)
            result = replace(result, cues=result.cues | cues) if isinstance(result, Clause) else result
            cause = self.parse(tuple(token for token in main if token not in ("ALWAYS", "SOME", "EVENTUALLY")), model)
            return Link("IF" if connective == "IMPLIES" else "WHENEVER", result, cause)
        if connective == "BEFORE" and other and not self._has_substance(other) and "else" in other:
            return self.parse((*main, "first"), model)
        try:
            main_node = self.parse(main, model)
        except NotUnderstood:  # "soup comes before lasagne for table 1"
            tail = next(
                (i for i, token in enumerate(other) if token in PREPOSITIONS and i and other[i - 1][0] == "#"), 0
            )
            if not tail:
                raise
            main += other[tail:]
            main_node = self.parse(main, model)
        return self._link(connective, main_node, self.parse(other, main), frozenset(modifiers))

    def _link(self, connective: str, main: Node, other: Node, cues: frozenset[str]) -> Node:
        if connective == "BEFORE" and isinstance(other, Link) and other.connective == "BEFORE":  # a before b before c
            return Joint("and", (Link(connective, main, other.main, cues), other))
        return Link(connective, main, other, cues)

    def _chained(self, tokens: Tokens, index: int, model: Tokens) -> Node:
        left, right = tokens[:index], tokens[index + 1 :]
        if "ONLY" in left[-2:]:
            left = tuple(token for token in left[:-2] + tuple(t for t in left[-2:] if t != "ONLY"))
            right = ("STRICT", *right)
        first, rest = self.parse(left, model), self.parse(right, self._full(left, model))
        if (
            isinstance(first, Clause)
            and isinstance(rest, Clause)
            and (first.tree, first.is_negative) == (rest.tree, rest.is_negative)
            and not rest.cues & {"STAY", "AGAIN"}
        ):
            raise NotUnderstood("It is not clear what should follow what.")
        firsts = first.parts if isinstance(first, Joint) and "," in left[:-1] and "and" not in left[:-1] else (first,)
        return Chain((*firsts, *(rest.parts if isinstance(rest, Chain) else (rest,))))

    def _joined(self, tokens: Tokens, index: int, model: Tokens) -> Node:
        left, right, joiner = tokens[:index], tokens[index + 1 :], tokens[index]
        if joiner == "or" and left[-1] == "," and self._is_aside(right, ",") and len(right) > 2:
            return self.parse(left, model)  # ", or the fuse blows"
        if joiner in (",", ";", "BUT"):
            for aside, kept in ((left, right), (right, left)):
                if self._is_aside(aside, joiner):
                    cues = (
                        tuple(token for token in aside if token.isupper() or token[0] in "*+")
                        if self._is_cue_only(aside)
                        else ()
                    )
                    return self.parse((*cues, *kept) if aside is left else (*kept, *cues), model)
        if joiner == ",":  # the last conjunction of a list speaks for its commas
            joiner = next((token for token in right if token in ("and", "or")), "and")
        is_exclusive = "XOR" in right and joiner == "or"
        right = tuple(token for token in right if token != "XOR" or not is_exclusive)
        left, right = self._shared(left, right, joiner)
        first, second = self.parse(left, model), self.parse(right, self._full(left, model))
        denies_all = isinstance(first, Clause) and first.is_negative and isinstance(second, Clause | Joint)
        if (
            denies_all
            and joiner in ("or", "nor")
            and "either" not in left
            and (joiner == "nor" or right[0][0] != "#" and "MUST" not in right)
        ):
            return Joint("and", (first, _denied(second, first.cues & {*_TIMES, "MUST", "EVER"})))  # type: ignore[union-attr]
        if (
            isinstance(first, Clause)
            and isinstance(second, Clause)
            and joiner in ("and", "or")
            and (merged := self._merged(first, second, joiner))
        ):
            return merged
        if joiner != ";":
            stays = "STAY" in right and not any((p := self.phrases.of(t)) and p.quantifier != "pronoun" for t in right)
            if (
                (stays or "LATER" in cues_of(second))
                and not cues_of(first) & {"LATER", "NEVER", "ALWAYS", "STAY"}
                and not model
                and joiner != "or"
            ):
                return Chain((first, second))
            first, second = self._scoped(first, second, left, right)
        return Joint("either" if is_exclusive else "or" if joiner == "or" else "and", (first, second))

    def _is_cue_only(self, tokens: Tokens) -> bool:
        return not self._has_substance(tokens) and not CONNECTIVES & set(tokens)

    def _is_aside(self, tokens: Tokens, joiner: str) -> bool:
        """Whether the words are only a remark, such as "to be safe" or "that is important"."""
        if self._is_cue_only(tokens):
            return True
        verbs = self.reader.world.names.verbs
        is_about_task = any(
            (token[0] == "#" and self.phrases[int(token[1:])].quantifier != "pronoun")
            or token[0] in "%*"
            or token[0].isdigit()
            or token in CONNECTIVES
            or token in ("MUST", "NEVER", "END", "ALWAYS")
            or is_in(token, "outside")
            or token in verbs
            for token in tokens
        )
        return not is_about_task and joiner != "BUT"

    def _shared(self, left: Tokens, right: Tokens, joiner: str) -> tuple[Tokens, Tokens]:
        """Gives "clean" its object in "clean and paint the hall"."""
        if not any(token[0] == "#" for token in left) and self._has_substance(left):
            start = next((index for index, token in enumerate(right) if token[0] == "#"), None)
            if start and right[start - 1] not in PREPOSITIONS and self._is_content(left[-1]) and len(left) < 4:
                return (*left, *right[start:]), right
        if (
            self._has_substance(left)
            and not self._verbs(left)
            and not {"MUST", "END", "NEVER", "NOT", "STAY"} & set(left)
        ):
            start = next(
                (
                    i
                    for i, token in enumerate(right)
                    if token in ("is", "are", "MUST", "get", "STAY", "NEVER", "BOTH", "END")
                ),
                0,
            )
            has_nouns = any(map(self._is_content, left)) and self._has_substance(right[:start])
            if start and has_nouns:
                predicate = tuple(token for token in right[start:] if token not in ("NEVER", "NOT", "BOTH", "TOGETHER"))
                is_joint = {"BOTH", "TOGETHER"} & set(right[start:]) and {"NEVER", "NOT"} & set(right[start:])
                if is_joint:
                    return ("NEVER", "CASE", *left, *predicate), tuple(t for t in right if t not in ("NEVER", "NOT"))
                return (*left, *(t for t in right[start:] if t != "TOGETHER")), right
        return left, right

    def _merged(self, first: Clause, second: Clause, joiner: str) -> Clause | None:
        """One clause for two statements about the same moment."""
        is_denied = first.is_negative and first.cues & {"CASE", "NOT_BOTH"} and not isinstance(first.tree, Some)
        is_together = (
            "TOGETHER" in second.cues
            or "FRONTED" in first.cues
            and not second.cues & _TIMES
            and "LATER" not in second.cues
        )
        is_always = (
            joiner == "or"
            and "ALWAYS" in first.cues | second.cues
            and not first.is_negative
            and not second.cues & {"END", "SOME", "NEVER"}
            and not first.cues & {"END", "SOME"}
            and "ALWAYS" not in first.cues & second.cues
        )
        if (
            not (is_denied or is_together or is_always)
            or first.times
            or second.times
            or first.cues & second.cues & {"TOGETHER"}
            and first.is_negative
            and second.is_negative
        ):
            return None
        parts = (first.tree, Some(0, 0, (second.tree,)) if second.is_negative else second.tree)
        cues = first.cues | second.cues | ({"TOGETHER"} if "NOT_BOTH" not in first.cues else set())
        return Clause(Some(2 if joiner == "and" else 1, None, parts), cues, first.is_negative)

    def _scoped(self, first: Node, second: Node, left: Tokens, right: Tokens) -> tuple[Node, Node]:
        """Lets one "at the end" or "always" speak for both parts."""
        if isinstance(first, Clause | Joint):
            has_own_verb = (
                "MUST" in right
                or any(self._is_content(t) and is_in(t, "passing") for t in right)
                and left[0] not in SCOPES
            )
            if not has_own_verb or left[0] in SCOPES:
                second = with_cues(second, cues_of(first) & SCOPES)
        if isinstance(second, Clause | Joint) and right[-1] in SCOPES:
            first = (
                with_cues(first, frozenset(right[-1:]))
                if right[-1] != "END" or not any(is_in(t, "passing") and self._is_content(t) for t in left)
                else first
            )
        return first, second

    def _full(self, tokens: Tokens, model: Tokens) -> Tokens:
        return self._completed(tokens, model) or tokens

    def _clause(self, tokens: Tokens, model: Tokens) -> Node:
        if completed := self._completed(tokens, model):
            with suppress(NotUnderstood):
                clause = self.reader.clause(completed)
                return replace(clause, cues=clause.cues | {"ECHO"})
        if model and not self._verbs(tokens) and (verbs := self._verbs(model)):
            with suppress(NotUnderstood):
                return self.reader.clause((*tokens, *(verb for verb in verbs if verb.islower())))
        clause = self.reader.clause(tokens)
        if clause.cues & {"FIRST", "LAST"} and not model and self._stands_alone(tokens):
            return self._ranked(tokens, clause)
        return clause

    def _verbs(self, tokens: Tokens) -> Tokens:
        """The words that can only be the clause's verb or what it says of its subject."""
        found, in_noun = [], False
        for token in tokens:
            classes = set(lemmas(token))
            is_noun = (
                "NOUN" in classes and (in_noun or "VERB" not in classes) and token not in ("is", "are", "gets", "has")
            )
            if (
                token.islower()
                and token not in PREPOSITIONS
                and classes & {"VERB", "ADJ"}
                and not is_noun
                and not (in_noun and token == tokens[tokens.index(token)] and tokens[tokens.index(token) - 1] == "the")
            ):
                found.append(token)
            in_noun = token in ("the", "a", "an", "its", "'s") or (in_noun and is_noun)
        return tuple(found)

    def _stands_alone(self, tokens: Tokens) -> bool:
        return not (CONNECTIVES | {"THEN", "LATER"}) & set(self.reader.sentence) and bool(
            {"first", "last"} & set(tokens)
        )

    def _ranked(self, tokens: Tokens, clause: Clause) -> Node:
        """ "First" and "last" are before and after all others of the kind."""
        named = [
            i
            for i, t in enumerate(tokens)
            if (p := self.phrases.of(t)) and p.quantifier == "one" and self.reader.others(p).objects
        ]
        if not named:
            raise NotUnderstood("It is not clear what this should come before or after.")
        is_mover = self.phrases[int(tokens[named[0]][1:])].objects[0] in self.reader.world.movers
        place = named[-1] if is_mover else named[0]
        others = self.reader.others(self.phrases[int(tokens[place][1:])])
        if "LAST" in clause.cues:
            others = replace(others, quantifier="all")
        rest = self.reader.clause((*tokens[:place], self.phrases.add(others), *tokens[place + 1 :]))
        return Link("BEFORE" if "FIRST" in clause.cues else "AFTER", clause, rest)

    def _completed(self, fragment: Tokens, model: Tokens) -> Tokens | None:
        """The model with the fragment's phrases in place of their like, if the fragment has no words of its own."""
        own = [(index, phrase) for index, token in enumerate(fragment) if (phrase := self.phrases.of(token))]
        if not model or not own or any(self._is_content(t) and t not in word_list("stand_ins") for t in fragment):
            return None
        cut = max((i for i, token in enumerate(model) if token in CONNECTIVES or token in (";", "THEN")), default=-1)
        model = model[cut + 1 :] if any(token[0] == "#" for token in model[cut + 1 :]) else model[:cut]
        if any(token in PREPOSITIONS and token not in model for token in fragment) and len(own) > 1:
            return None
        result = [
            t
            for t in model
            if not (t.isupper() and t.isalpha()) and t[0] not in "*+" and t not in ("first", "either", "neither", "no")
        ]
        free = [index for index, token in enumerate(result) if token[0] == "#"]
        for index, phrase in own:
            preposition = fragment[index - 1] if index and fragment[index - 1] in PREPOSITIONS else ""

            def distance(place: int, phrase: Phrase = phrase, preposition: str = preposition) -> tuple[int, bool]:
                unlike = self._unlikeness(phrase, self.phrases[int(result[place][1:])])
                return unlike, (result[place - 1] if place and result[place - 1] in PREPOSITIONS else "") != preposition

            place = min(free, key=distance, default=None)
            if place is None or distance(place)[0] > 2:
                return None
            free.remove(place)
            result[place] = fragment[index]
        for place in free:
            if self.phrases[int(result[place][1:])].quantifier == "none":
                result[place] = self.phrases.add(replace(self.phrases[int(result[place][1:])], quantifier="any"))
        return (*(t for t in fragment if (t.isupper() and t.isalpha()) or t[0] in "*+" or t == "no"), *result)

    def _unlikeness(self, one: Phrase, other: Phrase) -> int:
        world = self.reader.world
        first, second = one.objects[0], other.objects[0]
        if one.quantifier == "pronoun":
            return 3
        if world.names.kind_of[first] == world.names.kind_of[second] and not one.is_open and not other.is_open:
            return 0
        shared = any(
            not members.isdisjoint(one.objects) and not members.isdisjoint(other.objects)
            for frame in world.frames
            for members in frame.members
        )
        return (1 if one.is_open and second not in world.movers else 2) if shared else 3


def _denied(node: Node, cues: frozenset[str]) -> Node:
    if isinstance(node, Clause):
        return replace(node, is_negative=True, cues=node.cues | cues)
    return Joint("and", tuple(_denied(clause, cues) for clause in clauses(node)))
