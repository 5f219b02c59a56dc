"""A dialogue whose explainee is a person. Their knowledge is what they assert, so none is needed in advance."""

from collections.abc import Iterable, Sequence

from whyplan.explain.logic.knowledge import Inconsistent, KnowledgeBase
from whyplan.explain.reconcile.moves import Agent, Locution, Move
from whyplan.explain.reconcile.players import Player
from whyplan.explain.reconcile.protocol import Dialogue, IllegalMove
from whyplan.planning.ltlf.formula import Binary, Formula, all_of, negation


class Debate:
    """Each move of the person's is checked and then answered. An illegal one raises IllegalMove and changes nothing."""

    def __init__(self, explainer: KnowledgeBase, moves: Iterable[Move] = ()):
        self.explainer = explainer
        self.dialogue = Dialogue()
        self.beliefs = KnowledgeBase((), explainer.catalogue)
        for move in moves:
            self.beliefs = self._believing(move)
            self.dialogue.record(move)
        self._player = Player(Agent.EXPLAINER, explainer, self.dialogue)

    @property
    def statements(self) -> list[Formula]:
        """All that the explainer has said, in the order of first mention. People refer to them by number."""
        return list(self.dialogue.stores[Agent.EXPLAINER].statements)

    def query(self, formula: Formula) -> None:
        self._play(Move(Agent.EXPLAINEE, Locution.QUERY, claim=formula))

    def refute(self, target: Formula, reasons: Sequence[Formula] = ()) -> None:
        """With no reasons, a plain denial. Reasons that do not contradict the target get the rule that they imply."""
        claim = negation(target)
        try:
            grounds = KnowledgeBase(reasons or [claim])
        except Inconsistent:
            raise IllegalMove("refute precondition (2)", "the premises contradict each other.") from None
        found = grounds.support(claim)
        if found is None:
            if grounds.entails(target):
                raise IllegalMove("refute precondition (2)", f"the premises speak for {target}, not against it.")
            grounds.add(Binary("->", all_of(*reasons), claim))
            found = grounds.support(claim)
        assert found
        self._play(Move(Agent.EXPLAINEE, Locution.REFUTE, found.premises, claim, target))

    def stop(self) -> None:
        self._play(Move(Agent.EXPLAINEE, Locution.AGREE_TO_DISAGREE))

    def can_query(self, formula: Formula) -> bool:
        return self._is_legal(Move(Agent.EXPLAINEE, Locution.QUERY, claim=formula))

    def has_reasons(self, formula: Formula) -> bool:
        """Whether the explainer can do more for it than state it."""
        return self.explainer.support(formula, without=[formula]) is not None

    def can_deny(self, formula: Formula) -> bool:
        denial = negation(formula)
        return self._is_legal(Move(Agent.EXPLAINEE, Locution.REFUTE, (denial,), denial, formula))

    def disputed(self) -> list[Formula]:
        """The explainer's statements against which an objection of the person's stands."""
        objections = [move for move in self._standing() if move.agent == Agent.EXPLAINEE]
        contested = {formula for move in objections for formula in (move.target, *map(negation, move.premises))}
        return [statement for statement in self.statements if statement in contested]

    def accepted(self) -> list[Formula]:
        """The explainer's statements that are neither disputed nor argued only from what is."""
        doubted = set(self.disputed())
        arguments = [m for m in self.dialogue.moves if m.agent == Agent.EXPLAINER and m.is_argument and not m.restates]
        while True:
            upheld = {move.claim for move in arguments if doubted.isdisjoint(move.premises)}
            fallen = {move.claim for move in arguments if move.claim and move.claim not in upheld} - doubted
            if not fallen:
                return [statement for statement in self.statements if statement not in doubted]
            doubted |= fallen

    def given_up(self) -> list[Formula]:
        """The person's premises against which a reasoned reply stands."""
        refuted = {move.target for move in self._standing() if move.agent == Agent.EXPLAINER}
        return [premise for premise in self.dialogue.stores[Agent.EXPLAINEE].premises if premise in refuted]

    def _standing(self) -> list[Move]:
        """The refutations that no later one defeats. The explainer cannot defeat one by asserting what it disputes."""
        moves = self.dialogue.moves
        standing: list[Move] = []
        attacked: dict[Agent, set[Formula | None]] = {agent: set() for agent in Agent}
        for move, answered in zip(reversed(moves), reversed(self.dialogue.answers), strict=True):
            if move.locution != Locution.REFUTE or answered is None:
                continue
            asserts = move.agent == Agent.EXPLAINER and (move.restates or moves[answered].target in move.premises)
            if not asserts and attacked[move.agent].isdisjoint(move.statements):
                standing.append(move)
                attacked[move.agent.other].add(move.target)
        return standing

    def _play(self, move: Move) -> None:
        beliefs = self._believing(move)
        self.dialogue.play(move, beliefs)
        self.beliefs = beliefs
        if not self.dialogue.ended:
            self.dialogue.record(self._player.move())

    def _is_legal(self, move: Move) -> bool:
        try:
            self.dialogue.check(move, self._believing(move))
        except IllegalMove:
            return False
        return True

    def _believing(self, move: Move) -> KnowledgeBase:
        """A person may change their mind: what they say now overrides what they said before."""
        if move.agent != Agent.EXPLAINEE or not move.premises:
            return self.beliefs
        beliefs = self.beliefs.copy()
        try:
            beliefs.revise(move.premises)
        except ValueError:
            raise IllegalMove("refute precondition (2)", "the premises contradict each other.") from None
        return beliefs
