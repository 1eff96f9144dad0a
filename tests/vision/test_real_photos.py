"""Other people's photos, from ../shared. The reader is never trained on them."""

import re
import shlex
import subprocess
import sys

import pytest

from reports.exports import player_json
from scoring.sheet import score_game
from tests.builders import game_of
from tests.shared_files import shared
from vision import advice
from vision.decoding import decode_photo
from vision.reader import read_photo


def read(name):
    return read_photo(decode_photo(shared(name).read_bytes()))


def test_the_rulebook_example_scores_as_printed():
    [landscape] = read("photos/rulebook-example.jpg").landscapes
    values = player_json(score_game(game_of(landscape.landscape))[0])
    assert list(values["wildlife"].values()) == [11, 14, 12, 11, 11]
    assert list(values["corridors"].values()) == [6, 4, 7, 8, 5]


def test_the_labelled_photos_need_few_fixes():
    reader = shlex.join([sys.executable, "-m", "cli", "read", "--json"])
    command = [sys.executable, shared("grade_photos.py"), shared("photos"), "--reader", reader]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    figures = re.search(r"(\d+) fixes .*; (\d+)/8 perfect.* nature (\d+)/7", report)
    fixes, perfect, nature = map(int, figures.groups())
    assert fixes <= 2 and perfect >= 6 and nature >= 6, report


@pytest.mark.parametrize(
    ("scene", "count"),
    [
        ("four-landscapes", 4),
        ("three-landscapes-collage", 3),
        ("two-landscapes-steep", 2),
        ("starter-and-market", 1),
        ("cards-only", 0),
    ],
)
def test_whole_tables_give_their_landscapes_and_nothing_else(scene, count):
    assert len(read(f"scenes/{scene}.jpg").landscapes) == count


@pytest.mark.parametrize("scene", ["token-pile", "cut-off-closeup"])
def test_pictures_with_nothing_to_score_give_nothing_or_a_warning(scene):
    reading = read(f"scenes/{scene}.jpg")
    assert not reading.landscapes or {advice.CUT_OFF, advice.UNSURE} & set(reading.warnings)
    for landscape in reading.landscapes:
        assert landscape.cut_off or advice.UNSURE in advice.advice_on_reading(landscape)
