"""Other ways to say a clause, for when its own words fit nothing."""

import re
from collections.abc import Iterator

from whyplan.agents.goals.facts.world import World
from whyplan.agents.goals.words.lexicon import bases, bases_of, is_in
from whyplan.agents.goals.words.phrases import Phrase, Phrases, Tokens
from whyplan.planning.english import PREPOSITIONS, lemmas

_DEADLINES = {"by": "%<=", "%<=": "%<=", "BEFORE": "%<", "UNTIL": "%<", "AFTER": "%>"}


def directions(tokens: Tokens, phrases: Phrases) -> list[Tokens]:
    """The clause or, for "between a and b", its two directions."""
    for index, pair in phrases.among(tokens):
        if index and tokens[index - 1] in ("between", "connecting", "linking", "joining") and len(pair.objects) == 2:
            a, b = (phrases.add(Phrase((name,), (name,))) for name in pair.objects)
            rest = [token for token in tokens[index + 1 :] if token not in ("direction", "directions", "BOTH")]
            return [(*tokens[: index - 1], "from", start, "to", end, *rest) for start, end in ((a, b), (b, a))]
    return [tokens]


def with_deadlines(tokens: Tokens, phrases: Phrases, world: World) -> Tokens:
    """Reads "by 16:00" and "after time 3" as "while the clock is at most that", if the task has a clock."""
    clocks = (f for f in world.frames if f.section != "actions" and not f.is_static and len(f.parameters) < 2)
    clock = next((f for f in clocks if all(is_in(word, "clocks") for word in f.wordings[0].words)), None)
    if clock is None:
        return tokens

    def spelled_out(found: re.Match[str]) -> str:
        moment = phrases[found[3]].objects if found[3] in phrases else ()
        is_number = found[3].isdecimal() and bool(found[2])
        if not is_number and not (len(moment) == 1 and moment[0] in world.names.levels):
            return found[0]
        number = found[3] if is_number else world.names.levels[moment[0]]
        return f"WHILE {' '.join(clock.wordings[0].words)} {_DEADLINES[found[1]]} {number} SOME"

    pattern = r"(?<!\S)(by|BEFORE|AFTER|UNTIL|%<=)( (?:the )?(?:time|hour|step|day|slot|period))? (#?\d+)(?!\S)"
    return tuple(re.sub(pattern, spelled_out, " ".join(tokens)).split())


def _are_events(words: list[str], world: World) -> bool:
    """Whether the words after a number name something that happens, as "trips" does and "minutes" does not."""
    if words[0] in PREPOSITIONS - {"of"} or is_in(words[0], "filler"):
        return words[0] not in ("is", "are")
    named = bases_of(word for frame in world.frames if frame.is_action for way in frame.wordings for word in way.words)
    nouns = {noun for frame in world.frames for noun in frame.nouns} - world.action_verbs
    return any(
        "NOUN" in lemmas(word)
        and "ADJ" not in lemmas(word)
        and (is_in(word, "events") or (bases(word) & named and not bases(word) & nouns))
        for word in words
    )


def paraphrases(tokens: Tokens, phrases: Phrases, world: World) -> Iterator[Tokens]:
    text = " ".join(tokens)
    if "%<= 0 " in text:  # "runs out of water" where that is a fact and no amount
        yield tuple(text.replace("%<= 0 ", "NOT has ").split())
    # "At most one break" and "the number of visits is at most 2" count times.
    counted = re.sub(r"(?<!\S)(?:%([<>=]+) )?(\d+)(?(1)(?!\S)|(?= [a-z#]))", lambda n: f"*{n[1] or '~'}{n[2]}", text)
    counted_words = re.findall(r"(?<!\S)\d+ ((?:[a-z]+ ?){1,2})", text)
    if counted != text and len(tokens) > 1 and all(_are_events(words.split(), world) for words in counted_words):
        yield tuple(counted.split())

    # "Ana is never in the car with Ben" is about both at once and, with no place named, about any one place.
    if company := re.fullmatch(r"(.*?)(#\d+)(.*) (?:with|as|near|alongside) (#\d+)(.*)", text):
        pair = phrases[company[2]].objects + phrases[company[4]].objects
        if len(pair) == 2:
            text = f"{company[1]}{phrases.add(Phrase(pair, ('and',), 'all'))}{company[3]}{company[5]} TOGETHER"
            yield tuple(text.split())
    named = [phrase for _, phrase in phrases.among(tuple(text.split()))]
    if len(named) == 1 and len(named[0].objects) > 1 and re.search(r"TOGETHER|\b(?:meet|collide|same)", text):
        same = Phrase(world.names.places or world.names.everything, ("place",), "same", is_kind=True, is_open=True)
        rest = re.sub(
            r"\b(?:meets?|collides?|(?:in|at) (?:the )?same (?:place|spot|location|room|area)|each other)\b",
            "",
            text,
        )
        yield (*rest.split(), "at", phrases.add(same))
