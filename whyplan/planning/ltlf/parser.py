"""Reads the infix syntax of goals. It uses two stacks and no recursion, so any input ends in a tree or a message."""

import re
from functools import lru_cache
from typing import Any, cast

from whyplan.errors import InputError
from whyplan.planning.ltlf.formula import (
    FALSE,
    LAST,
    TRUE,
    Atom,
    Binary,
    Comparison,
    Did,
    Formula,
    Junction,
    Relation,
    Unary,
)

MAX_DEPTH = 100
MAX_LENGTH = 1_000_000
TOO_DEEP = f"The formula is nested more than {MAX_DEPTH} levels deep."

_NAME_GOES_ON = r"(?:[\w.'\u0300-\u036f]|-(?!>))"
_NAME = rf"\w{_NAME_GOES_ON}*+"
_RELATION = r"<=|>=|!=|==|<(?!->)|>|="
# A whole proposition is one token, so a repeated one costs a cache look-up.
_TOKEN = re.compile(
    rf"[()!~]|&&?|\|\|?|<?->|(?:FINAL|WX|[XFGUWR])(?!{_NAME_GOES_ON})"
    rf"|(?:@\s*)?{_NAME}(?:\s*+\([^()]*+\)?)?(?:\s*+(?:{_RELATION})\s*+(?:-?{_NAME})?)?|\S"
)
_PROPOSITION = re.compile(rf"(@\s*)?({_NAME})(?:\s*\(([^()]*)(\)?))?(?:\s*({_RELATION})\s*(.*))?", re.DOTALL)
_ARGUMENT = re.compile(rf"{_NAME}|\*")

_PREFIXES = {"(": "(", "!": "!", "~": "!", "X": "X", "WX": "WX", "F": "F", "G": "G", "FINAL": "FINAL"}
_INFIXES = {
    "U": (5, "U"),
    "W": (5, "W"),
    "R": (5, "R"),
    "&": (4, "&"),
    "&&": (4, "&"),
    "|": (3, "|"),
    "||": (3, "|"),
    "->": (2, "->"),
    "<->": (1, "<->"),
    ")": (0, ")"),
    "": (0, ""),  # the end of the text
}
_PREFIX_STRENGTH = 6
_MISTAKEN = {"and": "&", "or": "|", "not": "!", "until": "U", "implies": "->", "eventually": "F", "always": "G"}


class _Mistake(Exception):
    """Its arguments are the cause and, if it is not at the start of the token, the offset into it."""


def parse(text: str) -> Formula:
    """The formula's tree. The InputError for a bad one has the column, and the line if the text has several."""
    if len(text) > MAX_LENGTH:
        raise InputError(f"The formula is longer than {MAX_LENGTH:,} characters.")
    tokens = [*_TOKEN.findall(text), ""]
    operands: list[Formula] = []
    depths: list[int] = []
    waiting: list[list[Any]] = []  # the strength, the operator, and its number of operands or a bracket's token index
    wants_operand = True
    index = 0
    try:
        for index, token in enumerate(tokens):
            if wants_operand:
                if prefix := _PREFIXES.get(token):
                    waiting.append([0, "(", index] if prefix == "(" else [_PREFIX_STRENGTH, prefix, 1])
                    if len(waiting) > 3 * MAX_DEPTH:  # each level may have an operator and two brackets
                        raise _Mistake(TOO_DEEP)
                else:
                    operands.append(_operand(token))
                    depths.append(0)
                    wants_operand = False
                continue
            if token not in _INFIXES:
                raise _Mistake(_missing_operator(tokens[max(index - 2, 0) : index], token))
            strength, operator = _INFIXES[token]
            while waiting and waiting[-1][0] > strength:
                _reduce(waiting.pop(), operands, depths)
            if strength:
                wants_operand = True
                if operator in "&|" and waiting and waiting[-1][1] == operator:
                    waiting[-1][2] += 1
                else:
                    waiting.append([strength, operator, 2])
            elif token and waiting:
                waiting.pop()
            elif token:
                raise _Mistake("This ')' closes no bracket.")
            elif waiting:
                index = waiting[-1][2]
                raise _Mistake("This '(' is never closed.")
    except _Mistake as mistake:
        raise _placed(text, index, *mistake.args) from None
    return operands[0]


def _reduce(entry: list[Any], operands: list[Formula], depths: list[int]) -> None:
    _, operator, count = entry
    if count == 1:
        operands[-1] = Unary(operator, operands[-1])
        depths[-1] += 1
    else:
        parts = operands[-count:]
        operands[-count:] = [Junction(operator, tuple(parts)) if operator in "&|" else Binary(operator, *parts)]
        depths[-count:] = [max(depths[-count:]) + 1]
    if depths[-1] > MAX_DEPTH:
        raise _Mistake(TOO_DEEP)


@lru_cache(maxsize=1 << 16)
def _operand(token: str) -> Formula:
    if token == "LAST":
        return LAST
    if token.lower() in ("true", "false"):
        return TRUE if token.lower() == "true" else FALSE
    match = None if token in _INFIXES else _PROPOSITION.fullmatch(token)
    if not match:
        found = f"found '{token}'" if token else "the formula ends"
        raise _Mistake(f"Expected an atom, such as at(van,depot), but {found}.")
    is_action, name, listed, closed, relation, value = match.groups()
    if listed is not None and not closed:
        raise _Mistake(f"The arguments of '{name}' need a closing ')'.{_operator_hint(name)}", match.start(3) - 1)
    arguments = _arguments(name, listed, match.start(3), bool(is_action)) if listed and listed.strip() else ()
    if not relation:
        return (Did if is_action else Atom)(name.lower(), arguments)
    if is_action:
        raise _Mistake("An action cannot be compared with a number.", match.start(5))
    if not re.fullmatch(r"-?[0-9]{1,18}", value):
        hint = "Implication is written '->'." if relation == "=" and not value else "An example is fuel(van) >= 3."
        raise _Mistake(f"Expected a whole number of at most 18 digits after '{relation}'. {hint}", match.start(6))
    return Comparison(Atom(name.lower(), arguments), cast(Relation, relation.replace("==", "=")), int(value))


def _arguments(name: str, listed: str, offset: int, wildcards: bool) -> tuple[str, ...]:
    arguments = []
    for written in listed.split(","):
        argument = written.strip()
        place = offset + len(written) - len(written.lstrip())
        if not _ARGUMENT.fullmatch(argument):
            found = f"'{argument[:40]}'" if argument else "nothing"
            hint = _operator_hint(name) or " Arguments are separated by commas."
            raise _Mistake(f"Expected an object's name in '{name}', but found {found}.{hint}", place)
        if argument == "*" and not wildcards:
            raise _Mistake("Only an action, such as @drive(van,*), can have '*' as an argument.", place)
        arguments.append(argument.lower())
        offset += len(written) + 1
    return tuple(arguments)


def _operator_hint(word: str) -> str:
    if word.lower() in _MISTAKEN:
        return f" Write '{_MISTAKEN[word.lower()]}' for '{word}'."
    if word != word.upper() and word.upper() in {*_PREFIXES, *_INFIXES}:
        return f" Operators are upper case: write '{word.upper()}'."
    if re.fullmatch("[XFG]{2,4}", word):
        return f" Operators are separated by spaces: write '{' '.join(word)}'."
    return ""


def _missing_operator(before: list[str], token: str) -> str:
    # Only an infix operator can be meant here, and only a prefix one just before.
    hint = _operator_hint(token) if _MISTAKEN.get(token.lower(), token.upper()) in _INFIXES else ""
    if token in ("+", "-", "*", "/"):
        hint = " A goal has no arithmetic: compare one fluent with a whole number."
    hint = hint or _operator_hint(before[-1])
    if not hint and before[0] == "(":
        hint = " An atom is written at(van,depot), not (at van depot)."
    return f"Expected an operator, but found '{token[:40]}'.{hint}"


def _placed(text: str, index: int, cause: str, offset: int = 0) -> InputError:
    starts = [*(token.start() for token in _TOKEN.finditer(text)), len(text.rstrip())]
    position = starts[index] + offset
    line = text.count("\n", 0, position) + 1 if "\n" in text.rstrip() else None
    return InputError(cause, line=line, column=position - text.rfind("\n", 0, position))
