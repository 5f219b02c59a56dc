"""General English for the embedded translator: word lists, idioms, and how closely two words agree."""

import re
from collections import defaultdict
from collections.abc import Iterable
from functools import cache, lru_cache

from rapidfuzz.distance import Prefix

from whyplan.planning.english import PREPOSITIONS, is_word, lemmas
from whyplan.prompts.loader import table

SAME, DERIVED, SYNONYM, OPPOSITE, IMPLIED = 1.0, 0.9, 0.8, 0.7, 0.65
_WORDS, _IDIOMS = "goals/words.yaml", "goals/idioms.yaml"
NUMBERS = dict(
    zip(
        "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen"
        " seventeen eighteen nineteen twenty thirty forty fifty sixty hundred".split(),
        map(str, (*range(21), 30, 40, 50, 60, 100)),
        strict=True,
    )
)
_ALSO_NOUNS = frozenset({"saw", "rose", "bit", "well"})  # in a task, far likelier the thing than the common word
_ENDINGS = frozenset(",e,y,ion,ation,tion,ment,al,ing,ed,age,ance,ure,is,ery,ness,ied,ication,se,ze,sis".split(","))


@cache
def word_list(name: str) -> frozenset[str]:
    return frozenset(table(_WORDS)[name].split())


def is_in(word: str, name: str) -> bool:
    return not bases(word).isdisjoint(word_list(name)) and word not in _ALSO_NOUNS


@cache
def general_words() -> frozenset[str]:
    """Every word that the lexicon mentions."""
    return frozenset(re.findall(r"(?<![\\<])\b[a-z]{2,}", f"{table(_WORDS)} {table(_IDIOMS)}")) | PREPOSITIONS


@lru_cache(maxsize=1 << 16)
def bases(word: str) -> frozenset[str]:
    """The word and all that it may be a form of."""
    known = {lemma for found in lemmas(word).values() for lemma in found}
    if not known and (regular := re.fullmatch(r"(\w{3,}?)(?:e?s|ed|ing)", word)):
        known = {regular[1], regular[1] + "e", word.removesuffix("s"), re.sub(r"(.)\1$", r"\1", regular[1])}
    return frozenset({word, *known})


def bases_of(words: Iterable[str]) -> frozenset[str]:
    return frozenset().union(*map(bases, words))


@lru_cache(maxsize=1 << 16)
def stem(word: str) -> str:
    """One form for `painted`, `painting` and `paints`. Irregular forms such as `left` stay apart."""
    if not lemmas(word):
        return word.removesuffix("s") if len(word) > 2 and word not in ("its", "his", "yes") else word
    return min((base for base in bases(word) if base[:3] == word[:3]), key=lambda base: (len(base), base))


@lru_cache(maxsize=1 << 16)
def synonyms(word: str) -> frozenset[str]:
    return frozenset().union(*(_related("synonyms").get(base, ()) for base in bases(word)))


@lru_cache(maxsize=1 << 18)
def agreement(said: str, named: str) -> float:
    """How strongly a word of the sentence points to a word of a PDDL name; negative if to its opposite."""
    said_bases, named_bases = bases(said), bases(named)
    if said_bases & named_bases:
        return SAME
    if _is_derived(said, named):
        return DERIVED
    opposites = frozenset().union(*(_related("opposites").get(base, ()) for base in named_bases)) - named_bases
    if said_bases & opposites or _undoes(said, named) or _undoes(named, said):
        return -OPPOSITE
    if said not in PREPOSITIONS and said_bases & synonyms(named):
        return SYNONYM
    if said.startswith("re") and len(said) > 5 and bases(said[2:]) & named_bases:
        return SYNONYM
    if any(not said_bases.isdisjoint(_implied().get(base, ())) for base in named_bases):
        return IMPLIED
    opposites = opposites.union(*(_related("opposites").get(other, set()) - {other} for other in synonyms(named)))
    if (synonyms(said) | said_bases) & (opposites - synonyms(named)) and said not in PREPOSITIONS - {"off", "down"}:
        return -IMPLIED
    return 0


def rewrite(text: str, stage: str) -> str:
    """The text after one list of `idioms.yaml`."""
    for pattern, replacement in _idioms(stage):
        text, count = pattern.subn(replacement, text)
        if count:
            text = " ".join(text.split())
    return text


def _is_derived(said: str, named: str) -> bool:
    """As `calibration` is from `calibrated`, or `avail` is short for `available`."""
    if not is_word(named) and len(named) > 2 and said.startswith(named) and named not in general_words():
        return True
    first, second = stem(said), stem(named)
    shared = Prefix.similarity(first, second)
    return any(first[cut:] in _ENDINGS and second[cut:] in _ENDINGS for cut in range(max(5, shared - 2), shared + 1))


def _undoes(word: str, other: str) -> bool:
    prefix = re.match("un|dis|non|in(?=complete|active|visible)", word)
    return bool(prefix and len(other) > 2 and bases(word[prefix.end() :]) & bases(other))


@cache
def _related(section: str) -> dict[str, set[str]]:
    related = defaultdict(set)
    for line in table(_WORDS)[section]:
        for word in line.split():
            related[word].update(line.split())
    return dict(related)


@cache
def _implied() -> dict[str, frozenset[str]]:
    return {named: frozenset(words.split()) for named, words in table(_WORDS)["implied"].items()}


@cache
def _idioms(stage: str) -> list[tuple[re.Pattern[str], str]]:
    fragments = table(_IDIOMS)["fragments"]

    def expanded(pattern: str) -> str:
        return re.sub(r"<([a-z_]+)>", lambda name: expanded(fragments[name[1]]), pattern)

    return [(re.compile(rf"(?<!\S)(?:{expanded(old)})(?!\S)"), new) for old, new in table(_IDIOMS)[stage]]
