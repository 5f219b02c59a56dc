"""Small panels, random panels and random moves for the tests."""

from whyplan.explain.panel.files import PanelFile
from whyplan.explain.panel.game import Game
from whyplan.explain.panel.moves import Kind, Move, Say
from whyplan.explain.panel.rules import play

KINDS = {"h": "observation", "d": "verdict", "a": "advice", "c": "concern", "k": "fact", "r": "rule"}


def panel_of(knows, **formulas):
    """An id's first letter gives its kind, and a statement with no formula is the atom of its own name."""
    names = dict.fromkeys([*(name for each in knows.values() for name in each.split()), *formulas])
    statements = {name: {"kind": KINDS[name[0]], "formula": formulas.get(name, name)} for name in names}
    participants = [{"name": name, "knows": each.split()} for name, each in knows.items()]
    return PanelFile.model_validate({"participants": participants, "statements": statements}).panel()


def move_of(game, line):
    """`ann agree d1 d2 >2` replies to move 2."""
    by, say, *rest = line.split()
    to = int(rest.pop()[1:]) if rest and rest[-1].startswith(">") else None
    return Move(game.next_id, by, Say(say), tuple(rest), to)


def played(game, script):
    for line in filter(str.strip, script.split(";")):
        play(game, move_of(game, line))
    return game


def opened(script=""):
    """Three participants, after ann's opening: moves 1 to 5."""
    panel = panel_of({"ann": "h1 h2 h3 d1 d2 a1 a2 c1 c2 k1 r1 r2 r3", "bob": "", "cy": "hn"}, hn="!h1", r1="h1 -> d1")
    opening = "ann observation h1 h2; ann verdict d1; ann advise a1 a2; ann concern c1; ann pass;"
    return played(Game(panel), opening + script)


def random_panel(rng):
    """Knowledge is spread at random, and may clash between participants or within one."""

    def literal(names):
        return "!" * (rng.random() < 0.25) + rng.choice(names)

    facts, verdicts, advice = ["h1", "h2", "h3", "h4", "c1", "k1"], ["d1", "d2", "d3"], ["a1", "a2", "a3"]
    formulas = {"hn": "!h1"}
    for number in range(rng.randint(3, 14)):
        if rng.random() < 0.6:
            body = rng.choice([" & ", " & ", " | "]).join(
                literal(facts + verdicts[:1]) for _ in range(rng.randint(1, 2))
            )
            formulas[f"r{number}"] = f"{body} -> {literal(verdicts)}"
        else:
            formulas[f"r{number}"] = f"confirm({rng.choice(verdicts)}) -> {literal(advice)}"
    share = {"h": 0.45, "c": 0.4, "k": 0.5, "d": 0.8, "a": 0.8, "r": 0.45}
    names = [*facts, *verdicts, *advice, *formulas]
    knows = {
        f"p{seat}": " ".join(name for name in names if rng.random() < (0.08 if name == "hn" else share[name[0]]))
        for seat in range(rng.randint(2, 5))
    }
    return panel_of(knows, **{name: formulas.get(name, name) for name in names})


def random_move(rng, game, name, options):
    """One of the options, with random content. It may repeat an earlier move."""
    say = rng.choice(sorted({option.say for option in options}))
    option = rng.choice([option for option in options if option.say == say])
    pool = list(option.among) or [s.id for s in game.statements.values() if s.kind in option.kinds]
    if say == Say.JUSTIFY:
        pool = [name for name in pool if game.statements[name].kind == Kind.RULE]
    about = rng.sample(pool, min(len(pool), rng.randint(1, 2)))
    return Move(game.next_id, name, say, tuple(about), option.to)


def naive_disputed(game):
    """The topics that must stay out of the final agreement, worked out from the log alone."""
    moves = {entry.move.id: entry.move for entry in game.log}

    def target(move):
        aimed = moves.get(move.to)
        return target(aimed) if aimed and aimed.say == "prompt" else aimed

    def replies(move, *says):
        return [other for other in moves.values() if other.say in says and target(other) is move]

    def answers(move):
        direct = replies(move, "justify", "explain", "clarify")
        return direct + [further for answer in direct for further in answers(answer)]

    def stands(answer):
        return replies(answer, "agree") and not any(replies(other, "agree") for other in replies(answer, "assert"))

    return {
        name
        for request in moves.values()
        if request.say.startswith("wh-")
        for name in request.about
        if name[0] in "dac"
        and (not any(map(stands, answers(request))) or any(name in move.about for move in replies(request, "retract")))
    }
