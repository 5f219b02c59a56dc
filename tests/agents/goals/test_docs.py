"""Runs the examples of docs/goals.md."""

import re
import shlex
from functools import cache
from pathlib import Path

import pytest
from click.testing import CliRunner

from whyplan import examples
from whyplan.agents.goals.translator import translate
from whyplan.agents.goals.what_if import read_changes
from whyplan.cli.main import main
from whyplan.planning.loading import load
from whyplan.planning.ltlf.parser import parse
from whyplan.planning.vocabulary_files import read_vocabulary

PAGE = (Path(__file__).parents[3] / "docs" / "goals.md").read_text(encoding="utf-8")


def rows(heading):
    lines = PAGE.split(f"| {heading} |")[1].split("\n\n")[0].splitlines()[2:]
    return [[cell.strip(" `").replace("\\|", "|") for cell in re.split(r"(?<!\\)\|", line)[1:-1]] for line in lines]


@cache
def example(name):
    source = examples.source(name)
    scenario = load(source)
    return scenario, read_vocabulary(source.vocabulary, scenario.task)


def test_the_session():
    command, *output = PAGE.split("```console\n")[1].split("```")[0].splitlines()
    _, _, sentence, _, _, *arguments = shlex.split(command)
    assert CliRunner().invoke(main, arguments, input=sentence).stdout.splitlines() == output


def test_the_syntax():
    for syntax, _ in rows("Syntax"):
        assert [str(parse(text)) for text in syntax.split("`, `")] == syntax.split("`, `")


@pytest.mark.parametrize(("sentence", "formula"), rows("Sentence"))
def test_the_sentences(sentence, formula):
    scenario, vocabulary = example("deliveries")
    assert str(translate(sentence, scenario.task, vocabulary, goals=scenario.goals).formula or "refused") == formula


@pytest.mark.parametrize(("sentence", "changes"), rows("What if"))
def test_the_what_ifs(sentence, changes):
    assert "; ".join(read_changes(sentence, *example("workshop")).changes.lines()) == changes


def test_the_vocabulary():
    task = example("workshop")[0].task
    vocabulary = read_vocabulary(PAGE.split("```yaml\n")[1].split("```")[0], task)
    assert translate("The rush job is finished", task, vocabulary).reading == "Order 17 is finished at some point."
