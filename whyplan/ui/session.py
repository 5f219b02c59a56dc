"""Who is looking at the page, and the assistant that acts for them."""

from dataclasses import dataclass
from urllib.parse import urlencode, urljoin

import streamlit as st

from whyplan.service.assistant import Assistant


@dataclass(frozen=True)
class Visit:
    """What the shell has established before it draws a page."""

    assistant: Assistant
    """The process's own, which acts for nobody in particular."""
    user: str | None = None
    guest: bool = False
    """The visitor has only a seat or study link."""
    example: str | None = None
    """The example that the launcher was asked to open."""


def begin(visit: Visit) -> None:
    st.session_state["visit"] = visit


def current() -> Visit:
    visit: Visit = st.session_state["visit"]
    return visit


def assistant() -> Assistant:
    """The assistant that acts as the signed-in user, who is None on a machine with no users."""
    visit = current()
    if visit.guest:
        raise PermissionError("A guest's page must use the assistant that it was given.")
    return visit.assistant.acting_as(visit.user)


def link(path: str, **parameters: str) -> str:
    """The full address of a page, as the visitor's browser reaches this app."""
    return f"{urljoin(st.context.url or '/', path)}?{urlencode(parameters)}"
