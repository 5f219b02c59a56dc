import json
import random
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.ui.assistant_page import ask, at_step, open_tab
from whyplan import examples
from whyplan.ui.steps.picture import COLUMNS
from whyplan.ui.text import literal, number

AWKWARD = [
    "![chart](/chart.png) and [a link](/elsewhere)",
    "See www.example.test, https://example.test or ana@example.test",
    "<img src=/chart.png> <b>bold</b> &amp; </style>",
    "a -> b <-> c -- d >= e",
    "**stars** _under_ ~~gone~~ $x^2$ \\* back\\slash",
    "`code` and ``two`` ticks`",
    ":smile: :100: :red[red] :material/home: :material_home: :streamlit:",
    "1. first ] then [",
    "# Ünïcode at 15:00: {{ braces }}",
    "Plain words at 16:30, for 2.5 hours (or not)!",
]
PIECES = [*"[]()`*_\\:!<>&$#|~-{}.", "a", "7", "www.a.test", ":red", "15:00", " x "]
_random = random.Random(1)
AWKWARD += [f"{''.join(_random.choices(PIECES, k=6)).strip()}{n}".replace("  ", " ") for n in range(25)]


@pytest.mark.parametrize("plain", ["Sam attends the team meeting.", "Why not “Leo's home by 17:30”?", "half-hour"])
def test_ordinary_sentences_stay_bare_for_screen_readers(plain):
    assert literal(plain) == plain


def test_numbers_have_no_exponent_or_float_noise():
    assert [number(value) for value in (100.0, 0.1 + 0.2, 1e7, 0)] == ["100", "0.3", "10,000,000", "0"]


def test_users_text_is_shown_as_written_and_loads_nothing(open_page, app_assistant):
    goals = [{"id": f"g{n}", "text": text, "formula": "F played(leo)"} for n, text in enumerate(AWKWARD)]
    goals.append({"id": "never", "text": "Never.", "formula": "G !played(leo)"})
    source = replace(examples.source("afternoon-intro"), goals=json.dumps({"goals": goals}))
    project = app_assistant.projects.create(source, AWKWARD[0])
    page = open_page(f"/?project={project.id}")
    at_step(page, 1)
    expect(page.locator(".st-key-goals label")).to_have_text([*AWKWARD, "Never."])
    expect(page.get_by_role("button", name="Why does the plan leave out")).to_contain_text(AWKWARD[0])
    expect(page.locator("h1")).to_contain_text(AWKWARD[0])
    ask(page, " ".join(AWKWARD))
    expect(page.locator(".wp-asked")).to_have_text(" ".join(AWKWARD))
    expect(page.locator(".stMain").locator("a, img, del, .katex")).to_have_count(0)
    open_tab(page, "Conflicts")
    expect(page.locator(".wp-matrix tbody th")).to_have_text(["Never.", *AWKWARD[:COLUMNS]])
    fetched = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    origin = page.evaluate("location.origin")
    assert [url for url in fetched if "chart.png" in url or not url.startswith(origin)] == []
