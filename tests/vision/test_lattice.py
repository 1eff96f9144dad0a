import numpy as np
import pytest

from models.landscape import Landscape
from models.tiles import Tile
from tests.builders import FOREST, same_but_for_pose, sample_game
from vision.finder import Peaks, ellipse_numbers, ellipses
from vision.geometry import local_axes, project, stretches
from vision.lattice import find_lattices

PLACES = list(sample_game().players[0].landscape)
VIEWS = {
    "from above": [[60, 9, 400], [-9, 60, 400], [0, 0, 1]],
    "so steep that the nearest tiles do not touch": [
        [60, 20, 400],
        [-8, 22, 400],
        [0.01, -0.04, 1],
    ],
}


def peaks_at(positions, view):
    return Peaks(project(view, positions), np.ones(len(positions)), local_axes(view, positions))


def shape(places):
    return Landscape((place, Tile(FOREST)) for place in places)


@pytest.mark.parametrize("name", VIEWS)
def test_a_loose_lattice_is_recovered_among_strays(name):
    rng = np.random.default_rng(0)
    loose = [place.position for place in PLACES] + rng.normal(0, 0.04, (len(PLACES), 2))
    market = [(x * 1.5, -8) for x in range(4)]
    [lattice] = find_lattices(peaks_at(rng.permutation([*loose, *market]), np.array(VIEWS[name])))
    assert same_but_for_pose(shape(lattice.centers), shape(PLACES))


def test_a_row_of_tiles_is_no_lattice():
    assert find_lattices(peaks_at([(x, 0) for x in range(6)], np.array(VIEWS["from above"]))) == []


def test_an_ellipse_survives_its_three_numbers():
    axes = np.array([[[50.0, 12], [-20, 25]]])
    assert stretches(ellipses(ellipse_numbers(axes))) == pytest.approx(stretches(axes))
