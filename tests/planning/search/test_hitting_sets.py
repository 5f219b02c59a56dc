import numpy as np
import pytest
from pysat.examples.hitman import Hitman

from tests.planning.naive import smallest
from whyplan.planning import sets
from whyplan.planning.search.hitting_sets import minimal_hitting_sets


def rows(matrix):
    return sorted(tuple(np.flatnonzero(row)) for row in matrix)


@pytest.mark.parametrize("seed", range(40))
def test_hitting_sets_match_python_sat(seed):
    rng = np.random.default_rng(seed)
    edges = rng.random((rng.integers(1, 150), 12)) < rng.uniform(0.2, 0.7)
    edges[np.arange(len(edges)), rng.integers(12, size=len(edges))] = True
    with Hitman(bootstrap_with=[np.flatnonzero(edge).tolist() for edge in edges], htype="lbx") as hitman:
        expected = sorted(tuple(sorted(found)) for found in hitman.enumerate())
    assert rows(minimal_hitting_sets(edges, 10_000)) == expected


def test_no_edges_are_hit_by_the_empty_set_and_an_empty_edge_by_nothing():
    assert rows(minimal_hitting_sets(np.zeros((0, 3), bool), 10)) == [()]
    assert rows(minimal_hitting_sets(np.zeros((1, 3), bool), 10)) == []


@pytest.mark.parametrize("seed", range(5))
def test_minimal_sets_of_a_family_too_large_to_compare_at_once(seed, monkeypatch):
    monkeypatch.setattr(sets, "_PAIRS_AT_ONCE", 50)
    family = np.random.default_rng(seed).random((300, 11)) < 0.5
    assert {frozenset(row) for row in rows(sets.minimal(family))} == smallest(map(frozenset, rows(family)))
