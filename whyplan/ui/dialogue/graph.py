"""The argument graph in Graphviz's language: a box for each argument, and an arrow for what it does to another."""

import textwrap
from collections.abc import Sequence

from whyplan.explain.reconcile.moves import Agent, Locution
from whyplan.service.dialogues.records import MoveView

MOST_DRAWN = 16
_COLOURS = {Agent.EXPLAINER: "#d9ecdf", Agent.EXPLAINEE: "#d6e4f8"}
_SPEAKERS = {Agent.EXPLAINER: "Explainer", Agent.EXPLAINEE: "You"}
_ARROWS = {
    Locution.QUERY: 'label=" asks about" style=dotted',
    Locution.SUPPORT: 'label=" answers"',
    Locution.REFUTE: 'label=" attacks" style=dashed color="#d9620a"',
}


def dot(moves: Sequence[MoveView]) -> str:
    """Of the latest moves that say something."""
    drawn = {move.number: move for move in [move for move in moves if move.claim][-MOST_DRAWN:]}
    lines = [
        "digraph { rankdir=BT bgcolor=transparent nodesep=0.2 ranksep=0.25",
        'node [shape=box style="rounded,filled" fontname=Helvetica fontsize=11 color="#7a7f87" margin="0.15,0.06"]',
        'edge [fontname=Helvetica fontsize=10 color="#7a7f87" fontcolor="#7a7f87"]',
    ]
    for move in drawn.values():
        assert move.claim
        verb = "ask why" if move.locution == Locution.QUERY else "claim" + "s" * (move.agent == Agent.EXPLAINER)
        words = textwrap.wrap(move.claim.text, 38, max_lines=4, placeholder="…")
        label = r"\n".join(map(_escaped, (f"Move {move.number}: {_SPEAKERS[move.agent]} {verb}", *words)))
        lines.append(f'{move.number} [label="{label}" fillcolor="{_COLOURS[move.agent]}"]')
        if move.answers in drawn:
            lines.append(f"{move.number} -> {move.answers} [{_ARROWS[move.locution]}]")
    return "\n".join((*lines, "}"))


def _escaped(text: str) -> str:
    return text.replace("\\", "\\\\").replace('"', '\\"').replace("&", "&amp;")
