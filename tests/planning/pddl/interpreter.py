"""A naive PDDL interpreter that shares no code with the product: it walks the text for every state."""

import operator
import re
from fractions import Fraction
from itertools import product

COMPARE = {"<": operator.lt, "<=": operator.le, "=": operator.eq, ">=": operator.ge, ">": operator.gt}
ARITHMETIC = {"+": operator.add, "-": operator.sub, "*": operator.mul}


def nested(text):
    stack = [[]]
    for token in re.findall(r"[()]|[^\s()]+", text):
        if token == "(":
            stack.append([])
        else:
            item = stack.pop() if token == ")" else token
            stack[-1].append(item)
    return stack[0][0]


def typed(items):
    return list(zip(items[::3], items[2::3], strict=True))


class Interpreter:
    """Every name has its own `- type`, rules come in the order of their strata, and all fluents are defined."""

    def __init__(self, domain, problem):
        self.sections = [*nested(domain)[2:], *nested(problem)[2:]]
        self.objects = typed(self.section(":constants")[0][1:])
        self.has_costs = "(increase (total-cost)" in domain
        init = self.section(":init")[0][1:]
        amounts = {tuple(fact[1]): Fraction(fact[2]) for fact in init if fact[0] == "="}
        self.initial = self.state({tuple(fact) for fact in init if fact[0] != "="}, amounts)

    def section(self, keyword):
        return [section for section in self.sections if section[0] == keyword]

    def bindings(self, variables, outer):
        names = typed(variables)
        choices = ([name for name, kind in self.objects if wanted in (kind, "object")] for _, wanted in names)
        return [outer | dict(zip(dict(names), objects, strict=True)) for objects in product(*choices)]

    def state(self, atoms, amounts):
        rules = self.section(":derived")
        atoms = {atom for atom in atoms if all(atom[0] != rule[1][0] for rule in rules)}
        for name in dict.fromkeys(rule[1][0] for rule in rules):
            while (
                new := {
                    (name, *env.values())
                    for _, head, body in rules
                    for env in self.bindings(head[1:], {})
                    if head[0] == name and self.holds(body, env, atoms, amounts)
                }
                - atoms
            ):
                atoms |= new
        return frozenset(atoms), frozenset(amounts.items())

    def value(self, item, env, amounts):
        if isinstance(item, str):
            return Fraction(item)
        if item[0] in ARITHMETIC:
            return ARITHMETIC[item[0]](*(self.value(part, env, amounts) for part in item[1:]))
        return amounts[tuple(env.get(word, word) for word in item)]

    def holds(self, node, env, atoms, amounts):
        def inner(part, scope=env):
            return self.holds(part, scope, atoms, amounts)

        match node:
            case ["and" | "or" as word, *parts]:
                return (all if word == "and" else any)(map(inner, parts))
            case ["not", part]:
                return not inner(part)
            case ["imply", premise, conclusion]:
                return not inner(premise) or inner(conclusion)
            case ["forall" | "exists" as word, variables, body]:
                return (all if word == "forall" else any)(inner(body, it) for it in self.bindings(variables, env))
            case ["=", str(left), str(right)]:
                return env.get(left, left) == env.get(right, right)
            case [relation, left, right] if relation in COMPARE:
                return COMPARE[relation](self.value(left, env, amounts), self.value(right, env, amounts))
        return tuple(env.get(word, word) for word in node) in atoms

    def effects(self, node, env, atoms, amounts):
        match node:
            case ["and", *parts]:
                return [it for part in parts for it in self.effects(part, env, atoms, amounts)]
            case ["when", condition, body]:
                return self.effects(body, env, atoms, amounts) if self.holds(condition, env, atoms, amounts) else []
            case ["forall", variables, body]:
                return [
                    it for scope in self.bindings(variables, env) for it in self.effects(body, scope, atoms, amounts)
                ]
            case ["increase" | "decrease" | "assign" as word, target, amount]:
                return [(word, tuple(env.get(it, it) for it in target), self.value(amount, env, amounts))]
        atom = node[1] if node[0] == "not" else node
        return [("delete" if node[0] == "not" else "add", tuple(env.get(word, word) for word in atom), None)]

    def successors(self, state):
        """A set of (action, cost, state)."""
        atoms, amounts, found = state[0], dict(state[1]), set()
        for _, name, _, parameters, _, precondition, _, effect in self.section(":action"):
            for env in self.bindings(parameters, {}):
                if not self.holds(precondition, env, atoms, amounts):
                    continue
                effects = self.effects(effect, env, atoms, amounts)
                after = amounts | {("total-cost",): 0 if self.has_costs else 1}
                for word, target, amount in effects:
                    if word == "assign":
                        after[target] = amount
                    elif amount is not None:
                        after[target] += amount if word == "increase" else -amount
                if any(
                    first[0] == "assign" and other[1] == first[1] and other != first
                    for first, other in product(effects, repeat=2)
                ):
                    continue
                cost = after.pop(("total-cost",))
                changed = {word: {atom for kind, atom, _ in effects if kind == word} for word in ("add", "delete")}
                following = self.state(atoms - changed["delete"] | changed["add"], after)
                found.add((f"({' '.join((name, *env.values()))})", cost, following))
        return found
