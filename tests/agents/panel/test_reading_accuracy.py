"""Model-labelled sentences in a setting that the cues were not tuned on. They back the figure in docs/panel.md."""

from tests.agents.models import needs_models
from tests.explain.panel.games import played
from whyplan.agents.panel.reading import Proposal, read_move
from whyplan.explain.panel.files import PanelFile
from whyplan.explain.panel.game import Game
from whyplan.explain.panel.menu import Menu

STATEMENTS = {
    "rise": ("observation", "Rent on the office went up by a fifth."),
    "empty": ("observation", "Half the desks are empty on Fridays."),
    "commute": ("observation", "Most staff live north of the river."),
    "toobig": ("verdict", "The office is too large for us."),
    "wrongplace": ("verdict", "The office is in the wrong place."),
    "sublet": ("advice", "Sublet the second floor."),
    "remote": ("advice", "Make Fridays a remote day."),
    "move": ("advice", "Move to the northern district."),
    "morale": ("concern", "Morale may suffer."),
    "lease": ("concern", "The lease runs for two more years."),
    "r1": ("rule", "Empty desks mean that we pay for space we do not use."),
    "r2": ("rule", "Attendance on one weekday says little about the others."),
}
FILE = PanelFile.model_validate(
    {
        "participants": [
            {"name": "Ines", "knows": "rise empty toobig sublet remote morale r1".split()},
            {"name": "Omar", "knows": "commute wrongplace move lease r2".split()},
        ],
        "statements": {k: {"kind": v[0], "text": v[1]} for k, v in STATEMENTS.items()},
    }
)
OPENED = "Ines observation rise empty; Ines verdict toobig; Ines advise sublet remote; Ines concern morale; Ines pass;"
ASKED = OPENED + "Omar wh-justify toobig >2; Omar pass;"
ANSWERED = ASKED + "Ines justify empty r1 >6; Ines pass"
CASES = [
    (OPENED, "Omar", "remote fridays, yes please", Proposal("agree", 3, ("remote",))),
    (OPENED, "Omar", "Subletting sounds sensible to me", Proposal("agree", 3, ("sublet",))),
    (OPENED, "Omar", "I'm fine with all your advice except the subletting", Proposal("agree", 3, ("remote",))),
    (OPENED, "Omar", "who says it's too large?", Proposal("wh-justify", 2, ("toobig",))),
    (OPENED, "Omar", "I'm against subletting", Proposal("wh-justify", 3, ("sublet",))),
    (OPENED, "Omar", "why would morale suffer", Proposal("wh-justify", 4, ("morale",))),
    (OPENED, "Omar", "can you explain how remote days would help?", Proposal("wh-explain", 3, ("remote",))),
    (OPENED, "Omar", "a fifth of what, exactly? the rent with service charges?", Proposal("wh-clarify", 1, ("rise",))),
    (OPENED, "Omar", "most of our people live north of the river", Proposal("observation", None, ("commute",))),
    (OPENED, "Omar", "the lift broke twice last month", Proposal("observation", is_new=True)),
    (OPENED, "Omar", "I reckon we're simply in the wrong place", Proposal("verdict", None, ("wrongplace",))),
    (OPENED, "Omar", "my suggestion is moving north", Proposal("advise", None, ("move",))),
    (OPENED, "Omar", "we could ask the landlord for a discount", Proposal("advise", is_new=True)),
    (OPENED, "Omar", "don't forget the lease has two years to run", Proposal("concern", None, ("lease",))),
    (OPENED, "Omar", "I'm afraid clients will think we're shrinking", Proposal("concern", is_new=True)),
    (OPENED, "Omar", "I'm ready to close the meeting", Proposal("end")),
    (OPENED, "Ines", "nobody has answered my point on morale", Proposal("prompt", 4)),
    (ASKED, "Ines", "we pay for space we don't use", Proposal("justify", 6, ("r1",))),
    (ASKED, "Ines", "since the layoffs we are only forty people", Proposal("justify", 6, is_new=True)),
    (ASKED, "Ines", "I withdraw that", Proposal("retract", 6, ("toobig",))),
    (ANSWERED, "Omar", "good point, I accept that", Proposal("agree", 8, ("empty", "r1"))),
    (ANSWERED, "Omar", "one weekday says little about the others", Proposal("assert", 8, ("r2",))),
    (ANSWERED, "Omar", "that doesn't prove anything, we are hiring", Proposal("assert", 8, is_new=True)),
    (ANSWERED, "Omar", "I see, you are right", Proposal("agree", 8, ("empty", "r1"))),
]


@needs_models
def test_accuracy():
    first = offered = 0
    for script, name, words, expected in CASES:
        game = played(Game(FILE.panel()), script)
        proposals, _ = read_move(words, game, name, Menu(game, name).options(), None)
        first += proposals[0] == expected
        offered += expected in proposals
    print(f"first: {first}, offered: {offered}, of {len(CASES)}")
    # The model's 8-bit arithmetic differs a little between processors.
    assert first >= 20 and offered >= 23
