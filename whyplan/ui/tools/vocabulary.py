"""The project's own words for the names in its PDDL: in a form, entry by entry, or as one file."""

from collections.abc import Sequence
from typing import Any

import streamlit as st

from whyplan.planning.vocabulary import SLOT, Vocabulary
from whyplan.ui import controls, text, work
from whyplan.ui.steps.desk import Desk
from whyplan.ui.text import literal

PAGE = 12
SECTIONS = {
    "objects": "Things",
    "types": "Kinds of thing",
    "predicates": "Facts",
    "functions": "Amounts",
    "actions": "Actions",
}
FIELDS = {
    "objects": {"name": "Name of {}"},
    "types": {"name": "Name of {}"},
    "predicates": {"sentence": "Sentence for {}", "negative": "When {} is false"},
    "functions": {"name": "Name of {}", "unit": "Unit of {}"},
    "actions": {"sentence": "Sentence for {}"},
}
AS_FILE = "The whole file"


def draw(desk: Desk) -> None:
    text.heading("Your own words")
    text.paragraph(
        "Plans, goals and answers use these words, and so can your questions. Separate other words with a semicolon.",
        muted=True,
    )
    vocabulary = desk.assistant.vocabulary.get(desk.project.id)
    parts = {title: section for section, title in SECTIONS.items() if vocabulary.section(section)}
    part = st.segmented_control(
        "Part", [*parts, AS_FILE], default=next(iter(parts)), required=True, label_visibility="collapsed"
    )
    if part == AS_FILE:
        _file(desk)
    else:
        _entries(desk, vocabulary, parts[part])


def _entries(desk: Desk, vocabulary: Vocabulary, section: str) -> None:
    entries = vocabulary.section(section)
    search = st.text_input("Search", type="search", live=True, width=320).casefold() if len(entries) > PAGE else ""
    found = [name for name, entry in entries.items() if search in f"{name} {entry.text}".casefold()]
    with controls.paged(found, PAGE, f"words-{section}") as names:
        _form(desk, vocabulary, section, names)


def _form(desk: Desk, vocabulary: Vocabulary, section: str, names: Sequence[str]) -> None:
    prefix = f"words-{desk.project.id}-{hash(desk.project.vocabulary)}-{section}"
    written = {name: _written(vocabulary, section, name) for name in names}

    def save() -> None:
        typed = {
            name: {field: st.session_state[f"{prefix}-{name}-{field}"] for field in written[name]} for name in names
        }
        edits: dict[str, Any] = {
            name: {**fields, "synonyms": fields["synonyms"].split(";")}
            for name, fields in typed.items()
            if fields != written[name]
        }
        desk.run("Saving…", lambda a: a.vocabulary.edit(desk.project.id, {section: edits}), _saved)

    labels = {**FIELDS[section], "synonyms": "Other words for {}"}
    with st.form(prefix, border=False):
        for name in names:
            slots = "".join(f" {{{parameter.name}}}" for parameter in vocabulary.parameters(section, name))
            with st.container(horizontal=True):
                for field, label in labels.items():
                    title = label.format(f"{name}{slots}" if field in ("name", "sentence") else name)
                    st.text_input(literal(title), written[name][field], key=f"{prefix}-{name}-{field}")
        st.form_submit_button("Save the words", type="primary", on_click=save)


def _written(vocabulary: Vocabulary, section: str, name: str) -> dict[str, str]:
    """An entry's fields, with each argument by its name where no two share one."""
    entry, names = vocabulary.section(section)[name], [p.name for p in vocabulary.parameters(section, name)]
    values = {"name": entry.text, "sentence": entry.text, "negative": entry.negative, "unit": entry.unit}
    fields = {**{field: values[field] for field in FIELDS[section]}, "synonyms": "; ".join(entry.synonyms)}
    if len(set(names)) < len(names):
        return fields
    return {field: SLOT.sub(lambda slot: f"{{{names[int(slot[1]) - 1]}}}", value) for field, value in fields.items()}


def _file(desk: Desk) -> None:
    project = desk.project
    shown: str | None = project.vocabulary or desk.assistant.vocabulary.text(project.id)
    if st.toggle("Start again from an automatic draft", help="By the language model, if there is one."):
        key = ("draft", project.id, project.model)
        shown = work.result(desk.assistant, key, "Drafting…", lambda a: a.vocabulary.draft(project.id))
    if shown is None:
        return
    field = f"vocabulary-{project.id}-{hash(shown)}"

    def save() -> None:
        typed = st.session_state[field]
        desk.run("Saving…", lambda a: a.vocabulary.set(project.id, typed), _saved)

    with st.form("vocabulary-file", border=False):
        st.text_area("Vocabulary as YAML", shown, 480, key=field)
        st.form_submit_button("Save the words", type="primary", on_click=save)
    controls.download("Download", shown, "vocabulary.yaml")


def _saved(_: object) -> None:
    work.notify("The words are saved.")
