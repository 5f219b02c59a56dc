"""`whyplan study`: a researcher's commands."""

from collections import Counter
from contextlib import closing
from functools import partial
from pathlib import Path

import click

from whyplan.cli.options import json_option
from whyplan.cli.project_options import every, opened
from whyplan.cli.terminal import completing, print_table, progress_bar, say, show, working, write_file
from whyplan.errors import InputError
from whyplan.examples import studies as bundled
from whyplan.service.access.users import Users
from whyplan.service.startup import start_assistant
from whyplan.service.store.tables import now
from whyplan.service.studies import setups
from whyplan.service.studies.admission import PROLIFIC_QUERY
from whyplan.service.studies.hosting import Studies
from whyplan.service.studies.records import Study
from whyplan.text_files import read_text

SHORTEST_ID = 6


def _ids(_context: click.Context | None = None) -> list[str]:
    return [record.id for record in every(_studies().list)]


def _whole_id(context: click.Context, _parameter: click.Parameter, start: str | None) -> str | None:
    """The researcher's page shows only an id's start."""
    if context.resilient_parsing or start is None or len(start) < SHORTEST_ID:
        return start
    found = [name for name in _ids() if name.startswith(start)]
    return found[0] if len(found) == 1 else start


_PATH = click.Path(path_type=Path, readable=False)
_study = click.argument("study_id", metavar="STUDY", callback=_whole_id, shell_complete=completing(_ids))
_file = click.argument("file", type=_PATH, required=False)
_example = click.option("--example", metavar="NAME", help="A bundled design or task, in place of the file.")
_url = click.option("--url", default="http://localhost:8501", show_default=True, help="Where `whyplan ui` is served.")


@click.group()
def study() -> None:
    """Create, rehearse and analyse user studies. Participants take part through `whyplan ui`."""


@study.command()
@click.argument("name", default="afternoon")
def example(name: str) -> None:
    """Print a bundled design, ready to edit: afternoon or greenhouse."""
    text = read_text(bundled.path(name)) if name in bundled.DESIGNS else setups.design_text(setups.example(name).design)
    write_file("-", text)


@study.command()
@_file
@_example
@click.option("--user", metavar="NAME", help="Its owner, on a server that has users.")
@json_option
def create(file: Path | None, example: str | None, user: str | None, as_json: bool) -> None:
    """Make a draft from a design, and print its id."""
    owner = opened().acting_as(Users(opened()).named(user) if user else None)
    record = Studies(owner).create(_setup(file, example)).record
    show(record, as_json, lambda: click.echo(record.id))


@study.command()
@_study
@click.argument("file", type=_PATH)
def revise(study_id: str, file: Path) -> None:
    """Replace a draft's design."""
    _studies().revise(study_id, setups.read_setup(file))


@study.command()
@_study
def clone(study_id: str) -> None:
    """Make a draft with a study's design, and print its id."""
    click.echo(_studies(study_id).clone(study_id).record.id)


@study.command("list")
@json_option
def list_studies(as_json: bool) -> None:
    """List the studies and rehearsals."""
    records = list(every(_studies().list))
    rows = [(record.id, record.state, record.title) for record in records]
    show(records, as_json, lambda: print_table(rows, indent="") if rows else say("There are no studies."))


@study.command("show")
@_study
@_url
@json_option
def show_study(study_id: str, url: str, as_json: bool) -> None:
    """Print a study's link, its codes and how it stands."""
    _describe(_studies().get(study_id), url, as_json)


@study.command()
@_study
@click.argument("arm")
@_url
def preview(study_id: str, arm: str, url: str) -> None:
    """Print a link that goes through one arm. Nothing done there enters the study's data."""
    click.echo(_link(url, _studies(study_id).preview(study_id, arm)))


@study.command("open")
@_study
@click.option("--cap", type=float, help="A new spending cap.")
@_url
@json_option
def open_study(study_id: str, cap: float | None, url: str, as_json: bool) -> None:
    """Freeze a draft and admit participants, or resume a paused study."""
    with working("Opening the study"):
        found = _studies().open(study_id, cap)
    _describe(found, url, as_json)


@study.command()
@_study
def pause(study_id: str) -> None:
    """Admit nobody for now. Those who have begun can finish."""
    _studies().pause(study_id)


@study.command()
@_study
def close(study_id: str) -> None:
    """End admission. Those who have begun can finish."""
    _studies().close(study_id)


@study.command()
@_study
@click.argument("participant")
@click.option("--reason", required=True, help="The report lists it.")
def exclude(study_id: str, participant: str, reason: str) -> None:
    """Leave a participant, such as P007, out of the analysis and free their place."""
    _studies().exclude(study_id, participant, reason)


@study.command()
@_study
@click.option("--out", type=_PATH, required=True, metavar="DIR")
def export(study_id: str, out: Path) -> None:
    """Write the pseudonymous data and report.html."""
    from whyplan.evals.study import exports

    data = _studies().data(study_id)
    _check_folder(out, simulated=data.study.record.purpose == "simulated")
    _write(out, exports.files(data))
    click.echo(f"The report is {out / 'report.html'}.", err=True)


@study.command()
@_study
def payments(study_id: str) -> None:
    """Print the approvals and bonuses by Prolific id, as CSV."""
    from whyplan.evals.study import exports

    write_file("-", exports.payments(_studies().data(study_id)))


@study.command()
@_study
@click.confirmation_option(prompt="Delete the study and all of its data?")
def delete(study_id: str) -> None:
    """Delete a study with all of its data."""
    _studies().delete(study_id)


@study.command()
@_file
@_example
@click.option(
    "--study", "study_id", metavar="STUDY", callback=_whole_id, help="A stored study's design, in place of the file."
)
@click.option("--participants", "count", type=int, default=10, show_default=True, metavar="N")
@click.option("--out", type=_PATH, required=True, metavar="DIR")
@json_option
def rehearse(
    file: Path | None, example: str | None, study_id: str | None, count: int, out: Path, as_json: bool
) -> None:
    """Send simulated participants through a copy of a design, and write its exports."""
    from whyplan.evals.study import exports, rehearsal

    if study_id and (file or example):
        raise click.UsageError("Give only one of a design file, --example and --study.")
    planned = _studies().get(study_id) if study_id else _setup(file, example)
    _check_folder(out, simulated=True)
    with closing(start_assistant()) as assistant, progress_bar(count) as update:
        update("Simulated participants", 0)
        data = rehearsal.rehearse(assistant, planned, count, partial(update, "Simulated participants"))
    _write(out, files := exports.files(data))
    record, groups = data.study.record, Counter(person.arm for person in data.participants)
    events = sum(map(len, data.events.values()))
    facts = {"id": record.id, "simulated": True, "groups": groups, "events": events, "notes": record.notes}
    arms = ", ".join(f"{size} {name}" for name, size in sorted(groups.items()))
    lines = [f"{count} simulated participants finished ({arms}), with {events:,} events.", *record.notes]
    lines.append(f"The report is {out / 'report.html'}.")
    show(facts | {"files": list(files)}, as_json, lambda: say("\n".join(lines)))


def _studies(as_owner_of: str | None = None) -> Studies:
    studies = Studies(opened())
    return Studies(opened().acting_as(studies.get(as_owner_of).record.owner)) if as_owner_of else studies


def _setup(file: Path | None, example: str | None) -> setups.Setup:
    if file and not example:
        return setups.read_setup(file)
    if example and not file:
        return setups.example(example)
    raise click.UsageError("Give a design file or --example NAME.")


def _link(url: str, invitation: str) -> str:
    return f"{url.rstrip('/')}/studies?study={invitation}"


def _describe(study: Study, url: str, as_json: bool) -> None:
    record, design, studies = study.record, study.design, _studies()
    counts = Counter(f"{p.arm} {p.status_at(design, now())}" for p in studies.participants(record.id))
    facts = {
        "id": record.id,
        "title": record.title,
        "admission": studies.pause_reason(study) or "open",
        "link": record.invitation and _link(url, record.invitation) + PROLIFIC_QUERY * design.prolific,
        "completion_code": design.completion.code,
        "completion_address": design.completion.redirect,
        "screen_out_code": design.screen_out.code,
        "screen_out_address": design.screen_out.redirect,
        "participants": dict(sorted(counts.items())),
        "tokens": record.input_tokens + record.output_tokens,
        "spent": round(study.spent, 4),
    }
    plain = facts | {"participants": ", ".join(f"{n} {name}" for name, n in sorted(counts.items())) or "none"}
    lines = [f"{name.replace('_', ' ').capitalize()}: {value}" for name, value in plain.items() if value]
    show(facts, as_json, lambda: say("\n".join(lines)))


def _check_folder(folder: Path, simulated: bool) -> None:
    """Before the work, so that a rehearsal neither overwrites real data nor ends with nowhere to write."""
    from whyplan.evals.questions.cases import read_cases

    try:
        folder.mkdir(parents=True, exist_ok=True)
    except OSError as error:
        raise InputError(f"The files cannot be written: {error.strerror}.", str(folder)) from None
    earlier = folder / "study.json"
    if earlier.is_file() and f'"simulated": {str(not simulated).lower()}'.encode() in earlier.read_bytes()[:100]:
        raise InputError(f"This folder holds {'real' if simulated else 'simulated'} data. Choose another.", str(folder))
    for questions in folder.glob("questions-*.json"):
        if any(case.expected for case in read_cases(questions)):
            raise InputError("An export would overwrite its labels. Move it, or choose another folder.", str(questions))


def _write(folder: Path, files: dict[str, str]) -> None:
    for name, text in files.items():
        write_file(folder / name, text)
