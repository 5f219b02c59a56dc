"""What one search established, and its form as text."""

import json
from base64 import b64decode, b64encode
from dataclasses import dataclass

import numpy as np

from whyplan.planning.sets import Sets


@dataclass(frozen=True, eq=False)
class Findings:
    """The sets are over the request's soft goals, and take its hard goals for granted."""

    solvable: Sets
    """None of them contains another."""
    unsolvable: Sets
    plans: tuple[tuple[int, ...], ...] = ()
    """Plans for the first few solvable sets."""
    complete: bool = False
    """Whether the request got its whole answer. The sets then decide every set, and none is redundant."""
    limit: str | None = None
    states: int = 0
    variables: tuple[int, ...] = ()
    """For a reason, the variables that its proof needs."""
    needs_budget: bool = False

    def dumps(self) -> str:
        return json.dumps(vars(self) | {"solvable": _packed(self.solvable), "unsolvable": _packed(self.unsolvable)})

    @staticmethod
    def loads(text: str) -> "Findings":
        fields = json.loads(text)
        fields.update(
            solvable=_unpacked(*fields["solvable"]),
            unsolvable=_unpacked(*fields["unsolvable"]),
            plans=tuple(map(tuple, fields["plans"])),
            variables=tuple(fields["variables"]),
        )
        return Findings(**fields)


def _packed(sets: Sets) -> tuple[int, int, str]:
    return len(sets), sets.shape[1], b64encode(np.packbits(sets).tobytes()).decode()


def _unpacked(rows: int, columns: int, bits: str) -> Sets:
    return np.unpackbits(np.frombuffer(b64decode(bits), np.uint8), count=rows * columns).reshape(rows, columns) > 0
