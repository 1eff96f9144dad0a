from dataclasses import replace

import numpy as np
import pytest

from models.hexes import Hex, border
from vision.classifier import Chances
from vision.extent import (
    hidden_places,
    is_plainly_finished,
    landscape_places,
    places_to_look_at,
    with_buried_tiles,
)
from vision.labels import EVERY_FACE, PIECES

# Each sign's chance of a tile, and its cover: a tile, a faint one, one that something overlaps,
# a covered place, one that looks a little covered, and the bare table.
SIGNS = {"T": (1, 0), "t": (0.8, 0), "O": (1, 0.1), "#": (0, 1), "+": (0, 0.25), ".": (0, 0)}


def place(sign):
    face, piece = np.eye(1, len(EVERY_FACE))[0], np.eye(1, len(PIECES))[0]
    return Chances(SIGNS[sign][0], face, piece, 0, 0, SIGNS[sign][1])


def row(signs):
    return {Hex(q, 0): place(sign) for q, sign in enumerate(signs)}


@pytest.mark.parametrize(
    ("signs", "tiles", "hidden"),
    [
        ("TTTT.", 4, []),
        ("TTTO##", 4, [4]),
        ("TTTT##", 4, []),
        ("TTTO.#", 4, []),
        ("TTTO##T", 5, [4, 5]),
        ("TTTT..T", 4, []),
        ("TTTO###T", 4, [4]),
        ("TTTO+", 4, [4]),
        ("T" * 21 + "#", 21, [21]),
        ("T" * 21 + "+", 21, []),
        ("T" * 22 + "O#", 23, []),
        ("T" * 20 + "O##TTTT", 21, [21]),
    ],
)
def test_what_belongs_to_a_landscape_and_where_more_may_be_hidden(signs, tiles, hidden):
    places = landscape_places(row(signs))
    assert len(places) == tiles
    assert [each.q for each in hidden_places(places, row(signs))] == hidden


def test_a_table_that_looks_a_little_covered_all_round_hides_nothing():
    tiles, [faint] = row("T" * 20 + "O"), row("+").values()
    chances = tiles | dict.fromkeys(border(tiles.keys()), faint)
    assert hidden_places(frozenset(tiles), chances) == ()
    chances[Hex(21, 0)] = replace(faint, cover=0.7)
    assert hidden_places(frozenset(tiles), chances) == (Hex(21, 0),)


@pytest.mark.parametrize(("seen", "is_buried"), [(21, False), (22, True), (23, False)])
def test_a_covered_place_is_a_tile_when_just_one_is_missing(seen, is_buried):
    covered = with_buried_tiles(row("T" * (seen - 1) + "O#"))[Hex(seen, 0)]
    assert (covered.is_present, covered.unseen_habitats) == (is_buried, is_buried)


@pytest.mark.parametrize(("sign", "is_buried"), [("#", True), (".", False)])
def test_a_covered_place_among_tiles_is_a_tile_and_a_hole_is_not(sign, is_buried):
    ring = dict.fromkeys(Hex(0, 0).neighbours(), place("T"))
    assert with_buried_tiles(ring | row(sign))[Hex(0, 0)].is_present == is_buried


def test_the_reader_looks_beyond_a_cover_but_not_along_a_whole_arm():
    assert Hex(5, 0) in places_to_look_at(row("TTO##"))
    assert Hex(4, 0) not in places_to_look_at(row("TTT."))
    assert Hex(6, 0) not in places_to_look_at(row("TTO###"))


@pytest.mark.parametrize(
    ("signs", "expected"),
    [("T" * 23, True), ("T" * 22, False), ("T" * 24, False), ("T" * 22 + "t", False)],
)
def test_only_the_full_number_of_plain_tiles_is_plainly_finished(signs, expected):
    assert is_plainly_finished(row(signs)) == expected
