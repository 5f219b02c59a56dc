import json

import pytest

from tests.agents.goals.settings import source
from whyplan.errors import InputError
from whyplan.evals.goals import SUITE


def setting_file(tmp_path, cases):
    path = tmp_path / "farm.json"
    path.write_text(json.dumps({"domain": source("farm").domain, "problem": source("farm").problem, "cases": cases}))
    return path


def outcomes(cases):
    return [SUITE.score(case.expected, SUITE.predict(case, None).value) for case in cases]


def test_scores_go_by_meaning(tmp_path):
    cases = {
        "The gate is never open.": "!F gate-open",
        "Feed the cows.": "FINAL fed(cows)",  # nothing undoes it
        "The gate is open at some point.": "FINAL gate-open",
        "The gate is open at the end.": "G gate-open ;; F G gate-open",
        "Feed the sheep.": None,
        "The moon is full.": None,
        "The sun is out.": "F gate-open",
    }
    scores = outcomes(SUITE.read([setting_file(tmp_path, cases)]))
    assert [score.correct for score in scores] == [True, True, False, True, False, True, False]
    assert [bool(score.flags) for score in scores] == [False, False, True, False, True, False, False]


def test_a_bad_label_or_file_is_named(tmp_path):
    with pytest.raises(InputError, match=r"farm.json: The label of 'Feed them\.'.*no object 'pigs'"):
        SUITE.read([setting_file(tmp_path, {"Feed them.": "F fed(pigs)"})])
    with pytest.raises(InputError, match=r"farm\.json: cases"):
        SUITE.read([setting_file(tmp_path, ["Feed them."])])


def test_the_bundled_test_settings_load():
    assert len({case.group for case in SUITE.read([])}) >= 8


def test_lang2ltl(cases):
    sentences = SUITE.read([cases / "language" / "lang2ltl-half.csv"])
    visits = [case for case in sentences if case.group == "visit"]
    assert "patrolling" not in {case.group for case in sentences}
    assert sum(score.correct for score in outcomes(visits)) > 0.75 * len(visits)
