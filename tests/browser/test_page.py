"""The page round the screens: its size, Streamlit's, old browsers, Back, and a home screen."""

import re

from playwright.sync_api import expect

from tests.browser.harness import LAPTOP

HOME_SCREEN = """Object.assign(navigator, { standalone: true, canShare: () => true });
window.shared = [];
let isAllowed = false; // As if the first tap's leave had run out while the file was made.
navigator.share = async ({ files }) => {
  if (isAllowed) return shared.push(files[0].name);
  isAllowed = true;
  throw new DOMException("too late", "NotAllowedError");
};"""
RECEIVED_BYTES = """[...performance.getEntriesByType("navigation"), ...performance
  .getEntriesByType("resource")].reduce((sum, { transferSize }) => sum + transferSize, 0)"""


def test_an_invited_phone_gets_a_small_page_with_no_socket(phone):
    expect(phone.control("Scan")).to_be_visible()
    phone.page.wait_for_function("[...document.images].every((image) => image.complete)")
    assert 20_000 < phone.page.evaluate(RECEIVED_BYTES) <= 200_000
    assert [url for url in phone.urls if url.startswith("ws") or "/static/" in url] == []


def test_the_laptops_link_is_streamlits_page_and_an_outage_takes_no_focus(new_phone, server):
    laptop = new_phone(server.laptop_link, device=LAPTOP)
    laptop.tap("Type in the scores")
    field = laptop.page.locator("input[type=number]").first
    field.focus()
    assert any(url.endswith("_stcore/stream") for url in laptop.urls)
    server.kill()
    # Streamlit makes a dialog about the lost connection, which must not get in the way.
    laptop.page.locator("body > :not(#cascadia) [role=dialog]").wait_for(state="attached")
    laptop.page.keyboard.type("12")
    expect(field).to_be_focused()
    expect(field).to_have_value("12")
    laptop.tap(laptop.page.locator("input[type=number]").nth(1))
    expect(laptop.status).to_contain_text("Your changes are kept")
    server.start()
    expect(laptop.page.locator("[data-sending]")).to_have_count(0)
    laptop.page.go_back()
    expect(laptop.text("Open games")).to_be_visible()


def test_an_old_browser_is_told_so(new_phone, server):
    phone = new_phone(None)
    phone.page.add_init_script("delete AbortSignal.timeout")
    phone.page.goto(server.link)
    expect(phone.page.get_by_role("alert")).to_contain_text("This browser is too old")


def test_back_closes_a_panel_first_and_returns_to_where_the_player_was(new_phone):
    phone = new_phone(device={"viewport": {"width": 390, "height": 400}})
    page, panel = phone.page, phone.page.locator("#tile-panel")
    phone.tap("Try a sample game")
    phone.tap(phone.tiles.first)
    expect(panel).to_be_visible()
    page.go_back()
    expect(panel).to_be_hidden()
    expect(phone.total).to_be_visible()

    phone.tap(phone.tiles.first)
    page.keyboard.press("Escape")
    page.evaluate("scrollTo(0, 90)")
    game = page.url
    phone.control("More").dispatch_event("click")
    phone.tap(re.compile("settings", re.IGNORECASE))
    for title in ("Settings", "This game"):
        expect(page).to_have_title(title)
        phone.tap("Back")
    expect(phone.total).to_be_attached()
    assert (page.url, page.evaluate("scrollY")) == (game, 90)

    phone.tap(phone.tiles.first)
    page.keyboard.press("Escape")
    page.go_back()  # One press, though the closed panel had an entry.
    expect(phone.control("Scan")).to_be_visible()


def test_on_a_home_screen_a_download_goes_through_the_share_sheet(new_phone, server):
    phone, downloads = new_phone(None), []
    phone.page.add_init_script(HOME_SCREEN)
    phone.page.on("download", lambda it: downloads.append(it))
    phone.page.goto(f"{server.link}&view=backup")
    phone.tap(phone.page.locator("[data-download]"))
    phone.tap(phone.control("Save", phone.status))
    phone.page.wait_for_function("shared[0]?.endsWith('.zip')")
    assert downloads == []
