"""The assistant's records, printed for people."""

import re
from collections.abc import Iterable, Sequence
from typing import Any

import click

from whyplan.planning.outcomes import GoalSet
from whyplan.service.assistant import Assistant
from whyplan.service.records import (
    Comparison,
    Conflicts,
    ModelRecord,
    PlanCheck,
    ProjectRecord,
    SetChanges,
    StepRecord,
    TurnRecord,
)

_SETS_SHOWN = 50
_CONTROL_CHARACTERS = re.compile(r"[\0-\x08\x0b-\x1f\x7f-\x9f]")


def say(text: str, **style: Any) -> None:
    """Text from a file or a model cannot send commands to the terminal."""
    click.secho(_CONTROL_CHARACTERS.sub("\ufffd", text), **style)


def print_table(rows: Sequence[Sequence[object]], indent: str = "  ") -> None:
    cells = [[" ".join(str(cell).split()) for cell in row] for row in rows]
    widths = [max(map(len, column)) for column in zip(*cells, strict=True)]
    for row in cells:
        say(indent + "  ".join(cell.ljust(width) for cell, width in zip(row, widths, strict=True)).rstrip())


def print_project(assistant: Assistant, project: ProjectRecord, steps: Iterable[StepRecord]) -> None:
    sentences = assistant.projects.situation(project.id).sentences
    budget = "no budget" if project.budget is None else f"budget {project.budget}"
    say(f"{project.name} ({project.id}): model {project.model}, {budget}", bold=True)
    print_table([(g.id, "hard" if g.hard else f"utility {g.utility:g}", sentences[g.id]) for g in project.goals])
    _list("Shelved goals", (f"{entry.goal.id}: {entry.cause}" for entry in project.shelved))
    numbers = {step.id: (step.number, step) for step in steps}
    if numbers:
        say("Steps", bold=True)
        rows = [
            (number, numbers[s.parent_id][0] if s.parent_id else "", s.model, s.status, _asked_for(s))
            for number, s in numbers.values()
        ]
        print_table([("step", "parent", "model", "status", "enforced; overrides"), *rows])


def print_step(assistant: Assistant, step: StepRecord) -> None:
    say(f"Step {step.number}: {_outcome(step)}", bold=True)
    if step.overrides:
        say(f"Supposing: {'; '.join(step.overrides)}")
    sentences = assistant.steps.situation(step.id).sentences
    print_table([(_state(step, goal.id, goal.hard), goal.id, sentences[goal.id]) for goal in step.goals])
    if step.plan:
        say("Plan", bold=True)
        lines = enumerate(assistant.plans.timeline(step.id), 1)
        print_table([(f"{n}.", line.sentence, f"meets {', '.join(line.met)}" if line.met else "") for n, line in lines])


def print_turn(turn: TurnRecord, already_shown: str | None) -> None:
    if turn.understood:
        say(f"(Read as: {turn.understood})", dim=True)
    if turn.text != already_shown:
        say(turn.text)
    for title, offers in (("To pick a reading:", turn.readings), ("You could ask next:", turn.next_questions)):
        if offers:
            say("\n".join((title, *(f"  {offer.label}  {offer.message}" for offer in offers))), dim=True)


def print_conflicts(found: Conflicts) -> None:
    if found.status == "complete" and not found.conflicts:
        say("There are no conflicts.")
    else:
        _print_sets("Conflicts", found.conflicts)
        _print_sets("Corrections", found.corrections)
    if found.best_utility is not None:
        say(f"The best utility {'is' if found.status == 'complete' else 'found so far is'} {found.best_utility:g}.")
    if found.status == "partial":
        say("Partial: each set is proven, but there may be more.")


def print_comparison(comparison: Comparison) -> None:
    before, after = comparison.before, comparison.after
    say(f"From step {before.number} to step {after.number}", bold=True)
    print_table([("before", _outcome(before)), ("after", _outcome(after))])
    _list("Now supposed", (line for line in after.overrides if line not in before.overrides))
    _list("No longer supposed", (line for line in before.overrides if line not in after.overrides))
    differences = [("Goals", comparison.goals), ("Enforced", comparison.enforced)]
    if before.status == after.status == "solved":
        differences += [("Satisfied", comparison.satisfied), ("Actions", comparison.actions)]
    for title, change in differences:
        _list(title, (*(f"+ {item}" for item in change.added), *(f"- {item}" for item in change.removed)))
    _print_changes(comparison.conflicts)


def print_check(check: PlanCheck) -> None:
    say(f"The plan works, and costs {check.cost}." if check.works else f"The plan does not work. {check.fault}")
    say(f"Satisfied{' up to there' if check.breaks_at else ''}: {', '.join(check.satisfied) or 'none'}")
    if not check.breaks_at:
        say(f"Missing: {', '.join(check.missed) or 'none'}")


def print_revision(model: ModelRecord) -> None:
    say(f"Model {model.version} is now the current one.", bold=True)
    if (report := model.report) is None:
        return
    _list("Shelved, as they no longer make sense", (f"{entry.goal.id}: {entry.cause}" for entry in report.shelved))
    _list("Back from the shelf", report.restored)
    _list("The same in the PDDL, but about other objects or amounts", report.restated)
    _list("No longer possible", report.impossible)
    _list("Added from the PDDL", report.added)
    left = (f"{goal.id}: {goal.formula}" for goal in report.uncovered if goal.id not in report.added)
    _list("New in :goal, and covered by no goal (`whyplan project goal add` adds one)", left)
    _list("No longer in the PDDL, but kept", report.withdrawn)
    _list("Constraints lifted", report.lifted)
    _list("Unused words, kept", report.unused_words)
    _list("No longer supposed", report.left_behind)
    _list("Not honoured", report.notes)
    _print_changes(report.conflicts)
    if report.last_plan:
        say("The last plan", bold=True)
        print_check(report.last_plan)


def _outcome(step: StepRecord) -> str:
    if step.status != "solved":
        return "no plan satisfies the enforced goals" if step.status == "unsolvable" else "unknown, a limit was reached"
    proof = {True: ", proven the cheapest", False: ", not proven the cheapest"}[step.proven_cheapest]
    budget = "" if step.budget is None else f" of a budget of {step.budget}"
    return f"a plan with utility {step.utility:g} that costs {step.cost}{budget}{proof * (step.origin == 'cheapest')}"


def _state(step: StepRecord, goal_id: str, hard: bool) -> str:
    if hard or goal_id in step.enforced:
        return "hard" if hard else "enforced"
    return "" if step.status != "solved" else "satisfied" if goal_id in step.satisfied else "missing"


def _asked_for(step: StepRecord) -> str:
    return "; ".join(("a plan file" if step.origin == "file" else ", ".join(step.enforced) or "none", *step.overrides))


def _print_changes(changes: SetChanges) -> None:
    if changes.complete and not (changes.gained or changes.lost):
        say("The conflicts are the same.")
    _print_sets("Conflicts gained", changes.gained)
    _print_sets("Conflicts lost", changes.lost)
    if not changes.complete:
        say("Partial: more conflicts may have been gained or lost.")


def _print_sets(title: str, sets: Sequence[GoalSet]) -> None:
    lines = [", ".join(goals) or "(the hard goals alone)" for goals in sets[:_SETS_SHOWN]]
    if len(sets) > _SETS_SHOWN:
        lines.append(f"and {len(sets) - _SETS_SHOWN:,} more; --json lists them all")
    _list(f"{title} ({len(sets):,})", lines)


def _list(title: str, items: Iterable[str]) -> None:
    if lines := [f"  {item}" for item in items]:
        say(title, bold=True)
        say("\n".join(lines))
