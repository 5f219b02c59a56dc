import json
import threading
from concurrent.futures import ThreadPoolExecutor
from datetime import timedelta

import pytest
from sqlalchemy import func, select

from tests.agents.fake_server import scripted
from tests.agents.panel.test_questions import FAITHFUL
from tests.service.shop import eventually
from whyplan import examples
from whyplan.errors import InputError
from whyplan.explain.panel.files import PanelFile
from whyplan.explain.panel.rules import IllegalMove
from whyplan.service.assistant import Assistant
from whyplan.service.errors import KeyReused, NotFound, TooLarge
from whyplan.service.panels import chair, ledger
from whyplan.service.panels.hosting import Panels
from whyplan.service.panels.records import MoveRequest, PanelRequest
from whyplan.service.panels.seats import Seat
from whyplan.service.store.database import Database
from whyplan.service.store.panel_tables import panel_moves, panel_seats, panels
from whyplan.service.store.tables import now


@pytest.fixture
def assistant(stored):
    return stored


def seated(assistant, *people, example="bakery"):
    invitation = Panels(assistant).create_example(example, people)
    return invitation, *(Seat(assistant, invitation.tokens[name]) for name in people)


def say(seat, locution, *about, key=None, **fields):
    seat.move(MoveRequest(say=locution, about=about, **fields), key=key)


def replayed(outcome):
    file = PanelFile.read(outcome.transcript, "moves.json")
    return file.replayed(file.panel())


def test_a_person_and_two_experts_reach_an_outcome(assistant):
    invitation, miller = seated(assistant, "Miller")
    say(miller, "wh-justify", "weak-flour", to=2)
    miller.hand_on()
    answer = next(move for move in miller.room().moves if move.say == "justify")
    say(miller, "assert", to=answer.id, new=[{"text": "I tested that flour myself."}])
    miller.hand_on()
    with pytest.raises(InputError, match="only its seats"):
        Panels(assistant).outcome(invitation.panel.id)
    while miller.room().floor:
        miller.consent()
    outcome = Panels(assistant).outcome(invitation.panel.id)
    assert {"cold-dough", "fix-thermostat"} <= set(replayed(outcome).agreed)
    assert "weak-flour" not in miller.room().agreed
    assert "I tested that flour myself." in miller.ask("why not the weak flour?").text


def test_a_seat_neither_sees_nor_names_what_is_private_to_another(assistant):
    _, miller = seated(assistant, "Miller")
    assert "protein-rule" in miller.room().statements
    assert "starter" not in miller.room().model_dump_json() + miller.outcome().model_dump_json()
    refusals = set()
    for name in ("starter-rule", "no-such-rule"):
        with pytest.raises(IllegalMove) as refusal:
            say(miller, "assert", name)
        refusals.add(str(refusal.value).replace(name, ""))
    assert len(refusals) == 1
    with pytest.raises(InputError, match="is no verdict"):
        miller.ask("/why dead-starter")


def test_only_a_current_token_opens_a_seat_and_none_is_stored(assistant):
    invitation, _ = seated(assistant, "Miller")
    old = invitation.tokens["Miller"]
    with assistant.database.read() as connection:
        stored = connection.execute(select(panel_seats)).one()
        assert old not in str([stored, *connection.execute(select(panels))])
    new = Panels(assistant).invite(invitation.panel.id, "Miller")
    assert Seat(assistant, new).name == "Miller"
    for token in (old, "", stored.token_hash, invitation.panel.id, "é\0\ud800"):
        with pytest.raises(NotFound):
            Seat(assistant, token)


def test_only_the_owner_manages_a_panel_and_it_goes_with_their_data(assistant):
    ada, eve = assistant.acting_as("ada"), Panels(assistant.acting_as("eve"))
    panel = seated(ada, "Miller")[0].panel
    assert (Panels(ada).list().items, eve.list().items) == ((panel,), ())
    for action in (eve.get, eve.close, eve.outcome, eve.delete, lambda each: eve.invite(each, "Miller")):
        with pytest.raises(NotFound):
            action(panel.id)
    ada.projects.delete_all()
    with assistant.database.read() as connection:
        assert connection.scalar(select(func.count()).select_from(panel_moves)) == 0


def test_simultaneous_moves_from_several_processes_keep_the_game_legal(assistant, database_url):
    invitation, miller, _ = seated(assistant, "Miller", "Technician")
    others = [Assistant(Database(database_url)) for _ in range(3)]

    def attempt(number):
        seat = Seat(others[number % 3], invitation.tokens["Technician" if number % 4 == 3 else "Miller"])
        try:
            say(seat, "agree", ("dense", "slow-rise", "new-flour")[number % 4 % 3], to=1)
        except IllegalMove:
            return False
        return True

    with ThreadPoolExecutor(12) as pool:
        assert sum(pool.map(attempt, range(24))) == 3
        miller.queue(False)
        list(pool.map(lambda n: Seat(others[n % 3], invitation.tokens["Miller"]).hand_on(key="once"), range(6)))
    assert [entry.move.say for entry in replayed(miller.outcome()).log[5:]] == ["agree"] * 3 + ["pass"]
    for other in others:
        other.close()


def test_experts_move_once_however_many_processes_carry_on(assistant, database_url, monkeypatch):
    invitation, miller = seated(assistant, "Miller")
    say(miller, "agree", "dense", to=1)
    with monkeypatch.context() as crash:
        crash.setattr(chair.Chair, "carry_on", lambda self, wait: None)
        miller.hand_on()
    others = [Assistant(Database(database_url)) for _ in range(4)]
    with ThreadPoolExecutor(4) as pool:
        list(pool.map(lambda other: Seat(other, invitation.tokens["Miller"]).room(), others))
    assert miller.room().floor == "Miller"
    passes = [entry.move.by for entry in replayed(miller.outcome()).log if entry.move.say == "pass"]
    assert passes == ["Baker", "Miller", "Technician", "Baker"]
    for other in others:
        other.close()


def test_experts_think_on_after_a_seat_has_stopped_waiting(assistant, monkeypatch):
    invitation, _ = seated(assistant, "Miller")
    miller, gate, advance = (
        Seat(assistant, invitation.tokens["Miller"], wait=0),
        threading.Event(),
        chair.Chair._advance,
    )
    monkeypatch.setattr(chair.Chair, "_advance", lambda self: gate.wait() and advance(self))
    miller.hand_on()
    assert miller.room().floor == "Technician"
    gate.set()
    eventually(lambda: miller.room().floor == "Miller")


def test_a_move_that_was_not_stored_is_never_shown(assistant, monkeypatch):
    _, miller = seated(assistant, "Miller")
    before = miller.room()
    with monkeypatch.context() as broken:
        broken.setattr(ledger.Sitting, "change", lambda *arguments, **fields: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            say(miller, "agree", "dense", to=1)
    assert miller.room() == before


def test_a_retry_with_the_same_key_happens_once(assistant):
    first, second = (Panels(assistant).create_example("bakery", ("Miller",), key="k") for _ in range(2))
    assert first.panel.id == second.panel.id
    miller = Seat(assistant, second.tokens["Miller"])
    for _ in range(2):
        say(miller, "concern", new=[{"text": "Mice."}], key="m")
    assert len(miller.room().moves) == 6
    with pytest.raises(KeyReused):
        say(miller, "end", key="m")


def test_queueing_drafting_and_highlights(assistant):
    _, miller, technician = seated(assistant, "Miller", "Technician")
    draft = MoveRequest(say="verdict", about=("cold-dough",))
    technician.draft(draft)
    with pytest.raises(IllegalMove, match="Miller's turn"):
        technician.move(draft)
    assert not miller.room().drafts and technician.room().drafts[0].move == draft
    technician.queue()
    assert miller.room().floor == "Miller"
    miller.hand_on()
    technician.move(draft)
    verdict = technician.room().moves[-1].id
    say(technician, "prompt", to=verdict)
    miller.queue()
    technician.hand_on()
    room = miller.room()
    assert (room.floor, room.prompted, technician.room().drafts) == ("Miller", (verdict,), ())  # ahead of the Baker
    say(miller, "wh-explain", "cold-dough", to=verdict)
    assert miller.room().prompted == ()
    room = technician.room()
    assert room.owed == (room.moves[-1].id,)
    assert [option.say for option in room.options] == ["explain"]


def test_a_person_who_stalls_is_skipped_until_the_moderator_closes(assistant, monkeypatch):
    _, miller = seated(assistant, "Miller")
    assert miller.room().floor == "Miller"
    monkeypatch.setattr(chair, "now", lambda: now() + timedelta(days=1))
    room = miller.room()
    assert (room.stage, room.moves[5].say, room.moves[-1].say) == ("ended", "skip", "close")
    assert "cold-dough" in room.agreed


def test_the_host_can_close(assistant):
    invitation, miller = seated(assistant, "Miller")
    assert Panels(assistant).close(invitation.panel.id).ended
    assert miller.room().agreed == ()
    with pytest.raises(IllegalMove, match="termination"):
        say(miller, "end")


def test_the_agreed_goals_become_the_next_step(assistant):
    invitation, captain = seated(assistant, "Captain", example="survey-ship")
    say(captain, "advise", "buoy")
    captain.hand_on()
    while captain.room().floor:
        captain.consent()
    panel = Panels(assistant).get(invitation.panel.id)
    step = assistant.steps.latest(panel.project_id)
    assert (step.id, step.parent_id, step.status) == (panel.next_step_id, panel.step_id, "solved")
    assert step.enforced == ("plankton", "core", "buoy")
    assert len(captain.outcome().step.plan) == 7
    ada = assistant.acting_as("ada")
    exported = assistant.archive.export(panel.project_id)
    assistant.projects.share(panel.project_id, "ada")
    assert "fishing fleet" in exported
    uttered = ada.archive.export(panel.project_id)
    assert "fishing fleet" not in uttered  # the captain never said it
    for file in (exported, uttered):
        ada.archive.restore(file)
        assert Panels(ada).outcome(Panels(ada).list().items[0].id).report == captain.outcome().report
    assistant.projects.delete(panel.project_id)
    with pytest.raises(NotFound):
        captain.room()


def test_only_its_host_exports_an_open_panel_and_it_goes_on_after_the_import(assistant):
    host, owner, importer = map(assistant.acting_as, ("host", "owner", "importer"))
    project = owner.projects.create(examples.source("afternoon-intro")).id
    owner.projects.share(project, "host")
    secret = {"secret": {"kind": "observation", "text": "Sam is tired."}}
    file = PanelFile(participants=[{"name": "Sam", "knows": ["secret"]}, {"name": "Leo"}], statements=secret)
    token = Panels(host).create(PanelRequest(panel=file, people=("Sam", "Leo"), project_id=project)).tokens["Sam"]
    sam = Seat(assistant, token)
    for has_spoken in (False, True):
        if has_spoken:
            say(sam, "observation", "secret")
        assert json.loads(owner.archive.export(project))["attachments"]["panels"] == []
        exported = host.archive.export(project)
        assert token not in exported
        importer.archive.restore(exported)
        twin = Seat(assistant, Panels(importer).invite(Panels(importer).list().items[0].id, "Sam"))
        assert twin.room().model_copy(update={"revision": 0}) == sam.room().model_copy(update={"revision": 0})
    say(twin, "verdict")
    assert (len(twin.room().moves), len(sam.room().moves)) == (2, 1)
    with pytest.raises(InputError, match="does not fit"):
        importer.archive.restore(exported.replace('"people":["Sam"', '"people":["Eve"'))


def test_a_panel_over_ones_own_project(assistant):
    project = assistant.projects.create(examples.source("afternoon-intro"))
    file = PanelFile(participants=[{"name": "Sam", "wants": ["meeting"]}, {"name": "Leo", "wants": ["haircut"]}])
    with pytest.raises(NotFound):
        Panels(assistant.acting_as("eve")).create(PanelRequest(panel=file, project_id=project.id))
    panel = Panels(assistant).create(PanelRequest(panel=file, project_id=project.id)).panel
    step = assistant.steps.get(panel.next_step_id)
    assert (step.status, len(step.enforced)) == ("solved", 1)


def test_bad_requests_leave_nothing_behind(assistant):
    with pytest.raises(InputError, match="Choose the project"):
        Panels(assistant).create(PanelRequest(panel=PanelFile.example("survey-ship")))
    with pytest.raises(InputError, match="Did you mean 'Captain'"):
        Panels(assistant).create_example("survey-ship", ("Captian",))
    assert not assistant.projects.list().items and not Panels(assistant).list().items
    _, miller = seated(assistant, "Miller")
    with pytest.raises(TooLarge):
        say(miller, "concern", new=[{"text": "x" * 3000}])
    for fields in ({"new": [{"formula": "a &"}]}, {"new": [{}]}, {"words": "\0"}, {"to": 99}):
        with pytest.raises(InputError):
            say(miller, "concern", **fields)
    with pytest.raises(IllegalMove, match="only the moderator"):
        say(miller, "close")
    assert len(miller.room().moves) == 5


@pytest.mark.parametrize(("opening", "shown"), [("Good question.", True), ("The flour is fine.", False)])
def test_a_model_phrases_the_experts_moves_under_the_faithfulness_check(assistant, opening, shown):
    with scripted(FAITHFUL | {"opening": opening}) as (llm, requests):
        _, miller = seated(assistant.with_llm(llm), "Miller")
    assert miller.room().moves[1].text == f"{opening}\n" * shown + "My verdict:\n- The flour is too weak."
    assert "starter" not in json.dumps(requests)
