"""Rendered cards and their labels must agree. Needs no PyTorch."""

import json

import numpy as np
import pytest

from tests.shared_files import shared
from training.art.supply import Supply
from training.cards.examples import aligner_examples, classifier_examples, finder_examples
from training.cards.panels import invented_panel, measured_panel
from training.cards.scenes import render_scene
from vision import network
from vision.cards import aligner, classifier
from vision.cards.layout import ANIMALS, KNOWN_CARDS


def render(count):
    rng = np.random.default_rng(987_654)
    supply = Supply(rng)
    return [render_scene(rng, supply) for _ in range(count)]


@pytest.fixture(scope="module")
def scenes():
    return render(8)


def outputs_and_truths(name, cut, scenes):
    rng = np.random.default_rng(0)
    images, truths = zip(*(each for scene in scenes for each in cut(rng, scene)), strict=True)
    return network.run(name, np.stack(images), np.ones(3, np.float32)), np.stack(truths)


def test_a_seed_gives_the_same_render(scenes):
    assert np.array_equal(render(1)[0].jpeg, scenes[0].jpeg)


def test_the_finder_agrees_with_the_maps_of_fresh_windows(scenes):
    maps, truths = outputs_and_truths("card_finder", finder_examples, scenes)
    judged = truths[:, 1] == 1
    assert np.corrcoef(network.sigmoid(maps[:, 0])[judged], truths[:, 0][judged])[0, 1] > 0.8


def test_the_aligner_takes_away_most_of_a_poses_error(scenes):
    outputs, truths = outputs_and_truths("card_aligner", aligner_examples, scenes)
    shifts, wanted = (each[truths[:, 0] == 1, aligner.SHIFTS] for each in (outputs, truths))
    assert np.abs(shifts - wanted).mean() < 0.5 * np.abs(wanted).mean()


def test_the_classifier_agrees_with_the_labels_of_fresh_crops(scenes):
    outputs, truths = outputs_and_truths("card_classifier", classifier_examples, scenes)
    is_card = truths[:, 0] == 1
    for part, column in ((classifier.SPECIES_LOGITS, 1), (classifier.CARD_LOGITS, 2)):
        assert np.mean(outputs[is_card, part].argmax(axis=1) == truths[is_card, column]) > 0.75


def test_an_invented_diagram_is_never_a_real_one():
    rng = np.random.default_rng(0)
    real = {measured_panel(card).hexes for card in KNOWN_CARDS}
    assert not real & {invented_panel(rng, animal).hexes for animal in ANIMALS * 100}


def test_the_panels_carry_the_points_of_the_measured_cards():
    measured = json.loads(shared("rules/card_faces.json").read_text())["cards"]
    points = [[seal[3] for seal in measured_panel(card).seals] for card in KNOWN_CARDS]
    assert points == [[seal[3] for seal in card["seals"]] for card in measured]
