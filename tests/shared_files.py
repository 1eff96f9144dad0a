"""The folder of real photos and reference scores, which is not part of the repository."""

import os
from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


def shared(relative):
    """A path in that folder. Without it a test skips, except in CI, where it fails."""
    path = SHARED / relative
    if not path.exists():
        message = f"needs ../shared/{relative} beside the checkout"
        if os.environ.get("CI"):
            pytest.fail(message)
        pytest.skip(message, allow_module_level=True)
    return path
