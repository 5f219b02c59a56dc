import re
import threading
import time
from collections import Counter
from contextlib import contextmanager

from sqlalchemy import select

from tests.agents.fake_server import error, scripted
from tests.service.studies.designs import WITH_MODEL, fitting_reply, opened, small
from whyplan.evals.study import exports
from whyplan.evals.study.measures import people
from whyplan.evals.study.rehearsal import rehearse
from whyplan.service.store.tables import projects, steps, turns
from whyplan.service.studies.hosting import Studies
from whyplan.service.studies.setups import example


@contextmanager
def strained_server():
    """It takes 0.3 s a reply and serves four at once. It also refuses some in a row, however slow the machine is."""
    seats, lock, tally = threading.Semaphore(4), threading.Lock(), Counter()

    def reply(request):
        with lock:
            tally["asked"] += 1
            refuses = tally["asked"] % 40 >= 20
        if refuses or not seats.acquire(blocking=False):
            return error(429, "Rate limit reached")
        time.sleep(0.3)
        with lock:
            tally["served"] += 1
        seats.release()
        return fitting_reply(request)

    with scripted(reply) as (llm, _):
        yield llm, tally


def assert_nothing_is_lost(assistant, data, count):
    """The log is checked against the assistant's own tables, which are written apart from it."""
    with assistant.database.read() as connection:
        step_rows = connection.execute(select(projects.c.owner, steps.c.id).join_from(steps, projects)).all()
        askers = Counter(connection.scalars(select(projects.c.owner).join_from(turns, steps).join(projects)))
    assert [person.status for person in people(data)] == ["completed"] * count
    for record in data.participants:
        log = data.events[record.pseudonym]
        kinds = Counter(event.kind for event in log)
        assert [event.number for event in log] == list(range(1, record.events + 1))
        logged = {event.details["step"] for event in log if event.kind in ("task-start", "step")}
        assert logged == {step for owner, step in step_rows if owner == record.id}
        assert kinds["question"] == kinds["answer"] == askers[record.id]
        assert (kinds["tick"], kinds["response"], kinds["completed"]) == (kinds["step"], 3, 1)
    assert askers.total() > count


def test_seventy_finish_at_once_with_no_event_lost(stored):
    real = opened(stored)
    data = rehearse(stored, real.setup, 70)
    assert_nothing_is_lost(stored, data, 70)
    assert Counter(record.arm for record in data.participants) == {"a": 35, "b": 35}
    assert Studies(stored).data(real.record.id).participants == ()
    assert (data.study.record.invitation, data.study.record.status) == (None, "closed")
    for name, text in exports.files(data).items():
        assert "imulated" in text, name


def test_seventy_finish_against_a_slow_rate_limited_model(assistant):
    setup = small(arms=WITH_MODEL, sample_size=140, spending={"input_price": 1000, "output_price": 0})
    with strained_server() as (llm, tally):
        data = rehearse(assistant.with_llm(llm), setup, 70)
    assert_nothing_is_lost(assistant, data, 70)
    everyone, record = people(data), data.study.record
    assert "rate-limit" in {fault for person in everyone for fault in person.fallbacks}
    assert not any(person.fallbacks or any(person.tokens) for person in everyone if person.record.arm == "template")
    # One of the replies went to the check on opening.
    assert sum(person.tokens[0] for person in everyone) == record.input_tokens == 11 * (tally["served"] - 1) > 0
    assert f"140 participants take {2 * record.input_tokens:,} input" in record.notes[-1]
    assert f"cost {2 * record.input_tokens / 1000:,.2f}" in record.notes[-1]


def test_with_no_model_the_cost_is_guessed_from_the_prompts(assistant):
    setup, lengths = small(arms=WITH_MODEL, sample_size=4, spending={"input_price": 10**6, "cap": 1}), []

    def reply(request):
        lengths.append(sum(len(message["content"]) for message in request["messages"]))
        return fitting_reply(request)

    guess = rehearse(assistant, setup, 4).study.record.notes[-1]
    with scripted(reply) as (llm, _):
        rehearse(assistant.with_llm(llm), setup, 4)
    tokens = int(re.search(r"take ([\d,]+) input", guess)[1].replace(",", ""))
    assert 0.5 < tokens / (sum(lengths) / 4) < 2 and "passes the cap of 1" in guess


def test_the_dialogue_design_has_its_subgroup(assistant):
    data = rehearse(assistant, example("greenhouse"), 8)
    assert {(p.record.arm, p.questions > 0) for p in people(data)} == {("single-shot", False), ("dialogue", True)}
    page = exports.files(data)["report.html"]
    assert "single-shot – dialogue, 2+ questions" in page and "Comprehension, of 4" in page
