import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from models.game import Cards, Rulings
from models.hexes import Hex
from models.tiles import Animal
from storage import games, history, seats, shots
from storage.data_folder import access_key
from storage.database import FILE_NAME, SCHEMA_VERSION, Database, StorageError
from tests.builders import sample_game
from ui.play import start_game


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(script)


def test_a_game_is_there_after_reopening(db, tmp_path):
    game_id = start_game(db, sample_game()).game
    with closing(Database(tmp_path)) as again:
        assert games.load_table(again, game_id).game == sample_game()


def test_a_version_1_database_opens_whole(tmp_path):
    run_sql(tmp_path, Path(__file__).with_name("version_1.sql").read_text(encoding="utf-8"))
    with closing(Database(tmp_path)) as db:
        [past] = history.past_games(db)
        table = games.load_table(db, past.id)
        first, second = table.seats
        assert (table.cards, table.rulings) == (Cards(elk="C"), Rulings(ring_gaps=True))
        assert [result.name for result in past.results] == ["李 Zoë", "Player 1"]
        assert first.player.landscape[Hex(0, 0)].animal is Animal.FOX
        assert list(first.doubts()) == [Hex(0, 1)]
        assert first.reading.nature_tokens == first.player.nature_tokens == 1
        assert second.is_waiting
        assert shots.load_photo(db, first.shot.photo_id) == b"photo"
        seats.move_step(db, first.id, -1)
        assert games.load_table(db, past.id).seats[0].player.landscape[Hex(0, 0)].animal is None


def scribble_on_a_table(folder):
    with closing(Database(folder)) as db:
        start_game(db, sample_game())
    data = bytearray((folder / FILE_NAME).read_bytes())
    data[4096:4300] = b"\xff" * 204
    (folder / FILE_NAME).write_bytes(data)


@pytest.mark.parametrize(
    ("cause", "spoil"),
    [
        ("damaged", lambda folder: (folder / FILE_NAME).write_bytes(b"not a database" * 99)),
        ("damaged", scribble_on_a_table),
        ("another program", lambda folder: run_sql(folder, "CREATE TABLE recipes (name)")),
        ("newer", lambda folder: run_sql(folder, f"PRAGMA user_version = {SCHEMA_VERSION + 1}")),
    ],
)
def test_a_file_that_cannot_be_used_is_named_and_left_alone(tmp_path, cause, spoil):
    spoil(tmp_path)
    before = (tmp_path / FILE_NAME).read_bytes()
    with pytest.raises(StorageError, match=cause) as error:
        Database(tmp_path)
    assert FILE_NAME in str(error.value)
    assert (tmp_path / FILE_NAME).read_bytes() == before


def test_a_full_disk_says_so_and_saves_nothing_by_halves(db):
    start_game(db, sample_game())
    db.run(f"PRAGMA max_page_count = {db.run('PRAGMA page_count')[0][0]}")
    with pytest.raises(StorageError, match="disk is full"):
        start_game(db, sample_game())
    assert len(history.past_games(db)) == 1
    db.run("PRAGMA max_page_count = 99999")
    start_game(db, sample_game())
    assert len(history.past_games(db)) == 2


def test_the_access_key_is_kept_until_it_is_renewed(tmp_path):
    key = access_key(tmp_path)
    assert len(key) >= 22
    assert access_key(tmp_path) == key != access_key(tmp_path, renew=True)
