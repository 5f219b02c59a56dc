"""Text from users, files and models, drawn exactly as written.

Streamlit reads nearly every string as Markdown: labels, options of radios and pills, captions, alerts and tooltips.
Give those `literal(text)`. Select boxes, text inputs, `st.text`, `st.code` and `st.dataframe` take text as it is.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from decimal import Decimal
from typing import Any

import streamlit as st
from jinja2 import Environment, PackageLoader, StrictUndefined

from whyplan.errors import InputError

# Words, times and ordinary punctuation, in which no Markdown dialect finds anything.
_HARMLESS = re.compile(r"(?!\d+[.)])(?:[^\W_]|[,;'’“”\"?!()%]| (?! )|[.:](?= |$)|(?<=[^\W_])-(?=[^\W_])|\.(?=\d))*")
_TIME = re.compile(r"(?<![:\w])(\d\d?):(\d\d)(?![:\w])")

_templates = Environment(
    loader=PackageLoader("whyplan.ui"),
    autoescape=True,
    undefined=StrictUndefined,
    trim_blocks=True,
    lstrip_blocks=True,
    auto_reload=False,
)


def literal(text: str) -> str:
    """Markdown that shows the text on one line, as it is.

    Backslashes do not stop Streamlit from making links, emoji and arrows, but a code span does. The style sheet
    knows these spans by the empty directive before them, and gives them the font around them.
    """
    line = " ".join(text.splitlines()).strip()
    if _HARMLESS.fullmatch(_TIME.sub(r"\1\2", line)):
        return line
    fence = "`" * (1 + max(map(len, re.findall("`+", line)), default=0))
    # Streamlit rewrites ":material/" before it parses, so no span may hold that whole.
    return "".join(f":color[]{fence} {part} {fence}" for part in re.split("(?<=:)(?=material/)", line))


def number(value: float | Decimal) -> str:
    return f"{Decimal(str(round(value, 9))).normalize():,f}"


def counted(count: float | Decimal, noun: str) -> str:
    return f"{number(count)} {noun}{'' if count == 1 else 's'}"


_templates.filters.update(number=number, counted=counted)


def html(template: str, **values: Any) -> None:
    """Draws a file of `ui/templates`, with every value escaped."""
    st.html(_templates.get_template(template).render(**values))


def script(name: str) -> None:
    """Runs a script of `ui/templates`, once for as long as it stays on the page."""
    st.html(_templates.get_template("script.html").render(name=name), unsafe_allow_javascript=True)


def paragraph(text: str, *, muted: bool = False) -> None:
    """Keeps line breaks and spaces."""
    html("paragraph.html", text=text, muted=muted)


def heading(text: str, level: int = 2) -> None:
    html("heading.html", text=text, level=level)


def notices(lines: Iterable[str | None]) -> None:
    """What went wrong with a language model, each said once."""
    for line in dict.fromkeys(filter(None, lines)):
        paragraph(line, muted=True)


def error(message: object) -> None:
    st.error(_lines(message), icon=":material/error:")


def warning(message: object) -> None:
    st.warning(_lines(message), icon=":material/warning:")


@contextmanager
def refusals() -> Iterator[None]:
    """Shows an `InputError` in place, and lets the rest of the page be drawn."""
    try:
        yield
    except InputError as refusal:
        error(refusal)


def _lines(message: object) -> str:
    return "  \n".join(map(literal, str(message).splitlines()))
