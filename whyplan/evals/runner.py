"""Runs a suite's cases through the product's agents, several at a time, and saves each result at once."""

import hashlib
import json
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from pathlib import Path

from whyplan.agents.llm import ENDPOINT_FAULTS, Llm
from whyplan.errors import InputError
from whyplan.evals import runs
from whyplan.evals.runs import Header, Row, Run
from whyplan.evals.suites import Case, suite

LLM_CONCURRENCY = 4


def evaluate(
    name: str,
    files: Sequence[Path] = (),
    llm: Llm | None = None,
    *,
    limit: int | None = None,
    concurrency: int | None = None,
    resume: bool = False,
    on_progress: Callable[[int, int], None] = lambda done, total: None,
) -> Run:
    """With `resume`, goes on with the latest run of the same cases and models, and retries its endpoint faults."""
    chosen = suite(name)
    cases = _spread(chosen.read(files), limit)
    header = _header(name, files, cases, llm)
    chosen.warm_up()
    run = (_latest(header) if resume else None) or runs.create(header)
    done = {row.index for row in run.rows if not any(call.fault in ENDPOINT_FAULTS for call in row.calls)}

    def answer(index: int) -> Row:
        case, started = cases[index], time.perf_counter()
        prediction = chosen.predict(case, llm)
        return Row(
            index=index,
            message=case.message,
            group=case.group,
            expected=case.expected,
            predicted=prediction.value,
            seconds=time.perf_counter() - started,
            calls=list(prediction.calls),
        )

    rows: list[Row] = []
    on_progress(len(done), len(cases))
    # Embedded agents only compute, so threads would inflate their latency and gain nothing.
    pool = ThreadPoolExecutor(concurrency or (LLM_CONCURRENCY if llm else 1))
    try:
        for future in as_completed([pool.submit(answer, index) for index in range(len(cases)) if index not in done]):
            rows.append(future.result())
            runs.append(run, rows[-1])
            on_progress(len(done) + len(rows), len(cases))
    finally:
        pool.shutdown(wait=False, cancel_futures=True)
    return run.with_rows(rows)


def _spread(cases: Sequence[Case], limit: int | None) -> Sequence[Case]:
    """Evenly spaced cases, since a file's first ones are all of one setting."""
    if not cases:
        raise InputError("There are no cases to run.")
    count = min(limit or len(cases), len(cases))
    return [cases[position * len(cases) // count] for position in range(count)]


def _header(name: str, files: Sequence[Path], cases: Sequence[Case], llm: Llm | None) -> Header:
    digest = hashlib.sha256(json.dumps([(case.message, case.expected, case.group) for case in cases]).encode())
    for file in filter(Path.is_file, files):
        digest.update(file.read_bytes())
    return Header.model_validate(
        {
            "suite": name,
            "mode": "llm" if llm else "embedded",
            "models": dict(llm.models) if llm else {},
            "files": [file.name for file in files],
            "size": len(cases),
            "fingerprint": digest.hexdigest(),
        }
    )


def _latest(header: Header) -> Run | None:
    for name in runs.names():
        with suppress(InputError):
            if (run := runs.read(name)).header == header:
                return run
    return None
