import json
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

from models import box, landmarks_box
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


def test_turning_and_mirroring_move_a_tile_and_its_edges_together():
    def river_on(place, first_edge):
        return Landscape({place: Tile(face(Habitat.RIVER, Habitat.FOREST, first_edge), Animal.ELK)})

    assert river_on(Hex(2, 1), 0).turned() == river_on(Hex(-1, 3), 1)
    assert river_on(Hex(2, 1), 0).turned(4) == river_on(Hex(1, -3), 4)
    assert river_on(Hex(2, 1), 0).mirrored() == river_on(Hex(3, -1), 4)


@given(builders.landscapes(), st.integers(1, 5))
def test_after_turning_each_edge_faces_the_neighbour_that_it_faced(landscape, steps):
    turned = landscape.turned(steps)
    for place, tile in landscape.items():
        moved = place.turned(steps)
        for edge in range(6):
            assert moved.neighbour(edge + steps) == place.neighbour(edge).turned(steps)
            assert turned[moved].edges[(edge + steps) % 6] is tile.edges[edge]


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


def test_the_expansion_matches_the_reference_list():
    def ours(tile):
        return list(tile.edges), sorted(tile.accepts), tile.is_keystone

    def theirs(tile):
        return tile["edges"], tile["animals"], tile["keystone"]

    reference = json.loads(shared("rules/landmarks_tiles.json").read_text())
    assert [*map(ours, landmarks_box.HABITAT_TILES)] == [*map(theirs, reference["habitat_tiles"])]
    assert [{at: ours(tile) for at, tile in each.items()} for each in landmarks_box.STARTERS] == [
        {(tile["q"], tile["r"]): theirs(tile) for tile in each["hexes"]}
        for each in reference["starter_tiles"]
    ]


def test_the_expansion_has_45_tiles_that_show_each_species_17_times():
    tiles = landmarks_box.HABITAT_TILES
    assert (len(tiles), sum(tile.is_keystone for tile in tiles)) == (45, 15)
    assert Counter(animal for tile in tiles for animal in tile.accepts) == dict.fromkeys(Animal, 17)
