import pytest
from playwright.sync_api import expect, sync_playwright

from lab.harness.chromium import DESKTOP, HOST, launch
from lab.harness.live import PATIENCE

expect.set_options(timeout=PATIENCE * 1000)


@pytest.fixture(scope="package")
def browser():
    """Closed after this folder: Playwright's event loop keeps `asyncio.run` from working."""
    with sync_playwright() as playwright:
        yield (chromium := launch(playwright))
        chromium.close()


@pytest.fixture
def open_page(browser, server):
    """Opens a page on a device of its own. The test fails if any page logs an error.

    `tolerate` lists parts of the console errors that the test provokes on purpose.
    """
    contexts, errors = [], []

    def open_page(path="", device=DESKTOP, *, at=server, tolerate=(), **options):
        def note(text):
            if not any(part in text for part in tolerate):
                errors.append(text)

        context = browser.new_context(base_url=f"http://{HOST}:{at.port}/", **device, **options)
        contexts.append(context)
        context.set_default_timeout(PATIENCE * 1000)
        context.on("console", lambda message: message.type == "error" and note(message.text))
        context.on("weberror", lambda failure: note(str(failure.error)))
        page = context.new_page()
        if path is not None:
            page.goto(path)
        return page

    yield open_page
    logged = list(errors)
    for context in contexts:
        context.close()
    assert logged == []
