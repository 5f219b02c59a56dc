"""Studies: the researcher's page, and the session that a study link opens."""

from whyplan.service.assistant import Assistant
from whyplan.ui import session
from whyplan.ui.study import entrance, participant


def page() -> None:
    from whyplan.ui.study import researcher  # It loads SciPy, which no participant should wait for.

    researcher.draw(session.assistant())


def held_link(assistant: Assistant) -> dict[str, str] | None:
    """The way back into its study, for a participant's browser that has strayed to another page."""
    held = entrance.under_way(assistant)
    return {"study": str(held.study.record.invitation), "session": held.secret} if held else None


def guest_page(assistant: Assistant, token: str) -> None:
    participant.draw(assistant, token)
