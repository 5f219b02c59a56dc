"""What a study checks and fixes when it opens: the model, the prompts, and each task's best utility."""

from dataclasses import replace
from functools import cache
from importlib.metadata import version
from pathlib import Path
from typing import get_args

from pydantic import BaseModel

from whyplan import prompts
from whyplan.agents.llm import Agent, Llm
from whyplan.errors import InputError
from whyplan.planning.loading import Source
from whyplan.service.assistant import Assistant
from whyplan.service.store.receipts import digest
from whyplan.service.store.tables import now
from whyplan.service.studies.records import Frozen, Study, TaskFacts


class _Probe(BaseModel):
    word: str


def freeze(assistant: Assistant, study: Study) -> Frozen:
    design, llm = study.design, assistant.context.llm
    models = {agent: llm.model(agent) for agent in get_args(Agent)} if llm and design.needs_model else {}
    if design.needs_model:
        check_model(llm)
    if study.record.purpose == "real" and any(arm.has_free_text or arm.aids.own_words for arm in design.arms):
        _check_encoder()
    tasks = {name: _facts(assistant, source) for name, source in study.setup.sources.items()}
    return Frozen(time=now(), release=installed_release(), models=models, prompts=prompts_digest(), tasks=tasks)


def frozen_llm(llm: Llm | None, study: Study) -> Llm | None:
    """The settings give the endpoint and its key, and the study gives the models."""
    return llm and replace(llm, models=study.frozen.models)


def misfits(study: Study) -> list[str]:
    """The frozen files that this release cannot run, unless the researcher has accepted that.

    A prompt that the release has retired is known before anyone is let in. Other misfits show only in use.
    """
    if study.record.frozen is None or prompts_digest() in (study.frozen.prompts, study.record.accepted_prompts):
        return []
    retired = study.prompts.keys() - installed_prompts().keys() if study.design.needs_model else ()
    return sorted({*study.record.misfits, *(file for file in retired if file.endswith(".md"))})


def check_model(llm: Llm | None) -> None:
    needs = "An llm arm needs a working language model"
    if llm is None:
        raise InputError(f"{needs}. Set OPENAI_API_KEY or OPENAI_BASE_URL, or make it an embedded arm.")
    for model, agent in {llm.model(agent): agent for agent in get_args(Agent)}.items():
        if fault := llm.ask(agent, "Reply with the word ready.", "Ready?", _Probe, max_tokens=100).call.fault:
            raise InputError(f"{needs}, and a call to {model} failed ({fault}). `whyplan doctor` tells more.")


@cache
def installed_prompts() -> dict[str, str]:
    folder = Path(prompts.__file__).parent
    files = sorted(path for path in folder.rglob("*") if path.suffix in (".md", ".yaml"))
    return {path.relative_to(folder).as_posix(): path.read_text(encoding="utf-8") for path in files}


@cache
def prompts_digest() -> str:
    return digest(installed_prompts())


@cache
def installed_release() -> str:
    return version("whyplan")


def _check_encoder() -> None:
    """An llm arm needs it too, for its fallback."""
    from whyplan.agents import encoder

    try:
        encoder.embed(["Why is there no plan?"])
    except encoder.ModelUnavailable as error:
        raise InputError(f"An arm with free text cannot open. {error}") from None


def _facts(assistant: Assistant, source: Source) -> TaskFacts:
    """It also leaves every conflict known, so that no participant waits for one."""
    local = assistant.acting_as(None)
    with local.projects.scratch(source) as project:
        found = local.analysis.complete(project.id)
        best = found.best_utility if found.status == "complete" else None
        return TaskFacts(best_utility=best, goals=local.projects.situation(project.id).sentences)
