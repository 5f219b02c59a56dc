import pytest

from whyplan import examples
from whyplan.planning.caching import CachingSolver
from whyplan.planning.loading import load
from whyplan.planning.outcomes import Plan
from whyplan.planning.vocabulary_files import read_vocabulary


@pytest.mark.parametrize("name", examples.names())
def test_each_goal_has_a_sentence_and_a_plan_and_the_vocabulary_fits(name):
    source = examples.source(name)
    scenario = load(source)
    read_vocabulary(source.vocabulary, scenario.task)
    solver = CachingSolver(scenario)
    for goal in scenario.soft:
        assert goal.text
        assert isinstance(solver.witness([goal]), Plan), goal.id


# The counts come from a plain enumeration of each task's states.
@pytest.mark.parametrize(
    ("name", "goals", "conflicts", "corrections"),
    [("afternoon", 15, 228, 158), ("afternoon-intro", 6, 4, 5), ("deliveries", 11, 43, 29), ("rover", 10, 33, 29)],
)
def test_the_examples_have_conflicts_to_ask_about(name, goals, conflicts, corrections):
    scenario = load(examples.source(name))
    analysis = CachingSolver(scenario).analyse(scenario.soft)
    assert tuple(map(len, (scenario.soft, analysis.conflicts, analysis.corrections))) == (goals, conflicts, corrections)
