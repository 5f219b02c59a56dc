"""Lang2LTL's symbolic sentences (Liu et al., github.com/h2r/Lang2LTL), read as goals for a robot among five places."""

import csv
from collections.abc import Iterator

from whyplan.errors import InputError
from whyplan.planning.loading import Source

SOURCE = Source(
    """(define (domain d) (:types place) (:predicates (at ?p - place))
         (:action go :parameters (?from ?to - place) :precondition (at ?from)
           :effect (and (not (at ?from)) (at ?to))))""",
    "(define (problem p) (:domain d) (:objects origin0 a b c d h - place) (:init (at origin0)) (:goal (at a)))",
)
_UNARY = {"!": "!{}", "F": "F {}", "G": "G {}", "X": "X {}"}
_BINARY = {"&": "{} & {}", "|": "{} | {}", "U": "{} U {}", "W": "{} W {}", "i": "{} -> {}", "e": "{} <-> {}"}
_BINARY["M"] = "{1} U ({0} & {1})"


def sentences(text: str, name: str) -> Iterator[tuple[str, str, str]]:
    """Each sentence with its pattern and formula. Patrols are left out, since no finite plan is one."""
    rows = csv.DictReader(text.splitlines())
    for row in rows:
        try:
            if row["pattern_type"] != "patrolling":
                # On a finite trace, "never b from the next step on" must not ask for a next step.
                formula = _infix(iter(row["ltl_formula"].split())).replace("X (G", "WX (G")
                yield row["utterance"].strip(), row["pattern_type"], formula
        except (KeyError, AttributeError, StopIteration, RecursionError):
            cause = (
                "Expected Lang2LTL's columns pattern_type, utterance and ltl_formula, with a formula in prefix form."
            )
            raise InputError(cause, name, rows.line_num) from None


def _infix(tokens: Iterator[str]) -> str:
    token = next(tokens)
    if token in _UNARY:
        return f"({_UNARY[token].format(_infix(tokens))})"
    if token in _BINARY:
        return f"({_BINARY[token].format(_infix(tokens), _infix(tokens))})"
    return f"at({token})"
