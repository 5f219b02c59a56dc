"""IPEXCO's formulas, which are prefix or infix, over facts and named sets of actions."""

import re
from collections.abc import Mapping, Sequence

from whyplan.errors import InputError, did_you_mean
from whyplan.planning.ltlf.checking import check
from whyplan.planning.ltlf.formula import Did, Formula, Unary, any_of
from whyplan.planning.ltlf.parser import parse
from whyplan.planning.task import Signature

MAX_LENGTH = 100_000

_TOKEN = re.compile(r"<?->|<>|\[\]|&&?|\|\|?|[XFGUWR](?![\w-])|\w(?:[\w.']|-(?!>))*+(?:\s*+\([^()]*+\))?|\S")
_UNARY = {"!": "!", "~": "!", "X": "X", "F": "F", "<>": "F", "G": "G", "[]": "G"}
_BINARY = {"&&": "&", "&": "&", "||": "|", "|": "|", "->": "->", "<->": "<->", "U": "U", "W": "W", "R": "R"}
_KINDS = ("G", "AS", "LTL")


def read_formula(kind: str, text: str, action_sets: Mapping[str, Sequence[Did]], signature: Signature) -> Formula:
    """The meaning of a property of type `kind`, checked against the task."""
    kind = kind.upper()
    if kind not in _KINDS:
        raise InputError(f"'{kind[:40]}' is no type of property.{did_you_mean(kind, _KINDS)}")
    if len(text) > MAX_LENGTH:
        raise InputError(f"The formula is longer than {MAX_LENGTH:,} characters.")
    meanings = {name.lower(): any_of(*actions) for name, actions in action_sets.items()}
    meanings |= {name: any_of(*actions) for name, actions in action_sets.items()}

    def translated(token: str) -> str:
        if token in _UNARY or token in _BINARY:
            return _UNARY.get(token) or _BINARY[token]
        if (meaning := meanings.get(token) or meanings.get(token.lower())) is not None:
            return f"({Unary('F', meaning) if kind == 'AS' else meaning})"
        if kind == "AS" and token.lower() not in ("(", ")", "true", "false"):
            raise InputError(f"There is no action set '{token[:60]}'.{did_you_mean(token, action_sets)}")
        return token

    tokens = [translated(token) for token in _TOKEN.findall(text)]
    # Only in prefix form can a binary operator come before the first operand.
    is_prefix = next((token for token in tokens if token not in _UNARY), "") in _BINARY
    try:
        formula = parse(_infix(tokens) if is_prefix else " ".join(tokens))
    except InputError as error:
        raise InputError(error.cause) from None  # its column refers to the translated text
    check(formula, signature)
    return Unary("FINAL", formula) if kind == "G" else formula


def _infix(tokens: list[str]) -> str:
    operands: list[tuple[str, str]] = []  # the text, and its outermost binary operator
    for token in reversed(tokens):
        count = 1 if token in _UNARY else 2 if token in _BINARY else 0
        if len(operands) < count:
            raise InputError(f"The prefix formula lacks an operand: '{token}' takes {count}.")
        taken = [operands.pop() for _ in range(count)]
        parts = [text if not outer or outer == token in "&|" else f"({text})" for text, outer in taken]
        operands.append((f" {token} ".join(parts), token) if count == 2 else (" ".join([token, *parts]), ""))
    if len(operands) > 1:
        raise InputError(f"The prefix formula is complete before '{operands[-2][0][:60]}', which is left over.")
    return operands[0][0]
