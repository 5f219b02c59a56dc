"""A design from a form. It starts from a bundled design, and gives the same data and files as an upload would."""

from typing import Any, get_args

import streamlit as st

from whyplan import examples
from whyplan.examples import dialogues
from whyplan.service.studies.design import ARGUING, MAX_PARTICIPANTS, Aids, Arm, ArmKind, Design, Question, Task
from whyplan.ui import text
from whyplan.ui.study.entrance import unwrapped
from whyplan.ui.uploads import pddl_of

Data = dict[str, Any]

OWN_FILES = "my own files"
OPTIONS_APART = "|"
DIALOGUE_AIDS = ("argument_graph", "argument_summary", "own_words")
KINDS = {
    "template": "template: fixed questions",
    "llm": "llm: free text, with a language model",
    "embedded": "embedded: free text, with no language model",
    "single-shot": "single-shot: one explanation",
    "dialogue": "dialogue: questions and objections",
}
PLANNING_FILES = {
    "domain": "Domain",
    "problem": "Problem",
    "goals": "Goals and their points (optional)",
    "vocabulary": "Vocabulary (optional)",
}
ARGUMENT_FILES = {"explainer": "What the explainer knows", "presumed": "What participants are presumed to believe"}


def design_data(start: Design) -> tuple[Data, dict[str, str]]:
    """The design, and by name the text of each file that it names."""
    files: dict[str, str] = {}
    data = {
        "title": st.text_input("Title", start.title),
        "consent": _prose("Consent", start.consent),
        "instructions": _prose("Instructions", start.instructions),
    }
    with st.expander("Arms", expanded=True):
        count = st.number_input("Number of arms", 1, 10, len(start.arms), width=200, key=f"arms-{start.title}")
        more = (Arm(name=f"arm-{n + 1}", kind=start.arms[0].kind) for n in range(len(start.arms), count))
        arms = [_arm(arm) for arm in (*start.arms, *more)[:count]]
    with st.expander("Tasks"):
        count = st.number_input("Number of tasks", 1, 20, len(start.tasks), width=200)
        added = (Task(id=f"task-{n + 1}", title=f"Task {n + 1}", minutes=20) for n in range(len(start.tasks), count))
        tasks = [_task(task, start.argues, files) for task in (*start.tasks, *added)[:count]]
    with st.expander("Questionnaire"):
        questions = _questions(start.questionnaire, f"questionnaire-{start.title}")
    with st.expander("Recruiting"):
        recruiting = _recruiting(start)
    with st.expander("Bonuses and spending"):
        money = _money(start)
    return data | {"arms": arms, "tasks": tasks, "questionnaire": questions} | recruiting | money, files


def _prose(label: str, start: str, key: str | None = None) -> str:
    typed = st.text_area(label, unwrapped(start), "content", key=key)
    return start if typed == unwrapped(start) else typed


def _arm(arm: Arm) -> Data:
    key, argues = f"arm-{arm.name}", arm.kind in ARGUING
    kinds = [kind for kind in get_args(ArmKind) if (kind in ARGUING) == argues]
    offered = [aid for aid in Aids.model_fields if (aid in DIALOGUE_AIDS) == argues]
    with st.container(border=True):
        left, right = st.columns([1, 2])
        name = left.text_input("Arm's name", arm.name, key=f"{key}-name")
        kind = right.selectbox("Kind", kinds, kinds.index(arm.kind), KINDS.__getitem__, f"{key}-kind")
        aids = st.multiselect("Aids", offered, [], lambda aid: aid.replace("_", " "), f"{key}-aids", placeholder="None")
        words = _prose("Instructions for this arm alone", arm.instructions, f"{key}-words")
        label = "Also report those who ask at least this many questions (0 for no such subgroup)"
        least = st.number_input(label, 0, value=arm.engaged_from or 0, key=f"{key}-least")
    named = {"name": name, "kind": kind, "instructions": words}
    return named | {"aids": dict.fromkeys(aids, True), "engaged_from": least or None}


def _task(task: Task, argues: bool, files: dict[str, str]) -> Data:
    key, known = f"task-{task.id}", [*(dialogues.EXAMPLES if argues else examples.names()), OWN_FILES]
    with st.container(border=True):
        left, right = st.columns(2)
        data: Data = {"id": task.id, "title": left.text_input("Task's title", task.title, key=f"{key}-title")}
        example = right.selectbox("Task", known, known.index(task.example or known[0]), key=f"{key}-example")
        if example == OWN_FILES:
            data |= _own_task(task.id, argues, files)
        else:
            data |= {"example": example, "goals": task.goals if example == task.example else None}
        data["instructions"] = _prose("Task's instructions", task.instructions, f"{key}-words")
        left, right = st.columns(2, vertical_alignment="bottom")
        minutes = left.number_input(
            "Minutes (0 for no limit)", 0.0, None, task.minutes or 0.0, 1.0, "%g", f"{key}-time"
        )
        data["minutes"] = minutes or None
        data["practice"] = right.checkbox(
            "Practice, which is not measured", task.practice, f"{key}-practice", wrap=True
        )
        text.paragraph("Comprehension questions, asked after this task:")
        data["comprehension"] = _questions(task.comprehension, f"{key}-questions")
    return data


def _own_task(task_id: str, argues: bool, files: dict[str, str]) -> Data:
    data: Data = {}
    for part, label in (ARGUMENT_FILES if argues else PLANNING_FILES).items():
        if upload := st.file_uploader(label, key=f"task-{task_id}-{part}"):
            data[part] = f"{task_id}/{part}/{upload.name}"  # Two tasks may each have a problem.pddl.
            files[data[part]] = pddl_of(upload)
    if argues:
        return data | {"query": st.text_input("The formula to explain", key=f"task-{task_id}-query") or None}
    return data | {"budget": st.text_input("Budget (optional)", key=f"task-{task_id}-budget") or None}


def _questions(questions: tuple[Question, ...], key: str) -> list[Data]:
    blank = {"id": "", "text": "", "kind": "likert", "options": "", "answer": "", "scale": ""}
    blank_row = blank | {"attention": False, "optional": False}
    rows = [
        blank_row | question.model_dump(exclude_none=True) | {"options": f" {OPTIONS_APART} ".join(question.options)}
        for question in questions
    ]
    column = st.column_config
    columns: Data = {
        "text": column.TextColumn(width="medium"),
        "kind": column.SelectboxColumn(options=("likert", "choice", "text"), default="likert"),
        "options": column.TextColumn(f"options ({OPTIONS_APART} between)", width=140),
        "answer": column.TextColumn("right answer", width=100),
        "scale": column.TextColumn(help="Likert items with the same scale are averaged."),
        "attention": column.CheckboxColumn(help="A wrong answer counts towards screening out."),
    }
    edited = st.data_editor(rows or [blank_row], num_rows="dynamic", column_config=columns, key=key)
    # An empty cell comes back as None or NaN.
    filled = [{name: cell for name, cell in row.items() if cell and isinstance(cell, str | bool)} for row in edited]
    return [
        row | {"options": str(row["options"]).split(OPTIONS_APART) if "options" in row else []}
        for row in filled
        if row.keys() & {"id", "text"}
    ]


def _recruiting(start: Design) -> Data:
    data: Data = {"prolific": st.checkbox("Participants come from Prolific", start.prolific)}
    left, right = st.columns(2)
    allowed = start.attention_failures_allowed
    data |= {
        "sample_size": left.number_input("Sample size", 1, MAX_PARTICIPANTS, start.sample_size),
        "idle_minutes": right.number_input("Idle minutes that make a drop-out", 1, value=int(start.idle_minutes)),
        "seed": left.number_input("Seed of the assignment", value=start.seed),
        "places_per_block": right.number_input("Places for each arm in a block", 1, 100, start.places_per_block),
        "attention_failures_allowed": st.number_input("Attention checks that one may fail", 0, value=allowed),
    }
    for name, label in (("completion", "Completion"), ("screen_out", "Screen-out")):
        left, right = st.columns(2)
        code = left.text_input(f"{label} code", placeholder="A random one")
        address = right.text_input(f"{label} address, to send them to", placeholder="None")
        data[name] = {"code": code or None, "redirect": address or None}
    return data


def _money(start: Design) -> Data:
    (left, right), bonus = st.columns(2), start.bonus
    return {
        "bonus": {
            "best_utility": left.number_input("Bonus for the best utility", 0.0, value=float(bonus.best_utility)),
            "correct_answer": right.number_input("Bonus per right answer", 0.0, value=float(bonus.correct_answer)),
        },
        "spending": {
            "input_price": left.number_input("Price of a million input tokens", 0.0),
            "output_price": right.number_input("Price of a million output tokens", 0.0),
            "cap": left.number_input("Spending cap", 0.0, value=None, placeholder="None"),
        },
        "pause_after_failures": right.number_input(
            "Model failures in a row that pause admission", 1, value=start.pause_after_failures
        ),
    }
