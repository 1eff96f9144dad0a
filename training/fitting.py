"""The training loop, with checkpoints."""

from __future__ import annotations

import time
from collections.abc import Callable
from dataclasses import dataclass, replace
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy

from training.batches import Cutter, batches
from training.examples import UNKNOWN, WINDOW, classifier_examples, finder_examples, nature_examples
from training.networks import Classifier, Finder, NatureCheck
from training.onnx_files import export, restore
from training.optimiser import Optimiser
from training.threads import use_one_thread
from vision.crops import CROP_SIZE
from vision.finder import ELLIPSE_MAPS, NATURE_MAP, TILE_MAP
from vision.labels import (
    COVER_LOGIT,
    FACE_LOGITS,
    HEAP_LOGIT,
    KEYSTONE_LOGIT,
    OTHER_GAME_LOGIT,
    PIECE_LOGITS,
    PRESENCE_LOGIT,
    UNSEEN_HABITATS_LOGIT,
    UNSEEN_PIECE_LOGIT,
)
from vision.nature_check import CLOSE_UP_SIZE

REPORT_EVERY = 250
_WARM_UP_STEPS = 100
_RATE_FROM_NOTHING, _RATE_FROM_WEIGHTS = 3e-3, 1.2e-3
# The rarer a map's peaks, the more its mean loss is multiplied.
_MAP_WEIGHTS = {TILE_MAP: 30, NATURE_MAP: 60}


def finder_losses(maps: Tensor, truth: Tensor) -> Tensor:
    def heat(channel: int) -> Tensor:
        """One map's loss, less that of a perfect answer, which is not zero on a peak's slopes."""
        wanted = truth[:, channel]
        perfect = binary_cross_entropy_with_logits(wanted.logit(1e-6), wanted)
        return binary_cross_entropy_with_logits(maps[:, channel], wanted) - perfect

    tiles = truth[:, TILE_MAP, None]
    on_tile = tiles * (tiles > 0.05)
    ellipse = ((maps - truth)[:, ELLIPSE_MAPS].abs() * on_tile).sum() / (on_tile.sum() + 1)
    return torch.stack([*(heat(at) * weight for at, weight in _MAP_WEIGHTS.items()), ellipse])


def classifier_losses(logits: Tensor, truth: Tensor) -> Tensor:
    is_tile, face, piece, keystone, heap, cover, unseen_piece, unseen_habitats, other_game = truth.T

    def choice(among: slice, right: Tensor, unseen: Tensor) -> Tensor:
        """The loss of a choice. The unseen counts enough to teach doubt, not to be memorised."""
        each = cross_entropy(logits[:, among], right.long(), ignore_index=UNKNOWN, reduction="none")
        return (each * (1 - 0.7 * unseen)).sum() / is_tile.sum().clamp(min=1)

    def whether(logit: int, right: Tensor, weight: Tensor = 1 - other_game) -> Tensor:
        """The loss of a yes or no. Another game's tile teaches only that it is one."""
        return binary_cross_entropy_with_logits(logits[:, logit], right, weight)

    return torch.stack(
        [
            whether(PRESENCE_LOGIT, is_tile),
            choice(FACE_LOGITS, face, unseen_habitats),
            choice(PIECE_LOGITS, piece, unseen_piece),
            whether(KEYSTONE_LOGIT, keystone, is_tile),
            whether(HEAP_LOGIT, heap),
            whether(COVER_LOGIT, cover),
            whether(UNSEEN_PIECE_LOGIT, unseen_piece) * 2,
            whether(UNSEEN_HABITATS_LOGIT, unseen_habitats),
            whether(OTHER_GAME_LOGIT, other_game, is_tile + other_game),
        ]
    )


def nature_losses(logits: Tensor, truth: Tensor) -> Tensor:
    return cross_entropy(logits, truth)[None]


@dataclass(frozen=True)
class Recipe:
    name: str
    network: Callable[[], nn.Module]
    cut: Cutter
    losses: Callable[[Tensor, Tensor], Tensor]
    input_size: int
    batch_size: int
    steps: int
    first_round: float = 1
    """The share of the steps after which the rate has died away, and begins again."""
    folders: tuple[str, ...] = ("renders",)
    seed: int = 0


FINDER = Recipe("finder", Finder, finder_examples, finder_losses, WINDOW, 16, 8_000)
CLASSIFIER = Recipe(
    "classifier", Classifier, classifier_examples, classifier_losses, CROP_SIZE, 64, 21_000, 2 / 3
)
NATURE = Recipe(
    "nature",
    NatureCheck,
    nature_examples,
    nature_losses,
    CLOSE_UP_SIZE,
    64,
    7_000,
    4 / 7,
    ("renders", "nature_renders"),
)


def train(recipe: Recipe, work: Path, weights: Path, start: Path | None) -> None:
    use_one_thread()
    file_name = f"{recipe.name}.onnx"
    for steps in (round(recipe.steps * recipe.first_round), recipe.steps):
        network = fit(replace(recipe, steps=steps), work, start / file_name if start else None)
    export(network, recipe.input_size, weights / file_name)


def fit(recipe: Recipe, work: Path, start: Path | None) -> nn.Module:
    """Train for `recipe.steps` in all, going on from the checkpoint if there is one."""
    torch.manual_seed(recipe.seed)
    network = recipe.network().to(memory_format=torch.channels_last)
    checkpoint, done = work / f"{recipe.name}.pt", 0
    if checkpoint.exists():
        done, weights = torch.load(checkpoint)
        network.load_state_dict(weights)
    rng = np.random.default_rng((recipe.seed, done))
    stream = batches(rng, [work / name for name in recipe.folders], recipe.cut, recipe.batch_size)
    if start and not done:
        restore(network, start, torch.cat([next(stream)[0] for _ in range(8)]))
    optimiser = Optimiser(network)
    half_precision = torch.cpu.get_capabilities().get("avx512_bf16", False)
    rate = _RATE_FROM_WEIGHTS if start else _RATE_FROM_NOTHING
    recent, started = [], time.monotonic()
    for step in range(done + 1, recipe.steps + 1):
        images, truth = next(stream)
        with torch.autocast("cpu", torch.bfloat16, enabled=half_precision):
            output = network(images)
        losses = recipe.losses(output.float(), truth)
        network.zero_grad()
        losses.sum().backward()
        nn.utils.clip_grad_norm_(network.parameters(), 5)
        decay = 1.5 * (1 - step / recipe.steps) + 0.01
        with torch.autocast("cpu", torch.bfloat16, enabled=half_precision):
            optimiser.step(rate * min((step - done) / _WARM_UP_STEPS, 1, decay))
        recent.append(losses.detach())
        if step % REPORT_EVERY == 0 or step == recipe.steps:
            torch.save((step, network.state_dict()), checkpoint.with_suffix(".part"))
            checkpoint.with_suffix(".part").replace(checkpoint)
            figures = " ".join(f"{loss:.4f}" for loss in torch.stack(recent).mean(0))
            print(
                f"{recipe.name} {step}: {figures} ({time.monotonic() - started:.0f} s)", flush=True
            )
            recent.clear()
    return network
