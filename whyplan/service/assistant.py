"""The one way in for the UI, the CLI, the API and the evals."""

from copy import copy
from dataclasses import replace
from typing import Any

from whyplan.agents.llm import Llm
from whyplan.planning.control import Control
from whyplan.planning.requests import Runner
from whyplan.service.access.allowance import metered
from whyplan.service.analyses import Analyses
from whyplan.service.archive import Archive
from whyplan.service.context import Context
from whyplan.service.dialogues.ledger import Dialogues
from whyplan.service.goals import Goals
from whyplan.service.jobs.requests import Jobs
from whyplan.service.jobs.worker import Worker
from whyplan.service.models import Models
from whyplan.service.panels.hosting import Panels
from whyplan.service.plans import Plans
from whyplan.service.projects import Projects
from whyplan.service.proposals import Proposals
from whyplan.service.steps import Steps
from whyplan.service.store.database import Database
from whyplan.service.turns import Turns
from whyplan.service.vocabularies import Vocabularies
from whyplan.service.workbench import Grounder, Workbench


class Assistant:
    """Safe to share between threads. By default it searches in this process and starts nothing by itself.

    Programs that stay running get theirs from `startup.start_assistant`.
    """

    def __init__(
        self,
        database: Database | None = None,
        runner: Runner | None = None,
        control: Control | None = None,
        *,
        grounder: Grounder | None = None,
        analyses_ahead: bool = False,
    ):
        llm = Llm.from_settings()
        self.database = database or Database()
        self.analyses_ahead = analyses_ahead
        """Whether a full analysis starts in the background after each change that calls for one."""
        self.worker = Worker(self)
        self._enter(Context(self.database, Workbench(self.database, runner, grounder), control or Control(), llm))

    @property
    def user(self) -> str | None:
        return self.context.user

    def acting_as(self, user: str | None) -> "Assistant":
        return self._view(user=user)

    def controlled(self, control: Control) -> "Assistant":
        return self._view(control=control)

    def with_llm(self, llm: Llm | None) -> "Assistant":
        """None is the embedded mode."""
        return self._view(llm=llm)

    def close(self) -> None:
        """Stops this process's jobs, which another worker or the next start then takes up."""
        self.worker.stop()
        self.database.close()

    def _view(self, **changes: Any) -> "Assistant":
        view = copy(self)
        view._enter(replace(self.context, **changes))
        return view

    def _enter(self, context: Context) -> None:
        self.context = replace(context, llm=metered(context.llm, context.database, context.user))
        self.projects = Projects(self)
        self.goals = Goals(self)
        self.vocabulary = Vocabularies(self)
        self.models = Models(self)
        self.steps = Steps(self)
        self.turns = Turns(self)
        self.plans = Plans(self)
        self.analysis = Analyses(self)
        self.archive = Archive(self)
        self.dialogues = Dialogues(self)
        self.panels = Panels(self)
        self.proposals = Proposals(self)
        self.jobs = Jobs(self)
