"""Why something was recommended, or why not: a back-end of the graph that answers from a game's trace."""

import re
from collections.abc import Iterable, Sequence
from functools import partial

from whyplan.agents.conversation import Backend, Conversation, Suggestion, Turn
from whyplan.agents.llm import Llm
from whyplan.agents.matching import NAMED, fits, plain
from whyplan.agents.panel.wording import CUES, SENTENCES, account, ending, headline, statement_text
from whyplan.errors import InputError, did_you_mean
from whyplan.explain.panel.game import Game
from whyplan.explain.panel.moves import TOPICS, Statement
from whyplan.explain.panel.outcome import Finding, Status, findings
from whyplan.prompts.loader import sentence, table

FORMAL = "/why "
_CLEAR_LEAD = 0.06
_OFFERED = 8


class Minutes:
    """What can be answered at one point of a game. It is a copy, so the game may go on while a model phrases."""

    def __init__(self, game: Game, visible: Iterable[Statement]):
        self.topics = {statement.id: statement for statement in visible if statement.kind in TOPICS}
        self.findings = {finding.statement.id: finding for finding in findings(game)}
        caveat = [] if game.ended and not game.closed else [ending(game)]
        self.texts = {
            name: "\n".join([headline(finding), *(f"- {line}" for line in account(game, finding)), *caveat])
            for name, finding in self.findings.items()
        }


def ask(minutes: Minutes, message: str, llm: Llm | None) -> Turn:
    from whyplan.agents.graph import respond

    backend = Backend(partial(_answer, minutes), claims=lambda message, conversation: True)
    return respond(message, Conversation(llm=llm, backends={"panel": backend}))


def _answer(minutes: Minutes, turn: Turn, conversation: Conversation) -> Turn:
    meant = _meant(minutes, turn.message.strip())
    if len(meant) != 1:
        text = sentence(SENTENCES, "which" if meant else "no-topics")
        readings = tuple(_suggestion(minutes.topics[name], minutes.findings.get(name)) for name in meant[:_OFFERED])
        return turn.model_copy(
            update={"text": "\n".join([text, *(f"- {r.label}" for r in readings)]), "readings": readings}
        )
    statement, finding = minutes.topics[meant[0]], minutes.findings.get(meant[0])
    unproposed = sentence(SENTENCES, "unproposed", sentence=statement_text(statement).removesuffix("."))
    update = {
        "args": (statement.id,),
        "verdict": finding.status.value if finding else "unproposed",
        "understood": _suggestion(statement, finding).label,
        "text": minutes.texts.get(statement.id, unproposed),
    }
    return turn.model_copy(update=update)


def _meant(minutes: Minutes, message: str) -> Sequence[str]:
    """The topics that the message may be about, likeliest first."""
    if message.startswith(FORMAL):
        name = message.removeprefix(FORMAL).strip()
        if name not in minutes.topics:
            raise InputError(f"'{name}' is no verdict, advice or concern here.{did_you_mean(name, minutes.topics)}")
        return [name]
    fit = fits(message, {name: statement_text(topic) for name, topic in minutes.topics.items()})
    ranked = sorted(fit, key=lambda name: -fit[name])
    if ranked and fit[ranked[0]] >= NAMED:
        return [name for name in ranked if fit[name] > fit[ranked[0]] - _CLEAR_LEAD]
    wants_agreed = not re.search(table(CUES)["why not"], plain(message))
    fitting = [name for name, finding in minutes.findings.items() if (finding.status == Status.AGREED) == wants_agreed]
    return fitting or list(minutes.findings)


def _suggestion(statement: Statement, finding: Finding | None) -> Suggestion:
    key = "why" if finding and finding.status == Status.AGREED else "why-not"
    label = sentence(SENTENCES, key, sentence=statement_text(statement).removesuffix("."))
    return Suggestion(label=label, message=FORMAL + statement.id)
