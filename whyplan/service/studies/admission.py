"""Who gets in, and into which arm. Joins take turns on the study's row, so no two get the same place."""

import re
import secrets
from collections.abc import Mapping
from dataclasses import replace
from itertools import count, cycle, islice
from math import inf
from random import Random

from sqlalchemy import Connection, func, insert, select

from whyplan.errors import InputError
from whyplan.service.assistant import Assistant
from whyplan.service.errors import NotFound
from whyplan.service.limits import check_count
from whyplan.service.store.receipts import digest
from whyplan.service.store.study_tables import participants, studies
from whyplan.service.store.tables import new_id, now
from whyplan.service.studies.design import MAX_PARTICIPANTS, Design
from whyplan.service.studies.freezing import misfits
from whyplan.service.studies.ledger import BAD_LINK, find_study, locked_participant, locked_study, participants_of
from whyplan.service.studies.records import PROLIFIC_PARAMETERS, ParticipantRecord, Study

PROLIFIC_QUERY = "".join(f"&{name}={{{{%{name}%}}}}" for name in PROLIFIC_PARAMETERS)
"""What a link needs for Prolific to fill in its ids."""
FULL = "All places in this study are taken. Thank you for your interest."


class NotAdmitted(InputError):
    """Its text is for the person at the door, and says nothing of arms or money."""


def arm_at(design: Design, place: int) -> str:
    """Each block holds every arm equally often. The sample's last block is shorter, and as even as it can be."""
    names = [arm.name for arm in design.arms]
    size = len(names) * design.places_per_block
    block, offset = divmod(place, size)
    if design.sample_size:
        size = min(size, design.sample_size - block * size)
    random = Random(f"{design.seed} {block}")
    # Only `random()` is promised to repeat in other versions of Python; `shuffle` is not.
    filled = list(islice(cycle(sorted(names, key=lambda _: random.random())), size))
    return sorted(filled, key=lambda _: random.random())[offset]


def pause_reason(assistant: Assistant, study: Study) -> str | None:
    """Why an opened study admits nobody, in words for the researcher."""
    record = study.record
    if record.status != "open":
        return f"The study is {'a draft' if record.status == 'draft' else record.status}."
    if files := misfits(study):
        return (
            f"This release cannot run the frozen {', '.join(files)}. Go back to whyplan {study.frozen.release}, "
            "or resume the study to let the installed prompts stand in."
        )
    if study.design.needs_model and assistant.context.llm is None:
        return "This process has no language model, and the study has an llm arm."
    if record.failures >= study.design.pause_after_failures:
        return f"The model failed on the last {record.failures} questions. Resume the study when it works again."
    if record.cap is not None and study.spent >= record.cap:
        return f"The spending cap of {record.cap:g} is reached. Resume the study with a higher one."
    return None


def invited(assistant: Assistant, invitation: str) -> Study:
    study = find_study(assistant.database, studies.c.invitation == invitation) if invitation.isprintable() else None
    if study is None:
        raise NotFound(BAD_LINK)
    return study


def prolific_ids(design: Design, parameters: Mapping[str, str]) -> dict[str, str]:
    given = {name.upper(): value.strip().lower() for name, value in parameters.items()}
    ids = {
        name: given[name] for name in PROLIFIC_PARAMETERS if re.fullmatch(r"[a-z0-9][\w-]{0,63}", given.get(name, ""))
    }
    if "PROLIFIC_PID" not in ids and (design.prolific or "PROLIFIC_PID" in given):
        raise NotAdmitted("This link lacks your Prolific id. Please open the study from Prolific.")
    return ids


def earlier_session(assistant: Assistant, study: Study, prolific: Mapping[str, str]) -> str | None:
    """The secret of the session that this Prolific id already has."""
    with assistant.database.read() as connection:
        return _secret(connection, study.record.id, prolific)


def check_door(assistant: Assistant, study: Study) -> None:
    """So that nobody reads the consent form only to be turned away."""
    _check_open(assistant, study)
    with assistant.database.read() as connection:
        if _vacant_place(connection, study) is None and not _idle(connection, study):
            raise NotAdmitted(FULL)


def join(assistant: Assistant, study: Study, parameters: Mapping[str, str]) -> str:
    """For someone who has just consented. Returns their session's secret, or that of their Prolific id's session."""
    prolific, study_id = prolific_ids(study.design, parameters), study.record.id
    with assistant.database.write() as connection:
        study = replace(study, record=locked_study(connection, study_id))
        if secret := _secret(connection, study_id, prolific):
            return secret
        _check_open(assistant, study)
        number = connection.execute(select(func.count()).where(participants.c.study_id == study_id)).scalar_one() + 1
        check_count(number, "entries", 2 * MAX_PARTICIPANTS)
        if (place := _vacant_place(connection, study)) is None:
            place = _take_idle_place(connection, study)
        record = ParticipantRecord(
            id=f"participant {new_id()}",  # No user's name has a space.
            study_id=study_id,
            pseudonym=f"{'S' if study.record.purpose == 'simulated' else 'P'}{number:03}",
            arm=arm_at(study.design, place),
            place=place,
            prolific=prolific,
            seen=now(),
        )
        secret = secrets.token_urlsafe(24)
        row = {"id": record.id, "study_id": study_id, "secret": secret, "identity": _identity(study_id, prolific)}
        connection.execute(insert(participants), {**row, "place": place, "body": record.model_dump_json()})
        with locked_participant(connection, record.id) as entry:
            entry.log("consent", place=place)
    return secret


def _check_open(assistant: Assistant, study: Study) -> None:
    if study.record.status == "closed":
        raise NotAdmitted("This study has ended. Thank you for your interest.")
    if pause_reason(assistant, study):
        raise NotAdmitted("This study is not taking participants at the moment. Please try again later.")


def _vacant_place(connection: Connection, study: Study) -> int | None:
    """The first that nobody holds."""
    places = select(participants.c.place).where(participants.c.study_id == study.record.id)
    totals = places.with_only_columns(func.count(participants.c.place), func.max(participants.c.place))
    place, last = connection.execute(totals).one()
    if last is not None and last >= place:  # Someone has left a gap.
        held = set(connection.scalars(places))
        place = next(place for place in count() if place not in held)
    return int(place) if place < (study.design.sample_size or inf) else None


def _idle(connection: Connection, study: Study) -> list[ParticipantRecord]:
    """The longest idle first."""
    active = participants_of(connection, study.record.id, participants.c.body.contains('"status":"active"'))
    return sorted((record for record in active if record.is_idle(study.design, now())), key=lambda record: record.seen)


def _take_idle_place(connection: Connection, study: Study) -> int:
    for record in _idle(connection, study):
        with locked_participant(connection, record.id) as entry:
            if entry.record.is_idle(study.design, now()) and record.place is not None:
                entry.set(status="dropped", place=None, reason="idle, and the place was refilled")
                entry.log("dropped")
                return record.place
    raise NotAdmitted(FULL)


def _secret(connection: Connection, study_id: str, prolific: Mapping[str, str]) -> str | None:
    if (identity := _identity(study_id, prolific)) is None:
        return None
    same = (participants.c.study_id == study_id) & (participants.c.identity == identity)
    return connection.scalar(select(participants.c.secret).where(same))


def _identity(study_id: str, prolific: Mapping[str, str]) -> str | None:
    """It outlasts a withdrawal, so that the id cannot enter twice."""
    return digest(study_id, prolific["PROLIFIC_PID"]) if "PROLIFIC_PID" in prolific else None
