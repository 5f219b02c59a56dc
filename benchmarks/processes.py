"""Running a command and measuring it, its child processes included."""

import os
import signal
import subprocess
import tempfile
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from pathlib import Path
from threading import Timer
from time import perf_counter


@dataclass(frozen=True)
class Measured:
    output: str
    seconds: float
    cpu_seconds: float
    peak_mb: float
    timed_out: bool


def measure(
    command: Sequence[object], timeout: float, folder: Path | None = None, env: Mapping[str, str] | None = None
) -> Measured:
    with tempfile.TemporaryFile("w+") as output:
        started = perf_counter()
        process = subprocess.Popen(
            list(map(str, command)),
            cwd=folder,
            env={**os.environ, **(env or {})},
            stdin=subprocess.DEVNULL,
            stdout=output,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        timer = Timer(timeout, os.killpg, (process.pid, signal.SIGKILL))
        timer.start()
        _, process.returncode, usage = os.wait4(process.pid, 0)
        seconds = perf_counter() - started
        timer.cancel()
        output.seek(0)
        return Measured(
            output.read(), seconds, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, seconds >= timeout
        )
