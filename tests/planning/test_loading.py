import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from tests.planning.van import GOAL, van
from whyplan import examples
from whyplan.errors import InputError
from whyplan.planning.loading import forget_grounded, load
from whyplan.planning.pddl import translation
from whyplan.planning.scenario import parse_budget

_KEYS = """
from tests.planning.pddl.random_pddl import RandomPddl
from whyplan import examples
from whyplan.planning.loading import Source, load
for source in [*map(examples.source, examples.names()), *(Source(*RandomPddl(n, False).texts()) for n in range(20))]:
    print(load(source).task.key, load(source).goals)
"""


def fields(task):
    return {name: value for name, value in vars(task).items() if name != "facts"}


def afresh(source, name):
    """Another file name gets past what this process remembers, but not past the cache on disk."""
    return load(replace(source, problem_name=name)).task


def test_tasks_are_the_same_in_every_process_and_loading_is_quiet(tmp_path):
    runs = [
        subprocess.run(
            [sys.executable, "-c", _KEYS],
            env=os.environ | {"PYTHONHASHSEED": seed, "WHYPLAN_HOME": str(tmp_path / seed)},
            capture_output=True,
            check=True,
        )
        for seed in "12"
    ]
    assert runs[0].stdout == runs[1].stdout
    assert (runs[0].stdout.count(b"\n"), runs[0].stderr) == (len(examples.names()) + 20, b"")


def test_threads_load_different_tasks_at_once():
    sources = [van(("(fuel red) 2", f"(fuel red) {fuel}")) for fuel in range(1, 25)]
    with ThreadPoolExecutor(8) as pool:
        tasks = [scenario.task for scenario in pool.map(load, sources)]
    assert [len(task.variables[-1].values) for task in tasks] == list(range(2, 26))


def test_the_key_follows_the_world_and_not_the_goals_or_comments():
    key = load(van()).task.key
    assert load(van((GOAL, "; none\n"))).task.key == key
    assert load(van(("(road depot mill)", "(road depot mill) (road island island)"))).task.key != key


def test_the_cache_gives_the_same_task_and_survives_damage(tmp_path, monkeypatch):
    monkeypatch.setenv("WHYPLAN_HOME", str(tmp_path))
    source = examples.source("workshop")
    first = fields(afresh(source, "first"))
    with monkeypatch.context() as patch:
        patch.delattr(translation, "translate")
        assert fields(afresh(source, "cached")) == first
    [stored] = (tmp_path / "cache" / "tasks").iterdir()
    stored.write_bytes(stored.read_bytes().replace(b"m1", b"m2"))
    assert fields(afresh(source, "damaged")) == first
    forget_grounded(source)
    assert not stored.exists()
    stored.touch()
    monkeypatch.setenv("WHYPLAN_HOME", str(stored))
    assert fields(afresh(source, "no folder")) == first


@pytest.mark.parametrize("text", ["-1", "nan", "inf", "1,5", "", "1e999", "ten"])
def test_a_budget_must_be_a_number(text):
    with pytest.raises(InputError, match="budget must be a number"):
        parse_budget(text)
