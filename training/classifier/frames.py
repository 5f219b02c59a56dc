"""Reads the corpus of frames: messages with slots where goals are mentioned.

A heading gives the label, the step (`solved`, `unsolvable` or `any`) and, if it matters, the history: `first`, or
`after` with the types of turn that may come before. `(a|b|)` is a choice, and `<name>` is any line under that
heading in parts.txt or chatter.txt.
The slots, for the goal "The hall is painted":

    {n} the hall painted     {k} hall painted          {g} painting the hall, or as {n}
    {v} paint the hall       {i} painting the hall     {p} painted the hall
    {c} the hall is painted  {m} the hall is not painted   {q} is the hall not painted
    {b} the hall be painted  {t} the hall to be painted    {f} the hall from being painted
    {n1} exactly one goal    {nn} two goals            {e} A is painted but B is not
    {a} {an} {av}  a goal that is named but not asked about, as a clause, noun or verb
    {x} {xq} {xv} {xg} {xf}  the opposite of the goal that is asked about
    {xn} the same, with no verb                        {n!} never a pronoun
    {r} both, those two      {ro} the second one        {j} that together with the hall
    {s} a goal's subject     {w} a thing   {o} a person   {l} a place; none of these is asked about
"""

import random
import re
from dataclasses import dataclass

from training.classifier.settings import sections

PARTS = dict(sections("parts.txt") + sections("chatter.txt"))
_CHOICE = re.compile(r"\(([^()]*)\)")
_PART = re.compile(r"<(\w+)>")


@dataclass(frozen=True)
class Frame:
    text: str
    label: str
    step: str
    history: tuple[str, ...]

    @property
    def weight(self) -> float:
        """Grows slowly with the number of wordings."""
        choices = sum(choice.count("|") + 1 for choice in _CHOICE.findall(self.text))
        return (choices + 120 * len(_PART.findall(self.text))) ** 0.5 + 1


def read_frames() -> list[Frame]:
    frames = []
    for heading, lines in sections("frames-*.txt"):
        label, step, *history = heading.split()
        frames += [Frame(line, label, step, tuple(history)) for line in lines]
    return frames


def choose(text: str, rng: random.Random) -> str:
    chosen = _CHOICE.sub(lambda choice: rng.choice(choice[1].split("|")), text)
    return _PART.sub(lambda part: choose(rng.choice(PARTS[part[1]]), rng), chosen)
