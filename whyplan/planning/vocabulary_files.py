"""The vocabulary's YAML form. A file lists only what it wants to say; the draft supplies the rest."""

import re
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

import yaml

from whyplan.errors import InputError, did_you_mean
from whyplan.planning.kinds import typed_signature
from whyplan.planning.task import Parameter, Task
from whyplan.planning.vocabulary import SECTIONS, SLOT, Entry, Vocabulary
from whyplan.text_files import load_data

VERSION = "1"
MAX_TEXT = 300
_FIELDS = {
    "objects": ("name", "synonyms"),
    "types": ("name", "synonyms"),
    "predicates": ("sentence", "negative", "synonyms"),
    "functions": ("name", "unit", "synonyms"),
    "actions": ("sentence", "synonyms"),
}


def read_vocabulary(text: str | None, task: Task, name: str = "vocabulary") -> Vocabulary:
    """The draft, overlaid with the file's entries. An entry that does not fit the task is an InputError."""
    vocabulary, misfits = carry_over(text, task, name)
    if misfits:
        raise InputError(misfits[0], name)
    return vocabulary


def carry_over(text: str | None, task: Task, name: str = "vocabulary") -> tuple[Vocabulary, list[str]]:
    """For a revised model: the vocabulary from the entries that still fit, and why each other one does not."""
    data = load_data(text, name) if text and text.strip() else None
    try:
        return overlaid(Vocabulary.draft(typed_signature(task)), {} if data is None else data)
    except InputError as error:
        raise InputError(error.cause, name) from None


def overlaid(vocabulary: Vocabulary, data: Any) -> tuple[Vocabulary, list[str]]:
    """The vocabulary with the entries of `data`, which has the file's shape, and the faults of those left out."""
    sections = _mapping(data, "A vocabulary", ("version", *SECTIONS))
    if str(sections.pop("version", VERSION)) != VERSION:
        raise InputError(f"This release reads vocabularies of version {VERSION} only.")
    misfits = []
    for section, written in sections.items():
        known, entries = vocabulary.section(section), {}
        for key, fields in _mapping({} if written is None else written, f"The section '{section}'").items():
            try:
                if key not in known:
                    raise InputError(f"The task has no such name.{did_you_mean(key, known)}")
                entries[key] = _entry(fields, known[key], _FIELDS[section], vocabulary.parameters(section, key))
            except InputError as error:
                misfits.append(f"Under {section}, '{key}': {error.cause}")
        if section == "objects":
            misfits += _without_namesakes(entries, known)
        vocabulary = vocabulary.with_entries(section, entries)
    return vocabulary, misfits


def write_vocabulary(vocabulary: Vocabulary) -> str:
    """Every entry, ready to edit."""
    data: dict[str, Any] = {"version": int(VERSION)}
    for section in SECTIONS:
        data[section] = {}
        for key, entry in vocabulary.section(section).items():
            extras = {"negative": entry.negative, "unit": entry.unit, "synonyms": list(entry.synonyms)}
            extras = {field: value for field, value in extras.items() if value}
            data[section][key] = {_FIELDS[section][0]: entry.text, **extras} if extras else entry.text
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=MAX_TEXT)


def _without_namesakes(entries: dict[str, Entry], known: Mapping[str, Entry]) -> list[str]:
    """Removes and reports each entry that gives an object another's name, since their goals would read alike."""
    owners = {entry.text.lower(): key for key, entry in known.items() if key not in entries}
    faults = []
    for key, entry in list(entries.items()):
        if (owner := owners.setdefault(entry.text.lower(), key)) != key:
            faults.append(f"The objects '{owner}' and '{key}' are both called '{entry.text}'.")
            del entries[key]
    return faults


def _mapping(data: Any, what: str, allowed: tuple[str, ...] = ()) -> dict[str, Any]:
    if not isinstance(data, dict):
        raise InputError(f"{what} must be a mapping{' with ' if allowed else ''}{', '.join(allowed)}.")
    found: dict[str, Any] = {}
    for written, value in data.items():
        key = str(written).strip().lower()
        if allowed and key not in allowed:
            quoting = ' A sentence that starts with "{" needs quotes around it.' if value is None else ""
            raise InputError(f"{what} has no field '{written}'.{quoting or did_you_mean(key, allowed)}")
        if key in found:
            raise InputError(f"{what} has '{key}' twice.")
        found[key] = value
    return found


def _entry(data: Any, drafted: Entry, allowed: tuple[str, ...], parameters: tuple[Parameter, ...]) -> Entry:
    fields = _mapping(data, "The entry", allowed) if isinstance(data, dict) else {allowed[0]: data}
    synonyms = fields.pop("synonyms", None) or []
    texts = {field: _template(value, parameters) for field, value in fields.items() if value is not None}
    synonyms = [_template(value, parameters) for value in (synonyms if isinstance(synonyms, list) else [synonyms])]
    return replace(
        drafted,
        text=texts.get(allowed[0]) or drafted.text,
        synonyms=tuple(filter(None, synonyms)),
        negative=texts.get("negative", ""),
        unit=texts.get("unit", ""),
    )


def _template(value: Any, parameters: tuple[Parameter, ...]) -> str:
    """The text on one line, with each argument by its position."""
    if not isinstance(value, str):
        raise InputError("Expected text. Put it in quotes.")
    if len(value) > MAX_TEXT:
        raise InputError(f"A text may have at most {MAX_TEXT} characters.")
    places = {parameter.name: place for place, parameter in enumerate(parameters, 1)}
    places |= {str(place): place for place in range(1, len(parameters) + 1)}

    def numbered(slot: re.Match[str]) -> str:
        key = slot[1].strip().removeprefix("?").lower()
        if key not in places:
            valid = ", ".join(f"{{{parameter.name}}}" for parameter in parameters) or "none"
            raise InputError(f"There is no argument {slot[0]}. The arguments are: {valid}.")
        return f"{{{places[key]}}}"

    template = re.sub(r"\{([^{}]*)\}", numbered, " ".join(value.split()))
    if re.search("[{}]", SLOT.sub("", template)):
        raise InputError("A curly bracket has no partner.")
    return template.removesuffix(".") if parameters else template
