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
        self._conceded: set[str] = set()
        self._refused: dict[str, tuple[str, ...]] = {}
        self._considered: list[Formula] = []
        self._extensions: tuple[KnowledgeBase, KnowledgeBase] | None = None
        self._verdicts: set[Formula] = set()
        self._derived: set[Formula] = set()
        """Conclusions without, and then with, the assumptions. They stand until something is given up."""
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
        """Believes it unless facts clash with it. Learned rules give way first, then its own, then conceded ones."""
        self._refused.pop(statement.id, None)
        self._conceded.add(statement.id)
        while not self._add(statement, formula):
            rules = [p for p in self._premises(self._base.clash(formula)) if self._sources[p].kind == Kind.RULE]
            if not rules:
                self._refused[statement.id] = ()
                return
            weakest = min(map(self._firmness, rules))
            for rule in rules:
                if self._firmness(rule) == weakest:
                    self._discard(rule)

    def learn(self, rule: Statement, formula: Formula) -> None:
        """Believes the rule, read as `formula`, unless the rules believed so far speak against it in this case."""
        objection = self._rules_in(self._wary.clash(formula))
        if objection or not self._add(rule, formula):
            self._refused[rule.id] = objection

    def forget(self, statement: Statement) -> None:
        formula = meaning(statement)
        if formula in self._base and self._sources[formula].id not in self._own:
            self._discard(formula)

    def consider(self, verdicts: Iterable[Statement]) -> None:
        """Takes `confirm(v)` as true for each of these verdicts that it derives."""
        claims = dict.fromkeys(map(meaning, verdicts))
        self._verdicts.update(self._base.entailed(claim for claim in claims if claim not in self._verdicts))
        considered: list[Formula] = [Atom("confirm", (str(claim),)) for claim in claims if claim in self._verdicts]
        if considered != self._considered:
            self._considered, self._extensions = considered, None

    def derived(self, statements: Iterable[Statement]) -> set[str]:
        meanings = {statement.id: meaning(statement) for statement in statements}
        deriving = self._deriving
        self._derived |= self._verdicts
        self._derived.update(deriving.entailed(claim for claim in meanings.values() if claim not in self._derived))
        return {name for name, claim in meanings.items() if claim in self._derived}

    def accepts(self, rule: str) -> bool:
        return rule not in self._refused

    def proof(self, statement: Statement) -> tuple[Statement, ...]:
        """Facts and rules from which it follows, with none to spare; empty if there are none."""
        premises = self._premises(self._support(self._deriving, meaning(statement)))
        return tuple(sorted(map(self._sources.__getitem__, premises), key=lambda each: each.kind == Kind.RULE))

    def opposes(self, statement: Statement) -> bool:
        return not self._wary.allows(meaning(statement))

    def objection(self, statement: Statement) -> tuple[str, ...]:
        """The rules that speak against it."""
        if statement.kind == Kind.RULE:
            return self._refused.get(statement.id, ())
        return self._rules_in(self._support(self._wary, negation(meaning(statement))))

    @property
    def _deriving(self) -> KnowledgeBase:
        """The beliefs, and that the derived verdicts are to be confirmed."""
        return self._extended()[0]

    @property
    def _wary(self) -> KnowledgeBase:
        """The same, and that unreported facts are absent."""
        return self._extended()[1]

    def _extended(self) -> tuple[KnowledgeBase, KnowledgeBase]:
        # As members, the assumptions are in the stored model, which each question would otherwise have to repair.
        if self._extensions is None:
            deriving = _assuming(self._base, self._considered)
            self._extensions = deriving, _assuming(deriving, self._absent)
            if len(deriving) < len(self._base) + len(self._considered):
                self._derived.clear()
        return self._extensions

    def _add(self, statement: Statement, formula: Formula) -> bool:
        if formula in self._base:
            return True
        if not self._base.add(formula):
            return False
        self._sources[formula] = statement
        if not all(extension.add(formula) for extension in self._extensions or ()):
            self._extensions = None
        return True

    def _firmness(self, rule: Formula) -> tuple[bool, bool]:
        return self._sources[rule].id in self._conceded, self._sources[rule].id in self._own

    def _discard(self, formula: Formula) -> None:
        self._base.discard(formula)
        self._extensions = None
        self._verdicts.clear()
        self._derived.clear()

    def _support(self, extension: KnowledgeBase, claim: Formula) -> Support | None:
        assumed = (formula for formula in (*self._considered, *self._absent) if formula not in self._base)
        return extension.support(claim, free=set(map(extension.catalogue.number, assumed)))

    def _rules_in(self, support: Support | None) -> tuple[str, ...]:
        sources = map(self._sources.__getitem__, self._premises(support))
        return tuple(source.id for source in sources if source.kind == Kind.RULE)

    def _premises(self, support: Support | None) -> list[Formula]:
        """Without the assumptions."""
        return [premise for premise in support.premises if premise in self._base] if support else []


def _assuming(base: KnowledgeBase, assumptions: Sequence[Formula]) -> KnowledgeBase:
    """The base with those of the assumptions that it allows."""
    extended = base.copy() if assumptions else base
    for assumption in assumptions:
        extended.add(assumption)
    return extended


def _conditions(rule: Formula) -> Iterable[Formula]:
    """The negated conjuncts before a rule's arrow."""
    if not (isinstance(rule, Binary) and rule.operator == "->"):
        return ()
    conjuncts = rule.left.parts if isinstance(rule.left, Junction) and rule.left.operator == "&" else (rule.left,)
    return (conjunct for conjunct in conjuncts if isinstance(conjunct, Unary))
