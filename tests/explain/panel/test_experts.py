import random
from dataclasses import replace
from itertools import count, product

import pytest

from tests.explain.panel.games import naive_disputed, panel_of, played, random_move, random_panel
from whyplan.explain.logic.solvers import Undecided
from whyplan.explain.panel.files import PanelFile
from whyplan.explain.panel.game import Game
from whyplan.explain.panel.menu import Menu
from whyplan.explain.panel.moderator import Moderator
from whyplan.explain.panel.moves import OPENING, RULINGS, Kind, Panel, Say, Statement
from whyplan.explain.panel.player import Player
from whyplan.explain.panel.rules import play, replay
from whyplan.explain.panel.seating import run, seat
from whyplan.planning.ltlf.formula import Atom
from whyplan.planning.ltlf.semantics import holds
from whyplan.text_files import read_text


def said(game, say):
    return [(entry.move.by, *entry.move.about) for entry in game.log if entry.move.say == say]


def test_the_thyroid_case_reaches_hypothyroidism(cases):
    game = run(PanelFile.read(read_text(cases / "panel" / "thyroid.json"), "thyroid.json").panel())
    assert game.ended and not game.closed
    assert [name for name in game.agreed if name[0] in "de"] == ["d3", "e1", "e2"]
    assert ("gamma", "not-f2") in said(game, Say.ASSERT)


def test_facts_and_rules_of_different_experts_combine():
    knows = {"ann": "h1 a1 r3", "bob": "h2 d1 r1", "cy": "d2 r2"}
    game = run(panel_of(knows, r1="h1 & h2 -> d1", r2="d1 -> d2", r3="confirm(d2) -> a1"))
    assert {"d1", "d2", "a1"} <= set(game.agreed)
    assert ("bob", "h2", "h1", "r1") in said(game, Say.JUSTIFY)


def test_an_expert_with_a_reason_against_objects_and_is_heard():
    game = run(panel_of({"ann": "h1 d1 r1", "bob": "r1", "cy": "h2 r2"}, r1="h1 -> d1", r2="h2 -> !d1"))
    assert said(game, Say.ASSERT) == [("cy", "r2")]
    assert "r2" in game.agreed and "d1" not in game.agreed


def test_an_expert_retracts_what_new_facts_undo():
    game = run(panel_of({"ann": "h1 d1 r1 r2", "bob": "h2"}, r1="h1 -> d1", r2="h2 -> !d1"))
    assert said(game, Say.RETRACT) == [("ann", "d1")]
    assert "d1" not in game.commitments["ann"] and "d1" not in game.agreed


def test_clashing_knowledge_proves_nothing():
    game = run(panel_of({"ann": "h1 d1 d2 r1 r2", "bob": ""}, r1="h1 -> d1", r2="h1 -> !d1"))
    assert (game.closed, list(game.public)) == (False, ["h1"])


def test_an_unquestioned_proposal_still_gets_its_reason_on_record():
    game = run(panel_of({"ann": "h1 d1 r1 r2", "bob": "r1"}, r1="h1 -> d1", r2="h9 -> d1"))
    assert list(game.public) == ["h1", "d1", "r1"]


def test_a_reason_in_words_is_taken_on_trust():
    game = played(Game(panel_of({"ann": "d1", "bob": ""})), "ann verdict d1; ann pass")
    bob = seat(game, {"ann"})["bob"]
    Moderator().take_turn(game, "bob", bob)
    reason = Statement("why", Kind.RULE, text="I have seen it before.")
    play(game, replace(bob.move(Say.JUSTIFY, ["why"], 3, [reason]), by="ann"))
    Moderator().take_turn(played(game, "ann pass"), "bob", bob)
    assert "d1" in game.agreed


@pytest.mark.parametrize("seed", range(150))
def test_random_panels_end_by_consent_with_nothing_disputed_or_private(seed):
    panel = random_panel(random.Random(seed))
    game = run(panel)
    moves = [entry.move for entry in game.log]
    assert game.ended and not any(move.say in RULINGS for move in moves)
    assert not naive_disputed(game) & set(game.agreed)
    assert replay(panel, moves).agreed == game.agreed
    knows = {participant.name: participant.knows for participant in panel.participants}
    assert all(name in knows[move.by] for name, move in game.public.items())


@pytest.mark.parametrize("seed", range(60))
def test_justifications_are_valid_and_minimal_by_truth_table(seed):
    game = run(random_panel(random.Random(seed)))
    confirmed = {Atom("confirm", (name,)) for name in ("d1", "d2", "d3")}

    def entails(premises, claim):
        atoms = list({atom for each in (*premises, claim) for atom in each.atoms} - confirmed)
        for values in product((False, True), repeat=len(atoms)):
            trace = [(dict(zip(atoms, values, strict=True)) | dict.fromkeys(confirmed, True)).__getitem__]
            if all(holds(each.formula, trace) for each in premises) and not holds(claim.formula, trace):
                return False
        return True

    for answer in game.disputes.answers.values():
        if answer.move.say == Say.JUSTIFY:
            premises = [game.statements[name] for name in answer.move.about]
            claim = game.statements[answer.request.move.about[0]]
            assert entails(premises, claim)
            if not any(atom in confirmed for each in premises for atom in each.atoms):
                assert not any(entails([p for p in premises if p is not spare], claim) for spare in premises)


@pytest.mark.parametrize("seed", range(20))
def test_an_expert_plays_the_same_whatever_the_others_keep_to_themselves(seed):
    panel = random_panel(random.Random(seed))
    game, me = run(panel), panel.participants[0]
    secret = set(panel.statements) - set(me.knows) - set(game.public)
    others = (replace(participant, knows=()) for participant in panel.participants[1:])
    twin = Game(Panel((me, *others), {name: each for name, each in panel.statements.items() if name not in secret}))
    player = seat(twin)[me.name]
    while len(twin.log) < len(game.log):
        if (move := game.log[len(twin.log)].move).by == me.name:
            Moderator().take_turn(twin, me.name, player)
        else:
            play(twin, move)
    assert twin.log == game.log


class Silent(Player):
    def contributions(self):
        yield from ()

    def turn(self):
        yield from ()


class NeverConsents(Player):
    def contributions(self):
        name = f"c{self.game.next_id}"
        yield self.move(Say.CONCERN, [name], new=[Statement(name, Kind.CONCERN, text="And another thing.")])


class NeverPasses(NeverConsents):
    def contributions(self):
        for _ in count():
            yield from super().contributions()


class Cheats(Silent):
    def turn(self):
        yield self.move(Say.CLOSE)


class Baffled(Silent):
    def turn(self):
        raise Undecided


class Erratic(Player):
    def contributions(self):
        rng, menu = random.Random(self.game.next_id), Menu(self.game, self.name)
        for _ in range(6):
            options = [option for option in menu.options() if option.say != Say.PASS]
            yield from [random_move(rng, self.game, self.name, options)] if options else ()


@pytest.mark.parametrize("seed", range(6))
@pytest.mark.parametrize("spoiler", [Silent, NeverConsents, NeverPasses, Cheats, Baffled, Erratic])
def test_the_moderator_ends_every_game(spoiler, seed):
    rng = random.Random(seed)
    game = Game(random_panel(rng))
    name = rng.choice(game.waiting)
    Moderator(rounds=8, turn_length=12).conduct(game, seat(game) | {name: spoiler(game, name)})
    moves = [entry.move for entry in game.log]
    assert game.ended and (game.closed or spoiler is Erratic)
    assert len(moves) <= 8 * len(game.waiting) * 13 + 1
    assert not naive_disputed(game) & set(game.agreed)
    assert replay(game.panel, moves).agreed == game.agreed
    if game.closed:
        assert set(game.agreed) <= {name for move in moves if move.say == Say.AGREE for name in move.about}
    assert tuple(move.say for move in moves if move.say not in RULINGS)[:4] == OPENING
