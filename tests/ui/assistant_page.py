"""What a person does on the assistant's page."""

from playwright.sync_api import expect

from tests.ui.browser import settle


def press(page, name, **options):
    settle(page)
    page.get_by_role("button", name=name, **options).first.click()


def open_tab(page, name):
    settle(page)
    page.get_by_role("tab", name=name, exact=True).click()
    expect(page.get_by_role("tab", name=name, exact=True)).to_have_attribute("aria-selected", "true")


def tick(page, *sentences):
    for sentence in sentences:
        settle(page)
        page.locator(".st-key-goals label").filter(has_text=sentence).click()


def at_step(page, number):
    expect(page.get_by_role("heading", level=1)).to_contain_text(f"step {number}", ignore_case=True)
    settle(page)


def ask(page, message):
    """Types a question and returns its answer."""
    settle(page)
    before = page.locator(".wp-answer").count()
    page.get_by_placeholder("Ask in your own words").fill(message)
    page.keyboard.press("Enter")
    expect(page.locator(".wp-answer")).to_have_count(before + 1)
    return page.locator(".wp-answer").last


def choose(page, label, option):
    """Picks from a drop-down by typing, as one does when it is long."""
    settle(page)
    page.get_by_role("combobox", name=label).click()
    page.keyboard.type(option)
    page.get_by_role("option", name=option, exact=True).click()
    page.mouse.click(5, 300)  # A menu for several choices stays open.


def upload(page, label, name, content):
    settle(page)
    field = page.get_by_test_id("stFileUploader").filter(has_text=label)
    field.locator("input[type=file]").set_input_files({"name": name, "mimeType": "text/plain", "buffer": content})
    expect(field).to_contain_text(name)


def download(page, name):
    with page.expect_download() as started:
        press(page, name)
    return started.value.path().read_text(encoding="utf-8-sig")
