import pytest

from tests.agents.fake_server import scripted
from tests.agents.models import needs_models
from tests.explain.panel.games import played
from whyplan.agents import encoder
from whyplan.agents.panel.reading import Proposal, read_move
from whyplan.explain.panel.files import PanelFile
from whyplan.explain.panel.game import Game
from whyplan.explain.panel.menu import Menu

OPENED = (
    "Baker observation dense slow-rise new-flour; Baker verdict weak-flour; Baker advise change-flour; "
    "Baker concern wedding; Baker pass; Technician advise fix-thermostat proof-longer; Technician pass;"
)
ASKED = OPENED + "Miller wh-justify weak-flour >2; Miller pass;"
ANSWERED = ASKED + "Baker justify dense new-flour flour-rule >8; Baker pass"


def read(script, name, words, llm=None):
    game = played(Game(PanelFile.example("bakery").panel()), script)
    return read_move(words, game, name, Menu(game, name).options(), llm)


CLEAR = [
    (OPENED, "Miller", "Why do you think the flour is weak?", Proposal("wh-justify", 2, ("weak-flour",))),
    (OPENED, "Miller", "I agree about the thermostat", Proposal("agree", 6, ("fix-thermostat",))),
    (OPENED, "Miller", "agreed, but not the thermostat", Proposal("agree", 6, ("proof-longer",))),
    (OPENED, "Miller", "what do you mean by dense?", Proposal("wh-clarify", 1, ("dense",))),
    (
        OPENED,
        "Miller",
        "I measured the protein level, it is as usual",
        Proposal("observation", None, ("protein-fine",)),
    ),
    (OPENED, "Miller", "We should call an electrician", Proposal("advise", is_new=True)),
    (OPENED, "Miller", "I'm worried that customers will leave", Proposal("concern", is_new=True)),
    (OPENED, "Miller", "I think we can wrap this up", Proposal("end")),
    (ASKED, "Baker", "Because it felt wrong in my hands", Proposal("justify", 8, is_new=True)),
    (ASKED, "Baker", "never mind, I was wrong", Proposal("retract", 8, ("weak-flour",))),
    (ANSWERED, "Miller", "But flour with the usual protein isn't weak", Proposal("assert", 10, ("protein-rule",))),
    (ANSWERED, "Miller", "ok, that makes sense", Proposal("agree", 10, ("dense", "new-flour", "flour-rule"))),
]


@needs_models
@pytest.mark.parametrize(("script", "name", "words", "expected"), CLEAR)
def test_the_first_proposal_is_what_was_meant(script, name, words, expected):
    assert read(script, name, words)[0][0] == expected


@pytest.mark.parametrize(("script", "name", "words", "expected"), CLEAR)
def test_with_no_sentence_model_it_is_still_offered(script, name, words, expected, monkeypatch):
    def unavailable(texts):
        raise encoder.ModelUnavailable

    monkeypatch.setattr(encoder, "embed", unavailable)
    assert expected in read(script, name, words)[0]


def test_a_model_chooses_among_the_legal_moves_and_sees_nothing_private():
    with scripted({"option": 1, "statements": []}) as (llm, requests):
        proposals, call = read(ASKED, "Baker", "Because it felt wrong", llm)
    assert (proposals[0], call.fault) == (Proposal("retract", 8, ("weak-flour",)), None)
    assert "protein" not in str(requests)


@pytest.mark.parametrize("reply", [{"option": 9, "statements": []}, {"option": 0, "statements": ["protein-rule"]}, "?"])
def test_a_models_illegal_choice_falls_back(reply):
    with scripted(reply) as (llm, _):
        proposals, call = read(ASKED, "Baker", "Because it felt wrong", llm)
    assert (proposals[0], call.fault) == (Proposal("justify", 8, is_new=True), "malformed")
