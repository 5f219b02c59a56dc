"""Automatic players with the paper's ordered strategies. A player sees its own base and the moves, nothing else.

It refutes each formula at most once and queries each at most once, so every dialogue ends. It borrows the premises
that it has heard and does not dispute: with its own they stay consistent, so any proof from them is an argument.
"""

from whyplan.explain.logic.knowledge import KnowledgeBase, Support
from whyplan.explain.reconcile.moves import Agent, Locution, Move
from whyplan.explain.reconcile.protocol import Dialogue
from whyplan.planning.ltlf.formula import Formula, negation

_MOST_DETOURS = 32


class Player:
    def __init__(self, agent: Agent, knowledge: KnowledgeBase, dialogue: Dialogue):
        self.agent, self.knowledge, self.dialogue = agent, knowledge, dialogue
        self._own = dialogue.stores[agent]
        self._usable = knowledge.copy()
        self._heard = 0
        self._doubted: list[list[Formula]] = []
        """For each argument heard with a premise that the player disputes, what it may yet refute."""
        self._unasked: list[Formula] = []

    def move(self) -> Move:
        """Explainer: support, refute, agree to disagree. Explainee: refute, query, agree to disagree."""
        self._listen()
        if self.agent == Agent.EXPLAINER:
            move = self._support() or self._refutation()
        else:
            move = self._refutation() or self._query()
        return move or Move(self.agent, Locution.AGREE_TO_DISAGREE)

    def _listen(self) -> None:
        for move in self.dialogue.moves[self._heard :]:
            if move.agent != self.agent and move.claim and move.is_argument:
                self._unasked += reversed(move.premises)
                if disputed := [premise for premise in move.premises if not self._usable.add(premise)]:
                    self._doubted.append(list(dict.fromkeys((*disputed, move.claim))))
        self._heard = len(self.dialogue.moves)

    def _support(self) -> Move | None:
        query = self.dialogue.open_query
        if query is None:
            return None
        found = self._new_argument(self.knowledge, query)
        return Move(self.agent, Locution.SUPPORT, found.premises, query, shortest=found.shortest) if found else None

    def _refutation(self) -> Move | None:
        while self._doubted:
            if moves := self._against(self._doubted[-1]):
                self._doubted[-1] = [move.target for move in moves if move.target]
                return min(moves, key=self._cost)
            self._doubted.pop()
        return None

    def _cost(self, move: Move) -> tuple[bool, int, int]:
        """Repeating itself comes last. Of two equally short arguments, it takes the one that borrows less."""
        repeats = move.restates and move.claim in self._own.statements
        return repeats, len(move.premises), sum(premise not in self.knowledge for premise in move.premises)

    def _against(self, targets: list[Formula]) -> list[Move]:
        moves = []
        for target in targets:
            claim = negation(target)
            base = self.knowledge if claim in self.knowledge else self._usable
            if target not in self._own.targets and (found := self._new_argument(base, claim)):
                move = Move(self.agent, Locution.REFUTE, found.premises, claim, target, found.shortest)
                # The explainer does not just repeat a premise: it may need that argument to answer a query.
                if not (self.agent == Agent.EXPLAINER and move.restates and claim in self._own.premises):
                    moves.append(move)
        return moves

    def _query(self) -> Move | None:
        while self._unasked:
            premise = self._unasked.pop()
            if premise not in self._own.queries and not self.knowledge.entails(premise):
                return Move(self.agent, Locution.QUERY, claim=premise)
        return None

    def _new_argument(self, base: KnowledgeBase, claim: Formula) -> Support | None:
        """The shortest argument not yet made, and one that only restates the claim as the last resort."""
        fresh: list[Support] = []
        # Any other minimal argument lacks some premise of one that has been made.
        detours: list[tuple[Formula, ...]] = [(claim,)]
        for count, without in enumerate(detours):
            if count == _MOST_DETOURS:
                break
            found = base.support(claim, without=without)
            if found and self._own.has_argued(found.premises, claim):
                detours += [(*without, premise) for premise in found.premises]
            elif found:
                fresh.append(found)
        if fresh:
            proven = len(detours) <= _MOST_DETOURS and all(found.shortest for found in fresh)
            return Support(min((found.premises for found in fresh), key=len), proven)
        return Support((claim,), True) if claim in base and not self._own.has_argued([claim], claim) else None
