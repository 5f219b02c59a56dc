"""Two groups compared, with SciPy. All tests are two-sided and all intervals are at 95%.

What the data cannot give, such as a t test of two constant groups, is None.
"""

import warnings
from collections.abc import Sequence
from dataclasses import dataclass
from math import atanh, exp, lgamma, sqrt, tanh
from statistics import fmean, median, stdev, variance

from scipy import optimize, stats

Interval = tuple[float, float]


@dataclass(frozen=True)
class Summary:
    count: int
    mean: float | None = None
    sd: float | None = None
    median: float | None = None
    interval: Interval | None = None


@dataclass(frozen=True)
class Outcome:
    name: str
    statistic: float | None
    p: float
    effect_name: str
    effect: float
    effect_interval: Interval | None = None
    df: float | None = None
    difference_interval: Interval | None = None


def summary(values: Sequence[float]) -> Summary:
    if not values:
        return Summary(0)
    mean, count = fmean(values), len(values)
    if count == 1:
        return Summary(1, mean, None, mean)
    margin = float(stats.t.ppf(0.975, count - 1)) * stdev(values) / sqrt(count)
    return Summary(count, mean, stdev(values), median(values), (mean - margin, mean + margin))


def share(values: Sequence[float]) -> Summary:
    """Of ones among ones and zeros, with Wilson's interval."""
    if not values:
        return Summary(0)
    low, high = stats.binomtest(int(sum(values)), len(values)).proportion_ci(method="wilson")
    return Summary(len(values), fmean(values), interval=(float(low), float(high)))


def welch(a: Sequence[float], b: Sequence[float]) -> Outcome | None:
    """With Hedges' g, whose interval comes from the noncentral t distribution."""
    if min(len(a), len(b)) < 2 or not (variance(a) or variance(b)):
        return None
    with warnings.catch_warnings(action="ignore", category=RuntimeWarning):  # One constant group is fine.
        result = stats.ttest_ind(a, b, equal_var=False)
    low, high = result.confidence_interval()
    df, scale = len(a) + len(b) - 2, sqrt(1 / len(a) + 1 / len(b))
    pooled = sqrt(((len(a) - 1) * variance(a) + (len(b) - 1) * variance(b)) / df)
    d = (fmean(a) - fmean(b)) / pooled
    unbiased = exp(lgamma(df / 2) - lgamma((df - 1) / 2)) / sqrt(df / 2)
    least, most = (_noncentrality(d / scale, df, level) for level in (0.975, 0.025))
    interval = None if least is None or most is None else (least * scale * unbiased, most * scale * unbiased)
    t, p = float(result.statistic), float(result.pvalue)
    return Outcome("Welch", t, p, "Hedges' g", d * unbiased, interval, float(result.df), (float(low), float(high)))


def mann_whitney(a: Sequence[float], b: Sequence[float]) -> Outcome | None:
    """Exact for a group of at most 8 with no ties; otherwise normal, corrected for ties and continuity."""
    if not (a and b) or len({*a, *b}) == 1:
        return None
    u, p = map(float, stats.mannwhitneyu(a, b))
    r = 2 * u / (len(a) * len(b)) - 1
    return Outcome("Mann-Whitney", u, p, "rank-biserial r", r, _rank_interval(a, b, r))


def fisher(a: Sequence[float], b: Sequence[float]) -> Outcome | None:
    """For ones and zeros. The effect is the difference of the shares, with Newcombe's interval."""
    first, second = share(a), share(b)
    if first.mean is None or second.mean is None or not (first.interval and second.interval):
        return None
    p = float(stats.fisher_exact([[int(sum(group)), int(len(group) - sum(group))] for group in (a, b)]).pvalue)
    difference = first.mean - second.mean
    below = sqrt((first.mean - first.interval[0]) ** 2 + (second.interval[1] - second.mean) ** 2)
    above = sqrt((first.interval[1] - first.mean) ** 2 + (second.mean - second.interval[0]) ** 2)
    return Outcome("Fisher", None, p, "difference of shares", difference, (difference - below, difference + above))


def holm(ps: Sequence[float]) -> list[float]:
    adjusted, floor = [1.0] * len(ps), 0.0
    for rank, index in enumerate(sorted(range(len(ps)), key=ps.__getitem__)):
        adjusted[index] = floor = min(1.0, max(floor, (len(ps) - rank) * ps[index]))
    return adjusted


def _rank_interval(a: Sequence[float], b: Sequence[float], r: float) -> Interval | None:
    """DeLong's standard error, on Fisher's scale so that the interval stays between -1 and 1."""
    if min(len(a), len(b)) < 2 or abs(r) == 1:
        return None
    ranks = stats.rankdata([*a, *b])
    # The share of the other group that lies below each value.
    in_a, in_b = (ranks[: len(a)] - stats.rankdata(a)) / len(b), (ranks[len(a) :] - stats.rankdata(b)) / len(a)
    error = 2 * sqrt(in_a.var(ddof=1) / len(a) + in_b.var(ddof=1) / len(b))
    margin = float(stats.norm.ppf(0.975)) * error / (1 - r * r)
    return tanh(atanh(r) - margin), tanh(atanh(r) + margin)


def _noncentrality(t: float, df: int, level: float) -> float | None:
    def excess(shift: float) -> float:
        return float(stats.nct.cdf(t, df, shift)) - level

    # The root lies within three standard errors, and SciPy gives NaN far out in the tails.
    reach = 3 * sqrt(1 + t * t / (2 * df))
    try:
        return float(optimize.brentq(excess, t - reach, t + reach))
    except ValueError:
        return None
