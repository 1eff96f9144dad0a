"""The log and the league on a phone: what only a browser's fields and downloads show."""

from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from tests.cascadia_scorer.play.logged import game_file

SMALL_PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
NAMES = ("Alexander", "Alexandra", "Christopher", "Dominique", "Eve", "Fay", "Gus")


def open_file(phone, server, totals, **marks):
    phone.page.goto(server.link)
    file = {"name": "a.json", "mimeType": "application/json", "buffer": game_file(totals, **marks)}
    phone.open_file(file)
    expect(phone.control("Share")).to_be_visible()


def test_a_game_is_dated_noted_filtered_and_shared(new_phone, server):
    phone = new_phone(None, device=SMALL_PHONE, timezone_id="Europe/Berlin")
    page = phone.page
    open_file(phone, server, dict.fromkeys(NAMES[:4], 100), played="2026-07-10T22:30:00Z")
    open_file(phone, server, {"Eve": 90, "Fay": 80, "Gus": 70})

    phone.tap("More")
    phone.tap(page.locator('[data-open="day"]'))
    page.get_by_label("Day", exact=True).fill("2024-12-19")
    phone.tap("Save")
    expect(page.locator('[data-open="day"]')).to_contain_text("19 December 2024")
    for note in ("Snowed in", ""):
        phone.tap(page.locator('[data-open="note"]'))
        page.locator("textarea").fill(note)
        phone.tap("Save")
        expect(page.locator('[data-open="note"]')).to_contain_text(note or "Add a note")

    page.goto(f"{server.link}&view=history")
    expect(page.locator(".logged").first).to_contain_text("11 July 2026, 00:30")
    page.get_by_label("Period").select_option(label="2024")
    expect(page.locator(".logged")).to_have_count(1)
    spreadsheet = phone.download("Save as a spreadsheet")
    assert len(Path(spreadsheet.path()).read_text("utf-8").splitlines()) == 1 + 3

    phone.tap("League")
    expect(page.locator(".league tbody tr")).to_have_count(7)
    expect(phone.text("You beat everybody who finishes behind you")).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") == 390
    assert Image.open(phone.download("Share the league table").path()).format == "PNG"
