"""The worked example of the DR-HAI paper's section 4.2."""

from whyplan.explain.logic.files import read_knowledge
from whyplan.explain.reconcile.moves import Agent, Locution, Move
from whyplan.planning.ltlf.parser import parse

EXPLAINER = "a\nb\na & b -> c\nh\nh -> !e\nf\nf -> h\n"
EXPLAINEE = "e\ne -> !c\ni\ni -> !f\n"


def bases():
    explainer = read_knowledge(EXPLAINER, "explainer").base
    return {
        Agent.EXPLAINER: explainer,
        Agent.EXPLAINEE: read_knowledge(EXPLAINEE, "explainee", explainer.catalogue).base,
    }


def move(agent, locution, claim=None, premises="", target=None):
    formulas = tuple(map(parse, filter(None, premises.split(";"))))
    return Move(Agent(agent), Locution(locution), formulas, claim and parse(claim), target and parse(target))


MOVES = [
    move("explainee", "query", "c"),
    move("explainer", "support", "c", "a;b;a & b -> c"),
    move("explainee", "refute", "!c", "e;e -> !c", "c"),
    move("explainer", "refute", "!e", "h;h -> !e", "e"),
    move("explainee", "query", "h"),
    move("explainer", "support", "h", "f;f -> h"),
    move("explainee", "refute", "!f", "i;i -> !f", "f"),
    move("explainer", "agree-to-disagree"),
    move("explainee", "agree-to-disagree"),
]
