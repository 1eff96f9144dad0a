"""A cut network, a killed server, a discarded tab and a browser that refuses storage."""

import io
import re
import sqlite3
from contextlib import closing
from functools import cache
from pathlib import Path

import numpy as np
import pytest
from PIL import ExifTags, Image
from playwright.sync_api import expect

from cascadia_scorer.storage.database import FILE_NAME
from tests.browser.harness import sample

FOXES = re.compile("^Tile: Fox")
KEPT = "Your changes are kept on this phone"
SILENT_STORAGE = "indexedDB.open = () => ({}); indexedDB.databases = () => new Promise(() => {});"
BLANK_CANVAS = "CanvasRenderingContext2D.prototype.drawImage = () => {};"
SCRAMBLED_CANVAS = """const save = HTMLCanvasElement.prototype.toBlob;
HTMLCanvasElement.prototype.toBlob = function (...how) {
  const stripes = new ImageData(this.width, this.height);
  stripes.data.forEach((_, at) => (stripes.data[at] = at * 37));
  this.getContext("2d").putImageData(stripes, 0, 0);
  save.apply(this, how);
};"""


@pytest.fixture
def north(phone):
    phone.choose_photo(sample("north"))
    expect(phone.total).to_have_text("69")
    return phone


def turn_a_fox_into_a_hawk(phone):
    phone.tap(phone.page.get_by_label(FOXES).first)
    phone.tap("Hawk")
    phone.tap("Done")


def test_a_link_tapped_out_of_reach_is_followed_later_unless_the_player_went_on(north):
    north.context.set_offline(True)
    north.tap("More")
    expect(north.status).to_contain_text("as soon as the server is back")
    turn_a_fox_into_a_hawk(north)
    expect(north.status).not_to_contain_text("as soon as the server is back")
    north.tap("Cards")
    expect(north.status).to_contain_text("as soon as the server is back")
    north.context.set_offline(False)
    expect(north.heading).to_have_text("Which cards did you play?")
    north.page.go_back()
    expect(north.control("Fox: 5")).to_be_visible()


def test_corrections_show_at_once_while_the_server_is_down_and_arrive_once(north, server):
    server.kill()
    turn_a_fox_into_a_hawk(north)
    expect(north.page.get_by_label(FOXES)).to_have_count(5)
    expect(north.status).to_contain_text(KEPT)
    north.choose_photo(sample("west"))
    expect(north.status).to_contain_text("Your photo is kept on this phone")
    turn_a_fox_into_a_hawk(north)
    strip, steps = (north.page.locator(it).bounding_box() for it in ("#status", ".steps"))
    assert strip["y"] > steps["y"] + steps["height"]
    link = north.page.url
    north.page.goto("about:blank")
    server.start()
    north.page.goto(link)
    expect(north.text("2/2")).to_be_visible()
    north.tap("Previous player")
    expect(north.control("Fox: 4")).to_be_visible()
    north.tap(north.page.locator("[data-undo]").first)
    expect(north.control("Fox: 5")).to_be_visible()


def test_corrections_that_come_after_the_finish_are_kept_and_asked_about(north, new_phone):
    north.page.route("**/api/commands*", lambda route: route.abort())
    turn_a_fox_into_a_hawk(north)
    other = new_phone(north.page.url)
    other.tap("That's everyone")
    other.tap(re.compile("^The A cards"))
    other.tap(re.compile("[Ss]how the result"))
    expect(other.totals).to_have_text(["69"])
    north.page.unroute("**/api/commands*")
    north.page.reload()
    expect(north.status).to_contain_text("The game was finished before your latest changes")
    expect(other.control("Play again, same cards")).to_be_visible()
    north.tap(north.control("Correct this game", north.status))
    expect(north.control("Fox: 5")).to_be_visible()


def test_a_change_whose_answer_is_lost_counts_once(north):
    turn_a_fox_into_a_hawk(north)
    turn_a_fox_into_a_hawk(north)
    expect(north.control("Fox: 4")).to_be_visible()
    north.page.route("**/api/commands*", lambda route: (route.fetch(), route.abort()), times=1)
    with north.page.expect_response("**/api/commands*"):
        north.tap(north.page.locator("[data-undo]").first)
    expect(north.page.locator("[data-sending]")).to_have_count(0)
    expect(north.control("Fox: 5")).to_be_visible()


def test_what_was_answered_is_not_sent_again_when_the_page_left_before_storage_knew(
    new_phone, server
):
    phone = new_phone(None)
    phone.page.add_init_script("IDBObjectStore.prototype.delete = IDBObjectStore.prototype.get;")
    phone.page.goto(server.link)
    phone.choose_photo(sample("north"))
    expect(phone.total).to_have_text("69")
    phone.page.goto(server.link)
    phone.choose_photo(sample("west"))  # It would wait behind the first, if that were sent again.
    expect(phone.heading).to_have_text("Which game is this for?")
    assert sum("api/photos?" in url for url in phone.urls) == 2


def test_storage_that_the_browser_closed_is_opened_again_and_a_refusal_is_admitted(
    new_phone, server
):
    phone = new_phone(None)
    phone.page.add_init_script(
        """const transaction = IDBDatabase.prototype.transaction;
        IDBDatabase.prototype.transaction = function (...how) {
          window.database = this;
          if (window.refuses) throw new DOMException("no room", "QuotaExceededError");
          return transaction.apply(this, how);
        };"""
    )
    phone.page.goto(server.link)
    phone.choose_photo(sample("north"))
    expect(phone.total).to_have_text("69")
    phone.page.route("**/api/commands*", lambda route: route.abort())
    phone.page.evaluate("database.close()")
    turn_a_fox_into_a_hawk(phone)
    expect(phone.status).to_contain_text(KEPT)
    phone.page.evaluate("window.refuses = true")
    turn_a_fox_into_a_hawk(phone)
    expect(phone.status).to_contain_text("This phone cannot store your changes.")
    phone.page.on("dialog", lambda warning: warning.accept())
    phone.page.reload()
    phone.page.unroute("**/api/commands*")
    expect(phone.control("Fox: 5")).to_be_visible()


def test_coming_back_from_the_camera_to_a_discarded_tab(north):
    north.name_it("Ana")
    with north.page.expect_file_chooser():
        north.tap("Looks right: next player")
    north.page.reload()
    expect(north.heading).to_have_text("Ana")
    expect(north.status).to_contain_text("closed this page while the camera was open")
    north.choose_photo(sample("west"), by="Looks right: next player")
    expect(north.text("2/2")).to_be_visible()


@cache
def large_photo():
    """Of North, taken on 19 December."""
    large = np.asarray(Image.open(sample("north")).resize((4000, 3000)), np.int16)
    grain = np.random.default_rng(0).integers(-13, 14, large.shape[:2])[..., None]
    image, jpeg = Image.fromarray((large + grain).clip(0, 255).astype(np.uint8)), io.BytesIO()
    exif = Image.Exif()
    exif.get_ifd(ExifTags.IFD.Exif)[ExifTags.Base.DateTimeOriginal] = "2025:12:19 21:00:00"
    image.save(jpeg, "JPEG", quality=92, exif=exif)
    assert jpeg.tell() > 4e6
    return {"name": "big.jpg", "mimeType": "image/jpeg", "buffer": jpeg.getvalue()}


def test_a_large_photo_is_shrunk_on_the_phone_and_keeps_its_day(phone, server):
    expect(phone.heading).to_be_visible()
    line = phone.context.new_cdp_session(phone.page)
    line.send("Network.enable")
    slow = {"offline": False, "latency": 0, "downloadThroughput": -1, "uploadThroughput": 400_000}
    line.send("Network.emulateNetworkConditions", slow)
    with phone.page.expect_request("**/api/photos?*") as upload:
        phone.choose_photo(large_photo())
    phone.page.wait_for_function("document.querySelector('progress')?.value > 0")
    expect(phone.tiles).to_have_count(23)
    assert int(upload.value.all_headers()["content-length"]) < 1.5e6
    with closing(sqlite3.connect(server.folder / FILE_NAME)) as db:
        assert db.execute("SELECT taken FROM photos").fetchall() == [("2025-12-19",)]


@pytest.mark.parametrize("canvas", [SCRAMBLED_CANVAS, BLANK_CANVAS], ids=["scrambled", "blank"])
def test_with_a_false_canvas_and_silent_storage_the_original_arrives(new_phone, server, canvas):
    phone = new_phone(None)
    phone.page.add_init_script(canvas + SILENT_STORAGE)
    phone.page.goto(server.link)
    phone.choose_photo(large_photo())
    expect(phone.tiles).to_have_count(23)
    if canvas == SCRAMBLED_CANVAS:
        phone.page.route("**/api/commands*", lambda route: route.abort())
        turn_a_fox_into_a_hawk(phone)
        expect(phone.status).to_contain_text("This phone cannot store your changes.")


def test_after_a_fault_a_photo_stays_until_its_owner_decides(phone):
    fault = {"message": "Our fault.", "retry_seconds": 1, "may_overtake": []}
    phone.page.route("**/api/photos?*", lambda it: it.fulfill(status=500, json=fault), times=2)
    phone.choose_photo(sample("west"), sample("north"), sample("east"))
    expect(phone.total).to_be_visible()  # The third was not held up.
    expect(phone.status).to_contain_text(re.compile("north.jpg: Our.*west.jpg: Our", re.DOTALL))
    phone.page.reload()
    expect(phone.status).to_contain_text("render-west.jpg: Our fault. The file is still on")
    assert phone.download("Save").path().read_bytes() == Path(sample("west")).read_bytes()
    phone.tap(phone.control("Discard", phone.status))
    expect(phone.status).to_contain_text("render-north.jpg")
    with phone.page.expect_response("**/api/photos?*") as answer:
        phone.tap("Try again")
    assert not answer.value.json()["is_refusal"]
    expect(phone.page.locator("[data-sending]")).to_have_count(0)
    phone.page.reload()
    expect(phone.heading).to_be_visible()
    phone.page.wait_for_timeout(500)
    expect(phone.control("Try again")).to_have_count(0)


def test_a_tap_that_waits_for_room_lets_a_deletion_pass_and_then_counts(north):
    sent = []

    def full_until_a_deletion(route):
        sent.append(route.request.post_data_json["command"]["type"])
        full = {"message": "No room.", "retry_seconds": 600, "may_overtake": ["delete_game"]}
        route.continue_() if "delete_game" in sent else route.fulfill(status=507, json=full)

    north.page.route("**/api/commands*", full_until_a_deletion)
    turn_a_fox_into_a_hawk(north)
    expect(north.status).to_contain_text(f"No room. {KEPT}")
    north.page.evaluate(
        """import("./web/sender.js").then(({ send }) => send({ type: "delete_game", game: "x" }))"""
    )
    expect(north.control("Fox: 5")).to_be_visible()
    assert sent[:3] == ["set_piece", "delete_game", "set_piece"]


def test_files_that_are_no_photos_are_each_refused_by_name_and_block_nothing(phone):
    text = {"name": "notes.jpg", "mimeType": "image/jpeg", "buffer": b"not a photo"}
    good = {**text, "name": "north.jpg", "buffer": Path(sample("north")).read_bytes()}
    phone.choose_photo(text, text | {"name": "list.jpg"}, good)
    expect(phone.total).to_have_text("69")
    expect(phone.status).to_contain_text(re.compile("notes.jpg: .*list.jpg: ", re.DOTALL))
