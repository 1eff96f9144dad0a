"""The viewfinder, with a film of our own renders as the camera."""

import io
import re

import cv2
import numpy as np
import pytest
from PIL import Image
from playwright.sync_api import expect

from cascadia_scorer.storage.database import Database
from scoring.sheet import score_game
from tests.browser import film
from tests.browser.harness import PHONE, Phone, launch, sample
from tests.cascadia_scorer.play import tables

SMALL_PHONE = {**PHONE, "viewport": {"width": 390, "height": 664}}
DONE = re.compile("^Done")
TAPS_IN_THE_CAMERA = 2
"""Its shutter, and "Use photo"."""


@pytest.fixture
def regulars(server):
    db = Database(server.folder)
    tables.phone(db).play_sample(*film.NAMES)
    db.close()


@pytest.fixture
def aiming(new_phone, server):
    """A phone on the first screen, and its camera."""
    phone = new_phone(link=None, device=SMALL_PHONE)
    camera = film.HeldCamera(phone.page)
    phone.page.goto(server.link)
    return phone, camera


def ticks(phone):
    return phone.page.locator(".found .tick")


def advice(phone):
    return phone.page.locator("#scan-advice")


def finish(phone, server):
    """From Done to the result, which must be the true one."""
    db = Database(server.folder)
    table = tables.phone(db).table(re.search(r"game=(\w+)", phone.page.url)[1])
    db.close()
    names = [film.owner_of(seat.holding.landscape) for seat in table.seats]
    phone.tap(DONE)
    for name in names:
        phone.tap(phone.control(name, within=phone.page.locator(".whose")))
    expect(phone.page.locator(".cards-in-play")).to_be_in_viewport()
    phone.tap("Show the result")
    game = film.rendered_table().game
    totals = dict(zip(film.NAMES, (str(it.total) for it in score_game(game)), strict=True))
    expect(phone.totals.locator("span")).to_have_text([totals[name] for name in names])


def test_four_regulars_reach_the_winner_in_seven_taps(playwright, server, regulars, tmp_path):
    market, heap = film.Shot(tuple(film.MARKET), 7), film.Shot(tuple(film.HEAP), 6)
    first, second, third, fourth = film.WALK
    shots = (first, film.Shot((0, -6)), second, market, third, fourth, heap)
    flags = film.camera_flags(film.write_film(tmp_path / "walk.mjpeg", shots, seconds=2))
    with launch(playwright, *flags) as browser:
        phone = Phone(browser, server.link, SMALL_PHONE)
        phone.tap("Scan")
        expect(phone.page.locator(".found > li")).to_have_count(4, timeout=120_000)
        expect(phone.page.locator(".seen-cards")).to_have_text(film.CARDS, timeout=120_000)
        finish(phone, server)
    assert (phone.taps, phone.errors) == (7, [])


@pytest.mark.parametrize(
    ("shots", "taps"), [(film.WALK, 18), ([film.WHOLE_TABLE], 9)], ids=["four photos", "one photo"]
)
def test_without_a_live_camera_the_phones_own_will_do(server, regulars, new_phone, shots, taps):
    phone = new_phone(link=None, device=SMALL_PHONE)
    phone.page.add_init_script("delete Navigator.prototype.mediaDevices")  # As over plain HTTP.
    phone.page.goto(server.link)
    for count, shot in enumerate(shots, 1):
        jpeg = film.rendered_table().jpeg(shot)
        photo = {"name": "photo.jpg", "mimeType": "image/jpeg", "buffer": jpeg}
        phone.choose_photo(photo, by="Scan" if count == 1 else "Take another photo")
        phone.taps += TAPS_IN_THE_CAMERA
        expect(phone.page.locator(".found > li")).to_have_count(count * 4 // len(shots))
    finish(phone, server)
    assert phone.taps == taps


def test_advice_a_tick_and_a_buzz_come_on_one_stream_with_one_frame_in_flight(aiming):
    phone, camera = aiming
    flying, most = set(), []
    phone.page.on(
        "request", lambda it: "/frames" in it.url and (flying.add(it), most.append(len(flying)))
    )
    phone.page.on("response", lambda it: flying.discard(it.request))
    phone.tap("Scan")
    camera.aim(film.Shot((1, -6.5)))
    expect(advice(phone)).to_contain_text("Move back")
    camera.aim(film.over(1, glare_at=tuple(film.SEATS[1])))
    expect(advice(phone)).to_contain_text("Tilt the phone")
    expect(phone.page.locator("#viewfinder .unsure").first).to_be_visible()
    assert (ticks(phone).count(), phone.page.evaluate("camera.buzzes")) == (0, 0)
    camera.aim(film.over(1, degrees=10))
    expect(ticks(phone)).to_have_count(1)
    assert phone.page.evaluate("[camera.buzzes, camera.tracks.length]") == [1, 1]
    assert max(most) == 1
    phone.page.route("**/frames?*", lambda route: None)
    camera.aim(film.over(2))
    expect(phone.page.locator("#viewfinder .lost")).to_have_count(1)
    expect(advice(phone)).not_to_contain_text("Got it")
    phone.tap(DONE)
    camera.wait_for_streams(0)


def test_every_trouble_with_the_camera_has_a_way_on(aiming):
    phone, camera = aiming
    troubles = {
        "NotAllowedError": "The camera is blocked",
        "NotFoundError": "No camera was found",
        "NotReadableError": "Another app is using the camera",
        "": "The camera shows no picture",
    }
    for failure, text in troubles.items():
        phone.page.evaluate("(name) => { camera.failure = name }", failure)
        phone.tap("Try again" if phone.taps else "Scan")
        expect(phone.text(text)).to_be_in_viewport()
        expect(phone.control("Take a photo")).to_have_attribute("data-photo", "camera")
    camera.aim(film.over(1))
    expect(ticks(phone)).to_have_count(1)


def test_the_torch_another_lens_and_a_locked_screen(aiming):
    phone, camera = aiming
    camera.aim(film.Shot(tuple(film.HEAP), 6))
    phone.tap("Scan")
    phone.tap("Torch")
    phone.page.wait_for_function("camera.torch")
    phone.tap("Use another lens")
    phone.page.wait_for_function("camera.lens === 'main'")
    hide = """(value) => {
      Object.defineProperty(document, "hidden", { value, configurable: true });
      document.dispatchEvent(new Event("visibilitychange"));
    }"""
    phone.page.evaluate(hide, True)
    camera.wait_for_streams(0)
    phone.page.evaluate(hide, False)
    camera.wait_for_streams(1)
    assert phone.page.evaluate("camera.lens") == "main"


def test_with_no_signal_the_shutter_keeps_a_photo_for_later(aiming):
    phone, camera = aiming
    phone.tap("Scan")
    camera.aim(film.over(1))
    expect(ticks(phone)).to_have_count(1)
    phone.context.set_offline(True)
    camera.aim(film.over(2))
    expect(advice(phone)).to_contain_text("No answer")
    phone.tap("Take a photo")
    expect(phone.status).to_contain_text("Your photo is kept")
    camera.aim(film.Shot(tuple(film.HEAP), 6))
    phone.context.set_offline(False)
    expect(ticks(phone)).to_have_count(2)


def test_it_takes_a_games_code_off_another_phones_screen(regulars, new_phone, aiming):
    friend = new_phone(device={**SMALL_PHONE, "device_scale_factor": 2})
    friend.tap(friend.page.locator(".logged"))
    friend.tap("Share")
    screen = Image.open(io.BytesIO(friend.page.screenshot(animations="disabled")))
    table = Image.open(io.BytesIO(film.rendered_table().jpeg(film.Shot(tuple(film.HEAP)))))
    held = screen.convert("RGBA").rotate(9, Image.Resampling.BICUBIC, expand=True)
    table.paste(held, (40, -150), held)
    table.save(picture := io.BytesIO(), "JPEG")
    phone, camera = aiming
    assert not [url for url in phone.urls if "vendor/qr" in url]
    camera.show(picture.getvalue())
    phone.tap("Scan")
    expect(phone.text("Di wins")).to_be_visible()
    camera.wait_for_streams(0)


def test_a_plain_stripe_down_the_middle_of_a_frame_does_not_pass_for_a_hidden_picture(aiming):
    phone, camera = aiming
    picture = np.full((1080, 1440, 3), 40, np.uint8)
    picture[200:880, 20:700] = cv2.resize(cv2.imread(sample("north")), (680, 680))
    phone.tap("Scan")
    camera.show(cv2.imencode(".jpg", picture)[1].tobytes())
    expect(phone.page.locator(".found > li")).to_have_count(1)
