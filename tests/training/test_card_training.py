"""The card networks' recipe, a few steps at a time."""

from dataclasses import replace

import cv2
import numpy as np
import pytest

torch = pytest.importorskip("torch", reason="training needs PyTorch")

from training.cards import fitting  # noqa: E402
from training.cards.__main__ import main  # noqa: E402
from training.cards.renders import rendered_scenes  # noqa: E402

RECIPES = (fitting.FINDER, fitting.ALIGNER, fitting.CLASSIFIER)
EFFORT = 0.0005

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    folder = tmp_path_factory.mktemp("cards")
    main(work=folder, weights=folder, effort=EFFORT)
    return folder


@pytest.mark.parametrize("recipe", RECIPES, ids=lambda recipe: recipe.name)
def test_opencv_runs_the_export_as_pytorch_runs_the_checkpoint(folder, recipe):
    [checkpoint] = folder.glob(f"{recipe.name}*.pt")
    steps, network, _ = torch.load(checkpoint, weights_only=False)
    images = torch.rand(3, 3, recipe.input_size, recipe.input_size)
    exported = cv2.dnn.readNetFromONNX(str(folder / f"{recipe.name}.onnx"))
    exported.setInput(images.numpy())
    assert steps > 1
    assert np.allclose(exported.forward(), network.eval()(images).detach(), atol=1e-2)


def test_a_run_that_is_stopped_and_resumed_ends_with_the_same_weights(folder, monkeypatch):
    scenes = rendered_scenes(folder / "scenes", 3, seed=0)
    recipe = replace(fitting.CLASSIFIER, steps=4, batch_size=8)
    monkeypatch.setattr(fitting, "_STEPS_A_SPELL", 2)
    steps_taken = []

    def losses_until_stopped(output, truth):
        steps_taken.append(True)
        if len(steps_taken) == 4:
            raise KeyboardInterrupt
        return recipe.losses(output, truth)

    stopping = replace(recipe, name="stopped", losses=losses_until_stopped)
    with pytest.raises(KeyboardInterrupt):
        fitting.fit(stopping, scenes, folder, seed=0)
    resumed = fitting.fit(stopping, scenes, folder, seed=0).state_dict()
    unbroken = fitting.fit(replace(recipe, name="unbroken"), scenes, folder, seed=0).state_dict()
    assert len(steps_taken) == 4 + 2
    assert all(torch.equal(resumed[name], unbroken[name]) for name in unbroken)
