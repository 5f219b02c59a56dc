"""The translator's own pipeline, from text to our task."""

import contextlib
import hashlib
import io
import itertools
import threading
from typing import Any

from fast_downward.translate import axiom_rules, fact_groups, instantiate, main, normalize, options, pddl
from fast_downward.translate.pddl_parser import lisp_parser, parsing_functions

from whyplan.errors import InputError
from whyplan.planning.ltlf.formula import Atom, Formula, Unary, all_of, any_of, negation
from whyplan.planning.scenario import Goal
from whyplan.planning.task import Action, Effect, Parameter, Signature, Task, Variable

_LOCK = threading.Lock()


def ground(domain: str, problem: str) -> tuple[Task, tuple[Goal, ...]]:
    with _LOCK, contextlib.redirect_stdout(io.StringIO()):
        options.set_options(["d", "p", "--keep-no-ops"])
        try:
            lifted = parsing_functions.parse_task(
                *(lisp_parser.parse_nested_list(t.splitlines()) for t in (domain, problem))
            )
        except (Exception, SystemExit) as error:
            raise InputError(str(error)) from None
        return _ground(lifted, hashlib.sha256((domain + problem).encode()).hexdigest())


def _ground(lifted: Any, key: str) -> tuple[Task, tuple[Goal, ...]]:
    types = {t.name: () for t in lifted.types} | {
        k: tuple(dict.fromkeys(v)) for k, v in instantiate.get_objects_by_type(lifted.objects, lifted.types).items()
    }
    types["object"] = tuple(o.name for o in lifted.objects)

    def parameters(typed: Any) -> tuple[Parameter, ...]:
        kinds = [p.type_name if isinstance(p.type_name, str) else "object" for p in typed]
        return tuple(Parameter(p.name[1:], types[k], k) for p, k in zip(typed, kinds, strict=True))

    def formula(c: Any, env: dict[str, str]) -> Formula:
        if isinstance(c, pddl.Literal):
            args = tuple(env.get(a, a) for a in c.args)
            f = (all_of() if args[0] == args[1] else any_of()) if c.predicate == "=" else Atom(c.predicate, args)
            return negation(f) if c.negated else f
        join = all_of if isinstance(c, pddl.Conjunction | pddl.UniversalCondition | pddl.Truth) else any_of
        ps = getattr(c, "parameters", ())
        choices = itertools.product(*(types[p.type_name] for p in ps))
        return join(
            *(formula(x, env | dict(zip((p.name for p in ps), o, strict=True))) for o in choices for x in c.parts)
        )

    signature = Signature(
        lifted.domain_name,
        types,
        {p.name: parameters(p.arguments) for p in lifted.predicates if p.name != "="},
        {f.name: parameters(f.arguments) for f in lifted.functions if f.name != "total-cost"},
        {a.name: parameters(a.parameters) for a in lifted.actions},
    )
    parts = lifted.goal.parts if isinstance(lifted.goal, pddl.Conjunction) else [lifted.goal]
    goals = tuple(
        Goal(str(formula(c, {})) if isinstance(c, pddl.Literal) else f"goal-{n}", Unary("FINAL", formula(c, {})))
        for n, c in enumerate(parts, 1)
    )
    lifted.goal = pddl.Truth()
    lifted.use_min_cost_metric = any(a.cost for a in lifted.actions)
    normalize.normalize(lifted)
    _, atoms, actions, _, axioms, reachable = instantiate.explore(lifted)
    groups, mutexes, _ = fact_groups.compute_groups(lifted, atoms, reachable, set())
    ranges, facts = main.strips_to_sas_dictionary(groups, True)
    mutex_ranges, mutex_facts = main.strips_to_sas_dictionary(mutexes, False)
    axioms, layers = axiom_rules.handle_axioms(actions, axioms, [a.effect for a in axioms], "min")
    operators = main.translate_strips_operators(actions, facts, ranges, mutex_facts, mutex_ranges, {})
    rules = main.translate_strips_axioms(axioms, facts, ranges, mutex_facts, mutex_ranges)
    variables = tuple(Variable((*(Atom(a.predicate, a.args) for a in g), None), layers.get(g[0], -1)) for g in groups)
    init = [a for a in lifted.init if isinstance(a, pddl.Atom) and a.predicate != "="]
    initial = dict(facts[a][0] for a in init if a in facts)
    ground_actions = (
        Action(
            o.name[1:-1].split()[0],
            tuple(o.name[1:-1].split()[1:]),
            tuple(sorted({*o.prevail, *((v, p) for v, p, _, _ in o.pre_post if p >= 0)})),
            tuple(Effect(tuple(c), (v, p)) for v, _, p, c in o.pre_post),
            o.cost,
        )
        for o in operators
    )
    ground_axioms = {Effect(tuple(sorted(r.condition)), r.effect) for r in rules}
    task = Task(
        key,
        signature,
        variables,
        tuple(initial.get(v, size - 1) for v, size in enumerate(ranges)),
        tuple(sorted(ground_actions)),
        tuple(sorted(ground_axioms, key=lambda r: (variables[r.fact[0]].layer, r))),
        frozenset(Atom(a.predicate, a.args) for a in init if a not in facts),
    )
    return task, goals
