import json

import pytest

from tests.service.shop import SHOP
from tests.service.studies.designs import SMALL, small
from whyplan import examples
from whyplan.errors import InputError
from whyplan.service.studies.design import Aids
from whyplan.service.studies.hosting import Studies
from whyplan.service.studies.setups import design_text, example, read_setup

TASK = SMALL["tasks"][0]


def test_the_replication_has_the_papers_shape_and_no_aid(assistant):
    setup, sizes = example("afternoon"), []
    for source in setup.sources.values():
        with assistant.projects.scratch(source) as project:
            found = assistant.analysis.complete(project.id)
            sizes.append(sum(not goal.hard for goal in project.goals))
    assert (sizes, len(found.conflicts), len(found.corrections), found.best_utility) == ([6, 15], 35, 24, 18)
    design = setup.design
    assert [(arm.kind, arm.aids) for arm in design.arms] == [("template", Aids()), ("llm", Aids())]
    assert not any(Aids().model_dump().values())
    assert [(task.practice, task.minutes) for task in design.tasks] == [(True, None), (False, 20)]


@pytest.mark.parametrize("name", [*examples.names(), "greenhouse"])
def test_a_printed_design_reads_back_as_windows_saves_it(name, tmp_path):
    setup = example(name)
    (tmp_path / "d.yaml").write_text(design_text(setup.design), encoding="utf-8-sig", newline="\r\n")
    assert read_setup(tmp_path / "d.yaml") == setup


def test_codes_and_options_stay_as_written(tmp_path):
    head = "".join(f"{key}: {json.dumps(SMALL[key])}\n" for key in ("title", "consent", "arms", "tasks"))
    rest = (
        "Screen-Out: {code: 007}\nquestionnaire: [{id: no, text: Sure?, Kind: Choice, options: [yes, no], answer: no}]"
    )
    (tmp_path / "d.yaml").write_text(head + rest)
    design = read_setup(tmp_path / "d.yaml").design
    assert (design.screen_out.code, design.questions[0].id, design.questions[0].choices) == ("007", "no", ("yes", "no"))


def test_a_tasks_files_are_copied_into_the_study(assistant, tmp_path):
    (tmp_path / "d.pddl").write_text(SHOP.domain)
    (tmp_path / "p.pddl").write_text(SHOP.problem)
    task = {"id": "own", "title": "Own", "domain": "d.pddl", "problem": "p.pddl", "budget": 0}
    (tmp_path / "d.json").write_text(json.dumps(SMALL | {"tasks": [task]}))
    studies = Studies(assistant)
    draft = studies.create(read_setup(tmp_path / "d.json"))
    (tmp_path / "p.pddl").unlink()
    assert studies.open(draft.record.id).record.frozen.tasks["own"].best_utility == 0


@pytest.mark.parametrize(
    ("changes", "message"),
    [
        ({"sample_sise": 3}, "Did you mean 'sample_size'"),
        ({"arms": [{"name": "a", "kind": "llm", "aids": {"clash_warning": True}}]}, "arms, item 1, aids: 'clash_w"),
        ({"arms": [{"name": "a", "kind": "llm"}] * 2}, "two arms are called 'a'"),
        ({"arms": [{"name": "a", "kind": "llm"}, {"name": "b", "kind": "dialogue"}]}, "cannot share"),
        ({"tasks": [TASK | {"practice": True}]}, "must not be practice"),
        ({"tasks": [TASK | {"example": "afternon"}]}, "task 'main'.*Did you mean 'afternoon'"),
        ({"tasks": [TASK | {"goals": "../goals.yaml"}]}, "was not uploaded"),
        ({"tasks": [TASK | {"id": "../x"}]}, "letters, digits"),
        ({"questionnaire": [{"id": "q", "text": "?", "answer": "agree"}]}, "Did you mean 'Agree'"),
        ({"questionnaire": [{"id": "q", "text": "?", "attention": True}]}, "needs its `answer`"),
        ({"completion": {"redirect": "javascript:alert(1)"}}, "starts with https"),
        ({"spending": {"cap": 5}}, "a cap needs"),
        ({"idle_minutes": 10}, "more than any task"),
    ],
)
def test_a_faulty_design_is_refused_with_its_cause(changes, message):
    with pytest.raises(InputError, match=message):
        small(**changes)
