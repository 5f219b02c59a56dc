"""Groups noun phrases: "every truck", "neither p0 nor p1", "at most two of the rooms", "all parcels except p3"."""

import re
from dataclasses import replace

from whyplan.agents.goals.lexicon import is_in
from whyplan.agents.goals.names import Names
from whyplan.agents.goals.phrases import Phrase, Phrases, Quantifier
from whyplan.planning.english import PREPOSITIONS, is_plural, lemmas

_ARTICLES = frozenset("the our my your its his her their".split())
_PRONOUNS = frozenset("it they them he she him there".split())
_VAGUE = re.compile(r"(every|any|some|no)(one|body|thing|where)")
_VAGUE_QUANTIFIERS: dict[str, Quantifier] = {"every": "all", "any": "any", "some": "any", "no": "none"}
_DETERMINERS: list[tuple[re.Pattern[str], Quantifier]] = [
    (re.compile(rf"(?<!\S)(?:{pattern})$"), quantifier)  # type: ignore[misc]
    for pattern, quantifier in (
        (r"(?:none|neither)(?: one)?(?: of)?(?: \d)?|no|NOT (?:a single|one)(?: of)?", "none"),
        (r"(?:each and every|all|every|each)(?: single)?(?: one)?(?: of)?(?: \d+)?", "all"),
        (r"(?:any|some|either|one)(?: one)?(?: of)?(?: \d)?|an?(?: single)?", "any"),
        (r"(?:one and )?same", "same"),
        (r"(?:\d )?(?:different|separate)", "different"),
    )
]
_COUNT = re.compile(
    r"(?<!\S)(?:%([<>=]+) )?(\d+)(?: different| distinct| separate)?(?: (?:out )?of(?: \d+)?(?: these)?)?$"
)
_AUXILIARIES = frozenset("is are was were be has have does do gets get will would 's".split())


def bounds(relation: str, number: int) -> tuple[int, int | None]:
    """The least and most that a comparison allows. With no relation, "two" means at least two."""
    limits = {"<": (0, number - 1), "<=": (0, number), "=": (number, number), ">": (number + 1, None)}
    return limits.get(relation, (number, None))


def grouped(tokens: list[str], phrases: Phrases, names: Names) -> list[str]:
    tokens = [_pronoun(tokens, index, phrases, names) for index in range(len(tokens))]
    tokens = [
        token
        for token, following in zip(tokens, [*tokens[1:], ""], strict=True)
        if not (token in _ARTICLES and (following[:1] == "#" or following in ("same", "other") or following.isdigit()))
    ]
    return _exceptions(_determined(_lists(tokens, phrases, names), phrases, names), phrases, names)


def _pronoun(tokens: list[str], index: int, phrases: Phrases, names: Names) -> str:
    word, following = tokens[index], "".join(tokens[index + 1 : index + 2])
    if vague := _VAGUE.fullmatch(word):
        members = {"thing": (), "where": names.places}.get(vague[2], names.people) or names.everything
        return phrases.add(Phrase(members, (word,), _VAGUE_QUANTIFIERS[vague[1]], is_kind=True, is_open=True))
    is_dummy = word == "there" and (following in ("is", "are", "'s", "MUST", "be", "NEVER") or index == 0)
    is_dummy |= word == "it" and not any(token[0] == "#" for token in tokens[:index]) and tokens[0].islower()
    if (word in _PRONOUNS and not is_dummy) or (word == "her" and (not following or following in PREPOSITIONS)):
        members = {"there": names.places, "it": (), "they": (), "them": ()}.get(word, names.people)
        return phrases.add(Phrase(members or names.everything, (word,), "pronoun"))
    return word


def _lists(tokens: list[str], phrases: Phrases, names: Names) -> list[str]:
    result: list[str] = []
    index = 0
    while index < len(tokens):
        items, joiner, end = _list_at(tokens, index, phrases, names, result)
        if len(items) < 2:
            result.append(tokens[index])
            index += 1
            continue
        members = [phrases[int(item[1:])] for item in items]
        objects = tuple(dict.fromkeys(name for member in members for name in member.objects))
        if joiner == "through":
            first, last = (names.everything.index(name) for name in (objects[0], objects[-1]))
            low, high = sorted(int(names.numbers(names.everything[place])[-1]) for place in (first, last))
            siblings = (n for n in names.everything if names.words[n][0] == names.words[objects[0]][0])
            objects = tuple(n for n in siblings if names.numbers(n) and low <= int(names.numbers(n)[-1]) <= high)
        if result and (kind := phrases.of(result[-1])) and kind.is_kind and set(objects) <= set(kind.objects):
            result.pop()
        result.append(phrases.add(Phrase(objects, (joiner,), "any" if joiner in ("or", "nor") else "all")))
        index = end
    return result


def _list_at(
    tokens: list[str], start: int, phrases: Phrases, names: Names, before: list[str]
) -> tuple[list[str], str, int]:
    """The items of the list that starts here, its conjunction, and the index after it."""

    def is_item(index: int) -> bool:
        phrase = phrases.of(tokens[index]) if index < len(tokens) else None
        return bool(phrase and phrase.quantifier != "pronoun" and not phrase.is_open and len(phrase.objects) == 1)

    def kind(token: str) -> str:
        return names.kind_of[phrases[int(token[1:])].objects[0]]

    if not is_item(start):
        return [], "", start
    clause = re.split(
        r"(?:^| )(?:[,;]|and|or|BUT|IF|WHEN\w*|WHILE|ONCE|UNTIL|BEFORE|AFTER|THEN)(?= |$)", " ".join(before)
    )
    has_subject = any(
        (p := phrases.of(token)) and not (p.is_kind and len(p.objects) > 1) for token in clause[-1].split()
    )
    preposition = before[-1] if before and before[-1] in PREPOSITIONS else ""
    is_choice = preposition == "of"
    if preposition == "between" or (preposition == "of" and not has_subject):
        has_subject, preposition = False, ""
    if tokens[start + 1 : start + 2] in (["through"], ["to"]) and is_item(start + 2) and preposition != "from":
        ends = [phrases[int(tokens[place][1:])] for place in (start, start + 2)]
        is_range = tokens[start + 1] == "through" or is_plural(ends[0].words[0])
        if (
            is_range
            and all(names.numbers(end.objects[0]) for end in ends)
            and kind(tokens[start]) == kind(tokens[start + 2])
        ):
            return [tokens[start], tokens[start + 2]], "through", start + 3
    items, joiner, index = [tokens[start]], "", start + 1
    best = items[:], joiner, index
    while True:
        gap = index + (tokens[index : index + 1] == [","])
        word = "".join(tokens[gap : gap + 1])
        is_joined = word in ("and", "or", "nor")
        gap += is_joined
        gap += bool(is_joined and preposition and tokens[gap : gap + 1] == [preposition])
        if not is_item(gap) or (gap == index and not _is_bare_list(tokens, index)):
            return best
        if is_joined and joiner and word != joiner:
            return best
        joiner = word if is_joined else joiner
        items, index = [*items, tokens[gap]], gap + 1
        following = "".join(tokens[index : index + 1])
        is_alike = kind(items[0]) == kind(items[-1])
        starts_clause = _is_verb(following) or following in ("MUST", "NEVER", "NOT", "STAY", "ALWAYS")
        starts_clause |= tokens[index : index + 2] == ["END", "be"]
        is_gapped = following[:1] == "#" or (following in PREPOSITIONS and (following == preposition or not is_alike))
        is_complement = (
            has_subject
            or bool(preposition)
            or (bool(before) and before[0] in ("IF", "WHEN", "ONCE", "AFTER", "BEFORE") and not joiner)
        )
        is_small_clause = not preposition and is_alike and following.endswith(("ed", "ing"))
        if (
            is_complement
            and ((starts_clause and not is_small_clause) or is_gapped)
            and not _is_bare_list(tokens, index)
        ):
            return best
        if joiner or ((len(items) > 2 or is_choice) and is_alike):
            best = items[:], joiner or "and", index


def _is_bare_list(tokens: list[str], index: int) -> bool:
    """As in "a b c and d", typed with no commas."""
    return bool(re.match(r"(?:#\d+ )+(?:and|or) #", " ".join(tokens[index:]))) and not re.match(
        r"#\d+ (?:and|or) #\d+ #", " ".join(tokens[index:])
    )


def _is_verb(word: str) -> bool:
    forms = lemmas(word).get("VERB", ())
    return word in _AUXILIARIES or (bool(forms) and word not in PREPOSITIONS and word not in ("first", "last", "back"))


def _determined(tokens: list[str], phrases: Phrases, names: Names) -> list[str]:
    """Takes the words before each phrase into its quantifier."""
    result: list[str] = []
    for token in tokens:
        phrase = phrases.of(token)
        before = " ".join(result)
        if not phrase or phrase.quantifier == "pronoun" or phrase.is_open:
            result.append(token)
            continue
        if phrase.is_kind and result[-1:] in (["that"], ["this"], ["those"]) and _is_mentioned(phrase, result, phrases):
            phrase, before = replace(phrase, quantifier="pronoun"), " ".join(result[:-1])
        elif (
            phrase.objects[0] in names.levels
            and len(phrase.objects) == 1
            and re.search(r"(?:%\S+|below|above|under|over)$", before)
        ):
            relation = {"below": "%<", "under": "%<", "above": "%>", "over": "%>"}.get(result[-1], result[-1])
            result[-1:] = [relation, str(names.levels[phrase.objects[0]])]
            continue
        elif phrase.is_kind and phrase.objects[0] in names.levels and re.search(r"\d$", before):
            result.append(phrase.words[-1])
            continue
        else:
            phrase, before = _quantified(phrase, before)
        result = [*before.split(), phrases.add(phrase)]
    return result


def _quantified(phrase: Phrase, before: str) -> tuple[Phrase, str]:
    is_group = phrase.is_kind or len(phrase.objects) > 1
    if other := re.search(r"(?<!\S)(?:an)?other$", before):
        phrase, before = replace(phrase, words=("other", *phrase.words)), before[: other.start()].strip()
    for pattern, quantifier in _DETERMINERS:
        if (found := pattern.search(before)) and (is_group or quantifier == "none"):
            if quantifier == "different" and _COUNT.search(before) and "%" in before:
                break
            words = ("all", *phrase.words) if quantifier == "all" else phrase.words
            return replace(phrase, quantifier=quantifier, words=words), before[: found.start()]
    if is_group and (count := _COUNT.search(before)):
        least, most = bounds(count[1] or "", int(count[2]))
        words = (*phrase.words, f"%{count[1] or '~'}{count[2]}")
        return replace(phrase, quantifier="count", bounds=(least, most), words=words), before[: count.start()]
    if (
        phrase.is_kind
        and (is_plural(phrase.words[-1]) or before.endswith("BOTH"))
        and not is_in(phrase.words[-1], "passing")
    ):
        return replace(phrase, quantifier="all"), before
    return phrase, before


def _is_mentioned(kind: Phrase, before: list[str], phrases: Phrases) -> bool:
    return any((other := phrases.of(token)) and set(other.objects) <= set(kind.objects) for token in before)


def _exceptions(tokens: list[str], phrases: Phrases, names: Names) -> list[str]:
    """Takes "except p3", "other" and "else" out of a group."""
    result: list[str] = []
    for token in tokens:
        phrase = phrases.of(token)
        marker = re.search(r"(?:, )?(?:EXCEPT|BUT)(?: (?:at|in|on|to|by))?$", " ".join(result)) if phrase else None
        groups = [i for i, t in enumerate(result) if (group := phrases.of(t)) and group.is_kind]
        groups = [i for i in groups if phrase and set(phrase.objects) < set(phrases[int(result[i][1:])].objects)]
        if (
            phrase
            and marker
            and groups
            and ("EXCEPT" in marker[0] or groups[-1] == len(result) - len(marker[0].split()) - 1)
        ):
            group = phrases[int(result[groups[-1]][1:])]
            rest = tuple(name for name in group.objects if name not in phrase.objects)
            result[groups[-1]] = phrases.add(replace(group, objects=rest))
            del result[-len(marker[0].split()) :]
            continue
        result.append(token)
    named = {p.objects[0] for token in result if (p := phrases.of(token)) and p.quantifier == "one"}
    for index, token in enumerate(result):
        phrase = phrases.of(token)
        if phrase and phrase.is_kind and ("other" in phrase.words or result[index + 1 : index + 2] == ["else"]):
            others = tuple(name for name in phrase.objects if name not in named)
            result[index] = phrases.add(replace(phrase, objects=others or phrase.objects))
    return result
