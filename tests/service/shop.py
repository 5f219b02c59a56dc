"""A task small enough to work out by hand.

Jobs a, b and c cost 2, 3 and 4, and the budget is 6, so b and c are the one conflict. Job c needs machine m2.
"""

import threading
import time
from decimal import Decimal

from whyplan.planning.loading import Source
from whyplan.planning.search import engine

DOMAIN = """
(define (domain shop)
  (:requirements :typing :action-costs)
  (:types job machine)
  (:predicates (done ?j - job) (up ?m - machine) (runs ?m - machine ?j - job))
  (:functions (total-cost) (price ?j - job))
  (:action make
    :parameters (?j - job ?m - machine)
    :precondition (and (up ?m) (runs ?m ?j))
    :effect (and (done ?j) (increase (total-cost) (price ?j)))))
"""


def problem(**prices):
    facts = " ".join(f"(runs {'m2' if j == 'c' else 'm1'} {j}) (= (price {j}) {p})" for j, p in prices.items())
    return f"""
(define (problem week) (:domain shop)
  (:objects {" ".join(prices)} - job m1 m2 - machine)
  (:init (up m1) (up m2) {facts})
  (:goal (and {" ".join(f"(done {job})" for job in prices)})))
"""


SHOP = Source(DOMAIN, problem(a=2, b=3, c=4), budget=Decimal(6))
A, B, C = "done(a)", "done(b)", "done(c)"


class GatedRunner:
    """The real search, which notes each request and holds those of some kinds until the gate opens."""

    def __init__(self, *held):
        self.held, self.requests, self.gate = held, [], threading.Event()

    def __call__(self, task, request, control, on_partial):
        self.requests.append(request)
        while request.kind in self.held and not self.gate.wait(0.01):
            self.while_held(control)
            if control.cancelled():
                return request.abandoned("cancelled")
        return engine.run(task, request, control, on_partial)

    def while_held(self, control):
        pass


def eventually(condition, seconds=240):
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, "the condition never came true"
        time.sleep(0.03)
    return value
