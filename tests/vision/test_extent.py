from dataclasses import replace

import numpy as np
import pytest

from models.hexes import Hex, border
from vision.classifier import Chances
from vision.extent import hidden_places, is_plainly_finished, landscape_places, places_to_look_at
from vision.labels import EVERY_FACE, PIECES


def row(signs):
    """T is a tile, t a faint one, # is covered, + may be, and . is the bare table."""
    face, piece = np.eye(1, len(EVERY_FACE))[0], np.eye(1, len(PIECES))[0]
    return {
        Hex(q, 0): Chances(
            {"T": 1, "t": 0.8}.get(sign, 0), face, piece, 0, 0, {"#": 1, "+": 0.1}.get(sign, 0)
        )
        for q, sign in enumerate(signs)
    }


@pytest.mark.parametrize(
    ("signs", "tiles", "hidden"),
    [
        ("TTTT.", 4, []),
        ("TTTT##", 4, [4]),
        ("TTTT.#", 4, []),
        ("TTTT##T", 5, [4, 5]),
        ("TTTT..T", 4, []),
        ("TTTT###T", 4, [4]),
        ("TTTT+", 4, []),
        ("T" * 21 + "+", 21, [21]),
        ("T" * 23 + "#", 23, []),
        ("T" * 21 + "##TTTT", 21, [21]),
    ],
)
def test_what_belongs_to_a_landscape_and_where_more_may_be_hidden(signs, tiles, hidden):
    places = landscape_places(row(signs))
    assert len(places) == tiles
    assert [place.q for place in hidden_places(places, row(signs))] == hidden


def test_a_table_that_looks_a_little_covered_all_round_hides_nothing():
    tiles, [faint] = row("T" * 21), row("+").values()
    chances = tiles | dict.fromkeys(border(tiles.keys()), faint)
    assert hidden_places(frozenset(tiles), chances) == ()
    chances[Hex(21, 0)] = replace(faint, cover=0.7)
    assert hidden_places(frozenset(tiles), chances) == (Hex(21, 0),)


def test_the_reader_looks_beyond_a_cover_but_not_along_a_whole_arm():
    assert Hex(5, 0) in places_to_look_at(row("TTT##"))
    assert Hex(4, 0) not in places_to_look_at(row("TTT."))
    assert Hex(6, 0) not in places_to_look_at(row("TTT###"))


@pytest.mark.parametrize(
    ("signs", "expected"),
    [("T" * 23, True), ("T" * 22, False), ("T" * 24, False), ("T" * 22 + "t", False)],
)
def test_only_the_full_number_of_plain_tiles_is_plainly_finished(signs, expected):
    assert is_plainly_finished(row(signs)) == expected
