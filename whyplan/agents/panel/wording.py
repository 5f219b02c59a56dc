"""Statements, moves and findings as plain text. Every name and statement is put in by code, from the trace."""

from collections.abc import Iterable

from whyplan.agents.explanation.listing import quoted
from whyplan.explain.panel.game import Game
from whyplan.explain.panel.moves import INFORMS, Kind, Move, Say, Statement
from whyplan.explain.panel.outcome import Finding, Status, findings
from whyplan.planning.english import as_sentence, listed
from whyplan.planning.ltlf.formula import Atom, Binary, Formula, Junction, Unary
from whyplan.prompts.loader import sentence

SENTENCES = "panel/sentences.yaml"
CUES = "panel/cues.yaml"


def statement_text(statement: Statement) -> str:
    if statement.text or statement.formula is None:
        return statement.text
    return as_sentence(_reading(statement.formula))


def move_text(game: Game, move: Move) -> str:
    """In the first person, with each statement on a line of its own. The move need not have been made."""
    target = None if move.to is None else game.target(move.to)
    key: str = move.say
    if move.say in INFORMS and not move.about:
        return sentence(SENTENCES, "nothing", kind=INFORMS[move.say])
    if target and move.say == Say.AGREE and len(move.about) < len(target.about):
        key = "partly"
    elif target and move.say == Say.ASSERT and target.id in game.disputes.answers:
        key = "objection"
    new = {statement.id: statement for statement in move.new}
    lines = (f"- {statement_text(new.get(name) or game.statements[name])}" for name in move.about)
    return "\n".join([sentence(SENTENCES, key, move=move), *lines])


def headline(finding: Finding) -> str:
    return f"{quoted(statement_text(finding.statement))} {sentence(SENTENCES, 'status', finding.status)}."


def account(game: Game, finding: Finding) -> list[str]:
    """Who proposed, questioned and agreed to it, and why."""
    roles = {
        "Proposed by": finding.proposed_by,
        "Questioned by": finding.questioned_by,
        "Agreed to by": finding.agreed_by,
        "Accepted, by consenting to the end, by": finding.consented_by,
        "Taken back by": finding.retracted_by,
    }
    lines = [f"{role} {listed(list(names))}." for role, names in roles.items() if names]
    if not finding.questioned_by:
        lines.insert(1, "Nobody questioned it.")
    for label, moves in (("Reason", finding.reasons), ("Objection", finding.objections)):
        # The same answer to two askers is one reason.
        for move in {(move.by, move.about, move.words): move for move in moves}.values():
            remark = f" ({move.words})" if move.words else ""
            lines.append(f"{label} from {move.by}, move {move.id}: {_joined(game, move.about)}{remark}")
    for name in finding.remarks:
        lines.append(f"Stated by {game.public[name].by}, move {game.public[name].id}: {_joined(game, [name])}")
    return lines


def ending(game: Game) -> str:
    return sentence(SENTENCES, "ending", "closed" if game.closed else "ended" if game.ended else "open")


def report(game: Game, title: str = "") -> str:
    """The outcome as plain text, which no viewer turns into links or images."""
    found = findings(game)
    agreed = [finding for finding in found if finding.status == Status.AGREED]
    sections = {
        "Verdicts": [f for f in agreed if f.statement.kind == Kind.VERDICT],
        "Advice": [f for f in agreed if f.statement.kind == Kind.ADVICE],
        "Concerns": [f for f in agreed if f.statement.kind == Kind.CONCERN],
        "Not agreed": [f for f in found if f.status != Status.AGREED],
    }
    blocks = [f"{title or 'Panel report'}\nParticipants: {listed(list(game.commitments))}.\n{ending(game)}"]
    if facts := [name for name in game.public if game.statements[name].kind == Kind.OBSERVATION]:
        marks = {name: "" if name in game.agreed else " (not agreed)" for name in facts}
        blocks.append("\n".join(["CASE FACTS", *(f"- {_joined(game, [name])}{marks[name]}" for name in facts)]))
    for heading, members in sections.items():
        entries = ["\n  - ".join([headline(finding), *account(game, finding)]) for finding in members]
        blocks += ["\n".join([heading.upper(), *entries])] if entries else []
    return "\n\n".join(blocks) + "\n"


def _joined(game: Game, names: Iterable[str]) -> str:
    return " ".join(" ".join(statement_text(game.statements[name]).split()) for name in names)


def _reading(formula: Formula) -> str:
    match formula:
        case Atom(name, args):
            return " ".join([name, *args]).replace("(", " ").replace(")", "").replace(",", " ").replace("_", " ")
        case Unary(_, operand):
            return f"not {_part(operand)}"
        case Junction(operator, parts):
            return (" and " if operator == "&" else " or ").join(map(_part, parts))
        case Binary("->", left, right):
            return f"if {_part(left) if isinstance(left, Binary) else _reading(left)}, then {_reading(right)}"
        case Binary(_, left, right):
            return f"{_part(left)} exactly if {_part(right)}"
    return str(formula)


def _part(formula: Formula) -> str:
    return f"({_reading(formula)})" if isinstance(formula, Junction | Binary) else _reading(formula)
