"""The state of a game, which is nothing but a replay of its moves. `rules` decides which moves get here."""

from collections import Counter, defaultdict
from dataclasses import dataclass
from enum import StrEnum

from whyplan.explain.panel.disputes import Disputes
from whyplan.explain.panel.moves import (
    ANSWERS,
    INFORMS,
    MANAGEMENT,
    OPENING,
    REPLIES,
    REQUESTS,
    RULINGS,
    Kind,
    Move,
    Panel,
    Say,
    Scope,
    Statement,
)
from whyplan.planning.ltlf.formula import Formula, Proposition, negation


class Stage(StrEnum):
    COMMENCEMENT = "commencement"
    PROGRESS = "progress"
    TERMINATION = "termination"
    ENDED = "ended"


@dataclass(frozen=True)
class Entry:
    move: Move
    target: Move | None
    """The move replied to or prompted; for a reply to a prompt, the prompted move."""
    related: tuple[str, ...]
    """The move's own statements, then the others that a request in reply may name."""


class Game:
    """The stores are dictionaries used as sets that keep their order."""

    def __init__(self, panel: Panel):
        self.panel = panel
        self.participants = {each.name: each for each in panel.participants}
        self.statements = dict(panel.statements)
        self.log: list[Entry] = []
        self.entries: dict[int, Entry] = {}
        self.next_id = 1
        self.commitments: dict[str, dict[str, None]] = {name: {} for name in self.participants}
        self.agreed: dict[str, None] = {}
        self.public: dict[str, Move] = {}
        """The move in which each statement was first uttered."""
        self.disputes = Disputes(self.statements)
        self.consents: dict[str, None] = {}
        self.ended = False
        self.closed = False
        """Whether it was the moderator who ended it."""
        self.contradicted: set[str] = set()
        """What stayed out of the final agreement because its opposite stood too."""
        self.opening: tuple[Say, ...] | None = OPENING
        """The locutions that the first turn has yet to make, or None after that turn."""
        self.speaker: str | None = None
        """Who has begun a turn and not passed."""
        self.waiting = list(self.commitments)
        """Everyone, the one whose last turn is longest ago first."""
        self.turns = 0
        self.idle_turns = 0
        """The turns that have ended since a move last had content."""
        self.turn_length = 0
        self.contradictions: dict[str, set[Formula]] = {name: set() for name in self.commitments}
        """For each participant, the formulas to which they are committed along with their negation."""
        self._formulas: dict[str, Counter[Formula]] = {name: Counter() for name in self.commitments}
        self._holders: Counter[str] = Counter()
        self._said: set[tuple[object, ...]] = set()
        self._mentions: defaultdict[Proposition, list[str]] = defaultdict(list)

    @property
    def stage(self) -> Stage:
        if self.ended:
            return Stage.ENDED
        if self.opening is not None:
            return Stage.COMMENCEMENT
        return Stage.TERMINATION if self.consents else Stage.PROGRESS

    def held(self, statement: str) -> bool:
        """Whether it is in anyone's commitment store."""
        return self._holders[statement] > 0

    def visible(self, name: str) -> dict[str, Statement]:
        """The participant's own statements, the task's goals, and what has been uttered."""
        goals = (statement.id for statement in self.panel.statements.values() if statement.is_goal)
        return {each: self.statements[each] for each in (*self.participants[name].own, *goals, *self.public)}

    def target(self, move_id: int) -> Move:
        """What a reply to this move replies to."""
        entry = self.entries[move_id]
        return entry.target if entry.move.say == Say.PROMPT and entry.target else entry.move

    def has_said(self, by: str, say: Say, statement: str | None, target: Move | None) -> bool:
        return _utterance(by, say, statement, target) in self._said

    def mentioning(self, statement: str) -> list[str]:
        """The public statements that share an atom with it."""
        atoms = self.statements[statement].atoms
        return list(dict.fromkeys(other for atom in atoms for other in self._mentions.get(atom, ())))

    def record(self, move: Move) -> None:
        """Takes a legal move into the state."""
        target = None if move.to is None else self.target(move.to)
        self.statements.update((statement.id, statement) for statement in move.new)
        self._said.update(_utterance(move.by, move.say, s, target) for s in move.about or (None,))
        self._withdraw_consents(move, target)
        self._update_stores(move, target)
        self._update_turn(move)
        entry = self.entries[move.id] = Entry(move, target, self._related(move))
        self.log.append(entry)
        self.next_id = max(self.next_id, move.id + 1)
        if move.say == Say.END:
            self.consents[move.by] = None
        if move.say == Say.CLOSE or (not self.ended and len(self.consents) == len(self.commitments)):
            self._finish(closed=move.say == Say.CLOSE)

    def _withdraw_consents(self, move: Move, target: Move | None) -> None:
        """A consent covers only what its giver had the chance to challenge."""
        proposes = any(s not in self.public and self.statements[s].kind != Kind.RULE for s in move.about)
        if move.say == Say.PROMPT or proposes:
            self.consents.clear()
        elif target and move.say in REQUESTS:
            self.consents.pop(target.by, None)
        elif target and move.say == Say.AGREE and target.id in self.disputes.answers:
            for objection in self.disputes.answers[target.id].objections:
                self.consents.pop(objection.by, None)

    def _update_stores(self, move: Move, target: Move | None) -> None:
        for statement in move.about:
            if statement not in self.public:
                self.public[statement] = move
                for atom in self.statements[statement].atoms:
                    self._mentions[atom].append(statement)
            if move.say in INFORMS or move.say in ANSWERS:  # C1
                self._commit(move.by, statement, 1)
            elif move.say == Say.AGREE:  # C2
                self._commit(move.by, statement, 1)
                self.agreed[statement] = None
            elif move.say in REQUESTS:  # C3
                self.agreed.pop(statement, None)
            elif move.say == Say.RETRACT:  # C5
                self._commit(move.by, statement, -1)
                self.agreed.pop(statement, None)
        if target and move.say in REQUESTS:
            self.disputes.ask(move, target.by, self.commitments[target.by])
        elif target:
            self.disputes.reply(move, target)

    def _commit(self, name: str, statement: str, change: int) -> None:
        store = self.commitments[name]
        if change < 0:
            del store[statement]
        elif statement in store:
            return
        else:
            store[statement] = None
        self._holders[statement] += change
        if formula := self.statements[statement].formula:
            formulas, pair = self._formulas[name], {formula, negation(formula)}
            formulas[formula] += change
            if all(formulas[each] for each in pair):
                self.contradictions[name] |= pair
            else:
                self.contradictions[name] -= pair

    def _update_turn(self, move: Move) -> None:
        if move.about:
            self.idle_turns = 0
        if move.say in (Say.PASS, Say.SKIP):
            name = move.whose or move.by
            self.waiting.remove(name)
            self.waiting.append(name)
            if self.speaker:
                self.opening = None
            self.speaker, self.turn_length = None, 0
            self.turns += 1
            self.idle_turns += 1
        elif move.say not in RULINGS:
            self.speaker = move.by
            self.turn_length += 1
            if self.opening and move.say not in MANAGEMENT:
                self.opening = self.opening[self.opening.index(move.say) + 1 :]

    def _related(self, move: Move) -> tuple[str, ...]:
        if not any(reply.scope == Scope.RELATED for reply in REPLIES.get(move.say, {}).values()):
            return move.about
        asked = self.disputes.answers[move.id].request.move.about if move.say in ANSWERS else ()
        return tuple(dict.fromkeys([*move.about, *asked, *(o for s in move.about for o in self.mentioning(s))]))

    def _finish(self, closed: bool) -> None:
        """C6. Rules enter only by an explicit `agree`, and a closure adds nothing."""
        self.ended, self.closed = True, closed
        if closed:
            self.speaker = None
        else:
            implicit = [s for s in self.public if self.held(s) and self.statements[s].kind != Kind.RULE]
            self.agreed.update(dict.fromkeys(implicit))
        undisputed = [self.statements[s] for s in self.agreed if not self.disputes.disputed(s)]
        denied = {negation(statement.formula) for statement in undisputed if statement.formula}
        self.contradicted = {statement.id for statement in undisputed if statement.formula in denied}
        standing = {statement.id for statement in undisputed} - self.contradicted
        self.contradicted |= {s.id for s in undisputed if s.is_correction and standing.intersection(s.goals)}
        self.agreed = {statement.id: None for statement in undisputed if statement.id not in self.contradicted}


def _utterance(by: str, say: Say, statement: str | None, target: Move | None) -> tuple[object, ...]:
    """What may be said only once. A proposal or request is the same wherever it is made; other replies are not."""
    anywhere = say in OPENING or say in REQUESTS
    return by, say, statement, None if anywhere or target is None else target.id
