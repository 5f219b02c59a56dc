"""The assistant as a running program, on a new store: `python -m benchmarks.service [--database URL]`.

Conversation. Each bundled example becomes a project of a warm assistant that has never seen it. "All conflicts" runs
from creating the project to the end of its background analysis, and "after a new goal" from adding a temporal goal.
The question times are over 100 formal questions after that, through the graph, each turn durably stored. "First step"
enforces every third goal with nothing known and no background analysis, and "first question" follows it.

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
from itertools import cycle, islice, permutations
from statistics import median, quantiles
from time import monotonic, perf_counter, sleep

import click
from sqlalchemy import insert

from whyplan import examples
from whyplan.agents import formal, graph
from whyplan.explain.conflicts.questions import QuestionType
from whyplan.planning.loading import Source
from whyplan.planning.ltlf.formula import Atom
from whyplan.service.assistant import Assistant
from whyplan.service.records import StepRecord
from whyplan.service.startup import start_assistant
from whyplan.service.store.tables import new_id, turns
from whyplan.service.turn_rows import turn_row

PATIENCE = 15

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
            assistant.analysis.complete(assistant.projects.create(tour(4, 0, "warm")).id)
            conversation(assistant)
            opening(assistant, warm, turn_count)
            workers(assistant, jobs, towns)


def conversation(assistant: Assistant) -> None:
    print("| Example | First step | First question | All conflicts | After a new goal | Question, median | 95th |")
    print("|---|---|---|---|---|---|---|")
    for name in examples.names():
        started = perf_counter()
        project = assistant.projects.create(examples.source(name))
        whole = until_complete(assistant, project.id, started)
        atoms = [
            atom for atom in assistant.projects.situation(project.id).scenario.task.facts if isinstance(atom, Atom)
        ]
        started = perf_counter()
        assistant.goals.add(project.id, f"!{atoms[len(atoms) // 2]} U {atoms[-1]}")
        grown = until_complete(assistant, project.id, started)
        step = assistant.steps.create(project.id, [next(goal.id for goal in project.goals if not goal.hard)])
        times = [timed(assistant.turns.send, step.id, message) for message in islice(cycle(questions(step)), 100)]
        assistant.projects.delete(project.id)
        cold_step, cold_question = unprepared(assistant, name)
        cells = [cold_step, cold_question, whole, grown, median(times), quantiles(times, n=20)[-1]]
        print(f"| {name} | {' | '.join(map(shown, cells))} |")


def unprepared(assistant: Assistant, name: str) -> tuple[float, float]:
    """A hard goal that always holds makes all earlier knowledge useless."""
    quiet = assistant.acting_as(None)
    quiet.analyses_ahead = False
    project = quiet.projects.create(examples.source(name))
    quiet.goals.add(project.id, "G true", hard=True)
    started = perf_counter()
    step = quiet.steps.create(project.id, [goal.id for goal in project.goals[::3]])
    return perf_counter() - started, timed(quiet.turns.send, step.id, questions(step)[0])


def questions(step: StepRecord) -> list[str]:
    missing = [goal.id for goal in step.goals if goal.id not in step.satisfied]
    if step.status != "solved" or not missing:
        return ["/US-why", "/US-how"]
    kinds = (QuestionType.S_WHY_NOT, QuestionType.S_HOW, QuestionType.S_CAN)
    return [formal.message(kind, [goal]) for goal in missing for kind in kinds]


def until_complete(assistant: Assistant, project_id: str, started: float) -> float | None:
    job = assistant.analysis.start(project_id)
    if job and assistant.jobs.wait(job.id, PATIENCE).is_open:
        assistant.jobs.cancel(job.id)
    return perf_counter() - started if assistant.analysis.known(project_id).status == "complete" else None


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
    print(f"\n| Opening a step: 100 turns | {most:,} turns | Ratio |\n|---|---|---|")
    print(f"| {shown(times[0])} | {shown(times[1])} | {times[1] / times[0]:.2f} |")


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
    print(f"\n| {jobs} jobs: one worker | Two workers | Speed-up |\n|---|---|---|")
    print(f"| {shown(alone)} | {shown(together)} | {alone / together:.2f} |")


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


def shown(seconds: float | None) -> str:
    if seconds is None:
        return f"over {PATIENCE} s"
    return f"{seconds * 1000:.1f} ms" if seconds < 0.1 else f"{seconds:.2f} s"


if __name__ == "__main__":
    main()
