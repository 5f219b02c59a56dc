"""Makes one phrase of "p0, p1 and p2" and of "packages 1 to 3", but not of "on b and c is clear"."""

import re
from dataclasses import dataclass
from itertools import takewhile

from whyplan.agents.goals.words.names import Names
from whyplan.agents.goals.words.phrases import JOINERS, LINKS, Phrase, Phrases, word_at
from whyplan.planning.english import PREPOSITIONS, is_plural, lemmas

_PREDICATE_CUES = frozenset("MUST NEVER NOT STAY ALWAYS 's will would".split())


def _has_verb(tokens: list[str]) -> bool:
    return any(token.isupper() or "VERB" in lemmas(token) for token in tokens[2:])


@dataclass(frozen=True)
class Lists:
    tokens: list[str]
    phrases: Phrases
    names: Names

    def merged(self) -> list[str]:
        result: list[str] = []
        index = 0
        while index < len(self.tokens):
            found = self._is_item(index) and (self._range(index) or self._list(index, result))
            if not found:
                result.append(self.tokens[index])
                index += 1
                continue
            phrase, index = found
            kind = self.phrases.get(word_at(result, len(result) - 1))
            if kind and kind.is_kind and set(phrase.objects) <= set(kind.objects):
                result.pop()
            result.append(self.phrases.add(phrase))
        return result

    def _is_item(self, index: int) -> bool:
        phrase = self.phrases.get(word_at(self.tokens, index))
        return bool(phrase and phrase.quantifier != "pronoun" and not phrase.is_open and len(phrase.objects) == 1)

    def _object(self, index: int) -> str:
        return self.phrases[self.tokens[index]].objects[0]

    def _are_alike(self, first: int, second: int) -> bool:
        return self.names.kind_of[self._object(first)] == self.names.kind_of[self._object(second)]

    def _range(self, start: int) -> tuple[Phrase, int] | None:
        names, joiner = self.names, word_at(self.tokens, start + 1)
        is_range = joiner == "through" or (joiner == "to" and is_plural(self.phrases[self.tokens[start]].words[0]))
        if not is_range or not self._is_item(start + 2) or not self._are_alike(start, start + 2):
            return None
        first, last = self._object(start), self._object(start + 2)
        if not names.numbers(first) or not names.numbers(last) or word_at(self.tokens, start - 1) == "from":
            return None
        low, high = sorted(int(names.numbers(name)[-1]) for name in (first, last))
        siblings = (name for name in names.everything if names.words[name][:1] == names.words[first][:1])
        members = tuple(
            name for name in siblings if names.numbers(name) and low <= int(names.numbers(name)[-1]) <= high
        )
        return Phrase(members, ("and",), "all"), start + 3

    def _list(self, start: int, before: list[str]) -> tuple[Phrase, int] | None:
        """The longest list that starts here, and the index after it."""
        clause = takewhile(lambda token: token not in (*JOINERS, *LINKS, ";"), reversed(before))
        is_compared = word_at(before, len(before) - 1) in LINKS and len(before) > 1  # "before a, and b ends there"
        has_subject = any(not (p.is_kind and len(p.objects) > 1) for _, p in self.phrases.among(list(clause)))
        lead = word_at(before, len(before) - 1)
        is_closed = lead == "between" or (lead == "of" and not has_subject)
        preposition = lead if lead in PREPOSITIONS and not is_closed else ""
        # In "the lights in the hall and the kitchen are on", no clause has begun that the second could follow.
        is_modifier = not has_subject and word_at(before, 0) == "the" and len(before) <= 4 and not _has_verb(before)
        is_plural_kind = (
            is_plural(self.phrases[self.tokens[start]].words[0]) and len(self.phrases[self.tokens[start]].words) > 1
        )
        is_complement = (has_subject or bool(preposition)) and not (is_closed or is_modifier or is_plural_kind)
        items, joiner, best = [start], "", None
        while True:
            end = items[-1] + 1
            index = end + (word_at(self.tokens, end) == ",")
            word = word_at(self.tokens, index)
            if word in ("and", "or", "nor") and joiner in ("", word):
                joiner, index = word, index + 1 + bool(preposition and word_at(self.tokens, index + 1) == preposition)
            if not self._is_item(index) or (
                index == end and not (self._is_bare_list(end) and self._are_alike(start, end))
            ):
                return best
            is_set_off = len(items) == 1 and word_at(self.tokens, end) == "," and bool(joiner)
            has_predicate = bool(before) and word_at(self.tokens, index + 1) in (*_PREDICATE_CUES, "is", "gets")
            is_second_clause = is_set_off and (has_subject or is_compared or has_predicate)
            if is_second_clause or self._object(index) in map(self._object, items):
                return best
            items.append(index)
            is_in_condition = not joiner and word_at(before, 0) in LINKS  # "if it is at l1, p0 must"
            if (is_complement or is_in_condition) and self._opens_clause(start, index, preposition):
                return best
            if joiner or ((len(items) > 2 or lead == "of") and self._are_alike(start, index)):
                objects = tuple(dict.fromkeys(map(self._object, items)))
                best = Phrase(objects, (joiner or "and",), "any" if joiner in ("or", "nor") else "all"), index + 1

    def _opens_clause(self, first: int, item: int, preposition: str) -> bool:
        """Whether the item is rather the subject of a new clause, whole or with its verb left out."""
        following, is_alike = word_at(self.tokens, item + 1), self._are_alike(first, item)
        is_verb = "VERB" in lemmas(following) and following not in (*PREPOSITIONS, "first", "last", "back")
        has_predicate = is_verb or following in _PREDICATE_CUES or self.tokens[item + 1 : item + 3] == ["END", "be"]
        is_shared_participle = is_alike and not preposition and following.endswith(("ed", "ing"))
        is_gapped = following[:1] == "#" or (following in PREPOSITIONS and (following == preposition or not is_alike))
        return ((has_predicate and not is_shared_participle) or is_gapped) and not self._is_bare_list(item + 1)

    def _is_bare_list(self, index: int) -> bool:
        """As in "a b c and d", typed with no commas, but not "the hall white and the kitchen blue"."""
        if re.match(r"(?!#\d+ (?:and|or) #\d+ #)(?:#\d+ )+(?:and|or) #", " ".join(self.tokens[index:])):
            return True
        rows = (range(start, start + 3) for start in (index - 2, index - 1) if start >= 0)
        return any(all(self._is_item(i) and self._are_alike(row[0], i) for i in row) for row in rows)
