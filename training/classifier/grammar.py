"""Bends a mention into the form that a frame's slot needs. The English is rough, as people's often is.

A word that belongs to the question and not to the goal, such as the "not" of "why is the hall not painted", is
marked with a leading `^`.
"""

import random
import re

from whyplan.agents.classifier.lexicon import entry
from whyplan.agents.classifier.phrases import NEGATIONS, content_words
from whyplan.agents.classifier.words import split

COPULAS = ("is", "are", "am")
ADVERBS = ("never", "always", "only", "not")
PAST = {"go": "went", "get": "got", "take": "took", "do": "did", "have": "had", "make": "made", "keep": "kept",
        "bring": "brought", "buy": "bought", "see": "saw", "send": "sent", "leave": "left", "put": "put", "cut": "cut",
        "run": "ran", "eat": "ate", "give": "gave", "set": "set", "let": "let", "drive": "drove", "build": "built",
        "feed": "fed", "sell": "sold", "pay": "paid", "dig": "dug", "shut": "shut", "hang": "hung"}  # fmt: skip
PARTICIPLES = {"go": "gone", "take": "taken", "do": "done", "see": "seen", "eat": "eaten", "give": "given",
               "write": "written", "drive": "driven", "run": "run"}  # fmt: skip


def form(text: str) -> str:
    return "clause" if "/" in text else "verb" if text.startswith("to ") else "noun"


def bend(text: str, slot: str, rng: random.Random) -> list[str]:
    """The slots are described in frames.py."""
    if form(text) == "clause":
        subject, predicate = map(split, text.split("/"))
        return _from_clause(subject, predicate, slot, rng)
    if form(text) == "verb":
        return _from_verb(split(text)[1:], slot, rng)
    return _from_noun(split(text), slot, rng)


def keywords(clause: str, rng: random.Random) -> str:
    """A telegraphic mention: some of a sentence's words, in order."""
    words = split(clause.replace("/", " "))
    content = content_words(words)
    logic = NEGATIONS | {"before", "after"}
    keep = 1 if logic & set(words) else 0.75
    kept = [word for word in words if word in logic or (word in content and rng.random() < keep)] or list(content)
    return rng.choice(["", "", "the "]) + " ".join(kept).replace("never", rng.choice(["never", "no"]))


def active(clause: str) -> str | None:
    """ "The hall/is painted" as "to paint the hall"."""
    subject, (verb, *rest) = clause.split("/")[0].lower(), clause.split("/")[1].split()
    never = rest[:1] == ["never"]
    participle, *rest = rest[never:] or [""]
    bases = sorted(
        (lemma for lemma in entry(participle).lemmas - {participle} if entry(lemma).verb_share),
        key=lambda w: (-len(w), w),
    )
    if verb not in COPULAS or not bases or participle.endswith(("ing", "s")):
        return None
    return " ".join(["to never" if never else "to", bases[0], subject, *rest])


def participle(verb: str) -> str:
    head, *rest = verb.split()
    regular = re.sub(r"(?<=[^aeiou])yed$", "ied", _gerund(head).removesuffix("ing") + "ed")
    return " ".join([PARTICIPLES.get(head) or PAST.get(head, regular), *rest])


def _own(words: str) -> list[str]:
    return [f"^{word}" for word in words.split()]


def _from_noun(noun: list[str], slot: str, rng: random.Random) -> list[str]:
    if slot in "ng":
        return noun
    if slot == "k":
        return noun[1:] if noun[0] in ("the", "a", "an", "my") and len(noun) > 1 else noun
    if slot in "vip":
        verb = rng.choice(["have", "get", "do", "include", "fit in", "have", "get", "add", "go for"]).split()
        return _own(" ".join(_from_verb(verb, slot, rng))) + noun
    predicate = rng.choice(["is included", "is done", "happens", "is in the plan", "gets done", "is in"]).split()
    return [word if word in noun else "^" + word.lstrip("^") for word in _from_clause(noun, predicate, slot, rng)]


def _from_verb(verb: list[str], slot: str, rng: random.Random) -> list[str]:
    at = int(verb[0] in ADVERBS)
    if slot == "v":
        return verb
    if slot in "ngki":
        return [*verb[:at], _gerund(verb[at]), *verb[at + 1 :]]
    if slot == "p":
        return [*verb[:at], PAST.get(verb[at], verb[at].removesuffix("e") + "ed"), *verb[at + 1 :]]
    subject = rng.choice(["we", "we", "i", "you", "they"])
    return ["^" + word if word == subject else word for word in _from_clause([subject], verb, slot, rng)]


def _from_clause(subject: list[str], predicate: list[str], slot: str, rng: random.Random) -> list[str]:
    adverb = predicate[:1] if predicate[0] in ADVERBS else []
    verb, *rest = predicate[len(adverb) :]
    copula = verb in COPULAS
    base = "be" if copula else _base(verb)
    if verb in ("does", "do", "can") and rest[:1] in (["not"], ["always"]):
        adverb, base, rest, verb = rest[:1], rest[1], rest[2:], rest[1] + "s"
    helper = "^" + (verb if copula else "does" if verb != base else "do")
    tail = [*adverb, *([] if copula else [base]), *rest]
    small = [*subject, *adverb, *([] if copula and rng.random() < 0.8 else [_gerund(base)]), *rest]
    bare = [*subject, *adverb, rng.choice(["be", "be", "get"]) if copula else base, *rest]
    if slot in "vip":
        if subject in (["we"], ["i"]):
            return _from_verb([*adverb, base, *rest], slot, rng)
        return _own(_from_verb([rng.choice(["have", "get"])], slot, rng)[0]) + small
    obliged = [*subject, *_own(rng.choice(["has to", "had to", "must", "were to", "needs to"])), *bare[len(subject) :]]
    unreal = rng.choice(["were", "was", "gets"]) if copula else base
    failing = rng.choice(["can not", "will not", "still does not", "does not get to", "fails to", "just does not"])
    denials = [[*subject, "^never", *predicate], [*subject, *_own(failing), *bare[len(subject) :]]]
    if copula and not adverb:
        denials.append([*subject, helper, "^not", "^" + rng.choice(["getting", "being", "even"]), *rest])
    elif base in ("get", "have", "go") and rest and not adverb:
        denials.append([*subject, *_own(rng.choice(["misses", "gets no", "misses out on"])), *(rest[1:] or rest)])
    choices = {
        "c": [subject + predicate] * 4 + [[*subject, *adverb, unreal, *rest], obliged],
        "m": [[*subject, helper, "^not", *tail]] * 4 + denials,
        "q": [[helper, "^not", *subject, *tail], [helper, *subject, "^not", *tail]] * 3
        + [[helper, "^not", *subject, *["^getting"] * copula, *tail]],
        "y": [[helper, *subject, *tail]],
        "b": [bare],
        "t": [[*subject, "^to", *bare[len(subject) :]]],
        "f": [[*subject, "^from", *adverb, _gerund(base), *rest]],
    }  # fmt: skip
    return rng.choice(choices.get(slot, [small]))


def _base(verb: str) -> str:
    irregular = {"has": "have", "does": "do", "goes": "go"}
    return irregular.get(verb) or re.sub(r"(?<=ss|sh|ch)es$|(?<!s)s$", "", re.sub(r"ies$", "y", verb))


def _gerund(verb: str) -> str:
    if re.fullmatch(r"[^aeiou]+[aeiou][bdgmnpt]", verb):
        return verb + verb[-1] + "ing"
    return re.sub(r"(?<=..)(?<!e)e$", "", verb) + "ing"
