import pytest

from whyplan.errors import InputError
from whyplan.text_files import decode, load_data, read_text


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
def test_text_is_the_same_however_it_was_saved(encoding):
    assert decode("a: é\r\nb\r".encode(encoding), "f") == "a: é\nb\n"


def test_unreadable_files_are_bad_input(tmp_path):
    with pytest.raises(InputError, match="f, line 2: The file is not UTF-8"):
        decode(b"a\ncaf\xe9", "f")
    for path in (tmp_path, tmp_path / "missing"):
        with pytest.raises(InputError, match="cannot be read"):
            read_text(path)


def test_scalars_stay_as_written():
    assert load_data("[no, 007, 1.10, 12:30, 2024-01-02, 'null', null]", "f") == [
        *["no", "007", "1.10", "12:30", "2024-01-02", "null"],
        None,
    ]
    assert load_data('{\n\t"a": 0.10, "b": true}', "f") == {"a": "0.10", "b": True}


@pytest.mark.parametrize("formula", ["! at(a, b) & é", "!done", "!done U at(a)"])
def test_a_negation_is_not_dropped_as_a_tag(formula):
    assert load_data(f"- é: x\n  formula: {formula}  # why\n", "f") == [{"é": "x", "formula": formula}]


def test_anchors_and_merges():
    assert load_data("a: &x {b: 1, c: 2}\nd: {<<: *x, c: 3}", "f")["d"] == {"b": "1", "c": "3"}


BOMB = "a0: &a0 [x, x]\n" + "".join(f"a{n + 1}: &a{n + 1} [*a{n}, *a{n}]\n" for n in range(60))


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("[" * 10_000, "nested more than"),
        ("[" * 200 + "]" * 200, "nested more than"),
        ("a: " + "[" * 10_000, "nest"),
        ("a: @drive(van)", "line 1, column 4.*in quotes"),
        (BOMB, "counting its aliases"),
        ("a: &a [*a]", "refers to no anchor"),
        ("a: 1\na: 2", "'a' is given twice"),
        ('{"a": 1, "a": 2}', "'a' is given twice"),
        ("a: 1\n---\nb: 2", "second YAML document"),
        ("a:\n\t- b", "line 2.*not tabs"),
        ("a: \x00", "control characters"),
    ],
    ids=lambda text: text[:20].replace("\0", ""),
)
def test_bad_data_is_refused(text, cause):
    with pytest.raises(InputError, match=cause):
        load_data(text, "f")
