"""A design from a form. It starts from a bundled design, and gives the same data as a file would."""

from typing import Any, get_args

import streamlit as st

from whyplan import examples
from whyplan.examples import dialogues
from whyplan.service.studies.design import ARGUING, MAX_PARTICIPANTS, Aids, ArmKind, Design, Question, Task
from whyplan.ui import text

OWN_FILES = "my own files"
DIALOGUE_AIDS = ("argument_graph", "own_words")
OPTIONS_APART = "|"


def design_data(start: Design) -> dict[str, Any]:
    data: dict[str, Any] = start.model_dump(mode="json")
    data["title"] = st.text_input("Title", start.title)
    data["consent"] = st.text_area("Consent", start.consent, height="content")
    data["instructions"] = st.text_area("Instructions", start.instructions, height="content")
    with st.expander("Arms", expanded=True):
        kinds = [kind for kind in get_args(ArmKind) if (kind in ARGUING) == start.argues]
        chosen = st.multiselect("Arms", kinds, [arm.kind for arm in start.arms], label_visibility="collapsed")
        data["arms"] = [_arm(start, kind) for kind in chosen]
    with st.expander("Tasks"):
        count = st.number_input("Number of tasks", 1, 20, len(start.tasks))
        added = (Task(id=f"task-{n + 1}", title=f"Task {n + 1}", minutes=20) for n in range(len(start.tasks), count))
        data["tasks"] = [_task(task, start.argues) for task in (*start.tasks, *added)[:count]]
    with st.expander("Questionnaire"):
        data["questionnaire"] = _questions(start.questionnaire, f"questionnaire-{start.title}")
    with st.expander("Recruiting and spending"):
        data |= _recruiting(start)
    return data


def _arm(start: Design, kind: str) -> dict[str, Any]:
    # The embedded arm is asked in the same way as the llm arm.
    like = next((arm for arm in start.arms if arm.kind == kind.replace("embedded", "llm")), None)
    names = [name for name in Aids.model_fields if (name in DIALOGUE_AIDS) == start.argues]
    aids = st.multiselect(
        f"Aids in the {kind} arm", names, format_func=lambda aid: aid.replace("_", " "), placeholder="None"
    )
    words = st.text_input(f"Instructions for the {kind} arm", like.instructions if like else "")
    arm = {"name": kind, "kind": kind, "aids": dict.fromkeys(aids, True), "instructions": words}
    return arm | {"engaged_from": like and like.engaged_from}


def _task(task: Task, argues: bool) -> dict[str, Any]:
    key, known = f"task-{task.id}", [*(dialogues.EXAMPLES if argues else examples.names()), OWN_FILES]
    with st.container(border=True):
        data: dict[str, Any] = {"id": task.id, "title": st.text_input("Task's title", task.title, key=f"{key}-title")}
        example = st.selectbox("Task", known, known.index(task.example or known[0]), key=f"{key}-example")
        if example == OWN_FILES:
            text.paragraph("Type the files' names here, and upload them below.", muted=True)
            names = ("explainer", "presumed", "query") if argues else ("domain", "problem", "goals", "vocabulary")
            data |= {name: st.text_input(name.capitalize(), key=f"{key}-{name}") or None for name in names}
        else:
            data["example"] = example
        data["instructions"] = st.text_area("Task's instructions", task.instructions, "content", key=f"{key}-words")
        data["practice"] = st.checkbox("Practice, which is not measured", task.practice, f"{key}-practice")
        data["minutes"] = (
            st.number_input(
                "Minutes", 0.0, value=task.minutes or 0.0, step=1.0, key=f"{key}-minutes", help="0 for no limit."
            )
            or None
        )
        text.paragraph("Comprehension questions, asked after this task:")
        data["comprehension"] = _questions(task.comprehension, f"{key}-questions")
    return data


def _questions(questions: tuple[Question, ...], key: str) -> list[dict[str, Any]]:
    blank = {"id": "", "text": "", "kind": "likert", "options": "", "answer": "", "scale": ""}
    blank_row = blank | {"attention": False, "optional": False}
    rows = [
        blank_row | question.model_dump(exclude_none=True) | {"options": f" {OPTIONS_APART} ".join(question.options)}
        for question in questions
    ]
    columns: dict[str, Any] = {
        "kind": st.column_config.SelectboxColumn(options=("likert", "choice", "text"), default="likert"),
        "options": st.column_config.TextColumn(f"options, with {OPTIONS_APART} between them"),
    }
    edited = st.data_editor(rows or [blank_row], num_rows="dynamic", column_config=columns, key=key)
    # An empty cell comes back as None or NaN.
    filled = [{name: cell for name, cell in row.items() if cell and isinstance(cell, str | bool)} for row in edited]
    return [
        row | {"options": str(row["options"]).split(OPTIONS_APART) if "options" in row else []}
        for row in filled
        if row.keys() & {"id", "text"}
    ]


def _recruiting(start: Design) -> dict[str, Any]:
    data: dict[str, Any] = {
        "sample_size": st.number_input("Sample size", 1, MAX_PARTICIPANTS, start.sample_size),
        "seed": st.number_input("Seed of the assignment", value=start.seed),
        "prolific": st.checkbox("Participants come from Prolific", start.prolific),
        "attention_failures_allowed": st.number_input(
            "Attention checks that one may fail", 0, value=start.attention_failures_allowed
        ),
        "idle_minutes": st.number_input("Idle minutes that make a drop-out", 1.0, value=float(start.idle_minutes)),
    }
    for name, label in (("completion", "Completion"), ("screen_out", "Screen-out")):
        left, right = st.columns(2)
        code = left.text_input(f"{label} code", placeholder="A random one")
        data[name] = {"code": code or None, "redirect": right.text_input(f"{label} address") or None}
    data["spending"] = {
        "input_price": st.number_input("Price of a million input tokens", 0.0),
        "output_price": st.number_input("Price of a million output tokens", 0.0),
        "cap": st.number_input("Spending cap", 0.0, value=None, placeholder="None"),
    }
    data["bonus"] = {
        "best_utility": st.number_input("Bonus for the best utility", 0.0, value=float(start.bonus.best_utility)),
        "correct_answer": st.number_input("Bonus for a correct answer", 0.0, value=float(start.bonus.correct_answer)),
    }
    return data
