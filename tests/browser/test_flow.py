"""From the link to the winner, as a table would go."""

import io
import json
import re

import pytest
from PIL import Image, ImageDraw
from playwright.sync_api import expect

from tests import shared_files
from tests.browser.harness import LAPTOP, PHONE, sample
from tests.builders import sample_game


def as_file(picture):
    jpeg = io.BytesIO()
    picture.save(jpeg, "JPEG", quality=90)
    return {"name": "table.jpg", "mimeType": "image/jpeg", "buffer": jpeg.getvalue()}


def tap_first_game_cards(phone):
    phone.tap(re.compile("^The A cards"))


def test_a_first_game_from_a_real_photo_with_a_friends_typed_score(phone):
    phone.choose_photo(str(shared_files.shared("photos/wood-daylight.jpg")))
    expect(phone.text("23 tiles · 19 animals")).to_be_visible()
    expect(phone.total).to_have_text("71")
    phone.name_it("Zoë <b>")
    phone.tap("Players")
    phone.tap("Type in a player’s score")
    phone.name_it("Ben")
    bear = phone.page.get_by_label("Bear", exact=True)
    expect(bear).to_have_attribute("inputmode", "numeric")
    phone.tap(bear)
    for number in (11, 14, 12, 11, 11, 6, 4, 7, 8, 5, 2):
        phone.page.keyboard.type(f"{number}\n")
    expect(phone.total).to_have_text("96")
    bear.fill("1100")
    phone.tap("Done")
    expect(bear).to_be_focused()
    bear.fill("11")
    phone.tap("Cards")
    tap_first_game_cards(phone)
    phone.tap("Cards are right: show the result")
    expect(phone.heading).to_have_text("Ben wins")
    expect(phone.page.locator(".pad thead th")).to_have_text(["Zoë <b>", "Ben"])


def test_a_hand_over_some_tiles_is_in_view_on_a_small_screen_until_the_result(new_phone):
    phone = new_phone(device={**PHONE, "viewport": {"width": 390, "height": 664}})
    covered = Image.open(sample("west"))
    ImageDraw.Draw(covered).ellipse(
        [it * covered.width for it in (0.55, 0.4, 1.2, 0.62)], "#d9a383"
    )
    phone.choose_photo(as_file(covered), as_file(Image.open(sample("north"))))
    expect(phone.page.locator("footer .primary:visible")).to_have_text("Add a photo")
    phone.tap("Cards")
    tap_first_game_cards(phone)
    phone.tap("Cards are right: show the result")
    expect(phone.page.locator(".close-up image")).to_have_attribute("href", re.compile("^blob:"))
    expect(phone.control("None is missing")).to_be_in_viewport(ratio=1)
    while not phone.page.locator(".ranking").count():
        asked = phone.page.locator("main").inner_html()
        phone.tap(re.compile("^(I can’t tell|Show the result)"))
        phone.page.wait_for_function(
            "it => document.querySelector('main').innerHTML !== it", arg=asked
        )
    expect(phone.heading).to_have_text("No winner yet")
    expect(phone.page.locator(".caveat")).to_be_in_viewport(ratio=1)
    phone.totals.first.scroll_into_view_if_needed()
    expect(phone.page.locator(".pad thead th").first).to_be_in_viewport(ratio=1)


def test_a_phone_each_with_a_laptop_that_follows(new_phone):
    ana, ben, laptop = new_phone(), new_phone(), new_phone(device=LAPTOP)
    ana.choose_photo(sample("north"))
    ana.name_it("Ana")
    laptop.tap(re.compile("^Ana Started"))
    ben.choose_photo(sample("west"))
    expect(ben.heading).to_have_text("Which game is this for?")
    ben.tap(re.compile("^Ana Started"))
    ben.name_it("Ben")
    expect(laptop.page.locator(".player-card b")).to_have_text(["Ana", "Ben"])
    expect(laptop.totals).to_have_text(["?", "?"])
    assert laptop.page.locator("#screen main").bounding_box()["width"] > 1200
    ben.tap("That's everyone")
    tap_first_game_cards(ben)
    ben.tap("Cards are right: show the result")
    expect(laptop.heading).to_have_text("Ben wins")
    ana.tap("See the result")
    ben.tap("Play again, same cards")
    ana.tap("Go to the next game")
    expect(ana.control("Take a photo for Ana")).to_be_visible()
    expect(ben.control("Take a photo for Ben")).to_be_visible()


def test_several_photos_from_the_gallery_make_one_game_and_back_does_no_harm(phone):
    phone.choose_photo(sample("north"), sample("west"))
    expect(phone.text("1/2")).to_be_visible()
    phone.tap("Looks right: next player")
    expect(phone.text("2/2")).to_be_visible()
    phone.page.go_back()
    expect(phone.text("1/2")).to_be_visible()
    phone.page.reload()
    expect(phone.text("1/2")).to_be_visible()
    phone.choose_photo(sample("west"))
    expect(phone.status).to_have_text("That photo is already here.")
    expect(phone.text("2/2")).to_be_visible()


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_the_reveal_goes_row_by_row_and_can_be_skipped(new_phone, motion):
    phone = new_phone(reduced_motion=motion)
    phone.import_game(sample_game())
    phone.tap("Correct this game")
    phone.tap("That's everyone")
    phone.tap("Reveal it row by row")
    if motion == "reduce":
        phone.page.wait_for_timeout(1500)
        expect(phone.totals).to_have_text(["0"] * 4)
        phone.tap("Next row")
        expect(phone.totals).to_have_text(["4", "4", "4", "0"])
    expect(phone.totals.first).not_to_have_text("0")
    expect(phone.page.locator(".star:visible")).to_have_count(0)
    phone.tap("Skip to the winner")
    expect(phone.heading).to_have_text("West wins")


def test_a_result_is_shared_by_the_share_sheet_or_else_saved(phone):
    phone.import_game(sample_game())
    phone.tap("Share")
    picture = phone.download("Picture")
    assert picture.suggested_filename.endswith("North-East-South-West.png")
    assert Image.open(picture.path()).width > 1000
    phone.page.evaluate(
        """() => {
        navigator.canShare = () => true;
        navigator.share = async ({ files }) => { document.title = files[0].type; };
    }"""
    )
    phone.tap("Picture")
    expect(phone.page).to_have_title("image/png")
    phone.tap("Close")
    phone.tap("Add a note, or download the scores")
    saved = json.loads(phone.download(re.compile("^Save as a game file")).path().read_text())
    assert (saved["version"], len(saved["players"])) == (2, 4)
