from dataclasses import replace
from decimal import Decimal

import pytest
from sqlalchemy import func, select

from tests.service.shop import SHOP, A, B, C
from whyplan.agents.conversation import Style
from whyplan.errors import InputError
from whyplan.planning.control import Control
from whyplan.service.errors import Cancelled, Forbidden, KeyReused, NotFound, TooLarge
from whyplan.service.store.tables import metadata


def filled_tables(assistant):
    with assistant.database.read() as connection:
        return {name for name, t in metadata.tables.items() if connection.scalar(select(func.count()).select_from(t))}


def test_a_stranger_finds_nothing_and_a_member_all_but_the_owners_rights(stored):
    ana, ben = stored.acting_as("ana"), stored.acting_as("ben")
    project = ana.projects.create(SHOP).id
    step = ana.steps.create(project, [B]).id
    child = ana.steps.follow(step).id
    turn = ana.turns.send(step, f"/S-can {C}").id
    uses = [
        lambda: ben.projects.get(project),
        lambda: ben.projects.update(project, "ours"),
        lambda: ben.projects.set_budget(project, Decimal(6)),
        lambda: ben.projects.members(project),
        lambda: ben.goals.add(project, "F done(a)"),
        lambda: ben.goals.edit(project, A, utility=2),
        lambda: ben.goals.remove(project, A),
        lambda: ben.vocabulary.set(project, "objects: {a: the axle}"),
        lambda: ben.models.get(project),
        lambda: ben.models.revise(project, problem=SHOP.problem),
        lambda: ben.steps.create(project),
        lambda: ben.steps.follow(step),
        lambda: ben.steps.list(project),
        lambda: ben.steps.latest(project),
        lambda: ben.turns.send(step, "/help"),
        lambda: ben.turns.get(turn),
        lambda: ben.turns.list(step),
        lambda: ben.turns.recent(step),
        lambda: ben.plans.as_csv(step),
        lambda: ben.plans.adopt(project, "(make a m1)"),
        lambda: ben.analysis.known(project),
        lambda: ben.analysis.compare(child),
        lambda: ben.archive.export(project),
        lambda: ben.jobs.submit("steps.follow", step_id=step),
        lambda: ben.jobs.submit("steps.create", project_id=project),
    ]
    for use in (*uses, lambda: ben.projects.delete(project), lambda: ben.projects.share(project, "ben")):
        with pytest.raises(NotFound):
            use()
    assert ben.projects.list().items == stored.projects.list().items == ()

    ana.projects.share(project, "ben")
    for use in uses:
        use()
    assert [each.id for each in ben.projects.list().items] == [project]
    for use in (lambda: ben.projects.delete(project), lambda: ben.projects.share(project, "cy")):
        with pytest.raises(Forbidden):
            use()
    ana.projects.unshare(project, "ben")
    with pytest.raises(NotFound):
        ben.steps.get(step)


def test_pages_hold_each_project_once_newest_first(stored):
    made = [stored.projects.create(SHOP, str(number)).name for number in range(5)]
    first = stored.projects.list(limit=3)
    second = stored.projects.list(after=first.next, limit=3)
    assert [project.name for project in (*first.items, *second.items)] == made[::-1]
    assert second.next is None


def test_each_retried_write_happens_once(stored):
    def twice(method, *arguments):
        first = method(*arguments, key=method.__qualname__)
        assert method(*arguments, key=method.__qualname__) == first
        return first

    project = twice(stored.projects.create, SHOP).id
    twice(stored.goals.add, project, "F done(a)")
    twice(stored.goals.remove, project, A)
    step = twice(stored.steps.create, project, [B]).id
    twice(stored.turns.send, step, f"/enforce {C}")
    twice(stored.models.revise, project, SHOP.domain)
    assert len(stored.projects.list().items) == len(stored.turns.list(step).items) == 1
    assert len(stored.steps.list(project).items) == len(stored.models.list(project).items) == 2
    assert len(stored.projects.get(project).goals) == 3
    with pytest.raises(KeyReused):
        stored.steps.create(project, [C], key="Steps.create")


def test_deleting_a_users_data_leaves_no_row(stored):
    ana = stored.acting_as("ana")
    project = ana.projects.create(SHOP, key="k").id
    ana.projects.share(project, "ben")
    ana.turns.send(ana.steps.create(project, [B, C]).id, "/US-why")
    ana.jobs.wait(ana.jobs.submit("steps.create", project_id=project).id, 240)
    stored.acting_as("ben").projects.delete_all()
    assert ana.projects.members(project) == ()
    assert filled_tables(stored) >= {"projects", "models", "steps", "turns", "knowledge", "receipts", "jobs"}
    ana.projects.delete_all()
    assert filled_tables(stored) == {"workers"}


def test_deleted_text_is_in_no_file(assistant, project, tmp_path):
    def on_disk():
        return any(b"my secret order" in file.read_bytes() for file in tmp_path.glob("whyplan.db*"))

    assistant.goals.add(project.id, "F done(a)", "my secret order")
    assert on_disk()
    assistant.projects.delete(project.id)
    assert not on_disk()


def test_a_scratch_project_leaves_only_what_it_proved(assistant):
    with assistant.projects.scratch(SHOP) as project:
        assistant.turns.send(assistant.steps.create(project.id, [B, C]).id, "/US-why")
        assert assistant.projects.list().items == ()
    assert filled_tables(assistant) == {"knowledge"}


@pytest.mark.parametrize("odd", ["a\0b", "a\ud800b"])
def test_what_is_not_text_is_bad_input_on_both_databases(stored, odd):
    project = stored.projects.create(SHOP).id
    step = stored.steps.create(project).id
    for use in (
        lambda: stored.projects.get(odd),
        lambda: stored.projects.create(replace(SHOP, domain=f"; {odd}\n{SHOP.domain}"), key="k"),
        lambda: stored.projects.update(project, odd),
        lambda: stored.projects.share(project, odd),
        lambda: stored.goals.add(project, "F done(a)", odd),
        lambda: stored.steps.create(project, [odd], key="k"),
        lambda: stored.goals.remove(project, odd, key="k"),
        lambda: stored.turns.send(step, odd),
        lambda: stored.jobs.run("turns.send", 240, step_id=step, message=odd),
        lambda: stored.jobs.get(odd),
    ):
        with pytest.raises(InputError):
            use()


def test_sizes_have_limits(assistant, project):
    step = assistant.steps.create(project.id).id
    for use in (
        lambda: assistant.projects.update(project.id, "x" * 201),
        lambda: assistant.projects.update(project.id, style=Style(examples=("x",) * 21)),
        lambda: assistant.goals.add(project.id, "done(a) & " * 20_000 + "true"),
        lambda: assistant.steps.follow(step, overrides=["up(m1)"] * 1001),
        lambda: assistant.turns.send(step, "x" * 2001),
    ):
        with pytest.raises(TooLarge):
            use()
    assert assistant.projects.get(project.id) == project


def test_a_budget_keeps_every_digit(assistant, project):
    for digits in ("0.1", "6", "1234567890123456.000001"):
        assistant.projects.set_budget(project.id, Decimal(digits))
        assert assistant.steps.create(project.id).budget == Decimal(digits)


def test_cancelled_work_stores_nothing(assistant, project):
    cancelled = assistant.controlled(Control(cancelled=lambda: True))
    for write, argument in (
        (cancelled.projects.create, SHOP),
        (cancelled.archive.restore, assistant.archive.export(project.id)),
    ):
        with pytest.raises(Cancelled):
            write(argument)
    assert assistant.projects.list().items == (project,)
