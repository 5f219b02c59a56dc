"""Tasks of any size whose answers are known by counting."""

from decimal import Decimal

from whyplan.planning.ltlf.formula import Atom, Unary
from whyplan.planning.scenario import Goal, Scenario
from whyplan.planning.task import Action, Effect, Signature, Task, Variable


def shopping(items, budget, operator="FINAL"):
    """Each item costs 1 and is a goal, so the conflicts are all sets of `budget + 1` items."""
    atoms = [Atom("have", (f"i{item}",)) for item in range(items)]
    actions = tuple(
        Action("buy", atom.args, ((item, 0),), (Effect((), (item, 1)),), 1) for item, atom in enumerate(atoms)
    )
    variables = tuple(Variable((None, atom)) for atom in atoms)
    task = Task(
        f"shopping-{items}", Signature("shopping", {"object": ()}, {}, {}, {}), variables, (0,) * items, actions
    )
    return Scenario(task, tuple(Goal(atom.args[0], Unary(operator, atom)) for atom in atoms), Decimal(budget))
