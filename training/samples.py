"""Renders the sample game: four photos and their true layouts."""

from __future__ import annotations

from pathlib import Path

import cv2
import numpy as np
from numpy.random import Generator

from models.game import Game, Player
from models.game_file import dump_game
from training.art.paint import Array, blur, grid
from training.art.supply import Supply
from training.art.tables import wood
from training.render.deal import Deal, legal_deals
from training.render.scene import draw
from training.render.setting import Setting
from training.render.stage import Camera, Stage

_SEATS = ("North", "East", "South", "West")
_SEED = 4
# The sample shows a game with nothing in doubt, so the photos are a take that reads plainly.
_TAKE = 10
_SIZE = 1100


def render_samples(folder: Path) -> None:
    rng = np.random.default_rng(_SEED)
    table, players = np.clip(wood(rng), 0, 1), []
    for name, deal, wanted in zip(_SEATS, legal_deals(rng, len(_SEATS)), (2, 0, 3, 1), strict=True):
        earned = sum(bool(tile.animal) for tile in deal.landscape.values() if tile.is_keystone)
        players.append(Player(name, deal.landscape, min(wanted, earned)))
        take = np.random.default_rng((_SEED, _TAKE))
        photo = _photograph(take, deal, players[-1].nature_tokens, table)
        path = folder / f"render-{name.lower()}.jpg"
        cv2.imwrite(str(path), photo[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 88])
    (folder / "render-game.json").write_text(dump_game(Game(tuple(players))), encoding="utf-8")


def _photograph(rng: Generator, deal: Deal, nature_tokens: int, table: Array) -> Array:
    setting = Setting(rng, Supply(rng))
    setting.add_landscape(deal, np.zeros(2), tidy=True)
    centers = np.array(list(setting.landscapes[0].centers.values()))
    middle = (centers.min(axis=0) + centers.max(axis=0)) / 2
    reach = np.linalg.norm(centers - middle, axis=1).max()
    rim = middle + reach * np.array([(np.cos(angle), np.sin(angle)) for angle in range(19)])
    clearest = max(rim, key=lambda spot: np.linalg.norm(centers - spot, axis=1).min())
    setting.add_nature_tokens(nature_tokens, clearest, apart=0.3)
    camera = Camera.looking_at(rng, middle, _SIZE, _SIZE / (2 * reach + 3), rng.uniform(0.1, 0.35))
    stage = Stage(rng, camera, table)
    draw(setting, stage)
    x, y = grid(_SIZE, 2)
    lit = blur(stage.picture, 0.6) * (1 - 0.08 * (x**2 + y**2))[..., None]
    return np.asarray(np.clip(lit, 0, 1) * 255, np.uint8)


if __name__ == "__main__":
    render_samples(Path(__file__).parents[1] / "sample_photos")
