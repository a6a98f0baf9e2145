"""The page in a real browser."""

import shutil

import pytest
from playwright.sync_api import expect, sync_playwright

from timeloom.timeline.tables import read_table

BROWSER = next(filter(None, map(shutil.which, ("chromium", "google-chrome", "chrome"))), None)
pytestmark = [pytest.mark.browser, pytest.mark.skipif(not BROWSER, reason="no Chromium")]


@pytest.fixture(scope="module")
def browser():
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=BROWSER)


@pytest.fixture
def page(browser, timeline):
    page, requests, errors = browser.new_page(offline=True), [], []
    page.on("request", lambda request: requests.append(request.url))
    page.on("pageerror", lambda error: errors.append(error))
    page.on("console", lambda message: errors.append(message.text))
    page.goto((timeline / "index.html").as_uri())
    yield page
    assert (len(requests), errors) == (1, [])
    page.close()


def test_search_and_a_click_lead_to_the_sentence_and_its_links(page):
    page.get_by_label("Search").fill("borealis friday")
    page.locator("#events button", has=page.locator("b", has_text="acquired")).click()
    expect(page.locator("#events .chosen .when")).to_have_text("2021-03-12")
    expect(page.locator("#text .chosen")).to_have_text("acquired")
    expect(page.locator("#text .chosen")).to_be_in_viewport()
    assert page.locator("#arcs path").count() > 0
    page.get_by_role("button", name="“acquired” within “Friday”").click()
    expect(page.locator("#text .chosen")).to_have_text("Friday")


def test_zooming_narrows_the_list_and_a_mark_opens_its_event(page):
    whole = page.locator("#events li").count()
    page.locator("#lanes .mark", has_text="2009: opened").click()
    expect(page.locator("#text .chosen")).to_have_text("opened")
    page.mouse.wheel(0, -100)
    expect(page.locator("#events li")).not_to_have_count(whole)
    expect(page.locator("#events li").first).to_contain_text("2009")
    page.get_by_role("button", name="Fit all").click()
    expect(page.locator("#events li")).to_have_count(whole)


def test_an_event_without_a_stated_date_stands_at_its_likely_one(page):
    page.locator("#events button", has=page.locator(".when", has_text="likely 20")).first.click()
    expect(page.locator("#details")).to_contain_text("has a confidence of 0.")
    assert page.locator("#lanes .likely.chosen").count() == 1


def test_a_documents_text_stays_text(page, timeline):
    hostile = read_table(timeline, "documents").to_pylist()[0]
    page.get_by_role("combobox").select_option(label=hostile["document"])
    assert page.locator("#text").evaluate("text => text.textContent") == hostile["text"]
    assert (page.title(), page.locator("img").count()) == ("Timeline", 0)
    # These follow characters that JavaScript counts twice.
    assert {"dismissed", "6 April 2021"} <= set(page.locator("#text mark").all_text_contents())
    expect(page.locator("#problems")).to_contain_text("empty.txt is empty.")
