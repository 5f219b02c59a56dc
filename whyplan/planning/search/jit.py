"""How kernels are compiled. They are the same for every task, so they are compiled once and cached on disk.

Kernels allocate nothing and release the GIL. Without allocation they also need no reference counts.
"""

from collections.abc import Callable
from pathlib import Path
from typing import Any, TypeVar, cast
from zlib import crc32

import numpy as np
from numba import extending, njit
from numba.core.caching import FunctionCache
from numpy.typing import NDArray

Ints = NDArray[np.int64]
Indices = NDArray[np.int32]
Flags = NDArray[np.bool_]

F = TypeVar("F", bound=Callable[..., Any])

intrinsic: Callable[[Any], Callable[..., Any]] = extending.intrinsic
"""Makes a function from LLVM instructions. Its callers leave out the first parameter."""

_OPTIONS: Any = {"nogil": True, "_nrt": False, "error_model": "numpy", "no_cfunc_wrapper": True}
_SOURCES = crc32(b"".join(path.read_bytes() for path in sorted(Path(__file__).parent.glob("*.py"))))


class _QuickCache(FunctionCache):
    def load_overload(self, sig: Any, target_context: Any) -> Any:
        """Skips setting up Numba's compiler, which cached code never uses and which outlasts most searches."""
        with self._guard_against_spurious_io_errors():
            return self._load_overload(sig, target_context)


def kernel(function: F) -> F:
    # Numba would keep a cached kernel after a change to a function that it inlines from another file.
    function.__qualname__ += f"_{_SOURCES:x}"
    dispatcher = njit(**_OPTIONS)(function)
    dispatcher._cache = _QuickCache(function)
    return cast(F, dispatcher)


def inlined(function: F) -> F:
    """For a function that only kernels call."""
    return cast(F, njit(**_OPTIONS | {"forceinline": True, "no_cpython_wrapper": True})(function))
