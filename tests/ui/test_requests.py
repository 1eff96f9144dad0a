"""What phones ask for, carried out against a real database and the real reader."""

import base64
import io
import json
import zipfile
from concurrent.futures import ThreadPoolExecutor
from dataclasses import asdict
from unittest.mock import Mock

import pytest
from PIL import ExifTags, Image

from models import edits
from models.errors import InputError
from models.game import Player
from reports.misread import misread_zip
from storage import games, history, seats, shots
from storage.database import StorageError, new_id
from tests.builders import sample_game, sample_path
from ui.play import changing, import_game, rematch, start_game
from ui.requests import carry_out
from ui.route import Route, View

HOME = Route()


def ask(db, origin, kind, **details):
    return carry_out(db, {"id": new_id(), "origin": asdict(origin), "type": kind, **details})


def upload(db, origin, photo="north", replacing=False):
    data = photo if isinstance(photo, bytes) else sample_path(f"render-{photo}.jpg").read_bytes()
    return ask(
        db, origin, "photo", name="a.jpg", content=base64.b64encode(data), replacing=replacing
    )


def seat_at(db, route):
    return games.load_table(db, route.game).seat(route.seat)


@pytest.fixture
def north(db):
    game_id = start_game(db, sample_game()).game
    return Route(game_id, games.load_table(db, game_id).seats[0].id)


def test_a_request_sent_twice_counts_once(db, north):
    for _ in range(2):
        ask(db, north, "nature", id="same", count=1, shot=None)
    assert seat_at(db, north).player.nature_tokens == 3


def test_simultaneous_edits_all_count(db, north):
    places = list(seat_at(db, north).player.landscape)
    with ThreadPoolExecutor(4) as phones:
        list(
            phones.map(
                lambda at: ask(db, north, "animal", place=at, animal="fox", shot=None), places
            )
        )
    assert list(seat_at(db, north).player.landscape.animals().values()) == ["fox"] * 23


def test_undo_and_redo_walk_one_players_steps(db, north):
    counts = []
    for kind in ("nature", "nature", "undo", "undo", "undo", "redo", "nature", "redo"):
        ask(db, north, kind, count=1, shot=None)
        counts.append(seat_at(db, north).player.nature_tokens)
    assert counts == [3, 4, 3, 2, 2, 3, 4, 4]


def test_importing_a_game_that_is_already_here_opens_it(db, north):
    assert import_game(db, sample_game()) == north


def test_history_follows_a_correction(db, north):
    before = history.past_games(db)[0].results[0].total
    ask(db, north, "nature", count=5, shot=None)
    assert history.past_games(db)[0].results[0].total == before + 5


def test_first_photos_from_two_phones_make_one_game(db):
    first, second = upload(db, HOME).route, upload(db, HOME, "east").route
    assert first.game == second.game
    assert first.seat != second.seat


def test_two_photos_for_one_empty_seat_are_both_kept(db):
    game = start_game(db)
    empty = Route(game.game, games.load_table(db, game.game).seats[0].id)
    assert upload(db, empty).route.seat != upload(db, empty, "east").route.seat


def test_a_retake_can_be_undone_and_refuses_edits_meant_for_the_old_photo(db):
    route = upload(db, HOME).route
    before = seat_at(db, route)
    upload(db, route, "east", replacing=True)
    assert (
        "just changed"
        in ask(db, route, "put", place=(0, 0), tile=None, shot=before.shot.id).message
    )
    ask(db, route, "undo")
    assert seat_at(db, route) == before


def test_a_bad_photo_leaves_the_game_alone(db, north):
    blank = io.BytesIO()
    Image.new("RGB", (640, 480), "tan").save(blank, "PNG")
    assert upload(db, north, b"%PDF", replacing=True).message.startswith("a.jpg: The file is a PDF")
    assert upload(db, north, blank.getvalue(), replacing=True).route.view is View.REPAIR
    assert "at most 4 players" in upload(db, north).message
    assert games.load_table(db, north.game).game == sample_game()


def test_a_stored_photo_is_shrunk_and_has_no_location(db):
    exif, file = Image.Exif(), io.BytesIO()
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = (47.0, 36.0, 0.0)
    Image.open(sample_path("render-north.jpg")).resize((3000, 3000)).save(
        file, "JPEG", exif=exif, comment="Seattle"
    )
    assert Image.open(file).getexif().get_ifd(ExifTags.IFD.GPSInfo)
    jpeg = shots.load_photo(db, seat_at(db, upload(db, HOME, file.getvalue()).route).shot.photo_id)
    assert Image.open(io.BytesIO(jpeg)).size == (1600, 1600)
    assert b"Exif" not in jpeg
    assert b"Seattle" not in jpeg


def test_a_misread_report_holds_the_photo_and_the_corrected_label(db):
    route = upload(db, HOME).route
    ask(db, route, "animal", place=(0, 0), animal="hawk", shot=seat_at(db, route).shot.id)
    seat = seat_at(db, route)
    archive = zipfile.ZipFile(
        io.BytesIO(misread_zip(seat, shots.load_photo(db, seat.shot.photo_id)))
    )
    label = json.loads(archive.read(archive.namelist()[1]))
    [tile] = [tile for tile in label["tiles"] if tile["q"] == tile["r"] == 0]
    assert Image.open(archive.open(label["photo"])).size == (1100, 1100)
    assert (len(label["tiles"]), tile["animal"], len(tile["center"])) == (23, "hawk", 2)


def test_deleting_a_game_deletes_its_photos(db):
    route = upload(db, HOME).route
    games.delete_game(db, route.game)
    assert db.run("SELECT * FROM photos") == db.run("SELECT * FROM steps") == []
    assert "deleted" in ask(db, route, "undo").message


def test_only_photos_that_never_joined_a_game_are_cleared_away(db):
    used = seat_at(db, upload(db, HOME).route).shot.photo_id
    shots.add_photo(db, b"abandoned")
    db.run("UPDATE photos SET added = 0")
    recent = shots.add_photo(db, b"on a screen")
    shots.delete_abandoned_photos(db)
    assert {photo_id for (photo_id,) in db.run("SELECT id FROM photos")} == {used, recent}


def test_a_removed_player_comes_back_whole_if_there_is_room(db, north):
    with changing(db, north.game):
        seats.remove_seat(db, north.game, north.seat)
    newcomer = ask(db, north, "add_player").route
    with pytest.raises(InputError, match="already has 4"):
        seats.restore_seat(db, north.game, north.seat)
    seats.remove_seat(db, north.game, newcomer.seat)
    seats.restore_seat(db, north.game, north.seat)
    assert games.load_table(db, north.game).game == sample_game()


def test_a_rematch_keeps_the_players_and_not_their_landscapes(db, north):
    route = rematch(db, games.load_table(db, north.game), None)
    assert rematch(db, games.load_table(db, north.game), None) == route
    assert games.load_table(db, route.game).game.players == tuple(
        Player(each.name) for each in sample_game().players
    )


def test_a_request_that_crashes_is_answered_but_one_that_cannot_be_saved_is_not(
    db, north, monkeypatch
):
    monkeypatch.setattr(edits, "add_nature", Mock(side_effect=[KeyError, StorageError("full")]))
    assert "unchanged" in ask(db, north, "nature", count=1, shot=None).message
    with pytest.raises(StorageError):
        ask(db, north, "nature", count=1, shot=None)
