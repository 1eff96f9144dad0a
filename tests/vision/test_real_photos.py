"""Other people's photos, from ../shared. The reader is never trained on them."""

import json
import re
import shlex
import subprocess
import sys

import pytest

from cascadia_scorer.reports.exports import player_json
from models.advice import Advice
from models.hexes import Hex
from models.landscape import Landscape
from models.reading import TilePart
from models.tiles import Animal, Habitat, Tile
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


def test_the_labelled_photos_need_no_fixes():
    reader = shlex.join([sys.executable, "-m", "cascadia_scorer.cli", "read", "--json"])
    command = [sys.executable, shared("grade_photos.py"), shared("photos"), "--reader", reader]
    report = subprocess.run(command, capture_output=True, text=True, check=True).stdout
    figures = re.search(r"(\d+) fixes .*; (\d+)/8 perfect.* nature (\d+)/7", report)
    fixes, perfect, nature = map(int, figures.groups())
    assert (fixes, perfect, nature) == (0, 8, 7), report


@pytest.mark.parametrize(
    ("scene", "count"),
    [
        ("four-landscapes", 4),
        ("three-landscapes-collage", 3),
        ("two-landscapes-steep", 2),
        ("starter-and-market", 1),
        ("cards-only", 0),
        ("elk-cards", 0),
        ("scoring-cards", 0),
    ],
)
def test_whole_tables_give_their_landscapes_and_nothing_else(scene, count):
    assert len(read(f"scenes/{scene}.jpg").landscapes) == count


@pytest.mark.parametrize("scene", ["four-landscapes", "two-landscapes-steep", "cards-only"])
def test_a_crowded_white_table_hides_nothing_and_is_no_other_game(scene):
    reading = read(f"scenes/{scene}.jpg")
    advice = {*reading.advice, *(each for seen in reading.landscapes for each in seen.advice)}
    assert advice <= {Advice.STEEP}


@pytest.mark.parametrize(("name", "hidden"), [("rulebook-finger", 2), ("north-sticker", 1)])
def test_tokens_under_a_finger_or_a_sticker_are_unseen(name, hidden):
    [landscape] = read(f"files/pictures/{name}.jpg").landscapes
    assert sum(TilePart.PIECE in each.unseen for each in landscape.tiles) == hidden


def test_a_close_up_is_said_to_be_cut_off():
    [landscape] = read("scenes/cut-off-closeup.jpg").landscapes
    assert landscape.cut_off
    assert Advice.CUT_OFF in landscape.advice


def test_a_heap_of_tokens_is_nobodys_landscape():
    assert read("scenes/token-pile.jpg").landscapes == ()


@pytest.mark.parametrize(
    "name", ["photos/wood-daylight.jpg", "photos/turf-3-glare.png", "scenes/four-landscapes.jpg"]
)
def test_the_base_game_shows_nothing_from_landmarks(name):
    tiles = [each.tile for landscape in read(name).landscapes for each in landscape.tiles]
    assert len(tiles) > 20
    assert [tile for tile in tiles if tile.is_from_landmarks] == []


def labelled_tile(label):
    animal, landmark = label["animal"], label["landmark"]
    edges = tuple(map(Habitat, label["edges"]))
    return Tile(edges, animal and Animal(animal), landmark and Habitat(landmark), label["keystone"])


def test_the_landmarks_table_shows_all_five_pieces_and_needs_few_fixes():
    board = json.loads(shared("rules/landmarks_tiles.json").read_text())["photo_board"]
    truth = Landscape((Hex(each["q"], each["r"]), labelled_tile(each)) for each in board["tiles"])
    [seen] = read(board["photo"]).landscapes
    turns = [seen.landscape.turned(steps) for steps in range(6)]
    laid_over = [
        each.shifted(min(truth).q - min(each).q, min(truth).r - min(each).r) for each in turns
    ]
    [same_shape] = [each for each in laid_over if each.keys() == truth.keys()]
    assert all(same_shape[place].landmark == tile.landmark for place, tile in truth.items())
    assert len(truth.items() - same_shape.items()) <= 2
