"""Panels: the host's page, and the room that a seat link opens."""

from whyplan.service.assistant import Assistant
from whyplan.ui import session
from whyplan.ui.panel import hosting, room


def page() -> None:
    hosting.draw(session.assistant())


def guest_page(assistant: Assistant, token: str) -> None:
    room.draw(assistant, token)
