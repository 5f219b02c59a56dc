"""The goals eval's development settings, as tasks for other tests."""

import json
from functools import cache

from whyplan.evals.goals import FOLDER
from whyplan.planning.loading import Source, load
from whyplan.planning.vocabulary_files import read_vocabulary
from whyplan.text_files import load_data, read_text


def source(name):
    data = load_data(read_text(FOLDER / "development" / f"{name}.yaml"), name)
    return Source(data["domain"], data["problem"], vocabulary=json.dumps(data.get("vocabulary", {})))


@cache
def setting(name):
    """The scenario and its vocabulary."""
    scenario = load(source(name))
    return scenario, read_vocabulary(source(name).vocabulary, scenario.task)
