"""The speed of panels.

Protocol: five participants make seeded random legal moves, many of them with a new statement. Each of the last 200
moves is timed: checking it, taking it in, and listing every legal move of the next speaker. The first listing after a
restart has to go through the whole log, and is timed apart.

Experts: each has its own seeded rules, in three layers from observations to verdicts and advice; one rule in twenty
denies its conclusion. The time runs from the panel file's text to the end of the game.

Room: from the start of a move in this process until its text is in another seat's page, served by `whyplan ui` to
headless Chromium. It needs Chromium on the PATH.
"""

import argparse
import json
import random
import statistics
import time
from contextlib import closing
from tempfile import TemporaryDirectory

from tests.ui.browser import CHROMIUM, chromium, running_app, visit
from whyplan.explain.panel.files import PanelFile
from whyplan.explain.panel.game import Game
from whyplan.explain.panel.menu import Menu, Option
from whyplan.explain.panel.moves import OPENING, TOPICS, Kind, Move, Panel, Participant, Say, Statement
from whyplan.explain.panel.rules import play, replay
from whyplan.explain.panel.seating import run
from whyplan.planning.ltlf.formula import Atom, Binary
from whyplan.service.assistant import Assistant
from whyplan.service.panels.hosting import Panels
from whyplan.service.panels.records import MoveRequest, NewStatement
from whyplan.service.panels.seats import Seat
from whyplan.service.store.database import Database

TIMED_MOVES = 200


def next_move(rng: random.Random, game: Game, name: str, options: list[Option]) -> Move:
    if options[-1].say == Say.PASS and rng.random() < 0.2:
        return Move(game.next_id, name, Say.PASS)
    while (option := rng.choice(options)).say == Say.END or (option.kinds and len(options) > 9 and rng.random() < 0.4):
        pass
    if not option.kinds:
        return Move(game.next_id, name, option.say, option.among[:1], option.to)
    kind = Kind.RULE if Kind.RULE in option.kinds else min(option.kinds)
    own, other = Atom(f"s{game.next_id}"), Atom(f"s{rng.randrange(game.next_id)}")
    new = Statement(own.name, kind, Binary("->", own, other) if kind == Kind.RULE else own)
    return Move(game.next_id, name, option.say, (new.id,), option.to, (new,))


def protocol_row(length: int) -> str:
    rng = random.Random(0)
    game = Game(Panel(tuple(Participant(f"p{seat}") for seat in range(5)), {}))
    menus = {name: Menu(game, name) for name in game.waiting}
    for say in (*OPENING, Say.PASS):
        play(game, Move(game.next_id, "p0", say))
    name, times = game.waiting[0], []
    options = menus[name].options()
    while len(game.log) < length:
        move = next_move(rng, game, name, options)
        started = time.perf_counter()
        play(game, move)
        name = game.speaker or game.waiting[0]
        options = menus[name].options()
        times.append((time.perf_counter() - started) * 1000)
    started = time.perf_counter()
    most = len(Menu(replay(game.panel, [entry.move for entry in game.log]), name).options(ahead=True))
    restart = (time.perf_counter() - started) * 1000
    last = sorted(times[-TIMED_MOVES:])
    figures = f"{statistics.median(last):.2f} | {last[int(len(last) * 0.95)]:.2f} | {restart:.0f}"
    return f"| {length:,} | {max(most, len(options)):,} | {figures} |"


def panel_text(experts: int, rules: int, seed: int = 0) -> str:
    rng = random.Random(seed)
    sizes = {"observation": rules // 5, "verdict": rules // 10, "advice": rules // 10}
    names = {kind: [f"{kind}{n}" for n in range(size)] for kind, size in sizes.items()}
    statements = {name: {"kind": kind, "formula": name} for kind in names for name in names[kind]}
    observed = rng.sample(names["observation"], sizes["observation"] * 2 // 5)
    participants = []
    for seat in range(experts):
        signs = [f"sign({seat},{n})" for n in range(rules // 5)]
        own = []
        for number in range(rules):
            denial = "!" * (rng.random() < 0.05)
            if number % 5 < 2:
                formula = f"{' & '.join(rng.sample(names['observation'], 2))} -> {rng.choice(signs)}"
            elif number % 5 < 4:
                formula = f"{' & '.join(rng.sample(signs, 3))} -> {denial}{rng.choice(names['verdict'])}"
            else:
                body = f"confirm({rng.choice(names['verdict'])}) & {rng.choice(signs)}"
                formula = f"{body} -> {denial}{rng.choice(names['advice'])}"
            own.append(f"rule{seat}-{number}")
            statements[own[-1]] = {"kind": "rule", "formula": formula}
        knows = [*observed[seat::experts], *names["verdict"], *names["advice"], *own]
        participants.append({"name": f"expert{seat}", "knows": knows})
    return json.dumps({"participants": participants, "statements": statements})


def experts_row(experts: int, rules: int) -> str:
    text = panel_text(experts, rules)
    started, cpu = time.perf_counter(), time.process_time()
    game = run(PanelFile.read(text, "panel.json").panel())
    seconds = f"{time.perf_counter() - started:.2f} | {time.process_time() - cpu:.2f}"
    topics = [name for name in game.public if game.statements[name].kind in TOPICS]
    outcome = f"{sum(name in game.agreed for name in topics)} of {len(topics)}"
    ending = "moderator" if game.closed else "consent"
    return f"| {experts} | {rules:,} | {len(game.log):,} | {outcome} | {ending} | {seconds} |"


def room_row(moves: int) -> str:
    with TemporaryDirectory() as home, closing(Assistant(Database(f"sqlite:///{home}/whyplan.db"))) as assistant:
        tokens = Panels(assistant).create_example("bakery", ("Miller", "Technician")).tokens
        with running_app(home) as url, chromium() as browser:
            page, seconds = visit(browser, f"{url}/panel?seat={tokens['Technician']}"), []
            for number in range(moves):
                started, words = time.perf_counter(), f"Worry number {number}."
                Seat(assistant, tokens["Miller"]).move(MoveRequest(say=Say.CONCERN, new=(NewStatement(text=words),)))
                page.wait_for_function("words => document.body.innerText.includes(words)", arg=words)
                seconds.append(time.perf_counter() - started)
    return f"| {moves} | {statistics.median(seconds):.2f} | {max(seconds):.2f} |"


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--moves", type=int, nargs="*", default=[1_000, 10_000])
    parser.add_argument("--rules", type=int, nargs="*", default=[100, 1_000, 3_000])
    parser.add_argument("--room-moves", type=int, default=20)
    arguments = parser.parse_args()
    print("| Moves | Legal moves | Check and list, median ms | 95th percentile ms | Replay and first list, ms |")
    print("|---|---|---|---|---|")
    for length in arguments.moves:
        print(protocol_row(length), flush=True)
    print("\n| Experts | Rules each | Moves | Topics agreed | Ended by | Seconds | CPU seconds |")
    print("|---|---|---|---|---|---|---|")
    for rules in arguments.rules:
        print(experts_row(10, rules), flush=True)
    if CHROMIUM and arguments.room_moves:
        print("\n| Moves | Until another seat sees one, median s | Slowest s |\n|---|---|---|")
        print(room_row(arguments.room_moves))


if __name__ == "__main__":
    main()
