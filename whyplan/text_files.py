"""From a file to text, and from YAML or JSON text to plain data. Every reader starts here."""

import json
import os
import re
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any

from whyplan.errors import InputError

if TYPE_CHECKING:
    import yaml

MAX_BYTES = 32_000_000
MAX_DEPTH = 100
MAX_YAML_VALUES = 300_000

_TOO_DEEP = f"The file is nested more than {MAX_DEPTH} levels deep."
_ADVICE = {
    "```": "Remove the lines with ```.",
    "\u00a0": "Replace the no-break spaces by plain ones.",
    "\t": "Indent with spaces, not tabs.",
    "": "Check the indentation, and put text that holds ! @ & * : or a comma in quotes.",
}


def read_text(path: str | os.PathLike[str], errors: str = "strict", limit: int = MAX_BYTES) -> str:
    try:
        with Path(path).open("rb") as file:
            return decode(file.read(limit + 1), str(path), errors, limit)
    except OSError as error:
        raise InputError(f"The file cannot be read: {error.strerror}.", str(path)) from None


def decode(data: bytes, name: str, errors: str = "strict", limit: int = MAX_BYTES) -> str:
    """UTF-8, UTF-16 or UTF-32 as text, with no byte-order mark and with plain line ends."""
    check_size(data, name, limit)
    try:
        text = data.decode(json.detect_encoding(data), errors)
    except UnicodeDecodeError as error:
        line = data.count(b"\n", 0, error.start) + 1
        raise InputError("The file is not UTF-8 text. Save it as UTF-8.", name, line) from None
    return text.replace("\r\n", "\n").replace("\r", "\n")


def check_size(content: bytes | str, name: str, limit: int = MAX_BYTES) -> None:
    if len(content) > limit:
        raise InputError(f"The file is larger than the limit of {limit // 10**6} MB.", name)


def spreadsheet_safe(cell: str) -> str:
    """A spreadsheet would run a cell that starts like a formula.

    One that expects semicolons or tabs ignores our quotes, and starts a cell after each and after a line break.
    """
    return re.sub(r"""(^|[;\t\r\n])(?=[\s"]*[-=+@])""", r"\1'", cell)


def load_data(text: str, name: str) -> Any:
    """Lists, dictionaries and scalars as written: `no`, `007` and `1.10` stay text, for pydantic to convert.

    Null is None, and JSON's `true` and `false` are Booleans. A key given twice is an error.
    """
    check_size(text, name)
    text = text.removeprefix("\ufeff")
    try:
        pairs = partial(_mapping, name=name)
        data = json.loads(text, parse_int=str, parse_float=str, parse_constant=str, object_pairs_hook=pairs)
    except RecursionError:
        raise InputError(_TOO_DEEP, name) from None
    except json.JSONDecodeError as error:
        if name.lower().endswith(".json"):
            raise InputError(f"This is not valid JSON: {error.msg}.", name, error.lineno, error.colno) from None
        data = _YamlReader(text, name).document()
    level = [data]
    for _ in range(MAX_DEPTH + 1):
        nested = (item.values() if isinstance(item, dict) else item for item in level if isinstance(item, dict | list))
        level = [child for children in nested for child in children]
    if level:
        raise InputError(_TOO_DEEP, name)
    return data


def _mapping(pairs: list[tuple[str, Any]], name: str) -> dict[str, Any]:
    mapping: dict[str, Any] = {}
    for key, value in pairs:
        if mapping.setdefault(key, value) != value:
            raise InputError(f"The key '{key}' is given twice, with different values.", name)
    return mapping


class _YamlReader:
    """Builds data from the parser's events, so that each limit applies before the work that it prevents."""

    def __init__(self, text: str, name: str):
        import yaml

        self.yaml, self.text, self.name = yaml, text, name
        self.events = yaml.parse(text, getattr(yaml, "CBaseLoader", yaml.BaseLoader))
        self.anchors: dict[str, tuple[Any, int]] = {}
        self.values = 0

    def document(self) -> Any:
        data = None
        try:
            for event in self.events:
                if isinstance(event, self.yaml.NodeEvent):
                    found = self.value(event, 0)
                    if data is not None and found is not None:
                        raise self.error("A second YAML document starts here. Remove the '---' before it.", event)
                    data = found if data is None else data
        except self.yaml.MarkedYAMLError as error:
            raise self.syntax_error(error) from None
        except (self.yaml.YAMLError, UnicodeError):
            raise InputError("The file holds control characters, so it is not YAML or JSON.", self.name) from None
        return data

    def value(self, event: Any, depth: int) -> Any:
        before = self.values
        self.values += 1
        if depth > MAX_DEPTH:
            raise self.error(_TOO_DEEP, event)
        if isinstance(event, self.yaml.AliasEvent):
            if event.anchor not in self.anchors:
                raise self.error(f"'*{event.anchor}' refers to no anchor. If it is text, put it in quotes.", event)
            value, size = self.anchors[event.anchor]
            self.values += size
        else:
            is_scalar = isinstance(event, self.yaml.ScalarEvent)
            value = self.scalar(event) if is_scalar else self.collection(event, depth)
            if event.anchor:
                self.anchors[event.anchor] = value, self.values - before
        if self.values > MAX_YAML_VALUES:
            raise self.error(f"The file holds more than {MAX_YAML_VALUES:,} values, counting its aliases.", event)
        return value

    def scalar(self, event: Any) -> str | None:
        if event.tag and event.tag.startswith("!"):
            # YAML takes the negation in `! at(a)` for a tag, and would drop it.
            return " ".join(self.text[event.start_mark.index : event.end_mark.index].split())
        self.values += len(event.value) // 100
        return None if not event.style and event.value in ("", "~", "null", "Null", "NULL") else event.value

    def collection(self, start: Any, depth: int) -> Any:
        items = []
        while not isinstance(event := next(self.events), self.yaml.CollectionEndEvent):
            items.append(self.value(event, depth + 1))
        if isinstance(start, self.yaml.SequenceStartEvent):
            return items
        if not all(isinstance(key, str) for key in items[::2]):
            raise self.error("Each key here must be plain text.", start)
        try:
            mapping = _mapping(list(zip(items[::2], items[1::2], strict=True)), self.name)
        except InputError as error:
            raise self.error(error.cause, start) from None
        return mapping.pop("<<") | mapping if isinstance(mapping.get("<<"), dict) else mapping

    def error(self, cause: str, event: Any) -> InputError:
        return InputError(cause, self.name, event.start_mark.line + 1, event.start_mark.column + 1)

    def syntax_error(self, error: "yaml.MarkedYAMLError") -> InputError:
        line, column = (error.problem_mark.line, error.problem_mark.column) if error.problem_mark else (0, 0)
        near = "".join(self.text.split("\n")[max(line - 1, 0) : line + 1])
        advice = next(advice for sign, advice in _ADVICE.items() if sign in near)
        return InputError(f"This is not valid YAML: {error.problem}. {advice}", self.name, line + 1, column + 1)
