"""A project's own words for the names in its PDDL. Every step, old or new, is shown in the current words."""

from whyplan.planning.vocabulary import Vocabulary
from whyplan.planning.vocabulary_files import read_vocabulary, write_vocabulary
from whyplan.service.limits import check_text
from whyplan.service.part import Part
from whyplan.service.records import ProjectRecord


class Vocabularies(Part):
    def get(self, project_id: str) -> Vocabulary:
        return self.assistant.projects.situation(project_id).vocabulary

    def text(self, project_id: str) -> str:
        """Every entry as a YAML file, ready to edit."""
        return write_vocabulary(self.get(project_id))

    def set(self, project_id: str, text: str, name: str = "vocabulary", *, key: str | None = None) -> ProjectRecord:
        check_text(text, "vocabulary")
        read_vocabulary(text, self.assistant.projects.situation(project_id).scenario.task, name)
        once = self.context.once(key, "vocabulary.set", project_id, text)
        return self.context.commit_edit(once, project_id, lambda project: {"vocabulary": text})

    def draft(self, project_id: str) -> str:
        """A fresh guess as a YAML file, by the language model if there is one. Nothing is stored."""
        from whyplan.agents.goals.naming import draft_vocabulary

        setting = self.assistant.projects.situation(project_id)
        vocabulary, calls = draft_vocabulary(setting.scenario.task, setting.source.domain, self.context.llm)
        notices = dict.fromkeys(" ".join(call.notice.split()) for call in calls if call.notice)
        return "".join(f"# {notice}\n" for notice in notices) + write_vocabulary(vocabulary)
