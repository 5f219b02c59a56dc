"""Settings from the environment, or else from `.env` in the working folder.

Each part of whyplan reads the names that it needs here; `.env.example` lists them all.
"""

import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from dotenv import dotenv_values
from platformdirs import user_data_path

from whyplan.errors import InputError

T = TypeVar("T")


def setting(name: str) -> str | None:
    """The setting's text, or None if it is unset or empty."""
    if name in os.environ:
        return os.environ[name].strip() or None
    try:
        return dotenv_values(".env", encoding="utf-8-sig").get(name) or None
    except UnicodeDecodeError:
        raise InputError("The file is not UTF-8 text. Save it as UTF-8.", ".env") from None


def parsed_setting(name: str, parse: Callable[[str], T], default: T) -> T:
    text = setting(name)
    try:
        return default if text is None else parse(text)
    except ValueError as error:
        raise InputError(f"The setting {name} cannot be '{text}': {error}") from None


def home() -> Path:
    """The folder for all stored data. It may not exist yet."""
    return parsed_setting("WHYPLAN_HOME", Path, user_data_path("whyplan")).expanduser()
