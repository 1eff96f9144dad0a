import numpy as np
import pytest

from models.box import STARTER_LAYOUTS
from models.hexes import Hex
from models.tiles import FACES, Animal, Habitat, face
from vision.classifier import TOKENS, Chances
from vision.priors import favouring_a_finished_count, favouring_a_starter
from vision.verdict import verdict

PRAIRIE = face(Habitat.PRAIRIE)


def chances(faces=None, tokens=None, presence=1.0):
    faces, tokens = faces or {PRAIRIE: 1}, tokens or {None: 1}
    return Chances(
        presence,
        np.array([faces.get(each, 0.0) for each in FACES]),
        np.array([tokens.get(each, 0.0) for each in TOKENS]),
    )


@pytest.mark.parametrize(
    ("bear", "read", "runner_up"), [(0.6, Animal.ELK, Animal.BEAR), (0.95, Animal.BEAR, Animal.ELK)]
)
def test_a_token_that_the_tile_refuses_loses_only_a_close_call(bear, read, runner_up):
    result = verdict(Hex(0, 0), (0, 0), chances(tokens={Animal.BEAR: bear, Animal.ELK: 1 - bear}))
    assert (result.tile.animal, result.runner_up.animal, result.doubtful) == (read, runner_up, True)


@pytest.mark.parametrize(("chance", "is_tipped"), [(0.3, True), (0.05, False)])
def test_a_starter_wins_only_a_close_call(chance, is_tipped):
    starter, third = STARTER_LAYOUTS[2], Hex(0, 1).turned(2)
    seen = {place: chances({tile.edges: 1}) for place, tile in starter.items()}
    seen[third] = chances({starter[third].edges: chance, PRAIRIE: 1 - chance})
    assert (FACES[favouring_a_starter(seen)[third].faces.argmax()] != PRAIRIE) == is_tipped


@pytest.mark.parametrize(
    ("others", "presence", "counts"),
    [(22, 0.3, True), (22, 0.1, False), (23, 0.7, False), (23, 0.9, True), (12, 0.3, False)],
)
def test_a_count_of_23_wins_only_a_close_call(others, presence, counts):
    seen = {Hex(q, 0): chances() for q in range(others)} | {Hex(0, 1): chances(presence=presence)}
    assert (favouring_a_finished_count(seen)[Hex(0, 1)].presence > 0.5) == counts
