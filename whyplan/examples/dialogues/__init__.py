"""The bundled arguments. Each is a folder with the explainer's knowledge and the other side's likely beliefs."""

from dataclasses import dataclass
from pathlib import Path

from whyplan.errors import InputError, did_you_mean

_FOLDER = Path(__file__).parent


@dataclass(frozen=True)
class Example:
    title: str
    story: str
    query: str
    explainer: Path
    explainee: Path


EXAMPLES = {
    "greenhouse": Example(
        "The greenhouse robot",
        "Your robot Fern should water the tomatoes every morning, and today it has not. You can see water in the "
        "barrel, the soil looks dry, Fern stands on its dock, and a blue lamp blinks on its lid.",
        "!waters",
        _FOLDER / "greenhouse" / "explainer.kb",
        _FOLDER / "greenhouse" / "explainee.kb",
    )
}


def example(name: str) -> Example:
    if name not in EXAMPLES:
        raise InputError(f"There is no example '{name}' to argue about.{did_you_mean(name, EXAMPLES)}")
    return EXAMPLES[name]
