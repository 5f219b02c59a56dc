"""A new goal from a sentence, a pattern or a formula. The user confirms a reading made from its formula."""

import streamlit as st

from whyplan.errors import InputError
from whyplan.planning import menus
from whyplan.planning.ltlf.checking import check
from whyplan.planning.ltlf.formula import Atom, Comparison, Formula, Relation
from whyplan.planning.ltlf.parser import parse
from whyplan.planning.patterns import Pattern
from whyplan.planning.readings import reading
from whyplan.service.assistant import Assistant
from whyplan.service.limits import MAX_SENTENCE
from whyplan.service.records import StepRecord
from whyplan.service.situations import Setting
from whyplan.ui import controls, text, work
from whyplan.ui.steps.desk import Desk
from whyplan.ui.text import literal
from whyplan.ui.uploads import text_of

SYNTAX = (
    "`F p` at some point, `G p` always, `FINAL p` at the end, `p U q` until, `X p` next, `!` not, `&` and, `|` or, "
    "`->` implies. `at(van,depot)` is a fact, `@drive(*,depot)` an action and `fuel(van) >= 3` an amount."
)
RELATIONS: dict[Relation, str] = {">=": "at least", "<=": "at most", "=": "exactly"}


def draw(desk: Desk) -> None:
    text.heading("Add a goal")
    setting = desk.assistant.projects.situation(desk.project.id)
    ways = {"From a sentence": _from_sentence, "From a pattern": _from_pattern, "As a formula": _from_formula}
    way = st.segmented_control("How", ways, default="From a sentence", required=True, label_visibility="collapsed")
    if formula := ways[way](desk, setting):
        _confirm(desk, setting, formula)


def _from_sentence(desk: Desk, setting: Setting) -> Formula | None:
    with st.form("goal-sentence", border=False):
        sentence = st.text_input(
            "Say what you want",
            max_chars=MAX_SENTENCE,
            key="goal-words",
            placeholder="What should happen, never happen, or happen first?",
        ).strip()
        st.form_submit_button("Read it")
    if not sentence:
        return None
    project = desk.project
    key = ("propose", project.id, project.model, project.vocabulary, sentence)
    found = work.result(desk.assistant, key, "Reading…", lambda a: a.goals.propose(project.id, sentence))
    if found is None:
        return None
    text.notices(call.notice for call in found.calls)
    readings = {other.reading: other.formula for other in found.alternatives}
    if found.formula is None:
        text.warning(found.refusal)
    elif readings:
        readings = {found.reading: found.formula, **readings}
    if not readings:
        return found.formula
    choice = st.radio("Which do you mean?", readings, 0 if found.formula else None, format_func=literal)
    return readings[choice] if choice else None


def _from_formula(desk: Desk, setting: Setting) -> Formula | None:
    with st.form("goal-formula", border=False):
        written = st.text_input("New formula", key="goal-formula-text").strip()
        st.caption(SYNTAX)
        st.form_submit_button("Read it")
    if not written:
        return None
    formula = parse(written)
    check(formula, setting.scenario.task.signature)
    return formula


def _from_pattern(desk: Desk, setting: Setting) -> Formula | None:
    own: tuple[Pattern, ...] = ()
    with text.refusals():  # They may not fit a revised model.
        own = desk.assistant.goals.patterns(desk.project.id)
    patterns: list[Pattern | menus.Shape] = [*own, *menus.SHAPES]
    numbers = range(len(patterns))
    name = controls.distinct(numbers, lambda number: patterns[number].sentence)
    pattern = patterns[st.selectbox("Pattern", numbers, format_func=name)]
    if isinstance(pattern, Pattern):
        formula = _filled(pattern, setting)
    else:
        chosen = [_condition(letter, setting) for letter in "AB"[: pattern.conditions]]
        formula = pattern.formula(*chosen) if all(chosen) else None
    if desk.aids.tools:
        with st.expander("Load patterns from IPEXCO templates"):
            if file := st.file_uploader("Templates file"):
                load = ("Reading…", lambda a: a.goals.set_patterns(desk.project.id, text_of(file), file.name))
                st.button("Use these patterns", on_click=desk.run, args=load)
    return formula


def _condition(letter: str, setting: Setting) -> Formula | None:
    task, words = setting.scenario.task, setting.vocabulary
    fluents = {f"{words.fluent(fluent)} is …": fluent for fluent in menus.changing_fluents(task)}
    conditions = {str(c): c for c in menus.conditions(task)}

    def name(option: str) -> str:
        condition = conditions.get(option)
        return (
            option
            if not condition
            else words.atom(condition)
            if isinstance(condition, Atom)
            else words.action(condition)
        )

    options = [*fluents, *conditions]
    choice = st.selectbox(
        f"Condition {letter}", options, None, controls.distinct(options, name), placeholder="Choose or search"
    )
    if choice not in fluents:
        return conditions.get(choice or "")
    with st.container(horizontal=True):
        relation = st.selectbox(f"Comparison in {letter}", RELATIONS, format_func=RELATIONS.__getitem__)
        return Comparison(fluents[choice], relation, st.number_input(f"Amount in {letter}", value=0))


def _filled(pattern: Pattern, setting: Setting) -> Formula | None:
    """One menu a variable, each with only the objects that fit the choices before it."""
    choices = list(pattern.choices())
    if not choices:
        raise InputError("No objects of this task fit the pattern.")
    for variable in choices[0]:
        objects = list(dict.fromkeys(choice[variable] for choice in choices))
        chosen = st.selectbox(
            literal(variable), objects, format_func=controls.distinct(objects, setting.vocabulary.object)
        )
        choices = [choice for choice in choices if choice[variable] == chosen]
    return pattern.goal(choices[0]).formula


def _confirm(desk: Desk, setting: Setting, formula: Formula) -> None:
    project, written = desk.project, str(formula)
    sentence = reading(formula, setting.vocabulary)

    def add(assistant: Assistant, utility: float, enforce: bool) -> StepRecord:
        goal = assistant.goals.add(project.id, written, utility=utility)
        return desk.replan(assistant, [goal.id] if enforce else [])

    def press(enforce: bool) -> None:
        utility = st.session_state["new-goal-points"]
        desk.make_step(lambda assistant: add(assistant, utility, enforce), on_plan_tab=True)

    with st.container(border=True):
        text.html("reading.html", sentence=sentence, formula=written)
        key = ("standing", project.id, project.model, project.goals, project.budget, written)
        with st.container():
            standing = work.result(desk.assistant, key, "Checking…", lambda a: a.goals.standing(project.id, written))
            if standing and standing.text:
                text.warning(standing.text)
        with st.container(horizontal=True, vertical_alignment="bottom"):
            st.number_input("Its points", 0.0, value=1.0, step=1.0, format="%g", key="new-goal-points", width=130)
            st.button("Add the goal", type="primary", on_click=press, args=(False,))
            st.button("Add and enforce", on_click=press, args=(True,))
