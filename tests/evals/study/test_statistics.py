"""A fixed data set goes from events to the report. The expected values come from definitions, with no SciPy."""

from collections import Counter
from datetime import UTC, datetime, timedelta
from itertools import combinations
from math import atanh, comb, erfc, exp, gamma, pi, sqrt

import pytest

from tests.service.studies.designs import small
from whyplan.evals.study import charts, statistics
from whyplan.evals.study.analysis import analyse
from whyplan.evals.study.measures import people
from whyplan.evals.study.report import report
from whyplan.service.studies.records import Event, Frozen, ParticipantRecord, Study, StudyData, StudyRecord, TaskFacts

START = datetime(2027, 1, 1, tzinfo=UTC)
MINUTES = {"a": [12.5, 7, 19, 15.25, 9, 11, 20], "b": [5, 8.5, 6, 13, 4, 10]}
QUESTIONS = {"a": [9, 14, 3, 22, 9, 6, 30], "b": [2, 0, 3, 1, 2, 6]}
UTILITY = {"a": [12, 12, 10, 12, 12, 9, 12], "b": [12, 8, 10, 10, 12, 7]}
Z = 1.959963984540054


@pytest.fixture(scope="module")
def data():
    records, logs = [], {}
    rows = [
        (arm, "completed", *row) for arm in "ab" for row in zip(MINUTES[arm], QUESTIONS[arm], UTILITY[arm], strict=True)
    ]
    for arm, status, minutes, questions, utility in [*rows, ("a", "screened-out", 1, 99, 0), ("b", "active", 1, 99, 0)]:
        name = f"P{len(records) + 1:03}"
        log = [
            (0, "task-start", {"utility": 0}),
            *[(0.5, "answer", {"type": "US-why" if n % 3 == 0 else "S-can", "seconds": 2}) for n in range(questions)],
            (minutes / 2, "step", {"utility": utility}),
            (minutes * 0.75, "step", {"utility": 0}),
            (minutes, "task-end", {"timed_out": False}),
        ]
        logs[name] = [
            Event(number=number, time=START + timedelta(minutes=at), kind=kind, task="main", details=details)
            for number, (at, kind, details) in enumerate(log, 1)
        ]
        records.append(ParticipantRecord(study_id="s", pseudonym=name, arm=arm, place=None, status=status, seen=START))
    frozen = Frozen(
        time=START, release="1", models={}, prompts="", tasks={"main": TaskFacts(best_utility=12, goals={})}
    )
    study = Study(StudyRecord(title="Fixed", setup_key="", frozen=frozen), small())
    return StudyData(study, tuple(records), logs, START + timedelta(days=1))


@pytest.fixture(scope="module")
def analysis(data):
    return analyse(data.study.design, people(data))


def found(analysis, measure, test):
    return next(c for c in analysis.comparisons if (c.measure, c.outcome.name) == (measure, test))


def simpson(function, low, high, parts=2000):
    width = (high - low) / parts
    weights = (1 if i in (0, parts) else 4 if i % 2 else 2 for i in range(parts + 1))
    return sum(weight * function(low + i * width) for i, weight in enumerate(weights)) * width / 3


def t_tails(t, df):
    height = gamma((df + 1) / 2) / gamma(df / 2) / sqrt(df * pi)
    return 1 - 2 * simpson(lambda x: height * (1 + x * x / df) ** (-(df + 1) / 2), 0, abs(t))


def noncentral_t_below(t, df, shift):
    def part(v):
        chi_square = v ** (df / 2 - 1) * exp(-v / 2) / 2 ** (df / 2) / gamma(df / 2)
        return chi_square * erfc(-(t * sqrt(v / df) - shift) / sqrt(2)) / 2

    return simpson(part, 0, 120)


def moments(values):
    mean = sum(values) / len(values)
    return len(values), mean, sum((value - mean) ** 2 for value in values) / (len(values) - 1)


def wins(a, b):
    return sum((x > y) + (x == y) / 2 for x in a for y in b)


@pytest.mark.parametrize(
    ("measure", "values"), [("Minutes", MINUTES), ("Questions asked", QUESTIONS), ("Best utility", UTILITY)]
)
def test_welch_and_hedges(analysis, measure, values):
    (n, mean_a, var_a), (m, mean_b, var_b) = map(moments, values.values())
    error = sqrt(var_a / n + var_b / m)
    t, df = (mean_a - mean_b) / error, error**4 / ((var_a / n) ** 2 / (n - 1) + (var_b / m) ** 2 / (m - 1))
    outcome = found(analysis, measure, "Welch").outcome
    assert (outcome.statistic, outcome.df, outcome.p) == pytest.approx((t, df, t_tails(t, df)))
    low, high = outcome.difference_interval
    assert ((low + high) / 2, t_tails((high - low) / 2 / error, df)) == pytest.approx((mean_a - mean_b, 0.05))

    pooled_df, scale = n + m - 2, sqrt(1 / n + 1 / m)
    d = (mean_a - mean_b) / sqrt(((n - 1) * var_a + (m - 1) * var_b) / pooled_df)
    correction = gamma(pooled_df / 2) / sqrt(pooled_df / 2) / gamma((pooled_df - 1) / 2)
    assert outcome.effect == pytest.approx(d * correction)
    levels = [noncentral_t_below(d / scale, pooled_df, end / correction / scale) for end in outcome.effect_interval]
    assert levels == pytest.approx([0.975, 0.025], abs=1e-6)

    summary = next(summaries[0] for each, summaries in analysis.summaries if each.name == measure)
    assert (summary.count, summary.mean, summary.sd) == pytest.approx((n, mean_a, sqrt(var_a)))
    assert t_tails((summary.interval[1] - mean_a) / sqrt(var_a / n), n - 1) == pytest.approx(0.05)


def test_mann_whitney_by_counting_all_splits(analysis):
    a, b = MINUTES.values()
    splits = [wins(part, set(a + b) - set(part)) for part in combinations(a + b, len(a))]
    p = sum(abs(u - 21) >= abs(wins(a, b) - 21) for u in splits) / len(splits)
    outcome = found(analysis, "Minutes", "Mann-Whitney").outcome
    assert (outcome.statistic, outcome.p, outcome.effect) == pytest.approx(
        (wins(a, b), p, (wins(a, b) - wins(b, a)) / 42)
    )


def test_mann_whitney_with_ties(analysis):
    a, b = QUESTIONS.values()
    ties = sum(count**3 - count for count in Counter(a + b).values())
    z = (abs(wins(a, b) - 21) - 0.5) / sqrt(42 / 12 * (14 - ties / (13 * 12)))
    assert found(analysis, "Questions asked", "Mann-Whitney").outcome.p == pytest.approx(erfc(z / sqrt(2)))


def test_the_rank_biserial_interval_from_each_pair(analysis):
    a, b = QUESTIONS.values()
    (n, chance, var_a), (m, _, var_b) = moments([wins([x], b) / 6 for x in a]), moments([wins(a, [y]) / 7 for y in b])
    r, interval = 2 * chance - 1, found(analysis, "Questions asked", "Mann-Whitney").outcome.effect_interval
    margin = Z * 2 * sqrt(var_a / n + var_b / m) / (1 - r * r)
    assert [atanh(end) for end in interval] == pytest.approx([atanh(r) - margin, atanh(r) + margin])


def test_the_share_that_reaches_the_best(analysis):
    def wilson(hits, n):
        margin = Z * sqrt(hits * (n - hits) / n + Z * Z / 4)
        return [(hits + Z * Z / 2 + sign * margin) / (n + Z * Z) for sign in (-1, 1)]

    tables = {hits: comb(7, hits) * comb(6, 7 - hits) / comb(13, 7) for hits in range(1, 8)}
    outcome = found(analysis, "Reached the best possible", "Fisher").outcome
    assert outcome.p == pytest.approx(sum(chance for chance in tables.values() if chance <= tables[5]))
    (low_a, high_a), (low_b, high_b), gap = wilson(5, 7), wilson(2, 6), 5 / 7 - 2 / 6
    below, above = abs(complex(5 / 7 - low_a, high_b - 2 / 6)), abs(complex(high_a - 5 / 7, 2 / 6 - low_b))
    assert (outcome.effect, *outcome.effect_interval) == pytest.approx((gap, gap - below, gap + above))


@pytest.mark.parametrize("test", ["Welch", "Mann-Whitney"])
def test_holm(analysis, test):
    family = [c for c in analysis.comparisons if c.outcome.name in (test, "Fisher")]
    ps = sorted(c.outcome.p for c in family)
    assert len(ps) == 4
    for c in family:
        expected = min(1, max((4 - rank) * p for rank, p in enumerate(ps) if p <= c.outcome.p))
        assert c.adjusted_p >= expected if c.outcome.name == "Fisher" else c.adjusted_p == pytest.approx(expected)


def test_the_figures(analysis):
    over_time = charts.utility_over_time(analysis.arms, "main", 12)
    assert dict(over_time.series["b"])[3] == pytest.approx((12 + 10 + 12) / 6)
    assert over_time.series["a"][-1] == (20, pytest.approx(79 / 7))
    assert [y for _, y in charts.utility_over_steps(analysis.arms, "main", 12).series["b"][:3]] == [0, 59 / 6, 59 / 6]
    assert charts.question_types(analysis.arms, "main")["US-why"] == [(32, 32 / 93), (6, 6 / 14)]


def test_the_report_prints_those_values_and_who_was_left_out(data, analysis):
    page, welch = report(data), found(analysis, "Minutes", "Welch").outcome
    for expected in (f"t({welch.df:.1f}) = {welch.statistic:.2f}", f"<td>{welch.p:.3f}</td>", "13.39 ± 4.92", "71.4%"):
        assert expected in page
    assert "<td>P014</td><td>a</td><td>screened-out" in page and "<td>P015</td><td>b</td><td>dropped" in page
    assert "imulated" not in page


def test_what_the_data_cannot_give_is_left_out():
    assert statistics.welch([1, 1], [2, 2]) is statistics.welch([1], [2, 3]) is None
    assert statistics.mann_whitney([1], [1, 1]) is statistics.fisher([], [1]) is None
    assert statistics.welch([1, 1, 1], [2, 3, 4]).df == pytest.approx(2)
    assert statistics.welch([0.01, 0.011] * 20, [5, 5.01] * 20).effect < -100
