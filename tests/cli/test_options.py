import json

import click
import pytest
from click.testing import CliRunner

from tests.planning.test_ipexco import DEMO
from tests.planning.van import DOMAIN, PROBLEM
from whyplan.cli.main import main
from whyplan.cli.options import task_options
from whyplan.planning.loading import load


@click.command()
@task_options
def show(source, rest):
    scenario = load(source)
    click.echo(f"{len(scenario.goals)} {scenario.budget} {' '.join(rest)}")


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    for name, text in {"d": DOMAIN, "p": PROBLEM, "g": "{budget: 2, goals: []}", "demo": json.dumps(DEMO)}.items():
        (tmp_path / name).write_text(text)


@pytest.mark.parametrize(
    ("arguments", "output"),
    [
        ("d p why", "3 None why"),
        ("d p --goals g", "0 2"),
        ("d p --goals g --budget 1.5", "0 1.5"),
        ("--example afternoon-intro why not", "6 None why not"),
        ("--demo demo", "2 None"),
    ],
)
def test_the_ways_to_name_a_task(arguments, output):
    assert CliRunner().invoke(show, arguments).output.strip() == output


@pytest.mark.parametrize(
    ("arguments", "message"),
    [
        ("d", "Give a domain file and a problem file"),
        ("d missing", "missing: The file cannot be read"),
        ("p d", "p, line 1, column 9: This is a problem"),
        ("d p g", "Unexpected argument 'g'"),
        ("d p --budget x", "The budget must be a number"),
    ],
)
def test_bad_input_has_exit_status_2(arguments, message):
    result = CliRunner().invoke(main, f"conflicts {arguments}")
    assert result.exit_code == 2
    assert message in result.stderr
