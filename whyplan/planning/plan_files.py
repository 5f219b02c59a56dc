"""Plans as files: writing them, and reading a user's own to see where it breaks."""

import csv
import io
import re
from collections import defaultdict
from collections.abc import Callable, Container, Iterator, Sequence
from dataclasses import dataclass
from itertools import accumulate

from whyplan.errors import InputError
from whyplan.planning import replay
from whyplan.planning.loading import Source, model_of, task_of
from whyplan.planning.ltlf.checking import check
from whyplan.planning.ltlf.formula import Comparison, Did, Formula, Junction, children
from whyplan.planning.ltlf.semantics import holds
from whyplan.planning.scenario import Scenario
from whyplan.planning.task import Action, Task
from whyplan.text_files import check_size, spreadsheet_safe

MAX_ACTIONS = 100_000

_WORDS = r"[^\s(),;*]+(?:[\s,]+[^\s(),;*]+)*+"
_ACTION = re.compile(
    rf"\s*(?:(?:step\s+)?[0-9.]+\s*[:.)]\s*|[0-9]+\s+|-\s+)?"
    rf"(?:\(\s*({_WORDS})\s*\)|([^\s(),;*]+\s*\(\s*(?:{_WORDS})?\s*\))|([^\s(),;*][^(),;*]*+)(?=$|\([0-9.]+\)$))"
    rf"\s*(?:\[[0-9.]+\]|\([0-9.]+\))?[\s,]*"
)


@dataclass(frozen=True)
class PlanFailure:
    position: int
    """The number of actions before the one that fails."""
    line: int
    action: str
    cause: str
    unmet: tuple[Formula, ...] = ()
    """The parts of the action's precondition that do not hold."""

    def __str__(self) -> str:
        return f"The plan breaks at action {self.position + 1} (line {self.line}), {self.action}. {self.cause}"


@dataclass(frozen=True)
class PlanReading:
    actions: tuple[int, ...]
    """The part of the plan that works, as indices into `Task.actions`."""
    failure: PlanFailure | None = None

    def fault(self, scenario: Scenario, enforced: Container[str] = ()) -> str | None:
        """Where the plan breaks, that it is over budget, or which hard or enforced goals it misses."""
        if self.failure:
            return str(self.failure)
        cost = replay.cost(scenario.task, self.actions)
        if scenario.budget is not None and cost > scenario.budget:
            return f"The plan costs {cost}, and the budget is {scenario.budget}."
        required = [goal for goal in scenario.goals if goal.hard or goal.id in enforced]
        satisfied = replay.satisfied(scenario.task, self.actions, required)
        missed = [f"'{goal.id}'" for goal in required if goal.id not in satisfied]
        return f"The plan does not satisfy {', '.join(missed)}, which it must." if missed else None


def read_plan(source: Source, text: str, name: str = "plan") -> PlanReading:
    """Takes `(drive van a b)` or `drive(van,a,b)`, numbered or not, or CSV with a column `action`.

    Raises InputError only for text that is no plan at all.
    """
    task = task_of(source)
    cases = defaultdict(list)
    for index, action in enumerate(task.actions):
        cases[action.name, action.args].append(index)
    state = replay.initial_state(task)
    done: list[int] = []
    for line, step in list(_steps(text, name)):
        applicable = [it for it in cases[step.name, step.args] if replay.is_met(task.actions[it].precondition, state)]
        if not applicable:
            written = f"({' '.join((step.name, *step.args))})"
            return PlanReading(tuple(done), PlanFailure(len(done), line, written, *_why_not(source, step, done, state)))
        done.append(applicable[0])
        state = replay.successor(task, state, task.actions[applicable[0]])
    return PlanReading(tuple(done))


def write_plan(task: Task, actions: Sequence[int]) -> str:
    """In the competition's format, which planners and validators read."""
    return "".join(f"{task.actions[index]}\n" for index in actions) + f"; cost = {replay.cost(task, actions):f}\n"


def write_plan_csv(task: Task, actions: Sequence[int], sentence: Callable[[Action], str] = str) -> str:
    file = io.StringIO()
    writer = csv.writer(file)
    writer.writerow(["number", "action", "description", "cost", "total cost"])
    costs = [replay.cost(task, [index]) for index in actions]
    for number, (index, cost, total) in enumerate(zip(actions, costs, accumulate(costs), strict=True), 1):
        description = spreadsheet_safe(sentence(task.actions[index]))
        writer.writerow([number, task.actions[index], description, f"{cost:f}", f"{total:f}"])
    return file.getvalue()


def _steps(text: str, name: str) -> Iterator[tuple[int, Did]]:
    check_size(text, name)
    count = 0
    for line, content in _cells(text.removeprefix("\ufeff").lower(), name):
        content, start = re.split("[;#]", content, maxsplit=1)[0].strip(), 0
        while start < len(content):
            match = _ACTION.match(content, start)
            if not match:
                cause = f"Expected an action such as (drive van a b), but found '{content[start : start + 60]}'."
                raise InputError(cause, name, line)
            words, start, count = re.findall(r"[^\s(),]+", match[1] or match[2] or match[3]), match.end(), count + 1
            if count > MAX_ACTIONS:
                raise InputError(f"The plan has more than {MAX_ACTIONS:,} actions.", name, line)
            yield line, Did(words[0], tuple(words[1:]))


def _cells(text: str, name: str) -> list[tuple[int, str]]:
    """Each line or, below a CSV header, each cell of the column `action`."""
    lines = text.splitlines()
    for skipped, header in enumerate(lines[:20]):
        for delimiter in ",;\t":
            titles = [title.strip(' "') for title in header.split(delimiter)]
            if "action" in titles and not header.startswith(("(", "#", "; ")):
                rows, column = csv.reader(lines[skipped + 1 :], delimiter=delimiter), titles.index("action")
                try:
                    return [(skipped + 1 + rows.line_num, row[column]) for row in rows if len(row) > column]
                except csv.Error as error:
                    raise InputError(f"This is not valid CSV: {error}.", name, skipped + 1 + rows.line_num) from None
    return list(enumerate(lines, 1))


def _why_not(source: Source, step: Did, done: list[int], state: replay.State) -> tuple[str, tuple[Formula, ...]]:
    """From the action as the domain states it, since grounding has dropped the conditions that never change."""
    from whyplan.planning.pddl.formulas import FormulaMaker

    model, task = model_of(source), task_of(source)
    try:
        check(step, task.signature)
    except InputError as error:
        return error.cause.replace("@", ""), ()
    schema = next(action for action in model.actions if action.name == step.name)
    if len(step.args) != len(schema.parameters) or not set(step.args) <= model.names.objects.keys():
        return f"'{step.name}' takes {len(schema.parameters)} objects.", ()
    with model.placing():
        binding = dict(zip((parameter.name for parameter in schema.parameters), step.args, strict=True))
        precondition = FormulaMaker(model, task).precondition(schema, binding)
    now = replay.trace(task, done)[-1:]
    is_conjunction = isinstance(precondition, Junction) and precondition.operator == "&"
    unmet = tuple(it for it in (children(precondition) if is_conjunction else [precondition]) if not holds(it, now))
    if not unmet:
        return "It needs a value that is undefined, or two of its effects contradict each other.", ()
    amounts = dict(task.constants) | {
        it.fluent: it.values[value] for it, value in zip(task.variables, state, strict=True)
    }
    needs = [
        f"{it} (it is {_amount(amounts.get(it.fluent))})" if isinstance(it, Comparison) else str(it)[:200]
        for it in unmet
    ]
    if needs == ["false"]:
        return "Its precondition can never hold for these objects.", unmet
    return f"It needs {' and '.join(needs)}, which {'does' if len(unmet) == 1 else 'do'} not hold there.", unmet


def _amount(amount: object) -> str:
    return "undefined" if amount is None else str(amount)
