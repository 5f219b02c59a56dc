from itertools import combinations

from hypothesis import given
from hypothesis import strategies as st

from whyplan.agents.explanation.listing import Listing
from whyplan.evals.faithfulness.reading_back import sets_in

SENTENCES = {name: f"Goal {name.upper()}." for name in "abcdefghijklmnopqrst"}


def text_of(sets, clash=True, limit=None):
    listing = Listing.of(sets, SENTENCES, clash, limit)
    return f"{listing.ending()}\n{listing.remainder()}".strip()


@given(
    st.sets(st.frozensets(st.sampled_from("abcdefg"), min_size=1, max_size=4), min_size=1, max_size=60),
    st.sampled_from(["", "t", "st"]),
    st.booleans(),
    st.none() | st.integers(1, 8),
)
def test_a_listing_states_only_real_sets_and_counts_the_rest(family, common, clash, limit):
    smallest = {goals for goals in family if not any(other < goals for other in family)}
    sets = sorted((tuple(sorted({*goals, *common})) for goals in smallest), key=lambda goals: (len(goals), goals))
    stated, omitted, _ = sets_in(text_of(sets, clash, limit), SENTENCES, ())
    assert {*map(tuple, stated)} <= set(sets) and tuple(stated[0]) == sets[0]
    assert len({*map(tuple, stated)}) == len(stated) == len(sets) - omitted


def test_hundreds_of_alike_conflicts_become_one_sentence():
    sets = [("a", "b", *some) for some in combinations("cdefghijkl", 5)]
    text = text_of(sets)
    assert text.startswith("“Goal A” and “Goal B”, combined with any 5 of “Goal C”, ")
    assert text.endswith("That makes 252 conflicts.")


def test_goals_that_all_sets_share_are_said_once():
    sets = [("a", *pair) for pair in ("bc", "de", "fg", "hi", "jk", "lm", "no")]
    text = text_of(sets)
    assert text.count("“Goal A”") == 1 and "There are 3 other conflicts." in text


def test_a_hundred_thousand_conflicts_give_a_short_text():
    sets = list(combinations(SENTENCES, 8))
    assert text_of(sets).endswith("That makes 125,970 conflicts.")
    del sets[500]
    stated, omitted, _ = sets_in(text := text_of(sets), SENTENCES, ())
    assert len(stated) + omitted == len(sets) > 100_000 and len(text) < 1000


def test_a_long_choice_among_a_whole_group_goes_by_the_groups_name():
    sets, groups = list(combinations("abcdefghij", 4)), {frozenset("abcdefghij"): "enforced"}
    text = Listing.of(sets, SENTENCES, True, groups=groups).ending()
    assert text == "any 4 of the 10 enforced goals together."
    assert sets_in(text, SENTENCES, (), groups={"enforced": "abcdefghij"}).sets == list(map(list, sets))
    sets = [goals for goals in sets if "a" in goals]
    text = Listing.of(sets, SENTENCES, True, groups=groups).ending()
    assert text == "“Goal A”, combined with any 3 of the 9 other enforced goals."
    assert sets_in(text, SENTENCES, (), groups={"enforced": "abcdefghij"}).sets == list(map(list, sets))
