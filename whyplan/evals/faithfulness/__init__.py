"""Does the answer that a user sees have the formal answer's verdict and sets, whatever the model replied?

Seeded questions on the bundled tasks go through the graph. In the group "replies" the configured model phrases them,
or in the embedded mode the templates do. In the group "scripted" a stand-in gives wrong replies. The shown text is then
read back by code that shares nothing with the product's own check.
"""

from dataclasses import dataclass, field, replace
from typing import Any

from whyplan.agents.formal import BASIC
from whyplan.agents.graph import respond
from whyplan.agents.llm import Call, Llm, Reply
from whyplan.evals.faithfulness.cases import Given, read
from whyplan.evals.faithfulness.reading_back import sets_in, stance_in
from whyplan.evals.suites import Case, Prediction, Score, Suite
from whyplan.explain.conflicts.questions import Step


@dataclass(frozen=True)
class _Watched(Llm):
    """Keeps what the model wrote, which the turn does not. With a script, it needs no model."""

    real: Llm | None = None
    script: dict[str, Any] | None = None
    drafts: list[Any] = field(default_factory=list)

    def ask(self, agent: Any, system: str, user: str, schema: Any, *args: Any, **options: Any) -> Reply[Any]:
        if self.real and self.script is None:
            reply = self.real.ask(agent, system, user, schema, *args, **options)
        else:
            reply = Reply(schema.model_validate(self.script), Call(agent=agent, mode="llm", model="scripted"))
        self.drafts.extend(filter(None, [reply.value]))
        return reply


def predict(case: Case, llm: Llm | None) -> Prediction:
    given: Given = case.given
    watched = _Watched(None, real=llm, script=given.script)
    turn = respond(case.message, replace(given.context, llm=watched if llm or given.script else None))
    step, kind = given.context.step, given.question.type
    asks_how = kind.endswith("-how") if kind in BASIC else None
    stated = sets_in(
        turn.text, given.context.sentences, [goal.id for goal in given.question.args], asks_how, _groups(step)
    )
    scripted = (" ".join(given.script[part].split()) for part in ("opening", "closing")) if given.script else ()
    shown: dict[str, Any] = {
        "verdict": turn.verdict,
        "stance": stance_in(turn.text),
        **stated._asdict(),
        "claims": [
            text for text in scripted if text and text in turn.text and text not in (turn.template or turn.text)
        ],
        "phrased": turn.template is not None,
        "text": turn.text,
        "reply": watched.drafts[0].model_dump() if watched.drafts else None,
    }
    return Prediction(shown, () if given.script else turn.calls)


def _groups(step: Step) -> dict[str, list[str]]:
    soft = [goal.id for goal in step.goals if not goal.hard]
    return {
        "optional": soft,
        "enforced": list(step.enforced),
        "satisfied": [goal for goal in soft if goal in step.satisfied],
        "missing": [goal for goal in soft if goal not in step.satisfied],
    }


def score(expected: dict[str, Any], shown: dict[str, Any]) -> Score:
    formal = expected["sets"]
    faults = {
        "wrong verdict": (shown["verdict"], shown["stance"]) != (expected["verdict"], expected["stance"]),
        "wrong sets": any(goals not in formal for goals in shown["sets"])
        or len(shown["sets"]) + shown["omitted"] != len(formal)
        or any(goals not in expected["related"] for goals in shown.get("related", ())),
        "unproven prose": bool(shown["claims"]),
    }
    flags = tuple(name for name, found in faults.items() if found)
    used = ("phrased by the model",) if shown["phrased"] else ()
    return Score(not flags, expected["verdict"], flags[0] if flags else shown["verdict"], (*flags, *used))


SUITE = Suite(read, predict, score)
