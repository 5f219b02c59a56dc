"""Reads one clause: its cues, what its denials reach, and the facts that it is about."""

import re
from contextlib import suppress
from dataclasses import replace
from itertools import pairwise

from whyplan.agents.goals.facts.chooser import Chooser
from whyplan.agents.goals.facts.grounding import ground
from whyplan.agents.goals.facts.meaning import Clause, Some, Tree, leaves
from whyplan.agents.goals.facts.references import has_subject
from whyplan.agents.goals.grammar.paraphrases import directions, paraphrases
from whyplan.agents.goals.words.lexicon import agreement, bases, bases_of, is_in
from whyplan.agents.goals.words.phrases import LINKS, NotUnderstood, Phrases, Tokens, bounds, is_cue
from whyplan.planning.english import PREPOSITIONS, lemmas, verb_of
from whyplan.planning.ltlf.formula import Atom, any_of

_OTHER_LINKS = frozenset({"EXCEPT", "OTHERWISE", "OTHER_TIME", "or", "nor"})
_COPULAS = frozenset({"is", "are", "be", "'s"})
_STATE_CUES = frozenset({"END", "ALWAYS", "STAY", "START", "SETTLED"})


def read_clause(tokens: Tokens, chooser: Chooser) -> Clause:
    """The clause as it stands or, failing that, in other words."""
    if {"TOGETHER", "DURING"} & {*tokens} and not any(is_in(token, "finishing") for token in tokens):
        with suppress(NotUnderstood):  # activities are simultaneous while they go on, not once they are done
            ongoing = chooser.choose((*tokens, "underway"), wants_state=True)[0]
            if any(agreement("underway", word) > 0 for word in ongoing.placement.wording.words):
                return _read((*tokens, "underway"), chooser)
    try:
        return _read(tokens, chooser)
    except NotUnderstood:
        for paraphrase in paraphrases(tokens, chooser.phrases, chooser.world):
            with suppress(NotUnderstood):
                return _read(paraphrase, chooser)
        raise


def denials(tokens: Tokens, phrases: Phrases) -> list[int]:
    """Where the words of denial stand."""
    nothings = [index for index, phrase in phrases.among(tokens) if phrase.quantifier == "none"]
    return sorted([*nothings, *(i for i, token in enumerate(tokens) if token in ("NOT", "NEVER", "no", "neither"))])


def _read(tokens: Tokens, chooser: Chooser) -> Clause:
    if stray := [token for token in tokens if token in LINKS or token in _OTHER_LINKS]:
        word = stray[0].lower().replace("_", " ")
        raise NotUnderstood(f"It is not clear what '{word}' links here. Try one condition a sentence.")
    if "QUESTION" in tokens:
        raise NotUnderstood("That asks for information. A goal says what must or must not happen.")
    if re.search(r"#\d+ (?:that|which|who) (?:is|are|has|have|'s|[a-z]+(?:s|ed))\b", " ".join(tokens)):
        raise NotUnderstood("It is not clear which things the 'that' or 'which' picks out. Try 'if'.")
    cues = _cues(tokens, chooser)
    is_of_some = _denies_of_some(tokens, chooser.phrases)
    tokens, is_negative = _polarity(tokens, cues, chooser)
    if ("EVER" in cues and is_negative) or "SOME" in cues or "FLEETING" in cues:
        cues -= {"END"}  # "at some point before the end", "visits it by the end"
    if is_negative and "DEED" not in cues and (vacant := _vacancy(tokens, chooser)):
        lasts = cues & {"NEVER", "EVER", "MUST"} and "END" not in cues
        tokens, is_negative, cues = vacant, False, cues - {"NEVER", "NOT", "EVER"} | ({"ALWAYS"} if lasts else set())
    times = _times(tokens, is_negative)
    wants_state = bool(cues & _STATE_CUES) or (tokens[-1] == "FINALLY" and LINKS.isdisjoint(chooser.sentence))
    ways = directions(tokens, chooser.phrases)
    trees = [ground(chooser.choose(way, wants_state), chooser.wanted, bool(times) or "XOR" in cues) for way in ways]
    tree = _either_way(*trees) if len(trees) > 1 else trees[0]
    if isinstance(tree, Some) and is_of_some:
        tree, is_negative = replace(tree, parts=tuple(Some(0, 0, (part,)) for part in tree.parts)), False
    elif isinstance(tree, Some) and "XOR" in cues:
        tree = replace(tree, least=1, most=1)
    elif isinstance(tree, Some) and times and times[1] is not None and not is_negative and "either" not in tokens:
        tree = replace(tree, least=len(tree.parts))  # "visits a place at most once" limits each place
    within = next((int(token[1:]) for token in tokens if token[0] == "+"), None)
    is_exclusive = chooser.world.exclude_each_other(leaf.state for leaf in leaves(tree) if isinstance(leaf.state, Atom))
    return Clause(tree, frozenset(cues), is_negative, times, within, is_exclusive, chooser.doubt(ways[0], wants_state))


def _denies_of_some(tokens: Tokens, phrases: Phrases) -> bool:
    """As in "at least one waiter is not on break", which does not deny that any is."""
    place, subject = next(phrases.among(tokens), (0, None))
    is_some = bool(subject and subject.count and subject.count[0] in (">=", "=", "<="))
    return is_some and [index > place for index in denials(tokens, phrases)] == [True]


def _cues(tokens: Tokens, chooser: Chooser) -> set[str]:
    """The clause's own cues, and those that follow from its words and their order."""
    verbs = chooser.world.names.verbs
    denied = tokens[min(denials(tokens, chooser.phrases), default=len(tokens)) :]
    first_verb = next((token for token in tokens if "VERB" in lemmas(token)), "")
    plain = [token for token in tokens if not is_cue(token) and token[0] != "#"]
    derived = {
        "FIRST": "first" in tokens and "first" not in verbs,
        "LAST": "last" in tokens and "last" not in verbs,
        "BACK": any(is_in(token, "origins") for token in tokens) and not any(is_in(t, "leaving") for t in tokens),
        "ONGOING": any(one in _COPULAS and verb_of(two, "VBG") for one, two in pairwise(tokens)),
        "COUNTED": any(phrase.count for _, phrase in chooser.phrases.among(tokens)),
        "END": tokens[1:2] == ("STAY",) and denied == tokens and tokens[0][0] == "#" and tokens == chooser.sentence,
        "HOLDS": not bases_of(plain).isdisjoint(("hold", "carry", "contain")),
        "GETS": "get" in bases_of(plain),
        "PERFECT": "been" in tokens or any(one == "has" and verb_of(two, "VBN") for one, two in pairwise(tokens)),
        "DEED": any(
            bases(word) & chooser.world.action_verbs and lead not in _COPULAS for lead, word in pairwise(("", *plain))
        )
        or any(is_in(word, "settling") and not is_in(word, "destinations") for word in plain),
        "FLEETING": (any(is_in(token, "fleeting") for token in tokens) and "visit" not in verbs)
        or any(one == "been" and two in ("to", "at", "in", "on", "aboard") for one, two in pairwise(tokens)),
        "MUST": not has_subject(tokens) and first_verb not in ("is", "are"),  # an order, such as "do not enter"
        "ONE_TIME": not {"*~1", "*=1", "*<=1"}.isdisjoint(tokens),
        "NOT_BOTH": "BOTH" in denied,
        "NOT_ALWAYS": "ALWAYS" in denied,
        "FRONTED": "SOME" in tokens and not any(token[0] == "#" for token in tokens[: tokens.index("SOME")]),
        "TOGETHER": any(phrase.is_shared for _, phrase in chooser.phrases.among(tokens))
        and bool(denied or not any(is_in(word, "conveying") for word in plain)),
    }
    return {token for token in tokens if token.isupper()} | {cue for cue, applies in derived.items() if applies}


def _polarity(tokens: Tokens, cues: set[str], chooser: Chooser) -> tuple[Tokens, bool]:
    """Whether the clause is negative, and its tokens with the phrases changed to suit."""
    phrases, result = chooser.phrases, list(tokens)
    denied = denials(tokens, phrases)
    # "Must not be skipped" cancels out, but "does not go never" only insists.
    insists = len(denied) == 2 and tokens[denied[1]] == "NEVER" and denied[1] > denied[0] + 1
    is_negative = len(denied) % 2 == 1 or insists
    if "ONLY" in cues and not any(token[0] in "*%" for token in tokens):
        # "Only t0 carries it" denies it of the others. The phrase meant is the one right after, or else the last.
        others = {index: chooser.world.others(phrase) for index, phrase in phrases.among(tokens)}
        places = [index for index, rest in others.items() if rest.objects]
        if places:
            place = tokens.index("ONLY") + 1 if tokens.index("ONLY") + 1 in places else places[-1]
            result[place], is_negative = phrases.add(others[place]), not is_negative
            cues.add("MUST")
        elif others:
            raise NotUnderstood("It is not clear what 'only' leaves out.")
    if is_negative and not cues & {"TOGETHER", "NOT_BOTH", "CASE"}:
        for index, phrase in phrases.among(tuple(result)):
            # "Never visits l1 and l2" forbids each, but "never visits every place" forbids only the whole.
            is_whole = (phrase.says_all and any(place < index for place in denied)) or "all" in tokens[index:]
            if phrase.quantifier == "all" and not is_whole:
                result[index] = phrases.add(replace(phrase, quantifier="any"))
    return tuple(result), is_negative


def _vacancy(tokens: Tokens, chooser: Chooser) -> Tokens | None:
    """The task's own word, if it has one, for "nothing is on it" or "holds nothing": clear, empty or free."""
    everything = chooser.world.names.everything
    phrases = dict(chooser.phrases.among(tokens))
    vague = [i for i, p in phrases.items() if p.quantifier in ("any", "none") and p.objects == everything]
    holding = [i for i, t in enumerate(tokens) if t in ("on", "in") or bases(t) & {"hold", "carry", "contain", "lift"}]
    if len(vague) != 1 or not holding or (tokens[holding[0]] in PREPOSITIONS) != (vague[0] < holding[0]):
        return None
    named = [tokens[index] for index in phrases if index not in vague]
    for words in ["clear"] if tokens[holding[0]] == "on" else ["hand empty", "empty", "free"]:
        with suppress(NotUnderstood):
            fit = chooser.choose((*named, *words.split()), wants_state=True)[0]
            if not fit.denies and fit.evidence == 1 and fit.frame.section == "predicates":
                return (*named, *words.split())
    return None


def _times(tokens: Tokens, is_negative: bool) -> tuple[int, int | None] | None:
    limits = [bounds(count[1], int(count[2])) for token in tokens if (count := re.fullmatch(r"\*(\D+)(\d+)", token))]
    if not limits:
        return None
    least, most = max(least for least, _ in limits), min((m for _, m in limits if m is not None), default=None)
    is_limit = "ONLY" in tokens or ("MAY" in tokens[2:] and f"*~{least}" in tokens)  # "it may ring twice"
    return (0, least) if is_limit and most is None and not is_negative else (least, most)


def _either_way(there: Tree, back: Tree) -> Tree:
    if isinstance(there, Some) and isinstance(back, Some):
        return replace(there, parts=tuple(map(_either_way, there.parts, back.parts)))
    both = [*leaves(there), *leaves(back)]
    state = any_of(*dict.fromkeys(leaf.state for leaf in both))
    return replace(both[0], state=state, event=state)
