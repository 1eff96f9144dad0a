import csv
import io
import json
from datetime import UTC, datetime
from urllib.parse import parse_qs, urlparse
from xml.etree import ElementTree

import pytest

from models.game import Cards, Game, Player, Rulings
from models.table import Seat, Table
from reports.exports import bg_stats_link, file_stem, sheet_csv
from reports.pad import outcome
from reports.sheet_picture import sheet_svg
from scoring.sheet import score_game
from tests.builders import forest

NAMES = ["<b>x</b>", "=1+1", "李 Zoë", "../a\\b\x00"]
SEATS = tuple(Seat(name, Player(name, forest(size))) for size, name in enumerate(NAMES, 1))
TABLE = Table("id", datetime(2026, 3, 1, 12, 30, tzinfo=UTC), SEATS, Cards(), Rulings())
SHEET = score_game(TABLE.game)


def test_names_stay_text_in_a_spreadsheet():
    rows = list(csv.DictReader(io.StringIO(sheet_csv(SHEET).decode("utf-8-sig"))))
    assert [row["name"] for row in rows[:3]] == ["<b>x</b>", "'=1+1", "李 Zoë"]
    assert [(row["forest"], row["forest bonus"], row["total"]) for row in rows[2:]] == [
        ("3", "1", "4"),
        ("4", "3", "7"),
    ]


def test_names_stay_text_in_the_picture():
    picture = ElementTree.fromstring(sheet_svg(TABLE.game, SHEET, TABLE.started))
    assert set(NAMES[:3]) <= set(picture.itertext())
    assert len(picture.findall("{*}svg")) == 4


def test_names_are_safe_in_a_file_name():
    assert file_stem(TABLE).endswith("-bxb-1+1-李Zoë-ab")


def test_the_bg_stats_link_carries_the_play():
    play = json.loads(parse_qs(urlparse(bg_stats_link(TABLE, SHEET)).query)["data"][0])
    assert (play["playDate"], play["game"]["bggId"]) == ("2026-03-01 12:30:00", 295947)
    assert [(p["score"], p["rank"], p["winner"]) for p in play["players"][2:]] == [
        (4, 2, False),
        (7, 1, True),
    ]
    assert [player["name"] for player in play["players"][:3]] == NAMES[:3]


@pytest.mark.parametrize(
    ("players", "sentence"),
    [
        ([(70, 2)], "A scores 72. Solo rating: Getting there."),
        (
            [(5, 0), (2, 1)],
            "A wins with 5, 2 points ahead of B. The biggest lead was on the forest corridor: +3.",
        ),
        ([(5, 0), (4, 1)], "B ties A at 5 and wins on Nature, 1 to 0."),
        ([(5, 0)] * 3, "A, B and C share the win with 5, level on Nature tokens too."),
    ],
)
def test_the_outcome_says_what_decided_the_game(players, sentence):
    seated = tuple(
        Player(name, forest(size), nature)
        for name, (size, nature) in zip("ABC", players, strict=False)
    )
    assert outcome(score_game(Game(seated, rulings=Rulings(majorities=False)))) == sentence
