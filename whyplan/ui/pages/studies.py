"""Studies: the researcher's page, and the session that a study link opens."""

from whyplan.service.assistant import Assistant
from whyplan.ui import session
from whyplan.ui.study import participant


def page() -> None:
    from whyplan.ui.study import researcher  # It loads SciPy, which no participant should wait for.

    researcher.draw(session.assistant())


def guest_page(assistant: Assistant, token: str) -> None:
    participant.draw(assistant, token)
