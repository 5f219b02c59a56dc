"""Seeded random scenarios with every feature that the search must handle."""

import random
from decimal import Decimal

from tests.planning.random_formulas import random_formula
from whyplan.planning.ltlf.formula import Atom, Did, Junction, Unary
from whyplan.planning.scenario import Goal, Scenario
from whyplan.planning.task import Action, Effect, Signature, Task, Variable


def random_task(rng):
    sizes = [rng.choice((2, 2, 3, 4)) for _ in range(rng.randint(3, 6))]
    basic = len(sizes)
    # A variable that walks a tree by itself has branches that lead nowhere, which are detours.
    walker = rng.choice((None, 0))
    sizes[0] = sizes[0] if walker is None else 6
    layers = sorted(rng.randint(0, 1) for _ in range(rng.choice((0, 0, 1, 3))))
    sizes += [2] * len(layers)
    initial = [0 if rng.random() < 0.8 else rng.randrange(size) for size in sizes]
    # A variable that only counts up makes others unreadable, which gives forgetting something to do.
    one_way = {variable for variable in range(basic) if rng.random() < 0.3}
    conditional, halves = rng.choice((0, 0, 0.3)), rng.random() < 0.2

    def facts(count, among):
        return {variable: rng.randrange(sizes[variable]) for variable in rng.sample(among, min(count, len(among)))}

    def action(number):
        # Sometimes the world has two halves that no action spans, so that goals can be independent.
        near = range(number % 2, basic, 2) if halves else range(basic)
        precondition, effects = facts(rng.choice((0, 1, 1, 2, 2)), near if halves else range(len(sizes))), []
        for variable, value in facts(rng.choice((0, 1, 1, 1, 2, 2)), near).items():
            if variable == walker:
                continue
            if variable in one_way and value:
                precondition[variable] = value - 1
            elif variable in one_way:
                continue
            effects.append(Effect((), (variable, value)))
        while rng.random() < conditional:
            condition = tuple(facts(rng.randint(1, 2), range(len(sizes))).items())
            effects.insert(rng.randint(0, len(effects)), Effect(condition, *facts(1, range(basic)).items()))
        cost = rng.choice((0, 1, 1, 1, 2, 3))
        return Action(f"a{number % 3}", (f"o{number}",), tuple(precondition.items()), tuple(effects), cost)

    axioms = []
    for variable, layer in enumerate(layers, basic):
        for _ in range(rng.randint(1, 2)):
            body = facts(rng.randint(1, 2), [v for v in range(len(sizes)) if v != variable])
            for other in [v for v in body if v >= basic and layers[v - basic] >= layer]:
                del body[other]
                if layers[other - basic] == layer:
                    body[other] = 1 - initial[other]
            axioms.append(Effect(tuple(body.items()), (variable, 1 - initial[variable])))
    variables = tuple(
        Variable(
            tuple(Atom(f"v{variable}", (f"d{value}",)) for value in range(size)), ([-1] * basic + layers)[variable]
        )
        for variable, size in enumerate(sizes)
    )
    actions = tuple(action(number) for number in range(rng.randint(10, 26)))
    for value in range(1, 6) if walker is not None else ():
        parent = rng.randrange(value)
        for here, there in ((parent, value), (value, parent)):
            walk = Effect((), (walker, there))
            actions += (Action("walk", (f"d{here}", f"d{there}"), ((walker, here),), (walk,), rng.choice((0, 1))),)
    signature = Signature("random", {"object": ()}, {}, {}, {})
    return Task(str(rng.random()), signature, variables, tuple(initial), actions, tuple(axioms))


def random_goal(rng, task, name, hard=False):
    atoms = list(task.facts)
    kind = rng.random()
    if kind < 0.4:
        formula = Unary("FINAL", rng.choice(atoms) if kind < 0.35 else Unary("!", rng.choice(atoms)))
    elif kind < 0.5:
        formula = Unary("FINAL", Junction("&", tuple(rng.sample(atoms, 2))))
    elif kind < 0.6:
        formula = Unary("F", rng.choice(atoms))
    else:
        action = rng.choice(task.actions)
        propositions = [*atoms, *atoms, Did(action.name), Did(action.name, action.args), Did("a0"), Atom("never")]
        formula = random_formula(rng, propositions, rng.randint(1, 3))
    return Goal(name, formula, utility=rng.randint(1, 4), hard=hard)


def random_scenario(seed):
    rng = random.Random(seed)
    task = random_task(rng)
    goals = [random_goal(rng, task, f"g{number}") for number in range(rng.randint(3, 7))]
    if rng.random() < 0.1:
        goals.append(Goal("twin", goals[0].formula))
    goals += [random_goal(rng, task, f"h{number}", hard=True) for number in range(rng.choice((0, 0, 0, 1, 2)))]
    return Scenario(task, tuple(goals), rng.choice((None, None, *map(Decimal, (0, 1, 2, 2, 3, 3, 4, 6)))))
