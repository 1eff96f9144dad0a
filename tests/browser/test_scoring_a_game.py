import io
import re
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageFilter
from pillow_heif import register_heif_opener
from playwright.sync_api import expect

from models.game import Game, Player
from models.game_file import load_game
from models.tiles import Animal
from scoring.sheet import score_game
from tests.browser.harness import LAPTOP, PHONE, sample
from tests.builders import row, sample_game, wildlife


def as_file(image, name="photo.jpg", **options):
    file = io.BytesIO()
    image.save(file, Image.registered_extensions()[name[name.index(".") :]], **options)
    return {"name": name, "mimeType": "application/octet-stream", "buffer": file.getvalue()}


def test_two_photos_and_a_correction_give_the_totals_and_the_winner(phone):
    north, east = sample_game().players[:2]
    phone.choose_photo(sample("north"))
    expect(phone.totals).to_have_text([str(score_game(Game((north,)))[0].total)])
    phone.tap("Add a player")
    expect(phone.button("Take a photo")).to_be_visible()
    phone.choose_photo(sample("east"))
    before = [str(player.total) for player in score_game(Game((north, east)))]
    expect(phone.totals).to_have_text(before)

    [(place, tile)] = [
        item for item in east.landscape.items() if item[1].is_keystone and not item[1].animal
    ]
    east = replace(
        east, landscape=east.landscape.with_tile(place, replace(tile, animal=Animal.ELK))
    )
    after = [str(player.total) for player in score_game(Game((north, east)))]
    assert after != before
    phone.tap(phone.button(f"no animal on {tile.edges[0]}"))
    phone.tap("elk")
    expect(phone.totals).to_have_text(after)
    phone.tap("Done")
    for step, totals in (("Undo", before), ("Redo", after)):
        phone.tap(step)
        expect(phone.totals).to_have_text(totals)
    phone.open_tab("Scores")
    expect(phone.page.locator("tr.sum").last.locator("td")).to_have_text(after)
    expect(phone.page.locator("th.winner")).to_have_text("★ Player 1")
    expect(phone.text(f"Player 1 wins with {after[0]}")).to_be_visible()


def test_a_landscape_can_be_entered_with_no_photo(phone):
    phone.tap("Enter tiles by hand")
    phone.tap(phone.place("0,0"))
    phone.tap("Add: forest")
    phone.tap(phone.place("1,0"))
    phone.tap("Add: river")
    phone.tap("Right: forest")
    expect(phone.place("1,0")).to_have_attribute("aria-label", "no animal on forest and river")
    expect(phone.totals).to_have_text(["2"])
    for _ in range(2):
        phone.tap("↻ Turn right")
    expect(phone.totals).to_have_text(["3"])
    phone.tap("Remove tile")
    expect(phone.totals).to_have_text(["1"])


def test_changing_a_card_rescores_and_an_explanation_lights_the_right_tiles(phone):
    landscape = wildlife(elk=row(3) + " 4,0", bear="3,0", salmon=row(3, 2) + " 1,3")
    phone.import_game(Game((Player("Ana", landscape),)))
    expect(phone.totals).to_have_text(["16"])
    phone.open_tab("Cards")
    phone.tap(phone.text("B · Formations"))
    expect(phone.totals).to_have_text(["14"])
    phone.tap(phone.text("A · Lines"))
    expect(phone.totals).to_have_text(["16"])
    phone.open_tab("Scores")
    expect(phone.button("Ana, Salmon A")).to_contain_text("rule?")
    phone.tap("Ana, Elk A")
    expect(phone.page.locator(".terms")).to_have_text("line of 3 (9) + single elk (2)")
    lit = phone.page.locator(".lit")
    assert lit.evaluate_all("all => all.map(one => one.dataset.place)") == [
        "0,0",
        "1,0",
        "2,0",
        "4,0",
    ]
    phone.tap("single elk (2)")
    expect(lit).to_have_attribute("data-place", "4,0")


def test_doubts_are_stepped_through_and_the_runner_up_is_one_tap(phone):
    photo, patch = Image.open(sample("north")), (400, 380, 640, 620)
    photo.paste(photo.crop(patch).convert("L").filter(ImageFilter.GaussianBlur(12)), patch)
    phone.choose_photo(as_file(photo))
    review = phone.button(re.compile("doubtful tile"))
    expect(review).to_be_visible()
    doubts = phone.page.locator(".frame .doubtful")
    count = doubts.count()
    phone.tap(review)
    expect(phone.page.locator(".close image")).to_have_attribute("href", re.compile("^blob:"))
    key = phone.page.locator(".selected").get_attribute("data-place")
    offer = phone.button(re.compile("^Change to"))
    wanted = offer.get_attribute("aria-label").removeprefix("Change to ")
    phone.tap(offer)
    expect(doubts).to_have_count(count - 1)
    expect(phone.place(key)).to_have_attribute(
        "aria-label", wanted.replace("no tile", "add a tile")
    )


def test_a_whole_table_lets_the_player_pick_landscapes(phone):
    table = np.hstack([np.asarray(Image.open(sample(name))) for name in ("north", "east", "south")])
    phone.choose_photo(as_file(Image.fromarray(table)), as_file(Image.open(sample("west"))))
    phone.tap(re.compile("Landscape 3"))
    phone.tap("Score 2 landscapes")
    expect(phone.totals).to_have_count(3)
    expect(phone.tiles).to_have_count(23)


def test_a_photo_with_nothing_in_it_says_so_and_three_taps_read_a_photo_again(phone):
    phone.choose_photo(as_file(Image.new("RGB", (640, 480), "tan")))
    expect(phone.text("No landscape was found")).to_be_visible()
    phone.tap("Cancel")
    phone.choose_photo(sample("north"))
    phone.tap(phone.place("0,0"))
    phone.tap("Remove tile")
    expect(phone.tiles).to_have_count(22)
    phone.tap("Done")
    phone.tap("Grid in the wrong place? Fix it")
    expect(phone.text("Tap the middles")).to_be_visible()
    box = phone.page.locator("svg.board").bounding_box()
    for x, y in ((0.33, 0.47), (0.43, 0.47), (0.38, 0.39)):
        phone.page.touchscreen.tap(box["x"] + x * box["width"], box["y"] + y * box["height"])
    expect(phone.tiles).to_have_count(23)


def test_heic_huge_and_bad_files_in_the_app(phone):
    register_heif_opener()
    phone.choose_photo({"name": "rules.pdf", "mimeType": "application/pdf", "buffer": b"%PDF-1.7"})
    phone.tap(re.compile("rules.pdf: The file is a PDF"))
    exif, north = Image.Exif(), Image.open(sample("north"))
    exif[0x0112] = 6
    grain = np.random.default_rng(0).integers(0, 12, (4000, 4000, 1), np.uint8)
    grainy = np.maximum(np.asarray(north.resize((4000, 4000)).rotate(90)), 12) - grain
    large = as_file(Image.fromarray(grainy), quality=98, exif=exif)
    assert len(large["buffer"]) > 5e6, "must be shrunk in the browser"
    phone.choose_photo(large, as_file(north, "IMG.heic", enc_params={"preset": "ultrafast"}))
    expect(phone.totals).to_have_count(2)
    expect(phone.totals).to_have_text([phone.totals.first.inner_text()] * 2)
    expect(phone.tiles).to_have_count(23)


def test_names_stay_text_everywhere_and_the_game_can_be_shared(phone):
    names = ["<b>x</b>", "=1+1", "李 Zoë", "**a** :red[b]"]
    phone.import_game(sample_game())
    for seat, name in enumerate(names):
        phone.show_player(seat)
        phone.rename(name)
    phone.open_tab("Scores")
    expect(phone.page.locator(".ranking th")).to_have_text([names[seat] for seat in (3, 0, 2, 1)])
    expect(phone.text("**a** :red[b] wins with 79, 8 points ahead of <b>x</b>.")).to_be_visible()
    expect(phone.page.locator(".stVegaLiteChart svg")).to_contain_text("<b>x</b>")
    phone.open_tab("More")
    assert Image.open(phone.download("Score sheet picture").path()).width == 1440
    assert "'=1+1" in phone.download("Spreadsheet (CSV)").path().read_text("utf-8-sig")
    exported = load_game(phone.download("Game file").path().read_bytes())
    assert [player.name for player in exported.players] == names
    phone.tap("Past games")
    expect(phone.page.locator(".figures th")).to_have_text(sorted(names))
    phone.tap("Open")
    expect(phone.names).to_have_text(names)


SMALL_TARGETS = """all => all
    .filter(one => one.checkVisibility())
    .map(one => [one.textContent, one.getBoundingClientRect()])
    .filter(([, box]) => Math.min(box.width, box.height) < 43.5)
    .map(([text]) => text)"""


@pytest.mark.parametrize(
    ("device", "scheme"),
    [(PHONE, "light"), (PHONE, "dark"), (LAPTOP, "light")],
    ids=["light", "dark", "laptop"],
)
def test_every_screen_fits_and_has_large_targets(new_phone, device, scheme):
    phone = new_phone(device=device, color_scheme=scheme)

    def check(landmark):
        expect(landmark).to_be_visible()
        targets = phone.page.locator(
            "button, summary, input[type=text], [role=radiogroup] label, a[target]"
        )
        assert targets.evaluate_all(SMALL_TARGETS) == []
        assert phone.page.get_by_test_id("stMain").evaluate(
            "it => it.scrollWidth <= it.clientWidth"
        )

    check(phone.page.locator(".invite img"))
    phone.tap("Try a sample game")
    check(phone.button("Remove this player"))
    frame, board = (phone.page.locator(part).bounding_box() for part in (".st-key-frame", ".frame"))
    assert frame["width"] == board["width"]
    assert phone.tiles.evaluate_all(SMALL_TARGETS) == []
    phone.tap(phone.tiles.first)
    check(phone.button("Remove tile"))
    for tab, landmark in (
        ("Scores", "West wins"),
        ("Cards", "House rules"),
        ("More", "Delete this game"),
    ):
        phone.open_tab(tab)
        check(phone.text(landmark))
    phone.tap("Past games")
    check(phone.text("· sample"))
    expect(phone.page.locator(".figures")).to_have_count(0)
