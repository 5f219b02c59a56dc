import json
import random
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from tests.ui.assistant_page import ask, at_step, open_tab, press, upload
from whyplan import examples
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
    nasty = " ".join(AWKWARD[n] for n in (0, 1, 2, 4, 6))
    words = json.dumps({"objects": {"leo": nasty}})
    source = replace(examples.source("afternoon-intro"), goals=json.dumps({"goals": goals}), vocabulary=words)
    project = app_assistant.projects.create(source, AWKWARD[0])
    page = open_page(f"/?project={project.id}")
    at_step(page, 1)
    expect(page.locator(".st-key-goals label")).to_have_text([*AWKWARD, "Never."])
    expect(page.get_by_role("button", name="Why does the plan leave out")).to_contain_text(AWKWARD[0])
    expect(page.get_by_role("checkbox").first).to_have_accessible_name(AWKWARD[0])
    expect(page.locator("h1")).to_contain_text(AWKWARD[0])
    ask(page, " ".join(AWKWARD))
    expect(page.locator(".wp-asked")).to_have_text(" ".join(AWKWARD))

    def is_only_text(part, written):
        expect(page.locator(part).filter(has_text=written).first).to_be_attached()
        expect(page.locator(".stMain, .stToast, [role=listbox]").locator("a, img, del, .katex")).to_have_count(0)

    is_only_text(".wp-asked", AWKWARD[0])
    ask(page, "/S-why-not g1")
    is_only_text(".wp-answer", AWKWARD[1])
    page.get_by_placeholder("Ask in your own words").fill("/enforce g1")
    page.keyboard.press("Enter")
    is_only_text(".stToast", AWKWARD[1].rstrip("."))
    is_only_text(".wp-timeline", nasty)
    open_tab(page, "Conflicts")
    expect(page.locator(".wp-matrix tbody th")).to_contain_text(["Never.", *AWKWARD])
    page.get_by_role("combobox", name="Only those with").click()
    is_only_text("[role=option]", AWKWARD[1])
    page.keyboard.press("Escape")
    open_tab(page, "History")
    is_only_text(".wp-step", AWKWARD[1])
    open_tab(page, "Add or edit goals")
    is_only_text(".stForm", nasty)
    open_tab(page, "Model")
    upload(page, "Plan file", "*a*.plan", b"(www.example.test)")
    is_only_text("[role=alert]", "www.example.test")
    press(page, "Projects")
    is_only_text(".st-key-start button", AWKWARD[0])
    fetched = page.evaluate("performance.getEntriesByType('resource').map(entry => entry.name)")
    origin = page.evaluate("location.origin")
    assert [url for url in fetched if "chart.png" in url or not url.startswith(origin)] == []
