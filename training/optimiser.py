"""Muon for the hidden layers, which learns from far fewer examples; AdamW for the rest."""

from __future__ import annotations

import torch
from torch import Tensor, nn

_MOMENTUM = 0.95
_WEIGHT_DECAY = 0.05
_LIKE_ADAMW = 0.2  # An update's root mean square, so that one rate serves both methods.


class Optimiser:
    """Steps a network's weights by Muon and AdamW.

    `torch.optim.Muon` insists on bfloat16, which trebles a step's time on many processors.
    """

    def __init__(self, network: nn.Module) -> None:
        weights = list(network.parameters())
        self._velocities = {
            weight: torch.zeros(weight.shape).flatten(1)
            for weight in weights
            if weight.ndim > 1 and min(weight.shape[:2]) >= 16
        }
        rest = [weight for weight in weights if weight not in self._velocities]
        self._adamw = torch.optim.AdamW(rest, weight_decay=0)

    def step(self, rate: float) -> None:
        self._adamw.param_groups[0]["lr"] = rate
        self._adamw.step()
        for weight, velocity in self._velocities.items():
            assert weight.grad is not None
            gradient = weight.grad.flatten(1)
            velocity.lerp_(gradient, 1 - _MOMENTUM)
            update = _orthogonalised(gradient.lerp(velocity, _MOMENTUM)).view(weight.shape)
            weight.data.mul_(1 - rate * _WEIGHT_DECAY)
            weight.data.sub_(update, alpha=rate * _LIKE_ADAMW * max(velocity.shape) ** 0.5)


def _orthogonalised(matrix: Tensor) -> Tensor:
    """The matrix with every singular value brought near 1, by Newton–Schulz rounds."""
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = 3.4445 * matrix + (2.0315 * gram @ gram - 4.775 * gram) @ matrix
    return matrix
