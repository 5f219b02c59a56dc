"""Saved runs. Each is a JSON Lines file: a header, and then a row for each case as it finishes."""

import os
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from pathlib import Path
from secrets import token_hex
from typing import Literal

from pydantic import BaseModel, JsonValue, ValidationError

from whyplan.agents.llm import Call, Mode
from whyplan.errors import InputError, did_you_mean
from whyplan.evals.suites import SuiteName
from whyplan.settings import home
from whyplan.text_files import read_text
from whyplan.validation import first_fault


class Header(BaseModel):
    version: Literal[1] = 1
    suite: SuiteName
    mode: Mode
    models: dict[str, str]
    files: list[str]
    size: int
    fingerprint: str
    """A hash of the cases."""


class Row(BaseModel):
    index: int
    message: str
    group: str
    expected: JsonValue
    predicted: JsonValue
    seconds: float
    calls: list[Call]


class _PrintedReport(BaseModel):
    suite: SuiteName
    mode: Mode
    complete: bool
    cases: list[Row]


@dataclass(frozen=True)
class Run:
    path: Path
    header: Header
    rows: tuple[Row, ...] = ()
    """In the order of the cases."""

    @property
    def name(self) -> str:
        return self.path.stem

    @property
    def complete(self) -> bool:
        return len(self.rows) == self.header.size

    def with_rows(self, rows: Iterable[Row]) -> "Run":
        """A later row for a case replaces an earlier one."""
        latest = {row.index: row for row in (*self.rows, *rows)}
        return Run(self.path, self.header, tuple(latest[index] for index in sorted(latest)))


def create(header: Header) -> Run:
    path = _folder() / f"{datetime.now(UTC):%Y%m%d-%H%M%S}-{header.suite}-{header.mode}-{token_hex(2)}.jsonl"
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(header.model_dump_json(), encoding="utf-8")
    except OSError as error:
        raise InputError(f"The run cannot be saved: {error.strerror}. Check WHYPLAN_HOME.", str(path)) from None
    return Run(path, header)


def append(run: Run, row: Row) -> None:
    # The line break comes first, so that a row which a crash cut short does not spoil the next.
    with run.path.open("a", encoding="utf-8") as file:
        file.write(f"\n{row.model_dump_json()}")


def names() -> list[str]:
    """Newest first."""
    paths = sorted(_folder().glob("*.jsonl"), key=lambda path: (path.stat().st_mtime_ns, path.name), reverse=True)
    return [path.stem for path in paths]


def read(name: str) -> Run:
    """A saved run by its name or its path, or the report that `--json` printed for one."""
    path = Path(name) if os.path.isfile(name) else _folder() / f"{Path(name).name}.jsonl"  # noqa: PTH113 (never raises)
    if not os.path.isfile(path):  # noqa: PTH113
        raise InputError(f"There is no saved run '{name}'.{did_you_mean(name, names())}")
    text = read_text(path, errors="replace").strip()  # A crash may have cut a character in two.
    first, *lines = text.split("\n")
    with suppress(ValidationError):
        return Run(path, Header.model_validate_json(first)).with_rows(_rows(lines, path))
    try:
        report = _PrintedReport.model_validate_json(text)
    except ValidationError:
        raise InputError("This is not a saved eval run, or it comes from a newer whyplan.", str(path)) from None
    size = len(report.cases) + (not report.complete)
    header = Header(suite=report.suite, mode=report.mode, models={}, files=[], size=size, fingerprint="")
    return Run(path, header).with_rows(report.cases)


def _rows(lines: Iterable[str], path: Path) -> Iterator[Row]:
    """A line that a crash cut short is skipped. The run then counts as unfinished, and resuming does the case again."""
    for number, line in enumerate(lines, 2):
        try:
            yield Row.model_validate_json(line)
        except ValidationError as error:
            if error.errors()[0]["type"] != "json_invalid":
                raise first_fault(error, f"{path}, line {number}") from None


def _folder() -> Path:
    return home() / "evals"
