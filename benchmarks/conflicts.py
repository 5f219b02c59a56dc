"""All conflicts of each case, side by side with the C++ peer.

The folder holds `cases.json`: a list of `name`, `domain`, `problem`, and optionally `budget`, `timed`, `conflicts` and
`corrections`. Each case runs as a whole `whyplan conflicts` command with a warm compile cache and an empty data
folder; the median of three counts. The peer gets the best of its three pruning settings. Sets must be equal.
"""

import json
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean
from typing import Any

import click

from benchmarks.peer import Family, best_peer_run
from benchmarks.processes import Measured, measure
from benchmarks.tables import header, row

_FOLDER = click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path)
_OURS = ["Case", "Conflicts", "Sets", "Search s", "Command s", "CPU s", "Peak MB"]
_PEERS = ["Peer setting", "Peer search s", "Peer command s", "Peer CPU s", "Peer MB", "Search ratio", "Command ratio"]


@click.command(help=__doc__)
@click.argument("folder", type=_FOLDER)
@click.option("--peer", type=_FOLDER, help="A built checkout of downward-xaip.")
@click.option("--all", "everything", is_flag=True, help="Also the cases that are not marked as timed.")
@click.option("--time-limit", default=120.0, help="Seconds for each run.")
def main(folder: Path, peer: Path | None, everything: bool, time_limit: float) -> None:
    listed = json.loads((folder / "cases.json").read_text())
    listed = listed["cases"] if isinstance(listed, dict) else listed
    cases = [case for case in listed if everything or case.get("timed")] or listed
    measure([sys.executable, "-m", "whyplan", "conflicts", "--example", "afternoon-intro"], 600)
    ratios, all_equal = [], True
    header(*_OURS, *_PEERS * bool(peer))
    for case in cases:
        files, budget = (folder / case.get("domain", "domain.pddl"), folder / case["problem"]), case.get("budget")
        answer, ours = _run_ours(files, budget, time_limit)
        theirs = peer and best_peer_run(peer, *files, budget, case.get("peer_pruning", "cegar"), time_limit)
        conflicts, corrections = _family(answer["conflicts"]), _family(answer["corrections"])
        checks = []
        if case.get("conflicts") is not None:
            checks.append((conflicts, corrections) == (_family(case["conflicts"]), _family(case["corrections"])))
        if theirs:
            checks.append(conflicts == theirs.conflicts)
            checks.append(corrections == {frozenset(answer["goals"]) - kept for kept in theirs.solvable})
        verdict = "unchecked" if not checks else "equal" if all(checks) else "DIFFERENT"
        verdict = verdict if answer["status"] == "complete" else "partial"
        all_equal &= verdict != "DIFFERENT"
        search = answer["seconds"]["search"]
        cells = [case["name"], len(conflicts), verdict, f"{search:.3f}", *_figures(ours)]
        if theirs:
            ratios.append((theirs.search_seconds / search, theirs.command.seconds / ours.seconds))
            cells += [theirs.pruning, f"{theirs.search_seconds:.2f}", *_figures(theirs.command)]
            cells += [f"{ratio:.1f}" for ratio in ratios[-1]]
        elif peer:
            cells += ["none", f"over {time_limit:.0f}", *[""] * 5]
        row(*cells)
    for name, column in zip(("Search", "Command"), zip(*ratios, strict=True), strict=False):
        print(f"\n{name} ratio: geometric mean {geometric_mean(column):.1f}, lowest {min(column):.1f}")
    sys.exit(0 if all_equal else 1)


def _run_ours(files: tuple[Path, Path], budget: int | None, time_limit: float) -> tuple[dict[str, Any], Measured]:
    command = [sys.executable, "-m", "whyplan", "conflicts", *files, "--json", "--time-limit", time_limit]
    runs = []
    for _ in range(3):
        with tempfile.TemporaryDirectory() as home:
            options = [] if budget is None else ["--budget", budget]
            runs.append(measure(command + options, 2 * time_limit + 60, env={"WHYPLAN_HOME": home}))
    median = sorted(runs, key=lambda run: run.seconds)[1]
    return json.loads(median.output), median


def _figures(run: Measured) -> list[str]:
    return [f"{run.seconds:.2f}", f"{run.cpu_seconds:.2f}", f"{run.peak_mb:.0f}"]


def _family(sets: list[list[str]]) -> Family:
    return set(map(frozenset, sets))


if __name__ == "__main__":
    main()
