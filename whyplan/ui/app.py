"""The shell around every page: style, navigation, and who may see what."""

from collections.abc import Callable
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from types import ModuleType

import streamlit as st

from whyplan.service.access.door import Door
from whyplan.service.assistant import Assistant
from whyplan.ui import address, scrolling, session, sign_in, text
from whyplan.ui.study import entrance


@dataclass(frozen=True)
class Entry:
    name: str
    """The page's path, and its module in `ui.pages`."""
    title: str
    icon: str
    guest_parameter: str | None = None
    """A link with this query parameter opens the module's `guest_page(assistant, token)` and nothing else."""

    @property
    def module(self) -> ModuleType:
        return import_module(f"whyplan.ui.pages.{self.name}")


PAGES = (
    Entry("assistant", "Assistant", "forum"),
    Entry("dialogues", "Arguments", "balance"),
    Entry("panel", "Panels", "groups", guest_parameter="seat"),
    Entry("evals", "Accuracy", "rule"),
    Entry("studies", "Studies", "science", guest_parameter="study"),
)


def draw(assistant: Assistant, door: Door, example: str | None) -> None:
    st.set_page_config(page_title="whyplan", page_icon="🧭", layout="wide")
    text.html("style.html")
    text.script("page.js")
    entrance.lead_back(assistant, door)
    invited = next((entry for entry in PAGES if entry.guest_parameter in st.query_params.to_dict()), None)
    pages = [
        st.Page(
            partial(_guest_page, invited, assistant) if invited else partial(_page, entry),
            title=entry.title,
            icon=f":material/{entry.icon}:",
            url_path=entry.name,
            default=entry is PAGES[0],
        )
        for entry in PAGES
    ]
    page = st.navigation(pages, position="hidden" if invited else "top")
    user = None if invited else sign_in.visitor(door)
    session.begin(session.Visit(assistant, user, guest=invited is not None, example=example))
    page.run()


def _page(entry: Entry) -> None:
    _one_click_at_a_time(entry.name, entry.module.page)


def _guest_page(entry: Entry, assistant: Assistant) -> None:
    token = st.query_params[str(entry.guest_parameter)]
    _one_click_at_a_time(entry.name, partial(entry.module.guest_page, assistant, token))


@st.fragment
def _one_click_at_a_time(name: str, page: Callable[[], None]) -> None:
    """Clicks within a fragment queue up. Anywhere else, a click cuts off the one before it, which is then lost."""
    address.arrive(name)
    with text.refusals():
        page()
    scrolling.draw()
