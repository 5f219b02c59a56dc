"""Splits a sentence into clauses and the links between them. Of the ways to split it, the first that works is taken."""

from collections.abc import Callable, Iterator
from contextlib import suppress
from dataclasses import replace
from functools import partial

from whyplan.agents.goals.facts.chooser import Chooser
from whyplan.agents.goals.facts.meaning import Chain, Clause, Joint, Link, Node, cues_of
from whyplan.agents.goals.grammar.asides import is_order, is_report, without_aside
from whyplan.agents.goals.grammar.clauses import read_clause
from whyplan.agents.goals.grammar.ellipsis import Ellipsis, verbs
from whyplan.agents.goals.grammar.joining import TIMES, joined
from whyplan.agents.goals.grammar.links import Meaning
from whyplan.agents.goals.words.phrases import CONNECTIVES, JOINERS, LINKS, NotUnderstood, Tokens, is_cue
from whyplan.planning.english import PREPOSITIONS, verb_of

_MAX_SPANS = 400
_TOO_INVOLVED = "The sentence is too involved. Try one condition a sentence."
_CONDITIONS = frozenset({"IF", "WHEN", "WHENEVER", "ONCE", "UNLESS", "IFF", "IMPLIES", "TRIGGERS"})
_MODIFIERS = frozenset({"ONLY", "NEXT", "LATER", "strictly"})


class Parser:
    def __init__(self, chooser: Chooser):
        self.chooser, self.phrases = chooser, chooser.phrases
        self.ellipsis = Ellipsis(chooser.phrases, chooser.world)
        self._parsed: dict[tuple[Tokens, Tokens], Node | NotUnderstood] = {}

    def parse(self, tokens: Tokens, model: Tokens = ()) -> Node:
        """`model` is the clause that a fragment such as "before the kitchen" takes its missing words from."""
        while tokens and tokens[0] in (",", ";", "and", "or", "BUT", "THEN", "so", "that"):
            tokens = tokens[1:]
        while tokens and tokens[-1] in (",", ";", "and", "THEN"):
            tokens = tokens[:-1]
        if (tokens, model) not in self._parsed:
            if len(self._parsed) > _MAX_SPANS:
                raise NotUnderstood(_TOO_INVOLVED)
            self._parsed[tokens, model] = NotUnderstood(_TOO_INVOLVED)  # in case a split leads back to this span
            self._parsed[tokens, model] = self._first_success(tokens, model)
        result = self._parsed[tokens, model]
        if isinstance(result, NotUnderstood):
            raise NotUnderstood(str(result))
        return result

    def _first_success(self, tokens: Tokens, model: Tokens) -> Node | NotUnderstood:
        errors = []
        for attempt in self._attempts(tokens, model) if tokens else ():
            try:
                node = attempt()
                Meaning().goal(node)  # a split that has no meaning is no success
                return node
            except NotUnderstood as error:
                errors.append(error)
        return errors[0] if errors else NotUnderstood("A part of the sentence says nothing about the task.")

    def _attempts(self, tokens: Tokens, model: Tokens) -> Iterator[Callable[[], Node]]:
        def inner(*wanted: str) -> list[int]:
            return [index for index in range(1, len(tokens) - 1) if tokens[index] in wanted]

        def at(split: Callable[[Tokens, Tokens, int], Node], places: list[int]) -> list[Callable[[], Node]]:
            return [partial(split, tokens, model, place) for place in places]

        if inner(";"):
            yield from at(self._joined, inner(";")[:1])
            return
        if "SO" in tokens[:-1]:  # what comes before it is only a reason
            yield partial(self.parse, tokens[tokens.index("SO") + 1 :], model)
            if not self.ellipsis.has_substance(tokens[tokens.index("SO") + 1 :]):
                yield partial(self.parse, tokens[: tokens.index("SO")], model)
            return
        if inner("OTHERWISE"):
            yield from at(self._otherwise, inner("OTHERWISE")[:1])
            return
        links, thens = [index for index, token in enumerate(tokens) if token in CONNECTIVES], inner("THEN")
        joins = [
            index for index in inner(*JOINERS) if tokens[index] != "," or tokens[index + 1] not in (*JOINERS, "THEN")
        ]
        joins.sort(key=lambda index: (tokens[index] == ",", tokens[index - 1] != ",", tokens[index] in ("or", "nor")))
        yield from at(self._joined, [i for i in joins if thens and i > thens[-1] and not links and _is_ban(tokens, i)])
        if links:
            is_fronted = not self.ellipsis.has_substance(tokens[: links[0]]) and "first" not in tokens[: links[0]]
            if not is_fronted:
                yield from at(self._chained, [i for i in thens[:1] if _CONDITIONS.isdisjoint(tokens[:i])])
            yield from at(self._joined, [i for i in joins if self._joins_sentences(tokens, i, links, is_fronted)])
            if is_fronted:
                cuts = [cut for cut in inner(",", "THEN") if cut > links[0] + 1]
                cuts = cuts or sorted(range(links[0] + 2, len(tokens)), key=partial(self._cut_rank, tokens))
                cuts = [cut for cut in cuts if tokens[cut - 1] not in ("NOT", "NEVER", "MUST", "MAY", "the")]
                yield from at(self._fronted, cuts)
                return
            yield from at(self._linked, links)
            if "DURING" in tokens[links[0] :]:  # "during the night shift" may just name an argument
                yield partial(self.parse, tuple("in" if t == "WHILE" else t for t in _without(tokens, "DURING")), model)
        yield from at(self._chained, thens)
        if not links and not thens:
            yield from at(self._joined, joins)
            yield partial(self._clause, tokens, model)
            for index in inner("at", "in")[-1:]:  # "the hatch is never open at the garage"
                if tokens[index + 1][0] == "#" and (
                    any(map(self.ellipsis.is_content, tokens[:index])) or tokens[index - 1] in ("up", "down")
                ):
                    main = (*tokens[:index], *tokens[index + 2 :])
                    yield partial(self.parse, (*main, "WHILE", "be", *tokens[index : index + 2]), model)
        for index in range(2, len(tokens) - 1) if tokens[0].islower() else ():  # two orders with no comma between them
            if tokens[index - 1][0] == "#" and (tokens[index] in ("you", "NEVER") or verb_of(tokens[index], "VB")):
                yield partial(self._joined, (*tokens[:index], ";", *tokens[index:]), model, index)

    def _joins_sentences(self, tokens: Tokens, index: int, links: list[int], is_fronted: bool) -> bool:
        """Whether this "and" joins whole sentences, and not two parts on one side of a link."""
        left, joiner, right = tokens[:index], tokens[index], tokens[index + 1 :]
        if is_fronted and not {",", "THEN"} & set(left[links[0] : -1]):
            return False
        if links[0] < index < links[-1]:
            return joiner != "," or right[0] not in CONNECTIVES or "," in right
        if joiner == ",":
            return False
        is_marked = joiner == "BUT" or left[-1] == ","
        if index < links[0]:
            is_timed = bool((TIMES - {"STAY", "START"}) & {*left}) and right[0] not in PREPOSITIONS and joiner != "or"
            return is_marked or is_timed or not self.ellipsis.has_substance(tokens[index + 1 : links[0]])
        if is_fronted:
            return is_marked and right[0][0] == "#" and bool({"END", "ALWAYS"} & {*right})
        return bool({*TIMES, "MUST"} & {*right}) and (is_marked or joiner != "or")

    def _cut_rank(self, tokens: Tokens, cut: int) -> tuple[int, int]:
        """Where the main clause likeliest starts when no comma shows it."""
        previous, token, following = tokens[cut - 1], tokens[cut], "".join(tokens[cut + 1 : cut + 2])
        has_verb = following in ("are", "will", "board") or following.isupper() or verb_of(following, "VBZ")
        may_be_subject = token[0] == "#" and following and previous not in PREPOSITIONS - {"up", "on", "off"}
        if token == "the" and following in self.chooser.world.actors and previous not in PREPOSITIONS:
            return 0, cut
        if may_be_subject and (has_verb or previous[0] == "#"):
            return 0, cut
        if token in ("you", "we", "do", "NEVER", "MUST") or (
            cut > 3 and previous[0] == "#" and self.ellipsis.is_content(token)
        ):
            return 1, cut
        return 2 + (previous in PREPOSITIONS), -cut

    def _fronted(self, tokens: Tokens, model: Tokens, cut: int) -> Node:
        link = next(index for index, token in enumerate(tokens) if token in CONNECTIVES)
        other, main = tokens[link + 1 : cut], tokens[cut:]
        if not self.ellipsis.has_substance(main) or not self.ellipsis.has_substance(other):
            raise NotUnderstood("A condition needs something to go with it.")
        if any(map(self.ellipsis.is_content, other)) or not any(map(self.ellipsis.is_content, main)):
            other_node, main_node = self.parse(other, model), self.parse(main, other)
        else:
            main_node, other_node = self.parse(main, model), self.parse(other, main)
        return Link(tokens[link], main_node, other_node, frozenset({*filter(is_cue, tokens[:link]), "FRONTED"}))

    def _linked(self, tokens: Tokens, model: Tokens, index: int) -> Node:
        start = index
        while start > 1 and tokens[start - 1] in {*_MODIFIERS, ","}:
            start -= 1
        main, connective, other, cues = tokens[:start], tokens[index], tokens[index + 1 :], {*tokens[start:index]}
        if "ONLY" in main and connective not in ("BEFORE", "UNTIL", "WITHOUT"):
            main, cues = _without(main, "ONLY"), {*cues, "ONLY"}
        if connective == "IMPLIES":
            return Link("IF", self.parse(other, main), self.parse(main, model))
        if connective == "TRIGGERS":
            cause = _without(main, "ALWAYS", "SOME", "EVENTUALLY")
            return Link(
                "WHENEVER", self.parse((*other, "NEXT" if "NEXT" in cues else "LATER"), main), self.parse(cause, model)
            )
        if connective == "BEFORE" and "else" in other and not self.ellipsis.has_substance(other):
            return self.parse((*main, "first"), model)
        tail = next((i for i in range(1, len(other)) if other[i] in PREPOSITIONS and other[i - 1][0] == "#"), None)
        if len(main) == tail == 1:  # "w1 precedes w2 in the oven"
            main += other[1:]
        try:
            main_node = self.parse(main, model)
        except NotUnderstood:  # "soup comes before lasagne for table 1"
            if tail is None:
                raise
            main += other[tail:]
            main_node = self.parse(main, model)
        other_node = self._possession(main, other) if connective == "WITHOUT" else None
        other_node = other_node or self.parse(other, main)
        if connective == "BEFORE" and isinstance(other_node, Link) and other_node.connective == "BEFORE":
            return Joint("and", (Link(connective, main_node, other_node.main, frozenset(cues)), other_node))
        return Link(connective, main_node, other_node, frozenset(cues))

    def _possession(self, main: Tokens, other: Tokens) -> Node | None:
        """Reads "without the sword" as "without having it", unless it is like something in the main clause."""
        kind_of = self.chooser.world.names.kind_of
        kinds = [{kind_of[phrase.objects[0]] for _, phrase in self.phrases.among(side)} for side in (main, other)]
        is_person = any(phrase.objects[0] in self.chooser.world.names.people for _, phrase in self.phrases.among(other))
        if kinds[0].isdisjoint(kinds[1]) and not is_person and not any(map(self.ellipsis.is_content, other)):
            with suppress(NotUnderstood):
                return read_clause(("ECHO", "has", *other), self.chooser)
        return None

    def _otherwise(self, tokens: Tokens, model: Tokens, index: int) -> Node:
        match self._both(tokens[:index], tokens[index + 1 :], model):
            case Link("IF", _, Clause() as condition) as first, second:
                opposite = replace(condition, is_negative=not condition.is_negative)
                return Joint("and", (first, replace(first, main=second, other=opposite)))
            case Clause() as first, Clause() as second:
                return Joint("or", (first, second))
        raise NotUnderstood("It is not clear what 'otherwise' is the alternative to.")

    def _chained(self, tokens: Tokens, model: Tokens, index: int) -> Node:
        left, right = tokens[:index], tokens[index + 1 :]
        if left[-1] == "ONLY":
            left, right = left[:-1], ("STRICT", *right)
        first, rest = self._both(left, right, model)
        is_repeat = isinstance(first, Clause) and isinstance(rest, Clause) and replace(rest, cues=first.cues) == first
        if is_repeat and not cues_of(rest) & {"STAY", "AGAIN"}:
            raise NotUnderstood("It is not clear what should follow what.")
        is_list = isinstance(first, Joint) and "," in left[:-1] and "and" not in left[:-1]  # "a, b and then c"
        firsts = first.parts if is_list and isinstance(first, Joint) else (first,)
        return Chain((*firsts, *(rest.parts if isinstance(rest, Chain) else (rest,))))

    def _both(self, left: Tokens, right: Tokens, model: Tokens) -> tuple[Node, Node]:
        return self.parse(left, model), self.parse(right, self.ellipsis.completed(left, model) or left)

    def _joined(self, tokens: Tokens, model: Tokens, index: int) -> Node:
        left, joiner, right = tokens[:index], tokens[index], tokens[index + 1 :]
        if joiner == "," and right[-1] == "first" and len(right) == 2 and right[0] in self.phrases:
            return self._with_first(left, right[0], model)
        if joiner in ("BUT", "and") and (varied := self.ellipsis.varied(right, left)):
            return Joint("and", (self.parse(left, model), self.parse(varied)))
        for order, report in ((left, right), (right, left)) if joiner in (",", ";") else ():
            if is_order(order) and is_report(report):
                try:
                    self.parse(report, order)
                except NotUnderstood:  # "skip the nursery, the keys are lost in there"
                    return self.parse(order, model)
        if kept := without_aside(left, joiner, right, self.ellipsis):
            return self.parse(kept, model)
        is_topic = not any(self.ellipsis.is_content(token) or token in PREPOSITIONS for token in left)
        is_topic &= not ({"NEVER", "NOT"} & {*left} and {"NEVER", "NOT"} & {*right})  # two bans do not cancel
        if joiner == "," and is_topic and verbs(right) and "first" not in left:  # "the sofa, take it to the tip"
            with suppress(NotUnderstood):
                return self.parse((*left, *right), model)
            if {"NEVER", "NOT"}.isdisjoint(left) or not any(self.phrases.among(left)):  # or the ban would move on
                return self.parse((*filter(is_cue, left), *right), model)
        if joiner == ",":  # the last conjunction of a list speaks for its commas
            joiner = next((token for token in right if token in ("and", "or")), "and")
        if joiner == "or" and "XOR" in right:
            joiner, right = "either", _without(right, "XOR")
        left, right = self.ellipsis.shared(left, right)
        if joiner == "either" and "MAY" in left:  # "may be treated or harvested, but not both"
            return self.parse(("NEVER", "BOTH", *_without(left, "MUST", "MAY"), "and", *right), model)
        first, second = self._both(left, right, model)
        stays = "STAY" in right and all(phrase.quantifier == "pronoun" for _, phrase in self.phrases.among(right))
        is_later = stays or bool({"LATER", "AGAIN"} & cues_of(second))
        return joined(first, second, left, right, joiner, may_chain=is_later and not model)

    def _with_first(self, tokens: Tokens, first: str, model: Tokens) -> Node:
        """Reads "paint the hall and the kitchen, hall first"."""
        for index, both in self.phrases.among(tokens):
            rest = tuple(name for name in both.objects if name not in self.phrases[first].objects)
            if 0 < len(rest) < len(both.objects):
                others = self.phrases.add(replace(both, objects=rest))
                return self.parse((*tokens[:index], first, *tokens[index + 1 :], "THEN", "STRICT", others), model)
        raise NotUnderstood("It is not clear what this should come before.")

    def _clause(self, tokens: Tokens, model: Tokens) -> Node:
        if self.ellipsis.says_something_new(tokens, model):
            with suppress(NotUnderstood):
                return read_clause(tokens, self.chooser)
        if "DURING" not in tokens and (completed := self.ellipsis.completed(tokens, model)):
            with suppress(NotUnderstood):
                return read_clause(("ECHO", *completed), self.chooser)
        if verbs(model) and not verbs(tokens) and {"DURING", "STAY", "NEVER"}.isdisjoint(tokens):
            # "Send the soil data before the rock data."
            with suppress(NotUnderstood):
                return read_clause((*tokens, *verbs(model)), self.chooser)
        clause = read_clause(tokens, self.chooser)
        is_alone = not model and {*LINKS, "LATER"}.isdisjoint(self.chooser.sentence)
        is_ranked = clause.cues & {"FIRST", "LAST"} and {"first", "last"} & {*tokens}
        return self._ranked(tokens, clause) if is_alone and is_ranked else clause

    def _ranked(self, tokens: Tokens, clause: Clause) -> Node:
        """Reads "first" and "last" as before and after all others of the kind."""
        world = self.chooser.world
        named = [(i, p) for i, p in self.phrases.among(tokens) if p.quantifier == "one" and world.others(p).objects]
        if not named:
            raise NotUnderstood("It is not clear what this should come before or after.")
        place, phrase = named[-1] if named[0][1].objects[0] in world.movers else named[0]
        others = replace(world.others(phrase), quantifier="any" if "FIRST" in clause.cues else "all")
        rest = read_clause((*tokens[:place], self.phrases.add(others), *tokens[place + 1 :]), self.chooser)
        return Link("BEFORE" if "FIRST" in clause.cues else "AFTER", clause, rest)


def _is_ban(tokens: Tokens, index: int) -> bool:
    """Whether ", and she never ..." starts here: after a row of stops, that holds for the whole plan."""
    return tokens[index - 1] == "," and tokens[index + 1][0] == "#" and "NEVER" in tokens[index + 2 : index + 4]


def _without(tokens: Tokens, *unwanted: str) -> Tokens:
    return tuple(token for token in tokens if token not in unwanted)
