import json
import re

from playwright.sync_api import expect

from fairhearts.site.ratings.pages import GAMES_FOR_CHARTS
from lab.harness.chromium import PHONE
from lab.harness.live import eventually, ok
from tests.browser.access import assert_accessible
from tests.browser.players import as_client, become, fill_in, press
from tests.site.people import PASSWORD, me, rated_game, short_game, sign_in, sign_up


def test_a_guest_makes_an_account_and_finds_everything_on_a_second_device(open_page, server):
    phone = open_page("account", PHONE, tolerate=["status of 403"])
    phone.get_by_role("radio", name="Owl").check()
    fill_in(phone, "Save", {"Your name": "<b>Zoë</b>"})
    expect(phone.get_by_text("Saved.")).to_be_visible()
    zoe = as_client(phone, server)
    table = rated_game(server, zoe)["id"]
    phone.goto("profile")
    rating = phone.get_by_role("region", name="Rating").first.locator(".stat strong").inner_text()
    phone.evaluate("localStorage['fairhearts.learned'] = '[\"lesson:tricks\"]'")

    phone.get_by_role("link", name="Make an account").click()
    fill_in(phone, "Make my account", {"Username": "Zoë", "Password": PASSWORD})
    code = phone.locator(".recovery-code").inner_text()
    press(phone, "I have saved it")
    expect(phone.get_by_text("Signed in as Zoë")).to_be_visible()
    press(phone, "Settings")
    phone.get_by_role("radio", name="Dark").check()
    zoe = as_client(phone, server)
    eventually(lambda: ok(zoe.get("/api/me/settings"))["settings"].get("theme") == "dark")

    laptop = open_page("sign-in", tolerate=["status of 403"])
    fill_in(laptop, "Sign in", {"Username": "zoë", "Password": "not the one"})
    expect(laptop.get_by_role("alert").first).to_contain_text("do not match")
    fill_in(laptop, "Sign in", {"Password": PASSWORD})
    expect(laptop.get_by_role("heading", level=1)).to_have_text("<b>Zoë</b>")
    expect(laptop.locator(".avatar")).to_have_text("🦉")
    expect(laptop.locator(".rating .stat strong")).to_have_text(rating)
    review = laptop.get_by_role("link", name="Replay and review")
    expect(review).to_have_attribute("href", f"t/{table}/review")
    expect(laptop.locator("html")).to_have_attribute("data-theme", "dark")
    assert json.loads(laptop.evaluate("localStorage['fairhearts.learned']")) == ["lesson:tricks"]
    assert_accessible(laptop)

    laptop.goto("account")
    press(laptop, "Put me on the leaderboard")
    expect(laptop.get_by_role("button", name="Take me off the leaderboard")).to_be_visible()
    assert_accessible(laptop)
    press(laptop, re.compile("Sign it out"))
    expect(laptop.get_by_text("That device is signed out")).to_be_visible()
    phone.goto("profile")
    expect(phone.get_by_text("No finished games yet")).to_be_visible()

    phone.get_by_role("link", name="Sign in").click()
    phone.get_by_text("Forgot your password?").click()
    recovery = {"Username": "Zoë", "Recovery code": code.lower(), "New password": "a new secret"}
    fill_in(phone, "Set the new password", recovery)
    press(phone, "I have saved it")
    phone.get_by_role("link", name="Your account").click()
    with phone.expect_download() as saved:
        phone.get_by_role("link", name="Download my data").click()
    assert [each["id"] for each in json.loads(saved.value.path().read_bytes())["tables"]] == [table]
    phone.get_by_text("Delete your account").click()
    fill_in(phone, "Delete for good", {"Password": "a new secret"})
    press(phone.get_by_role("dialog"), "Delete for good")
    expect(phone.get_by_text("Your data is deleted")).to_be_visible()
    assert "Zoë" not in server.http.get(f"/api/tables/{table}/record").text


def test_a_profile_with_enough_games_has_charts_to_read_as_tables_and_a_filter(open_page, server):
    ann = server.guest("Ann")
    rated_game(server, ann)
    for _ in range(GAMES_FOR_CHARTS - 1):
        short_game(server, ann)
    page = become(open_page(None), ann, "profile")
    tables = page.get_by_role("table").count()
    page.get_by_text("Show as a table").first.click()
    expect(page.get_by_role("table")).to_have_count(tables + 1)
    assert_accessible(page)
    page.get_by_text("Filter the games").click()
    page.get_by_label("Opponents").select_option(label="People")
    press(page, "Filter")
    expect(page.get_by_text("None of your games fits")).to_be_visible()


def test_signing_up_keeps_the_name_just_typed_and_the_recovery_file_has_the_username(open_page):
    page = open_page("account", PHONE)
    page.get_by_role("textbox", name="Your name").fill("Wilhelmina")
    fill_in(page, "Make my account", {"Username": "willa.1", "Password": PASSWORD})
    with page.expect_download() as saved:
        page.get_by_role("link", name="Save as a file").click()
    note = saved.value.path().read_text(encoding="utf-8")
    assert "Username: willa.1" in note and page.locator(".recovery-code").inner_text() in note
    press(page, "I have saved it")
    expect(page.get_by_role("heading", level=1)).to_have_text("Wilhelmina")


def test_a_refused_download_says_why_and_a_signed_out_device_is_told_so(open_page, server):
    owner, lost = server.guest("Ann"), server.client()
    ok(sign_in(lost, sign_up(owner)["username"]))
    page = become(open_page(None, tolerate=["status of 401", "status of 429"]), lost, "account")
    page.wait_for_function("() => localStorage['fairhearts.signed-in'] === 'true'")
    while owner.get("/api/me/data").status_code == 200:
        pass
    page.get_by_role("link", name="Download my data").click()
    expect(page.get_by_text("You have just downloaded your data")).to_be_visible()

    (theirs,) = (each for each in ok(owner.get("/api/me/sessions"))["sessions"] if not each["own"])
    ok(owner.delete(f"/api/me/sessions/{theirs['id']}"))
    fill_in(page, "Save", {"Your name": "Annie"})
    expect(page.get_by_role("alert").first).to_contain_text("This device has been signed out")
    assert page.context.cookies()[0]["value"] == lost.cookies["fairhearts"]
    assert me(owner)["name"] == "Ann"
    for path in ("", "account"):
        page.goto(path)
        expect(page.get_by_text("This device has been signed out")).to_be_visible()
