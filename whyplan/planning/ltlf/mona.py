"""The second translator: ltlf2dfa writes the formula in monadic second-order logic, and MONA builds its automaton.

Only ltlf2dfa's encoding is used. Its parser, its shared program file and its simplified guards are not: formulas go in
as trees over numbered names, each call has its own folder, and MONA's decision diagram is read as it stands.
"""

import shutil
import subprocess
from pathlib import Path
from tempfile import TemporaryDirectory

from ltlf2dfa import ltlf
from ltlf2dfa.base import MonaProgram

from whyplan.errors import InputError
from whyplan.planning.ltlf.automaton import Automaton
from whyplan.planning.ltlf.diagrams import TooLarge
from whyplan.planning.ltlf.formula import Binary, Constant, Formula, Junction, Proposition, Unary, propositions
from whyplan.planning.ltlf.progression import MAX_STATES

_SECONDS = 30
_MAX_COPIES = 100_000
_UNARY = {
    "!": ltlf.LTLfNot,
    "X": ltlf.LTLfNext,
    "WX": ltlf.LTLfWeakNext,
    "F": ltlf.LTLfEventually,
    "G": ltlf.LTLfAlways,
    "FINAL": lambda operand: ltlf.LTLfEventually(ltlf.LTLfAnd([ltlf.LTLfLast(), operand])),
}
_BINARY = {
    "U": lambda a, b: ltlf.LTLfUntil([a, b]),
    "W": lambda a, b: ltlf.LTLfNot(ltlf.LTLfUntil([ltlf.LTLfNot(b), ltlf.LTLfNot(ltlf.LTLfOr([a, b]))])),
    "R": lambda a, b: ltlf.LTLfNot(ltlf.LTLfUntil([ltlf.LTLfNot(a), ltlf.LTLfNot(b)])),
    "->": lambda a, b: ltlf.LTLfOr([ltlf.LTLfNot(a), b]),
    "<->": lambda a, b: ltlf.LTLfOr([ltlf.LTLfAnd([a, b]), ltlf.LTLfNot(ltlf.LTLfOr([a, b]))]),
}
_CONSTANTS = {"true": ltlf.LTLfTrue, "false": ltlf.LTLfFalse, "LAST": ltlf.LTLfLast}


def construct(formula: Formula) -> Automaton:
    """An automaton for the formula, not yet minimal. Raises TooLarge at a limit."""
    binary = shutil.which("mona")
    if binary is None:
        raise InputError("WHYPLAN_LTLF is 'mona', but the program mona is not on the PATH. Install it or unset that.")
    numbers = {proposition: number for number, proposition in enumerate(dict.fromkeys(propositions(formula)))}
    declarations = "".join(f"var2 P{number};\n" for number in numbers.values())
    # ltlf2dfa's encoding accepts the empty trace unless position 0 is asked for.
    program = f"{MonaProgram.HEADER};\n{declarations}0 in $ & {_encoded(formula, numbers, 1).to_mona()};\n"
    with TemporaryDirectory() as folder:
        path = Path(folder, "formula.mona")
        path.write_text(program)
        try:
            run = subprocess.run([binary, "-q", "-u", "-xw", path], capture_output=True, text=True, timeout=_SECONDS)
        except subprocess.TimeoutExpired:
            raise TooLarge from None
    if "MONA DFA" not in run.stdout:
        raise InputError(f"MONA built no automaton for {formula}: {(run.stdout + run.stderr).strip()[-200:]}")
    return _read(run.stdout, tuple(numbers))


def _encoded(formula: Formula, numbers: dict[Proposition, int], copies: int) -> ltlf.LTLfFormula:
    if copies > _MAX_COPIES:
        raise TooLarge
    match formula:
        case Constant(name):
            return _CONSTANTS[name]()
        case Unary(unary, operand):
            return _UNARY[unary](_encoded(operand, numbers, copies))
        case Binary(binary, left, right):
            copies *= 2 if binary in ("W", "<->") else 1  # these are spelled out with an operand twice
            return _BINARY[binary](_encoded(left, numbers, copies), _encoded(right, numbers, copies))
        case Junction(operator, parts):
            junction = ltlf.LTLfAnd if operator == "&" else ltlf.LTLfOr
            return junction([_encoded(part, numbers, copies) for part in parts])
    return ltlf.LTLfAtomic(f"p{numbers[formula]}")


def _read(output: str, listed: tuple[Proposition, ...]) -> Automaton:
    """Reads MONA's external format, in which a node is `variable low high` and a leaf is `-1 state 0`."""
    head, diagram = output.split("bdd:")
    fields = {name: values.split() for name, _, values in (line.partition(":") for line in head.splitlines())}
    table = [tuple(map(int, line.split())) for line in diagram.partition("end")[0].strip().splitlines()]
    behaviour = [int(index) for index in fields["behaviour"]]
    if len(behaviour) > MAX_STATES:
        raise TooLarge
    # MONA's own initial state reads one dummy letter; its successor trades numbers with it.
    start = table[behaviour[0]][1]
    order = list(range(len(behaviour)))
    order[0], order[start] = start, 0
    references = {index: ~order[state] for index, (variable, state, _) in enumerate(table) if variable < 0}
    nodes: list[tuple[int, int, int]] = []
    for index in sorted(set(range(len(table))) - set(references), key=lambda index: -table[index][0]):
        variable, low, high = table[index]
        references[index] = len(nodes)
        nodes.append((int(fields["variables"][variable][1:]), references[low], references[high]))
    roots = tuple(references[behaviour[state]] for state in order)
    return Automaton(listed, tuple(nodes), roots, tuple(fields["final"][state] == "1" for state in order))
