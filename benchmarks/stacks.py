"""How often a stack of Nature tokens passes for one sure token, on clean renders."""

from __future__ import annotations

from collections import Counter

import numpy as np
import typer

from training.art.paint import blur
from training.art.supply import Supply
from training.art.tables import wood
from training.render.deal import legal_deals
from training.render.scene import draw
from training.render.setting import Setting
from training.render.stage import Camera, Stage
from vision.photo import Photo
from vision.reader import read_photo

_SEED = 3_000_000  # Training's seeds all lie below.
_SIZE, _TILES_ACROSS, _MOST_TILT = 900, 12, np.radians(30)


def main(scenes: int = 40) -> None:
    rng, sure = np.random.default_rng(_SEED), Counter[int]()
    supply = Supply(rng)
    for height in (1, 2, 3, 4):
        for _ in range(scenes):
            setting = Setting(rng, supply)
            setting.add_landscape(legal_deals(rng, 1)[0], np.zeros(2), tidy=True)
            rightmost = max(setting.landscapes[0].centers.values(), key=lambda center: center[0])
            setting.add_neat_stack(rightmost + np.array([1.3, 0]), rng.uniform(0.55, 0.8), height)
            tilt = rng.uniform(0, _MOST_TILT)
            camera = Camera.looking_at(rng, np.zeros(2), _SIZE, _SIZE / _TILES_ACROSS, tilt)
            stage = Stage(rng, camera, wood(rng).clip(0, 1))
            draw(setting, stage)
            pixels = (blur(stage.picture, 0.6).clip(0, 1) * 255).astype(np.uint8)
            seen = read_photo(Photo(pixels, (_SIZE, _SIZE))).landscapes[0]
            sure[height] += seen.nature_sure and seen.nature_tokens == 1
        print(f"{height} high: one sure token in {sure[height]} of {scenes}", flush=True)


if __name__ == "__main__":
    typer.run(main)
