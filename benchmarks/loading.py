"""How many domains of a benchmark folder load, and how fast beside the translator's own command.

The folder is a checkout of aibasel/downward-benchmarks, or any folder with one subfolder a domain. The first problem
of each domain, in natural order, is loaded in a new process with an empty cache. Times are that process's CPU time,
imports included.
"""

import re
import sys
import tempfile
from pathlib import Path
from statistics import geometric_mean, median

import click

from benchmarks.processes import measure

_LOAD = """
import sys
from whyplan.errors import InputError
from whyplan.planning.loading import Source, load
try:
    print(len(load(Source.from_files(*sys.argv[1:])).task.actions))
except InputError as error:
    print(error.cause)
"""


@click.command(help=__doc__)
@click.argument("folder", type=click.Path(exists=True, file_okay=False, resolve_path=True, path_type=Path))
@click.option("--translator", is_flag=True, help="Also time `python -m fast_downward.translate`.")
@click.option("--only", default="", help="Only the domains whose name holds this text.")
@click.option("--time-limit", default=60.0, help="Seconds for each run.")
def main(folder: Path, translator: bool, only: str, time_limit: float) -> None:
    tasks = [task for path in sorted(folder.iterdir()) if only in path.name and (task := first_task(path))]
    seconds, ratios, remarkable = [], [], []
    for domain, problem in tasks:
        with tempfile.TemporaryDirectory() as home:
            ours = measure([sys.executable, "-c", _LOAD, domain, problem], time_limit, env={"WHYPLAN_HOME": home})
            result = "time limit" if ours.timed_out else ours.output.strip() or "crash"
            if result.isdigit():
                seconds.append(ours.cpu_seconds)
            if result.isdigit() and translator:
                command = [sys.executable, "-m", "fast_downward.translate", domain, problem]
                ratios.append(measure(command, time_limit, Path(home)).cpu_seconds / ours.cpu_seconds)
        if not result.isdigit() or ours.cpu_seconds > 2:
            remarkable.append(f"| {problem.parent.name} | {result} | {ours.cpu_seconds:.1f} | {ours.peak_mb:.0f} |")
    print(f"Loaded {len(seconds)} of {len(tasks)} domains, in a median of {median(seconds or [0]):.2f} s.")
    if ratios:
        print(
            f"The translator takes {geometric_mean(ratios):.1f}x as long (geometric mean; lowest {min(ratios):.1f}x)."
        )
    print("\n| Slow or refused | Actions, or the cause | CPU s | Peak MB |\n| --- | --- | --- | --- |")
    print("\n".join(remarkable))


def first_task(folder: Path) -> tuple[Path, Path] | None:
    problems = [path for path in folder.glob("*.pddl") if "domain" not in path.name]
    if not problems:
        return None
    problem = min(problems, key=lambda path: re.sub(r"[0-9]+", lambda digits: digits[0].zfill(9), path.name))
    stem = problem.stem
    names = ["domain", f"{stem}-domain", f"{stem[:3]}-domain", f"domain_{stem}", f"domain-{stem}"]
    return next(((domain, problem) for name in names if (domain := folder / f"{name}.pddl").exists()), None)


if __name__ == "__main__":
    main()
