"""The engine's entry: it carries out a request in this process."""

from collections.abc import Callable
from threading import Event, Lock

import numpy as np
from numba.core import event

from whyplan.planning.control import Control, Progress
from whyplan.planning.findings import Findings
from whyplan.planning.ltlf.formula import Atom, Unary
from whyplan.planning.ltlf.parser import parse
from whyplan.planning.requests import Request, Result
from whyplan.planning.search.cheapest import find_cheapest
from whyplan.planning.search.inquiry import Inquiry, find_plan
from whyplan.planning.search.reasons import find_reason
from whyplan.planning.search.subsets import contain_any
from whyplan.planning.search.watch import Watch
from whyplan.planning.task import Action, Effect, Signature, Task, Variable

_warming, _warm = Lock(), Event()


def run(task: Task, request: Request, control: Control, on_partial: Callable[[Result], None]) -> Result:
    warm_up(control)
    watch, hard = Watch(control), [parse(text) for text in request.hard]
    try:
        match request.kind:
            case "plan":
                return find_plan(task, hard, request.bound, watch).dumps()
            case "cheapest":
                return find_cheapest(task, hard, request.bound, watch).dumps()
            case "reason":
                return find_reason(task, hard, request.bound, watch).dumps()
        known = Findings.loads(request.known) if request.known else None
        inquiry = Inquiry(task, hard, [parse(text) for text in request.soft], request.bound, watch, known)
        first = None if request.kind == "analyse" else request.kind
        return inquiry.sets(first, lambda findings: on_partial(findings.dumps())).dumps()
    except MemoryError:
        return request.abandoned("memory")


def warm_up(control: Control) -> None:
    """Loads the kernels by solving a tiny task, or compiles them if this is the first run."""
    with _warming, event.install_listener("numba:compile", _CompileNotice(control)):
        if not _warm.is_set():
            switch = Action("switch", (), ((0, 0),), (Effect((), (0, 1)),), 1)
            task = Task("", Signature("", {}, {}, {}, {}), (Variable((None, Atom("on"))),), (0,), (switch,))
            find_plan(task, [Unary("FINAL", Atom("on"))], None, Watch(Control(memory_mb=16)))
            contain_any(np.ones((1, 1), bool), np.ones((1, 1), bool))
            _warm.set()


class _CompileNotice(event.Listener):
    def __init__(self, control: Control):
        self._control, self._given = control, False

    def on_start(self, _: event.Event) -> None:
        if not self._given:
            self._given = True
            self._control.on_progress(Progress("compiling"))

    def on_end(self, _: event.Event) -> None:
        pass
