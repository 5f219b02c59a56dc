import os
import sys
from threading import Thread

import click
import pytest

from whyplan.cli.terminal import print_table, progress_bar, write_file
from whyplan.errors import InputError


@pytest.mark.parametrize("is_terminal", [True, False])
def test_a_long_last_column_wraps_only_in_a_terminal(capsys, monkeypatch, is_terminal):
    monkeypatch.setenv("COLUMNS", "40")
    monkeypatch.setattr(sys.stdout, "isatty", lambda: is_terminal)
    print_table([("tea", "Sam has tea with Grandma before the shops close.")], ("goal", "meaning"))
    lines = [click.unstyle(line) for line in capsys.readouterr().out.splitlines()]
    rest = ["  tea   Sam has tea with Grandma before", "        the shops close."]
    assert lines == ["  goal  meaning", *(rest if is_terminal else [f"{rest[0]} the shops close."])]


@pytest.mark.parametrize("is_terminal", [True, False])
def test_only_a_terminal_gets_a_bar(capsys, monkeypatch, is_terminal):
    monkeypatch.setenv("TERM", "xterm")
    monkeypatch.setattr(sys.stderr, "isatty", lambda: is_terminal)
    with progress_bar(10) as update:
        update("Searching", 5)
    printed = capsys.readouterr()
    assert (printed.out, "Searching" in printed.err) == ("", is_terminal)


def test_a_pipe_is_written_to_and_a_missing_folder_is_named(tmp_path):
    os.mkfifo(pipe := tmp_path / "pipe")
    Thread(target=write_file, args=(pipe, "Größe"), daemon=True).start()
    assert pipe.read_text(encoding="utf-8") == "Größe" and pipe.is_fifo()
    with pytest.raises(InputError, match="cannot be written"):
        write_file(tmp_path / "gone" / "file", "")
