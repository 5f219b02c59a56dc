import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest
from sqlalchemy import func, insert, select, text

from tests.service.databases import schema_differences
from whyplan.errors import InputError
from whyplan.service.errors import KeyReused
from whyplan.service.store.database import Database
from whyplan.service.store.memory import StoredMemory
from whyplan.service.store.receipts import Once
from whyplan.service.store.tables import knowledge, new_id, projects

COUNTER = """
import sys
from sqlalchemy import text
from whyplan.service.store.database import Database
from whyplan.service.store.tables import workers
database = Database(sys.argv[1])
with database.write() as connection:
    connection.execute(text("INSERT INTO workers VALUES ('counter', 0) ON CONFLICT DO NOTHING"))
for _ in range(20):
    with database.write() as connection:
        beats = connection.execute(workers.select().with_for_update()).one().beats
        connection.execute(workers.update().values(beats=beats + 1))
"""


def count(database, table):
    with database.read() as connection:
        return connection.scalar(select(func.count()).select_from(table))


def add_project(connection, name):
    connection.execute(insert(projects), {"id": name, "body": "{}"})


def test_the_migrations_make_exactly_the_tables(database):
    assert schema_differences(database) == []


def test_processes_migrate_and_write_at_once_and_lose_nothing(database_url):
    processes = [subprocess.Popen([sys.executable, "-c", COUNTER, database_url]) for _ in range(3)]
    assert [process.wait() for process in processes] == [0, 0, 0]
    with closing(Database(database_url)) as database, database.read() as connection:
        assert connection.scalar(text("SELECT beats FROM workers")) == 60


def test_a_write_that_fails_leaves_nothing(database):
    with pytest.raises(ZeroDivisionError), database.write() as connection:
        add_project(connection, "half")
        raise ZeroDivisionError
    assert count(database, projects) == 0


def test_a_newer_database_is_refused(database, database_url):
    with database.write() as connection:
        connection.execute(text("UPDATE alembic_version SET version_num = '9999'"))
    with pytest.raises(InputError, match="newer whyplan"):
        Database(database_url)


@pytest.mark.parametrize("folder", ["plain", "with space %20 ? é"])
def test_the_default_is_a_private_file_in_the_home_that_syncs_each_commit(tmp_path, monkeypatch, folder):
    monkeypatch.setenv("WHYPLAN_HOME", str(tmp_path / folder))
    with closing(Database()) as database, database.read() as connection:
        assert connection.exec_driver_sql("PRAGMA synchronous").scalar() == 2
    assert (tmp_path / folder / "whyplan.db").stat().st_mode & 0o077 == 0


@pytest.mark.parametrize("url", ["nonsense", "mysql://ana:secret@db/x", "sqlite://", "postgresql://ana:secret@db:port"])
def test_an_unusable_url_is_refused_without_its_password(url):
    with pytest.raises(InputError, match="WHYPLAN_DATABASE_URL") as refusal:
        Database(url)
    assert "secret" not in str(refusal.value)


def test_a_file_that_is_no_database_is_refused_and_kept(tmp_path):
    file = tmp_path / "notes.db"
    file.write_text("my notes " * 100)
    with pytest.raises(InputError, match="cannot be opened"):
        Database(f"sqlite:///{file}")
    assert file.read_text() == "my notes " * 100


def test_twins_with_one_key_write_once(database):
    def attempt(_):
        name = new_id()
        return Once(database, "ana", "key", ("add",)).commit(name, lambda connection: add_project(connection, name))

    with ThreadPoolExecutor(6) as pool:
        assert len(set(pool.map(attempt, range(6)))) == 1
    assert count(database, projects) == 1
    assert Once(database, "ben", "key", ("add",)).earlier() is None
    with pytest.raises(KeyReused):
        Once(database, "ana", "key", ("other",)).earlier()


def test_the_key_of_a_failed_write_can_be_used_again(database):
    once = Once(database, None, "key", ("add",))
    with pytest.raises(ZeroDivisionError):
        once.commit("first", lambda connection: 1 / 0)
    assert once.commit("second", lambda connection: add_project(connection, "second")) == "second"


def test_memory_sees_what_others_remember_in_any_order(database):
    mine, theirs = StoredMemory(database, "model"), StoredMemory(database, "model")
    theirs.remember("key", "one")
    theirs.remember("key", "one")
    theirs.remember("other key", "two")
    assert list(mine.recall("key")) == ["one"]
    with database.write() as connection:
        connection.execute(insert(knowledge), {"serial": -1, "key": "key", "task": "model", "record": "late"})
    assert sorted(mine.recall("key")) == ["late", "one"]
