"""What a server's database adds: reads beside a write, and a disk that is really full."""

import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress
from pathlib import Path

import pytest

from cascadia_scorer.play.commands.games import DeleteGame
from cascadia_scorer.storage.server_database import ServerDatabase
from tests.builders import forest
from tests.cascadia_scorer.play.tables import photo_of

NAME = "SELECT name FROM groups"


@pytest.fixture
def db(tmp_path):
    with closing(ServerDatabase(tmp_path)) as database:
        yield database


def elsewhere(work):
    """In another thread, which must not have to wait for this one."""
    thread = ThreadPoolExecutor(1)
    try:
        return thread.submit(work).result(timeout=30)
    finally:
        thread.shutdown(wait=False)


def test_a_read_runs_beside_a_write_and_sees_only_what_is_saved(db):
    with db.transaction():
        db.run("UPDATE groups SET name = 'new'")
        assert (db.value(NAME), elsewhere(lambda: db.value(NAME))) == ("new", "")
    assert elsewhere(lambda: db.value(NAME)) == "new"


def test_a_write_runs_beside_a_read_which_keeps_its_view(db):
    with db.reading():
        assert db.value(NAME) == ""
        elsewhere(lambda: db.run("UPDATE groups SET name = 'new'"))
        assert db.value(NAME) == ""
    assert db.value(NAME) == "new"


def test_what_waits_for_a_commit_sees_it_and_hears_of_no_other(db):
    heard = []
    with suppress(ZeroDivisionError), db.transaction():
        db.after_commit(lambda: heard.append("rolled back"))
        raise ZeroDivisionError
    with db.transaction():
        db.run("UPDATE groups SET name = 'new'")
        db.after_commit(lambda: heard.append(elsewhere(lambda: db.value(NAME))))
    assert heard == ["new"]


def test_a_photo_deleted_during_a_read_leaves_the_disk_after_it(ana, db, tmp_path):
    def is_on_disk():
        return any(file in path.read_bytes() for path in tmp_path.iterdir())

    file = photo_of(forest(12))
    game = ana.send(file).game
    with db.reading():
        db.value(NAME)
        elsewhere(lambda: ana.do(DeleteGame(game=game)))
        assert is_on_disk()
    assert not is_on_disk()


ON_A_FULL_DISK = """
import contextlib, os, pathlib, sys, pytest
from cascadia_scorer.play.commands.games import DeleteGame
from cascadia_scorer.storage.errors import DiskFull
from cascadia_scorer.storage.server_database import ServerDatabase
from tests.builders import forest
from tests.cascadia_scorer.play.tables import phone

folder = pathlib.Path(sys.argv[1])
ana = phone(ServerDatabase(folder))
old, kept = ana.start(), ana.play(Ana=forest(12))
ana.db.run("UPDATE photos SET game_id = ?, is_pending = 0 WHERE id = ?", old,
           ana.send(os.urandom(3_000_000)).photo)
ana.db.check_writable()
ana.db.close()
with contextlib.suppress(OSError):
    (folder / "another program's").write_bytes(bytes(60_000_000))
ana = phone(ServerDatabase(folder))
with pytest.raises(DiskFull):
    ana.db.check_writable()
with pytest.raises(DiskFull):
    ana.send(os.urandom(1_000_000))
ana.do(DeleteGame(game=old))
assert ana.send(os.urandom(1_000_000)).photo and ana.table(kept.id) == kept
(folder / "another program's").unlink()
ana.db.check_writable()
"""


def test_on_a_full_disk_it_says_so_and_deleting_a_game_makes_room(tmp_path):
    def on_a_small_disk(*command):
        script = 'mount -t tmpfs -o size=50m none "$0" && "$@"'
        arguments = ["unshare", "--map-root-user", "--mount", "sh", "-c", script, tmp_path]
        return subprocess.run([*arguments, *command], cwd=Path(__file__).parents[3]).returncode

    if sys.platform != "linux" or on_a_small_disk("true"):
        pytest.skip("This system does not let a test mount a small disk of its own.")
    assert on_a_small_disk(sys.executable, "-c", ON_A_FULL_DISK, tmp_path) == 0
