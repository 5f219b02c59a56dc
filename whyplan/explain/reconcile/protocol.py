"""A dialogue, its commitment stores, and the preconditions of the paper's Table 2."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from whyplan.errors import InputError
from whyplan.explain.logic.knowledge import Inconsistent, KnowledgeBase
from whyplan.explain.reconcile.moves import Agent, Locution, Move
from whyplan.planning.ltlf.formula import Formula


class IllegalMove(InputError):
    def __init__(self, rule: str, breach: str):
        super().__init__(f"That move breaks {rule}: {breach}")
        self.rule, self.breach = rule, breach


@dataclass
class Commitments:
    """What one agent has uttered. Each formula has the position of the latest move that uttered it."""

    statements: dict[Formula, int] = field(default_factory=dict)
    premises: dict[Formula, int] = field(default_factory=dict)
    queries: dict[Formula, int] = field(default_factory=dict)
    targets: set[Formula] = field(default_factory=set)
    arguments: set[tuple[frozenset[Formula], Formula | None]] = field(default_factory=set)

    def has_argued(self, premises: Iterable[Formula], claim: Formula | None) -> bool:
        return (frozenset(premises), claim) in self.arguments


class Dialogue:
    def __init__(self, moves: Iterable[Move] = ()):
        """Takes moves that are known to be legal."""
        self.moves: list[Move] = []
        self.answers: list[int | None] = []
        """For each move, the position of the move that it questions, supports or attacks."""
        self.stores = {agent: Commitments() for agent in Agent}
        for move in moves:
            self.record(move)

    @property
    def turn(self) -> Agent:
        return Agent.EXPLAINER if len(self.moves) % 2 else Agent.EXPLAINEE

    @property
    def ended(self) -> bool:
        return self.turn == Agent.EXPLAINER and self.moves[-1].locution == Locution.AGREE_TO_DISAGREE

    @property
    def open_query(self) -> Formula | None:
        return self.moves[-1].claim if self.moves and self.moves[-1].locution == Locution.QUERY else None

    def play(self, move: Move, knowledge: KnowledgeBase) -> None:
        """Makes the move if it is legal for a speaker with this knowledge. An illegal one changes nothing."""
        self.check(move, knowledge)
        self.record(move)

    def record(self, move: Move) -> None:
        position, own, other = len(self.moves), self.stores[move.agent], self.stores[move.agent.other]
        answered = None
        if move.locution == Locution.QUERY and move.claim:
            answered, own.queries[move.claim] = other.premises.get(move.claim), position
        elif move.locution == Locution.SUPPORT:
            answered = position - 1
        elif move.target:
            answered = other.statements.get(move.target)
            own.targets.add(move.target)
        if move.is_argument:
            own.arguments.add((frozenset(move.premises), move.claim))
            own.statements.update(dict.fromkeys(move.statements, position))
            own.premises.update(dict.fromkeys(move.premises, position))
        self.moves.append(move)
        self.answers.append(answered)

    def check(self, move: Move, knowledge: KnowledgeBase) -> None:
        if self.ended:
            raise IllegalMove("Definition 4", "the dialogue has ended.")
        if move.agent != self.turn:
            raise IllegalMove("Definition 3", f"it is the {self.turn}'s turn.")
        if not self.moves and move.locution != Locution.QUERY:
            raise IllegalMove("Definition 3", "a dialogue opens with a query.")
        if move.locution == (Locution.QUERY if move.agent == Agent.EXPLAINER else Locution.SUPPORT):
            raise IllegalMove("Table 2", f"only the {move.agent.other} may {move.locution}.")
        if move.locution == Locution.AGREE_TO_DISAGREE:
            query, said = self.open_query, self.stores[move.agent].arguments
            if query and knowledge.entails(query) and all(claim != query for _, claim in said):
                raise IllegalMove("agree-to-disagree precondition (1)", "the query can still be supported.")
        elif move.claim is None:
            raise IllegalMove("Table 2", f"a {move.locution} move needs a formula.")
        elif move.locution == Locution.QUERY:
            self._check_query(move.claim, knowledge)
        elif move.locution == Locution.SUPPORT:
            if move.claim != self.open_query:
                raise IllegalMove("support precondition (1)", f"the last move did not query {move.claim}.")
            self._check_argument(move, move.claim, knowledge, {})
        else:
            self._check_refutation(move, move.claim, knowledge)

    def _check_query(self, formula: Formula, knowledge: KnowledgeBase) -> None:
        if self.moves and formula not in self.stores[Agent.EXPLAINER].premises:
            raise IllegalMove("query precondition (1)", f"{formula} is no premise of an argument of the explainer.")
        if formula in self.stores[Agent.EXPLAINEE].queries:
            raise IllegalMove("query precondition (2)", f"{formula} has been queried before.")
        if knowledge.entails(formula):
            raise IllegalMove("query precondition (3)", f"{formula} follows from the explainee's own knowledge.")

    def _check_refutation(self, move: Move, claim: Formula, knowledge: KnowledgeBase) -> None:
        heard = self.stores[move.agent.other].statements
        if move.target is None or move.target not in heard:
            raise IllegalMove("refute precondition (1)", f"the {move.agent.other} has not said {move.target}.")
        if self._check_argument(move, claim, knowledge, heard).allows(move.target):
            raise IllegalMove("refute precondition (2)", f"the premises do not contradict {move.target}.")

    def _check_argument(
        self, move: Move, claim: Formula, knowledge: KnowledgeBase, heard: dict[Formula, int]
    ) -> KnowledgeBase:
        """Checks Definition 1, and gives the premises as a base."""
        rule = f"{move.locution} precondition (2)"
        for premise in move.premises:
            if premise not in knowledge and premise not in heard:
                raise IllegalMove(rule, f"the {move.agent} neither knows {premise} nor may borrow it.")
        try:
            premises = KnowledgeBase(move.premises)
        except Inconsistent:
            raise IllegalMove(rule, "the premises contradict each other.") from None
        needed = premises.support(claim)
        if needed is None:
            raise IllegalMove(rule, f"the premises do not entail {claim}.")
        if spare := [premise for premise in move.premises if premise not in needed.premises]:
            raise IllegalMove(rule, f"the argument is not minimal, since it does not need {spare[0]}.")
        if self.stores[move.agent].has_argued(move.premises, claim):
            raise IllegalMove(rule, "this argument has been made before.")
        return premises
