import json

import pytest

from tests.agents.models import needs_models
from training.classifier.settings import read_settings
from whyplan.errors import InputError
from whyplan.evals import questions

GOALS = [{"id": "no", "text": "The café is painted."}, {"id": "007", "text": "The van is washed."}]
CASE = {"message": "why no van", "solvable": True, "type": "S-why-not", "args": ["007"], "new_goal": False}


def saved(tmp_path, goals=GOALS, **changes):
    path = tmp_path / "set.json"
    path.write_text(json.dumps({"goals": goals, "cases": [CASE | changes]}), encoding="utf-8")
    return path


def accuracy(cases):
    scores = [questions.score(case.expected, questions.predict(case, None).value) for case in cases]
    return sum(score.correct for score in scores) / len(scores)


def test_yaml_as_people_save_it_reads_like_json(tmp_path):
    text = "goals:\n- {id: no, text: The café is painted.}\n- {id: 007, text: The van is washed.}\n"
    text += "cases:\n- {message: why no van, solvable: yes, type: s-WHY-not, args: [007]}\n"
    (tmp_path / "set.yaml").write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))
    (from_yaml,), (from_json,) = (questions.read([path]) for path in (tmp_path / "set.yaml", saved(tmp_path)))
    assert (from_yaml, from_yaml.given) == (from_json, from_json.given)


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"type": "S-whynot"}, "Did you mean 'S-why-not'"),
        ({"satisfied": ["07"]}, "Did you mean '007'"),
        ({"history": [{"user": "x", "type": "S-can", "args": ["gone"]}]}, "no goal 'gone'"),
        ({"solvable": "maybe"}, "solvable"),
        ({"message": "x" * 2001}, "2000"),
        ({"goals": GOALS * 2}, "Two goals have the id 'no'"),
    ],
)
def test_a_bad_file_is_refused_with_the_cause(tmp_path, changes, cause):
    with pytest.raises(InputError, match=cause):
        questions.read([saved(tmp_path, **changes)])


def test_score_needs_the_type_the_goals_in_any_order_and_the_new_goal():
    expected = {"type": "S-can", "args": ["a", "b"], "new_goal": False}
    assert questions.score(expected, expected | {"args": ["b", "a"]}).correct
    for change in ({"type": "S-how"}, {"args": ["a"]}, {"new_goal": True}):
        assert not questions.score(expected, expected | change).correct


@needs_models
def test_an_unlabelled_case_is_predicted_and_flagged(tmp_path):
    (case,) = questions.read([saved(tmp_path, type=None, args=None, new_goal=None)])
    predicted = questions.predict(case, None).value
    assert predicted == {"type": "S-why-not", "args": ["007"], "new_goal": False}
    assert questions.score(case.expected, predicted).flags == ("unlabelled",)


def test_no_test_setting_was_trained_or_tuned_on():
    development = questions.read(sorted(questions.SETS.glob("development/*.json")))
    seen = {text for case in development for text in case.given.goals.values()}
    seen |= {goal.sentence + "." for setting in read_settings() for goal in setting}
    test = questions.read([])
    assert len({case.group for case in test}) >= 8
    for case in test:  # two writers may hit on one sentence, but not on a setting
        assert len(seen & set(case.given.goals.values())) < len(case.given.goals) / 2, case.group


@needs_models
def test_accuracy_on_the_test_sets_holds():
    assert accuracy(questions.read([])) >= 0.9


@needs_models
def test_the_outside_sample(cases):
    assert accuracy(questions.read([cases / "language" / "questions-sample.json"])) == 1
