"""The bundled panels: one over a planning task, and one with no task."""

from pathlib import Path

from whyplan.errors import InputError, did_you_mean

_FILES = {"bakery": "bakery.yaml", "survey-ship": "survey-ship/panel.yaml"}


def names() -> list[str]:
    return list(_FILES)


def path(name: str) -> Path:
    if name not in _FILES:
        raise InputError(f"There is no example panel '{name}'.{did_you_mean(name, _FILES)}")
    return Path(__file__).parent / _FILES[name]
