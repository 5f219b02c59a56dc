"""Reads an answer's text as a user would, to recover its stance and its goal sets."""

import re
from collections.abc import Mapping, Sequence
from itertools import combinations

_QUOTED = re.compile("“([^”]*)”")
_YES = re.compile(
    r"without giving anything up|Nothing prevents|need not lose|Yes, you can|Just enforce|already satisfies"
    r"|There is a plan"
)
_NO = re.compile(
    r"(?i)cannot (have|be added)|no longer have|(?<!have to )give up|(?<!nothing )clash|no way to have"
    r"|unsolvable|no plan (satisfies|can|within)|minimal (conflict|correction)|has to go"
)
_CLAIM = re.compile(
    r"(?i)\b(yes|no|not|never|none|nothing|\w+n['’]t|can|cannot|could|may|must|\w*possible|\w*solvable|fits?|works?"
    r"|goals?|plans?|clash\w*|conflict\w*|drop|keep|give|enforc\w+|all|both|every\w*|wrong|false|true|ignore)\b|\d"
)


def stance_in(text: str) -> str:
    own = _QUOTED.sub("", text)
    found = [stance for stance, cue in (("yes", _YES), ("no", _NO)) if cue.search(own)]
    return found[0] if len(found) == 1 else "unclear"


def could_claim(prose: str) -> bool:
    return bool(_CLAIM.search(prose))


def sets_in(text: str, sentences: Mapping[str, str], args: Sequence[str]) -> tuple[list[list[str]], int]:
    """The sets that the text states, each sorted, and how many it says that it leaves out."""
    ids = {sentence.rstrip("."): name for name, sentence in sentences.items()}
    # From here on a goal is <id>, so that its sentence cannot be taken for the answer's own words.
    text = _QUOTED.sub(lambda quote: f"<{ids.get(quote[1], '?')}>" * (ids.get(quote[1]) not in args), text)
    omitted = re.search(r"There (?:is|are) ([\d,]+) other", text)
    text = re.sub(r"Of all [\d,]+ .*", "", text)
    items = re.findall(r"(?m)^\d+\. (.*)", text)
    rest = re.sub(r"(?m)^\d+\. .*", "", text)
    sets = [[*_goals(rest), *goals] for item in items for goals in _spelled_out(item)] or _spelled_out(rest)
    return [sorted(goals) for goals in sets if goals], int(omitted[1].replace(",", "")) if omitted else 0


def _spelled_out(line: str) -> list[list[str]]:
    choice = re.search(r"any (one|\d+) of (?=<)", line)
    if choice is None:
        return [_goals(line)]
    picks = 1 if choice[1] == "one" else int(choice[1])
    return [[*_goals(line[: choice.start()]), *some] for some in combinations(_goals(line[choice.end() :]), picks)]


def _goals(text: str) -> list[str]:
    return re.findall("<([^>]*)>", text)
