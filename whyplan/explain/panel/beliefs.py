"""An artificial expert's private beliefs. They stay consistent, so nothing follows from them by contradiction."""

from collections.abc import Iterable, Sequence

from whyplan.explain.logic.knowledge import KnowledgeBase, Support
from whyplan.explain.panel.moves import Kind, Statement
from whyplan.planning.ltlf.formula import Atom, Binary, Formula, Junction, Unary, negation


def meaning(statement: Statement) -> Formula:
    """A statement in words alone is an atom of its own."""
    return statement.formula or Atom("said", (statement.id,))


class Beliefs:
    def __init__(self, own: Sequence[Statement]):
        self._base = KnowledgeBase([])
        self._sources: dict[Formula, Statement] = {}
        self._own = {statement.id for statement in own}
        self._considered: list[Formula] = []
        self._refused: dict[str, tuple[str, ...]] = {}
        rules = [statement for statement in own if statement.kind == Kind.RULE]
        for rule in rules:
            self._add(rule, meaning(rule))
        for statement in own:
            if statement.kind in (Kind.OBSERVATION, Kind.CONCERN):
                self.concede(statement, meaning(statement))
        absent = {negation(meaning(statement)) for statement in own if statement.kind == Kind.FACT}
        self._absent = list(dict.fromkeys(c for rule in rules for c in _conditions(meaning(rule)) if c in absent))
        """Facts whose absence one of its rules asks for. While nobody reports them, that is enough to object."""

    def concede(self, statement: Statement, formula: Formula) -> None:
        """Believes it at the cost of rules: those learned go first, then its own. Only facts keep it out."""
        self._refused.pop(statement.id, None)
        while not self._add(statement, formula):
            rules = [premise for premise in self._premises(self._base.clash(formula)) if self._is_rule(premise)]
            if not rules:
                self._refused[statement.id] = ()
                return
            for rule in [rule for rule in rules if self._sources[rule].id not in self._own] or rules:
                self._base.discard(rule)

    def learn(self, rule: Statement, formula: Formula) -> None:
        """Believes the rule, read as `formula`, unless the rules believed so far speak against it in this case."""
        assumed = self._consistent([*self._considered, *self._absent])
        objection = self._rules_in(self._base.clash(formula, *assumed))
        if objection or not self._add(rule, formula):
            self._refused[rule.id] = objection

    def forget(self, statement: Statement) -> None:
        if statement.id not in self._own:
            self._base.discard(meaning(statement))

    def consider(self, verdicts: Iterable[Statement]) -> None:
        """Takes `confirm(v)` as true for each of these verdicts that it derives."""
        derived = self._base.entailed(list(dict.fromkeys(map(meaning, verdicts))))
        self._considered = self._consistent([Atom("confirm", (str(verdict),)) for verdict in derived])

    def derived(self, statements: Sequence[Statement]) -> list[Statement]:
        entailed = set(self._base.entailed([meaning(s) for s in statements], given=self._considered))
        return [statement for statement in statements if meaning(statement) in entailed]

    def accepts(self, rule: str) -> bool:
        return rule not in self._refused

    def proof(self, statement: Statement) -> tuple[Statement, ...]:
        """Facts and rules from which it follows, with none to spare; empty if there are none."""
        support = self._base.support(meaning(statement), given=self._considered)
        return tuple(sorted((self._sources[p] for p in self._premises(support)), key=lambda s: s.kind == Kind.RULE))

    def opposes(self, statement: Statement) -> bool:
        assumed = self._consistent([*self._considered, *self._absent])
        return self._base.entails(negation(meaning(statement)), given=assumed)

    def objection(self, statement: Statement) -> tuple[str, ...]:
        """The rules that speak against it."""
        if statement.kind == Kind.RULE:
            return self._refused.get(statement.id, ())
        assumed = self._consistent([*self._considered, *self._absent])
        return self._rules_in(self._base.support(negation(meaning(statement)), given=assumed))

    def _add(self, statement: Statement, formula: Formula) -> bool:
        if formula in self._base:
            return True
        self._sources[formula] = statement
        return self._base.add(formula)

    def _consistent(self, assumptions: list[Formula]) -> list[Formula]:
        if not assumptions or self._base.allows(*assumptions):
            return assumptions
        kept: list[Formula] = []
        for assumption in assumptions:
            if self._base.allows(*kept, assumption):
                kept.append(assumption)
        return kept

    def _is_rule(self, premise: Formula) -> bool:
        return self._sources[premise].kind == Kind.RULE

    def _rules_in(self, support: Support | None) -> tuple[str, ...]:
        return tuple(self._sources[premise].id for premise in self._premises(support) if self._is_rule(premise))

    @staticmethod
    def _premises(support: Support | None) -> tuple[Formula, ...]:
        return () if support is None else support.premises


def _conditions(rule: Formula) -> Iterable[Formula]:
    """The negated conjuncts before a rule's arrow."""
    if not (isinstance(rule, Binary) and rule.operator == "->"):
        return ()
    conjuncts = rule.left.parts if isinstance(rule.left, Junction) and rule.left.operator == "&" else (rule.left,)
    return (conjunct for conjunct in conjuncts if isinstance(conjunct, Unary))
