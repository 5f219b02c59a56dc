from contextlib import closing

from playwright.sync_api import expect

from tests.ui.browser import running_app, settle
from whyplan import examples
from whyplan.service.access.users import Users
from whyplan.service.assistant import Assistant
from whyplan.service.panels.hosting import Panels
from whyplan.service.store.database import Database


def sign_in(page, token):
    page.get_by_label("Your token").fill(token)
    page.get_by_role("button", name="Sign in").click()


def test_signing_in_sharing_and_being_revoked(browser, tmp_path):
    with (
        closing(Assistant(Database(f"sqlite:///{tmp_path / 'whyplan.db'}"))) as assistant,
        running_app(tmp_path) as url,
    ):
        users, ana = Users(assistant), assistant.acting_as("ana")
        token, _ = users.add("ana"), users.add("ben")
        project = ana.projects.create(examples.source("afternoon-intro"), "Ana's day")
        assistant.acting_as("ben").projects.create(examples.source("afternoon-intro"), "Ben's day")
        seat = Panels(ana).create_example("bakery", ("Miller",)).tokens["Miller"]
        page = browser.new_page()
        page.set_default_timeout(120_000)
        app = page.locator(".stApp")

        page.goto(f"{url}/panel?seat={seat}")
        expect(app).to_contain_text("Miller")
        assert page.request.put(f"{url}/_stcore/upload_file/a/b").status == 401

        page.goto(f"{url}/?project={project.id}")
        sign_in(page, "wrong é")
        expect(page.get_by_role("alert")).to_contain_text("not valid")
        expect(app).not_to_contain_text("Ana's day")
        sign_in(page, f" {token} ")
        expect(app).to_contain_text("Ana's day")
        assert token not in page.url + page.evaluate("document.cookie")
        settle(page)
        page.get_by_text("Project", exact=True).click()
        page.get_by_placeholder("A user's name").fill("Ben")
        page.get_by_role("button", name="Share", exact=True).click()
        expect(page.get_by_role("button", name="Stop sharing with ben")).to_be_visible()
        assert ana.projects.members(project.id) == ("ben",)

        page.get_by_role("button", name="Sign out").click()
        sign_in(page, token)
        expect(app).to_contain_text("Your projects")
        expect(app).to_contain_text("Ana's day")
        expect(app).not_to_contain_text("Ben's day")
        settle(page)
        users.revoke("ana")
        page.get_by_role("button", name="Open rover").click()
        expect(page.get_by_label("Your token")).to_be_visible()
        assert len(ana.projects.list().items) == 1
        page.close()
