"""Renders and their labels must agree, or a retraining would learn nonsense. Needs no PyTorch."""

import numpy as np
import pytest

from training.art.supply import Supply
from training.examples import classifier_examples, finder_examples
from training.render.scene import render_scene
from vision import network
from vision.labels import FACE_LOGITS, PIECE_LOGITS

AS_IS = np.ones(3, np.float32)


def scenes(count):
    rng = np.random.default_rng(987_654)
    supply = Supply(rng)
    return [render_scene(rng, supply) for _ in range(count)]


def examples(cut):
    rng = np.random.default_rng(0)
    images, targets = zip(*(each for scene in SCENES for each in cut(rng, *scene)), strict=True)
    return np.stack(images), np.stack(targets)


SCENES = scenes(6)


def test_a_seed_gives_the_same_render():
    assert np.array_equal(scenes(1)[0][0], SCENES[0][0])


def test_the_classifier_agrees_with_the_labels_of_fresh_crops():
    crops, targets = examples(classifier_examples)
    logits, is_tile = network.run("classifier", crops, AS_IS), targets[:, 0] == 1
    assert np.mean((logits[:, 0] > 0) == is_tile) > 0.9
    for part, column in ((FACE_LOGITS, 1), (PIECE_LOGITS, 2)):
        assert np.mean(logits[is_tile, part].argmax(axis=1) == targets[is_tile, column]) > 0.8


@pytest.mark.parametrize("channel", [0, 1], ids=["tiles", "nature tokens"])
def test_the_finder_agrees_with_the_maps_of_fresh_windows(channel):
    windows, maps = examples(finder_examples)
    heat = network.sigmoid(network.run("finder", windows, AS_IS)[:, channel])
    assert np.corrcoef(heat.ravel(), maps[:, channel].ravel())[0, 1] > 0.7
