"""The bundled planning tasks. Each is a folder with a problem, its goals and a vocabulary."""

from dataclasses import dataclass
from pathlib import Path

from whyplan.errors import InputError, did_you_mean
from whyplan.planning.loading import Source

_FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Example:
    title: str
    story: str
    domain: str
    """The folder that holds its domain."""


EXAMPLES = {
    "afternoon": Example(
        "A parent's afternoon",
        "Sam leaves work at 15:00, has two children to collect and more wishes than the afternoon can hold.",
        "afternoon",
    ),
    "afternoon-intro": Example(
        "A short afternoon", "One child, six goals and two and a half hours: the quickest way to learn.", "afternoon"
    ),
    "deliveries": Example(
        "A delivery round", "Seven parcels, a van with room for three, and a battery that lasts 30 km.", "deliveries"
    ),
    "rover": Example("A day on Mars", "A rover chooses between rock samples and photos on one charge.", "rover"),
    "workshop": Example(
        "A week in the workshop", "Thirty orders compete for seven machines, and a machine may break down.", "workshop"
    ),
}


def names() -> list[str]:
    return list(EXAMPLES)


def story_of(title: str) -> str | None:
    return next((example.story for example in EXAMPLES.values() if example.title == title), None)


def source(name: str) -> Source:
    if name not in EXAMPLES:
        raise InputError(f"There is no example '{name}'.{did_you_mean(name, EXAMPLES)}")
    folder = _FOLDER / name
    domain = _FOLDER / EXAMPLES[name].domain / "domain.pddl"
    return Source.from_files(
        domain, folder / "problem.pddl", folder / "goals.yaml", vocabulary=folder / "vocabulary.yaml"
    )
