"""Goals and goal sets in words."""

from collections import Counter
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from itertools import accumulate, chain
from math import comb

from whyplan.agents.explanation.factoring import Family, families, shared
from whyplan.planning.english import listed
from whyplan.planning.outcomes import GoalSet
from whyplan.prompts.loader import sentence

SETS = "explanation/sets.yaml"
PLAIN_LINES = 6
"""Up to this many sets are listed as they are. More are factored."""
MOST_LINES = 500
FACTORED_LINES = 4
FACTORED_GOALS = 16
"""A summary names at most this many goals, unless its first two lines have more."""
NAMED_POOL = 8
"""A choice among more goals than this goes by their group's name, such as "the enforced goals", if they have one."""


def quoted(text: str) -> str:
    """Quotation marks inside are changed, so that one goal's sentence cannot pass for two."""
    return f"“{text.rstrip('.').replace('“', '‘').replace('”', '’')}”"


def named(goals: Iterable[str], sentences: Mapping[str, str], last: str = "and") -> str:
    # An old turn may name a goal that has been removed since.
    return listed([quoted(sentences.get(goal, goal)) for goal in goals], last)


@dataclass(frozen=True)
class Listing:
    """Some of an answer's sets. It always says how many it leaves out."""

    sets: Sequence[GoalSet]
    sentences: Mapping[str, str]
    clash: bool
    lines: tuple[tuple[GoalSet, Family], ...]
    common: GoalSet = ()
    """The goals of every set, which are said once, before the list."""
    groups: Mapping[frozenset[str], str] = field(default_factory=dict)

    @classmethod
    def of(
        cls,
        sets: Sequence[GoalSet],
        sentences: Mapping[str, str],
        clash: bool,
        limit: int | None = None,
        groups: Mapping[frozenset[str], str] | None = None,
    ) -> "Listing":
        """The first `limit` sets as they are. With no limit, all of a few sets, or a summary of many."""
        if limit is not None or len(sets) <= PLAIN_LINES:
            return cls(sets, sentences, clash, tuple((goals, Family(goals)) for goals in sets[:limit]))
        found, common = families(sets, FACTORED_LINES), shared(sets)
        totals = accumulate(len(family.core) + len(family.pool) - len(common) for _, family in found)
        lines = tuple(found[: max(2, sum(total <= FACTORED_GOALS for total in totals))])
        return cls(sets, sentences, clash, lines, common if len(lines) > 1 else (), groups or {})

    @property
    def shown(self) -> tuple[GoalSet, ...]:
        return tuple(seed for seed, _ in self.lines)

    def ending(self, each: bool = False) -> str:
        """The end of a sentence: one set, or a list. With `each` it follows "clashes with"."""
        lines = [self._line(family) for _, family in self.lines]
        if len(lines) == 1:
            return f"{lines[0]}."
        combined = any(len(seed) - len(self.common) > 1 for seed in self.shown)
        opening = self._say("lead after with" if each and self.clash and not self.common else "lead", combined=combined)
        if self.common:
            opening = self._say("joined", core=named(self.common, self.sentences), rest=opening)
        return "\n".join([opening, *(f"{number}. {line}" for number, line in enumerate(lines, 1))])

    def remainder(self) -> str:
        """What the list does not show."""
        total = len(self.sets)
        left = total - sum(comb(len(family.pool), family.picks) for _, family in self.lines)
        if not left:
            return self._say("in all", count=total, noun=self.noun(total)) if total > len(self.lines) else ""
        more = self._say("more", count=left, noun=self.noun(left))
        return f"{more} {self.involved()}".strip() if left > PLAIN_LINES and len(self.lines) > 1 else more

    def involved(self) -> str:
        counts = Counter(chain.from_iterable(self.sets))
        most = [(goal, count) for goal, count in counts.most_common() if 1 < count < len(self.sets)][:2]
        shares = listed([self._say("share", count=count, goal=named([goal], self.sentences)) for goal, count in most])
        return self._say("involved", total=len(self.sets), shares=shares) if most else ""

    def noun(self, count: int) -> str:
        return self._say("noun", count=count)

    def one(self, goals: GoalSet) -> str:
        words = named(goals, self.sentences) or self._say("nothing")
        return self._say("together", goals=words) if self.clash and len(goals) > 1 else words

    def _line(self, family: Family) -> str:
        core = tuple(goal for goal in family.core if goal not in self.common)
        if not family.pool:
            return self.one(core)
        group = self.groups.get(frozenset((*family.core, *family.pool)))
        if group and len(family.pool) > NAMED_POOL and len(self.lines) == 1:
            choices = self._say("group", count=len(family.pool), group=group, other=bool(core))
        else:
            in_order = filter(set(family.pool).__contains__, dict.fromkeys((*self.sentences, *family.pool)))
            choices = named(in_order, self.sentences, "or" if family.picks == 1 else "and")
        pool = self._say("any of", picks=family.picks, goals=choices)
        if core:
            return self._say("joined", core=named(core, self.sentences), rest=pool)
        return self._say("together", goals=pool) if self.clash and family.picks > 1 else pool

    def _say(self, key: str, **values: object) -> str:
        return sentence(SETS, key, clash=self.clash, **values)
