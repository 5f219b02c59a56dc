"""The planner as an expert in a panel over a plan. All that it says about goals is proven by the solver."""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import count

from whyplan.explain.panel.disputes import Answer, Request
from whyplan.explain.panel.game import Game
from whyplan.explain.panel.moves import Kind, Move, Say, Statement
from whyplan.explain.panel.player import Player
from whyplan.planning.ltlf.formula import Atom
from whyplan.planning.outcomes import Analysis, GoalSet
from whyplan.planning.scenario import Goal
from whyplan.planning.solver import Solver

PLANNER = "planner"


def goal_statements(sentences: Mapping[str, str]) -> dict[str, Statement]:
    """Each goal as a piece of advice with the goal's id. A rule refers to it as `goal(ID)`."""
    return {
        name: Statement(name, Kind.ADVICE, Atom("goal", (re.sub(r"[^\w-]", "_", name.lower()),)), text, (name,))
        for name, text in sentences.items()
    }


def agreed_goals(game: Game) -> GoalSet:
    return tuple(name for name, statement in game.statements.items() if statement.is_goal and name in game.agreed)


class Planner(Player):
    """Questions the goals of the cheapest correction, until the goals that nobody disputes have a plan."""

    def __init__(self, game: Game, solver: Solver, goals: Sequence[Goal]):
        super().__init__(game, PLANNER)
        self._solver = solver
        self._goals = {goal.id: goal for goal in goals}

    def is_content(self) -> bool:
        return not any(self._analyse([g for g in self._proposed() if not self.game.disputes.disputed(g)]).conflicts)

    def contributions(self) -> Iterator[Move]:
        game = self.game
        for request in list(game.disputes.owed_by[self.name].values()):
            yield from self._answer(request)
        proposed = self._proposed()
        analysis = self._analyse(proposed)
        if analysis.conflicts == ((),):
            yield self._utter(Say.CONCERN, [(Kind.CONCERN, "No plan satisfies even the hard goals.", ())])
            return
        if not analysis.corrections:
            doubt = "The planner reached a limit before it could tell which of the proposed goals have a plan together."
            yield self._utter(Say.CONCERN, [(Kind.CONCERN, doubt, ())])
        # With no correction proven, one goal of each proven conflict has to go in any case.
        fallback = tuple(dict.fromkeys(min(([g] for g in c), key=self._loss)[0] for c in analysis.conflicts))
        dropped = min(analysis.corrections, key=self._loss, default=fallback)
        if unquestioned := [goal for goal in dropped if not self.blocks(goal)]:
            for goal in unquestioned:
                yield from self.question(goal)
            if analysis.corrections:
                yield from self._advise(dropped, analysis)
        elif not any(request.owed and not request.answers for request in self._requests()):
            for request in self._requests():
                for answer in list(request.answers):
                    yield from self._judge(answer, dropped, analysis)
            if analysis.corrections:
                undisputed = (goal for goal in proposed if not game.disputes.disputed(goal))
                yield from self.agree(goal for goal in undisputed if goal not in game.commitments[self.name])

    def _proposed(self) -> list[str]:
        return [name for name in self._goals if name in self.game.public and not self.is_defeated(name)]

    def _requests(self) -> list[Request]:
        return [request for request in self.game.disputes.requests.values() if request.move.by == self.name]

    def _analyse(self, goals: Sequence[str]) -> Analysis:
        return self._solver.analyse([self._goals[name] for name in goals])

    def _loss(self, goals: Sequence[str]) -> tuple[float, float, int]:
        """A goal that others dispute is free to drop, and one with a stated reason is dropped last."""
        defended = utility = 0.0
        for goal in goals:
            requests = self.game.disputes.on.get(goal, ())
            if all(request.settles(goal) for request in requests if request.move.by != self.name):
                utility += self._goals[goal].utility
                defended += self._goals[goal].utility if any(request.answers for request in requests) else 0
        return defended, utility, -sum(self.game.public[goal].id for goal in goals)

    def _advise(self, dropped: GoalSet, analysis: Analysis) -> Iterator[Move]:
        """The advice is conditional, so that it stays true if the panel takes another way."""
        conflicts = [next((c for c in analysis.conflicts if set(c) & set(dropped) == {g}), None) for g in dropped]
        if None in conflicts:
            return
        kept = tuple(dict.fromkeys(g for conflict in conflicts for g in conflict or () if g not in dropped))
        text = f"Give up {self._listed(dropped)}" + (f" in order to keep {self._listed(kept)}." if kept else ".")
        yield self._utter(Say.ADVISE, [(Kind.ADVICE, text, dropped + kept)], self.game.public[dropped[-1]].id)

    def _judge(self, answer: Answer, dropped: GoalSet, analysis: Analysis) -> Iterator[Move]:
        (goal,) = answer.request.move.about
        if goal in dropped and all(objection.by != self.name for objection in answer.objections):
            conflicts = [conflict for conflict in analysis.conflicts if goal in conflict]
            telling = sorted(conflicts, key=lambda conflict: len(set(conflict) & set(dropped)))[:1]
            yield self._utter(Say.ASSERT, list(map(self._conflict, telling)), answer.move.id)
        elif goal not in dropped and not self.is_defeated(goal):
            yield self.move(Say.AGREE, answer.move.about, answer.move.id)

    def _answer(self, request: Request) -> Iterator[Move]:
        asked = [self.game.statements[name] for name in request.move.about if name in request.owed]
        proofs = {s.id: [self._conflict(c) for c in self._analyse(s.goals).conflicts if c] for s in asked}
        reasons = [reason for proof in proofs.values() for reason in proof]
        say = Say(request.move.say.removeprefix("wh-"))
        if say == Say.JUSTIFY:
            # Its concerns report the solver's verdict, and rest on nothing else.
            reasons += [(Kind.RULE, f"The search shows this: {s.text}", ()) for s in asked if not proofs[s.id]]
        yield self._utter(say, reasons, request.move.id) if reasons else self.move(say, proofs, request.move.id)

    def _conflict(self, goals: GoalSet) -> tuple[Kind, str, GoalSet]:
        together = " together" if len(goals) > 1 else ""
        return Kind.RULE, f"No plan satisfies {self._listed(goals)}{together}.", goals

    def _utter(self, say: Say, contents: Sequence[tuple[Kind, str, GoalSet]], to: int | None = None) -> Move:
        """A move about statements of its own making, each of which gets one id for the whole game."""
        game = self.game
        made = {(s.kind, s.text, s.goals): s.id for s in game.statements.values() if s.id in game.public}
        new = []
        for kind, text, goals in contents:
            if (kind, text, goals) not in made:
                stem = {Kind.RULE: "proof", Kind.ADVICE: "correction", Kind.CONCERN: "warning"}[kind]
                taken = {*game.statements, *made.values()}
                name = made[kind, text, goals] = next(f"{stem}-{n}" for n in count(1) if f"{stem}-{n}" not in taken)
                new.append(Statement(name, kind, None, text, goals))
        return self.move(say, [made[content] for content in contents], to, new)

    def _listed(self, goals: GoalSet) -> str:
        *first, last = (f"“{self.game.statements[goal].text.removesuffix('.')}”" for goal in goals)
        return f"{', '.join(first)} and {last}" if first else last
