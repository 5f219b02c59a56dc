"""Checked access to the mappings of a goals or templates file.

It stands in for pydantic here because every `whyplan conflicts --goals` would wait for that import.
"""

import re
from collections.abc import Collection, Iterator
from contextlib import contextmanager
from difflib import get_close_matches
from math import isfinite
from typing import Any

from whyplan.errors import InputError, did_you_mean

_TRUTH = {"true": True, "yes": True, "on": True, "1": True, "false": False, "no": False, "off": False, "0": False}


class Entry:
    """A mapping whose keys may be in any letter case. Its methods raise InputError with no place."""

    def __init__(self, data: Any, what: str):
        if not isinstance(data, dict):
            raise InputError(f"Expected {what}, as keys with values, but found {_described(data)}.")
        self.values = {key.strip().lower(): value for key, value in data.items()}

    def other_keys(self, known: Collection[str]) -> list[str]:
        """The keys that are not known. One that looks like a slip is an error."""
        others = [key for key in self.values if key not in known]
        for key in others:
            if get_close_matches(key, known, cutoff=0.7):
                raise InputError(f"'{key}' is not a known key.{did_you_mean(key, known)}")
            if self.values[key] is None:
                raise InputError(f"'{key[:60]}' has no value. Inside {{ }}, put text that holds a comma in quotes.")
        return others

    def get(self, *keys: str) -> Any:
        """The value of the first of these keys that has one."""
        return next((value for key in keys if (value := self.values.get(key.lower())) is not None), None)

    def text(self, *keys: str, required: bool = False) -> str:
        value = self.get(*keys)
        if isinstance(value, list | dict):
            raise InputError(f"'{keys[0]}' must be text, but it is {_described(value)}. Put it in quotes.")
        text = "" if value is None else str(value).lower() if isinstance(value, bool) else str(value).strip()
        if required and not text:
            raise InputError(f"'{keys[0]}' is missing.")
        return text

    def items(self, *keys: str) -> list[Any]:
        value = self.get(*keys)
        if not isinstance(value, list | None):
            raise InputError(f"'{keys[0]}' must be a list, but it is {_described(value)}.")
        return value or []

    def words(self, *keys: str) -> list[str]:
        return [Entry({keys[0]: item}, "").text(keys[0], required=True) for item in self.items(*keys)]

    def flag(self, key: str) -> bool:
        text = self.text(key).lower() or "false"
        if text not in _TRUTH:
            raise InputError(f"'{key}' must be true or false, not '{text[:40]}'.")
        return _TRUTH[text]

    def amount(self, *keys: str, default: float) -> float:
        text = self.text(*keys)
        try:
            value = float(text or default)
        except ValueError:
            value = -1
        if not isfinite(value) or value < 0:
            raise InputError(f"'{keys[0]}' must be a number of 0 or more, such as 3 or 2.5, not '{text[:40]}'.")
        return value


class Places:
    """Finds where in the file a value stands. Parsed data has no places, so this searches the text, on errors only."""

    def __init__(self, text: str, name: str):
        self.text, self.name = text, name

    @contextmanager
    def at(self, subject: str, *landmarks: str) -> Iterator[None]:
        """Puts an InputError at the last landmark. Each is sought after the one before."""
        try:
            yield
        except InputError as error:
            if error.file is not None:
                raise
            offset, exact = None, False
            for landmark in filter(None, landmarks):
                pattern = re.compile(rf"(?<![\w-]){re.escape(landmark[:200])}" + r"(?![\w-])" * (len(landmark) <= 200))
                found = pattern.search(self.text, offset or 0)
                offset, exact = (found.start(), True) if found else (offset, False)
            cause = f"{subject}: {error.cause}" if subject else error.cause
            if offset is None:
                raise InputError(cause, self.name) from None
            offset += (error.column or 1) - 1 if exact and error.line is None else 0
            line, column = self.text.count("\n", 0, offset) + 1, offset - self.text.rfind("\n", 0, offset)
            raise InputError(cause, self.name, line, column) from None


def _described(data: Any) -> str:
    if isinstance(data, list | dict):
        return "a list" if isinstance(data, list) else "keys with values"
    return "nothing" if data is None else f"'{str(data)[:40]}'"
