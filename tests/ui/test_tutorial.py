"""docs/tutorial.md, followed to the letter."""

import re
import shlex
from pathlib import Path

from click.testing import CliRunner
from playwright.sync_api import expect

from tests.agents.models import needs_models
from tests.ui.assistant_page import ask, at_step, press, upload
from whyplan.cli.main import main

TUTORIAL = (Path(__file__).parents[2] / "docs" / "tutorial.md").read_text(encoding="utf-8")
FILES = dict(re.findall(r'```\w+ title="(.+?)"\n(.*?)```', TUTORIAL, re.DOTALL))


def test_the_command_prints_what_the_tutorial_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, content in FILES.items():
        Path(name).write_text(content, encoding="utf-8")
    command, output = re.search(r"```console\n\$ whyplan (.*?)\n(.*?)```", TUTORIAL, re.DOTALL).groups()
    result = CliRunner().invoke(main, shlex.split(command))
    assert result.exit_code == 0, result.output
    for part in output.split("..."):
        assert " ".join(part.split()) in " ".join(result.stdout.split())


@needs_models
def test_the_steps_in_the_browser(open_page):
    page = open_page()
    page.get_by_text("Goals, words and budget").click()
    for label, (name, content) in zip(("Domain", "Problem", "Goals", "Vocabulary"), FILES.items(), strict=True):
        upload(page, f"{label} file", name, content.encode())
    press(page, "Open my task")
    press(page, "Tick all")
    expect(page.get_by_role("checkbox", checked=True)).to_have_count(4)
    press(page, "Find a plan")
    at_step(page, 2)
    expect(ask(page, "why doesn't this work?")).to_contain_text("“The pond is cleaned”")
    press(page, "Give up and replan")
    at_step(page, 3)
    expect(page.locator(".wp-timeline")).to_contain_text("The gardener drives from the school to the hotel.")
    press(page, "Why not?")
    expect(page.locator(".wp-answer")).to_contain_text("clashes with")
