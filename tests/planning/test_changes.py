from decimal import Decimal

import pytest

from tests.planning.van import van
from whyplan.errors import InputError
from whyplan.planning.changes import changed, initial_values, parse_changes
from whyplan.planning.loading import load

SIGNATURE = load(van()).task.signature


def difference(*lines, source=van()):  # noqa: B008
    before, after = (set(map(str, initial_values(it)[0])) for it in (source, changed(source, parse(*lines))))
    return sorted(before - after), sorted(after - before)


def parse(*lines):
    return parse_changes(lines, SIGNATURE)


def test_changes_read_back_from_their_lines_and_the_later_wins():
    changes = parse("! Road(depot, mill)", "fuel(red)=5", "budget = 3") | parse(
        "fuel(red) = 1", "length(mill,farm) = 0.5"
    )
    assert changes.lines() == ["!road(depot,mill)", "fuel(red) = 1", "length(mill,farm) = 0.5", "budget = 3"]
    assert parse(*changes.lines()) == changes


def test_a_changed_source_is_the_task_with_that_init():
    source = changed(van(), parse("!road(depot,mill)", "fuel(red) = 7", "length(depot,farm) = 1.25", "budget = 2"))
    edited = van(("(road depot mill)", ""), ("(fuel red) 2", "(fuel red) 7"), ("depot farm) 0.2", "depot farm) 1.25"))
    assert (load(source).task.key, load(source).goals) == (load(edited).task.key, load(edited).goals)
    assert load(source).budget == Decimal(2)


def test_a_fact_displaces_those_that_it_excludes():
    assert difference("at(red,mill)", "at(red,farm)") == (["at(red,depot)"], ["at(red,farm)"])
    assert difference("at(red,island)") == (["at(red,depot)"], ["at(red,island)"])
    assert difference("in(eggs,red)") == (["lies(eggs,depot)"], ["in(eggs,red)"])
    assert difference("road(depot,island)", "at(red,depot)") == ([], ["road(depot,island)"])


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        ("at(red,mil)", "Did you mean 'mill'"),
        ("fuel(red)", "numeric fluent"),
        ("fuel(red) >= 3", "Write a change as"),
        ("F at(red,mill)", "Write a change as"),
        ("budget = -1", "budget must be"),
    ],
)
def test_bad_changes(line, cause):
    with pytest.raises(InputError, match=cause):
        parse(line)
