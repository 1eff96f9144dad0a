"""The training loop, with checkpoints."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from training.batches import Cutter, batches
from training.examples import WINDOW, classifier_examples, finder_examples
from training.networks import Classifier, Finder
from training.onnx_files import export, restore
from training.optimiser import Optimiser
from vision.classifier import FACE_LOGITS, TOKEN_LOGITS
from vision.crops import CROP_SIZE

REPORT_EVERY = 250


def finder_losses(maps: Tensor, truth: Tensor) -> Tensor:
    heat = binary_cross_entropy_with_logits(maps[:, :2], truth[:, :2], reduction="none")
    heat = heat - binary_cross_entropy_with_logits(
        truth[:, :2].logit(1e-6), truth[:, :2], reduction="none"
    )
    on_tile = truth[:, :1] * (truth[:, :1] > 0.05)
    ellipse = ((maps[:, 2:] - truth[:, 2:]).abs() * on_tile).sum() / (on_tile.sum() + 1)
    return torch.stack([heat[:, 0].mean() * 30, heat[:, 1].mean() * 60, ellipse])


def classifier_losses(logits: Tensor, truth: Tensor) -> Tensor:
    presence = binary_cross_entropy_with_logits(logits[:, 0], truth[:, 0].float())
    face = cross_entropy(logits[:, FACE_LOGITS], truth[:, 1], ignore_index=-1)
    token = cross_entropy(logits[:, TOKEN_LOGITS], truth[:, 2], ignore_index=-1)
    return torch.stack([presence, face, token])


@dataclass(frozen=True)
class Recipe:
    name: str
    network: Callable[[], nn.Module]
    cut: Cutter
    losses: Callable[[Tensor, Tensor], Tensor]
    input_size: int
    batch_size: int
    steps: int


FINDER = Recipe("finder", Finder, finder_examples, finder_losses, WINDOW, 16, 24_000)
CLASSIFIER = Recipe(
    "classifier", Classifier, classifier_examples, classifier_losses, CROP_SIZE, 64, 27_000
)


def train(recipe: Recipe, work: Path, weights: Path, start: Path | None) -> None:
    """A core for each network is quicker than two cores for each in turn."""
    cv2.setNumThreads(1)
    torch.set_num_threads(1)
    torch.set_flush_denormal(True)
    file_name = f"{recipe.name}.onnx"
    network = fit(recipe, work, start / file_name if start else None)
    export(network, recipe.input_size, weights / file_name)


def fit(recipe: Recipe, work: Path, start: Path | None) -> nn.Module:
    """Train for `recipe.steps` in all, going on from the checkpoint if there is one."""
    torch.manual_seed(0)
    network = recipe.network().to(memory_format=torch.channels_last)
    checkpoint, done = work / f"{recipe.name}.pt", 0
    if checkpoint.exists():
        done, weights = torch.load(checkpoint)
        network.load_state_dict(weights)
    stream = batches(np.random.default_rng(done), work / "renders", recipe.cut, recipe.batch_size)
    if start and not done:
        restore(network, start, torch.cat([next(stream)[0] for _ in range(8)]))
    optimiser = Optimiser(network)
    half_precision = torch.cpu.get_capabilities().get("avx512_bf16", False)
    recent, started = torch.zeros(3), time.monotonic()
    for step in range(done + 1, recipe.steps + 1):
        images, truth = next(stream)
        with torch.autocast("cpu", torch.bfloat16, enabled=half_precision):
            output = network(images)
        losses = recipe.losses(output.float(), truth)
        network.zero_grad()
        losses.sum().backward()
        nn.utils.clip_grad_norm_(network.parameters(), 5)
        optimiser.step(3e-3 * min((step - done) / 100, 1, 1.5 * (1 - step / recipe.steps) + 0.01))
        recent += losses.detach() / REPORT_EVERY
        if step % REPORT_EVERY == 0 or step == recipe.steps:
            torch.save((step, network.state_dict()), checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            figures = " ".join(f"{loss:.4f}" for loss in recent)
            print(
                f"{recipe.name} {step}: {figures} ({time.monotonic() - started:.0f} s)", flush=True
            )
            recent.zero_()
    return network
