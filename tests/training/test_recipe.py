"""The training command, from renders to the files that the reader loads."""

import math
import subprocess
import sys
from importlib.resources import files
from pathlib import Path

import cv2
import numpy as np
import pytest

from vision.labels import OTHER_GAME_LOGIT

torch = pytest.importorskip("torch", reason="Training needs the `train` extra.")

from training.fitting import CLASSIFIER, FINDER, NATURE  # noqa: E402
from training.onnx_files import export, restore  # noqa: E402

SHIPPED = files("vision") / "weights"
RECIPES = pytest.mark.parametrize(
    "recipe", [FINDER, CLASSIFIER, NATURE], ids=lambda recipe: recipe.name
)


def images(recipe):
    return np.random.default_rng(0).random((4, 3, recipe.input_size, recipe.input_size), np.float32)


def run(path, recipe):
    network = cv2.dnn.readNetFromONNX(str(path))
    network.setInput(images(recipe))
    return network.forward()


@pytest.fixture(scope="module")
def trained(tmp_path_factory):
    folder = tmp_path_factory.mktemp("training")
    options = ["--effort", "0.0001", "--renders", "30000", "--work", folder, "--weights", folder]
    subprocess.run([sys.executable, "-m", "training", *options], check=True)
    return folder


def test_one_command_makes_every_shipped_network_and_both_sets_fit_in_4_mb(trained):
    made, shipped = ({*Path(folder).glob("*.onnx")} for folder in (trained, SHIPPED))
    assert {path.name for path in made} == {path.name for path in shipped}
    assert all(sum(path.stat().st_size for path in each) < 4e6 for each in (made, shipped))


@RECIPES
def test_a_few_steps_change_the_weights_and_the_export_computes_the_same(trained, recipe):
    torch.manual_seed(recipe.seed)
    network = recipe.network()
    untrained = network.head.weight.clone()
    steps, weights = torch.load(trained / f"{recipe.name}.pt")
    network.load_state_dict(weights)
    assert steps == math.ceil(recipe.steps / 10_000)
    assert not torch.equal(network.head.weight, untrained)
    expected = network.eval()(torch.from_numpy(images(recipe))).detach().numpy()
    assert np.allclose(run(trained / f"{recipe.name}.onnx", recipe), expected, atol=1e-2)


def test_the_classifier_has_a_logit_for_each_label(trained):
    assert run(trained / "classifier.onnx", CLASSIFIER).shape[1] == OTHER_GAME_LOGIT + 1


@RECIPES
@pytest.mark.filterwarnings("ignore::DeprecationWarning")
def test_training_further_starts_from_what_the_shipped_weights_compute(tmp_path, recipe):
    network, shipped = recipe.network(), SHIPPED / f"{recipe.name}.onnx"
    restore(network, shipped, torch.from_numpy(images(recipe)))
    export(network, recipe.input_size, tmp_path / "again.onnx")
    assert np.allclose(run(tmp_path / "again.onnx", recipe), run(shipped, recipe), atol=1e-2)
