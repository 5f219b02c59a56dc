"""Another budget, other starting facts or other amounts, by form or by sentence, and what that changes."""

from collections.abc import Collection, Sequence
from functools import partial

import streamlit as st

from whyplan.planning.changes import initial_values
from whyplan.planning.ltlf.formula import Atom
from whyplan.planning.menus import possible_facts
from whyplan.service.limits import MAX_SENTENCE
from whyplan.ui import controls, text, work
from whyplan.ui.steps import history
from whyplan.ui.steps.desk import Desk
from whyplan.ui.text import number


def draw(desk: Desk) -> None:
    step = desk.step
    left, right = st.columns(2, gap="large")
    with left, text.refusals():
        text.heading("What if things were different?")
        text.paragraph("A what-if makes a new step with the same enforced goals. The model stays as it is.", muted=True)
        _by_sentence(desk)
        _by_form(desk)
        if step.overrides:
            undo = (lambda assistant: desk.replan(assistant, overrides=()),)
            st.button("Drop all what-ifs", icon=":material/restart_alt:", on_click=desk.make_step, args=undo)
    parent = desk.assistant.steps.get(step.parent_id) if step.parent_id else None
    if parent and parent.overrides != step.overrides:
        with right:
            text.heading(f"Compared with step {parent.number}")
            history.draw_comparison(desk, parent.id)


def _by_sentence(desk: Desk) -> None:
    step_id = desk.step.id
    with st.form(f"suppose-{step_id}", border=False):
        sentence = st.text_input(
            "Say what is different",
            max_chars=MAX_SENTENCE,
            key=f"supposed-{step_id}",
            placeholder="For example: a road is closed, or a machine is down",
        ).strip()
        st.form_submit_button("Read it")
    if not sentence:
        return
    key = ("suppose", step_id, desk.project.vocabulary, sentence)
    found = work.result(desk.assistant, key, "Reading…", lambda a: a.steps.propose(step_id, sentence))
    if found is None:
        return
    text.notices(call.notice for call in found.calls)
    if found.changes is None:
        text.warning(found.refusal)
    else:
        lines = found.changes.lines()
        with st.container(border=True):
            text.html("reading.html", sentence=found.reading, formula="; ".join(lines))
            st.button("Yes, suppose that", type="primary", on_click=lambda: desk.follow(overrides=lines))


def _by_form(desk: Desk) -> None:
    step, words = desk.step, desk.situation.vocabulary
    facts, amounts = desk.remembered("initial values", lambda: initial_values(desk.situation.source))
    options = desk.remembered("other facts", lambda: _other_facts(desk, facts))
    fluents = {str(fluent): fluent for fluent in amounts if fluent.name in words.functions}
    text.heading("Or choose", 3)
    lines = st.multiselect(
        "At the start, instead",
        options,
        format_func=controls.distinct(options, options.__getitem__),
        placeholder="Choose or search",
        key=f"facts-{step.id}",
    )
    changed: Sequence[str] = ()
    if fluents:
        changed = st.multiselect(
            "Amounts to change",
            fluents,
            format_func=controls.distinct(fluents, lambda name: words.fluent(fluents[name])),
            placeholder="Choose or search",
            key=f"amounts-{step.id}",
        )
    for name in changed:
        fluent = fluents[name]
        label = f"{words.fluent(fluent)} (now {words.amount(fluent, amounts[fluent])})"
        if amount := st.text_input(text.literal(label), key=f"amount-{step.id}-{name}").strip():
            lines = [*lines, f"{name} = {amount}"]
    now = "no limit" if step.budget is None else number(step.budget)
    if budget := st.text_input(f"Budget (now {now})", key=f"budget-{step.id}").strip():
        lines = [*lines, f"budget = {budget}"]
    try_it = partial(desk.follow, overrides=lines) if lines else partial(work.notify, "Choose a change first.")
    controls.button("Try it", try_it, type="primary")


def _other_facts(desk: Desk, facts: Collection[Atom]) -> dict[str, str]:
    """Each override that changes one starting fact, with its words."""
    words = desk.situation.vocabulary
    false = sorted(set(possible_facts(desk.situation.scenario.task)).difference(facts))
    denials = {f"!{atom}": words.atom(atom, "not") for atom in sorted(facts)}
    return denials | {str(atom): words.atom(atom) for atom in false}
