"""The requests of a game and what became of them: who still owes an answer, and what stays out of the agreement."""

from collections import defaultdict
from collections.abc import Collection, Mapping
from dataclasses import dataclass, field

from whyplan.explain.panel.moves import ANSWERS, TOPICS, Kind, Move, Say, Statement


@dataclass(eq=False)
class Answer:
    move: Move
    request: "Request"
    agreed_by: list[str] = field(default_factory=list)
    objections: list[Move] = field(default_factory=list)
    overturned: bool = False
    """Whether an assertion against it got an explicit `agree`."""

    @property
    def stands(self) -> bool:
        return bool(self.agreed_by) and not self.overturned


@dataclass(eq=False)
class Request:
    move: Move
    addressee: str
    owed: set[str]
    """The statements for which the addressee has yet to answer."""
    retracted: dict[str, str] = field(default_factory=dict)
    """Who retracted each statement."""
    answers: list[Answer] = field(default_factory=list)

    def settles(self, statement: str) -> bool:
        return statement not in self.retracted and any(answer.stands for answer in self.answers)

    def defeats(self, statement: str) -> bool:
        """Whether the statement was retracted, or every answer so far was overturned."""
        return statement in self.retracted or (bool(self.answers) and all(a.overturned for a in self.answers))


class Disputes:
    def __init__(self, statements: Mapping[str, Statement]):
        self._statements = statements
        self.requests: dict[int, Request] = {}
        self.answers: dict[int, Answer] = {}
        self.on: defaultdict[str, list[Request]] = defaultdict(list)
        self.owed_by: defaultdict[str, dict[int, Request]] = defaultdict(dict)
        self.objected: dict[int, Answer] = {}
        """For each assertion against an answer, that answer."""

    def ask(self, move: Move, addressee: str, committed: Collection[str]) -> None:
        # Nobody must justify what they no longer hold: they could not even retract it.
        owed = {s for s in move.about if move.say != Say.WH_JUSTIFY or s in committed}
        request = self.requests[move.id] = Request(move, addressee, owed)
        for statement in move.about:
            self.on[statement].append(request)
        if owed:
            self.owed_by[addressee][move.id] = request

    def reply(self, move: Move, target: Move) -> None:
        answer = self.answers.get(target.id)
        if move.say in ANSWERS:
            request = answer.request if answer else self.requests[target.id]
            self.answers[move.id] = Answer(move, request)
            request.answers.append(self.answers[move.id])
            self.owed_by[move.by].pop(request.move.id, None)
        elif move.say == Say.RETRACT:
            self._retract(move, self.requests[target.id])
        elif move.say == Say.ASSERT and answer:
            answer.objections.append(move)
            self.objected[move.id] = answer
        elif move.say == Say.AGREE and answer:
            # To grant only the facts of an answer is not to accept its reasoning.
            rules = {s for s in target.about if self._statements[s].kind == Kind.RULE}
            if not rules or not rules.isdisjoint(move.about):
                answer.agreed_by.append(move.by)
        elif move.say == Say.AGREE and target.id in self.objected:
            self.objected[target.id].overturned = True

    def disputed(self, statement: str) -> bool:
        """C6's "conflicts". A question alone holds back a topic; anything else goes only once it is defeated."""
        requests = self.on.get(statement, ())
        if self._statements[statement].kind in TOPICS:
            return not all(request.settles(statement) for request in requests)
        return any(request.defeats(statement) for request in requests)

    def _retract(self, move: Move, replied: Request) -> None:
        owed = self.owed_by[move.by]
        for statement in move.about:
            replied.retracted[statement] = move.by
            for request in self.on[statement]:
                if request.move.id in owed:
                    request.owed.discard(statement)
                    if not request.owed:
                        del owed[request.move.id]
