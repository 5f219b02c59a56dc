"""One message's way through the agents, as a LangGraph graph.

    classifier -> dispatcher -> direct ------------------------> explanation   DIRECT
                             -> request -----------------------> explanation   DIRECT
                             -> follow_up ---------------------> explanation   FOLLOW-UP
                             -> conflicts ---------------------> explanation   EFQUERY-noGT
                             -> goal_translator -> conflicts --> explanation   EFQUERY-GT (or -> request)
                             -> other_back_end                                 EFQUERY-noGT

`explanation` and `other_back_end` give the proven turn in template words. With a language model, `phrasing` follows.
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
from whyplan.agents.llm import Llm
from whyplan.errors import InputError


class State(TypedDict, total=False):
    conversation: Conversation
    """In the state because the goal translator adds goals to it."""
    turn: Turn
    command: Command | None
    """How the message was read. None if the turn is a question back, or a refusal."""
    alternatives: tuple[Command, ...]
    backend: Backend | None


_SHOWING = {"explanation", "other_back_end", "phrasing"}
Answerer = Literal["direct", "request", "follow_up", "conflicts", "explanation"]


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
    turns = (update[node]["turn"] for update in updates for node in update.keys() & _SHOWING)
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
            return {"backend": backend, "turn": turn.model_copy(update={"type": backend.types[0]})}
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
    context = _context(state)
    turn, command = dispatch.dispatched(state["turn"], _command(state), state.get("alternatives", ()), context)
    backend = next((each for each in context.backends.values() if command and command.type in each.types), None)
    return {"turn": turn, "command": command, "backend": backend}


def goal_translator(state: State) -> State:
    turn, context, command = new_goals.resolve(state["turn"], _command(state), _context(state))
    return {"turn": turn, "conversation": context, "command": command}


def direct_reply(state: State) -> State:
    command = _command(state)
    topic = "no objections" if command.type == Intent.OBJECTION else command.topic or direct.topic_of(command.words)
    turn = direct.reply(state["turn"], topic, _context(state))
    return {"turn": turn, "command": replace(command, topic=topic) if topic in formal.DIRECT_TOPICS else None}


def request(state: State) -> State:
    return {"turn": requests.request(state["turn"], _command(state), _context(state))}


def follow_up(state: State) -> State:
    turn, command, context = state["turn"], _command(state), _context(state)
    if not command.topic:
        command, calls = wishes.read(command.words, context, context.llm_for(turn))
        turn = turn.noting(calls)
    turn = follow_ups.follow_up(turn, command, context)
    # "Those with Ana" is said back with just those of her goals that the answer has.
    is_narrowed = Focus() not in (command.focus, turn.focus)
    return {"turn": turn, "command": replace(command, focus=turn.focus) if is_narrowed else command}


def goal_conflicts(state: State) -> State:
    return {"turn": conflicts.answered(state["turn"], _command(state), _context(state))}


def other_back_end(state: State) -> State:
    backend, conversation = state["backend"], state["conversation"]
    assert backend
    turn = backend.answer(state["turn"].model_copy(update={"route": "EFQUERY-noGT"}), conversation)
    return {"turn": _awaiting_prose(turn, conversation)}


def explanation(state: State) -> State:
    turn, command, context = state["turn"], state["command"], _context(state)
    if not turn.text:
        turn = turn.model_copy(update=templates.word(turn, context)._asdict())
    if command and not turn.understood:
        turn = turn.model_copy(update={"understood": suggestions.label(command, context)})
    if turn.verdict:  # A new goal may have turned out to be the known one that was offered as another reading.
        turn = turn.model_copy(update={"readings": tuple(r for r in turn.readings if r.label != turn.understood)})
    turn = turn.model_copy(update={"next_questions": suggestions.next_questions(turn, context)})
    return {"turn": _awaiting_prose(turn, context) if turn.question else turn}


def phrase(state: State) -> State:
    conversation = state["conversation"]
    assert conversation.llm
    return {"turn": phrasing.phrase(state["turn"], conversation.llm, conversation)}


def _after_classifier(state: State) -> Literal["dispatcher", "other_back_end"]:
    return "other_back_end" if state.get("backend") else "dispatcher"


def _after_dispatcher(state: State) -> Literal[Answerer, "goal_translator", "other_back_end"]:
    if state["backend"]:
        return "other_back_end"
    command = state["command"]
    return "goal_translator" if command and (command.new_goals or command.formulas) else _answerer(state)


def _answerer(state: State) -> Answerer:
    command = state["command"]
    if command is None:
        return "explanation"
    if command.type in (Intent.DIRECT, Intent.OBJECTION):
        return "direct"
    if command.type == Intent.FOLLOW_UP:
        return "follow_up"
    return "request" if command.type in formal.REQUESTS else "conflicts"


def _awaiting_prose(turn: Turn, conversation: Conversation) -> Turn:
    """An answer with a utility keeps its template, because no agent may see one."""
    is_pending = turn.text_for_agents and conversation.switches.prose and conversation.llm_for(turn)
    return turn.model_copy(update={"prose_pending": bool(is_pending)})


def _context(state: State) -> Context:
    conversation = state["conversation"]
    assert isinstance(conversation, Context), "without a step, a back-end must claim every message"
    return conversation


def _command(state: State) -> Command:
    assert state["command"]
    return state["command"]


@cache
def _graph() -> Any:
    graph = StateGraph(State)
    for node in (classifier, dispatcher, goal_translator, request, follow_up, other_back_end, explanation):
        graph.add_node(node)
    graph.add_node("direct", direct_reply)
    graph.add_node("conflicts", goal_conflicts)
    graph.add_node("phrasing", phrase)
    graph.add_edge(START, "classifier")
    graph.add_conditional_edges("classifier", _after_classifier)
    graph.add_conditional_edges("dispatcher", _after_dispatcher)
    graph.add_conditional_edges("goal_translator", _answerer, ["request", "conflicts", "explanation"])
    for source in ("direct", "request", "follow_up", "conflicts"):
        graph.add_edge(source, "explanation")
    for source in ("explanation", "other_back_end"):
        graph.add_conditional_edges(source, lambda state: state["turn"].prose_pending, {True: "phrasing", False: END})
    return graph.compile()
