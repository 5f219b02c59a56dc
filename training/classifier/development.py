"""The development sets as training examples: whole messages, with no marks on their words."""

from training.classifier.compose import Example
from training.classifier.linker import Case, labelled
from training.classifier.settings import Goal
from whyplan.agents.classifier.markings import Tag
from whyplan.agents.classifier.message import Message
from whyplan.agents.classifier.readings import ABOUT_GOALS, MESSAGE_TYPES
from whyplan.agents.classifier.words import respell, spellings_in, split
from whyplan.evals import questions, suites


def _cases() -> list[suites.Case]:
    return questions.read(sorted(questions.SETS.glob("development/*.json")))


def whole_messages() -> list[Example]:
    examples = []
    for case in _cases():
        situation, label, last = case.given, case.expected["type"], case.given.last_question
        if label == last:
            continue  # it may be "and the boiler?", which has a label of its own
        known = spellings_in(map(split, situation.goals.values()))
        words = [part for word in split(case.message) for part in respell(word, known)]
        goals = [Goal(sentence, sentence, (), (), (), ()) for sentence in situation.goals.values()]
        names_none = MESSAGE_TYPES[label] not in ABOUT_GOALS and label != "WHY-ACTION"
        satisfied = [goal in situation.satisfied for goal in situation.goals]
        tags = [Tag.OTHER] * len(words) * names_none
        examples.append(Example(label, situation.solvable, last, goals, words, tags, satisfied=satisfied))
    return [example for example in examples if example.words]


def single_mentions() -> list[Case]:
    """The linker's cases from the messages about one goal, in which the tagger finds one mention."""
    found: list[Case] = []
    for case in _cases():
        message, meant = Message(case.message, case.given), case.expected["args"]
        marking = message.markings[0][0]
        if len(marking) == len(meant) + case.expected["new_goal"] == 1 and marking[0].kind != Tag.REFERENCE:
            found += labelled(message.evidence(marking[0]), list(message.goals).index(meant[0]) if meant else None)
    return found
