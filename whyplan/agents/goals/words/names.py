"""The ways in which a sentence can name a task's objects: one by one, by kind, by number or by part of a name."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable, Sequence

from rapidfuzz import process
from rapidfuzz.distance import OSA

from whyplan.agents.goals.words.lexicon import (
    NUMBERS,
    agreement,
    bases,
    bases_of,
    general_words,
    is_in,
    stem,
    synonyms,
    word_list,
)
from whyplan.planning.english import PREPOSITIONS, inflected, is_plural, is_short_for, lemmas, name_words
from whyplan.planning.kinds import narrowest_types
from whyplan.planning.slots import PEOPLE, PLACES, SCALES
from whyplan.planning.vocabulary import Vocabulary

Objects = tuple[str, ...]
_SPELLINGS = {
    r"(?<=\w{3})our": "or",
    r"(?<=\w{3})([iy])s(?=e|ing|ation)": r"\1z",
    r"(?<=\w\w)tre": "ter",
    "^tyre": "tire",
    "eable$": "able",
    r"(?<=\w{3})ll(?=e|ing)": "l",
}


def plain(text: str) -> str:
    """Without accents and typographic variants."""
    return "".join(c for c in unicodedata.normalize("NFKD", text) if not unicodedata.combining(c))


def pieces(text: str) -> list[str]:
    words = re.findall(r"[^\W\d_]+|\d+", re.sub(r"['’]s\b", "", plain(text).lower()))
    return words[1:] if len(words) > 1 and words[0] == "the" else words


def key(words: Iterable[str]) -> str:
    """The same for `truck-1`, `Truck 1` and `truck01`, but not for `p1-2` and `p12`."""
    return "".join(f"{word.lstrip('0')}." if word.isdigit() else word for word in words)


def _american(word: str) -> str:
    for british, american in _SPELLINGS.items():
        word = re.sub(british, american, word)
    return word


class Names:
    def __init__(self, vocabulary: Vocabulary, verbs: set[str], task_words: set[str]):
        """`verbs` are the words for what can change, and `task_words` those of all predicates and actions."""
        signature = vocabulary.signature
        self.everything: Objects = signature.types["object"]
        self.kind_of = narrowest_types(signature.types)
        self.verbs = {stem(word) for word in verbs}
        self.verb_bases = bases_of(verbs)
        verb_phrases = (name_words(name)[:2] for name in signature.actions)
        self.verb_phrases = {words for words in verb_phrases if words[1:] and words[1] in PREPOSITIONS}
        self.domain_words = {stem(word) for word in name_words(signature.domain)}
        self.words = {name: tuple(w for piece in pieces(name) for w in name_words(piece)) for name in self.everything}
        self.exact: dict[str, str] = {}
        self._stemmed: dict[str, list[str]] = defaultdict(list)
        parts: dict[str, list[str]] = defaultdict(list)
        for name, entry in vocabulary.objects.items():
            for alias in (pieces(text) for text in (entry.text, *entry.synonyms)):
                if len(alias) != 1 or not alias[0].isdigit():
                    self.exact.setdefault(key(alias), name)
                if not any(word.isdigit() or len(word) == 1 for word in alias):
                    self.words[name] += tuple(word for word in alias if not self._is_kind_word(word, name))
        self.exact |= {key(pieces(name)): name for name in self.everything}
        for name in self.everything:
            if len(self.numbers(name)) > 1 and len(words := pieces(name)) > 3 and words[1].isalpha():
                self.exact.setdefault(key(words[1:]), name)  # "x1 y0" for loc-x1-y0
        for name, entry in vocabulary.objects.items():
            self.words[name] = tuple(dict.fromkeys(self.words[name])) if name.isalpha() else self.words[name]
            for text in (name, entry.text, *entry.synonyms):
                self._stemmed[key(map(stem, pieces(text)))].append(name)
            for word in self.words[name]:
                if len(word) > 2 and word.isalpha() and word not in PREPOSITIONS and word not in word_list("filler"):
                    parts[stem(word)].append(name)
        self.parts = {word: tuple(dict.fromkeys(found)) for word, found in parts.items()}
        self._kinds = self._index_kinds(vocabulary)
        if len(signature.types) == 1:  # in the domain `blocksworld`, every object is a block
            nouns = self.domain_words | ({"block"} if "stack" in self.verbs else set())
            self._kinds |= dict.fromkeys(nouns & word_list("classes"), self.everything)
        self._roles: dict[str, Objects] = {}
        for parameters in (*signature.predicates.values(), *signature.actions.values()):
            for parameter in parameters:
                for word in pieces(parameter.name)[:1]:
                    if (
                        len(word) > 3
                        and "NOUN" in lemmas(word)
                        and "ADJ" not in lemmas(word)
                        and stem(word) not in self.verbs
                    ):
                        self._roles.setdefault(stem(word), parameter.objects)
        self.people = self._of_kinds(PEOPLE | {"animal", "pet", "dog", "cat"})
        self.places = self._of_kinds(PLACES)
        self.levels = {name: int(self.numbers(name)[0]) for name in self._of_kinds(SCALES) if self.numbers(name)}
        for name in set(self.everything) & {*NUMBERS, "none"}:  # these are read as the numbers that they are
            self.levels[name] = int(NUMBERS.get(name, 0))
            del self.exact[name], self._stemmed[key([stem(name)])]
            self.parts.pop(stem(name), None)
        lettered = {name: own[-1] for name, own in self.words.items() if own and re.fullmatch("[^ais\\d]", own[-1])}
        letters = list(lettered.values())  # "C" for `part-c`, unless another name ends in it too
        self._letters = {letter: (name,) for name, letter in lettered.items() if letters.count(letter) == 1}
        self._prefixes = {words[0] for name, words in self.words.items() if self.numbers(name)}
        own = {*task_words, *self.parts, *self._kinds, *(word for words in self.words.values() for word in words)}
        forms = {inflected(stem(w), tag) for w in task_words if "VERB" in lemmas(w) for tag in ("VBZ", "VBN", "VBG")}
        self._own_words = sorted({*own, *forms, *(f"{kind}s" for kind in self._kinds)})
        self._spellings = {_american(word): word for word in self._own_words}
        self._general_words = sorted(general_words())
        self._known = {*self._own_words, *general_words(), *self.exact}

    def _is_kind_word(self, word: str, name: str) -> bool:
        return word in self.words[name] or word in name_words(self.kind_of[name])

    def _index_kinds(self, vocabulary: Vocabulary) -> dict[str, Objects]:
        kinds: dict[str, Objects] = {}
        heads: dict[str, Objects] = defaultdict(tuple)
        for kind, entry in vocabulary.types.items():
            members = vocabulary.signature.types[kind]
            for words in (pieces(text) for text in (kind, entry.text, *entry.synonyms)):
                if members and words and kind != "object":
                    kinds[key(map(stem, words))] = members
                    heads[stem(words[-1])] = tuple(dict.fromkeys((*heads[stem(words[-1])], *members)))
        return {**heads, **kinds}

    def _of_kinds(self, nouns: frozenset[str]) -> Objects:
        found = (self._kinds.get(stem(noun), ()) for noun in sorted(nouns))
        return tuple(dict.fromkeys(name for members in found for name in members))

    def has_word(self, word: str) -> bool:
        return not bases(word).isdisjoint(self.verb_bases) or stem(word) in self.parts or stem(word) in self._kinds

    def numbers(self, name: str) -> list[str]:
        return [word.lstrip("0") or "0" for word in pieces(name) if word.isdigit()]

    def spelled(self, word: str, is_capital: bool) -> str:
        """The word, or the known word that it is a slip for. A short name such as Bob is never taken for Rob."""
        if word not in self._own_words and (variant := self._spellings.get(_american(word))):
            return variant
        if word in self._known or len(word) < 3 or not word.isalpha() or lemmas(word) or stem(word) in self._known:
            return word
        for choices in (self._own_words, self._general_words):
            limit = 2 if len(word) > 7 else 1
            for near, _, _ in process.extract(word, choices, scorer=OSA.distance, score_cutoff=limit, limit=5):
                is_careful = len(word) > 4 or sorted(near) == sorted(word) or (len(near) > len(word) > 2 + is_capital)
                may_be_name = is_capital and choices is self._general_words and sorted(near) != sorted(word)
                if near[0] == word[0] and is_careful and not (may_be_name and len(word) < 7):
                    return near
        return word

    def unjoined(self, word: str) -> tuple[str, ...]:
        """Reads "backup" as the task's `back-up`, and "prod" as its `production`."""
        if len(word) < 4 or not word.isalpha() or word in self._known or stem(word) in self._known:
            return (word,)
        for cut in range(2, len(word) - 1):
            first, second = word[:cut], stem(word[cut:]).removesuffix("s")
            if stem(first) in self.verbs and second in self.verbs:
                return first, second
        longer = [part for part in self.parts if part.startswith(word) and len(part) > len(word) + 3]
        return (longer[0] if len(longer) == 1 else word,)

    def described(self, words: Sequence[str], is_noun: bool = False) -> tuple[Objects, bool]:
        """The objects that the words can mean, and whether the words name a kind. `is_noun` is true after "the"."""
        stems = key(stem(piece) for word in words for piece in pieces(word))
        if stems in self._kinds:
            return self._kinds[stems], True
        if stems in self._stemmed:
            return tuple(self._stemmed[stems][:1]), False
        if len(words) > 1 or is_in(words[0], "filler") or words[0] in PREPOSITIONS:
            return (), False
        if (owners := self.parts.get(stems)) and (stems not in self.verbs or all(map(self.numbers, owners))):
            return owners, len(owners) > 1 or bool(self.numbers(owners[0]))
        if words[0] in self._letters:
            return self._letters[words[0]], False
        if stems in self._roles:
            return self._roles[stems], True
        found = self._by_synonym(words[0], is_noun)
        return found if found[0] else (self._by_abbreviation(stems), True)

    def _by_abbreviation(self, noun: str) -> Objects:
        """The type `svc` for "service", and `env` for "environment"."""
        if "NOUN" not in lemmas(noun) or noun in self.verbs or is_in(noun, "light"):
            return ()
        kinds = (kind for kind in self._kinds if len(kind) > 2 and is_short_for(kind, noun))
        kinds = (kind for kind in kinds if kind not in lemmas(kind).get("NOUN", ()))
        return self._kinds.get(next(kinds, ""), ())

    def _by_synonym(self, word: str, is_noun: bool) -> tuple[Objects, bool]:
        others, verbs = sorted(map(stem, synonyms(word))), self.verbs - self._kinds.keys()
        may_be_verb = "VERB" in lemmas(word) and not is_noun
        is_frame_word = (stem(word) in verbs and not (is_noun and is_plural(word))) or (
            not is_noun and not verbs.isdisjoint(others)
        )
        if "NOUN" not in lemmas(word) or is_frame_word or (may_be_verb and any(agreement(word, v) > 0 for v in verbs)):
            return (), False
        if whole := sorted((other for other in others if other in self._stemmed), key=lambda o: o not in self.exact):
            return tuple(self._stemmed[whole[0]][:1]), False
        if kinds := [name for other in others for name in self._kinds.get(other) or self._roles.get(other, ())]:
            return tuple(dict.fromkeys(kinds)), True
        parts = (self.parts.get(other, ()) for other in others if other not in self.verbs and not may_be_verb)
        owners = tuple(dict.fromkeys(name for found in parts for name in found))
        return owners, len(owners) > 1

    def labelled(self, members: Objects, label: Sequence[str]) -> Objects:
        """The members that "truck 2" or "room B" can mean."""
        if label[0].isdigit():
            return tuple(name for name in members if self.numbers(name) == [n.lstrip("0") or "0" for n in label])
        return tuple(name for name in members if list(self.words[name][-1:]) == label)

    def abbreviated(self, letters: str, number: str) -> Objects:
        """The objects that `wp3` or `package3` can mean, if no name of the task starts like that."""
        if letters in self._prefixes and len(letters) < 3:
            return ()
        members = self.described([self.spelled(letters, False)])[0] if len(letters) > 2 else ()
        if not members:
            shortens = re.compile(".*".join(map(re.escape, letters)))
            members = tuple(
                name for word, found in (self._kinds | self.parts).items() if shortens.match(word) for name in found
            )
        return tuple(dict.fromkeys(self.labelled(members, [number])))
