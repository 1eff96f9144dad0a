"""From the first visit to a whole evening with no network."""

import io
import json
import re
import threading
import zipfile

import pytest
from PIL import Image
from playwright.sync_api import expect

from cascadia_scorer.languages import language_names, speaking
from phone.host.screens import words
from tests.browser.harness import sample
from tests.cascadia_scorer.play.logged import game_file
from tests.phone.harness import App, FileServer, in_the_worker

A_CAMERA = ["--use-fake-device-for-media-stream", "--use-fake-ui-for-media-stream"]


def test_a_first_visit_takes_photos_at_once_and_outlasts_a_cut_download(site, playwright, tmp_path):
    server, line_is_back = FileServer(site), threading.Event()
    server.gate = lambda path: line_is_back.is_set() or not path.startswith("weights/")
    app = App(playwright, tmp_path, server.link)
    try:
        app.tap("Set up a game")
        app.sees("This will open as soon as the app is ready")
        app.tap("Back")
        app.sees("No connection. The download will go on from")
        app.choose_photo(sample("north"))
        app.sees("Your photo is kept")
        assert app.page.workers == []

        app.page.reload()
        app.sees("Your photo is kept")
        app.choose_photo(sample("east"))
        app.open_file("game.json", game_file({"Dov": 50}))
        app.sees("Your file will be opened")
        before = {path for path in server.sent if path.startswith(("runtime/", "python/"))}
        server.sent.clear()
        line_is_back.set()
        app.ready().settled()
        players = "SELECT count(*) FROM seats GROUP BY game_id ORDER BY 1"
        assert app.sql(players) == [[1], [2]]
        assert len(before) > 3
        assert before.isdisjoint(server.sent)
        assert (app.errors, app.foreign_requests(), server.methods) == ([], [], {"GET"})
    finally:
        app.close()
        server.stop()


def test_a_returning_player_is_not_greeted_as_a_newcomer_while_it_starts(open_app):
    app = open_app().ready()
    app.send({"type": "add_player", "to": {"name": "Ana"}})
    app = open_app(script=in_the_worker("self.onmessage = null;"), bypass_csp=True)
    app.sees("Opening your games")
    expect(app.control("Scan")).to_be_visible()


def test_safari_before_16_4_is_told_that_it_is_too_old(open_app):
    app = open_app(script="delete window.OffscreenCanvas; delete window.DecompressionStream;")
    app.sees("Update it to Safari 16.4")
    assert app.page.workers == []


def test_an_evening_with_the_file_server_stopped(open_app):
    app = open_app()
    app.sees("Ready to use offline")
    assert not app.page.evaluate("crossOriginIsolated")
    assert "Safari" not in app.page.locator("body").inner_text()

    app.choose_photo(sample("north"))
    app.sees("23 tiles")
    app.name_it("Zoë")
    game = app.game
    app.until("document.querySelector('tile-board image')?.getAttribute('href')")
    app.tap(app.page.locator('[aria-label^="Tile: Fox"] .hit').first)
    app.tap(app.page.locator("#tile-panel .choice", has_text="None"))
    app.tap("Done")
    app.sees("19 animals")
    app.choose_photo(sample("east"))
    app.sees("20 animals")
    result = app.go_to_the_result()

    app = open_app(f"?game={game}", flags=A_CAMERA).ready()
    expect(app.page.locator(".ranking")).to_have_text(result)
    assert "Zoë" in app.call(f"games/{game}/csv")[1].decode("utf-8-sig")
    assert b"<svg" in app.call(f"games/{game}/picture")[1]
    saved = json.loads(app.call(f"games/{game}/file")[1])
    assert [len(player["tiles"]) for player in saved["players"]] == [23, 23]
    [seat], _ = app.sql("SELECT id FROM seats ORDER BY position")
    assert Image.open(io.BytesIO(app.call(f"games/{game}/seats/{seat}/straight")[1])).width > 500
    assert zipfile.is_zipfile(io.BytesIO(app.call(f"games/{game}/seats/{seat}/misread")[1]))
    _every_screen_is_drawn_in_every_language(app, game, seat)

    app.open("?view=settings")
    app.tap("Check this phone")
    app.sees("All is well")
    report = app.page.get_by_label("Report").input_value()
    assert "23 of 23 tiles right" in report
    assert re.search(r"Reading it: [\d.]+ s.*Its first picture: [\d.]+ s", report, re.DOTALL)
    assert "From a snapshot: yes" in report
    assert app.sql("SELECT count(*) FROM games") == [[1]]
    assert "Invite" not in app.page.locator("#screen").inner_text()

    app.tap("Deutsch")
    with speaking("de"):
        expect(app.control(words()["check"])).to_be_visible()
    assert app.deaths() == []


def _every_screen_is_drawn_in_every_language(app, game, seat):
    """A module or a locale that the build left out would fail here."""
    views = app.python(
        "from cascadia_scorer.ui.location import View\n[view.value for view in View]"
    )
    places = [f"game={game}&seat={seat}&view={view}" for view in views]
    places += [f"view={view}" for view in views]
    for place in places:
        assert app.call(f"screen?{place}")[0] == 200, place
    for code in language_names():
        for place in (f"game={game}", "view=history"):
            status, page = app.call(f"screen?{place}", code)
            assert (status, json.loads(page)["language"]) == (200, code)


def test_large_and_odd_photos_and_the_sample_game(open_app, tmp_path):
    pillow_heif = pytest.importorskip("pillow_heif")
    picture = Image.open(sample("north"))
    turned = Image.Exif()
    turned[0x0112] = 6
    large = picture.resize((8000, 6000), Image.Resampling.NEAREST).transpose(Image.ROTATE_90)
    large.save(tmp_path / "48mp.jpg", exif=turned)
    pillow_heif.from_pillow(picture.reduce(8)).save(tmp_path / "iphone.heic")

    app = open_app().ready()
    app.tap("Try a sample game")
    app.sees("North")
    assert app.sql("SELECT count(*) FROM photos") == [[4]]

    app.open()
    app.choose_photo(tmp_path / "iphone.heic")
    app.sees("This browser cannot open HEIC pictures. Save it as a JPEG")
    app.choose_photo(tmp_path / "48mp.jpg")
    app.sees("23 tiles")
    [[width, height]] = app.sql("SELECT width, height FROM photos ORDER BY rowid DESC LIMIT 1")
    assert width / height == pytest.approx(4 / 3)
