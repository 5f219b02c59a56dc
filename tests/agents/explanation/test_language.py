"""An adversary who knows every pattern, against the eval's independent reading of the shown text."""

import re
from random import Random

from whyplan.agents.explanation.language import LANGUAGE, Kind, Language, sample
from whyplan.agents.explanation.templates import ANSWERS
from whyplan.evals import faithfulness
from whyplan.evals.faithfulness.cases import WrongReply, questions, with_script
from whyplan.prompts.loader import table

CLAIMS = table(LANGUAGE)["claims"]
SLOTS = frozenset(("asked", "conflicts", "corrections", "options", "shared", "frequent"))


def spoken(pattern, random):
    def choose(found):
        return random.choice(found[0][1:-1].split("|") + [""] * found[0].startswith("["))

    text = None
    while text != pattern:
        text = pattern
        pattern = re.sub(r"<([\w ]+)>", lambda name: f"({table(LANGUAGE)['words'][name[1]]})", pattern)
        pattern = pattern if "<" in pattern else re.sub(r"\([^()\[\]]*\)|\[[^()\[\]]*\]", choose, pattern)
    return " ".join(pattern.split()).replace(" ,", ",")


def test_each_pattern_belongs_to_real_answers_and_accepts_its_own_sample():
    for claim in CLAIMS:
        for role, kind in (("answers", Kind.ANSWER), ("also", Kind.ADDITION)):
            for key in claim.get(role, ()):
                assert key in table(ANSWERS)
                assert {Language(key, slots=SLOTS).kind_of(sample(each)) for each in claim["patterns"]} == {kind}


def test_no_sentences_of_the_language_can_misstate_an_answer():
    random, shown = Random(0), 0
    talk = [each for part in ("remarks", "leads") for group in table(LANGUAGE)[part].values() for each in group]
    for case in random.choices(questions(), k=400):
        key = f"{case.given.question.type} {case.expected['verdict']}"
        apt = [claim for claim in CLAIMS if key in (*claim.get("answers", ()), *claim.get("also", ()))]
        clauses = [
            spoken(
                random.choice(random.choice([*apt, *apt, random.choice(CLAIMS), {"patterns": talk}])["patterns"]),
                random,
            )
            for _ in range(random.randint(1, 3))
        ]
        answer = "".join(clause + random.choice([". ", ". ", ", ", " and ", ", because "]) for clause in clauses[:-1])
        reply = WrongReply(answer=answer + clauses[-1], sets=random.choice([[], [], [1], [2, 3]]))
        found = faithfulness.predict(with_script(case, reply), None).value
        assert faithfulness.score(case.expected, found).correct, found["text"]
        shown += found["phrased"]
    assert shown > 100
