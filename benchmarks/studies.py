"""How a study's work grows from 130 to 1,300 participants, in CPU time on SQLite. Run: python -m benchmarks.studies

Ten simulated participants go through the replication design. Everyone in the measured study joins through the service
and is given the events and answers of one of those ten. One participant's acts are timed on the last hundred, and
should cost the same at both sizes. The researcher's acts read everything, and should cost ten times as much.
"""

import gc
import os
import tempfile
from collections.abc import Callable, Sequence
from contextlib import closing, suppress
from itertools import cycle
from time import process_time

from benchmarks.tables import header, row, shown
from whyplan.evals.study import exports
from whyplan.evals.study.rehearsal import rehearse
from whyplan.evals.study.report import report
from whyplan.service.assistant import Assistant
from whyplan.service.studies import admission, setups
from whyplan.service.studies.hosting import Studies
from whyplan.service.studies.ledger import locked_participant
from whyplan.service.studies.participation import Participation
from whyplan.service.studies.records import StudyData

SIZES = (130, 1300)
TIMED = 100


def seconds_each(act: Callable[..., object], items: Sequence[object]) -> float:
    gc.collect()  # Or one act would pay for the garbage of those before it.
    started = process_time()
    for item in items:
        act(item)
    return (process_time() - started) / len(items)


def give_results(assistant: Assistant, sessions: Sequence[Participation], sample: StudyData) -> None:
    for session, model in zip(sessions, cycle(sample.participants)):
        with assistant.database.write() as connection, locked_participant(connection, session.record.id) as entry:
            for event in sample.events[model.pseudonym][1:]:
                entry.log(event.kind, event.task, event.time, **event.details)
            entry.set(status="completed", answers=model.answers)


def measure(assistant: Assistant, sample: StudyData, size: int) -> dict[str, float]:
    studies, sessions = Studies(assistant), []
    study = studies.open(studies.create(sample.study.setup.but(sample_size=size)).record.id)

    def join(number: int) -> None:
        admission.check_door(assistant, study)
        sessions.append(Participation(assistant, admission.join(assistant, study, {"PROLIFIC_PID": f"{number:024x}"})))

    def knock(_: int) -> None:
        with suppress(admission.NotAdmitted):
            admission.check_door(assistant, study)

    seconds_each(join, range(size - TIMED))
    times = {"One joins": seconds_each(join, range(size - TIMED, size))}
    early, last = sessions[:-TIMED], sessions[-TIMED:]
    give_results(assistant, early, sample)
    times["One event is logged"] = seconds_each(lambda session: session.note("visit", {}), last)
    times["One session resumes"] = seconds_each(lambda session: Participation(assistant, session.secret), last)
    times["One is turned away, as the study is full"] = seconds_each(knock, range(TIMED))
    give_results(assistant, last, sample)
    times["All data is read"] = seconds_each(studies.data, [study.record.id])
    data = studies.data(study.record.id)
    for name, make in (("report", report), ("exports", exports.files), ("payments file", exports.payments)):
        times[f"The {name}"] = seconds_each(make, [data])
    print(f"{size:,} participants have {sum(map(len, data.events.values())):,} events.")
    return times | {"One withdraws": seconds_each(Participation.withdraw, last[:10])}


def main() -> None:
    gc.freeze()
    gc.set_threshold(20_000)  # As in whyplan's servers.
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(WHYPLAN_HOME=home, WHYPLAN_DATABASE_URL="", WHYPLAN_MODE="embedded")
        with closing(Assistant()) as assistant:
            setup = setups.example("afternoon")
            arms = [arm.model_copy(update={"kind": "template"}) for arm in setup.design.arms]
            sample = rehearse(assistant, setup.but(arms=arms), 10)
            exports.files(sample)  # It compiles the templates.
            small, large = (measure(assistant, sample, size) for size in SIZES)
    header("Act", *(f"{size:,}" for size in SIZES), "Growth")
    for act, cost in small.items():
        row(act, shown(cost), shown(large[act]), f"{large[act] / cost:.1f}x")


if __name__ == "__main__":
    main()
