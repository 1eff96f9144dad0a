"""The folder of real photos and reference scores, which is not part of the repository."""

from pathlib import Path

import pytest

SHARED = Path(__file__).resolve().parents[2] / "shared"


def shared(relative):
    """A path in that folder. Without the folder a test skips; with it, every such test runs."""
    if not SHARED.is_dir():
        pytest.skip(f"needs ../shared/{relative} beside the checkout", allow_module_level=True)
    path = SHARED / relative
    if not path.exists():
        pytest.fail(f"../shared has no {relative}")
    return path
