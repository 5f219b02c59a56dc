"""From a message to its stored answer, through `service.Assistant`, with embedded agents and all conflicts known.

On each bundled example, steps enforce seeded random goals, some solvable and some not. Each step gets a conversation of
ten messages, either typed or formal. No typed message repeats a text, so that the sentence encoder's cache does not
help. The time covers reading the history, the graph, the formal answer with its plan, and the write to SQLite.
"""

import argparse
import random
import tempfile
import time
from collections.abc import Iterator
from itertools import count
from pathlib import Path

import numpy as np

from whyplan import examples
from whyplan.agents import formal
from whyplan.agents.graph import warm_up
from whyplan.service.assistant import Assistant
from whyplan.service.store.database import Database

EXAMPLES = ("afternoon-intro", "afternoon", "deliveries", "rover")
MESSAGES = 10
TYPED = {
    "US-why": "why is there no plan",
    "US-how": "what do I have to give up",
    "S-why-not": "why don't we get that {}",
    "S-what-if": "what if we insist that {}",
    "S-can": "is it also possible that {}",
    "S-how": "what would it take so that {}",
}
OPENINGS = ("", "ok, ", "hmm, ", "so ", "and ", "right, ", "wait, ", "tell me, ", "now ", "sorry, ")


def messages(rng: random.Random, missing: dict[str, str], solved: bool, typed: bool, used: set[str]) -> Iterator[str]:
    for _ in range(MESSAGES):
        kind = rng.choice(list(TYPED)[2:] if solved else list(TYPED))
        goal = rng.choice(list(missing))
        if not typed:
            yield formal.message(kind, [goal] if kind.startswith("S-") else [])
            continue
        text = rng.choice(OPENINGS) + TYPED[kind].format(missing[goal].rstrip("."))
        used.add(text := next(text + "?" * marks for marks in count() if text + "?" * marks not in used))
        yield text


def row(assistant: Assistant, example: str, steps: int, typed: bool) -> str:
    rng, used = random.Random(0), set[str]()
    project = assistant.projects.create(examples.source(example))
    assistant.analysis.complete(project.id)
    soft = {goal.id: goal.text for goal in project.goals if not goal.hard}
    wall, cpu = [], []
    for _ in range(steps):
        step = assistant.steps.create(project.id, rng.sample(list(soft), rng.choice([2, 3, 4, len(soft) - 1])))
        missing = {name: text for name, text in soft.items() if name not in step.satisfied}
        for message in messages(rng, missing or soft, step.status == "solved", typed, used):
            started = time.perf_counter(), time.process_time()
            assistant.turns.send(step.id, message)
            wall.append(1000 * (time.perf_counter() - started[0]))
            cpu.append(1000 * (time.process_time() - started[1]))
    figures = " | ".join(f"{figure:.1f}" for figure in (*np.percentile(wall, [50, 95]), np.percentile(cpu, 95)))
    return f"| {example} | {'typed' if typed else 'formal'} | {len(wall)} | {figures} | {100 if typed else 20} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--steps", type=int, default=20, help="conversations for each row")
    steps = parser.parse_args().steps
    warm_up()
    print("| Example | Question | Messages | Median ms | 95th percentile ms | The same, CPU ms | Target ms |")
    print("|---|---|--:|--:|--:|--:|--:|")
    with tempfile.TemporaryDirectory() as folder:
        assistant = Assistant(Database(f"sqlite:///{Path(folder, 'whyplan.db')}")).with_llm(None)
        for example in EXAMPLES:
            for typed in (False, True):
                print(row(assistant, example, steps, typed), flush=True)
        assistant.close()


if __name__ == "__main__":
    main()
