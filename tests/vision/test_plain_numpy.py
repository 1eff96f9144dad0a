"""What stands in for OpenCV and scikit-image, neither of which a phone's Python has."""

import subprocess
import sys

import cv2
import numpy as np
import pytest

from vision.geometry import fit_homography, project
from vision.image_measures import blur_effect, cielab
from vision.network import summits


def test_the_reader_imports_no_picture_library():
    missing = "import sys; sys.modules.update(cv2=None, PIL=None, skimage=None, scipy=None)"
    subprocess.run([sys.executable, "-c", f"{missing}; import vision.reader"], check=True)


@pytest.mark.parametrize(
    ("rgb", "lab"),
    [((1, 1, 1), (100, 0, 0)), ((0, 0, 0), (0, 0, 0)), ((1, 0, 0), (53.24, 80.09, 67.2))],
)
def test_cielab_gives_the_published_values(rgb, lab):
    assert cielab(np.array([rgb], float))[0] == pytest.approx(lab, abs=0.02)


def test_blur_is_measured_in_either_direction():
    sharp = np.random.default_rng(0).integers(0, 255, (60, 60), np.uint8)
    assert blur_effect(sharp, 7) < 0.35
    assert blur_effect(cv2.GaussianBlur(sharp, (21, 1), 4), 7) > 0.7
    assert blur_effect(cv2.GaussianBlur(sharp, (1, 21), 4), 7) > 0.7


def test_four_points_give_their_homography_exactly():
    square = np.array([(0, 0), (70, 0), (70, 60), (0, 60)], float)
    slanted = np.array([(5, 2), (64, 9), (80, 55), (-7, 66)], float)
    assert project(fit_homography(square, slanted), square) == pytest.approx(slanted)


def test_summits_are_the_local_maxima_at_the_edges_too():
    heat = np.array([[0.9, 0.5, 0, 0], [0, 0, 0, 0.6], [0.1, 0, 0, 0.4]])
    assert np.transpose(summits(heat, 0.2)).tolist() == [[0, 0], [1, 3]]
