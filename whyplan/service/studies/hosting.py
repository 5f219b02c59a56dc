"""The researcher's side: a study from draft to close, and its data."""

import json
import secrets
from collections.abc import Sequence
from typing import Any

from sqlalchemy import insert, select, update

from whyplan.errors import InputError, did_you_mean
from whyplan.service.errors import NotFound
from whyplan.service.limits import MAX_SENTENCE, check_text
from whyplan.service.part import Part
from whyplan.service.projects import check_source, delete_studies
from whyplan.service.records import Page
from whyplan.service.store.receipts import digest
from whyplan.service.store.study_tables import events, participants, studies
from whyplan.service.store.tables import now
from whyplan.service.studies import admission, freezing
from whyplan.service.studies.design import Design, Ending
from whyplan.service.studies.ledger import find_study, locked_participant, locked_study, participants_of, save_study
from whyplan.service.studies.records import Event, ParticipantRecord, Purpose, Study, StudyData, StudyRecord
from whyplan.service.studies.setups import Setup


class Studies(Part):
    def create(self, setup: Setup) -> Study:
        """A draft, which can be changed until it opens."""
        return self._store(self._checked(setup), "real")

    def revise(self, study_id: str, setup: Setup) -> Study:
        setup = self._checked(setup, self.get(study_id).design)
        with self.context.database.write() as connection:
            if (record := locked_study(connection, study_id)).frozen:
                raise InputError("The design was frozen when the study opened. Clone the study to change it.")
            save_study(connection, record, **_derived(setup))
            connection.execute(update(studies).where(studies.c.id == study_id).values(setup=setup.model_dump_json()))
        return self.get(study_id)

    def get(self, study_id: str) -> Study:
        which = (studies.c.id == study_id) & self.context.owns(studies)
        if not study_id.isprintable() or (study := find_study(self.context.database, which)) is None:
            raise NotFound.of("study", study_id)
        return study

    def list(self, after: int | None = None, limit: int = 50) -> Page[StudyRecord]:
        """Newest first, without previews."""
        query = select(studies.c.body).where(self.context.owns(studies), studies.c.preview_of.is_(None))
        return self.context.page(StudyRecord, query, studies.c.serial, after, limit, newest_first=True)

    def clone(self, study_id: str) -> Study:
        """A draft with the same design and no data."""
        study = self.get(study_id)
        return self.create(study.setup.but(title=f"{study.design.title[:490]} (copy)"))

    def open(self, study_id: str, cap: float | None = None) -> Study:
        """Opens a draft, or resumes a study. Either way an llm arm's model must answer first."""
        study = self.get(study_id)
        if cap is not None and not (0 <= cap < float("inf") and study.design.spending.cost(1, 1)):
            raise InputError("A cap is a number of 0 or more, and needs the prices under `spending` in the design.")
        frozen = study.record.frozen or freezing.freeze(self.assistant, study)
        if study.record.frozen and study.design.needs_model:
            freezing.check_model(freezing.frozen_llm(self.context.llm, study))
        with self.context.database.write() as connection:
            record = locked_study(connection, study_id)
            if record.setup_key != study.record.setup_key:
                raise InputError("The design was changed just now. Look at it, and then open the study.")
            if record.frozen is None:
                prompts = json.dumps(freezing.installed_prompts())
                connection.execute(update(studies).where(studies.c.id == study_id).values(prompts=prompts))
            restart: dict[str, Any] = {"failures": 0, "cap": record.cap if cap is None else cap}
            if freezing.misfits(study):
                restart["accepted_prompts"] = freezing.prompts_digest()
            save_study(connection, record, status="open", frozen=record.frozen or frozen, **restart)
        return self.get(study_id)

    def open_trial(self, setup: Setup, purpose: Purpose, original: Study | None = None) -> Study:
        """A preview or a rehearsal. If the original has opened, the trial runs its frozen prompts and model."""
        trial = self._store(self._checked(setup), purpose, original).record
        try:
            return self.open(trial.id)
        except Exception:
            self.delete(trial.id)
            raise

    def pause(self, study_id: str) -> Study:
        """Those who have begun can finish, as after `close`."""
        return self._change(study_id, status="paused")

    def close(self, study_id: str) -> Study:
        return self._change(study_id, status="closed")

    def annotate(self, study_id: str, notes: Sequence[str]) -> Study:
        return self._change(study_id, notes=tuple(notes))

    def preview(self, study_id: str, arm: str) -> str:
        """The invitation to a hidden copy that has only this arm, and shows no real code."""
        study = self.get(study_id)
        arms = {arm.name: arm for arm in study.design.arms}
        if arm not in arms:
            raise InputError(f"There is no arm '{arm[:80]}'.{did_you_mean(arm, arms)}")
        endings = {"completion": Ending(code="PREVIEW"), "screen_out": Ending(code="PREVIEW-SCREENED-OUT")}
        setup = study.setup.but(arms=(arms[arm],), prolific=False, sample_size=None, **endings)
        return str(self.open_trial(setup, "preview", study).record.invitation)

    def exclude(self, study_id: str, pseudonym: str, reason: str) -> Study:
        """Leaves someone who has completed out of the analysis, and frees their place. Their data stays."""
        check_text(reason, "reason", MAX_SENTENCE)
        if not reason.strip():
            raise InputError("Give the reason. The report lists it.")
        self.get(study_id)
        with self.context.database.write() as connection:
            known = {record.pseudonym: record.id for record in participants_of(connection, study_id)}
            if (found := known.get(pseudonym.upper())) is None:
                raise NotFound.of("participant", pseudonym)
            with locked_participant(connection, found) as entry:
                if entry.record.status != "completed":
                    raise InputError(f"{pseudonym} is {entry.record.status}, and so not in the analysis.")
                entry.set(status="excluded", place=None, reason=reason)
                entry.log("excluded", reason=reason)
        return self.get(study_id)

    def pause_reason(self, study: Study) -> str | None:
        return admission.pause_reason(self.assistant, study)

    def participants(self, study_id: str) -> tuple[ParticipantRecord, ...]:
        self.get(study_id)
        with self.context.database.read() as connection:
            return tuple(participants_of(connection, study_id))

    def data(self, study_id: str) -> StudyData:
        """Where someone has typed their own Prolific id, their pseudonym stands."""
        study = self.get(study_id)
        query = select(events.c.participant_id, events.c.body).join_from(participants, events)
        query = query.where(participants.c.study_id == study_id).order_by(participants.c.id, events.c.number)
        with self.context.database.read() as connection:
            people = {record.id: record for record in participants_of(connection, study_id)}
            rows = connection.execute(query).all()
        logs: dict[str, list[Event]] = {record.pseudonym: [] for record in people.values()}
        for participant_id, body in rows:
            # Events that came in between the two queries belong to the next reading.
            if (record := people.get(participant_id)) and len(logs[record.pseudonym]) < record.events:
                logs[record.pseudonym].append(Event.model_validate_json(record.without_ids(body)))
        answered = (
            record.model_copy(update={"answers": {q: record.without_ids(text) for q, text in record.answers.items()}})
            for record in people.values()
        )
        return StudyData(study, tuple(answered), logs, now())

    def delete(self, study_id: str) -> None:
        """With its previews, and all that its participants did."""
        self.get(study_id)
        with self.context.database.write() as connection:
            delete_studies(connection, (studies.c.id == study_id) | (studies.c.preview_of == study_id))
        self.context.database.scrub()

    def _store(self, setup: Setup, purpose: Purpose, original: Study | None = None) -> Study:
        invitation = secrets.token_urlsafe(16) if purpose != "simulated" else None
        frozen = original.record.frozen if original else None
        if frozen and not setup.design.needs_model:
            frozen = frozen.model_copy(update={"models": {}})
        owner = self.context.user
        record = StudyRecord(owner=owner, purpose=purpose, invitation=invitation, frozen=frozen, **_derived(setup))
        row = {
            "id": record.id,
            "owner": owner,
            "invitation": invitation,
            "preview_of": original.record.id if original and purpose == "preview" else None,
            "body": record.model_dump_json(),
            "setup": setup.model_dump_json(),
            "prompts": json.dumps(original.prompts) if original and frozen else None,
        }
        with self.context.database.write() as connection:
            connection.execute(insert(studies), row)
        return self.get(record.id)

    def _change(self, study_id: str, **changes: Any) -> Study:
        if self.get(study_id).record.frozen is None:
            raise InputError("The study is a draft, and has not opened yet.")
        with self.context.database.write() as connection:
            save_study(connection, locked_study(connection, study_id), **changes)
        return self.get(study_id)

    def _checked(self, setup: Setup, before: Design | None = None) -> Setup:
        """Every task loads, and both endings have a code or an address. A revision keeps those that it leaves out."""
        for source in setup.sources.values():
            check_source(source)
            self.context.world(source)
        for argument in setup.arguments.values():
            self.assistant.dialogues.single_shot(argument)
        blank = [name for name in ("completion", "screen_out") if getattr(setup.design, name) == Ending()]
        return setup.but(**{name: getattr(before, name, Ending(code=secrets.token_hex(4).upper())) for name in blank})


def _derived(setup: Setup) -> dict[str, Any]:
    return {"title": setup.design.title, "setup_key": digest(setup), "cap": setup.design.spending.cap}
