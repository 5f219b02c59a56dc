"""The assistant as a running program, on a new store: `python -m benchmarks.service [--database URL]`.

Opening a step. `steps.get` and its latest 50 turns, the median of 200, with 100 turns on the step and then 100,000.

Workers. Independent single-threaded jobs (the cheapest tour of random towns) on the durable queue, one at a time in
each worker. The same tours, under other names so that nothing is reused, run with one worker and with two.
"""

import os
import random
import subprocess
import sys
import tempfile
from collections.abc import Callable
from contextlib import closing
from itertools import permutations
from statistics import median
from time import monotonic, perf_counter, sleep

import click
from sqlalchemy import insert

from benchmarks.tables import header, row, shown
from whyplan.agents import graph
from whyplan.planning.loading import Source
from whyplan.service.assistant import Assistant
from whyplan.service.startup import start_assistant
from whyplan.service.store.tables import new_id, turns
from whyplan.service.turn_rows import turn_row

TOUR = """(define (domain tour) (:predicates (at ?t) (seen ?t)) (:functions (total-cost) (way ?a ?b))
  (:action go :parameters (?a ?b) :precondition (and (at ?a) (not (= ?a ?b)))
    :effect (and (not (at ?a)) (at ?b) (seen ?b) (increase (total-cost) (way ?a ?b)))))"""


@click.command()
@click.option("--database", help="The URL of an empty database; by default a new SQLite file.")
@click.option("--turns", "turn_count", default=100_000)
@click.option("--jobs", default=12)
@click.option("--towns", default=17, help="The size of each job.")
def main(database: str | None, turn_count: int, jobs: int, towns: int) -> None:
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(
            WHYPLAN_HOME=home, WHYPLAN_DATABASE_URL=database or "", WHYPLAN_MODE="embedded", WHYPLAN_JOBS_AT_ONCE="1"
        )
        with closing(start_assistant(durable=True)) as assistant:
            graph.warm_up()
            warm = assistant.projects.create(tour(3, 0, "warm")).id
            assistant.turns.send(assistant.steps.create(warm).id, "/FREE")
            opening(assistant, warm, turn_count)
            workers(assistant, jobs, towns)


def opening(assistant: Assistant, project_id: str, most: int) -> None:
    step = assistant.steps.create(project_id)
    first, stored, times = assistant.turns.send(step.id, "/FREE"), 1, []
    for count in (100, most):
        copies = (first.model_copy(update={"id": new_id(), "number": n + 1}) for n in range(stored, count))
        with assistant.database.write() as connection:
            connection.execute(insert(turns), list(map(turn_row, copies)))
        stored = count
        times.append(
            median(timed(assistant.steps.get, step.id) + timed(assistant.turns.recent, step.id) for _ in range(200))
        )
    header("Opening a step: 100 turns", f"{most:,} turns", "Ratio")
    row(*map(shown, times), f"{times[1] / times[0]:.2f}")


def workers(assistant: Assistant, jobs: int, towns: int) -> None:
    def batch(label: str, count: int) -> float:
        projects = [assistant.projects.create(tour(towns, seed, label)).id for seed in range(count)]
        started = monotonic()
        sent = [assistant.jobs.submit("steps.create", project_id=project, cheapest=True) for project in projects]
        if not all(assistant.jobs.wait(job.id, 600).result.proven_cheapest for job in sent):
            raise click.ClickException("A job reached its limit. Use fewer --towns.")
        return monotonic() - started

    assistant = assistant.acting_as(None)
    assistant.analyses_ahead = False
    alone = batch("one", jobs)
    with subprocess.Popen([sys.executable, "-m", "whyplan", "worker"], stderr=subprocess.PIPE) as second:
        try:
            assert second.stderr and second.stderr.readline().startswith(b"Worker")
            sleep(8)  # Its children and agents are still loading.
            batch("warm", 2)
            together = batch("two", jobs)
        finally:
            second.terminate()
    header(f"{jobs} jobs: one worker", "Two workers", "Speed-up")
    row(shown(alone), shown(together), f"{alone / together:.2f}")


def tour(towns: int, seed: int, label: str) -> Source:
    rng, names = random.Random(seed), [f"{label}{number:02}" for number in range(towns)]
    ways = " ".join(f"(= (way {a} {b}) {rng.randint(10, 40)})" for a, b in permutations(names, 2))
    problem = (
        f"(define (problem p) (:domain tour) (:objects {' '.join(names)}) (:init (at {names[0]}) {ways}) (:goal (and)))"
    )
    return Source(TOUR, problem, "".join(f"- {{id: {n}, formula: FINAL seen({n}), hard: true}}\n" for n in names))


def timed(call: Callable[..., object], *arguments: str) -> float:
    started = perf_counter()
    call(*arguments)
    return perf_counter() - started


if __name__ == "__main__":
    main()
