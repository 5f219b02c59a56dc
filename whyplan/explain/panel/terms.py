"""Reads a statement's formula: Boolean, with a nested term such as `confirm(diagnosis(flu))` as one opaque atom."""

import re

from whyplan.errors import InputError
from whyplan.planning.ltlf.formula import LAST, Atom, Binary, Did, Formula, Junction, Unary
from whyplan.planning.ltlf.parser import MAX_DEPTH, TOO_DEEP, parse

_OPENS_NESTED = re.compile(r"(?<![\w.'])(?<!\w-)(\w[\w.'-]*+)\s*+\([\w.'\s,-]*+\(")
_TERM = re.compile(r"[\w.'\s,()-]*")
_BRACKET = re.compile("[()]")


def read_formula(text: str) -> Formula:
    terms: dict[Atom, Atom] = {}
    flat, position = [], 0
    while found := _OPENS_NESTED.search(text, position):
        opening = text.index("(", found.start())
        end = _closing(text, opening)
        arguments = text[opening + 1 : end - 1]
        if not _TERM.fullmatch(arguments):
            raise InputError(f"Only names can stand inside '{found[1]}(...)'.", column=opening + 1)
        # Padding keeps the columns of the parser's messages right.
        stand_in = f"{len(terms)}''"
        terms[Atom(stand_in)] = Atom(found[1].lower(), ("".join(arguments.lower().split()),))
        flat += [text[position : found.start()], stand_in.ljust(end - found.start())]
        position = end
    return _restored(parse("".join([*flat, text[position:]])), terms)


def _closing(text: str, opening: int) -> int:
    depth = 0
    for bracket in _BRACKET.finditer(text, opening):
        depth += 1 if bracket[0] == "(" else -1
        if not depth:
            return bracket.end()
        if depth > MAX_DEPTH:
            raise InputError(TOO_DEEP, column=bracket.end())
    raise InputError("This '(' is never closed.", column=opening + 1)


def _restored(formula: Formula, terms: dict[Atom, Atom]) -> Formula:
    match formula:
        case Atom():
            return terms.get(formula, formula) if terms else formula
        case Unary("!", operand):
            return Unary("!", _restored(operand, terms))
        case Junction(operator, parts):
            return Junction(operator, tuple(_restored(part, terms) for part in parts))
        case Binary("->" | "<->" as arrow, left, right):
            return Binary(arrow, _restored(left, terms), _restored(right, terms))
    if isinstance(formula, Unary | Binary | Did) or formula == LAST:
        raise InputError("A panel's formulas have only atoms and ! & | -> <->. Write an atom's name in lower case.")
    return formula
