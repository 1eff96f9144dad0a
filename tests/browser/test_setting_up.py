"""What only a browser shows of setting up a game, choosing cards and typing in a score."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.harness import PHONE, WIDE_FONT, sample

SMALL = PHONE | {"viewport": {"width": 390, "height": 664}}


@pytest.fixture(params=[" ", WIDE_FONT], ids=["own font", "wide font"])
def small_phone(request, new_phone):
    phone = new_phone(device=SMALL)
    phone.page.add_style_tag(content=request.param)
    return phone


def test_a_scenario_is_set_up_in_view_and_its_photo_lands_in_it(small_phone):
    phone = small_phone
    phone.tap("Set up a game")
    phone.tap(re.compile(r"^Scenario 12\b"))
    expect(phone.text("A salmon run of 7 or more")).to_be_in_viewport()
    last_card = phone.page.locator(".card-list b").last.bounding_box()
    assert last_card["y"] + last_card["height"] <= phone.page.locator("footer").bounding_box()["y"]
    phone.choose_photo(sample("north"))
    phone.tap("Cards")
    expect(phone.heading).to_have_text("Scenario 12")


def test_no_letter_moves_while_the_cards_are_chosen(small_phone):
    phone = small_phone
    phone.tap("Type in the scores")
    phone.tap("Cards")
    last = phone.control("Fox A")
    before = last.bounding_box()
    for card in ("Bear A", "Elk D", "Salmon D", "Hawk C"):
        phone.tap(card)
        expect(phone.text(f"Which {card.split()[0].lower()} card?")).to_have_count(0)
        assert last.bounding_box() == before
    assert before["y"] + before["height"] <= phone.page.locator("footer").bounding_box()["y"]


def test_a_redraw_leaves_the_focus_and_the_half_typed_number(phone, new_phone):
    phone.tap("Type in the scores")
    bear, elk = (phone.page.get_by_label(name, exact=True) for name in ("Bear", "Elk"))
    bear.fill("11")
    bear.press("Enter")
    phone.page.keyboard.type("1")
    expect(phone.total).to_have_text("11")
    other = new_phone(phone.page.url)
    other.name_it("Ana")
    other.page.get_by_role("switch", name="Landmarks expansion").tap()
    expect(phone.text("Landmark cards")).to_be_visible()
    expect(elk).to_be_focused()
    phone.page.keyboard.type("3\n")
    expect(phone.total).to_have_text("24")
