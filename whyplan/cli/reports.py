"""The assistant's records, printed for people."""

from collections.abc import Sequence

from whyplan.cli.searching import limit_sentence
from whyplan.cli.terminal import print_conflicts, print_list, print_sets, print_table, say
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


def print_project(assistant: Assistant, project: ProjectRecord, steps: Sequence[StepRecord]) -> None:
    sentences = assistant.projects.situation(project.id).sentences
    budget = "no budget" if project.budget is None else f"budget {project.budget}"
    say(f"{project.name} ({project.id}): model {project.model}, {budget}", bold=True)
    goals = [(goal.id, "hard" if goal.hard else f"{goal.utility:g}", sentences[goal.id]) for goal in project.goals]
    print_table(goals, ("goal", "utility", "meaning"))
    print_list("Shelved goals", (f"{entry.goal.id}: {entry.cause}" for entry in project.shelved))
    if steps:
        numbers = {step.id: step.number for step in steps}
        say("Steps", bold=True)
        rows = [
            (step.number, numbers.get(step.parent_id or "", ""), step.model, step.status, _asked_for(step))
            for step in steps
        ]
        print_table(rows, ("step", "parent", "model", "status", "enforced; overrides"))


def print_step(assistant: Assistant, step: StepRecord) -> None:
    say(f"Step {step.number}: {_outcome(step)}", bold=True)
    if step.overrides:
        say(f"Supposing: {'; '.join(step.overrides)}")
    sentences = assistant.steps.situation(step.id).sentences
    print_table([(_state(step, goal.id, goal.hard), goal.id, sentences[goal.id]) for goal in step.goals])
    if step.plan:
        say("Plan", bold=True)
        lines = enumerate(assistant.plans.timeline(step.id), 1)
        print_table(
            [(f"{n}.", line.sentence + f" (meets {', '.join(line.met)})" * bool(line.met)) for n, line in lines]
        )
    elif step.status == "solved":
        say("The plan is empty: nothing needs to be done. Enforce a goal to ask for more.")


def print_answer(turn: TurnRecord) -> None:
    if turn.understood:
        say(f"(Read as: {turn.understood})", dim=True)
    say(turn.text)


def print_offers(turn: TurnRecord) -> None:
    for title, offers in (("To pick a reading:", turn.readings), ("You could ask next:", turn.next_questions)):
        if offers:
            say("\n".join((title, *(f"  {offer.label}  {offer.message}" for offer in offers))), dim=True)


def print_trace(turn: TurnRecord) -> None:
    say(f"Route {turn.route}, type {turn.type}{'' if turn.calls else ', no model'}", dim=True)
    for call in turn.calls:
        tokens = f", {call.input_tokens:,} tokens in and {call.output_tokens:,} out" * (call.mode == "llm")
        fault = f", failed: {call.fault}" if call.fault else ""
        say(f"  {call.agent}: {call.model} ({call.mode}), {1000 * call.seconds:,.0f} ms{tokens}{fault}", dim=True)


def print_analysis(found: Conflicts, sentences: dict[str, str]) -> None:
    print_conflicts({goal: sentences[goal] for goal in found.goals}, found.conflicts, found.corrections)
    if found.best_utility is not None:
        say(f"\nThe best utility {'is' if found.status == 'complete' else 'found so far is'} {found.best_utility:g}.")
    if found.status == "partial":
        say(f"Partial. {limit_sentence(found.limit)}. Each set is proven, but there may be more.")


def print_comparison(comparison: Comparison) -> None:
    before, after = comparison.before, comparison.after
    say(f"From step {before.number} to step {after.number}", bold=True)
    print_table([("before", _outcome(before)), ("after", _outcome(after))])
    print_list("Now supposed", (line for line in after.overrides if line not in before.overrides))
    print_list("No longer supposed", (line for line in before.overrides if line not in after.overrides))
    differences = [("Goals", comparison.goals), ("Enforced", comparison.enforced)]
    if before.status == after.status == "solved":
        differences += [("Satisfied", comparison.satisfied), ("Actions", comparison.actions)]
    for title, change in differences:
        print_list(title, (*(f"+ {item}" for item in change.added), *(f"- {item}" for item in change.removed)))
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
    print_list("Shelved, as they no longer make sense", (f"{entry.goal.id}: {entry.cause}" for entry in report.shelved))
    print_list("Back from the shelf", report.restored)
    print_list("The same in the PDDL, but about other objects or amounts", report.restated)
    print_list("No longer possible", report.impossible)
    print_list("Added from the PDDL", report.added)
    left = (f"{goal.id}: {goal.formula}" for goal in report.uncovered if goal.id not in report.added)
    print_list("New in :goal, and covered by no goal (`whyplan project goal add` adds one)", left)
    print_list("No longer in the PDDL, but kept", report.withdrawn)
    print_list("Constraints lifted", report.lifted)
    print_list("Unused words, kept", report.unused_words)
    print_list("No longer supposed", report.left_behind)
    print_list("Not honoured", report.notes)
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
    for title, sets in (("Conflicts gained", changes.gained), ("Conflicts lost", changes.lost)):
        if sets:
            print_sets(title, sets)
    if not changes.complete:
        say("Partial: more conflicts may have been gained or lost.")
