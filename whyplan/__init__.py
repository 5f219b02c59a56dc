"""Ask a planning task why, and get a proven answer.

The names here are the Python API. Each is imported on first use, so that the command line starts at once.
"""

from importlib import import_module
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from whyplan.agents.conversation import Turn
    from whyplan.errors import InputError
    from whyplan.library.engine import register_engine
    from whyplan.library.planner import Planner, load, load_example, load_text
    from whyplan.library.problems import load_problem, to_plan
    from whyplan.library.steps import Step
    from whyplan.planning.outcomes import Analysis
    from whyplan.planning.scenario import Goal

__all__ = [
    "Analysis",
    "Goal",
    "InputError",
    "Planner",
    "Step",
    "Turn",
    "load",
    "load_example",
    "load_problem",
    "load_text",
    "register_engine",
    "to_plan",
]

_MODULES = {
    "Analysis": "planning.outcomes",
    "Goal": "planning.scenario",
    "InputError": "errors",
    "Step": "library.steps",
    "Turn": "agents.conversation",
    "load_problem": "library.problems",
    "register_engine": "library.engine",
    "to_plan": "library.problems",
}

if not TYPE_CHECKING:  # A type checker would otherwise accept any name.

    def __getattr__(name: str) -> Any:
        if name not in __all__:
            raise AttributeError(f"module 'whyplan' has no attribute '{name}'")
        return getattr(import_module(f"whyplan.{_MODULES.get(name, 'library.planner')}"), name)


def __dir__() -> list[str]:
    return __all__
