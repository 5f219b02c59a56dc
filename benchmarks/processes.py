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
    status: int
    output: str
    seconds: float
    cpu_seconds: float
    peak_mb: float
    timed_out: bool


def measure(
    command: Sequence[object],
    timeout: float,
    folder: Path | None = None,
    env: Mapping[str, str] | None = None,
    typed: str = "",
) -> Measured:
    with tempfile.TemporaryFile("w+") as output, tempfile.TemporaryFile("w+") as given:
        given.write(typed)
        given.seek(0)
        started = perf_counter()
        process = subprocess.Popen(
            list(map(str, command)),
            cwd=folder,
            env={**os.environ, **(env or {})},
            stdin=given,
            stdout=output,
            stderr=subprocess.DEVNULL,
            start_new_session=True,
        )
        timer = Timer(timeout, os.killpg, (process.pid, signal.SIGKILL))
        timer.start()
        _, status, usage = os.wait4(process.pid, 0)
        process.returncode = os.waitstatus_to_exitcode(status)
        seconds = perf_counter() - started
        timer.cancel()
        output.seek(0)
        cpu_seconds, peak_mb = usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024
        return Measured(process.returncode, output.read(), seconds, cpu_seconds, peak_mb, seconds >= timeout)
