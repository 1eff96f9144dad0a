"""The stock of rendered scenes, kept on disk so that a stopped run need not render them again."""

from __future__ import annotations

import pickle
from pathlib import Path

import numpy as np

from training.art.supply import Supply
from training.cards.scenes import Scene, render_scene

_SCENES_A_FILE = 250


def rendered_scenes(folder: Path, count: int, seed: int) -> list[Scene]:
    folder.mkdir(parents=True, exist_ok=True)
    scenes: list[Scene] = []
    for first in range(0, count, _SCENES_A_FILE):
        last = min(first + _SCENES_A_FILE, count)
        path = folder / f"{seed}-{first}-{last}.pickle"
        if not path.exists():
            rng = np.random.default_rng([seed, first])
            supply = Supply(rng)
            rendered = [render_scene(rng, supply) for _ in range(first, last)]
            path.with_suffix(".part").write_bytes(pickle.dumps(rendered))
            path.with_suffix(".part").replace(path)
            print(f"rendered {last} of {count}", flush=True)
        scenes += pickle.loads(path.read_bytes())
    return scenes
