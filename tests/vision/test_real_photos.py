"""Other people's photos, from ../shared. The reader is never trained on them."""

import re
import shlex
import subprocess
import sys

import numpy as np
import pytest

from reports.exports import player_json
from scoring.sheet import score_game
from tests.builders import game_of
from tests.shared_files import shared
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


def test_a_close_up_is_said_to_be_cut_off():
    reading = read("scenes/cut-off-closeup.jpg")
    assert reading.warnings
    assert all(landscape.cut_off for landscape in reading.landscapes)


def test_a_heap_of_tokens_is_not_taken_for_tiles():
    reading = read("scenes/token-pile.jpg")
    sure = [tile for each in reading.landscapes for tile in each.tiles if not tile.doubtful]
    # Real tiles lie to the heap's left and below it.
    spots = [np.divide(tile.center, reading.size) for tile in sure]
    assert [(x, y) for x, y in spots if x > 0.48 and y < 0.62] == []
    assert reading.warnings
