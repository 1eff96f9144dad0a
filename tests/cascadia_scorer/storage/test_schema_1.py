"""Databases that the first release wrote."""

import io
import json
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import datetime
from pathlib import Path

import pytest
from PIL import Image

from cascadia_scorer.play import queries, scores
from cascadia_scorer.play.commands.games import DeleteGame, Reopen
from cascadia_scorer.play.commands.players import HandOver, RestorePlayer
from cascadia_scorer.play.commands.undoing import Redo, Undo
from cascadia_scorer.play.receipt import Notice, Receipt
from cascadia_scorer.play.seating import Who
from cascadia_scorer.storage import results
from cascadia_scorer.storage.database import FILE_NAME, Database
from cascadia_scorer.storage.errors import DamagedGame, StorageError
from cascadia_scorer.storage.migrations import from_schema_1 as schema_1
from models.advice import Advice
from models.game import Cards, Rulings
from models.game_file import load_game
from models.hexes import Hex
from models.tiles import Animal
from tests.cascadia_scorer.play.logged import opening
from tests.cascadia_scorer.play.tables import phone

HERE = Path(__file__).parent
COPY = "games.schema-1.sqlite3"
SHOWN = json.loads((HERE / "version_1_history.json").read_text("utf-8"))
OPENING = [name for name in SHOWN if name != "cut state"]
IDS = {name: game["id"] for name, game in SHOWN.items()}


def write_old(folder, dump="version_1_history.sql", then=""):
    with closing(sqlite3.connect(folder / FILE_NAME)) as old:
        old.executescript("PRAGMA journal_mode = WAL;" + (HERE / dump).read_text("utf-8"))
        written = list(old.iterdump())
        old.executescript(then)
    return written


def dump_of(path):
    with closing(sqlite3.connect(path)) as connection:
        return list(connection.iterdump())


def saved_file(name):
    return json.dumps(SHOWN[name]["file"]).encode()


@pytest.fixture
def db(tmp_path):
    write_old(tmp_path)
    with closing(Database(tmp_path)) as migrated:
        yield migrated


def test_a_game_opens_with_its_doubts_photo_and_steps(tmp_path):
    write_old(tmp_path, "version_1.sql")
    with closing(Database(tmp_path)) as db:
        visit = phone(db)
        [listed] = queries.open_games(visit)
        table = visit.table(listed.id)
        first, second = table.seats
        assert (table.setup.cards, table.setup.rulings) == (Cards(elk="C"), Rulings(ring_gaps=True))
        assert (first.name, second.name, second.is_waiting) == ("李 Zoë", "Player 1", True)
        assert first.holding.landscape[Hex(0, 0)].animal is Animal.FOX
        assert Hex(0, 1) in [it.place for it in queries.game_state(visit, table.id).doubts(first)]
        assert first.holding.sighting.reading.nature_tokens == first.holding.nature_tokens == 1
        assert queries.picture(visit, first.holding.sighting.photo_id) == b"photo"
        visit.edit(Undo, table.id, first.name)
        assert visit.seat(table.id, first.name).holding.landscape[Hex(0, 0)].animal is None


@pytest.mark.parametrize("name", OPENING)
def test_a_game_keeps_its_links_date_rules_tiles_and_totals(ana, name):
    shown, table = SHOWN[name], ana.table(IDS[name])
    saved = load_game(saved_file(name))
    assert [seat.id for seat in table.seats] == shown["seats"]
    assert table.date == datetime.fromisoformat(shown["started"])
    assert (table.game.cards, table.game.rulings) == (saved.cards, saved.rulings)
    assert [it.holding.landscape for it in table.seats] == [it.landscape for it in saved.players]
    assert (table.is_finished, table.is_sample) == (None not in shown["totals"], name == "sample")
    scored = scores.score(table)
    totals = [None if it in scored.waiting else each.total for it, each in enumerate(scored.sheet)]
    assert totals == shown["totals"]
    assert [index in scored.winners for index in range(len(totals))] == shown["winners"]
    if name != "abandoned":  # Its file has no id and no tile to be known by.
        assert ana.do(opening(saved_file(name))) == Receipt(game=table.id, notice=Notice.SAME_FILE)


def test_the_lists_show_the_same_results_before_and_after_scoring_again(ana):
    assert [game.id for game in queries.open_games(ana)] == [IDS["open"]]
    before = queries.finished_games(ana, 99)
    scores.renew_old_results(ana.db)
    after = queries.finished_games(ana, 99)
    assert [b.id for a, b in zip(before, after, strict=True) if a.players != b.players] == [
        IDS["cut results"]
    ]
    assert len(after) == len(SHOWN) - 2
    assert ana.totals(IDS["corrected"]) == {"Ana": 42, "Ben": 21}
    assert ana.totals(IDS["cut results"]) == {"Eve": 7}
    assert results.best_before(ana.db, ana.regular("Ana"), IDS["namesakes"]) == 42


def test_names_become_regulars_and_namesakes_stay_apart(ana):
    names = sorted(regular.name for regular in queries.list_regulars(ana))
    assert names == ["Ana", "Ben", "Cem", "Dee", "Eve", "Fay", "Sam", "sam (2)"]
    assert ana.seat(IDS["open"], "Ana").regular_id == ana.regular("Ana")
    assert ana.totals(IDS["whole table"]) == {"sam (2)": 52, "Sam": 46}
    assert list(ana.sizes(IDS["namesakes"])) == ["Player 1", "Player 2", "Player 3"]


def test_undo_redo_and_removed_players_are_still_there(ana):
    game = IDS["corrected"]
    ana.do(Reopen(game=game))
    counts = [ana.seat(game, "Ana").holding.nature_tokens]
    for step in (Redo, Undo, Undo):
        ana.edit(step, game, "Ana")
        counts.append(ana.seat(game, "Ana").holding.nature_tokens)
    assert counts == [3, 4, 3, 2]
    ana.edit(Undo, game, "Ben")
    [removed] = queries.removed_seats(ana, ana.table(game))
    ana.do(RestorePlayer(game=game, seat=removed.id))
    ana.edit(HandOver, game, "Ana", to=Who(name="Anna"))
    assert ana.sizes(game) == {"Anna": 14, "Ben": 3, "Cem": 3}


def test_a_repaired_landscape_keeps_its_place_in_the_photo_of_the_table(ana):
    game = IDS["whole table"]
    first, second = (seat.holding.sighting for seat in ana.table(game).seats)
    assert ana.photo(first.photo_id).sightings == (first, second)
    ana.do(Reopen(game=game))
    ana.edit(Undo, game, "sam (2)")
    assert ana.sizes(game) == {"Sam": 12, "sam (2)": 11}


def test_every_picture_comes_over_with_its_advice(ana, tmp_path):
    with closing(sqlite3.connect(tmp_path / COPY)) as old:
        pictures = dict(old.execute("SELECT id, jpeg FROM photos"))
    assert {photo: queries.picture(ana, photo) for photo in pictures} == pictures
    photo = ana.photo(ana.seat(IDS["corrected"], "Ana").holding.sighting.photo_id)
    assert Image.open(io.BytesIO(pictures[photo.id])).format == "JPEG"
    assert (photo.advice, photo.size) == ((Advice.DARK,), (1800, 600))
    assert ana.db.run("PRAGMA foreign_key_check") == []


def test_a_truncated_game_keeps_its_result_and_can_be_deleted(ana):
    game = IDS["cut state"]
    with pytest.raises(DamagedGame):
        ana.table(game)
    assert ana.totals(game) == {"Dee": 6}
    ana.do(DeleteGame(game=game))
    assert queries.listed_game(ana, game) is None


@pytest.mark.parametrize(
    "damage",
    [
        "UPDATE steps SET state = replace(state, '[[[0,0]', '[[[1%s,0]');" % ("0" * 400),
        "UPDATE games SET rulings = CAST(x'7bc3' AS TEXT);",
        "UPDATE games SET cards = 'AC';",
    ],
    ids=["a tile at 10^400", "half a character", "cut cards"],
)
def test_a_game_that_broke_the_first_release_can_be_deleted(tmp_path, damage):
    write_old(tmp_path, "version_1.sql", damage)
    with closing(Database(tmp_path)) as db:
        visit = phone(db)
        [listed] = queries.open_games(visit)
        with pytest.raises(DamagedGame):
            visit.table(listed.id)
        visit.do(DeleteGame(game=listed.id))
        assert db.run("SELECT * FROM pictures") == queries.open_games(visit) == []


def test_servers_that_start_together_migrate_once_and_keep_the_old_file_aside(tmp_path):
    before = write_old(tmp_path)
    with ThreadPoolExecutor(3) as servers:
        for db in list(servers.map(Database, [tmp_path] * 3)):
            assert db.value("SELECT count(*) FROM games") == len(SHOWN)
            db.close()
    assert dump_of(tmp_path / COPY) == before


def test_nothing_is_migrated_until_the_copy_is_made(tmp_path):
    before = write_old(tmp_path)
    (tmp_path / COPY / "in the way").mkdir(parents=True)
    with pytest.raises(StorageError, match="cannot be saved"):
        Database(tmp_path)
    assert dump_of(tmp_path / FILE_NAME) == before
    shutil.rmtree(tmp_path / COPY)
    assert [path.name for path in tmp_path.iterdir()] == [FILE_NAME]


def run_out_of_space(folder):
    def bring_over(db):
        db.execute("PRAGMA max_page_count = 1")  # No more than it has.
        whole(db)

    whole = schema_1.bring_over
    with pytest.MonkeyPatch.context() as patch, pytest.raises(StorageError, match="disk is full"):
        patch.setattr(schema_1, "bring_over", bring_over)
        Database(folder)


DYING = """
import os, pathlib, sys
from cascadia_scorer.storage import database
from cascadia_scorer.storage.migrations import from_schema_1 as schema_1

def bring_over(db, whole=schema_1.bring_over):
    db.execute("PRAGMA cache_size = 1")  # So that the unfinished work reaches the disk.
    whole(db)
    os._exit(9)

schema_1.bring_over = bring_over
database.Database(pathlib.Path(sys.argv[1]))
"""


def die(folder):
    assert (
        subprocess.run([sys.executable, "-c", DYING, folder], cwd=HERE.parents[2]).returncode == 9
    )


@pytest.mark.parametrize("interrupt", [run_out_of_space, die])
def test_an_interrupted_migration_loses_nothing(tmp_path, interrupt):
    before = write_old(tmp_path)
    interrupt(tmp_path)
    assert dump_of(tmp_path / FILE_NAME) == dump_of(tmp_path / COPY) == before
    with closing(Database(tmp_path)) as db:
        assert phone(db).totals(IDS["corrected"]) == {"Ana": 42, "Ben": 21}
