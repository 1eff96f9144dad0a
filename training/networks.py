"""The three networks. All take RGB batches of shape (n, 3, height, width), white near 1."""

from __future__ import annotations

from itertools import accumulate, pairwise

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn.functional import interpolate

from models.tiles import Habitat
from vision.crops import CROP_SIZE, CROP_X, CROP_Y
from vision.labels import EVERY_FACE, FOUR_AND_TWO, PIECES, THREE_PAIRS
from vision.nature_check import IN_THE_SUPPLY

# The widths of the classifier head's parts: presence, each habitat on each edge, each plain face,
# pieces, the keystone mark and a heap, the expansion's two ways to split a tile, and the rest:
# cover, an unseen piece, unseen habitats and another game.
_HEAD = (1, 6 * len(Habitat), len(Habitat), len(PIECES), 2, 2, 4)


def _conv(inputs: int, outputs: int, stride: int = 1, size: int = 3) -> nn.Sequential:
    return nn.Sequential(
        nn.Conv2d(inputs, outputs, size, stride, (size - 1) // 2, bias=False),
        nn.BatchNorm2d(outputs),
        nn.ReLU(inplace=True),
    )


class _Residual(nn.Module):
    def __init__(self, channels: int) -> None:
        super().__init__()
        self.body = nn.Sequential(_conv(channels, channels), _conv(channels, channels))

    def forward(self, features: Tensor) -> Tensor:
        return features + self.body(features)


class Finder(nn.Module):
    """A U-Net with five maps at stride 4.

    They are the logits of tile centres and of Nature tokens, then the three numbers of the
    ellipse that a tile's width makes in the picture (see `vision.finder.ellipses`).
    """

    def __init__(self) -> None:
        super().__init__()
        self.down4 = nn.Sequential(_conv(3, 16, 2, 4), _conv(16, 32, 2, 4), _conv(32, 32))
        self.down8 = nn.Sequential(_conv(32, 48, 2), _Residual(48))
        self.down16 = nn.Sequential(_conv(48, 80, 2), _Residual(80), _conv(80, 48))
        self.up8 = nn.Sequential(_conv(48, 48), _conv(48, 32, size=1))
        self.up4 = _conv(32, 32)
        self.head = nn.Conv2d(32, 5, 1)
        self.head.bias = nn.Parameter(torch.tensor([-4.0, -6, 0, 0, 0]))

    def forward(self, image: Tensor) -> Tensor:
        fine = self.down4(image - 0.45)
        middle = self.down8(fine)
        middle = self.up8(middle + interpolate(self.down16(middle), scale_factor=2))
        return self.head(self.up4(fine + interpolate(middle, scale_factor=2)))


class Classifier(nn.Module):
    """From a tile's crop to the logits that `vision.labels` lists."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(
            _conv(3, 24, 2, 4), _conv(24, 48, 2, 4), _Residual(48), _conv(48, 80, 2), _Residual(80)
        )
        self.coarse = nn.Sequential(_conv(80, 112, 2), _Residual(112), _conv(112, 48, size=1))
        self.whole = nn.Sequential(
            nn.Flatten(), nn.Linear(48 * 5 * 5, 192, bias=False), nn.BatchNorm1d(192), nn.ReLU()
        )
        self.habitats = nn.Conv2d(80, len(Habitat), 1)
        self.head = nn.Linear(192, sum(_HEAD))
        self.porthole = nn.Buffer(torch.tensor(np.hypot(CROP_X, CROP_Y) < 0.78).float())
        self.sectors = nn.Buffer(_sectors())
        self.faces = nn.Buffer(_faces_from_parts(), persistent=False)

    def forward(self, crops: Tensor) -> Tensor:
        fine = self.fine((crops - 0.45) * self.porthole)
        whole = self.head(self.whole(self.coarse(fine)))
        bounds = pairwise(accumulate(_HEAD, initial=0))
        presence, edges, plain, pieces, marks, splits, rest = (whole[:, a:b] for a, b in bounds)
        # One habitat detector serves all six edges, and a face is the sum of its parts.
        edges = edges + (self.habitats(fine).flatten(2) @ self.sectors).flatten(1)
        faces = torch.cat([edges, plain, splits], dim=1) @ self.faces
        return torch.cat([presence, faces, pieces, marks, rest], dim=1)


class NatureCheck(nn.Module):
    """From a close-up to the logits of what its middle shows: no token, one, more, the supply."""

    def __init__(self) -> None:
        super().__init__()
        self.fine = nn.Sequential(_conv(3, 16, 2, 4), _conv(16, 32, 2, 4), _conv(32, 32))
        self.coarse = nn.Sequential(
            _conv(32, 48, 2), _Residual(48), _conv(48, 48, 2), _conv(48, 48)
        )
        self.head = nn.Linear(48 * 4 * 4, IN_THE_SUPPLY + 1)

    def forward(self, close_ups: Tensor) -> Tensor:
        return self.head(self.coarse(self.fine(close_ups - 0.45)).flatten(1))


def _sectors() -> Tensor:
    """How much each cell of the stride-8 map says about each edge."""
    x, y = (axis[1:CROP_SIZE:8, 1:CROP_SIZE:8].reshape(-1, 1) for axis in (CROP_X, CROP_Y))
    angles = np.radians(range(0, 360, 60))
    weights = np.exp(-((x - 0.37 * np.cos(angles)) ** 2 + (y - 0.37 * np.sin(angles)) ** 2) / 0.03)
    return torch.tensor(weights / weights.sum(axis=0), dtype=torch.float32)


def _faces_from_parts() -> Tensor:
    """Rows: each habitat on each edge, each plain face, each split. Columns: `EVERY_FACE`."""
    edges = [[face[at] is habitat for face in EVERY_FACE] for habitat in Habitat for at in range(6)]
    plain = [[set(face) == {habitat} for face in EVERY_FACE] for habitat in Habitat]
    splits = [[face in split for face in EVERY_FACE] for split in (FOUR_AND_TWO, THREE_PAIRS)]
    return torch.tensor(edges + plain + splits, dtype=torch.float32)
