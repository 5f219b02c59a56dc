from dataclasses import replace
from decimal import Decimal

import pytest

from tests.agents.goals.settings import setting, source
from whyplan.agents.goals.what_if import read_changes
from whyplan.planning.changes import changed
from whyplan.planning.loading import load


def what_if(name, sentence):
    scenario, vocabulary = setting(name)
    return read_changes(sentence, replace(scenario, budget=Decimal(20)), vocabulary)


@pytest.mark.parametrize(
    ("name", "sentence", "lines"),
    [
        ("cryptic", "what if machine 2 is down?", ["!av(m2)"]),
        ("cryptic", "suppose big Bertha breaks down", ["!av(m2)"]),
        ("cryptic", "the lathe and the mill are out of order", ["!av(m1)", "!av(m3)"]),
        ("cryptic", "without the lathe", ["!av(m1)"]),
        ("cryptic", "order 17 is already finished", ["fin(j17)"]),
        ("cryptic", "the lathe doesn't feed the press", ["!lnk(m1,m2)"]),
        ("cryptic", "with 5 more hours on the mill", ["tm(m3) = 11"]),
        ("cryptic", "the press has only 3 hours", ["tm(m2) = 3"]),
        ("cryptic", "every machine has two hours less", ["tm(m1) = 6", "tm(m2) = 6", "tm(m3) = 4"]),
        ("cryptic", "the mill is down and the lathe gets 4 extra hours", ["!av(m3)", "tm(m1) = 12"]),
        ("cryptic", "budget 30", ["budget = 30"]),
        ("cryptic", "what if we had a budget of 12.5?", ["budget = 12.5"]),
        ("cryptic", "raise the budget by 10%", ["budget = 22"]),
        ("cryptic", "cut the budget to 15 instead of 20", ["budget = 15"]),
        ("cryptic", "double the budget", ["budget = 40"]),
        ("cryptic", "with 5 more", ["budget = 25"]),
        ("farm", "what if the tractor had half as much diesel", ["diesel(tractor) = 3"]),
        ("farm", "the pickup has no fuel", ["diesel(pickup) = 0"]),
        (
            "farm",
            "what if the gate is open and the tractor starts in the yard",
            ["gate-open", "vehicle-at(tractor,yard)"],
        ),
        ("renovation", "with 5 more money", ["money = 17"]),
        ("courier", "t0 has 2 less fuel", ["fuel(t0,level2)"]),
        ("courier", "the road between l0 and l1 is closed", ["!connected(l0,l1)", "!connected(l1,l0)"]),
        ("courier", "there is a road from l0 to l3", ["connected(l0,l3)"]),
    ],
)
def test_changes(name, sentence, lines):
    found = what_if(name, sentence)
    assert found.changes and found.changes.lines() == lines, found.refusal


@pytest.mark.parametrize(
    ("name", "sentence", "cause"),
    [
        ("cryptic", "what if it rains", "'rains'"),
        ("cryptic", "the saw is down and the lathe gets 4 extra hours", "'saw'"),
        ("cryptic", "with 5 more fuel", "'fuel'"),
        ("cryptic", "with 5 more hours", "whose amount"),
        ("cryptic", "a machine is down", "which one"),
        ("cryptic", "a bigger budget", "what the budget should be"),
        ("cryptic", "25 less budget", "below zero"),
        ("cryptic", "the lathe is down until order 17 is finished", "no condition"),
        ("cryptic", "what if", "should be different"),
        ("farm", "the pickup has 2.5 diesel", "whole number"),
        ("farm", "the meadow is on the way", "does not say"),
        ("courier", "t0 has 5 more fuel", "no level 9"),
    ],
)
def test_refusals(name, sentence, cause):
    found = what_if(name, sentence)
    assert found.changes is None and cause in found.refusal, found


def test_the_reading_is_in_the_users_words_and_the_changes_load():
    found = what_if("cryptic", "m2 is down, m1 has 1 hour and the budget is 9")
    assert found.reading == "At the start, the press is down, the time left on the lathe is 1 hour and the budget is 9."
    assert load(changed(source("cryptic"), found.changes)).budget == 9
