"""A backup moves a group's games whole, doubles nothing, and asks about what differs."""

import io
import json
import zipfile
from contextlib import closing
from dataclasses import replace
from datetime import date
from pathlib import Path

import pytest

from cascadia_scorer.play import queries
from cascadia_scorer.play.backups.opening import Report, last_report
from cascadia_scorer.play.backups.saving import games_to_remind_of
from cascadia_scorer.play.commands import corrections, games, log, regulars
from cascadia_scorer.play.commands.backups import ChooseCopy, OpenBackup
from cascadia_scorer.storage import backed_up, backup_file
from cascadia_scorer.storage.database import HOME_GROUP, Database
from cascadia_scorer.storage.groups import game_ids
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.location import Location
from cascadia_scorer.ui.routes.archive import group_archive
from cascadia_scorer.ui.routes.pages import draw_page
from models.errors import InputError
from tests.builders import forest
from tests.cascadia_scorer.play import tables
from tests.cascadia_scorer.play.tables import contents, phone

RELEASED_ZIP = Path(__file__).with_name("released-group.zip")
"""“Download everything” as 0dbee53 wrote it in Berlin, with pictures of one colour."""


@pytest.fixture(autouse=True)
def pictures_are_jpegs(monkeypatch):
    read = tables.FakeReader.read
    monkeypatch.setattr(
        tables.FakeReader, "read", lambda self, data: (b"\xff\xd8\xff" + data, read(self, data)[1])
    )


@pytest.fixture
def home(tmp_path):
    with closing(Database(tmp_path / "home")) as db:
        db.run("PRAGMA synchronous = OFF")
        yield phone(db, "laptop")


def saved(visit):
    return b"".join(group_archive(Context(visit, Location())))


def opened(visit, content, **options):
    visit.do(OpenBackup(file=io.BytesIO(content), **options))
    return last_report(visit)


def repacked(content, change=lambda name, data: data, folder=""):
    result = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(content)) as old, zipfile.ZipFile(result, "w") as new:
        for name in old.namelist():
            new.writestr(folder + name, change(name, old.read(name)))
    return result.getvalue()


def every_game(visit):
    return [visit.table(it) for it in game_ids(visit.db, HOME_GROUP)]


def as_players_see_it(visit, table):
    seats = [
        (
            (seat.name, seat.vouched, seat.pick, replace(seat.holding, sighting=None)),
            (seen := seat.holding.sighting)
            and (seen.reading, queries.picture(visit, seen.photo_id)),
        )
        for seat in table.seats
    ]
    said = (table.day, table.note, table.is_left_out, table.is_finished and table.caveat)
    return (
        table.is_finished,
        table.setup,
        seats,
        said,
        table.is_finished and visit.totals(table.id),
    )


def corrected(visit, game, name="Ana", nature=4):
    visit.do(games.Reopen(game=game))
    visit.edit(corrections.SetNature, game, name, value=nature)
    visit.finish(game)


def test_a_group_moves_whole_and_a_second_opening_changes_nothing(ana, home):
    over = ana.play_sample()
    ana.do(log.SetDay(game=over.id, day=date(2026, 3, 1)))
    ana.do(log.SetNote(game=over.id, note="In the pub"))
    ana.do(games.Vouch(game=over.id, seat=over.seats[0].id, goal="normal-24.1", is_met=True))
    ana.do(games.PickAchievement(game=over.id, seat=over.seats[0].id, achievement="normal-9"))
    unfinished = ana.fill(ana.start("Zoe"), Ben=forest(12))
    ana.edit(corrections.SetPiece, unfinished, "Ben", place=(0, 0), piece="fox")
    loose = ana.send(tables.photo_of(forest(7))).photo
    ana.db.run("INSERT INTO regulars VALUES ('r', 'home', 'Idle', 'idle', 0)")
    backup = saved(ana)

    assert opened(home, backup) == Report(added=2)
    there, here = ([as_players_see_it(it, t) for t in every_game(it)] for it in (home, ana))
    assert there == here
    names = [{it.name for it in queries.list_regulars(visit)} for visit in (home, ana)]
    assert names[0] == names[1] > {"Idle"}
    [waiting] = queries.pending_photos(home)
    assert home.photo(waiting.id).sightings[0].reading == ana.photo(loose).sightings[0].reading

    for visit, file in ((home, backup), (ana, backup), (ana, saved(home))):
        before = contents(visit.db)
        assert opened(visit, file) == Report(known=2)
        after = contents(visit.db)
        assert {it for it in before if before[it] != after[it]} <= {"opened_backups", "marks"}


def test_games_that_are_alike_in_every_way_are_still_two(ana, home):
    for _ in range(3):
        ana.play(Ana=forest(12))
    assert opened(home, saved(ana)) == Report(added=3)
    assert opened(home, saved(ana)) == Report(known=3)


@pytest.mark.parametrize(("keep", "natures"), [("here", [2]), ("file", [4]), ("both", [2, 4])])
def test_a_game_that_differs_is_asked_about_once(ana, home, keep, natures):
    game = ana.play(Ana=forest(12), Ben=forest(13)).id
    opened(home, saved(ana))
    corrected(ana, game, nature=4)
    corrected(home, every_game(home)[0].id, nature=2)
    backup = saved(ana)
    assert opened(home, backup) == Report(differing=1)
    assert opened(home, backup) == Report(known=1)
    assert opened(home, saved(home)) == Report(known=2)
    assert len(queries.finished_games(home, 9)) == 1

    [copy] = backed_up.twin_ids(home.db, HOME_GROUP)
    home.do(ChooseCopy(game=copy, keep=keep))
    assert opened(home, backup) == Report(known=1)
    kept = every_game(home)
    assert [it.seats[0].holding.nature_tokens for it in kept] == natures
    assert all(it.is_finished and it.seats[0].holding.sighting for it in kept)


def test_a_second_answer_deletes_nothing(ana, home):
    game = ana.play(Ana=forest(12)).id
    opened(home, saved(ana))
    ana.do(log.SetNote(game=game, note="Only the note differs"))
    assert opened(home, saved(ana)) == Report(differing=1)
    [copy] = backed_up.twin_ids(home.db, HOME_GROUP)
    for keep in ("file", "here"):
        home.do(ChooseCopy(game=copy, keep=keep))
    assert [it.note for it in every_game(home)] == ["Only the note differs"]


def test_a_regular_renamed_on_either_side_raises_no_question(ana, home):
    ana.play(Ana=forest(12), Ben=forest(13))
    opened(home, saved(ana))
    home.do(regulars.RenameRegular(regular=home.regular("Ana"), name="Anna"))
    assert [opened(home, saved(ana)), opened(ana, saved(home))] == [Report(known=1)] * 2
    assert {it.name for it in queries.list_regulars(home)} == {"Anna", "Ben"}


def test_the_released_zip_opens_with_its_days_and_photos(home):
    assert opened(home, RELEASED_ZIP.read_bytes()) == Report(added=2)
    finished, unfinished = every_game(home)
    assert (finished.day, finished.is_finished) == (date(2026, 7, 11), True)
    assert (home.sizes(finished.id), home.sizes(unfinished.id)) == (
        {"Ana": 12, "Ben": 13},
        {"Cem": 14},
    )
    assert len(backed_up.unread_photos(home.db, finished.id)) == 2
    assert len(queries.pending_photos(home)) == 1
    assert opened(home, RELEASED_ZIP.read_bytes()) == Report(known=2)
    pictures = [it for it in zipfile.ZipFile(io.BytesIO(saved(home))).namelist() if ".jpg" in it]
    assert len(pictures) == 4 == home.db.value("SELECT count(*) FROM photos")


def test_one_that_was_unzipped_and_zipped_again_opens(ana, home):
    ana.play(Ana=forest(12))
    file = io.BytesIO(repacked(saved(ana), folder="cascadia-backup/"))
    with zipfile.ZipFile(file, "a") as archive:
        for name in archive.namelist():
            archive.writestr("__MACOSX/{}/._{}".format(*name.rsplit("/", 1)), b"\0\5\x16\7")
    assert opened(home, file.getvalue()) == Report(added=1)


def test_a_damaged_game_costs_that_game_alone(ana, home):
    bad, _ = ana.play(Ana=forest(12)), ana.play(Ben=forest(13))
    folder = f"{bad.day}-{bad.id}"
    file = repacked(saved(ana), lambda name, data: b"{" if name == f"{folder}/game.json" else data)
    assert opened(home, file) == Report(added=1, failed=1, failed_folders=[folder])


def test_a_game_file_that_was_edited_has_the_last_word(ana, home):
    ana.play(Ana=forest(12))
    file = repacked(
        saved(ana), lambda _, it: it.replace(b'"nature_tokens": 0', b'"nature_tokens": 5')
    )
    opened(home, file)
    assert every_game(home)[0].seats[0].holding.nature_tokens == 5


def test_a_reading_that_no_reader_gives_is_left_out_and_the_game_kept(ana, home):
    def stretched(name, data):
        if not name.endswith("details.json"):
            return data
        details = json.loads(data)
        [photo] = details["photos"].values()
        reading = json.loads(photo["landscapes"][0])
        reading["tiles"][0][0] = 10**6
        photo["landscapes"] = [json.dumps(reading)]
        return json.dumps(details)

    ana.play(Ana=forest(12))
    assert opened(home, repacked(saved(ana), stretched)) == Report(added=1)
    assert every_game(home)[0].seats[0].holding.sighting is None


def zipped(files, packing=zipfile.ZIP_STORED):
    file = io.BytesIO()
    with zipfile.ZipFile(file, "w", packing) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return file.getvalue()


@pytest.mark.parametrize(
    ("cause", "file"),
    [
        ("cut short", lambda: RELEASED_ZIP.read_bytes()[:-300]),
        ("damaged", lambda: zipped({"group.json": "[]"})),
        ("damaged", lambda: zipped({"group.json": '{"regulars": []}'}, zipfile.ZIP_BZIP2)),
        ("not a Cascadia backup", lambda: zipped({"holiday.jpg": ""})),
        ("newer", lambda: zipped({"group.json": '{"version": 2, "regulars": []}'})),
        ("more than a backup may", lambda: zipped(dict.fromkeys(map(str, range(21)), ""))),
        ("more than a backup may", lambda: zipped({"a": bytes(10**8)}, zipfile.ZIP_DEFLATED)),
    ],
)
def test_a_file_that_cannot_be_opened_is_refused_with_the_cause(home, monkeypatch, cause, file):
    monkeypatch.setattr(backup_file, "MOST_ENTRIES", 20)
    with pytest.raises(InputError, match=cause):
        opened(home, file())
    assert every_game(home) == []


def test_an_overlong_list_of_entries_is_refused_before_it_is_parsed(home, monkeypatch):
    file = zipped({f"{number}" + "x" * 60_000: "" for number in range(120)})
    monkeypatch.setattr(zipfile, "ZipInfo", None)
    with pytest.raises(InputError, match="more than a backup may"):
        opened(home, file)


def test_a_group_with_too_little_room_takes_whole_games_and_the_rest_later(ana, home):
    for size in (12, 13, 14):
        ana.play(Ana=forest(size))
    with pytest.raises(InputError, match="no room"):
        opened(home, saved(ana), room=30_000)
    assert opened(home, saved(ana)) == Report(added=2, known=1)


def test_many_games_with_no_backup_are_pointed_out_until_one_is_saved_whole(ana, home):
    for _ in range(9):
        ana.play(Ana=forest(12))
    assert games_to_remind_of(ana) == 0
    ana.play(Ana=forest(12))
    next(group_archive(Context(ana, Location())))
    assert "10 recent games have no backup" in draw_page(Context(ana, Location())).html
    opened(home, saved(ana))
    assert (games_to_remind_of(ana), games_to_remind_of(home)) == (0, 0)
