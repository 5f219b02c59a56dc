"""Writes a database with a bit of everything, as an SQL dump: `python -m tests.service.store.record_release`.

Run it once for each release. The dumps of earlier releases never change: every later one must open them.
"""

import os
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path
from unittest.mock import patch

from tests.service.shop import SHOP, A, B, C, GatedRunner, eventually, problem
from tests.service.studies import designs
from whyplan.agents.conversation import Style
from whyplan.service import turn_rows
from whyplan.service.access.users import Users
from whyplan.service.assistant import Assistant
from whyplan.service.dialogues.ledger import Dialogues, example_setup
from whyplan.service.panels.hosting import Panels
from whyplan.service.panels.seats import Seat
from whyplan.service.studies.observed import Observed

RELEASES = Path(__file__).parent / "releases"
TOKEN = f"wp_{'0' * 20}_example"


def live_a_little(assistant):
    with patch("secrets.token_hex", lambda size: "0" * 20), patch("secrets.token_urlsafe", lambda size: "example"):
        assert Users(assistant).add("ana") == TOKEN
    ana = assistant.acting_as("ana")
    project = ana.projects.create(SHOP, "Café week", key="first").id
    ana.projects.share(project, "ben")
    ana.projects.update(project, style=Style(audience="foremen", examples=("Short.",)))
    ana.vocabulary.set(project, "objects: {a: the axle, b: the bolt}")
    ana.goals.add(project, "G !done(a)", "No axle is made.", "no-axle", utility=2.5)
    clash = ana.steps.create(project, [B, C]).id
    turn_rows.LONG = 1
    for message in ("/US-why", "/US-how", '/S-can formula:"F done(a)"', "but I can do both", "/world budget = 7.5"):
        ana.turns.send(clash, message)
    ana.steps.follow(clash, drop=[C], overrides=["!up(m2)"], cheapest=True)
    ana.plans.adopt(project, "(make b m1)\n(make a m1)")
    ana.jobs.wait(ana.jobs.submit("analysis.complete", project_id=project).id, 240)
    ana.models.revise(project, problem=problem(a=1, c=4, d=1))

    Dialogues(ana).create(example_setup("greenhouse"))
    Seat(assistant, Panels(ana).create_example("bakery", ["Miller"]).tokens["Miller"]).hand_on()

    study = designs.opened(ana, sample_size=4)
    (done, first), _ = (designs.working(assistant, study, name) for name in ("first", "second"))
    Observed(done).turns.send(Observed(done).steps.follow(first.id, designs.BEST).id, "/S-can meeting")
    designs.finish(done)

    with closing(Assistant(assistant.database, runner := GatedRunner("cheapest"))) as interrupted:
        interrupted.acting_as("ana").jobs.submit("steps.create", project_id=project, enforce=[A, C], cheapest=True)
        eventually(lambda: runner.requests)


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as home:
        os.environ.update(WHYPLAN_HOME=home, WHYPLAN_DATABASE_URL="", WHYPLAN_MODE="embedded")
        with closing(Assistant()) as assistant:
            live_a_little(assistant)
        with closing(sqlite3.connect(Path(home, "whyplan.db"))) as connection:
            dump = "".join(f"{line}\n" for line in connection.iterdump())
    (RELEASES / f"{version('whyplan')}.sql").write_text(dump, encoding="utf-8")
