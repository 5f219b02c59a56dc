"""Reads the Jinja templates in this package. Values are inserted as text and never evaluated."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

import yaml
from jinja2 import Environment, PackageLoader, StrictUndefined, Template

_environment = Environment(
    loader=PackageLoader("whyplan.prompts", ""),
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)
# People's text goes into a prompt as one JSON string, so that it cannot pose as a line of the prompt.
_environment.filters["quoted"] = lambda value: json.dumps(value, ensure_ascii=False)
_environment.filters["grouped"] = "{:,}".format


def render(file: str, /, **values: object) -> str:
    """A whole file, such as `explanation/system.md`."""
    return _environment.get_template(file).render(values).strip()


@cache
def table(file: str) -> Any:
    """A YAML file in which every scalar is text. All callers share the result."""
    return yaml.load(files("whyplan.prompts").joinpath(file).read_text(encoding="utf-8"), yaml.BaseLoader)


def fill(template: str, /, **values: object) -> str:
    """One template taken from a `table`. Never pass a user's text as the template."""
    return _compiled(template).render(values).strip()


def sentence(file: str, key: str, /, **values: object) -> str:
    """The template under `key` in a YAML file."""
    return fill(table(file)[key], **values)


@cache
def _compiled(template: str) -> Template:
    return _environment.from_string(template)
