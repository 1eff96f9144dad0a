import csv
import io
import json
import zipfile
from dataclasses import replace
from datetime import UTC, date, datetime
from urllib.parse import parse_qs, urlparse

import pytest
from PIL import Image

from cascadia_scorer.languages import speaking
from cascadia_scorer.reports.exports import bg_stats_link, file_stem, sheet_csv
from cascadia_scorer.reports.misread import misread_zip
from models.game import Player, Scenario
from models.hexes import Hex
from models.holding import Holding
from models.landscape import Landscape
from models.reading import LandscapeReading
from models.setup import Setup
from models.table import Caveat, Seat, Table
from models.tiles import Habitat, Tile
from tests.builders import FOREST
from tests.cascadia_scorer.reports.tables import ODD_NAMES, PROVISIONAL, finished, seated, typed

SCORED = finished(*seated(*ODD_NAMES))
RELEASED_COLUMNS = (
    "name,bear,elk,salmon,hawk,fox,mountain,forest,prairie,wetland,river,mountain bonus,"
    "forest bonus,prairie bonus,wetland bonus,river bonus,nature,total,rank"
)


def csv_rows(scored):
    return list(csv.DictReader(io.StringIO(sheet_csv(scored).decode("utf-8-sig"))))


NOON = datetime(2026, 3, 1, 12, 30, tzinfo=UTC)


def link(scored, **marks):
    seats = tuple(
        Seat(f"id{seat}", it.name, seat + 1, None, "", Holding.of(it), False)
        for seat, it in enumerate(scored.game.players)
    )
    table = Table("play", 0, NOON, NOON, NOON.date(), NOON.time(), True, False, Setup(), seats)
    return bg_stats_link(scored, replace(table, **marks))


def play(scored, **marks):
    return json.loads(parse_qs(urlparse(link(scored, **marks)).query)["data"][0])


def test_names_stay_text_in_a_spreadsheet():
    rows = csv_rows(SCORED)
    assert ",".join(rows[0]) == RELEASED_COLUMNS
    assert [row["name"] for row in rows[:3]] == ["<b>x</b>", "'=1+1", "李 Zoë"]
    assert [(r["forest"], r["forest bonus"], r["total"], r["rank"]) for r in rows[2:]] == [
        ("3", "1", "4", "2"),
        ("4", "3", "7", "1"),
    ]


def test_landmarks_and_extra_points_follow_the_released_columns():
    [row] = csv_rows(finished(typed("Ana", 10, landmarks={Habitat.RIVER: 3}, extra=-2)))
    assert ",".join(row) == f"{RELEASED_COLUMNS},landmarks,extra"
    assert (row["landmarks"], row["extra"], row["total"]) == ("3", "-2", "11")


@pytest.mark.parametrize("scored", PROVISIONAL.values(), ids=PROVISIONAL)
def test_a_provisional_game_has_no_ranks_and_no_link(scored):
    assert [row["rank"] for row in csv_rows(scored)] == ["", ""]
    assert link(scored) is None


def test_a_waiting_player_has_no_zeros():
    assert set(csv_rows(PROVISIONAL["waiting"])[1].values()) == {"Ben", ""}


def test_the_bg_stats_link_carries_the_play():
    sent = play(SCORED)
    assert (sent["playDate"], sent["game"]["bggId"]) == ("2026-03-01 12:30:00", 295947)
    assert [
        (p["sourcePlayerId"], p["score"], p["rank"], p["winner"]) for p in sent["players"][2:]
    ] == [
        ("id2", 4, 2, False),
        ("id3", 7, 1, True),
    ]
    assert [player["name"] for player in sent["players"][:3]] == ODD_NAMES[:3]


def test_the_bg_stats_link_has_the_scenario_its_verdict_the_caveat_and_the_note():
    players = (typed("Ana", 80), typed("Ben", 10))
    caveat = Caveat(((80, 85), (10, 81)), could_change_winner=True)
    scored = replace(finished(*players, challenge=Scenario(1)), caveat=caveat)
    sent = play(scored, note="At Ben's & late")
    assert sent["board"] == "AAAAA · Scenario 1"
    assert sent["comments"].splitlines() == [
        "Scenario 1: completed by Ana.",
        "Winner not certain",
        "Ana could have 80 to 85.",
        "Ben could have 10 to 81.",
        "At Ben's & late",
    ]
    assert play(finished(players[1], challenge=Scenario(1)))["comments"] == (
        "Scenario 1: not completed."
    )


def test_exports_leave_out_what_is_not_known():
    caveat = Caveat(((88, 92), None), could_change_winner=True)
    scored = replace(finished(typed("Ana", 90), typed("Ben", 70)), caveat=caveat)
    columns = ("total", "rank", "lowest", "highest")
    assert [[row[it] for it in columns] for row in csv_rows(scored)] == [
        ["90", "", "88", "92"],
        ["", "", "", ""],
    ]
    sent = [(it.get("score"), it.get("rank"), it["winner"]) for it in play(scored)["players"]]
    assert sent == [(90, None, False), (None, None, False)]


def test_one_games_spreadsheet_follows_the_language():
    with speaking("de"):
        headings, first, *_ = sheet_csv(SCORED).decode("utf-8-sig").splitlines()
    assert (headings.split(";")[1], first.count(";")) == ('"Bär"', 18)


def test_bg_stats_gets_the_day_that_a_player_chose():
    assert play(SCORED, day=date(2025, 12, 19), time=None)["playDate"] == "2025-12-19 12:00:00"


def test_a_solo_game_is_no_win():
    assert play(finished(typed("Ana", 99)))["players"][0]["winner"] is False


def test_names_are_safe_in_a_file_name():
    assert file_stem(SCORED, date(2026, 3, 1)) == "cascadia-2026-03-01-bxb-1+1-李Zoë-ab"


def test_a_file_name_is_short_and_splits_no_emoji():
    stem = file_stem(finished(*seated(*["🇩🇪" * 20] * 6)), date(2026, 3, 1))
    assert stem.split("-")[4:] == ["🇩🇪" * 4] * 6
    assert len(f"{stem}.json".encode()) < 255


def test_a_misread_is_labelled_in_the_pixels_of_its_own_picture():
    jpeg = io.BytesIO()
    Image.new("RGB", (50, 40)).save(jpeg, "JPEG")
    reading = LandscapeReading((), ((20, 0, 10), (0, 20, 30), (0, 0, 1)))
    player = Player("Ana", Landscape({Hex(1, 0): Tile(FOREST, landmark=Habitat.FOREST)}), 2)
    packed = misread_zip("m", player, reading, (100, 80), jpeg.getvalue(), nature_confirmed=False)
    with zipfile.ZipFile(io.BytesIO(packed)) as archive:
        label = json.loads(archive.read("m.json"))
        assert archive.read(label["photo"]) == jpeg.getvalue()
    [tile] = label["tiles"]
    assert (tile["center"], tile["landmark"], label["nature_tokens"]) == ([15, 15], "forest", None)
