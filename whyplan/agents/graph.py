"""One message's way through the agents, as a LangGraph graph.

    classifier -> dispatcher -> direct                                            DIRECT
                             -> follow_up ------------------------> explanation   FOLLOW-UP
                             -> back_end -------------------------> explanation   EFQUERY-noGT
                             -> goal_translator -> back_end ------> explanation   EFQUERY-GT

`explanation` gives the proven turn in template words. With a language model, `phrasing` follows it.
"""

from collections import deque
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import replace
from functools import cache
from importlib import import_module
from typing import Any, Literal, TypedDict

from langgraph.graph import END, START, StateGraph
from langsmith import tracing_context

from whyplan.agents import conflicts, dispatch, formal, new_goals, requests, understanding
from whyplan.agents.classifier.readings import Intent
from whyplan.agents.conversation import MAX_MESSAGE_LENGTH, Backend, Context, Conversation, Focus, Turn
from whyplan.agents.encoder import ModelUnavailable
from whyplan.agents.explanation import direct, follow_ups, phrasing, suggestions, templates, wishes
from whyplan.agents.formal import Command
from whyplan.agents.llm import ENDPOINT_FAULTS, Llm
from whyplan.errors import InputError
from whyplan.explain.conflicts.questions import QuestionType


class State(TypedDict, total=False):
    conversation: Conversation
    """In the state because the goal translator adds goals to it."""
    turn: Turn
    command: Command | None
    """What is left to do. None once the turn has its text."""
    alternatives: tuple[Command, ...]
    backend: Backend | None


def respond(message: str, conversation: Conversation) -> Turn:
    return deque(stream(message, conversation), maxlen=1)[0]


def stream(message: str, conversation: Conversation) -> Iterator[Turn]:
    """The proven turn as soon as it is known and then, if `prose_pending`, the same turn rephrased."""
    if not message.strip():
        raise InputError("The message is empty. Type a question, or /help.")
    if len(message) > MAX_MESSAGE_LENGTH:
        raise InputError(f"The message has {len(message):,} characters; the limit is {MAX_MESSAGE_LENGTH:,}.")
    turn = Turn(message=message, type=Intent.DIRECT, route="DIRECT")
    updates = _graph().stream(State(conversation=conversation, turn=turn), stream_mode="updates")
    turns = (update[node]["turn"] for update in updates for node in update.keys() & {"explanation", "phrasing"})
    while True:
        # A LANGSMITH_TRACING meant for another program would send the user's text to a third party.
        with tracing_context(enabled=False):
            version = next(turns, None)
        if version is None:
            return
        yield version


def warm_up() -> None:
    """Builds the graph and loads the embedded models, so that the first message does not wait for them."""
    from whyplan.agents.classifier import embedded
    from whyplan.agents.goals.words.lexicon import synonyms

    _graph()
    import_module("whyplan.agents.goals.embedded")
    synonyms("visits")  # loads the goal translator's dictionaries
    if Llm.from_settings():
        import_module("openai")
    with suppress(ModelUnavailable):  # The first typed message reports it.
        embedded.warm_up()


def classifier(state: State) -> State:
    conversation, turn = state["conversation"], state["turn"]
    message = turn.message.strip()
    for backend in conversation.backends.values():
        if backend.claims(message, conversation):
            return {"backend": backend, "command": Command(backend.types[0])}
    context = _context(state)
    message = understanding.picked(message, context) or message
    if message.startswith("/"):
        return {"command": formal.read(message, tuple(context.goals.values()))}
    if not context.switches.free_text:
        return {"command": Command(Intent.DIRECT, topic="switched off")}
    found, calls, notices = understanding.classify(message, understanding.situation_of(context), context.llm)
    turn = turn.noting(calls, notices)
    if found is None:
        return {"turn": turn, "command": Command(Intent.DIRECT, topic="no classifier")}
    best, *others = (Command(**vars(reading), words=message) for reading in (found.reading, *found.alternatives))
    return {"turn": turn, "command": best, "alternatives": tuple(others)}


def dispatcher(state: State) -> State:
    turn, command = state["turn"], _command(state)
    if state.get("backend"):
        return {"turn": turn.model_copy(update={"type": command.type, "route": "EFQUERY-noGT"})}
    context = _context(state)
    turn, left = dispatch.dispatched(turn, command, state.get("alternatives", ()), context)
    backend = next((backend for backend in context.backends.values() if left and left.type in backend.types), None)
    return {"turn": turn, "command": left, "backend": backend}


def route(state: State) -> Literal["direct", "follow_up", "goal_translator", "back_end", "explanation"]:
    command = state["command"]
    if command is None:
        return "explanation"
    if state.get("backend"):
        return "back_end"
    if command.new_goals or command.formulas:
        return "goal_translator"
    if command.type in (Intent.DIRECT, Intent.OBJECTION):
        return "direct"
    return "follow_up" if command.type == Intent.FOLLOW_UP else "back_end"


def direct_reply(state: State) -> State:
    command = _command(state)
    topic = "no objections" if command.type == Intent.OBJECTION else command.topic or direct.topic_of(command.words)
    context = _context(state)
    understood = (
        suggestions.label(Command(Intent.DIRECT, topic=topic), context) if topic in formal.DIRECT_TOPICS else ""
    )
    update = {"route": "DIRECT", "understood": understood, "text": direct.reply(topic, context)}
    return {"turn": state["turn"].model_copy(update=update)}


def follow_up(state: State) -> State:
    turn, command, context = state["turn"], _command(state), _context(state)
    if not command.topic:
        command, calls = wishes.read(command.words, context, _llm(state))
        turn = turn.noting(calls)
    turn = follow_ups.follow_up(turn, command, context)
    if command.focus != Focus() and turn.focus != Focus():
        command = replace(command, focus=turn.focus)
    return {"turn": turn.model_copy(update={"understood": suggestions.label(command, context)})}


def goal_translator(state: State) -> State:
    turn, context, command = new_goals.resolve(state["turn"], _command(state), _context(state), _llm(state))
    if command:
        turn = turn.model_copy(update={"understood": suggestions.label(command, context)})
    return {"turn": turn, "conversation": context, "command": command}


def back_end(state: State) -> State:
    turn, command = state["turn"], _command(state)
    if backend := state.get("backend"):
        return {"turn": backend.answer(turn, state["conversation"])}
    handle = conflicts.answered if isinstance(command.type, QuestionType) else requests.request
    return {"turn": handle(turn, command, _context(state))}


def explanation(state: State) -> State:
    turn, conversation = state["turn"], state["conversation"]
    if not state.get("backend"):
        context = _context(state)
        if not turn.text:
            turn = turn.model_copy(update=templates.word(turn, context)._asdict())
        turn = turn.model_copy(update={"next_questions": suggestions.next_questions(turn, context)})
    # An answer with a utility keeps its template, because no agent may see one.
    worth_phrasing = (turn.question or state.get("backend")) and turn.text_for_agents and not turn.template
    pending = bool(worth_phrasing and conversation.switches.prose and _llm(state))
    return {"turn": turn.model_copy(update={"prose_pending": pending})}


def phrase(state: State) -> State:
    conversation = state["conversation"]
    assert conversation.llm
    return {"turn": phrasing.phrase(state["turn"], conversation.llm, conversation)}


def _context(state: State) -> Context:
    conversation = state["conversation"]
    assert isinstance(conversation, Context), "without a step, a back-end must claim every message"
    return conversation


def _command(state: State) -> Command:
    assert state["command"]
    return state["command"]


def _llm(state: State) -> Llm | None:
    """None once the endpoint has failed in this turn."""
    return None if any(call.fault in ENDPOINT_FAULTS for call in state["turn"].calls) else state["conversation"].llm


@cache
def _graph() -> Any:
    graph = StateGraph(State)
    for node in (classifier, dispatcher, follow_up, goal_translator, back_end, explanation):
        graph.add_node(node)
    graph.add_node("direct", direct_reply)
    graph.add_node("phrasing", phrase)
    graph.add_edge(START, "classifier")
    graph.add_edge("classifier", "dispatcher")
    graph.add_conditional_edges("dispatcher", route)
    graph.add_conditional_edges("goal_translator", route)
    for source in ("direct", "follow_up", "back_end"):
        graph.add_edge(source, "explanation")
    graph.add_conditional_edges("explanation", lambda state: "phrasing" if state["turn"].prose_pending else END)
    return graph.compile()
