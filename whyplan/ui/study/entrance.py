"""From a study link to a session: the one that this person already has or, once they consent, a new one."""

import json
import re
from contextlib import suppress

import streamlit as st

from whyplan.service.access.door import Door
from whyplan.service.assistant import Assistant
from whyplan.service.errors import NotFound
from whyplan.service.store.tables import now
from whyplan.service.studies import admission
from whyplan.service.studies.participation import Participation
from whyplan.service.studies.records import Study
from whyplan.ui import address, text

COOKIE = "whyplan_study_"
COOKIE_SECONDS = 7 * 24 * 3600


def session_of(assistant: Assistant, invitation: str) -> Participation | None:
    """Draws the consent page and returns None for someone who has not joined."""
    # The back button leads to an address with no session, and must not lead to a second consent.
    joined: dict[str, str] = st.session_state.setdefault("study-joined", {})
    if secret := st.query_params.get("session") or joined.get(invitation):
        address.change(session=secret)
        return Participation(assistant, secret)
    study = admission.invited(assistant, invitation)
    prolific = admission.prolific_ids(study.design, st.query_params.to_dict())
    # Where the link says who this is, the browser may be another person's.
    secret = admission.earlier_session(assistant, study, prolific) if prolific else _unfinished(assistant, study)
    if secret:
        address.change(session=secret)
        return Participation(assistant, secret)
    admission.check_door(assistant, study)
    with st.container(key="study-text"):
        text.heading(study.design.title, 1)
        paragraphs(study.design.consent)
        agrees = st.checkbox("I have read this, and I agree to take part.")
        if st.button("Begin", type="primary", disabled=not agrees):
            joined[invitation] = admission.join(assistant, study, st.query_params.to_dict())
            st.rerun()
        text.paragraph("If you do not agree, close this page. Nothing has been stored.", muted=True)
    return None


def remember(session: Participation) -> None:
    """So that the plain link, opened again in this browser, resumes the session."""
    cookie = f"{COOKIE}{session.record.study_id}={session.secret}; max-age={COOKIE_SECONDS}; path=/; samesite=lax"
    script = f'document.cookie = {json.dumps(cookie)} + (location.protocol == "https:" ? "; secure" : "")'
    st.html(f"<script>{script}</script>", unsafe_allow_javascript=True)


def lead_back(assistant: Assistant, door: Door) -> None:
    """With no users, no sign-in keeps a participant from the other pages. So their address becomes their session's."""
    if "study" in st.query_params:
        return
    for cookie in st.context.cookies:
        session = cookie.startswith(COOKIE) and door.is_open() and _remembered(assistant, cookie)
        if session and session.study.record.purpose == "real" and not session.record.is_idle(session.design, now()):
            st.query_params.from_dict({"study": str(session.study.record.invitation), "session": session.secret})


def paragraphs(prose: str) -> None:
    for paragraph in filter(None, unwrapped(prose).split("\n\n")):
        text.paragraph(paragraph)


def unwrapped(prose: str) -> str:
    """A line break is only how the design's file was wrapped, unless a list's item follows it."""
    return "\n\n".join(re.sub(r"\n(?!\s*([-*•]|\d+[.)]) )", " ", part) for part in re.split(r"\n\s*\n", prose))


def _unfinished(assistant: Assistant, study: Study) -> str | None:
    session = _remembered(assistant, COOKIE + study.record.id)
    return session.secret if session else None


def _remembered(assistant: Assistant, cookie: str) -> Participation | None:
    """A finished session is not resumed, so that the next person at a shared computer can take part."""
    with suppress(NotFound):
        session = Participation(assistant, st.context.cookies.get(cookie, ""))
        return session if session.stage else None
    return None
