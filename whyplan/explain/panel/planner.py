"""The planner as an expert in a panel over a plan. All that it says about goals is proven by the solver."""

import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count

from whyplan.explain.panel.disputes import Answer, Request
from whyplan.explain.panel.game import Game
from whyplan.explain.panel.moves import Kind, Move, Say, Statement
from whyplan.explain.panel.player import Player
from whyplan.planning.english import listed
from whyplan.planning.ltlf.formula import Atom
from whyplan.planning.outcomes import Analysis, GoalSet
from whyplan.planning.solver import Solver

PLANNER = "planner"
_NO_PLAN = "No plan satisfies even the hard goals."
_UNKNOWN = "The search reached a limit before it could tell which of the proposed goals have a plan together."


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

    def __init__(self, game: Game, solver: Solver):
        super().__init__(game, PLANNER)
        self._solver = solver
        self._goals = {goal.id: goal for goal in solver.scenario.soft}

    def is_content(self) -> bool:
        return not any(self._analyse([g for g in self._proposed() if not self.game.disputes.disputed(g)]).conflicts)

    def contributions(self) -> Iterator[Move]:
        game = self.game
        for request in list(game.disputes.owed_by[self.name].values()):
            yield from self._answer(request)
        proposed = self._proposed()
        analysis = self._analyse(proposed)
        if analysis.conflicts == ((),):
            yield self._utter(Say.CONCERN, [Statement("warning", Kind.CONCERN, text=_NO_PLAN)])
            return
        if not analysis.corrections:
            yield self._utter(Say.CONCERN, [Statement("warning", Kind.CONCERN, text=_UNKNOWN)])
        dropped = self._to_drop(analysis)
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
        return self._solver.analyse([goal for name, goal in self._goals.items() if name in goals])

    def _loss(self, goal: str) -> tuple[float, float, int]:
        """A goal that others dispute is free to drop, and one with a stated reason is dropped last."""
        requests = self.game.disputes.on.get(goal, ())
        stands = all(request.settles(goal) for request in requests if request.move.by != self.name)
        utility = self._goals[goal].utility if stands else 0
        return utility * any(request.answers for request in requests), utility, -self.game.public[goal].id

    def _to_drop(self, analysis: Analysis) -> GoalSet:
        """The cheapest correction or, with none proven, the cheapest goal of each proven conflict."""
        if not analysis.corrections:
            return tuple(dict.fromkeys(min(conflict, key=self._loss) for conflict in analysis.conflicts))
        losses = {goal: self._loss(goal) for goal in analysis.goals}
        return min(
            analysis.corrections, key=lambda goals: [*map(sum, zip(*map(losses.__getitem__, goals), strict=True))]
        )

    def _advise(self, dropped: GoalSet, analysis: Analysis) -> Iterator[Move]:
        """The advice is conditional, so that it stays true if the panel takes another way."""
        conflicts = [next((c for c in analysis.conflicts if set(c) & set(dropped) == {g}), None) for g in dropped]
        if None in conflicts:
            return
        kept = tuple(dict.fromkeys(g for conflict in conflicts for g in conflict or () if g not in dropped))
        text = f"Give up {self._listed(dropped)}" + (f" in order to keep {self._listed(kept)}." if kept else ".")
        correction = Statement("correction", Kind.ADVICE, text=text, goals=dropped, keeps=kept)
        yield self._utter(Say.ADVISE, [correction], self.game.public[dropped[-1]].id)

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
        proofs = {s.id: [self._conflict(c) for c in self._analyse(s.goals + s.keeps).conflicts if c] for s in asked}
        reasons = [reason for proof in proofs.values() for reason in proof]
        say = Say(request.move.say.removeprefix("wh-"))
        if say == Say.JUSTIFY:
            # Its concerns report the solver's verdict, and rest on nothing else.
            bare = (statement for statement in asked if not proofs[statement.id])
            reasons += [Statement("proof", Kind.RULE, text=f"The search reports this: {s.text}") for s in bare]
        yield self._utter(say, reasons, request.move.id) if reasons else self.move(say, proofs, request.move.id)

    def _conflict(self, goals: GoalSet) -> Statement:
        together = " together" if len(goals) > 1 else ""
        return Statement("proof", Kind.RULE, text=f"No plan satisfies {self._listed(goals)}{together}.", goals=goals)

    def _utter(self, say: Say, drafts: Sequence[Statement], to: int | None = None) -> Move:
        """A move about statements of its own making. A draft's id is a stem, which gets a number once in a game."""
        game = self.game
        made = {(game.statements[name].text, game.statements[name].goals): name for name in game.public}
        new: dict[str, Statement] = {}
        for draft in drafts:
            if (draft.text, draft.goals) not in made:
                names = (f"{draft.id}-{number}" for number in count(1))
                name = next(name for name in names if name not in game.statements and name not in new)
                made[draft.text, draft.goals], new[name] = name, replace(draft, id=name)
        return self.move(say, [made[draft.text, draft.goals] for draft in drafts], to, new.values())

    def _listed(self, goals: GoalSet) -> str:
        return listed([f"“{self.game.statements[goal].text.removesuffix('.')}”" for goal in goals])
