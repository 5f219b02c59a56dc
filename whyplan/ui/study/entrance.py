"""From a study link to a session: the one that this person already has or, once they consent, a new one."""

import json
import re
from contextlib import suppress

import streamlit as st

from whyplan.service.assistant import Assistant
from whyplan.service.errors import NotFound
from whyplan.service.studies import admission
from whyplan.service.studies.participation import Participation
from whyplan.service.studies.records import Study
from whyplan.ui import text

COOKIE_SECONDS = 7 * 24 * 3600


def session_of(assistant: Assistant, invitation: str) -> Participation | None:
    """Draws the consent page and returns None for someone who has not joined."""
    if secret := st.query_params.get("session"):
        return Participation(assistant, secret)
    study = admission.invited(assistant, invitation)
    prolific = admission.prolific_ids(study.design, st.query_params.to_dict())
    with assistant.database.read() as connection:
        secret = admission.earlier_session(connection, study.record.id, prolific)
    if secret := secret or (None if prolific else _unfinished(assistant, study)):
        st.query_params["session"] = secret
        return Participation(assistant, secret)
    admission.check_door(assistant, study)
    with st.container(key="study-text"):
        text.heading(study.design.title, 1)
        paragraphs(study.design.consent)
        agrees = st.checkbox("I have read this, and I agree to take part.")
        if st.button("Begin", type="primary", disabled=not agrees):
            # Kept here first, since a second click can stop this script at any Streamlit call.
            joined = st.session_state.setdefault("study-joined", {})
            if invitation not in joined:
                joined[invitation] = admission.join(assistant, study, st.query_params.to_dict())
            st.query_params["session"] = joined[invitation]
            st.rerun()
        text.paragraph("If you do not agree, close this page. Nothing has been stored.", muted=True)
    return None


def remember(session: Participation) -> None:
    """So that the plain link, opened again in this browser, resumes the session."""
    cookie = f"{_cookie(session.study)}={session.secret}; max-age={COOKIE_SECONDS}; path=/; samesite=lax"
    script = f'document.cookie = {json.dumps(cookie)} + (location.protocol == "https:" ? "; secure" : "")'
    st.html(f"<script>{script}</script>", unsafe_allow_javascript=True)


def paragraphs(prose: str) -> None:
    """A line break is only how the design's file was wrapped, unless a list's item follows it."""
    for paragraph in filter(None, re.split(r"\n\s*\n", prose)):
        text.paragraph(re.sub(r"\n(?!\s*([-*•]|\d+[.)]) )", " ", paragraph))


def _unfinished(assistant: Assistant, study: Study) -> str | None:
    """A finished session is not resumed, so that the next person at a shared computer can take part."""
    with suppress(NotFound):
        session = Participation(assistant, st.context.cookies.get(_cookie(study), ""))
        return session.secret if session.stage else None
    return None


def _cookie(study: Study) -> str:
    return f"whyplan_study_{study.record.id}"
