"""Trains a card network by its recipe, in spells that each end with a checkpoint."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor, nn

from training.art.paint import pick
from training.cards import examples, networks
from training.cards.examples import Example
from training.cards.scenes import Scene
from training.optimiser import Optimiser
from vision.cards import aligner, classifier

_STEPS_A_SPELL = 250
_PEAK_RATE = 3.5e-3
_WARM_UP_STEPS = 60


@dataclass(frozen=True)
class Recipe:
    name: str
    network: Callable[[], nn.Module]
    examples: Callable[[Generator, Scene], Iterator[Example]]
    losses: Callable[[Tensor, Tensor], dict[str, Tensor]]
    input_size: int
    batch_size: int
    steps: int


FINDER = Recipe(
    "card_finder",
    networks.CardFinder,
    examples.finder_examples,
    networks.finder_losses,
    input_size=examples.WINDOW,
    batch_size=16,
    steps=6000,
)
ALIGNER = Recipe(
    "card_aligner",
    networks.card_aligner,
    examples.aligner_examples,
    networks.aligner_losses,
    input_size=aligner.FRAMING.pixels,
    batch_size=64,
    steps=6000,
)
CLASSIFIER = Recipe(
    "card_classifier",
    networks.card_classifier,
    examples.classifier_examples,
    networks.classifier_losses,
    input_size=classifier.FRAMING.pixels,
    batch_size=64,
    steps=7000,
)


def fit(recipe: Recipe, scenes: Sequence[Scene], work: Path, seed: int) -> nn.Module:
    """Train a network. Each spell has its own random numbers, so resuming changes nothing."""
    torch.manual_seed(seed)
    network = recipe.network().to(memory_format=torch.channels_last)
    done, optimiser = 0, Optimiser(network)
    checkpoint = work / f"{recipe.name}-{seed}-{recipe.steps}.pt"
    if checkpoint.exists():
        done, network, optimiser = torch.load(checkpoint, weights_only=False)
    for first in range(done, recipe.steps, _STEPS_A_SPELL):
        steps = range(first, min(first + _STEPS_A_SPELL, recipe.steps))
        rng = np.random.default_rng([seed, first])
        torch.manual_seed(rng.integers(2**32))
        batches = _batches(rng, recipe, scenes)
        means: dict[str, float] = defaultdict(float)
        for step, batch in zip(steps, batches, strict=False):
            for name, loss in _learn(recipe, network, optimiser, batch, step).items():
                means[name] += loss.item() / len(steps)
        torch.save((steps.stop, network, optimiser), checkpoint.with_suffix(".part"))
        checkpoint.with_suffix(".part").replace(checkpoint)
        figures = ", ".join(f"{name} {mean:.3f}" for name, mean in means.items())
        print(f"{recipe.name} {steps.stop} of {recipe.steps}: {figures}", flush=True)
    return network


def quick_arithmetic() -> torch.autocast:
    """Half precision, on processors where that is the quicker."""
    enabled = torch.cpu.get_capabilities().get("avx512_bf16", False)
    return torch.autocast("cpu", torch.bfloat16, enabled=enabled)


def _batches(
    rng: Generator, recipe: Recipe, scenes: Sequence[Scene]
) -> Iterator[tuple[Tensor, Tensor]]:
    """Endless batches, shuffled five at a time so that one scene's examples are spread out."""
    while True:
        pool: list[Example] = []
        while len(pool) < 5 * recipe.batch_size:
            pool += recipe.examples(rng, pick(rng, scenes))
        for chosen in rng.permutation(len(pool))[: 5 * recipe.batch_size].reshape(5, -1):
            images, truths = (
                torch.from_numpy(np.array(part, np.float32))
                for part in zip(*(pool[index] for index in chosen), strict=True)
            )
            yield images.permute(0, 3, 1, 2), truths


def _learn(
    recipe: Recipe,
    network: nn.Module,
    optimiser: Optimiser,
    batch: tuple[Tensor, Tensor],
    step: int,
) -> dict[str, Tensor]:
    images, truths = batch
    with quick_arithmetic():
        output = network(images)
    losses = recipe.losses(output.float(), truths)
    network.zero_grad()
    torch.stack(list(losses.values())).sum().backward()
    nn.utils.clip_grad_norm_(network.parameters(), 5)
    cooling = 2 * (1 - step / recipe.steps) + 0.01
    optimiser.step(_PEAK_RATE * min((step + 1) / _WARM_UP_STEPS, 1, cooling))
    return losses
