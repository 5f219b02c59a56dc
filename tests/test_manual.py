"""The manual as a whole: what it points to exists, and its shell examples run."""

import os
import re
import subprocess
import sys
from pathlib import Path

import click
import pytest

from whyplan.cli.main import main

ROOT = Path(__file__).parent.parent
PAGES = {path: path.read_text(encoding="utf-8") for path in (ROOT / "README.md", *sorted(ROOT.glob("docs/*.md")))}
SOURCES = [path for folder in ("whyplan", "tests", "benchmarks", "training") for path in (ROOT / folder).rglob("*.py")]

every_page = pytest.mark.parametrize("page", PAGES, ids=lambda path: path.name)


def anchors(page):
    headings = re.findall(r"^#+ (.*)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings}


def options_of(command):
    context = click.Context(command)
    below = command.list_commands(context) if isinstance(command, click.Group) else []
    own = {name for option in command.get_params(context) for name in option.opts + option.secondary_opts}
    return own.union(*(options_of(command.get_command(context, name)) for name in below))


@every_page
def test_links_lead_somewhere(page):
    for file, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", PAGES[page]):
        target = page.parent / file if file else page
        assert target.exists(), file
        assert not anchor or anchor in anchors(target), f"{file}#{anchor}"


@every_page
def test_the_files_and_tests_that_it_names_exist(page):
    prose = re.sub(r"```.*?```", "", PAGES[page], flags=re.DOTALL)
    files = [path.as_posix() for path in SOURCES]
    assert not [it for it in re.findall(r"[\w/]+\.py\b", prose) if not any(file.endswith(f"/{it}") for file in files)]
    if named := set(re.findall(r"\btest_\w+\b(?!\.py)", prose)):
        tests = "".join(path.read_text(encoding="utf-8") for path in SOURCES if path.name.startswith("test_"))
        assert not named - set(re.findall(r"def (test_\w+)", tests))


@every_page
def test_the_commands_and_options_that_it_names_exist(page):
    code = "\n".join(re.findall(r"```.*?```|`[^`]+`", PAGES[page], re.DOTALL))
    for name, rest in re.findall(r"(?:`|^|^\$ )whyplan ([a-z]+)\b([^`\n|#]*)", code, re.MULTILINE):
        command = main.get_command(click.Context(main), name)
        assert command, name
        assert set(re.findall(r"(?<= )--[a-z-]+", rest)) <= options_of(command), f"{name}{rest}"


def test_the_example_settings_file_lists_exactly_the_settings_that_are_read():
    listed = set(re.findall(r"^# ([A-Z_]+)=", (ROOT / ".env.example").read_text(), re.MULTILINE))
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "whyplan").rglob("*.py"))
    read = set(re.findall(r'\(\s*"((?:WHYPLAN|OPENAI)_[A-Z_]+)"', source))
    for_one_agent = {name for name in listed if re.fullmatch(r"WHYPLAN_[A-Z]+_MODEL", name)}
    assert read == listed - for_one_agent


@pytest.mark.parametrize(
    ("page", "lines"),
    [
        ("README.md", r"^whyplan .*--example.*"),
        ("docs/projects.md", r"^whyplan .*"),
        ("docs/questions.md", r"^whyplan .*"),
    ],
)
def test_the_shell_examples_run(page, lines, tmp_path):
    blocks = "".join(re.findall(r"```sh\n(.*?)```", PAGES[ROOT / page], re.DOTALL))
    commands = re.findall(lines, blocks, re.MULTILINE)
    path = f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}"
    environment = os.environ | {"PATH": path, "WHYPLAN_HOME": str(tmp_path)}
    assert commands
    for command in commands:
        done = subprocess.run(command, shell=True, cwd=tmp_path, env=environment, capture_output=True, text=True)
        assert done.returncode == 0, done.stderr
