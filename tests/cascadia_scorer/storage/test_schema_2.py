"""A database of schema 2."""

import io
import json
import sqlite3
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path
from zoneinfo import ZoneInfo

import pytest

from cascadia_scorer.play import queries, scores
from cascadia_scorer.play.commands.undoing import Redo, Undo
from cascadia_scorer.storage.database import FILE_NAME, Database
from cascadia_scorer.ui.api import answer
from cascadia_scorer.ui.requests import Request

RELEASED = json.loads(Path(__file__).with_name("version_2.json").read_text("utf-8"))


@pytest.fixture
def db(tmp_path):
    with closing(sqlite3.connect(tmp_path / FILE_NAME)) as old:
        old.executescript(Path(__file__).with_name("version_2.sql").read_text("utf-8"))
    with closing(Database(tmp_path)) as database:
        database.run("PRAGMA synchronous = OFF")
        yield database


def sent(visit, command, command_id="new"):
    body = io.BytesIO(json.dumps({"id": command_id, "command": command}).encode())
    response = answer(Request("commands", visit, body))
    assert response.status == 200
    return json.loads(response.body)


def test_every_game_opens_with_its_scores_and_photos(ana, tmp_path):
    scores.renew_old_results(ana.db)
    for game_id, shown in RELEASED["games"].items():
        table = ana.table(game_id)
        totals = {it.name: it.total for it in scores.score(table).sheet}
        assert (table.is_finished, totals) == (shown["is_finished"], shown["totals"])
        assert [sorted(seat.vouched) for seat in table.seats] == shown["vouched"]
        assert all(queries.picture(ana, it.holding.sighting.photo_id) for it in table.seats)
        assert not table.is_finished or ana.totals(game_id) == totals
    assert [game.is_counted for game in queries.finished_games(ana, 9)] == [True, True]
    assert ana.db.run("PRAGMA foreign_key_check") == []
    assert (tmp_path / "games.schema-2.sqlite3").exists()


def test_a_game_takes_its_day_from_the_first_phone_and_keeps_it(ana):
    for zone in ("Europe/Berlin", "America/Los_Angeles"):
        answer(Request("screen", replace(ana, zone=ZoneInfo(zone))))
        assert ana.table(RELEASED["summer_night"]).day == date(2026, 7, 11)


def test_its_undo_steps_still_undo_and_redo(ana):
    [game] = [it["game"] for it in RELEASED["outbox"] if it["type"] == "undo"]
    counts = []
    for move in (Redo, Undo, Undo):
        ana.edit(move, game, "Ana")
        counts.append(ana.seat(game, "Ana").holding.nature_tokens)
    assert counts == [2, 1, 0]


def test_a_command_that_was_already_answered_is_not_carried_out_again(ana):
    sent(ana, {"type": "delete_game", "game": RELEASED["summer_night"]}, "answered")
    assert ana.table(RELEASED["summer_night"]).is_finished
