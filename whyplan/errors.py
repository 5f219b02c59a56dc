"""The error that every reader raises for bad input."""

from collections.abc import Iterable
from difflib import get_close_matches


class InputError(Exception):
    """Input that whyplan refuses. Its text gives the file, the place and the cause."""

    def __init__(self, cause: str, file: str | None = None, line: int | None = None, column: int | None = None):
        super().__init__(cause, file, line, column)
        self.cause, self.file, self.line, self.column = cause, file, line, column

    def __str__(self) -> str:
        parts = [self.file, self.line and f"line {self.line}", self.column and f"column {self.column}"]
        place = ", ".join(part for part in parts if part)
        return f"{place}: {self.cause}" if place else self.cause


def did_you_mean(name: str, valid: Iterable[str]) -> str:
    """A sentence, with a leading space, that names the nearest valid name; empty if there is none."""
    nearest = get_close_matches(name, list(valid), n=1, cutoff=0)
    return f" Did you mean '{nearest[0]}'?" if nearest else ""
