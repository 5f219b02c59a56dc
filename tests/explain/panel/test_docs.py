import re
import shlex
from pathlib import Path

from click.testing import CliRunner

from whyplan.cli.main import main

PAGE = (Path(__file__).parents[3] / "docs" / "panel.md").read_text(encoding="utf-8")


def test_the_commands_print_what_the_page_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in re.findall(r"`(\S+\.yaml)`:\n\n```yaml\n(.*?)```", PAGE, re.DOTALL):
        Path(name).write_text(text, encoding="utf-8")
    commands = re.findall(r"^\$ whyplan (.*)\n((?:[^$`].*\n)+)", PAGE, re.MULTILINE)
    assert len(commands) == PAGE.count("$ whyplan")
    for command, shown in commands:
        result = CliRunner().invoke(main, shlex.split(command), catch_exceptions=False)
        assert result.exit_code == 0, result.output
        for line in shown.splitlines():
            assert line in result.stdout


def test_the_python_example_runs(tmp_path, monkeypatch):
    monkeypatch.setenv("WHYPLAN_HOME", str(tmp_path))
    (code,) = re.findall(r"```python\n(.*?)```", PAGE, re.DOTALL)
    names = {}
    exec(code, names)
    assert names["miller"].room().floor == "Miller"
