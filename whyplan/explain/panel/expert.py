"""An artificial expert. It proposes what it derives, questions what it does not, and learns from what it hears."""

from collections.abc import Iterator
from functools import cached_property

from whyplan.explain.panel.beliefs import Beliefs, meaning
from whyplan.explain.panel.disputes import Answer, Request
from whyplan.explain.panel.game import Game
from whyplan.explain.panel.moves import INFORMS, OPENING, TOPICS, Kind, Move, Participant, Say, Statement
from whyplan.explain.panel.player import Player
from whyplan.planning.ltlf.formula import Formula, all_of, negation

_FACTS = (Kind.OBSERVATION, Kind.CONCERN, Kind.FACT)


class Expert(Player):
    def __init__(self, game: Game, participant: Participant):
        super().__init__(game, participant.name)
        self._own = [game.statements[name] for name in participant.own]
        self._wants = set(participant.wants)
        self._heard = 0
        self._holds: set[str] = set()
        """The statements other than rules, its own or public, that it stands behind at present."""

    @cached_property
    def _beliefs(self) -> Beliefs:
        """Built in its first turn, where the moderator deals with knowledge that is too hard to decide."""
        return Beliefs(self._own)

    def turn(self) -> Iterator[Move]:
        self._listen()
        return super().turn()

    def proposals(self, say: Say) -> list[str]:
        own = (statement.id for statement in self._own if statement.kind == INFORMS[say])
        return [name for name in own if name in self._holds and name not in self.game.public]

    def contributions(self) -> Iterator[Move]:
        game = self.game
        for request in list(game.disputes.owed_by[self.name].values()):
            yield from self._answer(request)
        public = [game.statements[name] for name in game.public if game.held(name)]
        yield from self._give_reasons(public)
        for say in OPENING:
            yield self.move(say, self.proposals(say))
        for answer in list(game.disputes.answers.values()):
            yield from self._judge(answer)
        for statement in public:
            if statement.kind in TOPICS and self._doubts(statement):
                yield from self.question(statement.id)
        yield from self.agree(statement.id for statement in public if self._seconds(statement))

    def _listen(self) -> None:
        game, beliefs = self.game, self._beliefs
        for entry in game.log[self._heard :]:
            statements = [game.statements[name] for name in entry.move.about]
            for statement in sorted(statements, key=lambda each: each.kind == Kind.RULE):
                if entry.move.say == Say.RETRACT and not game.held(statement.id):
                    beliefs.forget(statement)
                elif entry.move.by != self.name and self._is_news(statement, entry.move):
                    self._take_in(statement, entry.move)
        self._heard = len(game.log)
        known = [*self._own, *(game.statements[name] for name in game.public)]
        beliefs.consider(statement for statement in known if statement.kind == Kind.VERDICT)
        derived = beliefs.derived(statement for statement in known if statement.kind != Kind.RULE)
        wanted = {name for name in self._wants if not beliefs.opposes(game.statements[name])}
        self._holds = derived | wanted

    def _is_news(self, statement: Statement, move: Move) -> bool:
        vouches = statement.formula is None and move.id in self.game.disputes.answers
        return vouches or move.id in self.game.disputes.objected or self.game.public[statement.id] is move

    def _take_in(self, statement: Statement, move: Move) -> None:
        """A reason or objection in words alone cannot be checked, so it counts as its speaker's word on the matter."""
        answer, opposed = self.game.disputes.answers.get(move.id), self.game.disputes.objected.get(move.id)
        if statement.kind in _FACTS:
            self._beliefs.concede(statement, meaning(statement))
        elif opposed:
            self._beliefs.concede(statement, statement.formula or negation(self._matter(opposed)))
        elif statement.kind == Kind.RULE:
            self._beliefs.learn(
                statement, statement.formula or (self._matter(answer) if answer else meaning(statement))
            )

    def _matter(self, answer: Answer) -> Formula:
        return all_of(*(meaning(self.game.statements[name]) for name in answer.request.move.about))

    def _answer(self, request: Request) -> Iterator[Move]:
        asked = [name for name in request.move.about if name in request.owed]
        proofs = {name: self._beliefs.proof(self.game.statements[name]) for name in asked}
        if request.move.say == Say.WH_JUSTIFY:
            unjustified = [name for name in asked if all(premise.kind != Kind.RULE for premise in proofs[name])]
            yield self.move(Say.RETRACT, unjustified, request.move.id)
            reasons = [premise.id for name in asked if name not in unjustified for premise in proofs[name]]
            yield self.move(Say.JUSTIFY, reasons, request.move.id)
            return
        explains = request.move.say == Say.WH_EXPLAIN
        premises = [premise for name in asked for premise in proofs[name]]
        reasons = [p.id for p in premises if explains or p.kind in (Kind.OBSERVATION, Kind.RULE)]
        yield self.move(Say.EXPLAIN if explains else Say.CLARIFY, reasons or asked, request.move.id)

    def _give_reasons(self, public: list[Statement]) -> Iterator[Move]:
        """A proposal that nobody questioned would otherwise leave no reason in the trace."""
        game = self.game
        for statement in public:
            mine = game.public[statement.id].by == self.name
            if mine and statement.kind in (Kind.VERDICT, Kind.ADVICE) and not game.disputes.on.get(statement.id):
                proof = self._beliefs.proof(statement)
                yield self.move(Say.ASSERT, [p.id for p in proof if p.kind == Kind.RULE and p.id not in game.public])

    def _judge(self, answer: Answer) -> Iterator[Move]:
        """Only the asker accepts an answer, so an expert's question stands until that expert is satisfied."""
        claims = self._claims(answer)
        convinced = all(claim.id in self._holds for claim in claims)
        if not convinced and not answer.overturned:
            for objection in answer.objections:
                if all(map(self._beliefs.accepts, objection.about)):
                    yield self.move(Say.AGREE, objection.about, objection.id)
        if answer.request.move.by != self.name or answer.overturned or not claims:
            return
        if convinced:
            yield self.move(Say.AGREE, filter(self._believes, answer.move.about), answer.move.id)
        elif all(objection.by != self.name for objection in answer.objections):
            opposed = [*claims, *(self.game.statements[name] for name in answer.move.about)]
            rules = next(filter(None, map(self._beliefs.objection, opposed)), ())
            yield self.move(Say.ASSERT, rules, answer.move.id)

    def _doubts(self, statement: Statement) -> bool:
        name = statement.id
        if name in self._holds or self.blocks(name) or self.is_defeated(name):
            return False
        if self._beliefs.opposes(statement):
            return True
        # One open question is enough, and so is an answer to it that a person accepted. Goals need no derivation.
        mine = (request for request in self.game.disputes.on.get(name, ()) if request.move.by == self.name)
        outvoted = any(all(self.name not in answer.agreed_by for answer in request.answers) for request in mine)
        return not (outvoted or statement.is_goal or self.game.disputes.disputed(name))

    def _seconds(self, statement: Statement) -> bool:
        game, source = self.game, self.game.public[statement.id]
        if statement.id in game.commitments[self.name] or source.say not in INFORMS:
            return False
        if statement.kind == Kind.RULE:
            objects = source.id in game.disputes.objected
            return not objects and statement.id not in game.agreed and self._beliefs.accepts(statement.id)
        return statement.id in self._holds and not game.disputes.disputed(statement.id)

    def _believes(self, name: str) -> bool:
        return self._beliefs.accepts(name) if self.game.statements[name].kind == Kind.RULE else name in self._holds

    def _claims(self, answer: Answer) -> list[Statement]:
        request = answer.request
        return [self.game.statements[name] for name in request.move.about if name not in request.retracted]
