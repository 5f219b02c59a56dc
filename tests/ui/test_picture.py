import random
from itertools import combinations

import pytest

from whyplan.ui.steps.picture import Survey


@pytest.mark.parametrize(("goals", "share"), [(14, 1), (10, 0.6), (15, 0.8)])
@pytest.mark.parametrize("merge", [False, True])
def test_the_columns_hold_each_set_exactly_once(goals, share, merge):
    rng = random.Random(goals)
    sets = [chosen for chosen in combinations("abcdefghijklmno"[:goals], 4) if rng.random() < share]
    survey = Survey(sets)
    columns = [survey.column(index, merge) for index in range(survey.width(merge))]
    assert sorted(tuple(sorted(each)) for column in columns for each in column.family.sets()) == sets
    assert sum(column.count for column in columns) == len(sets)
    assert (len(columns) < len(sets)) == merge
