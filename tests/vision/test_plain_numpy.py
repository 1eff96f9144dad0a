"""What stands in for OpenCV and scikit-image, neither of which a phone's Python has."""

import subprocess
import sys
from itertools import product

import cv2
import numpy as np
import pytest
from skimage import color, measure

from tests.builders import sample_path
from vision.geometry import fit_homography, project
from vision.image_measures import blur_effect, cielab
from vision.network import summits


def test_the_reader_imports_no_picture_library():
    missing = "import sys; sys.modules.update(cv2=None, PIL=None, skimage=None, scipy=None)"
    subprocess.run([sys.executable, "-c", f"{missing}; import vision.reader"], check=True)


def test_cielab_gives_scikit_images_answers():
    steps = [0, 0.01, 0.04, 0.05, 0.1, 0.3, 0.6, 1]  # On both sides of each formula's bend.
    colours = np.array(list(product(steps, repeat=3)))
    assert cielab(colours) == pytest.approx(color.rgb2lab(colours), abs=0.02)


@pytest.mark.parametrize("sigmas", [(0.1, 0.1), (1, 1), (3, 3), (4, 0.1), (0.1, 4)])
@pytest.mark.parametrize("filter_pixels", [7, 11])
def test_blur_effect_gives_scikit_images_answers(sigmas, filter_pixels):
    sharp = cv2.imread(str(sample_path("render-north.jpg")), cv2.IMREAD_GRAYSCALE)[400:700, 400:650]
    grey = cv2.GaussianBlur(sharp, (0, 0), sigmas[0], sigmaY=sigmas[1])
    expected = measure.blur_effect(grey, filter_pixels)
    assert blur_effect(grey, filter_pixels) == pytest.approx(expected, abs=1e-4)


def test_four_points_give_their_homography_exactly():
    square = np.array([(0, 0), (70, 0), (70, 60), (0, 60)], float)
    slanted = np.array([(5, 2), (64, 9), (80, 55), (-7, 66)], float)
    assert project(fit_homography(square, slanted), square) == pytest.approx(slanted)


def test_summits_are_the_local_maxima_at_the_edges_too():
    heat = np.array([[0.9, 0.5, 0, 0], [0, 0, 0, 0.6], [0.1, 0, 0, 0.4]])
    assert np.transpose(summits(heat, 0.2)).tolist() == [[0, 0], [1, 3]]
