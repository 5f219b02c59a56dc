"""From the model to the task: the steps in order."""

from functools import lru_cache

from whyplan.planning.ltlf.formula import Atom
from whyplan.planning.pddl.amounts import possible_amounts
from whyplan.planning.pddl.derived import inline_negations, strata, unfold_recursive_foralls
from whyplan.planning.pddl.encoding import ActionEncoder, encode_rules
from whyplan.planning.pddl.grounding import Grounder
from whyplan.planning.pddl.model import Model
from whyplan.planning.pddl.mutexes import mutex_groups
from whyplan.planning.pddl.normal_form import normal_form
from whyplan.planning.pddl.pruning import pruned_task
from whyplan.planning.pddl.variables import Variables
from whyplan.planning.task import Task


def translate(model: Model) -> tuple[Task, tuple[str, ...]]:
    """The part of the task that can change, and notes for the user."""
    with model.placing():
        lifted = normal_form(model)
        grounder = Grounder(model, lifted)
        ground = grounder.ground()
        unfold_recursive_foralls(ground, model)
        inline_negations(ground, model)
        groups = mutex_groups(ground, lifted, grounder.instances)
        layers = strata(ground, model)
        variables = Variables(ground, model, groups, layers, possible_amounts(ground, model, layers))
        actions, rules = ActionEncoder(variables).actions(), encode_rules(variables)
        return pruned_task(variables, actions, [*rules, *variables.axioms]), tuple(ground.notes)


@lru_cache(maxsize=4)
def exclusive_groups(model: Model) -> list[frozenset[Atom]]:
    """Every known group of atoms of which at most one holds. The task's variables keep only some of them."""
    with model.placing():
        lifted = normal_form(model)
        grounder = Grounder(model, lifted)
        ground = grounder.ground()
    groups = mutex_groups(ground, lifted, grounder.instances)
    return [frozenset(Atom(*ground.atoms[atom]) for atom in group) for group in groups]
