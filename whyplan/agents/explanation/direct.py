"""The DIRECT route: help, a look at the step, and small talk. Code writes these, so they cannot be wrong."""

from whyplan.agents.conversation import Context, Turn
from whyplan.agents.explanation.cues import cued_topic, nearest_topic
from whyplan.agents.explanation.templates import number, say


def topic_of(message: str) -> str:
    return cued_topic(message, "direct") or nearest_topic(message, "direct") or "off-topic"


def reply(turn: Turn, topic: str, context: Context) -> Turn:
    step = context.step
    if topic != "utility":
        return turn.model_copy(update={"route": "DIRECT", "text": _text(topic, context)})
    met = (goal for goal in step.goals if goal.id in step.satisfied and not goal.hard)
    utility = float(sum(goal.utility for goal in met)) if step.plan else None
    return turn.model_copy(update={"route": "DIRECT", "text": say(topic, utility=number(utility)), "utility": utility})


def _text(topic: str, context: Context) -> str:
    step = context.step
    if topic == "plan":
        cost, budget = number(step.plan.cost if step.plan else None), number(context.solver.scenario.budget)
        return say(topic, status=step.status, plan=context.plan, cost=cost, budget=budget)
    if topic == "goals":
        return say(topic, groups=_groups(context))
    example = next((goal.id for goal in step.goals if goal.id not in step.satisfied and not goal.hard), "GOAL")
    return say(topic, switches=context.switches, goal=example)


def _groups(context: Context) -> list[tuple[str, list[tuple[str, str]]]]:
    step = context.step
    groups: dict[str, list[tuple[str, str]]] = {
        key: [] for key in ("hard", "enforced", "satisfied", "missing", "other")
    }
    for goal in step.goals:
        if goal.hard or goal.id in step.enforced:
            state = "hard" if goal.hard else "enforced"
        else:
            state = "other" if step.plan is None else "satisfied" if goal.id in step.satisfied else "missing"
        groups[state].append((goal.id, context.sentences[goal.id]))
    return [(say(f"{state} goals"), goals) for state, goals in groups.items()]
