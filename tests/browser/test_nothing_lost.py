"""A cut network, a killed server, a discarded tab and a browser that refuses storage."""

import base64
import io
import re
from pathlib import Path

import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from tests.browser.harness import sample

FOXES = re.compile("^Tile: Fox")
KEPT = "Your changes are kept on this phone"


@pytest.fixture
def north(phone):
    phone.choose_photo(sample("north"))
    expect(phone.total).to_have_text("69")
    return phone


def turn_a_fox_into_a_hawk(phone):
    phone.tap(phone.page.get_by_label(FOXES).first)
    phone.tap("Hawk")
    phone.tap("Done")


def test_corrections_show_at_once_while_the_server_is_down_and_arrive_once(north, server):
    server.kill()
    turn_a_fox_into_a_hawk(north)
    expect(north.page.get_by_label(FOXES)).to_have_count(5)
    expect(north.status).to_contain_text(KEPT)
    north.choose_photo(sample("west"))
    expect(north.status).to_contain_text("Your photo is kept on this phone")
    # Long enough for Streamlit to want to show its own dialog, which must not get in the way.
    north.page.wait_for_timeout(6000)
    expect(
        north.page.get_by_text("connected to the internet").locator("visible=true")
    ).to_have_count(0)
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
    north.tap("Undo")
    expect(north.control("Fox: 5")).to_be_visible()


def test_corrections_that_come_after_the_finish_are_kept_and_asked_about(north, new_phone):
    north.page.route("**/api/commands*", lambda route: route.abort())
    turn_a_fox_into_a_hawk(north)
    other = new_phone(north.page.url)
    other.tap("That's everyone")
    other.tap("Cards are right: show the result")
    expect(other.totals).to_have_text(["69"])
    north.page.unroute("**/api/commands*")
    north.page.reload()
    expect(north.status).to_contain_text("The game was finished before your latest changes")
    expect(other.control("Rematch")).to_be_visible()
    north.tap(north.control("Correct this game", north.status))
    expect(north.control("Fox: 5")).to_be_visible()


def test_a_change_whose_answer_is_lost_counts_once(north):
    turn_a_fox_into_a_hawk(north)
    turn_a_fox_into_a_hawk(north)
    expect(north.control("Fox: 4")).to_be_visible()
    north.page.route("**/api/commands*", lambda route: (route.fetch(), route.abort()), times=1)
    with north.page.expect_response("**/api/commands*"):
        north.tap("Undo")
    expect(north.page.locator("[data-sending]")).to_have_count(0)
    expect(north.control("Fox: 5")).to_be_visible()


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


def test_a_large_photo_is_shrunk_on_the_phone_and_shows_its_progress(phone):
    large = np.asarray(Image.open(sample("north")).resize((4000, 3000)), np.int16)
    grain, jpeg = (
        np.random.default_rng(0).integers(-13, 14, large.shape[:2])[..., None],
        io.BytesIO(),
    )
    Image.fromarray((large + grain).clip(0, 255).astype(np.uint8)).save(jpeg, "JPEG", quality=92)
    assert jpeg.tell() > 4e6
    expect(phone.heading).to_be_visible()
    line = phone.context.new_cdp_session(phone.page)
    line.send("Network.enable")
    slow = {"offline": False, "latency": 0, "downloadThroughput": -1, "uploadThroughput": 400_000}
    line.send("Network.emulateNetworkConditions", slow)
    with phone.page.expect_request("**/api/photos?*") as upload:
        phone.choose_photo({"name": "big.jpg", "mimeType": "image/jpeg", "buffer": jpeg.getvalue()})
    phone.page.wait_for_function("document.querySelector('progress')?.value > 0")
    expect(phone.tiles).to_have_count(23)
    assert int(upload.value.all_headers()["content-length"]) < 1.5e6


def test_a_file_that_is_no_photo_is_refused_by_name_and_blocks_nothing(phone):
    text = {"name": "notes.jpg", "mimeType": "image/jpeg", "buffer": b"not a photo"}
    good = {**text, "name": "north.jpg", "buffer": Path(sample("north")).read_bytes()}
    phone.choose_photo(text, good)
    expect(phone.total).to_have_text("69")
    expect(phone.status).to_contain_text("notes.jpg: ")


def test_a_photo_left_in_the_first_releases_outbox_arrives(phone):
    expect(phone.heading).to_be_visible()
    phone.page.evaluate(
        """(content) => new Promise((done) => {
        const opening = indexedDB.open("cascadia-outbox", 1);
        opening.onupgradeneeded = () => opening.result
          .createObjectStore("requests", { keyPath: "id" })
          .put({ id: "1", type: "photo", name: "old.jpg", content });
        opening.onsuccess = done;
    })""",
        base64.b64encode(Path(sample("north")).read_bytes()).decode(),
    )
    phone.page.reload()
    expect(phone.total).to_have_text("69")
