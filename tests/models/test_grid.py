import json
from collections import Counter

import pytest
from hypothesis import given

from models import box
from models.hexes import Hex, border, groups
from models.landscape import Landscape
from models.tiles import FACES, Animal, Habitat, Tile, face
from tests import builders
from tests.builders import places
from tests.shared_files import shared


def test_edges_run_clockwise_from_east():
    assert Hex(0, 0).neighbours() == places("1,0 0,1 -1,1 -1,0 0,-1 1,-1")
    assert Hex(1, 0).turned() == Hex(0, 1)


def test_groups_link_only_touching_places():
    assert groups(places("0,0 1,1 1,-1")) == [set(places("0,0 1,-1")), set(places("1,1"))]
    assert len(border(places("0,0 1,0"))) == 8


def test_there_are_65_different_faces():
    assert len(set(FACES)) == 65


def test_a_tile_needs_six_edges():
    with pytest.raises(ValueError, match="6 edges"):
        Tile(face(Habitat.RIVER)[:5])


@given(builders.landscapes())
def test_six_turns_or_two_mirrorings_change_nothing(landscape):
    assert landscape.turned(2).turned(4) == landscape == landscape.mirrored().mirrored()


def test_with_tile_leaves_the_original_alone():
    original = builders.forest(2)
    assert list(original.with_tile(Hex(0, 0), None)) == [Hex(1, 0)]
    assert len(original) == 2
    assert not Landscape()


def test_the_box_matches_the_reference_list():
    reference = json.loads(shared("rules/components.json").read_text())
    assert Counter((tile.habitats, tile.accepts) for tile in box.HABITAT_TILES) == Counter(
        (frozenset(tile["habitats"]), frozenset(tile["animals"]))
        for tile in reference["habitat_tiles"]
    )
    for ours, theirs in zip(box.STARTERS, reference["starter_tiles"], strict=True):
        assert {
            place: (list(tile.edges), sorted(tile.accepts)) for place, tile in ours.items()
        } == {(tile["q"], tile["r"]): (tile["edges"], tile["animals"]) for tile in theirs["hexes"]}


def test_a_prairie_keystone_takes_no_bear():
    accepted = box.accepted_animals(frozenset([Habitat.PRAIRIE]))
    assert accepted == {Animal.ELK, Animal.FOX, Animal.SALMON}
