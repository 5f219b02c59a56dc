"""Controls that several pages share."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import Any, TypeVar

import streamlit as st

from whyplan.ui import text

T = TypeVar("T")


def button(label: str, action: Callable[[], object], **options: Any) -> None:
    """For an action that uses the values of other widgets. The page is then drawn again.

    Typed text reaches the server together with the click, so an `on_click` callback would hold the value before it.
    """
    if st.button(label, **options):
        with text.refusals():
            action()
            st.rerun()


def distinct(options: Iterable[T], name: Callable[[T], str]) -> Callable[[T], str]:
    """A menu's `format_func` that numbers repeated names. Streamlit knows a choice by its name alone."""
    seen: Counter[str] = Counter()
    names = {}
    for option in options:
        seen[words := name(option)] += 1
        names[option] = words if seen[words] == 1 else f"{words} ({seen[words]})"
    return lambda option: names.get(option, "")


def download(label: str, content: str | Callable[[], str], name: str, key: str | None = None) -> None:
    st.download_button(label, content, name, key=key, on_click="ignore", icon=":material/download:")


@contextmanager
def paged(items: Sequence[T], size: int, key: str, showing: int = 0) -> Iterator[Sequence[T]]:
    """Gives the chosen page, at first the one with item `showing`, to be drawn above the pager if there is one."""
    pages = -(-len(items) // size)
    above = st.container()
    page = st.pagination(pages, default=showing // size + 1, key=f"{key}-{pages}") if pages > 1 else 1
    with above:
        yield items[(page - 1) * size : page * size]


def latest(count: int, batch: int, label: str, key: str) -> int:
    """How many of the last of `count` things to draw. While some are left out, a button adds a batch."""
    shown: int = st.session_state.get(f"{key}-shown", batch)
    if shown < count:
        st.button(
            label, key, type="tertiary", on_click=st.session_state.update, args=({f"{key}-shown": shown + batch},)
        )
    return min(shown, count)
