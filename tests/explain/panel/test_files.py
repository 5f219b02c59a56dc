import json

import pytest

from whyplan.errors import InputError
from whyplan.explain.panel.files import PanelFile
from whyplan.explain.panel.terms import read_formula

CLEAN = """
participants: [{name: ann, knows: [no, 007]}, {name: bob}]
statements:
  no: {kind: observation, formula: history(diagnosis(flu))}
  007: {kind: verdict, formula: "!ill"}
moves:
  - {by: ann, say: observation, about: [no]}
  - {by: ann, say: verdict, about: [007]}
  - {by: ann, say: pass}
  - {by: bob, say: wh-justify, about: [007], to: 2}
"""


def game_of(text):
    file = PanelFile.read(text, "panel.yaml")
    return file.replayed(file.panel())


@pytest.mark.parametrize(
    "variant",
    [
        "\ufeff" + CLEAN.replace("\n", "\r\n"),
        CLEAN.replace("participants", "Participants").replace("kind: verdict", "Kind: VERDICT"),
        CLEAN.replace("wh-justify", "WH_justify").replace("about: [007]", "about: 007"),
        CLEAN.replace("history(diagnosis(flu))", "History( diagnosis (FLU) )"),
        CLEAN.replace("{name: bob}", "{name: bob, knows: null, role: café owner}") + "source: a note\n",
    ],
)
def test_files_as_people_save_them(variant):
    game, clean = game_of(variant), game_of(CLEAN)
    assert (game.log, game.statements) == (clean.log, clean.statements)
    assert list(game.commitments["ann"]) == ["no", "007"]


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("knows: [no", "knwos: [no", "participants, item 1: 'knwos' is not a known key. Did you mean 'knows'"),
        ("knows: [no", "knows: [noo", "ann knows 'noo', which is no statement. Did you mean 'no'"),
        ("knows: [no", "wants: [no", "The panel has no task"),
        ("name: bob", "name: ann", "Two participants are called 'ann'"),
        (", {name: bob}", "", "at least two"),
        ("kind: verdict", "kind: verdikt", "Did you mean 'verdict'"),
        ("say: pass", "say: pas", "moves, item 3, say: .* Did you mean 'pass'"),
        ("about: [no]", "about: [noo]", "Move 1 .* P1.* Did you mean 'no'"),
        ('"!ill"', '"a(b(c)) & & ill"', "formula of '007', column 11"),
        ('"!ill"', '"' + "a(" * 200 + "b" + ")" * 200 + '"', "nested more than"),
        ('"!ill"', '"F ill"', "only atoms"),
        (', formula: "!ill"', "", "needs a formula or a text"),
        ("participants", "version: 2\nparticipants", "version"),
        (CLEAN, "[]", "is a mapping"),
    ],
)
def test_bad_files_name_the_place_and_the_cause(old, new, message):
    with pytest.raises(InputError, match=message):
        game_of(CLEAN.replace(old, new))


@pytest.mark.parametrize(
    ("text", "canonical"),
    [
        ("a(b(c), d(e(f))) & !(g | h(i)) -> j(k(l))", "(a(b(c),d(e(f))) & !(g | h(i))) -> j(k(l))"),
        ("a->b(c(d))", "a -> b(c(d))"),
        ("((age(48)))", "age(48)"),
        ("!((a))", "!a"),
    ],
)
def test_a_nested_term_is_one_atom(text, canonical):
    assert str(read_formula(text)) == canonical
    assert read_formula(canonical) == read_formula(text)


@pytest.mark.parametrize("text", ["a(b(c)", "a(b(c) & d)", "a(" * 50_000, "a-" * 50_000 + "("])
def test_broken_terms_are_refused(text):
    with pytest.raises(InputError):
        read_formula(text)


def test_a_transcript_replays_and_holds_nothing_private():
    game = game_of(CLEAN.replace("statements:", "statements:\n  secret: {kind: rule, text: Private.}"))
    text = json.dumps(PanelFile.transcript(game).dump())
    assert "Private" not in text
    assert game_of(text).log == game.log
