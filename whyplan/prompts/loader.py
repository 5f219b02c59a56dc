"""Reads the Jinja templates in this package. Values are inserted as text and never evaluated.

A study runs its own copy of these files, which an earlier release may have made. So when a template's values or its
reply change their meaning, give it a new file name or key: the copy is then seen not to fit.
"""

import json
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from contextvars import Context, ContextVar
from dataclasses import dataclass, field
from functools import cache, reduce
from importlib.resources import files
from operator import getitem
from typing import Any

import yaml
from jinja2 import Environment, FunctionLoader, StrictUndefined, Template

# No cache by name, since `include` gives a study its own text.
_environment = Environment(
    loader=FunctionLoader(lambda file: _text(file)),
    cache_size=0,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
)
# People's text goes into a prompt as one JSON string, so that it cannot pose as a line of the prompt.
_environment.filters["quoted"] = lambda value: json.dumps(value, ensure_ascii=False)
_environment.filters["grouped"] = "{:,}".format


@dataclass(frozen=True)
class Copy:
    texts: Mapping[str, str]
    """By file name."""
    misfits: set[str] = field(default_factory=set)
    """The files whose copy could not be filled in, so that the installed one stood in."""


_copy: ContextVar[Copy | None] = ContextVar("copy", default=None)


@contextmanager
def using(texts: Mapping[str, str]) -> Iterator[Copy]:
    """Meanwhile `render` and `sentence` read these texts, in this thread and in those that copy its context."""
    token = _copy.set(copy := Copy(texts))
    try:
        yield copy
    finally:
        _copy.reset(token)


def render(file: str, /, **values: object) -> str:
    """A whole file, such as `explanation/system.md`."""
    return sentence(file, **values)


def sentence(file: str, /, *keys: str, **values: object) -> str:
    """The template under these keys in a YAML file."""
    try:
        return _filled(file, keys, values)
    except Exception:  # An older template can trip over today's values in any way.
        if (copy := _copy.get()) is None:
            raise
        copy.misfits.add(file)
        return Context().run(_filled, file, keys, values)  # An empty context has no copy.


def table(file: str) -> Any:
    """An installed YAML file, such as a word list, in which every scalar is text. All callers share the result."""
    return _parsed(_installed(file))


def _filled(file: str, keys: tuple[str, ...], values: Mapping[str, object]) -> str:
    template = reduce(getitem, keys, _parsed(_text(file))) if keys else _text(file)
    return _compiled(template).render(values).strip()


def _text(file: str) -> str:
    return copy.texts[file] if (copy := _copy.get()) else _installed(file)


@cache
def _installed(file: str) -> str:
    return files("whyplan.prompts").joinpath(file).read_text(encoding="utf-8")


@cache
def _parsed(text: str) -> Any:
    return yaml.load(text, yaml.BaseLoader)


@cache
def _compiled(template: str) -> Template:
    return _environment.from_string(template)
