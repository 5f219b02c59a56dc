"""Seeded random PDDL with every supported feature, small enough to explore in full."""

import random

OBJECTS = {"a1": "a", "a2": "a", "b1": "b", "b2": "b", "b3": "b"}
BASIC = {"at": "ab", "held": "a", "mark": "b", "flag": "", "road": "bb"}
DERIVED = {"low": "b", "high": "a"}
FLUENTS = {"fuel": "a", "cash": "", "toll": "b"}


class RandomPddl:
    def __init__(self, seed, numeric):
        self.random, self.numeric = random.Random(seed), numeric
        self.pick = self.random.choice
        self.variables = 0

    def texts(self):
        declare = lambda table: " ".join(  # noqa: E731
            f"({name} {' '.join(f'?x{n} - {kind}' for n, kind in enumerate(kinds))})" for name, kinds in table.items()
        )
        self.readable = dict(BASIC)
        rules = ""
        for name, kind in DERIVED.items() if self.chance(0.5) else ():
            rules += f"(:derived ({name} ?d - {kind}) {self.condition({'?d': kind}, 2)})\n"
            if name == "low" and self.chance(0.5):
                rules += "(:derived (low ?d - b) (exists (?e - b) (and (low ?e) (road ?e ?d))))\n"
            self.readable[name] = kind
        actions = "\n".join(self.action(n) for n in range(self.random.randint(2, 4)))
        domain = f"""(define (domain d) (:types a - object b - object none - object)
            (:constants {" ".join(f"{name} - {kind}" for name, kind in OBJECTS.items())})
            (:predicates {declare(self.readable)}) (:functions {declare(FLUENTS)} (total-cost))
            {rules} {actions})"""
        facts = [f"(at {name} {self.term('b', {})})" for name in ("a1", "a2")]
        facts += [self.atom({}, [self.pick(["mark", "flag", "road", "road", "road"])]) for _ in range(7)]
        fluents = ["fuel a1", "fuel a2", "cash", "toll b1", "toll b2", "toll b3"]
        facts += [f"(= ({fluent}) {self.random.randint(0, 3)})" for fluent in fluents]
        goals = " ".join(self.condition({}, 2) for _ in range(3))
        return domain, f"(define (problem p) (:domain d) (:init {' '.join(facts)}) (:goal (and {goals})))"

    def chance(self, probability):
        return self.random.random() < probability

    def term(self, kind, scope):
        variables = [name for name in scope if scope[name] == kind]
        return self.pick(variables if variables and self.chance(0.85) else [it for it in OBJECTS if it[0] == kind])

    def atom(self, scope, names, table=BASIC | DERIVED | FLUENTS):
        name = self.pick(list(names))
        return f"({' '.join([name, *(self.term(kind, scope) for kind in table[name])])})"

    def quantified(self, scope):
        self.variables += 1
        name, kind = self.pick([f"?q{self.variables}", "?q"]), self.pick([*"aabbb", "none"])
        return f"({name} - {kind})", scope | {name: kind}

    def amount(self, scope):
        if self.chance(0.15):
            return f"({self.pick('+-*')} {self.atom(scope, FLUENTS)} {self.amount(scope)})"
        return self.atom(scope, FLUENTS) if self.chance(0.3) else str(self.random.randint(0, 3))

    def condition(self, scope, depth):
        kind = self.pick(
            ["atom"] * 4 + ["not", "=", "compare"] + ["and", "or", "not", "imply", "forall", "exists"] * depth
        )
        if kind in ("and", "or", "imply"):
            return f"({kind} {self.condition(scope, depth - 1)} {self.condition(scope, depth - 1)})"
        if kind == "not":
            return f"(not {self.condition(scope, max(depth - 1, 0))})"
        if kind in ("forall", "exists"):
            variables, inner = self.quantified(scope)
            return f"({kind} {variables} {self.condition(inner, depth - 1)})"
        if kind == "=":
            return f"(= {self.term('b', scope)} {self.term('b', scope)})"
        if kind == "compare" and self.numeric:
            return f"({self.pick(['<', '<=', '=', '>=', '>'])} {self.atom(scope, FLUENTS)} {self.amount(scope)})"
        return self.atom(scope, self.readable)

    def effect(self, scope, depth, changing):
        kind = self.pick(["add", "delete", "cost", "assign"] + ["when", "when", "forall"] * depth)
        if kind == "when":
            return f"(when {self.condition(scope, 1)} {self.effect(scope, depth - 1, changing)})"
        if kind == "forall":
            variables, inner = self.quantified(scope)
            return f"(forall {variables} {self.effect(inner, depth - 1, changing)})"
        if kind == "cost":
            return f"(increase (total-cost) {self.pick(['0', '2', '0.25', self.atom(scope, ['toll'])])})"
        if kind == "assign" and self.numeric:
            target = self.atom(scope, ["fuel", "cash"])
            return self.pick(
                [
                    f"(assign {target} {self.pick(['0', '2', self.atom(scope, FLUENTS)])})",
                    f"(when (> {target} 0) (decrease {target} 1))",
                ]
            )
        return f"(not {self.atom(scope, changing)})" if kind == "delete" else self.atom(scope, changing)

    def action(self, number):
        """Most actions move something, so that there are mutex groups to find, and to get wrong."""
        scope = {"?v": "a", "?from": "b", "?to": "b"}
        needs, does = self.pick(
            [
                ("(at ?v ?from)", "(not (at ?v ?from)) (at ?v ?to)"),
                ("(at ?v ?from) (road ?from ?to)", "(not (at ?v ?from)) (at ?v ?to)"),
                ("(at ?v ?from)", "(not (at ?v ?from)) (held ?v)"),
                ("(held ?v)", "(not (held ?v)) (at ?v ?to)"),
                ("", ""),
            ]
        )
        if self.numeric:
            more = self.pick(
                [
                    ("(>= (fuel ?v) (toll ?to))", "(decrease (fuel ?v) (toll ?to))"),
                    ("(> (fuel ?v) 0)", "(decrease (fuel ?v) 1) (increase (cash) 1)"),
                    ("(<= (+ (cash) (fuel ?v)) 4)", "(increase (cash) (fuel ?v))"),
                    ("(not (mark ?to))", "(mark ?to) (increase (cash) (toll ?to))"),
                    ("(>= (fuel ?v) 0)", "(increase (total-cost) (fuel ?v))"),
                    ("", ""),
                ]
            )
            needs, does = f"{needs} {more[0]}", f"{does} {more[1]}"
        changing = ["mark", "flag"] + ["at", "held"] * self.chance(0.4)
        effects = " ".join(self.effect(scope, 2, changing) for _ in range(self.random.randint(0, 2)))
        return f"""(:action act{number} :parameters (?v - a ?from - b ?to - b)
            :precondition (and {needs} {self.condition(scope, 2) if self.chance(0.6) else ""})
            :effect (and {does} {effects}))"""
