"""Reads an answer's text as a user would, to recover its stance and its goal sets."""

import re
from collections.abc import Mapping, Sequence
from itertools import combinations
from typing import NamedTuple

_QUOTED = re.compile("“([^”]*)”")
_GOALS = r"<[^>]*>(?:(?:, and |, | and | or )<[^>]*>)*"
_DROP = (
    r"(giv\w+ up( on)?|drop\w*|skip\w*|leav\w+ out|remov\w+|do\w* without|let\w* go of|sacrific\w+|forgo|cancel\w*"
    r"|miss(ing)?|los\w+|set\w* aside)"
)
_NO_LOSS = re.compile(
    rf"without (giving anything up|{_DROP} any\w*)|(not( have to| need to)?) (give anything up|{_DROP} any\w*)"
    r"|lose nothing|nothing (has|needs) to \w+( dropped)?|without (any|a) (trade-offs?|conflict|sacrifice)(?!.*not)"
    r"|nothing (clashes|stands in the way|prevents|is stop)|there (is|are) no (conflict|clash)"
    r"|need no more|no budget to|no goal depends|not clash|has no hard goals"
    r"|was not asked|(was|were|is|are) not enforced|satisfies as much"
)
_YES = re.compile(
    r"\b(yes|of course|sure|certainly|absolutely|already|there is (still )?(a|room)|just enforce|good news|can|could"
    r"|able|fits?|possible|feasible|achievable|doable|within reach|best that|you get it|cheapest plan)\b"
)
_NO = re.compile(
    rf"\b({_DROP}|no|not|cannot|never|unable|impossible|clash\w*|conflict\w*|collides?|incompatible|at odds|unsolvable"
    r"|rules? out|ruled out|excludes?|block\w*|prevents?|between|omits|in the way|has to (go|give)|too much"
    r"|more than can|missing|left out|price"
    r"|trade-off|catch|out of reach|need a budget|too small|nothing (more|left)|is there for|bad news|unfortunately)\b"
)
_SUMMARY = re.compile(
    rf"(?i)(obstacle|point|culprit|troublemaker) is {_GOALS}|every \w+ (involves|includes) {_GOALS}"
    rf"|(whichever|either way|in every case)[^<.]*{_GOALS}|Of all [\d,]+, .*"
    rf"|{_GOALS} ((comes up|appears|turns up|is involved) (in the )?most|is the (main|biggest)|(is|are) (part of|in"
    r"|involved in|behind) (every|all))"
)


class Stated(NamedTuple):
    sets: list[list[str]]
    """The answer's own sets, each sorted."""
    omitted: int
    """How many more the text says that there are."""
    related: list[list[str]]
    """The corrections that an answer about conflicts mentions, or the other way round."""


def stance_in(text: str) -> str:
    """Yes or no if the sentences that take a side all take that one."""
    plain = re.sub("n['’]t", " not", _QUOTED.sub("", text).lower())
    # These say nothing of the verdict, although their words might.
    plain = re.sub(
        r"i can (explain|go|help)|i (do not )?know[^.,]*|the next step|there (is|are) [\d,]+ other \w+|(?m:^- .*)",
        "",
        plain,
    )
    found = set()
    for sentence in re.split(r"[.!?\n]", plain):
        rest, reliefs = _NO_LOSS.subn("", sentence)
        found |= {"no"} if _NO.search(rest) else {"yes"} if reliefs or _YES.search(rest) else set()
    return found.pop() if len(found) == 1 else "unclear"


def sets_in(
    text: str,
    sentences: Mapping[str, str],
    args: Sequence[str],
    asks_how: bool | None = None,
    groups: Mapping[str, Sequence[str]] | None = None,
) -> Stated:
    """`asks_how` tells the answer's own sets from related ones. `groups` has the "enforced" goals and so on."""
    # From here on a goal is <id>, so that its sentence cannot be taken for the answer's own words.
    text = re.sub(r"\d+ \(“[^”]*”\)", "", text)  # an action
    text = _QUOTED.sub(lambda quote: "ASKED" if (goal := _goal(quote[1], sentences)) in args else f"<{goal}>", text)
    if group := re.search(r"the \d+ (other )?(\w+) goals", text):
        named = _goals(text[: group.start()].splitlines()[-1]) if group[1] else []
        members = (goal for goal in (groups or {}).get(group[2], "?") if goal not in named)
        text = text.replace(group[0], ", ".join(f"<{goal}>" for goal in members))
    omitted = re.search(r"There (?:is|are) ([\d,]+) other", text)
    items = re.findall(r"(?m)^\d+\. (.*)", text)
    rest = _SUMMARY.sub("", re.sub(r"(?m)^\d+\. .*", "", text))
    related = []
    for mention in re.finditer(rf"(?i)({_DROP} (?:any \w+ of )?|plus any \w+ of )?({_GOALS})", rest):
        if asks_how is not None and bool(mention[1]) != asks_how:
            related.append(sorted(_goals(mention[0])))
            rest = rest[: mention.start()] + " " * len(mention[0]) + rest[mention.end() :]
    sets = [[*_goals(rest), *goals] for item in items for goals in _spelled_out(item)] or _spelled_out(rest)
    return Stated(
        [sorted(goals) for goals in sets if goals], int(omitted[1].replace(",", "")) if omitted else 0, related
    )


def _goal(words: str, sentences: Mapping[str, str]) -> str:
    """The goal with this sentence, or else the only one whose sentence has these words."""

    def content(text: str) -> set[str]:
        return set(re.findall(r"[\w:]+", re.sub(r"['’]s\b", "", text.lower()))) - {"the", "a", "an"}

    exact = [goal for goal, sentence in sentences.items() if sentence.rstrip(".") == words]
    for wanted in (content(words), content(re.sub(r"^\w+ing\b", "", words))):
        found = exact or [goal for goal, sentence in sentences.items() if wanted <= content(sentence)]
        if len(found) == 1:
            return found[0]
    return "?"


def _spelled_out(line: str) -> list[list[str]]:
    choice = re.search(r"any (one|\d+) of (?=<)", line)
    if choice is None:
        return [_goals(line)]
    picks = 1 if choice[1] == "one" else int(choice[1])
    return [[*_goals(line[: choice.start()]), *some] for some in combinations(_goals(line[choice.end() :]), picks)]


def _goals(text: str) -> list[str]:
    return re.findall("<([^>]*)>", text)
