"""The board and the tile panel, under a finger."""

import io
import json
import re
from dataclasses import replace

import pytest
from PIL import Image
from playwright.sync_api import expect

from cascadia_scorer.storage.database import Database
from models.game_file import load_game
from models.hexes import Hex
from models.tiles import Tile
from tests.browser.harness import PHONE, sample
from tests.builders import FOREST, sample_game
from tests.cascadia_scorer.play import tables

FOX = re.compile("^Tile: Fox")


@pytest.fixture
def north(phone):
    phone.choose_photo(sample("north"))
    expect(phone.total).to_have_text("69")
    return phone


def as_file(picture):
    jpeg = io.BytesIO()
    picture.save(jpeg, "JPEG", quality=92)
    return {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": jpeg.getvalue()}


def double_tap(phone, target):
    target = phone.control(target) if isinstance(target, str) else target
    target.tap(trial=True)
    box = target.bounding_box()
    # Held still, so that a slow machine cannot stretch two taps into separate ones.
    phone.page.clock.pause_at(phone.page.evaluate("Date.now()") / 1000 + 1)
    for _ in range(2):
        phone.page.touchscreen.tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
    phone.page.clock.resume()


def middle_of(phone, key):
    box = phone.place(key).bounding_box()
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def test_a_tile_is_corrected_undone_and_redone(north):
    foxes = north.tiles.and_(north.page.get_by_label(FOX))
    north.tap(foxes.first)
    north.tap("None")
    expect(foxes).to_have_count(5)
    expect(north.total).not_to_have_text("69")
    north.tap(north.control("Undo tile change", north.page.get_by_role("dialog")))
    expect(north.total).to_have_text("69")
    north.tap("Done")
    north.tap("Redo: tile change")
    expect(north.control("Fox: 5")).to_be_visible()


def test_plus_signs_wait_until_a_tile_is_to_be_added(north):
    free = north.page.locator("tile-board .free")
    expect(free).to_have_count(0)
    north.tap("Add tile")
    key = free.first.get_attribute("data-place")
    north.tap(free.first)
    north.tap(north.control("River", north.page.get_by_role("group", name="Habitat 1")))
    north.tap(north.control("Forest", north.page.get_by_role("group", name="Habitat 2")))
    north.tap("Done")
    expect(north.text("24 tiles · 20 animals")).to_be_visible()
    expect(north.place(key)).to_have_attribute("aria-label", "Tile: River, Forest")


def test_counts_light_their_tokens_and_holding_shows_the_bare_photo(north):
    def lit_tiles():
        return north.page.locator("tile-board .lit").get_attribute("d").count("M")

    north.tap("Fox: 6")
    assert lit_tiles() == 6
    north.tap("Largest river corridor: 7")
    assert lit_tiles() == 7
    drawing = north.page.locator("tile-board .drawing").first
    north.page.mouse.move(*middle_of(north, north.tiles.nth(11).get_attribute("data-place")))
    north.page.mouse.down()
    expect(drawing).to_be_hidden()
    north.page.mouse.up()
    expect(drawing).to_be_visible()
    expect(north.page.get_by_role("dialog")).to_have_count(0)


def test_a_landmarks_tile_takes_a_few_taps(north):
    north.tap("Cards")
    north.tap(north.page.get_by_role("switch", name="Landmarks expansion"))
    expect(north.control("Bear G")).to_be_visible()
    north.page.go_back()
    north.tap(north.tiles.first)
    north.tap("2+2+2")
    north.tap("Keystone")
    north.tap(north.control("River", north.page.get_by_role("group", name="Landmark")))
    north.tap("Done")
    north.tap("Which river landmark card?")
    north.tap(re.compile("^L 3 points"))
    expect(north.text("River card L")).to_be_visible()
    north.tap("More")
    game = north.download(re.compile("^Save as a game file")).path().read_bytes()
    [tile] = [it for it in load_game(game).players[0].landscape.values() if it.landmark]
    assert (len(tile.habitats), tile.is_keystone, tile.animal) == (3, True, None)


def test_the_second_tap_of_a_double_tap_does_nothing(new_phone, server):
    phone = new_phone(None)
    phone.page.clock.install()
    phone.page.goto(server.link)
    phone.import_game(sample_game())
    phone.tap("Correct this game")
    double_tap(phone, "Type in a player’s score")
    phone.tap("Players")
    expect(phone.page.locator(".player-card")).to_have_count(5)
    phone.tap(phone.page.locator(".player-card").first)
    phone.tap("Add tile")
    before = phone.tiles.evaluate_all("tiles => tiles.map((tile) => tile.ariaLabel)")
    double_tap(phone, phone.tiles.last)
    expect(phone.control("Remove tile")).to_be_visible()
    double_tap(phone, "Remove tile")
    expect(phone.text("22 tiles ·")).to_be_visible()
    expect(phone.page.get_by_role("dialog")).to_have_count(0)
    assert phone.tiles.evaluate_all("tiles => tiles.map((tile) => tile.ariaLabel)") == before[:-1]


def test_doubts_are_stepped_through_and_none_is_settled_unseen(new_phone, server):
    sure = tables.reading_of(sample_game().players[0].landscape)
    unsure = [replace(it, face_confidence=0.5, runner_up=Tile(FOREST)) for it in sure.tiles[:3]]
    db = Database(server.folder)
    sent = tables.phone(db).send(tables.photo_of(replace(sure, tiles=(*unsure, *sure.tiles[3:]))))
    db.close()
    phone = new_phone(None)
    phone.page.clock.install()
    phone.page.goto(f"{server.link}&game={sent.game}&seat={sent.seat}&view=landscape")
    phone.tap("Check 3 tiles")
    double_tap(phone, "Keep it as it is")
    expect(phone.page.locator("tile-board .doubt")).to_have_count(2)
    phone.tap("Change to this")
    phone.tap("Keep it as it is")
    expect(phone.page.locator("tile-board .doubt, dialog[open]")).to_have_count(0)


def test_a_wrong_grid_is_repaired_only_when_asked_and_after_a_warning(north):
    north.tap(north.page.get_by_role("button", name=FOX).first)
    north.tap("None")
    north.tap("Done")
    expect(north.page.locator("#cascadia[data-sending]")).to_have_count(0)
    view = json.loads(north.page.locator("tile-board").get_attribute("data-view"))["photo"]
    centers = {Hex(q, r): (x, y) for q, r, x, y in view["centers"]}
    triangles = ((at, at.neighbour(0), at.neighbour(1)) for at in centers)
    triangle = next(it for it in triangles if set(it) <= centers.keys())
    north.tap("More for this landscape")
    north.tap("The outlines miss the tiles")
    expect(north.text("your corrections go too")).to_be_visible()
    for place in triangle:
        expect(north.control("Read it again")).to_be_disabled()
        north.page.touchscreen.tap(
            *north.page.locator("tap-picker > svg").evaluate(
                """(svg, [x, y]) => {
                const point = new DOMPoint(x, y).matrixTransform(svg.getScreenCTM());
                return [point.x, point.y];
            }""",
                centers[place],
            )
        )
    north.tap("Read it again")
    expect(north.status).to_have_text("The photo was read again from your three tiles.")
    expect(north.text("23 tiles · 19 animals")).to_be_attached()


def test_a_second_photo_adds_to_a_landscape_with_undo_and_warnings_in_view(new_phone):
    phone = new_phone(device={**PHONE, "viewport": {"width": 390, "height": 664}})
    whole = Image.open(sample("north"))
    phone.choose_photo(as_file(whole.crop((0, 0, whole.width * 0.6, whole.height))))
    warning = phone.page.locator(".first-facts .note").first
    expect(warning).to_contain_text("The frame cuts a landscape off")
    for shown in (warning, phone.control("Add photo")):
        expect(shown).to_be_in_viewport(ratio=0.98)
    phone.tap("1 photo")
    assert phone.page.evaluate("scrollY") > 0
    phone.choose_photo(as_file(whole.rotate(90, expand=True)), by="Add one from the gallery")
    expect(phone.status).to_contain_text("Added to this landscape")
    expect(phone.total).to_have_text("69")
    expect(phone.text("The frame cuts")).to_have_count(0)
    assert phone.page.evaluate("scrollY") == 0
    undo = phone.control("Undo new photo")
    assert undo.bounding_box()["y"] + 40 < phone.status.bounding_box()["y"]
    phone.tap(undo)
    expect(warning).to_contain_text("The frame cuts a landscape off")


def test_a_steep_photo_is_straightened(phone):
    def squash():
        sizes = phone.page.locator("tile-board .hit").evaluate_all(
            "tiles => tiles.map((it) => it.getBBox().height / it.getBBox().width)"
        )
        return sum(sizes) / len(sizes)

    steep = Image.open(sample("north"))
    phone.choose_photo(as_file(steep.resize((steep.width, round(steep.height * 0.6)))))
    expect(phone.tiles).to_have_count(23)
    assert squash() < 0.75
    with phone.page.expect_response(re.compile("/straight")) as picture:
        phone.tap("More for this landscape")
        phone.tap("Straighten")
    assert (picture.value.status, squash() > 0.85) == (200, True)
