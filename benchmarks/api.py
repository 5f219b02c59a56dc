"""The HTTP API under load and under crashes: `python -m benchmarks.api [load|crashes]`.

Load. One `whyplan serve` on loopback with embedded agents, on a new SQLite file unless `--database` names another.
Each conversation has its own step of the `afternoon` example, whose conflicts are known, and its own connection. It
sends a typed message every second, and a message's time runs from when it was due, so a backlog counts in full. A few
seconds of light use come first, and the load generator shares the machine.
The second row is the same while an analysis runs that does not end in that time, and the third while a task
with 40,000 actions is uploaded every five seconds.

Crashes. See `benchmarks.crashes`. Its 50 restarts take several minutes, so it runs only when asked for.
"""

import json
import tempfile
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from dataclasses import replace
from http.client import HTTPConnection, HTTPException
from pathlib import Path
from statistics import median, quantiles
from time import monotonic, sleep

import click

from benchmarks import crashes as crash_test
from benchmarks.service import tour
from benchmarks.tables import header, row, shown
from tests.service.api.servers import PATIENCE, Server, answer, post

MESSAGES = (
    "Why doesn't Sam go to yoga?",
    "Could Sam also attend the team meeting?",
    "How can Leo be picked up early?",
    "What would happen if we bought the groceries?",
    "tell me more",
    "Why is there no haircut in this plan?",
    "Is there a way to cook dinner as well?",
    "thanks",
)


@click.group(invoke_without_command=True)
@click.pass_context
def main(context: click.Context) -> None:
    if context.invoked_subcommand is None:
        context.invoke(load)


@main.command()
@click.option("--database", default="", help="The URL of an empty database.")
@click.option("--conversations", default=100)
@click.option("--seconds", default=30)
@click.option("--processes", default=2, help="As in `whyplan serve`.")
def load(database: str, conversations: int, seconds: int, processes: int) -> None:
    with (
        tempfile.TemporaryDirectory() as home,
        Server(
            Path(home), f"--processes={processes}", WHYPLAN_DATABASE_URL=database, WHYPLAN_MODE="embedded"
        ) as server,
        server.client() as http,
    ):
        project = post(http, "/v1/projects", example="afternoon")
        path, soft = f"/v1/projects/{project['id']}", [goal["id"] for goal in project["goals"] if not goal["hard"]]
        answer(http, "POST", f"{path}/analysis")
        steps = [post(http, f"{path}/steps", enforce=[soft[n % len(soft)]])["id"] for n in range(conversations)]
        converse(server, steps[:16], len(MESSAGES))
        header(f"{conversations} conversations", "Messages", "Errors", "Median", "95th", "Server's CPU a message")
        row("Alone", *converse(server, steps, seconds))
        hard = tour(40, 0, "far")
        hard = replace(hard, goals=hard.goals.replace(", hard: true", ""))
        other = post(http, "/v1/projects", domain=hard.domain, problem=hard.problem, goals=hard.goals, budget=300)
        job = http.post(f"/v1/projects/{other['id']}/analysis?wait=2").headers["location"]
        figures = converse(server, steps, seconds)
        if http.get(job).json()["status"] != "running":
            raise click.ClickException("The analysis did not last.")
        row("During a long analysis", *figures)
        http.post(f"{job}/cancel")
        with ThreadPoolExecutor(1) as pool:
            uploads = pool.submit(upload, server, monotonic() + seconds)
            row("While large tasks are uploaded", *converse(server, steps, seconds))
            uploads.result()


@main.command()
@click.option("--kills", default=50)
@click.option("--sqlite", is_flag=True, help="On SQLite, and so with no restart of the database.")
def crashes(kills: int, sqlite: bool) -> None:
    tally = crash_test.measure(kills, sqlite)
    header(f"{kills} kills{'' if sqlite else ' and a PostgreSQL restart'}", "Acknowledged", "Lost", "Doubled")
    for kind, count in tally.items():
        row(kind, count.acknowledged, count.lost, count.doubled)


def upload(server: Server, until: float) -> None:
    with server.client() as http:
        while (started := monotonic()) < until:
            large = tour(200, int(started), "t")
            post(http, "/v1/projects", domain=large.domain, problem=large.problem)
            sleep(max(0, started + 5 - monotonic()))


def converse(server: Server, steps: list[str], seconds: int) -> list[object]:
    start, cpu = monotonic() + 1, server.cpu_seconds()

    def talk(number: int) -> list[float | None]:
        # The standard library's client, since it leaves the most CPU to the server.
        with closing(HTTPConnection(server.url.removeprefix("http://"), timeout=PATIENCE)) as connection:
            return [
                send(connection, steps[number], MESSAGES[(number + n) % len(MESSAGES)], start + n + number / len(steps))
                for n in range(seconds)
            ]

    with ThreadPoolExecutor(len(steps)) as pool:
        outcomes = [time for times in pool.map(talk, range(len(steps))) for time in times]
    times, cost = [time for time in outcomes if time is not None], (server.cpu_seconds() - cpu) / len(outcomes)
    figures = map(shown, (median(times), quantiles(times, n=20)[-1], cost))
    return [f"{len(outcomes):,}", outcomes.count(None), *figures]


def send(connection: HTTPConnection, step: str, message: str, due: float) -> float | None:
    """None unless the answer is the turn."""
    sleep(max(0, due - monotonic()))
    try:
        body = json.dumps({"message": message}).encode()
        connection.request("POST", f"/v1/steps/{step}/messages", body, {"Content-Type": "application/json"})
        reply = connection.getresponse()
        reply.read()
    except (OSError, HTTPException):
        connection.close()
        return None
    return monotonic() - due if reply.status == 201 else None


if __name__ == "__main__":
    main()
