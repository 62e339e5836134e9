"""The site in other languages, and in a pseudo-language that shows up stray English."""

import re
import sys

import pytest
from playwright.sync_api import expect

from fairhearts.coach.lessons import follow, lessons
from fairhearts.rules import Card
from fairhearts.rules.message import Message
from fairhearts.site.platform.languages import own_names, speaking
from fairhearts.site.platform.wording import say
from fairhearts.table.names import BOT_NAMES
from lab import pseudo
from lab.harness.chromium import PHONE
from lab.harness.live import LONG_PATIENCE, Server, eventually, ok
from lab.harness.table import (
    HAND,
    PLAYABLE,
    card,
    cards_in,
    choose_settings,
    move,
    sit_at,
    wait_for_turn,
)
from tests.browser.access import NARROW, TOO_WIDE
from tests.browser.players import become
from tests.browser.test_access import PAGE_LINKS, kind_of
from tests.site.events.nights import Night
from tests.site.people import Club, enter, guests, play_out, sign_in, sign_up

SMALL_PHONE = {**PHONE, "viewport": NARROW}

# All that is shown or spoken. Dates are the browser's, and code is for typing.
WORDS = """() => {
  const skipped = "script, noscript, time, code, kbd, pre, textarea, body [lang], [translate=no]";
  const found = [document.title];
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    if (!walker.currentNode.parentElement.closest(skipped)) found.push(walker.currentNode.data);
  }
  for (const name of ["aria-label", "aria-valuetext", "title", "placeholder", "alt"]) {
    for (const each of document.querySelectorAll(`[${name}]`)) {
      if (!each.closest("[translate=no]")) found.push(each.getAttribute(name));
    }
  }
  return found;
}"""
CUT_OFF = """() => [...document.querySelectorAll("button, .button, h1, h2, legend, label")]
  .filter((each) => each.checkVisibility() && each.clientWidth > 1)
  .filter((each) => !each.matches(".playing-card"))
  .filter((each) => each.scrollWidth > each.clientWidth + 1)
  .map((each) => `cut off: ${each.textContent.trim()}`)"""
NAMES = re.compile("|".join(["fairhearts", r"https?://\S+", r"\S+\.md", *BOT_NAMES]))


def words_in(language, key, **values):
    with speaking(language):
        return say(Message(key, **values))


def visit(open_page, path, language, device=PHONE, **options):
    choose_settings(page := open_page(None, device, locale=language, **options), speed="instant")
    if path is not None:
        page.goto(path)
    return page


def faults_of(page):
    plain = [
        text.strip()
        for text in page.evaluate(WORDS)
        if re.search("[A-Za-z]{2}", NAMES.sub("", text))
    ]
    found = [f"not in the catalogue: {text}" for text in dict.fromkeys(plain)]
    return [
        f"{kind_of(page.url)}: {each}"
        for each in found + page.evaluate(TOO_WIDE) + page.evaluate(CUT_OFF)
    ]


@pytest.fixture(scope="module")
def pseudo_server(new_location, tmp_path_factory):
    log, command = tmp_path_factory.mktemp("pseudo") / "log", (sys.executable, "-m", "lab.pseudo")
    with Server(new_location("sqlite"), log, command=command) as server:
        yield server


def test_no_page_has_text_outside_the_catalogue_or_overflows(open_page, pseudo_server):
    server = pseudo_server
    people = guests(server, "Åñ Бен Κάλ 李")
    club = Club(*people, name="Четверг")
    play_out(table := club.start(people[0]), people[0])
    server.review(table)
    ok(enter(people[0], pad := club.pad(people[0], *people), [13, 5, 8, 0]))
    (night := Night(club, people[0], name="Кубок", medium="pads")).sign(*people)
    night.begin(1)

    page = become(visit(open_page, None, pseudo.TAG, SMALL_PHONE, at=server), people[0], "")
    starts = ["", f"t/{table}", f"t/{table}/review", f"score-pad/{pad}", f"e/{night.id}"]
    to_visit, visited, found = {kind_of(f"/{path}"): f"/{path}" for path in starts}, set(), []
    while kinds := sorted(to_visit.keys() - visited):
        visited.add(kinds[0])
        page.goto(to_visit[kinds[0]], wait_until="networkidle")
        page.evaluate("document.querySelectorAll('details').forEach((each) => each.open = true)")
        found += faults_of(page)
        to_visit = {kind_of(link): link for link in page.evaluate(PAGE_LINKS)} | to_visit
    assert not found, "\n".join(found)
    assert len(visited) > 20


def test_nor_has_the_table(open_page, pseudo_server):
    page = visit(open_page, None, pseudo.TAG, SMALL_PHONE, at=pseudo_server)
    table = pseudo_server.open_table(rules={"deals": 1, "jack_of_diamonds": -10})
    sit_at(page, pseudo_server, table, "Åñ")
    found = []
    for _ in range(3):
        wait_for_turn(page)
        page.locator("#hint").click()
        expect(page.locator(f"{HAND}.marked").first).to_be_visible(timeout=LONG_PATIENCE * 1000)
        found += faults_of(page)
        move(page, touch=True)
    while move(page, touch=True) != "over":
        found += faults_of(page)
    found += faults_of(page)
    page.goto("")
    page.locator(".settings-button").click()
    page.get_by_role("dialog").wait_for()
    found += faults_of(page)
    assert not found, "\n".join(dict.fromkeys(found))


@pytest.mark.parametrize(("language", "deals"), [("de", 2), ("zh", 1)], ids=["de", "zh"])
def test_a_beginner_takes_the_tutorial_and_plays_a_game(open_page, server, language, deals):
    course = [lesson for lesson in lessons().values() if lesson.course == "rules"]
    page = visit(open_page, f"tutorial/{course[0].name}", language)
    teacher = page.get_by_role("region", name=words_in(language, "learn.study.teacher"))
    for lesson in course:
        expect(page.get_by_role("heading", level=1)).to_have_text(
            words_in(language, lesson.title.key)
        )
        moves, number = [], 0
        while number < lesson.length:
            for moment in follow(lesson, moves):
                expect(page.get_by_role("progressbar")).to_have_attribute(
                    "value", str(number := moment.number)
                )
                if moment.step.answers:
                    moves.append(cards := moment.step.answers[0])
                    for each in cards:
                        card(page, str(each)).tap()
                    (
                        page.locator(".board-pass button")
                        if cards[1:]
                        else card(page, str(cards[0]))
                    ).tap()
                elif number < lesson.length:
                    teacher.locator("button.primary").tap()
        if lesson is not course[-1]:
            teacher.locator("a.primary").tap()

    sit_at(page, server, server.open_table(rules={"deals": deals}))
    while move(page, touch=True) != "over":
        pass
    sheet = page.locator("dialog.sheet")
    expect(
        sheet.get_by_role("link", name=words_in(language, "game.sheet.review_game"))
    ).to_be_visible()


def test_a_court_card_is_typed_by_its_local_letter_or_its_english_one(open_page, server):
    page = visit(open_page, None, "fr")
    sit_at(page, server, server.open_table())
    wait_for_turn(page)
    card(page, (hand := cards_in(page, PLAYABLE))[0]).focus()
    for typed, name in {"dd": "QD", "vs": "JS", "rh": "KH", "qc": "QC"}.items():
        page.keyboard.type(typed)
        if name in hand:
            expect(card(page, name)).to_be_focused()
        else:
            refused = words_in("fr", "board.refused.not_held", card=Card.parse(name))
            expect(page.locator(".board")).to_contain_text(refused)


def test_a_chosen_language_overrides_the_browsers_and_follows_the_account(open_page, server):
    username = sign_up(ann := server.guest("Ann"))["username"]
    page = become(open_page(None, PHONE, locale="zh-CN"), ann, "")
    expect(page.locator("html")).to_have_attribute("lang", "zh")
    page.locator(".settings-button").click()
    page.get_by_role("radio", name=own_names()["de"]).click()
    expect(page.locator("html")).to_have_attribute("lang", "de")
    eventually(lambda: ok(ann.get("/api/me/settings")).get("settings", {}).get("language") == "de")

    ok(sign_in(elsewhere := server.client(), username))
    other = become(open_page(None), elsewhere, "how-to-play")
    expect(other.locator("html")).to_have_attribute("lang", "de")
    queen = other.locator(".card-chip[data-suit=S]", has_text=re.compile("^[DQ]")).first
    expect(queen).to_have_text("D")
    other.locator(".settings-button").click()
    other.get_by_role("radio", name="J Q K A").click()
    expect(queen).to_have_text("Q")
