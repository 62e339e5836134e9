"""Sitting at the table's page and playing there, as a person would."""

import json
import re

from playwright.sync_api import expect

HAND = ".board-hand button:not([inert])"
PLAYABLE = f'{HAND}[aria-disabled="false"]'


def choose_settings(page, **settings):
    """Before the first page is opened."""
    stored = json.dumps(json.dumps(settings))
    page.context.add_init_script(f"localStorage['fairhearts.settings'] ??= {stored}")


def sit_at(page, table, name="Ann"):
    """Takes a seat at `table` with the browser's cookie, and opens its page."""
    page.goto("healthz")
    status = page.evaluate(
        """async ([table, name]) => {
          const post = (path) => fetch(path, {
            method: "POST",
            headers: { "Content-Type": "application/json" },
            body: JSON.stringify({ name }),
          });
          await post("api/me");
          return (await post(`api/tables/${table}/seats`)).status;
        }""",
        [table, name],
    )
    assert status == 200
    page.goto(f"t/{table}")


def view_of(page):
    """What the server says now to this browser."""
    table = page.url.rsplit("/", 1)[1]
    return page.evaluate("async (id) => (await fetch(`api/tables/${id}/view`)).json()", table)


def cards_in(page, selector=HAND):
    return page.locator(selector).evaluate_all("(all) => all.map((card) => card.dataset.card)")


def card(page, name):
    return page.locator(f'{HAND}[data-card="{name}"]')


def wait_for_turn(page):
    """What is asked next: "pass", "play", "sheet" or "over"."""
    asked = """(playable) => {
      const sheet = document.querySelector("dialog.sheet[open]");
      if (sheet) return sheet.querySelector(".victory") ? "over" : "sheet";
      const card = document.querySelector(playable);
      return card && (card.ariaPressed ? "pass" : "play");
    }"""
    return page.wait_for_function(asked, arg=PLAYABLE, polling=20).json_value()


def move(page, touch=False):
    """Does what is asked next, with the highest cards on the right, and says what that was."""
    asked = wait_for_turn(page)
    press = (lambda target: target.tap()) if touch else (lambda target: target.click())
    if asked == "pass":
        for name in cards_in(page, PLAYABLE)[:3]:
            press(card(page, name))
        press(page.get_by_role("button", name=re.compile("^Pass")))
    elif asked == "play":
        chosen = card(page, cards_in(page, PLAYABLE)[-1])
        press(chosen)
        if touch:
            expect(chosen).to_have_class(re.compile("raised"))
            press(chosen)
    elif asked == "sheet":
        press(page.get_by_role("button", name="Next deal"))
    return asked
