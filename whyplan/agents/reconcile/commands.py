"""A person's move in the formal notation: `query 2`, `refute c because e; e -> !c`, or `stop`."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass

from whyplan.errors import InputError
from whyplan.explain.reconcile.moves import Locution
from whyplan.explain.reconcile.person import Debate
from whyplan.planning.ltlf.formula import Formula

MAX_REASONS = 50

_COMMAND = re.compile(
    r"(?:stop|agree-to-disagree)|(query|refute)\s+(.+?)(?:\s+because\s+(.+))?", re.IGNORECASE | re.DOTALL
)


@dataclass(frozen=True)
class Intention:
    """What a person wants to say. Whether it is legal is for the protocol to decide."""

    locution: Locution
    target: Formula | None = None
    reasons: tuple[Formula, ...] = ()

    def __str__(self) -> str:
        because = f" because {'; '.join(map(str, self.reasons))}" if self.reasons else ""
        return f"{self.locution} {self.target}{because}" if self.target else "stop"

    def carry_out(self, debate: Debate) -> None:
        if self.target is None:
            debate.stop()
        elif self.locution == Locution.QUERY:
            debate.query(self.target)
        else:
            debate.refute(self.target, self.reasons)


def is_command(text: str) -> bool:
    return bool(_COMMAND.fullmatch(text.strip()))


def read_command(text: str, statements: Sequence[Formula], parse: Callable[[str], Formula]) -> Intention | None:
    """None if the text is not in the notation. A number names one of the explainer's `statements`, from 1."""
    command = _COMMAND.fullmatch(text.strip())
    if command is None:
        return None
    verb, target, because = command.groups()
    if verb is None:
        return Intention(Locution.AGREE_TO_DISAGREE)
    locution = Locution(verb.lower())
    if because and locution == Locution.QUERY:
        raise InputError("A query takes no reasons. To give some, write 'refute' in its place.")
    reasons = [reason for reason in (because or "").split(";") if reason.strip()]
    if len(reasons) > MAX_REASONS:
        raise InputError(f"A move can have at most {MAX_REASONS} reasons.")

    def formula(text: str) -> Formula:
        return numbered(int(text), statements) if re.fullmatch(r"\s*[0-9]{1,9}\s*", text) else parse(text)

    return Intention(locution, formula(target), tuple(map(formula, reasons)))


def numbered(number: int, statements: Sequence[Formula]) -> Formula:
    if not 1 <= number <= len(statements):
        raise InputError(f"There is no statement {number}. They are numbered from 1 to {len(statements)}.")
    return statements[number - 1]
