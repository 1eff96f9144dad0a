"""What is saved can be opened, and what is left out is named."""

import json
import sqlite3
import zipfile
from contextlib import closing
from dataclasses import replace
from datetime import date
from itertools import count
from pathlib import Path

import pytest

from cascadia_scorer.play import queries
from cascadia_scorer.play.commands import corrections, games, log
from cascadia_scorer.play.commands.moving import ConfirmBackup
from cascadia_scorer.play.moving import backups, zip_files
from cascadia_scorer.play.moving.backups import games_to_remind_of
from cascadia_scorer.play.moving.merging import Aspect
from cascadia_scorer.play.moving.reports import Outcome, Topic, last_report
from cascadia_scorer.storage.database import FILE_NAME, id_source
from cascadia_scorer.storage.errors import StorageError
from cascadia_scorer.storage.groups import group_bytes
from models.errors import InputError
from tests.builders import forest
from tests.cascadia_scorer.play import tables
from tests.cascadia_scorer.play.logged import opening
from tests.cascadia_scorer.play.moving.stores import (
    as_players_see_it,
    asked,
    changed,
    choose,
    dealt,
    every_game,
    jpeg,
    only_game,
    opened,
    regulars_of,
    report_on,
    saved,
    unzipped,
    zipped,
)
from tests.cascadia_scorer.play.tables import contents, photo_of

WITHOUT_DETAILS = Path(__file__).with_name("released-group.zip")
"""“Download everything” as it was written in Berlin, with pictures of one colour."""
VERSION_1 = Path(__file__).with_name("backup-version-1.zip")
"""Ana and Ben's corrected game, a copy of it that waits with another note, and Cem's open game."""


def photo_count(visit):
    return visit.db.value("SELECT count(*) FROM photos")


def test_a_group_moves_whole_and_a_second_opening_changes_nothing(ana, club):
    over = ana.play_sample()
    ana.do(log.SetDay(game=over.id, day=date(2026, 3, 1)))
    ana.do(log.SetNote(game=over.id, note="In the pub"))
    ana.do(games.Vouch(game=over.id, seat=over.seats[0].id, goal="normal-24.1", is_met=True))
    unfinished = ana.fill(ana.start("Zoe"), Ben=forest(12))
    ana.edit(corrections.SetPiece, unfinished, "Ben", place=(0, 0), piece="fox")
    loose = ana.send(photo_of(forest(7))).photo
    ana.db.run("INSERT INTO regulars VALUES ('r', 'home', 'Idle', 'idle', 0)")
    backup = saved(ana)

    assert opened(club, backup) == {Outcome.ADDED: 2, Outcome.PHOTO_ADDED: 1}
    there, here = ([as_players_see_it(it, t) for t in every_game(it)] for it in (club, ana))
    assert sorted(there, key=lambda it: it[0]) == sorted(here, key=lambda it: it[0])
    assert regulars_of(club) == regulars_of(ana) and "Idle" in regulars_of(club)
    [waiting] = queries.pending_photos(club)
    assert club.photo(waiting.id).sightings[0].reading == ana.photo(loose).sightings[0].reading

    for visit, file in ((club, backup), (ana, backup), (ana, saved(club))):
        before = [as_players_see_it(visit, it) for it in every_game(visit)], photo_count(visit)
        assert opened(visit, file) == {Outcome.KNOWN: 2}
        assert before == (
            [as_players_see_it(visit, it) for it in every_game(visit)],
            photo_count(visit),
        )


def test_every_look_travels_with_its_turn(db, club):
    ana, whole = tables.phone(db, recognises=True), dealt(1)
    places = sorted(whole)
    game = ana.fill(Ana=type(whole)((it, whole[it]) for it in places[:18]))
    rest = type(whole)((it, whole[it]) for it in places[5:])
    ana.send(photo_of(rest.turned(2)), game=game)
    opened(club, saved(ana))
    assert len(ana.seat(game, "Ana").holding.looks) == 2
    assert as_players_see_it(club, only_game(club)) == as_players_see_it(ana, ana.table(game))


def test_the_zip_without_details_opens_with_its_days_and_photos(club):
    file = WITHOUT_DETAILS.read_bytes()
    assert opened(club, file) == {Outcome.ADDED: 2, Outcome.PHOTO_ADDED: 1}
    unfinished, finished = sorted(every_game(club), key=lambda it: it.is_finished)
    assert (finished.day, finished.is_finished, unfinished.played) == (
        date(2026, 7, 11),
        True,
        None,
    )
    assert club.sizes(finished.id) == {"Ana": 12, "Ben": 13}
    assert club.sizes(unfinished.id) == {"Cem": 14}
    assert opened(club, file) == {Outcome.KNOWN: 2}
    assert sum(name.endswith(".jpg") for name in unzipped(saved(club))) == 4 == photo_count(club)


def test_a_backup_of_version_1_opens_whole(club):
    assert opened(club, VERSION_1.read_bytes()) == {Outcome.ADDED: 2, Outcome.DIFFERS: 1}
    unfinished, finished = sorted(every_game(club), key=lambda it: it.is_finished)
    assert (finished.note, finished.day) == ("At home", date(2026, 3, 1))
    assert club.totals(finished.id) == {"Ana": 23, "Ben": 15}
    assert finished.seats[0].holding.settled == {(0, 0)}
    assert all(seat.holding.looks for seat in (*finished.seats, *unfinished.seats))
    assert (unfinished.played, regulars_of(club)) == (None, ["Ana", "Ben", "Cem", "Idle"])
    choose(club, "there")
    assert (club.table(finished.id).note, asked(club)) == ("In the pub", [])


@pytest.mark.parametrize("packing", [zipfile.ZIP_DEFLATED, zipfile.ZIP_LZMA])
@pytest.mark.parametrize("top", ["", "cascadia-backup/"])
@pytest.mark.parametrize("slash", ["/", "\\"])
def test_one_that_was_unzipped_and_zipped_again_opens(ana, club, packing, top, slash):
    ana.play(Ana=forest(12))
    files = {top + name: data for name, data in unzipped(saved(ana)).items()}
    files |= {f"__MACOSX/x/._{number}.jpg": b"\0\5\x16\7" for number in range(2)} | {"x/": b""}
    file = zipped({name.replace("/", slash): data for name, data in files.items()}, packing)
    assert opened(club, file) == {Outcome.ADDED: 1}
    assert only_game(club).seats[0].holding.looks


@pytest.mark.parametrize("damage", [b"{", None])
def test_a_damaged_game_costs_that_game_alone(ana, club, damage):
    bad, _ = ana.play(Ana=forest(12)), ana.play(Ben=forest(13))
    folder = f"{bad.day}-{bad.id}"
    report = report_on(club, changed(saved(ana), f"{folder}/game.json", lambda _: damage))
    assert report.counts == {Outcome.ADDED: 1, Outcome.DAMAGED: 1}
    assert report.mentions[Outcome.DAMAGED][0].text == folder


def test_a_game_file_that_was_edited_has_the_last_word(ana, club):
    ana.play(Ana=forest(12))
    edit = (b'"nature_tokens": 0', b'"nature_tokens": 5')
    opened(club, changed(saved(ana), "game.json", lambda it: it.replace(*edit)))
    assert only_game(club).seats[0].holding.nature_tokens == 5


@pytest.mark.parametrize(
    "damage",
    [lambda it: it[:4] + bytes(999), lambda it: it[:-40], lambda it: b"GIF89a", lambda it: None],
    ids=["junk", "cut short", "no JPEG", "missing"],
)
def test_a_bad_picture_is_named_and_the_scores_kept(ana, club, damage):
    table = ana.play(Ana=forest(12))
    report = report_on(club, changed(saved(ana), ".jpg", damage))
    assert report.counts == {Outcome.ADDED: 1, Outcome.PHOTO_DAMAGED: 1}
    assert report.mentions[Outcome.PHOTO_DAMAGED][0].text == "Ana"
    assert (only_game(club).game, photo_count(club)) == (table.game, 0)


FOX = ["FFFFFF", "fox", None, None]
BAD_READINGS = {
    "a far tile": lambda it: {"tiles": [[10**6, *it["tiles"][0][1:]], *it["tiles"][1:]]},
    "not a number": lambda it: {"alternatives": [[0, 0, FOX, float("nan")]]},
    "a vanishing grid": lambda it: {"homography": [[1, 0, 0], [0, 1, 0], [0, 0, 1e-320]]},
    "a flat grid": lambda it: {"homography": [[9, 9, 0], [9, 9, 0], [0, 0, 1]]},
    "no grid": lambda it: {"homography": [[1, 2]]},
    "no tiles": lambda it: {"tiles": []},
    "a long list": lambda it: {"nature_points": [[1, 1]] * 5000},
}


@pytest.mark.parametrize("change", BAD_READINGS.values(), ids=BAD_READINGS)
def test_a_bad_reading_is_named_and_costs_no_score_and_no_picture(ana, club, change):
    def spoil(data):
        details = json.loads(data)
        first = next(iter(details["photos"].values()))
        reading = json.loads(first["landscapes"][0])
        first["landscapes"] = [json.dumps(reading | change(reading))]
        return json.dumps(details)

    table = ana.play(Ana=forest(12), Ben=forest(13))
    file = changed(saved(ana), "details.json", spoil)
    assert opened(club, file) == {Outcome.ADDED: 1, Outcome.READING_DAMAGED: 1}
    assert (only_game(club).game, photo_count(club)) == (table.game, 2)
    assert [len(seat.holding.looks) for seat in only_game(club).seats] == [0, 1]


def test_no_damage_to_the_list_of_entries_goes_unmentioned(ana, store):
    ana.play(Ana=forest(12))
    file, whole = saved(ana), as_players_see_it(ana, only_game(ana))
    club, start = store("club"), file.index(b"PK\1\2")
    for at in range(start, len(file), 3):
        club.db.run("BEGIN")
        try:
            counts = opened(club, file[:at] + bytes([file[at] ^ 0x55]) + file[at + 1 :])
        except InputError:
            counts = None
        if counts is not None and counts.keys() <= {Outcome.ADDED, Outcome.PHOTO_ADDED}:
            assert as_players_see_it(club, only_game(club)) == whole, at - start
        club.db.run("ROLLBACK")


@pytest.mark.parametrize(
    ("cause", "file"),
    [
        ("cut short", lambda: WITHOUT_DETAILS.read_bytes()[:-300]),
        ("damaged", lambda: zipped({"group.json": "[]"})),
        ("unusual way", lambda: zipped({"group.json": '{"regulars": []}'}, zipfile.ZIP_BZIP2)),
        ("not a Cascadia backup", lambda: zipped({"holiday.jpg": ""})),
        ("newer", lambda: zipped({"group.json": '{"version": 3, "regulars": []}'})),
        ("more than a backup may", lambda: zipped(dict.fromkeys(map(str, range(21)), ""))),
        ("more than a backup may", lambda: zipped({"a": bytes(10**8)}, zipfile.ZIP_DEFLATED)),
    ],
)
def test_a_file_that_cannot_be_opened_is_refused_with_the_cause(club, monkeypatch, cause, file):
    monkeypatch.setattr(zip_files, "MOST_ENTRIES", 20)
    with pytest.raises(InputError, match=cause):
        opened(club, file())
    assert every_game(club) == []


def test_an_overlong_list_of_entries_is_refused_before_it_is_parsed(club, monkeypatch):
    file = zipped({f"{number}" + "x" * 60_000: "" for number in range(120)})
    monkeypatch.setattr(zipfile, "ZipInfo", None)
    with pytest.raises(InputError, match="more than a backup may"):
        opened(club, file)


def test_photos_never_take_a_group_past_its_quota(ana, club):
    for size in (12, 13, 14):
        ana.play(Ana=forest(size))
    numbers, with_loose_photo = count(), unzipped(saved(ana)) | {"other-photos/1.jpg": b""}
    file = changed(
        zipped(with_loose_photo), ".jpg", lambda _: jpeg(bytes([next(numbers)]) * 60_000)
    )
    before = group_bytes(club.db, club.group)
    assert opened(club, file, room=160_000) == {Outcome.ADDED: 2, Outcome.NO_ROOM: 2}
    assert group_bytes(club.db, club.group) - before <= 160_000
    assert opened(club, file) == {Outcome.ADDED: 1, Outcome.KNOWN: 2, Outcome.PHOTO_ADDED: 1}


def test_photos_for_a_game_that_is_here_count_against_the_quota_too(ana, club):
    ana.play(Ana=forest(12))
    opened(club, changed(saved(ana), ".jpg", lambda _: None))
    file = changed(saved(ana), ".jpg", lambda _: jpeg(bytes(60_000)))
    assert (opened(club, file, room=50_000), photo_count(club)) == ({Outcome.NO_ROOM: 1}, 0)


def test_a_damaged_game_is_named_on_saving_and_again_on_opening(ana, club):
    bad, _ = ana.play(Ana=forest(12)), ana.play(Ben=forest(13))
    ana.db.run("UPDATE steps SET state = '{' WHERE holding_id = ?", bad.seats[0].holding_id)
    file, report = saved(ana), last_report(ana, Topic.SAVED)
    assert report.counts == {Outcome.SAVED: 1, Outcome.NOT_SAVED: 1}
    [mention] = report_on(club, file).mentions[Outcome.NOT_SAVED]
    assert (mention.text, mention.day, photo_count(club)) == ("Ana", bad.day, 2)


def test_the_reminder_stays_until_a_whole_file_has_been_handed_over(ana, club):
    for _ in range(9):
        ana.play(Ana=forest(12))
    assert games_to_remind_of(ana) == 0
    ana.play(Ana=forest(12))
    next(backups.pack(ana, lambda table: ""))
    ana.do(ConfirmBackup())
    file = saved(ana)
    assert games_to_remind_of(ana) == 10
    ana.do(ConfirmBackup())
    opened(club, file)
    assert (games_to_remind_of(ana), games_to_remind_of(club)) == (0, 0)


def test_a_store_that_fails_is_never_reported_as_saved_or_added(ana, club):
    ana.play(Ana=forest(12)), ana.play(Ben=forest(13))
    file, pieces = saved(ana), backups.pack(ana, lambda table: "")
    written = next(pieces)
    for phone in (ana, club):
        phone.db._faults.damaged("a test")
    with pytest.raises(StorageError):
        for piece in pieces:
            written += piece
    assert b"PK\5\6" not in written
    with pytest.raises(StorageError):
        club.do(opening(file))


def test_a_history_past_the_limits_is_saved_in_parts_that_each_open(ana, club, monkeypatch):
    monkeypatch.setattr(zip_files, "MOST_ENTRIES", 12)
    monkeypatch.setattr(backups, "_PART_ENTRIES", 8)
    for seed in range(5):
        ana.play(Ana=dealt(seed))
    outcomes = [opened(club, saved(ana, part)) for part in range(1, len(backups.parts(ana)) + 1)]
    assert outcomes == [{Outcome.ADDED: 2}, {Outcome.ADDED: 2}, {Outcome.ADDED: 1}]


def test_an_opening_that_starts_over_makes_no_id_twice(ana, club, monkeypatch):
    """As in the phone app, where a command's ids are a series, and reading a photo restarts it."""

    class Restart(BaseException):
        pass

    def read(data):
        if data not in known:
            known.add(data)
            raise Restart
        return data, replace(tables.FakeReader().read(data)[1])

    def open_once(file):
        numbers = count()
        token = id_source.set(lambda: f"id {next(numbers)}")
        try:
            club.do(opening(file), "one command")
        finally:
            id_source.reset(token)

    ana.play(Ana=forest(12)), ana.play(Ben=forest(13))
    loose = {f"other-photos/{name}.jpg": jpeg(name.encode()) for name in ("east", "west")}
    file, known, before = zipped(unzipped(saved(ana)) | loose), set(), contents(club.db)
    monkeypatch.setattr(club.reader, "read", read)
    for _ in loose:
        with pytest.raises(Restart):
            open_once(file)
        assert contents(club.db) == before
    open_once(changed(file, f"{every_game(ana)[1].id}/game.json", lambda _: b"{"))
    club.db.run("DELETE FROM receipts")
    open_once(file)
    assert (len(every_game(club)), photo_count(club)) == (2, 4)


def test_a_copy_that_waited_in_schema_3_still_waits(tmp_path, store):
    (tmp_path / "old").mkdir()
    with closing(sqlite3.connect(tmp_path / "old" / FILE_NAME)) as old:
        old.executescript(Path(__file__).with_name("schema_3_with_a_copy.sql").read_text("utf-8"))
    phone = store("old")
    assert (len(every_game(phone)), phone.db.run("PRAGMA foreign_key_check")) == (2, [])
    assert asked(phone) == [[Aspect.NOTE]]
    table = phone.table(choose(phone, "there").game)
    assert (table.note, phone.totals(table.id)) == ("In the pub", {"Ana": 23, "Ben": 15})
    assert all(seat.holding.looks for seat in table.seats)


def test_no_report_keeps_the_names_of_a_deleted_game(ana):
    table = ana.play(Philippa=forest(12))
    opened(ana, saved(ana))
    ana.do(games.DeleteGame(game=table.id))
    assert "Philippa" not in str(contents(ana.db))
