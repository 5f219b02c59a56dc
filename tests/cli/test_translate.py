import json

from click.testing import CliRunner

from tests.agents.goals.settings import source
from whyplan.cli.main import main


def run(tmp_path, command, *options, text=b""):
    files = [tmp_path / "domain.pddl", tmp_path / "problem.pddl"]
    files[0].write_text(source("farm").domain)
    files[1].write_text(source("farm").problem)
    return CliRunner().invoke(main, [command, *map(str, files), *options], input=text)


def test_json_has_a_row_for_each_sentence(tmp_path):
    result = run(tmp_path, "translate", "--json", text="\ufeffFeed the cows.\r\n\r\nMilk the cows.\r\n".encode())
    fed, milked = json.loads(result.stdout)
    assert result.exit_code == 0
    assert (fed["sentence"], fed["formula"], fed["reading"]) == (
        "Feed the cows.",
        "F fed(cows)",
        "The cows are fed at some point.",
    )
    assert milked["formula"] is None and "'milk'" in milked["reading"]


def test_a_printed_vocabulary_can_be_edited_and_used(tmp_path):
    words = tmp_path / "words.yaml"
    words.write_text(run(tmp_path, "vocabulary").stdout.replace("the pickup", "Old Rusty"))
    result = run(tmp_path, "translate", "--vocabulary", str(words), text=b"old rusty ends up in the barn")
    assert result.stdout.splitlines()[1:] == [
        "  FINAL vehicle-at(pickup,barn)",
        "  Old Rusty is at the barn at the end.",
    ]
    words.write_text("objects: {pikup: Old Rusty}")
    result = run(tmp_path, "translate", "--vocabulary", str(words))
    assert result.exit_code == 2 and "words.yaml" in result.stderr and "Did you mean 'pickup'" in result.stderr
