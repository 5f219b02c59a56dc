"""From a sentence to tokens: spelling first, then exact names, then idioms, then descriptions of objects."""

import re

from whyplan.agents.goals.words.descriptions import COMMON, described
from whyplan.agents.goals.words.lexicon import NUMBERS, bases, general_words, is_in, rewrite, stem, word_list
from whyplan.agents.goals.words.names import Names, key, pieces, plain
from whyplan.agents.goals.words.paraphrases import in_task_words
from whyplan.agents.goals.words.phrases import NotUnderstood, Phrase, Phrases, word_at
from whyplan.planning.english import PREPOSITIONS, lemmas

MAX_WORDS = 120
_MAX_NAME_WORDS = 7
_ASKS_WHETHER = re.compile(
    r"(?i)\s*(?:(?:is|are|has|was|did) (?!it |there |that )|what(?:'s| is) (?:in|on|at) )[^,;.]*\?\s*$"
)
_SYMBOLS = {
    r"[’`´]": "'",
    r"\b(mr|mrs|ms|dr|st|prof|nr|no(?=\. ?\d))\.": r"\1 ",
    r"\bcan't\b": "can not",
    r"\b(?:wo|sha)n't\b": "will not",
    r"n't\b": " not",
    r"'(?:d|ll)\b": " would",
    r"'ve\b": " have",
    r"'(?:re|m)\b": " are",
    r"(?<=\d),(?=\d{3}\b)": "",
    r"%": " percent ",
    r"(?<=\d)\.(?=\d\d ?[ap]m\b)": ":",
    r"[$€£](\d+)": r"\1 dollars",
    r">=|≥": " at least ",
    r"<=|≤": " at most ",
    r"-+>|→": " then ",
    r"!=|≠": " is not ",
    r">": " more than ",
    r"<": " less than ",
    r"=+": " is ",
    r"&+| \+ (?!\d)": " and ",
    r"and/or|/(?!o\b)|\|+": " or ",
    r"(?<!\w)-(?=\d)": " minus ",
    r"^\W*(?:req[- ]?\d[\d.]*|goal|rule|requirement|constraint|note|policy) ?:(?!\d)(?=.* .* .* )": "",
    r"[()\[\]—–]|:(?!\d)| - ": " , ",
    r"[.!?]+(?!\d)|\n": " ; ",
}


def tokenise(sentence: str, names: Names, is_literal: bool) -> tuple[list[str], Phrases]:
    """Unless `is_literal`, everyday paraphrases give way to the task's own words."""
    phrases = Phrases()
    tokens = _with_exact_names(_words(sentence, names), names, phrases)
    tokens = tokens if is_literal else in_task_words(tokens, names)
    # A leading "=" hides a word from the idioms.
    tokens = [f"={word}" if _is_task_word(tokens, index, names) else word for index, word in enumerate(tokens)]
    tokens = [token.lstrip("=") for token in rewrite(" ".join(tokens).strip(" ,;"), "cues").split()]
    return described(tokens, names, phrases), phrases


def _words(sentence: str, names: Names) -> list[str]:
    text = plain(sentence)
    if _ASKS_WHETHER.match(text) and not re.search("possible|feasible|doable|achievable|an option|allowed", text):
        raise NotUnderstood("That asks how things stand. A goal says what must or must not happen.")
    for symbol, meaning in _SYMBOLS.items():
        text = re.sub(symbol, meaning, text, flags=re.IGNORECASE)
    text = re.sub(r"(?i)\b(\d\d?)(:\d\d)? ?(?:([ap])\.?m\b|o'clock)", _clock_time, text)
    written = re.findall(r"'[sS]\b|\d+[.:]\d+|[^\W_]+|[,;]", text)
    if len(written) > MAX_WORDS or re.search(r"\d{16}", text):
        raise NotUnderstood(f"A sentence may have up to {MAX_WORDS} words, and a number up to 15 digits.")
    capitals = {word.lower() for word in written if word[0].isupper()}
    words = [word if word == "one" else NUMBERS.get(word, word) for word in map(str.lower, written)]
    words = rewrite(
        " ".join(f"={word}" if key(pieces(word)) in names.exact else word for word in words).rstrip(" ;"), "spelling"
    ).split()
    words = [piece for word in words for piece in names.unjoined(names.spelled(word.lstrip("="), word in capitals))]
    return _with_compounds(_with_speaker(words, names), names)


def _with_speaker(words: list[str], names: Names) -> list[str]:
    """Where the task has an object `me`, "I" is that object, unless it only introduces a wish."""
    if "me" not in names.exact:
        return words
    wish = r"(?:would |really |just |do not )*(?:want|need|like|love|prefer|wish|think|hope|mind|care)\b(?! to\b)"
    return re.sub(rf"(?<!\S)i (?!{wish})", "me ", " ".join(words)).split()


def _with_compounds(words: list[str], names: Names) -> list[str]:
    """Reads "rolled back" as the task's `rollback`."""
    joined: list[str] = []
    for word in words:
        compound = f"{stem(joined[-1])}{word}" if joined and word in (*PREPOSITIONS, "back") else ""
        joined[len(joined) - (compound in names.verbs) :] = [compound if compound in names.verbs else word]
    return joined


def _clock_time(found: re.Match[str]) -> str:
    half = (found[3] or "").lower()
    hour = int(found[1]) % 12 + 12 * (half == "p") if half else int(found[1])
    return f"{hour}{found[2] or ':00'}"


def _is_task_word(tokens: list[str], index: int, names: Names) -> bool:
    """Whether a word that could be a cue, such as "skip" or "take off", is here the task's own."""
    word, previous = tokens[index], word_at(tokens, index - 1)
    particle = word_at(tokens, index + 1)
    if particle in ("off", "out") and any((base, particle) in names.verb_phrases for base in bases(word) - {"get"}):
        return True
    if word == "left":
        return word in names.verbs and is_in(previous, "journeys")
    is_own = is_in(word, "borrowed") and (stem(word) in names.verbs or stem(word) in names.parts)
    return is_own and (previous in ("the", "a") or "NOUN" not in lemmas(stem(word)) or word.endswith("ed"))


def _with_exact_names(words: list[str], names: Names, phrases: Phrases) -> list[str]:
    tokens: list[str] = []
    index = 0
    while index < len(words):
        lengths = range(min(_MAX_NAME_WORDS, len(words) - index), 0, -1)
        found = ((length, _name(words, index, index + length, names)) for length in lengths)
        length, name = next((pair for pair in found if pair[1]), (1, None))
        tokens.append(phrases.add(Phrase((name,), tuple(words[index : index + length]))) if name else words[index])
        index += length
    return tokens


def _name(words: list[str], start: int, end: int, names: Names) -> str | None:
    span, previous, following = words[start:end], word_at(words, start - 1), word_at(words, end)
    if span[0] in ("the", "'s") or span[-1] == "'s" or {",", ";"} & {*span}:
        return None
    name = names.exact.get(key(pieces(" ".join(span))))
    if name is None and len(span) == 3 and span[1] == "the":  # "walk the dog" for `walk-dog`
        return names.exact.get(key(span[::2]))
    if name is None or (len(span) == 1 and span[0] not in COMMON):
        return name
    if len(span) > 1:  # "a 2" is no `a2`, nor is "p0 2 times" about `p0-2`
        is_chance = span[0] in ("a", "i", *PREPOSITIONS) and (span[1].isdigit() or pieces(name) != span)
        return None if is_chance or (following == "times" and span[-1].isdigit()) else name
    return name if _is_name_here(span[0], previous, following, names) else None


def _is_name_here(word: str, previous: str, following: str, names: Names) -> bool:
    """For a name that is also a common word, such as block `a` or the gripper `left`."""
    if word == "i":
        return following not in word_list("after_i")
    if word == "a":
        is_noun = "NOUN" in lemmas(following) and not following.endswith(("s", "ed"))
        is_article = is_in(following, "classes") or following in word_list("after_article")
        is_article |= following == "visit" and bool(bases(previous) & {"make", "pay", ""})
        return not (is_article or (is_noun and following not in general_words()))
    beside = (other for other in (previous, following) if other.isalpha())
    is_beside_kind = any(names.exact[word] in names.described([other])[0] for other in beside)
    return is_beside_kind or (previous == "the" and word in ("left", "right")) or word in ("on", "off")
