"""Who gets in, and into which arm. Joins take turns on the study's row, so no two get the same place."""

import re
import secrets
from collections.abc import Mapping
from dataclasses import replace
from itertools import count, cycle, islice
from random import Random

from sqlalchemy import Connection, insert, select

from whyplan.errors import InputError
from whyplan.service.assistant import Assistant
from whyplan.service.errors import NotFound
from whyplan.service.limits import check_count
from whyplan.service.store.receipts import digest
from whyplan.service.store.study_tables import participants, studies
from whyplan.service.store.tables import new_id, now
from whyplan.service.studies.design import MAX_PARTICIPANTS, Design
from whyplan.service.studies.freezing import prompts_digest
from whyplan.service.studies.ledger import BAD_LINK, find_study, locked_participant, locked_study, participants_of
from whyplan.service.studies.records import ParticipantRecord, Study

PROLIFIC_PARAMETERS = ("PROLIFIC_PID", "STUDY_ID", "SESSION_ID")
PROLIFIC_QUERY = "".join(f"&{name}={{{{%{name}%}}}}" for name in PROLIFIC_PARAMETERS)
"""What a link needs for Prolific to fill in its ids."""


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
    if record.status != "open" or record.frozen is None:
        return f"The study is {'a draft' if record.status == 'draft' else record.status}."
    if record.frozen.prompts != prompts_digest():
        return "The installed prompts are not those that the study opened with. Put them back, or clone the study."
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


def earlier_session(connection: Connection, study_id: str, prolific: Mapping[str, str]) -> str | None:
    """The secret of the session that this Prolific id already has."""
    if (identity := _identity(study_id, prolific)) is None:
        return None
    same = (participants.c.study_id == study_id) & (participants.c.identity == identity)
    return connection.scalar(select(participants.c.secret).where(same))


def check_door(assistant: Assistant, study: Study) -> None:
    if study.record.status == "closed":
        raise NotAdmitted("This study has ended. Thank you for your interest.")
    if pause_reason(assistant, study):
        raise NotAdmitted("This study is not taking participants at the moment. Please try again later.")


def join(assistant: Assistant, study: Study, parameters: Mapping[str, str]) -> str:
    """For someone who has just consented. Returns their session's secret, or that of their Prolific id's session."""
    prolific, study_id = prolific_ids(study.design, parameters), study.record.id
    with assistant.database.write() as connection:
        study = replace(study, record=locked_study(connection, study_id))
        if secret := earlier_session(connection, study_id, prolific):
            return secret
        check_door(assistant, study)
        places = connection.scalars(select(participants.c.place).where(participants.c.study_id == study_id)).all()
        check_count(len(places) + 1, "entries", 2 * MAX_PARTICIPANTS)
        place = _free_place(connection, study, set(places))
        record = ParticipantRecord(
            id=f"participant {new_id()}",  # No user's name has a space.
            study_id=study_id,
            pseudonym=f"{'S' if study.record.purpose == 'simulated' else 'P'}{len(places) + 1:03}",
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


def _free_place(connection: Connection, study: Study, held: set[int | None]) -> int:
    """The first that nobody holds. An idle participant loses theirs only when there is no other."""
    design, place = study.design, next(place for place in count() if place not in held)
    if design.sample_size is None or place < design.sample_size:
        return place
    idle = [record for record in participants_of(connection, study.record.id) if record.is_idle(design, now())]
    for record in sorted(idle, key=lambda record: record.seen):
        with locked_participant(connection, record.id) as entry:
            if entry.record.is_idle(design, now()) and record.place is not None:
                entry.set(status="dropped", place=None, reason="idle, and the place was refilled")
                entry.log("dropped")
                return record.place
    raise NotAdmitted("All places in this study are taken. Thank you for your interest.")


def _identity(study_id: str, prolific: Mapping[str, str]) -> str | None:
    """It outlasts a withdrawal, so that the id cannot enter twice."""
    return digest(study_id, prolific["PROLIFIC_PID"]) if "PROLIFIC_PID" in prolific else None
