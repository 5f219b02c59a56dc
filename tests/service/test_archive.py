import json
import re

import pytest

from tests.service.shop import SHOP, A, B, C, problem
from whyplan.agents.conversation import Style
from whyplan.errors import InputError


def lived_in(assistant):
    project = assistant.projects.create(SHOP, "Café week").id
    assistant.projects.update(project, style=Style(audience="foremen", examples=("Short.",)))
    assistant.vocabulary.set(project, "objects: {a: the axle}")
    assistant.goals.remove(project, A)
    step = assistant.steps.create(project, [B, C]).id
    assistant.turns.send(step, "/US-why")
    assistant.turns.send(step, "/world budget = 7.5")
    assistant.models.revise(project, problem=problem(a=2, c=4))
    return project


def with_ids_counted(text):
    seen = {}
    return re.sub(r'"[0-9a-f]{20}"', lambda found: str(seen.setdefault(found[0], len(seen))), text)


def test_a_project_imports_whole_under_new_ids_as_the_importers_own(stored):
    ana, ben = stored.acting_as("ana"), stored.acting_as("ben")
    text = ana.archive.export(original := lived_in(ana))
    copy = ben.archive.restore("\ufeff" + text.replace("\n", "\r\n"))
    assert (copy.owner, copy.id != original, '"ana"' in text) == ("ben", True, False)
    assert with_ids_counted(ben.archive.export(copy.id)) == with_ids_counted(text)
    first = ben.steps.list(copy.id).items[0]
    assert ben.turns.send(first.id, "/US-how").explanation == ((B,), (C,))
    assert ana.archive.export(original) == text


DAMAGE = {
    "version 2": lambda file: file.update(version=2),
    "not an exported": lambda file: file.pop("format"),
    "steps.0.status": lambda file: file["steps"][0].update(status="fine"),
    "Step 1": lambda file: file["steps"].pop(0),
    "models": lambda file: file["models"].pop(),
    "twice": lambda file: file["turns"][1].update(id=file["turns"][0]["id"]),
    "does not fit the model": lambda file: file["project"]["goals"][0].update(formula="done(z)"),
    "id in the file": lambda file: file["project"].update(id="mine"),
    "cannot read the part": lambda file: file["attachments"].update(future=[]),
}


def test_a_damaged_file_is_refused_and_leaves_nothing(assistant):
    text = assistant.archive.export(lived_in(assistant))
    for cause, damage in DAMAGE.items():
        damage(file := json.loads(text))
        with pytest.raises(InputError, match=f"^week.json.*{cause}"):
            assistant.archive.restore(json.dumps(file), "week.json")
    for broken in (text[: len(text) // 2], "[" * 100_000, ""):
        with pytest.raises(InputError):
            assistant.archive.restore(broken)
    assert len(assistant.projects.list().items) == 1
