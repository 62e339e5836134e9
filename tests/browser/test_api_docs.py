from playwright.sync_api import expect

from tests.browser.access import assert_accessible


def test_the_api_page_is_accessible_and_breaks_no_security_policy(open_page):
    page = open_page("api/docs")
    page.get_by_role("link", name="Tables", exact=True).click()
    expect(page.get_by_role("heading", name="POST /api/tables", exact=True)).to_be_in_viewport()
    assert_accessible(page)
