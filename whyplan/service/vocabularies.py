"""A project's own words for the names in its PDDL. Every step, old or new, is shown in the current words."""

import json
from collections.abc import Mapping
from typing import Any

import yaml

from whyplan.errors import InputError
from whyplan.planning.task import Task
from whyplan.planning.vocabulary import SECTIONS, Vocabulary
from whyplan.planning.vocabulary_files import carry_over, write_vocabulary
from whyplan.service.limits import check_text
from whyplan.service.part import Part
from whyplan.service.records import ProjectRecord
from whyplan.text_files import load_data


class Vocabularies(Part):
    def get(self, project_id: str) -> Vocabulary:
        return self.assistant.projects.situation(project_id).vocabulary

    def text(self, project_id: str) -> str:
        """Every entry as a YAML file, ready to edit. Those that only other versions of the model use come last."""
        setting = self.assistant.projects.situation(project_id)
        data = yaml.safe_load(write_vocabulary(setting.vocabulary))
        stored = _by_name(load_data(setting.project.vocabulary or "", "vocabulary"))
        for section in SECTIONS:
            for name, entry in _by_name(stored.get(section)).items():
                data[section].setdefault(name, entry)
        return _as_yaml(data)

    def set(self, project_id: str, text: str, name: str = "vocabulary", *, key: str | None = None) -> ProjectRecord:
        """Replaces the stored file."""
        check_text(text, "vocabulary")
        task = self.assistant.projects.situation(project_id).scenario.task
        once = self.context.once(key, "vocabulary.set", project_id, text)
        return self.context.commit_edit(once, project_id, lambda project: _checked(project, task, text, name))

    def edit(
        self, project_id: str, entries: Mapping[str, Mapping[str, Any]], *, key: str | None = None
    ) -> ProjectRecord:
        """Replaces some entries, given in the file's shape, and keeps the rest."""
        check_text(json.dumps(entries, ensure_ascii=False), "vocabulary")
        task = self.assistant.projects.situation(project_id).scenario.task

        def edit(project: ProjectRecord) -> dict[str, Any]:
            data = _by_name(load_data(project.vocabulary or "", "vocabulary"))
            for section, changed in _by_name(entries).items():
                data[section] = _by_name(data.get(section)) | _by_name(changed)
            return _checked(project, task, _as_yaml(data), "vocabulary")

        return self.context.commit_edit(
            self.context.once(key, "vocabulary.edit", project_id, entries), project_id, edit
        )

    def draft(self, project_id: str) -> str:
        """A fresh guess as a YAML file, by the language model if there is one. Nothing is stored."""
        from whyplan.agents.goals.naming import draft_vocabulary

        setting = self.assistant.projects.situation(project_id)
        vocabulary, calls = draft_vocabulary(setting.scenario.task, setting.source.domain, self.context.llm)
        notices = dict.fromkeys(" ".join(call.notice.split()) for call in calls if call.notice)
        return "".join(f"# {notice}\n" for notice in notices) + write_vocabulary(vocabulary)


def _checked(project: ProjectRecord, task: Task, text: str, name: str) -> dict[str, Any]:
    """Entries that a revision left unused may stay, for earlier steps and later models. New ones must fit."""
    tolerated = carry_over(project.vocabulary, task)[1]
    for fault in carry_over(text, task, name)[1]:
        if fault not in tolerated:
            raise InputError(fault, name)
    return {"vocabulary": text}


def _by_name(entries: Mapping[str, Any] | None) -> dict[str, Any]:
    return {name.strip().lower(): entry for name, entry in (entries or {}).items()}


def _as_yaml(data: dict[str, Any]) -> str:
    return yaml.safe_dump(data, sort_keys=False, allow_unicode=True, width=1000)
