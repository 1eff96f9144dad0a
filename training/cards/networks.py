"""The three card networks and their losses. All take RGB batches with white near 1."""

# mypy: disallow-subclassing-any=False

from __future__ import annotations

from functools import partial

import torch
from torch import Tensor, nn
from torch.nn.functional import binary_cross_entropy_with_logits, cross_entropy, interpolate

from training.cards.examples import NOT_JUDGED
from vision.cards import aligner, classifier


def _layer(inputs: int, outputs: int, stride: int = 1, size: int = 3) -> nn.Sequential:
    convolution = nn.Conv2d(inputs, outputs, size, stride, (size - 1) // 2, bias=False)
    return nn.Sequential(convolution, nn.BatchNorm2d(outputs), nn.ReLU(inplace=True))


class CardFinder(nn.Module):
    """Eight maps at stride 8: the logit of a panel's centre, then `finder.pose_numbers`."""

    def __init__(self) -> None:
        super().__init__()
        self.down8 = nn.Sequential(
            _layer(3, 16, 2, 4), _layer(16, 32, 2, 4), _layer(32, 48, 2), _layer(48, 48)
        )
        self.down16 = _layer(48, 64, 2)
        self.wide = nn.Sequential(_layer(64, 64), _layer(64, 64))
        self.narrow = _layer(64, 48)
        self.head = nn.Sequential(_layer(48, 48), nn.Conv2d(48, 8, 1))
        self.prior = nn.Buffer(torch.tensor([-4.0, *[0] * 7]).view(1, 8, 1, 1))

    def forward(self, image: Tensor) -> Tensor:
        fine = self.down8(image - 0.45)
        coarse = self.down16(fine)
        coarse = self.narrow(coarse + self.wide(coarse))
        return self.head(fine + interpolate(coarse, scale_factor=2)) + self.prior


class CropReader(nn.Module):
    """From a crop to a row of numbers, through maps at stride 8 and whatever `head` adds."""

    def __init__(self, channels: int, head: nn.Module) -> None:
        super().__init__()
        self.down8 = nn.Sequential(
            _layer(3, 16, 2, 4), _layer(16, 32, 2, 4), _layer(32, channels, 2)
        )
        self.wide = nn.Sequential(_layer(channels, channels), _layer(channels, channels))
        self.head = head

    def forward(self, crops: Tensor) -> Tensor:
        features = self.down8(crops - 0.65)
        return self.head(features + self.wide(features))


def card_aligner() -> CropReader:
    whole = _dense(32 * 6 * 6, 112, aligner.SHIFTS.stop)
    return CropReader(48, nn.Sequential(_layer(48, 32), whole))


def card_classifier() -> CropReader:
    whole = _dense(40 * 5 * 5, 144, classifier.CARD_LOGITS.stop)
    return CropReader(64, nn.Sequential(_layer(64, 96, 2), _layer(96, 40), nn.Dropout(0.15), whole))


def _dense(inputs: int, hidden: int, outputs: int) -> nn.Sequential:
    return nn.Sequential(
        nn.Flatten(),
        nn.Linear(inputs, hidden, bias=False),
        nn.BatchNorm1d(hidden),
        nn.ReLU(),
        nn.Linear(hidden, outputs),
    )


def finder_losses(maps: Tensor, truth: Tensor) -> dict[str, Tensor]:
    heat, judged, numbers = truth[:, 0], truth[:, 1], truth[:, 2:]
    # Less the truth's own entropy, so that a perfect map scores nothing.
    floor = binary_cross_entropy_with_logits(heat.logit(1e-6), heat, judged)
    near = (heat * (heat > 0.2))[:, None]
    errors = ((maps[:, 1:] - numbers).abs() * near).sum((0, 2, 3)) / (near.sum() + 1)
    return {
        "heat": (binary_cross_entropy_with_logits(maps[:, 0], heat, judged) - floor) * 40,
        "centre": errors[:2].mean() / 2,
        "axes": errors[2:].mean() * 5,
    }


def aligner_losses(output: Tensor, truth: Tensor) -> dict[str, Tensor]:
    is_card = truth[:, 0]
    errors = (output[:, aligner.SHIFTS] - truth[:, 1:]).abs().mean(1)
    return {
        "presence": binary_cross_entropy_with_logits(output[:, aligner.PRESENCE], is_card),
        "corners": (errors * is_card).mean() * aligner.SHIFT_UNIT_MM,
    }


def classifier_losses(output: Tensor, truth: Tensor) -> dict[str, Tensor]:
    is_card, species, which = truth[:, 0], truth[:, 1].long(), truth[:, 2].long()
    judged = partial(cross_entropy, ignore_index=NOT_JUDGED)
    return {
        "presence": binary_cross_entropy_with_logits(output[:, classifier.PRESENCE], is_card),
        "species": judged(output[:, classifier.SPECIES_LOGITS], species) / 2,
        "card": judged(output[:, classifier.CARD_LOGITS], which),
    }
