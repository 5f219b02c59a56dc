"""Simulated participants, who go through the same service as people do, all at once.

They follow the assistant's answers with some chance thrown in. They test a design and its load, and model nobody.
"""

from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import suppress
from dataclasses import replace
from random import Random

from whyplan.agents import formal
from whyplan.errors import InputError
from whyplan.evals.study import costs
from whyplan.evals.study.measures import people
from whyplan.explain.conflicts.questions import QuestionType
from whyplan.prompts import loader
from whyplan.service.assistant import Assistant
from whyplan.service.studies import admission
from whyplan.service.studies.design import Arm, Design
from whyplan.service.studies.hosting import Studies
from whyplan.service.studies.observed import Observed
from whyplan.service.studies.participation import Participation, TaskOver
from whyplan.service.studies.records import Study, StudyData
from whyplan.service.studies.setups import Setup

MAX_SIMULATED = 1000
AT_ONCE = 130
ROUNDS = {True: (1, 2), False: (3, 6)}
"""The fewest and most steps or moves, by whether the task is practice."""

WORDINGS = {
    QuestionType.US_WHY: ("Why is there no plan?", "what is the problem here"),
    QuestionType.US_HOW: ("What do I have to give up?", "how can I fix this"),
    QuestionType.S_WHY_NOT: ("Why is this not in the plan: {}",),
    QuestionType.S_CAN: ("Can I also have {}",),
    QuestionType.S_HOW: ("How can I make sure that {}",),
    QuestionType.S_WHAT_IF: ("What if I enforce {}",),
}


def rehearse(
    assistant: Assistant, planned: Setup | Study, count: int, on_progress: Callable[[int], None] = lambda done: None
) -> StudyData:
    """Runs a copy of the design, stored as a study of its own that is marked simulated and has no link.

    Its record's notes say what differed from the real study, and what that one would cost.
    """
    if not 1 <= count <= MAX_SIMULATED:
        raise InputError(f"A rehearsal takes 1 to {MAX_SIMULATED:,} participants, not {count:,}.")
    setup, original = (planned.setup, planned) if isinstance(planned, Study) else (planned, None)
    arms = setup.design.arms if assistant.context.llm else _without_model(setup.design.arms)
    stand_ins = [arm.name for arm in arms if arm not in setup.design.arms]
    notes = ["No language model is set, so the embedded agents stood in for it."] if stand_ins else []
    studies = Studies(assistant)
    study = studies.open_trial(setup.but(arms=arms, sample_size=count, prolific=False), "simulated", original)

    try:
        with ThreadPoolExecutor(AT_ONCE) as pool:
            secrets = list(pool.map(lambda _: admission.join(assistant, study, {}), range(count)))
            for done, playing in enumerate(as_completed(pool.submit(play, assistant, each) for each in secrets), 1):
                playing.result()
                on_progress(done)
        if reason := studies.pause_reason(studies.get(study.record.id)):
            notes.append(f"Admission would have paused. {reason}")
    finally:
        studies.close(study.record.id)
    data = studies.data(study.record.id)
    if stand_ins:
        with loader.using(study.prompts):
            each = costs.guessed(assistant.acting_as(None), study.design, people(data), stand_ins)
    else:
        each = costs.measured(study.design, people(data))
    if each:
        basis = "Guessed from the prompts' length" if stand_ins else "At this rate"
        notes.append(f"{basis}, {_bill(setup.design, setup.design.sample_size or count, each)}")
    return replace(data, study=studies.annotate(study.record.id, notes))


def _bill(design: Design, size: int, each: costs.Tokens) -> str:
    taken, given = (tokens * size for tokens in each)
    cost = design.spending.cost(taken, given)
    price = f", which cost {cost:,.2f}" if cost else ", whose prices the design does not give"
    over = f" That passes the cap of {cap:g}." if (cap := design.spending.cap) is not None and cost > cap else ""
    tokens = f"{taken:,.0f} input and {given:,.0f} output tokens"
    return f"{size:,} participants take {tokens}{price}.{over} People may ask more or less."


def play(assistant: Assistant, secret: str) -> None:
    """Like a page, it reads the session afresh at each stage."""
    while stage := (session := Participation(assistant, secret)).stage:
        assistant.context.stop_if_cancelled()
        random = Random(f"{session.design.seed} {session.record.place} {session.record.stage}")
        if stage.kind == "task":
            with suppress(TaskOver):
                (_argue if session.design.argues else _plan)(session, random)
        for question in stage.questions:
            knows = question.answer and (question.attention or random.random() < 0.7)
            guess = random.choice(question.choices or ["A simulated answer."])
            session.answer(question.id, str(question.answer) if knows else guess)
        session.proceed()


def _plan(session: Participation, random: Random) -> None:
    assistant = Observed(session)
    step = assistant.steps.latest(str(session.record.workspace))
    assert step
    sentences = assistant.steps.situation(step.id).sentences
    goals = [goal.id for goal in step.goals if not goal.hard]
    wanted = set(random.sample(goals, min(len(goals), random.randint(3, 10))))
    for _ in range(random.randint(*ROUNDS[session.task.practice])):
        enforce = [goal for goal in goals if goal in wanted]
        session.note("tick", {"step": step.id, "ticked": enforce})
        step = assistant.steps.follow(step.id, enforce)
        missing = [goal for goal in goals if goal not in step.satisfied]
        if step.status == "unknown" or not missing:
            return
        about = [random.choice(missing)] if step.plan is not None else []
        kind = random.choice([kind for kind in WORDINGS if kind.startswith("S-") == bool(about)])
        words = random.choice(WORDINGS[kind]).format(*map(sentences.get, about))
        turn = assistant.turns.send(step.id, words if session.arm.has_free_text else formal.message(kind, about))
        given_up = random.choice(turn.corrections[:3]) if turn.corrections else () if about else enforce[:1]
        wanted = (wanted | {*step.satisfied, *about}) - set(given_up)


def _argue(session: Participation, random: Random) -> None:
    dialogues = Observed(session).dialogues
    if session.arm.kind == "single-shot":
        dialogues.single_shot(session.study.setup.arguments[session.task.id])
        return
    view = dialogues.get(str(session.record.workspace))
    for left in reversed(range(random.randint(2, 6))):
        *moves, stop = view.legal
        view = dialogues.say(view.id, (random.choice(moves) if moves and left else stop).message)
        if view.ended:
            return


def _without_model(arms: tuple[Arm, ...]) -> tuple[Arm, ...]:
    renamed = {} if any(arm.name == "embedded" for arm in arms) else {"llm": "embedded"}
    return tuple(
        arm.model_copy(update={"kind": "embedded", "name": renamed.get(arm.name, arm.name)})
        if arm.kind == "llm"
        else arm
        for arm in arms
    )
