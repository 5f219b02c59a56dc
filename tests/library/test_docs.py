"""The examples in the pages on tasks and on the Python API."""

import json
import re
from pathlib import Path

from click.testing import CliRunner

from whyplan.cli.main import main

DOCS = Path(__file__).parents[2] / "docs"


def test_the_python_examples_run(capsys):
    blocks = re.findall(r"```python\n(.*?)```", (DOCS / "python-api.md").read_text(), re.DOTALL)
    exec("\n".join(blocks), {})
    assert capsys.readouterr().out.startswith("unsolvable ")


def test_the_example_task_has_the_conflicts_shown(tmp_path, monkeypatch):
    page = (DOCS / "tasks.md").read_text()
    for name, text in re.findall(r"`([\w.]+)`:\n\n```\w+\n(.*?)```", page, re.DOTALL):
        (tmp_path / name).write_text(text)
    monkeypatch.chdir(tmp_path)
    rows = re.findall(r"\| `whyplan (conflicts .*?)` \| (.*) \|", page)
    assert len(rows) == 3
    for command, shown in rows:
        result = CliRunner().invoke(main, [*command.split(), "--json"])
        assert json.loads(result.stdout)["conflicts"] == [it.split() for it in re.findall("`(.*?)`", shown)]
