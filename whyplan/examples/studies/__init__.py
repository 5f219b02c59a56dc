"""The bundled study designs."""

from pathlib import Path

DESIGNS = {
    "afternoon": "Template against free-text explanations of goal conflicts",
    "greenhouse": "Single-shot against dialectical explanations",
}


def path(name: str) -> Path:
    return Path(__file__).parent / f"{name}.yaml"
