import numpy as np
import pytest

from models.box import STARTER_LAYOUTS
from models.hexes import Hex
from models.tiles import Animal, Habitat, Tile, face
from vision.classifier import Chances
from vision.crops import CROP_SIZE
from vision.labels import EVERY_FACE, PIECES
from vision.priors import (
    expansion_weights,
    favouring_a_finished_count,
    favouring_a_starter,
    favouring_matching_edges,
    favouring_one_landmark_of_each,
)
from vision.tile_choice import choose_tile
from vision.token_colours import favouring_like_colours

PRAIRIE = face(Habitat.PRAIRIE)
HALVES = face(Habitat.FOREST, Habitat.RIVER)
FOUR_AND_TWO = (Habitat.FOREST,) * 4 + (Habitat.RIVER,) * 2
HERE = Hex(0, 1)


def chances(faces=None, pieces=None, presence=1.0, keystone=1.0):
    faces, pieces = faces or {PRAIRIE: 1}, pieces or {None: 1}
    return Chances(
        presence,
        np.array([faces.get(each, 0.0) for each in EVERY_FACE]),
        np.array([pieces.get(each, 0.0) for each in PIECES]),
        keystone,
        heap=0,
    )


def read_among(seen, from_landmarks):
    """The reading of one tile, when so many of the others are plainly from Landmarks."""
    others = {
        Hex(q, 0): chances({FOUR_AND_TWO if q < from_landmarks else HALVES: 1}) for q in range(22)
    }
    return choose_tile(HERE, (0, 0), seen, expansion_weights({**others, HERE: seen})[HERE])


@pytest.mark.parametrize(
    ("chance", "others", "edges"),
    [(0.95, 0, HALVES), (0.9999, 0, FOUR_AND_TWO), (0.7, 4, FOUR_AND_TWO), (0.3, 4, HALVES)],
)
def test_a_face_from_landmarks_needs_company_or_clear_pixels(chance, others, edges):
    seen = chances({FOUR_AND_TWO: chance, HALVES: 1 - chance})
    assert read_among(seen, others).tile == Tile(edges)


@pytest.mark.parametrize(("others", "is_keystone"), [(0, True), (4, False)])
def test_a_plain_tile_with_no_mark_in_sight_is_a_keystone_in_the_base_game(others, is_keystone):
    read = read_among(chances(keystone=0.01), others)
    assert read.tile.is_keystone == is_keystone
    assert others or not read.doubtful


def test_a_landmark_is_likeliest_on_its_own_habitat():
    seen = chances({HALVES: 1}, {Habitat.FOREST: 0.3, Habitat.MOUNTAIN: 0.7})
    assert read_among(seen, 4).tile == Tile(HALVES, landmark=Habitat.FOREST)


@pytest.mark.parametrize(("elk", "expected"), [(0.7, Animal.FOX), (0.95, Animal.ELK)])
def test_a_token_coloured_like_the_foxes_is_a_fox_in_a_close_call(elk, expected):
    orange, tan = (220, 120, 40), (170, 130, 60)
    crops = np.tile(np.uint8([orange, tan, orange])[:, None, None], (1, CROP_SIZE, CROP_SIZE, 1))
    pieces = [{Animal.FOX: 1}, {Animal.ELK: 1}, {Animal.ELK: elk, Animal.FOX: 1 - elk}]
    seen = [chances(pieces=each) for each in pieces]
    leaning = favouring_like_colours(seen, crops, np.full(3, 1 / 255))
    assert [PIECES[each.pieces.argmax()] for each in leaning] == [Animal.FOX, Animal.ELK, expected]


def test_a_landscape_from_landmarks_is_finished_at_24():
    seen = {Hex(q, 0): chances({FOUR_AND_TWO: 1}) for q in range(23)}
    assert favouring_a_finished_count({**seen, HERE: chances(presence=0.3)})[HERE].is_present


@pytest.mark.parametrize(
    ("bear", "read", "runner_up"), [(0.6, Animal.ELK, Animal.BEAR), (0.95, Animal.BEAR, Animal.ELK)]
)
def test_a_token_that_the_tile_refuses_loses_only_a_close_call(bear, read, runner_up):
    result = read_among(chances(pieces={Animal.BEAR: bear, Animal.ELK: 1 - bear}), 0)
    assert (result.tile.animal, result.runner_up.animal, result.doubtful) == (read, runner_up, True)


@pytest.mark.parametrize(("chance", "is_tipped"), [(0.3, True), (0.05, False)])
def test_a_starter_wins_only_a_close_call(chance, is_tipped):
    starter, third = STARTER_LAYOUTS[2], Hex(0, 1).turned(2)
    seen = {place: chances({tile.edges: 1}) for place, tile in starter.items()}
    seen[third] = chances({starter[third].edges: chance, PRAIRIE: 1 - chance})
    assert (EVERY_FACE[favouring_a_starter(seen)[third].faces.argmax()] != PRAIRIE) == is_tipped


@pytest.mark.parametrize(
    ("others", "presence", "counts"),
    [(22, 0.3, True), (22, 0.1, False), (23, 0.7, False), (23, 0.9, True), (12, 0.3, False)],
)
def test_a_count_of_23_wins_only_a_close_call(others, presence, counts):
    seen = {Hex(q, 0): chances() for q in range(others)} | {Hex(0, 1): chances(presence=presence)}
    assert (favouring_a_finished_count(seen)[Hex(0, 1)].presence > 0.5) == counts


@pytest.mark.parametrize(("chance", "edges"), [(0.4, FOUR_AND_TWO), (0.2, HALVES)])
def test_a_neighbours_edge_tips_a_close_call_and_no_other(chance, edges):
    seen = chances({FOUR_AND_TWO: chance, HALVES: 1 - chance})
    table = {HERE: seen, HERE.neighbour(3): chances({face(Habitat.FOREST): 1})}
    assert EVERY_FACE[favouring_matching_edges(table)[HERE].faces.argmax()] == edges


@pytest.mark.parametrize(("chance", "expected"), [(0.7, Habitat.PRAIRIE), (0.95, Habitat.WETLAND)])
def test_a_second_landmark_of_one_habitat_needs_clear_pixels(chance, expected):
    second = chances(pieces={Habitat.WETLAND: chance, Habitat.PRAIRIE: 1 - chance})
    table = {Hex(5, 5): chances(pieces={Habitat.WETLAND: 1}), HERE: second}
    pieces = [PIECES[it.pieces.argmax()] for it in favouring_one_landmark_of_each(table).values()]
    assert pieces == [Habitat.WETLAND, expected]
