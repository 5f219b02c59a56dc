from random import Random

import pytest

from tests.explain.logic import truth_tables as tables
from whyplan.errors import InputError
from whyplan.explain.logic.consequences import consequences, prime_implicates
from whyplan.explain.logic.files import read_knowledge
from whyplan.explain.logic.knowledge import KnowledgeBase
from whyplan.planning.ltlf.formula import propositions
from whyplan.planning.ltlf.parser import parse


def texts(text):
    return read_knowledge(text, "file").base.texts()


def named_implicates(base):
    names, (found,) = base.catalogue.names, consequences(base)
    clauses = [*([literal] for literal in found.literals), *prime_implicates(found, names)]
    return {frozenset("!" * (literal < 0) + names[abs(literal)] for literal in clause) for clause in clauses}


def test_lines_read_without_a_tree_mean_what_the_parser_says():
    pieces = ["a", "B", "!c", "~e", "(f)", "true", "!", "(", ")", "&", "|", "->", "<->", "&&", " ", " ", "!(", ") "]
    rng, read = Random(0), 0
    lines = ["".join(rng.choices(pieces, k=rng.randint(1, 9))) for _ in range(20_000)]
    lines += [str(tables.random_formula(rng, rng.randint(0, 3))) for _ in range(600)]
    for line in filter(str.strip, lines):
        try:
            formula = parse(line)
        except InputError:
            with pytest.raises(InputError):
                texts(line)
            continue
        names_ran_together = not set(map(str, propositions(formula))) <= set(tables.NAMES)
        if not names_ran_together and tables.table(formula):
            base = read_knowledge(line, "file").base
            assert base.texts() == [str(formula)]
            assert named_implicates(base) == tables.prime_implicates([formula])
            read += 1
    assert read > 800


def test_prime_implicates_match_truth_tables():
    for seed in range(150):
        formulas = tables.random_base(Random(seed), 2 + seed % 7)
        assert named_implicates(KnowledgeBase(formulas)) == tables.prime_implicates(formulas)


def test_comments_are_sentences():
    knowledge = read_knowledge(
        "# A title\n\n\tAt( Van , depot )&b->c  # The rule.\n#: !c # Not c.\n#: a remark\n", "file"
    )
    assert knowledge.base.texts() == ["(at(van,depot) & b) -> c"]
    assert knowledge.sentences == {"(at(van,depot) & b) -> c": "The rule.", "!c": "Not c."}


@pytest.mark.parametrize(
    "text",
    [
        "p cnf 3 2\n1 -2 0\n3 0\n",
        "c made by hand\nP  CNF 3 2\n-2\t1\n 1 0 3 0\n%\n0\n",
        "p cnf 3 2\n1 -2 0\n3",
        "c no header\n1 -2 0\n3 0\n",
    ],
)
def test_dimacs_as_it_is_found(text):
    knowledge = read_knowledge(text, "file")
    assert knowledge.base.texts() == ["!x2 | x1", "x3"]
    assert knowledge.formula("-2 | x1 -> 3") == parse("!x2 | x1 -> x3")


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("a\nb & \n", "file, line 2, column 4: Expected an atom"),
        ("a\nG b\n", "file, line 2: 'G' is a temporal operator"),
        ("a\nx\nx -> y\ny -> !a\na -> b\n!b\n", "file: .* smallest clashing set: a; a -> b; !b$"),
        ("p cnf 2 3\n1 0\n", "promises 3 clauses"),
        ("p cnf 2 1\n1 two 0\n", "line 2: Expected whole numbers"),
        ("p cnf 2\n", "line 1: Expected 'p cnf"),
        ("p cnf 1 1\n0\n", "clashing set: false"),
        ("(" * 10_000 + "!" * 10_000 + "a", "nested"),
    ],
    ids=lambda value: value[:20],
)
def test_bad_files_name_the_place_and_the_cause(text, message):
    with pytest.raises(InputError, match=message):
        texts(text)
