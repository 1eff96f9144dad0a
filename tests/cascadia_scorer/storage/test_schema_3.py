"""A database that release 2161d9f wrote."""

import json
import sqlite3
from contextlib import closing
from pathlib import Path

import pytest

from cascadia_scorer.play import league, log, queries, scores
from cascadia_scorer.play.commands.games import DeleteGame
from cascadia_scorer.play.commands.undoing import Redo, Undo
from cascadia_scorer.storage import groups, results
from cascadia_scorer.storage.database import FILE_NAME, Database
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.routes.pages import draw_page
from models.period import Period
from tests.cascadia_scorer.play.tables import phone

RELEASED = json.loads(Path(__file__).with_name("version_3.json").read_text("utf-8"))
IDS = {name: game["id"] for name, game in RELEASED["games"].items()}


def write_old(path):
    with closing(sqlite3.connect(path)) as old:
        old.executescript(Path(__file__).with_name("version_3.sql").read_text("utf-8"))
        return dict(old.execute("SELECT * FROM pictures"))


@pytest.fixture
def pictures(tmp_path):
    return write_old(tmp_path / FILE_NAME)


@pytest.fixture
def db(tmp_path, pictures):
    with closing(Database(tmp_path)) as database:
        database.run("PRAGMA synchronous = OFF")
        scores.renew_old_results(database)
        yield database


@pytest.fixture
def ana(db):
    """The phone that played those games."""
    return phone(db, "phone")


def copies(folder):
    return [it.name for it in folder.glob("games.schema-*")]


@pytest.mark.parametrize("name", IDS)
def test_a_game_keeps_its_tiles_totals_ranges_and_picks(ana, name):
    shown, table = RELEASED["games"][name], ana.table(IDS[name])
    assert table.is_finished == shown["is_finished"]
    assert [it.total for it in scores.score(table).sheet] == shown["totals"]
    assert [len(it.holding.landscape) for it in table.seats] == shown["tiles"]
    assert [it.pick for it in table.seats] == shown["picks"]
    assert json.loads(json.dumps(table.caveat and table.caveat.ranges)) == shown["ranges"]
    for seat in table.seats:
        assert seat.name in draw_page(Context(ana, Location(game=table.id, seat=seat.id))).html


def test_every_photo_and_what_waits_for_a_player_is_still_there(ana, pictures):
    assert {it: queries.picture(ana, it) for it in pictures} == pictures
    assert [it.id for it in queries.pending_photos(ana)] == RELEASED["pending"]
    assert all(it.holding.sighting for it in ana.table(IDS["photographed"]).seats)
    assert ana.db.run("PRAGMA foreign_key_check") == []


def test_the_log_and_the_league_are_as_they_were(ana):
    listed = {it.id: it for it in log.past_games(ana, 9)}
    assert {it: str(listed[IDS[it]].day) for it in IDS if it != "open"} == {
        name: it["day"] for name, it in RELEASED["games"].items() if it["is_finished"]
    }
    assert (listed[IDS["solo"]].is_left_out, listed[IDS["solo"]].is_counted) == (True, False)
    assert ana.me == ana.regular("Ana")
    leader = league.league(ana, Period()).together.ranked[0]
    assert (leader.regular.name, leader.summary.games, leader.summary.wins) == ("Ana", 2, 1)
    assert [it.achievement for it in results.results_by_rank(ana.db, IDS["solo"])] == ["scenario-1"]


def test_its_undo_steps_still_undo_and_redo(ana):
    counts = []
    for move in (Redo, Undo):
        ana.edit(move, IDS["open"], "Dee")
        counts.append(ana.seat(IDS["open"], "Dee").holding.nature_tokens)
    assert counts == [6, 5]


def test_a_public_group_keeps_its_key_and_its_game(db):
    club = RELEASED["club"]
    assert groups.group_with_key(db, club["key"]) == club["id"]
    assert phone(db, group=club["id"]).totals(club["game"]) == {"Eve": 71}


def test_stored_names_and_notes_no_longer_turn_the_text_round(ana, db):
    table = ana.table(IDS["photographed"])
    assert ([it.name for it in table.seats], table.note) == (["Ana", "Ben"], "Snowed in")
    assert groups.group_name(db, RELEASED["club"]["id"]) == "Club"
    for view in (View.HISTORY, View.PLAYERS, View.SETTINGS):
        assert "\u202e" not in draw_page(Context(ana, Location(view))).html


def test_the_upgrades_copy_lasts_only_until_something_is_deleted(ana, tmp_path, pictures):
    jpeg = pictures[ana.table(IDS["photographed"]).seats[0].holding.sighting.photo_id]
    assert jpeg in (tmp_path / "games.schema-3.sqlite3").read_bytes()
    ana.do(DeleteGame(game=IDS["photographed"]))
    assert not any(jpeg[-100:] in it.read_bytes() for it in tmp_path.iterdir())


def test_the_copy_goes_with_a_deleted_group_too(db, tmp_path):
    groups.delete_group(db, RELEASED["club"]["id"])
    assert copies(tmp_path) == []


@pytest.mark.parametrize("is_copied", [True, False])
def test_copies_that_earlier_releases_left_are_deleted(tmp_path, pictures, is_copied):
    for name in ("games.schema-1.sqlite3", "games.schema-2.sqlite3", "games.schema-2.draft"):
        write_old(tmp_path / name)
    Database(tmp_path, copies_before_upgrade=is_copied).close()
    assert copies(tmp_path) == ["games.schema-3.sqlite3"] * is_copied


def test_a_landscape_with_no_photo_keeps_the_doubt_that_its_game_was_saved_with(tmp_path):
    game, totals = IDS["photographed"], RELEASED["games"]["photographed"]["totals"]
    write_old(tmp_path / FILE_NAME)
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old, old:
        old.execute("UPDATE steps SET sighting_id = NULL")
        caveat = json.dumps({"ranges": [[totals[0] - 2, totals[0] + 5], None]})
        old.execute("UPDATE games SET caveat = ? WHERE id = ?", (caveat, game))
    with closing(Database(tmp_path)) as db:
        assert [it.holding.saved_leeway for it in phone(db).table(game).seats] == [(-2, 5), None]
