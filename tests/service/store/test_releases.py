"""The database of each release, as `record_release` wrote it, and its project export open whole in this one."""

import json
import sqlite3
from contextlib import closing
from decimal import Decimal

import pytest
from alembic import command
from alembic.config import Config
from sqlalchemy import MetaData, NullPool, create_engine, func, select

from tests.service.databases import schema_differences
from tests.service.shop import SHOP, A, B, C
from tests.service.store.record_release import RELEASES, TOKEN
from tests.service.studies import designs
from whyplan.evals.study.measures import people
from whyplan.service.access.users import Users
from whyplan.service.assistant import Assistant
from whyplan.service.dialogues.ledger import Dialogues
from whyplan.service.panels.hosting import Panels
from whyplan.service.store.database import MIGRATIONS, Database
from whyplan.service.studies.hosting import Studies


def row_counts(connection):
    tables = MetaData()
    tables.reflect(connection)
    return {name: connection.scalar(select(func.count()).select_from(t)) for name, t in tables.tables.items()}


def copy_to_postgres(old, url):
    """The same rows, in the tables that PostgreSQL had at the same revision."""
    with closing(new := create_engine(url, poolclass=NullPool).connect()), new.begin():
        config = Config(attributes={"connection": new})
        config.set_main_option("script_location", str(MIGRATIONS))
        command.upgrade(config, old.exec_driver_sql("SELECT version_num FROM alembic_version").scalar())
        tables = MetaData()
        tables.reflect(new, only=lambda name, _: name != "alembic_version")
        for table in tables.sorted_tables:
            # Serial numbers are left to PostgreSQL, so that it goes on counting after them.
            query = select(*(column for column in table.c if column.name != "serial")).order_by(*table.primary_key)
            if rows := old.execute(query).mappings().all():
                new.execute(table.insert(), [dict(row) for row in rows])


@pytest.mark.parametrize("dump", sorted(RELEASES.glob("*.sql")), ids=lambda path: path.stem)
def test_a_released_database_opens_whole(dump, database_url, tmp_path):
    with closing(sqlite3.connect(tmp_path / "whyplan.db")) as connection:
        connection.executescript(dump.read_text(encoding="utf-8"))
    with create_engine(f"sqlite:///{tmp_path / 'whyplan.db'}", poolclass=NullPool).connect() as old:
        before = row_counts(old)
        if not database_url.startswith("sqlite"):
            copy_to_postgres(old, database_url)

    with closing(Assistant(Database(database_url))) as assistant:
        assert schema_differences(assistant.database) == []
        with assistant.database.read() as connection:
            assert row_counts(connection).items() >= before.items()
        ana = assistant.acting_as(Users(assistant).holder(TOKEN))
        assert ana.user == "ana"
        [project] = assistant.acting_as("ben").projects.list().items
        assert (project.name, project.model, project.shelved[0].goal.id) == ("Café week", 2, B)
        assert ana.projects.create(SHOP, "Café week", key="first").id == project.id
        assert ana.models.get(project.id).report.uncovered[0].id == "done(d)"

        clash, richer, down, own = ana.steps.list(project.id).items
        assert (clash.status, richer.budget, down.overrides) == ("unsolvable", Decimal("7.5"), ("!up(m2)",))
        assert "bolt" in ana.plans.timeline(own.id)[0].sentence
        turns = ana.turns.list(clash.id).items
        assert (turns[1].explanation, turns[-1].new_step_id) == (((B,), (C,)), richer.id)
        assert ana.turns.send(down.id, f"/S-can {C}").verdict == "impossible"

        assert [bool(Dialogues(ana).get(each.id).moves) for each in Dialogues(ana).list().items] == [True, True]
        [panel] = Panels(ana).list().items
        assert Panels(ana).close(panel.id).ended and Panels(ana).outcome(panel.id).report

        [study] = Studies(ana).list().items
        designs.finish(designs.joined(assistant, Studies(ana).get(study.id), "second"))
        results = [(p.status, p.main[0].reached_best, p.questions) for p in people(Studies(ana).data(study.id))]
        assert results == [("completed", True, 1), ("completed", False, 0)]

        interrupted, finished = ana.jobs.list().items
        assert (B, C) in finished.result.conflicts
        assistant.worker.start()
        assert ana.jobs.wait(interrupted.id, 240).result.enforced == (A, C)
        assert len(ana.steps.list(ana.archive.restore(ana.archive.export(project.id)).id).items) == 5


@pytest.mark.parametrize("export", sorted(RELEASES.glob("*.json")), ids=lambda path: path.stem)
def test_a_released_project_export_imports_whole(export, tmp_path):
    text = export.read_text(encoding="utf-8")
    with closing(Assistant(Database(f"sqlite:///{tmp_path / 'whyplan.db'}"))) as assistant:
        project = assistant.archive.restore(text)
        [step] = assistant.steps.list(project.id).items
        assert (project.name, len(project.goals), step.budget, step.status) == ("week", 11, 40, "solved")
        said = [(turn["message"], turn["text"]) for turn in json.loads(text)["turns"]]
        assert [(turn.message, turn.text) for turn in assistant.turns.list(step.id).items] == said
        assert assistant.turns.send(step.id, "/FREE").verdict == "possible"
