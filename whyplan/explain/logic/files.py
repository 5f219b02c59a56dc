"""Reads a knowledge base: one formula a line, or DIMACS CNF.

A comment after a formula is its sentence. A line `#: formula # sentence` gives a sentence without asserting anything.
"""

import re
from contextlib import suppress
from dataclasses import dataclass

from whyplan.errors import InputError
from whyplan.explain.logic.catalogue import Catalogue
from whyplan.explain.logic.knowledge import Inconsistent, KnowledgeBase
from whyplan.planning.ltlf.formula import Atom, Formula, Unary
from whyplan.planning.ltlf.parser import parse

_HEADER = re.compile(r"^[ \t]*p[ \t]+cnf\b(.*)", re.IGNORECASE | re.MULTILINE)
_HEADLESS = re.compile(r"(?:\s*+c(?:[ \t].*+)?\n)*+\s*+-?\d+[ \t]+-?\d")
_SIMPLE_LITERAL = re.compile(r"(!?)(?!true$|false$)([a-z_][a-z0-9_]*)")


@dataclass(frozen=True)
class Knowledge:
    base: KnowledgeBase
    sentences: dict[str, str]
    """By the formula's canonical text."""
    dimacs: bool = False

    def formula(self, text: str) -> Formula:
        """A formula that a user typed about this base. For DIMACS, `7` and `-7` mean `x7` and `!x7`."""
        if self.dimacs:
            text = re.sub(r"(?<![\w.'-])(-?)(\d+)\b", lambda found: f"{'!' * len(found[1])}x{int(found[2])}", text)
        formula = _parse(text)
        Catalogue().number(formula)  # refuses temporal operators
        return formula


def read_knowledge(text: str, name: str, catalogue: Catalogue | None = None) -> Knowledge:
    """Bases that will be compared should share a catalogue. Raises Inconsistent, which names the file."""
    reader = _Reader(catalogue or Catalogue(), name)
    dimacs = bool(_HEADLESS.match(text) or ("cnf" in text.lower() and _HEADER.search(text)))
    numbers = reader.dimacs(text) if dimacs else reader.formulas(text)
    try:
        return Knowledge(KnowledgeBase(numbers, reader.catalogue), reader.sentences, dimacs)
    except Inconsistent as error:
        raise Inconsistent(error.clash, name) from None


class _Literals(dict[str, int]):
    """From a piece of a line to its literal, or to 0 if it is anything else."""

    def __init__(self, catalogue: Catalogue):
        self.catalogue = catalogue
        self.texts: dict[int, str] = {}

    def __missing__(self, piece: str) -> int:
        bare = piece.strip()
        if bare != piece:
            literal = self[bare]
        else:
            simple = _SIMPLE_LITERAL.fullmatch(piece)
            sign, name = simple.groups() if simple else _parsed_literal(piece)
            literal = self.named(name, bool(sign)) if name else 0
        self[piece] = literal
        return literal

    def named(self, name: str, negative: bool) -> int:
        literal = -self.catalogue.variable(name) if negative else self.catalogue.variable(name)
        self.texts[literal] = f"!{name}" if negative else name
        return literal


class _DimacsLiterals(_Literals):
    def __missing__(self, piece: str) -> int:
        value = int(piece)
        literal = self[piece] = value and self.named(f"x{abs(value)}", value < 0)
        return literal


def _parse(text: str) -> Formula:
    """A capital such as F or X is an atom where it cannot be a temporal operator."""
    try:
        return parse(text)
    except InputError:
        with suppress(InputError):
            return parse(text.lower())
        raise


def _parsed_literal(piece: str) -> tuple[str, str]:
    try:
        formula = parse(piece) if piece.count("(") == piece.count(")") else None
    except InputError:
        formula = None
    match formula:
        case Atom():
            return "", str(formula)
        case Unary("!", Atom() as atom):
            return "!", str(atom)
    return "", ""


class _Reader:
    def __init__(self, catalogue: Catalogue, name: str):
        self.catalogue, self.name = catalogue, name
        self.sentences: dict[str, str] = {}
        self.literals = _Literals(catalogue)

    def formulas(self, text: str) -> list[int]:
        numbers = []
        known = self.catalogue.numbers
        for place, line in enumerate(text.split("\n"), 1):
            code, _, comment = line.partition("#")
            if code and not code.isspace():
                number = known.get(code) or self.simple_formula(code) or self.any_formula(code, place)
                numbers.append(number)
            elif comment.startswith(":") and "#" in comment:
                offset = len(code) + 2
                code, _, comment = comment[1:].partition("#")
                number = self.any_formula(" " * offset + code, place)
            else:
                continue
            if comment and not comment.isspace():
                self.sentences[self.catalogue.texts[number]] = " ".join(comment.split())
        return numbers

    def simple_formula(self, code: str) -> int | None:
        """Large bases are mostly lines like `a | b`, `a & b -> c` and their negations. These need no tree."""
        negated = code[:2] == "!(" and code[-1] == ")"
        code = code[2:-1] if negated else code
        literal, text = self.literals.__getitem__, self.literals.texts.__getitem__
        body, arrow, head = code.rpartition("->")
        heads = [*map(literal, head.split("|"))]
        if not all(heads):
            return None
        written = " | ".join(map(text, heads))
        if arrow:
            if body[:1] == "(" and body[-2:] == ") ":
                body = body[1:-2]
            conditions = [*map(literal, body.split("&"))]
            if not all(conditions):
                return None
            left = " & ".join(map(text, conditions))
            left = f"({left})" if len(conditions) > 1 else left
            written = f"{left} -> ({written})" if len(heads) > 1 else f"{left} -> {written}"
            heads = [-condition for condition in conditions] + heads
        if len({*map(abs, heads)}) < len(heads):
            return None
        if not negated:
            return self.catalogue.enter(written, (tuple(heads),))
        units = tuple([(-literal,) for literal in heads])
        return self.catalogue.enter(f"!({written})" if len(heads) > 1 else f"!{written}", units)

    def any_formula(self, code: str, line: int) -> int:
        try:
            return self.catalogue.number(_parse(code))
        except InputError as error:
            raise InputError(error.cause, self.name, line, error.column) from None

    def dimacs(self, text: str) -> list[int]:
        literals = _DimacsLiterals(self.catalogue)
        numbers: list[int] = []
        pending: list[str] = []
        promised = 0
        for place, line in enumerate(text.split("\n"), 1):
            pieces = line.split()
            if not pieces or pieces[0][0] in "cC#":
                continue
            if pieces[0] == "%":  # SATLIB's files end so
                break
            try:
                if pieces[0] in "pP":
                    _, promised = map(int, pieces[2:])
                    continue
                for piece in pieces:
                    if literals[piece]:
                        pending.append(piece)
                    else:
                        numbers.append(self.dimacs_clause(pending, literals))
                        pending = []
            except ValueError:
                wanted = "'p cnf VARIABLES CLAUSES'" if pieces[0] in "pP" else "whole numbers, ending with 0"
                raise InputError(f"Expected {wanted}, but found '{line.strip()[:60]}'.", self.name, place) from None
        if len(numbers) + bool(pending) < promised:
            cause = f"The header promises {promised:,} clauses, but only {len(numbers):,} end with 0."
            raise InputError(f"{cause} Is the file cut short?", self.name)
        return [*numbers, self.dimacs_clause(pending, literals)] if pending else numbers

    def dimacs_clause(self, pieces: list[str], literals: _Literals) -> int:
        """A clause is a set, so its literals are put in one order."""
        clause = tuple(sorted({*map(literals.__getitem__, pieces)}, key=literals.texts.__getitem__))
        text = " | ".join(map(literals.texts.__getitem__, clause)) or "false"
        return self.catalogue.enter(text, (clause,) if len({*map(abs, clause)}) == len(clause) else ())
