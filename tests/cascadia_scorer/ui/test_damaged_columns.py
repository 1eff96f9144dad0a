"""Whichever column of a game is damaged, it costs that game alone."""

import io
import zipfile
from contextlib import closing, suppress

import pytest

from cascadia_scorer.play.commands.games import DeleteGame
from cascadia_scorer.play.commands.log import SetNote
from cascadia_scorer.storage.database import Database
from cascadia_scorer.ui.api import answer
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.requests import Request
from cascadia_scorer.ui.routes.log_files import every_game_csv
from cascadia_scorer.ui.routes.pages import draw_page
from tests.builders import forest
from tests.cascadia_scorer.play.logged import log_game
from tests.cascadia_scorer.play.tables import phone, photo_of

OF_THE_GROUP = {"groups", "regulars", "phones", "receipts"}


class Undone(Exception):
    """Rolls the damage back."""


@pytest.fixture(scope="module")
def scene(tmp_path_factory):
    """A phone, its sound game, its two other games, and each table's last row before those."""
    with closing(Database(tmp_path_factory.mktemp("damage"))) as db:
        me = phone(db)
        sound = log_game(me, {"Ana": 91, "Sound": 77}, played="2026-01-05")
        with_rowids = "type = 'table' AND sql NOT LIKE '%WITHOUT ROWID'"
        tables = {it for (it,) in db.run(f"SELECT name FROM sqlite_master WHERE {with_rowids}")}
        last_rows = {}
        for table in sorted(tables - OF_THE_GROUP):
            last_rows[table] = db.value(f"SELECT max(rowid) FROM {table}") or 0
        finished = me.play(Ana=forest(12), Ben=forest(13)).id
        me.do(SetNote(game=finished, note="A note"))
        unfinished = me.fill(Ana=forest(14))
        me.send(photo_of(forest(15), forest(16)), game=unfinished)
        db.run("PRAGMA foreign_keys = OFF")
        yield me, sound, (finished, unfinished), last_rows


def html(me, location):
    return draw_page(Context(me, location)).html


def check_the_rest_is_whole(me, sound, others):
    assert "Past games" in html(me, Location())
    assert "Sound" in html(me, Location(View.HISTORY))
    assert "91" in html(me, Location(View.PLAYERS))
    assert "Sound" in html(me, Location(View.PLAYERS, topic=sound.seats[0].regular_id))
    assert b"Sound" in every_game_csv(Context(me, Location()))[0]
    archive = zipfile.ZipFile(io.BytesIO(b"".join(answer(Request("backup", me)).body)))
    assert any(sound.id in it and it.endswith("game.json") for it in archive.namelist())
    for game in others:
        assert html(me, Location(View.MORE, game))
        me.do(DeleteGame(game=game))
    assert me.table(sound.id) == sound


@pytest.mark.parametrize("junk", ["junk", b"\xff"])
def test_junk_in_any_column(scene, junk):
    me, sound, others, last_rows = scene
    failures = {}
    for table, last_row in last_rows.items():
        for column in me.db.run(f"PRAGMA table_info({table})"):
            damage = f"UPDATE OR IGNORE {table} SET {column['name']} = ? WHERE rowid > ?"
            try:
                with suppress(Undone), me.db.transaction():
                    me.db.run(damage, junk, last_row)
                    check_the_rest_is_whole(me, sound, others)
                    raise Undone
            except Exception as error:
                failures[f"{table}.{column['name']}"] = repr(error)
    assert failures == {}
