"""Limits on what a user can send. Each lies far above real use; files and formulas have their own."""

import re

from whyplan.errors import InputError
from whyplan.service.errors import TooLarge

MAX_GOALS = 1000
MAX_OTHER_GOALS = 200
MAX_NAME = 200
MAX_SENTENCE = 2000
MAX_FORMULA = 100_000
MAX_EXAMPLE_ANSWERS = 20
MAX_OVERRIDES = 1000
MAX_ARCHIVE = 500_000_000
MAX_PAGE = 1000
MAX_OPEN_JOBS = 100

_UNSTORABLE = re.compile("[\0\ud800-\udfff]")


def check_text(text: str, what: str, limit: int | None = None) -> None:
    if limit is not None and len(text) > limit:
        raise TooLarge(f"The {what} has {len(text):,} characters. The limit is {limit:,}.")
    if found := _UNSTORABLE.search(text):
        raise InputError(f"The {what} holds U+{ord(found[0]):04X}, which is not text.")


def check_count(count: int, what: str, limit: int) -> None:
    if count > limit:
        raise TooLarge(f"That makes {count:,} {what}. The limit is {limit:,}.")
