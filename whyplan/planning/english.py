"""English word forms, from LemmInflect's dictionary, which is loaded on first use."""

import re
from functools import cache, lru_cache

PREPOSITIONS = frozenset(
    "at in on to from into onto of for with by under over above below behind near inside outside through between"
    " beside towards toward via aboard off out up down across along around past within upon atop beneath".split()
)
# Words that planning domains use and the dictionary lacks.
_NOUNS = frozenset(
    "waypoint lander gripper robby todo workstation backup laptop smartphone wifi app info distributor lab gym".split()
)
_LETTERED = frozenset("room block city truck ball area zone site gate lane dock".split())  # as in rooma
_SHORT_WORDS = frozenset("at in on to of is no up by do go has not can off for out".split())


@lru_cache(maxsize=1 << 16)
def lemmas(word: str) -> dict[str, tuple[str, ...]]:
    """The word's base forms under each of NOUN, VERB, ADJ and ADV that it can be. Empty for an unknown word."""
    from lemminflect import getAllLemmas

    if word.removesuffix("s") in _NOUNS:
        return {"NOUN": (word.removesuffix("s"),)}
    return dict(getAllLemmas(word)) if word.islower() else {}


def is_word(word: str) -> bool:
    return word in PREPOSITIONS or word in _SHORT_WORDS or (len(word) > 2 and bool(lemmas(word)))


@cache
def inflected(verb: str, tag: str) -> str:
    """A verb's form by Penn tag: VBZ drives, VBN driven, VBG driving."""
    from lemminflect import getAllInflections, getAllInflectionsOOV

    forms = getAllInflections(verb, "VERB")
    return str((forms.get(tag) or forms.get(tag.replace("N", "D")) or getAllInflectionsOOV(verb, "VERB")[tag])[0])


def verb_of(word: str, tag: str) -> str | None:
    """The verb whose `tag` form the word is."""
    return next((verb for verb in lemmas(word).get("VERB", ()) if inflected(verb, tag) == word), None)


def in_form_of(model: str, verb: str) -> str:
    """The verb inflected as the model is. Any other word is left as it is."""
    tag = next((tag for tag in ("VB", "VBZ", "VBG", "VBN") if verb_of(model, tag)), "VB")
    return inflected(verb, tag) if verb in lemmas(verb).get("VERB", ()) else verb


def is_short_for(short: str, word: str) -> bool:
    """As `env` is for "environment", or `pkg` for "package"."""
    is_skeleton = not re.search("[aeiou]", short[1:]) and re.match(".*".join(map(re.escape, short)), word)
    return len(word) > len(short) and bool(word.startswith(short) or is_skeleton)


def is_noun(word: str) -> bool:
    return "NOUN" in lemmas(word) and word not in {*PREPOSITIONS, "has", "have", "can"} and not verb_of(word, "VBZ")


def is_state(word: str) -> bool:
    """Whether the word can follow "is", or is "has"."""
    is_participle = word not in lemmas(word).get("VERB", ()) and (verb_of(word, "VBN") or verb_of(word, "VBG"))
    is_adjective = "ADJ" in lemmas(word) and word not in (
        "light",
        "level",
        "patient",
        "time",
        "surface",
        "base",
        "counter",
    )
    return word in PREPOSITIONS or word in ("has", "todo") or is_adjective or bool(is_participle)


def is_plural(word: str) -> bool:
    return word not in lemmas(word).get("NOUN", (word,)) and word.endswith(("s", "ren", "men", "ple"))


@lru_cache(maxsize=1 << 16)
def name_words(name: str) -> tuple[str, ...]:
    """The words and numbers in a PDDL name: `ontable` is on, table and `rover0store` is rover, 0, store."""
    return tuple(word for piece in re.findall(r"[^\W\d_]+|\d+", name) for word in _compound(piece) or (piece,))


def _compound(letters: str, most: int = 3) -> tuple[str, ...]:
    if is_word(letters):
        return (letters,)
    if most == 3 and len(letters) > 4 and letters[:-1] in _LETTERED:
        return (letters[:-1], letters[-1])
    if letters in ("ison", "isin", "isat", "isup", "isoff", "goto"):
        return (letters[:2], letters[2:])
    if most == 3 and len(letters) == 5 and letters[:2] in ("in", "on", "at", "is") and is_word(letters[2:]):
        return (letters[:2], letters[2:])
    if most == 1 or not 5 < len(letters) + (3 - most) < 30:
        return ()
    splits = [
        (letters[:cut], *rest)
        for cut in range(2, len(letters) - 1)
        if is_word(letters[:cut]) and (rest := _compound(letters[cut:], most - 1))
    ]
    # Names such as `carmen` fall into short words by chance.
    likely = [split for split in splits if max(map(len, split)) > 3 or _SHORT_WORDS.issuperset(split[:-1])]
    return min(likely, key=lambda split: (len(split), split[0] != "has", -min(map(len, split))), default=())


def listed(items: list[str], conjunction: str = "and") -> str:
    return f"{', '.join(items[:-1])} {conjunction} {items[-1]}" if len(items) > 1 else "".join(items)


def as_sentence(clause: str) -> str:
    return f"{clause[:1].upper()}{clause[1:]}."
