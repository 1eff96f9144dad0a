"""Each way of scoring, played through with no network. tests/browser has the screens' details."""

import io
import re
import zipfile

from playwright.sync_api import expect

from models.game import Scenario
from models.game_file import load_game
from scoring.sheet import score_game
from tests.browser import film
from tests.browser.harness import sample
from tests.shared_files import shared

WHOLE_TABLE = film.Shot((0, -1), across=21)


def finished(app):
    """The game, once the phone has shown its result with the totals that a computer gives."""
    app.go_to_the_result()
    game = load_game(app.call(f"games/{app.game}/file")[1])
    expect(app.totals).to_contain_text([str(score.total) for score in score_game(game)])
    app.open()
    return game


def test_a_scenario_landmarks_and_typed_scores_go_by_backup_to_another_phone(open_app):
    app = open_app().ready()
    app.tap("Set up a game")
    app.tap(re.compile(r"^Scenario 12\b"))
    app.choose_photo(sample("north"))
    app.sees("23 tiles")
    assert finished(app).challenge == Scenario(12)

    app.choose_photo(sample("east"))
    app.sees("23 tiles")
    app.tap("Cards")
    app.tap(app.page.get_by_role("switch", name="Landmarks expansion"))
    app.settled()
    app.page.go_back()
    app.tap(app.tiles.first)
    app.tap("2+2+2")
    app.tap("Keystone")
    app.tap(app.control("River", app.page.get_by_role("group", name="Landmark")))
    app.tap("Done")
    app.tap("Which river landmark card?")
    app.tap(re.compile("^L 3 points"))
    app.sees("River card L")
    assert finished(app).players[0].landmark_cards

    app.tap(re.compile("^Type in"))
    app.page.get_by_label("Bear", exact=True).focus()
    app.page.keyboard.type("5\n" * 11)  # The animals, the corridors and the Nature tokens.
    app.settled()
    assert finished(app).players[0].typed.wildlife

    totals = app.sql("SELECT total FROM results ORDER BY total")
    app.open("?view=backup")
    backup = io.BytesIO(app.download("Save a backup").path().read_bytes())
    with zipfile.ZipFile(backup, "a") as archive:  # Too large for the outbox, as most are.
        archive.writestr("ballast", bytes(3_000_000))
    app = open_app(is_another_phone=True)
    app.open_file("backup.zip", backup.getvalue())  # While it starts.
    app.sees("3 games were added")
    assert app.sql("SELECT total FROM results ORDER BY total") == totals
    assert app.sql("SELECT count(*) FROM pictures") == [[2]]


def test_a_scan_and_a_photo_of_the_whole_table(open_app):
    app = open_app("licences.txt")
    camera = film.HeldCamera(app.page)
    app.page.goto(app.link)
    app.tap("Scan")
    for count in (1, 2):
        camera.aim(film.over(count))
        app.until(f"document.querySelectorAll('.found .tick').length === {count}")
    app.tap(re.compile("^Done"))
    app.sees("Whose is this?")
    scanned = load_game(app.call(f"games/{app.game}/file")[1])
    assert [film.owner_of(it.landscape) for it in scanned.players] == list(film.NAMES[1:3])
    app.send({"type": "delete_game", "game": app.game})

    app.open()
    table = film.rendered_table().jpeg(WHOLE_TABLE)
    app.choose_photo({"name": "table.jpg", "mimeType": "image/jpeg", "buffer": table})
    app.until("location.search.includes('game=')")
    assert len(finished(app).players) == 4
    expect(app.page.locator("#status > *")).to_have_count(0)


def test_an_old_backups_loose_photos_are_read(open_app):
    backup = shared("files/backups/old-loose-photos.zip").read_bytes()
    app = open_app()
    app.open_file("old.zip", backup)
    app.sees("added")
    assert app.sql("SELECT count(*) > 1 FROM photos") == [[1]]
