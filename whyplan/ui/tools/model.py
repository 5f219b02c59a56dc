"""The project's PDDL: loading a revision, the report on it, and trying a plan of one's own."""

from functools import partial
from typing import Any

import streamlit as st
from streamlit.runtime.uploaded_file_manager import UploadedFile

from whyplan.planning.readings import goal_sentence
from whyplan.service.assistant import Assistant
from whyplan.service.records import GoalRecord, ModelRecord, RevisionReport, StepRecord
from whyplan.ui import controls, text
from whyplan.ui.steps.desk import Desk
from whyplan.ui.uploads import pddl_of, text_of


def draw(desk: Desk) -> None:
    model = desk.assistant.models.get(desk.project.id)
    left, right = st.columns(2, gap="large")
    with left:
        _revision(desk, model)
    with right:
        if model.report:
            _report(desk, model.version, model.report)
        with text.refusals():
            _own_plan(desk)


def _revision(desk: Desk, model: ModelRecord) -> None:
    text.heading("Load a revised model")
    text.paragraph("The model is the task's two PDDL files.")
    text.paragraph("Your goals, points, words and history are kept. Earlier steps stay on their version.", muted=True)
    problem = st.file_uploader("Revised problem file", key=f"problem-{model.version}")
    domain = st.file_uploader("Revised domain file (if it changed)", key=f"domain-{model.version}")

    def revise(assistant: Assistant) -> ModelRecord:
        return assistant.models.revise(desk.project.id, **_named("domain", domain), **_named("problem", problem))

    load = partial(desk.run, "Comparing the models…", revise)
    controls.button("Load the revision", load, type="primary", disabled=not (domain or problem))
    text.heading(f"The current files (version {model.version})", 3)
    with st.container(horizontal=True):
        for part, content in (("domain", model.source.domain), ("problem", model.source.problem)):
            controls.download(part.title(), content, f"{part}.pddl")


def _named(part: str, file: UploadedFile | None) -> dict[str, Any]:
    return {part: pddl_of(file), f"{part}_name": file.name} if file else {}


def _report(desk: Desk, version: int, report: RevisionReport) -> None:
    text.heading(f"What changed in version {version}")
    setting = desk.assistant.projects.situation(desk.project.id)
    sentences = desk.situation.sentences | setting.sentences

    def sentence(goal_id: str) -> str:
        return sentences.get(goal_id, goal_id)

    lists = {
        "Goals set aside, since they no longer make sense": [
            f"{entry.goal.text or sentence(entry.goal.id)} ({entry.cause})" for entry in report.shelved
        ],
        "Goals that make sense again": map(sentence, report.restored),
        "Goals that have become impossible": map(sentence, report.impossible),
        "Goals added from the new problem": map(sentence, report.added),
        "Goals that the problem no longer lists (kept)": map(sentence, report.withdrawn),
        "Words that name nothing now (kept)": report.unused_words,
        "What-ifs that do not carry over": report.left_behind,
        "Not honoured": report.notes,
    }
    filled = [(title, list(lines)) for title, lines in lists.items()]
    text.html("revision.html", last_plan=report.last_plan, lists=filled, conflicts=report.conflicts, sentence=sentence)
    formulas = {goal.formula for goal in desk.project.goals}
    if uncovered := [goal for goal in report.uncovered if goal.formula not in formulas]:
        lines = [goal_sentence(goal.parsed(), setting.vocabulary) for goal in uncovered]
        text.html("lists.html", lists=[("New in the problem, and not among your goals", lines)])
        st.button("Add them as goals", on_click=desk.make_step, args=(lambda a: _adopt_goals(a, desk, uncovered), True))


def _adopt_goals(assistant: Assistant, desk: Desk, goals: list[GoalRecord]) -> StepRecord:
    for goal in goals:
        assistant.goals.add(desk.project.id, goal.formula, goal.text, goal.id, goal.utility)
    return desk.replan(assistant)


def _own_plan(desk: Desk) -> None:
    text.heading("Check a plan of your own")
    file = st.file_uploader(
        "Plan file", help="One action a line, as in `(drive van depot market)`, or an exported CSV."
    )
    if file is None:
        return
    project, parent, plan = desk.project, desk.step.id, text_of(file)
    checked = desk.assistant.plans.check(project.id, plan, file.name, parent)
    if checked.works:
        st.success(f"The plan works, and costs {text.number(checked.cost or 0)}.", icon=":material/check_circle:")
    else:
        text.error(checked.fault)
    sentences = desk.assistant.projects.situation(project.id).sentences
    until = "" if checked.works else " as far as it runs"
    lists = [(f"Goals met{until}", checked.satisfied), (f"Goals missed{until}", checked.missed)]
    text.html("lists.html", lists=[(title, [sentences[goal] for goal in goals]) for title, goals in lists])
    if checked.works:
        adopt = (lambda assistant: assistant.plans.adopt(project.id, plan, file.name, parent), True)
        st.button("Ask about this plan", type="primary", on_click=desk.make_step, args=adopt)
