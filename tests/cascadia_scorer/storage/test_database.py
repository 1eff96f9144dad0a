"""The file itself: foreign or damaged, a full disk, a killed server, deleted photos."""

import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from cascadia_scorer.play import queries
from cascadia_scorer.play.commands.games import DeleteGame
from cascadia_scorer.play.commands.photos import DiscardPhoto
from cascadia_scorer.storage.data_folder import access_key
from cascadia_scorer.storage.database import FILE_NAME, Database
from cascadia_scorer.storage.errors import StorageError
from cascadia_scorer.storage.migrations import SCHEMA_VERSION
from tests.builders import forest, sample_game
from tests.cascadia_scorer.play.tables import contents, phone, photo_of


def run_sql(folder, script):
    with closing(sqlite3.connect(folder / FILE_NAME)) as connection:
        connection.executescript(script)


def is_on_disk(folder, content):
    return any(content in path.read_bytes() for path in folder.iterdir())


def test_a_game_is_there_after_reopening(ana, tmp_path):
    game = ana.play_sample().id
    with closing(Database(tmp_path)) as again:
        assert phone(again).table(game).game == sample_game()
        assert again.value("PRAGMA synchronous") == 2  # FULL: a commit is on the disk.
        assert again.value("PRAGMA fullfsync") == 1


def test_a_sqlite_that_is_too_old_is_named(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 34, 1))
    with pytest.raises(StorageError, match=r"SQLite 3\.34\.1, and games need 3\.35"):
        Database(tmp_path)


@pytest.mark.parametrize(
    "mistake", ["SELECT colour FROM games", "SELEKT 1", "SELECT json('{')", "SELECT zeroblob(2e9)"]
)
def test_a_mistake_in_our_sql_is_not_blamed_on_the_disk(db, mistake):
    with pytest.raises(sqlite3.Error):
        db.run(mistake)
    assert db.value("SELECT count(*) FROM games") == 0


def scribble_on_a_table(folder):
    with closing(Database(folder)) as db:
        phone(db).play(Ana=forest(12))
        page = db.value("SELECT rootpage FROM sqlite_master WHERE name = 'games'")
        start = (page - 1) * db.value("PRAGMA page_size")
    data = bytearray((folder / FILE_NAME).read_bytes())
    data[start : start + 200] = b"\xff" * 200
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


def test_a_full_disk_says_so_and_saves_nothing_by_halves(ana, db):
    game = ana.start("Ana")
    before = contents(db)
    db.run("VACUUM")  # Or it has free pages.
    db.run(f"PRAGMA max_page_count = {db.value('PRAGMA page_count')}")
    with pytest.raises(StorageError, match="disk is full"):
        ana.send(bytes(8000), game=game)
    assert contents(db) == before
    db.run("PRAGMA max_page_count = 1000")
    assert ana.send(bytes(8000), game=game).photo


def test_games_still_open_when_a_write_to_the_disk_itself_fails(ana, db):
    resource = pytest.importorskip("resource")
    megabyte, limits = 10**6, resource.getrlimit(resource.RLIMIT_FSIZE)
    ana.send(bytes(2 * megabyte))
    db.run("PRAGMA wal_checkpoint(TRUNCATE)")
    kept, deleted = ana.play(Ana=forest(12)), ana.start()
    ana.send(bytes(20_000))
    resource.setrlimit(resource.RLIMIT_FSIZE, (2 * megabyte, limits[1]))
    try:
        ana.do(DeleteGame(game=deleted))  # The log takes this, but cannot then be emptied.
        before = contents(db)
        with pytest.raises(StorageError, match="cannot be saved"):
            ana.send(bytes(3 * megabyte))
        assert (ana.table(kept.id), contents(db)) == (kept, before)
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)
    assert ana.send(bytes(3 * megabyte)).photo


SENDER = """
import pathlib, sys
from cascadia_scorer.play.commands.photos import AddPhoto
from cascadia_scorer.storage.database import Database
from tests.builders import forest
from tests.cascadia_scorer.play.tables import phone, photo_of

sender = phone(Database(pathlib.Path(sys.argv[1])))
for number in range(int(sys.argv[2])):
    command = AddPhoto(content=photo_of(forest(5)), batch=str(number))
    sender.do(command, f"photo {number}")
    print(number, flush=True)
"""


def test_a_killed_server_loses_and_doubles_nothing_that_it_acknowledged(tmp_path):
    def start(count):
        arguments = [sys.executable, "-c", SENDER, str(tmp_path), str(count)]
        return subprocess.Popen(arguments, stdout=subprocess.PIPE, cwd=Path(__file__).parents[3])

    def saved():
        with closing(Database(tmp_path)) as db:
            tables = ("photos", "pictures", "sightings", "receipts")
            [count] = {db.value(f"SELECT count(*) FROM {table}") for table in tables}
            return count

    with start(10**6) as server:
        acknowledged = [server.stdout.readline() for _ in range(20)]
        server.kill()
        acknowledged += server.stdout.readlines()
    assert all(acknowledged)
    assert saved() in (len(acknowledged), len(acknowledged) + 1)
    start(len(acknowledged) + 5).communicate()  # The phone sends its whole outbox again.
    assert saved() == len(acknowledged) + 5


def test_the_access_key_is_kept_until_it_is_renewed(tmp_path):
    key = access_key(tmp_path)
    assert len(key) >= 22
    assert access_key(tmp_path) == key != access_key(tmp_path, renew=True)


def test_a_deleted_games_photos_leave_the_disk_at_once(ana, tmp_path):
    kept, deleted = photo_of(forest(12)), photo_of(forest(13))
    ana.send(kept, game=ana.start())
    game = ana.send(deleted, game=ana.start()).game
    assert is_on_disk(tmp_path, deleted)
    ana.do(DeleteGame(game=game))
    assert (is_on_disk(tmp_path, kept), is_on_disk(tmp_path, deleted)) == (True, False)


def test_a_photo_discarded_during_a_backup_leaves_the_disk_after_it(ana, tmp_path):
    file = photo_of()
    photo = ana.send(file).photo
    with closing(Database(tmp_path)) as other, other.reading():
        other.run("SELECT * FROM pictures")
        ana.do(DiscardPhoto(photo=photo))
        assert is_on_disk(tmp_path, file)
    assert queries.open_games(ana) == []
    assert not is_on_disk(tmp_path, file)
