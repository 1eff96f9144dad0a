"""A game's day is on the table's calendar, and the same on every phone."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date, datetime, time, timedelta, timezone
from importlib.resources import files

import pytest

from cascadia_scorer.play import queries
from cascadia_scorer.play.commands.games import Reopen
from cascadia_scorer.play.commands.log import SetDay
from cascadia_scorer.play.days import date_old_games, now
from cascadia_scorer.play.receipt import Notice
from cascadia_scorer.storage.database import FILE_NAME, Database
from cascadia_scorer.storage.formats.setups import dump_setup
from models.errors import InputError
from models.setup import Setup
from tests.builders import forest
from tests.cascadia_scorer.play.logged import file_of, game_file, in_zone, log_game, opening
from tests.cascadia_scorer.play.tables import phone

BERLIN, LOS_ANGELES, AUCKLAND = "Europe/Berlin", "America/Los_Angeles", "Pacific/Auckland"
JULY_NIGHT = "2026-07-10T22:30:00+00:00"
"""Half past midnight in Berlin, but half past eleven by Berlin's winter offset."""


def when(table):
    return table.day, table.time


def other_group(db, zone):
    db.run("INSERT INTO groups (id, created) VALUES ('other', 0)")
    return in_zone(phone(db, group="other"), zone)


@pytest.mark.parametrize(
    ("played", "zone", "expected"),
    [
        ("2026-07-11T00:30:00+02:00", BERLIN, (date(2026, 7, 11), time(0, 30))),
        ("2026-07-11T00:30:00+02:00", LOS_ANGELES, (date(2026, 7, 11), time(0, 30))),
        ("2026-06-15", LOS_ANGELES, (date(2026, 6, 15), None)),
        (" 2026-06-15 ", AUCKLAND, (date(2026, 6, 15), None)),
        ("2026-06-15 23:50", AUCKLAND, (date(2026, 6, 15), time(23, 50))),
        (JULY_NIGHT, BERLIN, (date(2026, 7, 11), time(0, 30))),
        (JULY_NIGHT, LOS_ANGELES, (date(2026, 7, 10), time(15, 30))),
        ("2026-12-03T20:00:00Z", "Europe/London", (date(2026, 12, 3), time(20))),
    ],
)
def test_a_files_day_is_settled_once_and_travels_with_it(ana, db, played, zone, expected):
    table = log_game(in_zone(ana, zone), {"Ana": 80}, played=played)
    assert when(table) == expected

    far_away = in_zone(ana, "Asia/Tokyo")
    date_old_games(far_away)
    assert when(far_away.table(table.id)) == expected
    assert when(queries.finished_games(far_away, 1)[0]) == expected

    elsewhere = other_group(db, "Asia/Tokyo")
    copy = elsewhere.do(opening(file_of(ana, table).encode())).game
    assert when(elsewhere.table(copy)) == expected


@pytest.mark.parametrize("zone", ["Pacific/Kiritimati", "Pacific/Pago_Pago"])
def test_a_game_gets_the_day_of_the_phone_that_finishes_it(ana, zone):
    table = in_zone(ana, zone).play(Ana=forest(12))
    assert ana.table(table.id).day == now(in_zone(ana, zone)).date()


def test_a_chosen_day_outlasts_finishing_and_correcting_and_goes_in_the_file(ana):
    game = ana.fill(Ana=forest(12))
    ana.do(SetDay(game=game, day=date(2025, 12, 19)))
    ana.finish(game)
    ana.do(Reopen(game=game))
    table = ana.finish(game)
    assert when(table) == (date(2025, 12, 19), None)
    assert json.loads(file_of(ana, table))["played"] == "2025-12-19"


@pytest.mark.parametrize(
    ("played", "notice"),
    [
        ("06/07/2026", Notice.DAY_UNREAD),
        ("2026-07-06", Notice.GAME_ADDED),
        (None, Notice.GAME_ADDED),
    ],
)
def test_a_day_that_cannot_be_read_is_not_dropped_in_silence(ana, played, notice):
    assert ana.do(opening(game_file({"Ana": 80}, played=played))).notice is notice


def test_the_log_is_in_the_order_of_the_days(ana):
    first, second = (log_game(ana, {"Ana": 80}, played=it) for it in ("2026-01-05", "2026-01-09"))
    ana.do(SetDay(game=first.id, day=date(2026, 1, 10)))
    assert [it.id for it in queries.finished_games(ana, 9)] == [first.id, second.id]


def test_the_time_comes_back_with_its_own_day(ana):
    table = log_game(ana, {"Ana": 80}, played="2026-01-05T21:15+01:00")
    for day in (date(2026, 1, 1), table.day):
        ana.do(SetDay(game=table.id, day=day))
    assert ana.table(table.id).time == time(21, 15)


@pytest.mark.parametrize("days", [2, -20_000])
def test_a_day_in_the_future_or_before_the_game_existed_is_refused(ana, days):
    table = log_game(ana, {"Ana": 80})
    with pytest.raises(InputError, match="Choose a day from 2000 to today"):
        ana.do(SetDay(game=table.id, day=table.day + timedelta(days)))


@pytest.mark.parametrize(
    ("moment", "first_zone", "expected"),
    [
        (JULY_NIGHT, BERLIN, (date(2026, 7, 11), time(0, 30))),
        ("2026-06-15", "Pacific/Pago_Pago", (date(2026, 6, 15), None)),
    ],
)
def test_a_released_database_gets_its_days_from_the_first_phone_that_names_its_zone(
    tmp_path, moment, first_zone, expected
):
    played = datetime.fromisoformat(moment).timestamp()
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old, old:
        old.executescript(
            (files("cascadia_scorer.storage.migrations") / "schema_2/tables.sql").read_text()
            + "PRAGMA user_version = 2"
        )
        old.execute(
            """INSERT INTO games (id, group_id, started, played, is_finished, setup)
            VALUES ('july', 'home', ?1, ?1, 1, ?2)""",
            (played, dump_setup(Setup())),
        )
    with closing(Database(tmp_path)) as db:
        ana = phone(db)
        winter_offset = replace(ana, zone=timezone(timedelta(hours=1)))
        for visit in (winter_offset, in_zone(ana, first_zone), in_zone(ana, LOS_ANGELES)):
            date_old_games(visit)
        assert when(queries.finished_games(ana, 1)[0]) == expected
        db.close()
        date_old_games(in_zone(ana, BERLIN))  # It asks the database nothing more.
