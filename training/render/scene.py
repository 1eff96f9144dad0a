"""One rendered photo of a random table."""

from __future__ import annotations

import cv2
import numpy as np
from numpy.random import Generator

from training.art.paint import Array, chance, mix, pick, ramp, rotation
from training.art.supply import Supply
from training.art.tables import jumble, paint_table
from training.render import optics
from training.render.deal import practice_deal
from training.render.labels import Labels
from training.render.setting import TILE_THICKNESS, Setting
from training.render.stage import Camera, Stage

SIZE = 640
_COVER_SIZE = 128


def render_scene(
    rng: Generator, supply: Supply, expansion_share: float = 0.5, covered_share: float = 0.25
) -> tuple[Array, Labels]:
    """A photo of a random table, and the truth about it.

    The shares are the chances that the main landscape is from Landmarks, and partly hidden.
    """
    setting = _set_table(rng, supply, expansion_share)
    if setting.landscapes and chance(rng, covered_share):
        for _ in range(pick(rng, (1, 1, 2))):
            setting.cover_a_tile(setting.landscapes[0])
    return _photographed(rng, supply, setting)


def render_nature_tokens(rng: Generator, supply: Supply) -> tuple[Array, Labels]:
    """A few tiles among many Nature tokens, half of them stacks, which other scenes have few of."""
    setting = Setting(rng, supply)
    setting.add_landscape(practice_deal(rng, 5), np.zeros(2))
    for at in rng.uniform(-4.5, 4.5, (40, 2)):
        setting.add_nature_tokens(1, at, apart=rng.uniform(0.2, 0.45), stacked=0.5)
    return _photographed(rng, supply, setting)


def _photographed(rng: Generator, supply: Supply, setting: Setting) -> tuple[Array, Labels]:
    tilt = np.radians(rng.uniform(35, 66) if chance(rng, 0.35) else abs(rng.normal(0, 20)))
    camera = Camera.looking_at(
        rng, rng.normal(0, 0.8, 2), SIZE, rng.uniform(48, 72), min(tilt, 1.16)
    )
    stage = Stage(rng, camera, supply.take("table", paint_table, fresh=0.9))
    if tilt > 0.9 or chance(rng, 0.15):
        _show_room(rng, stage, supply.take("room", jumble))
    draw(setting, stage)
    size = SIZE if chance(rng, 0.45) else int(SIZE * rng.uniform(0.36, 1))
    pixels = optics.develop(rng, optics.light(rng, stage.picture, stage.gloss), size)
    return pixels, labels_of(setting, stage, size)


def draw(setting: Setting, stage: Stage) -> None:
    for piece in setting.under:
        stage.lay([piece])
    stage.lay(setting.tiles)
    stage.lay(setting.on_top)
    for piece in setting.piled:
        stage.lay([piece])
    stage.stand(setting.landmarks)
    for piece in setting.over:
        stage.lay([piece])


def labels_of(setting: Setting, stage: Stage, size: int) -> Labels:
    scale = size / stage.camera.size
    shrink = np.array([[scale, 0, (scale - 1) / 2], [0, scale, (scale - 1) / 2], [0, 0, 1]])
    cover = cv2.resize(stage.cover, (_COVER_SIZE, _COVER_SIZE), interpolation=cv2.INTER_AREA)
    return Labels(
        shrink @ stage.camera.plane(TILE_THICKNESS),
        setting.landscapes,
        setting.nature_tokens,
        setting.decoys,
        setting.loose_tokens,
        setting.supply_tokens,
        (cover * 255).astype(np.uint8),
    )


def _set_table(rng: Generator, supply: Supply, expansion_share: float) -> Setting:
    setting = Setting(rng, supply)

    def somewhere(near: float, far: float) -> Array:
        spot: Array = rotation(rng.uniform(0, 2 * np.pi)) @ (rng.uniform(near, far), 0)
        return spot

    if chance(rng, 0.94):
        size = pick(rng, (23, 23, 23, 23, int(rng.integers(3, 23)), int(rng.integers(24, 36))))
        setting.add_landscape(
            practice_deal(rng, size, expansion=chance(rng, expansion_share)), np.zeros(2)
        )
    if chance(rng, 0.2):
        setting.add_landscape(practice_deal(rng, 16), somewhere(6, 8))
    if chance(rng, 0.35):
        setting.add_heap_of_tokens(somewhere(2.5, 4.5))
    for _ in range(rng.integers(1, 6)):
        count = pick(rng, (1, 1, 1, 2, 2, 3, 3, 4, 5, 7))
        setting.add_nature_tokens(
            count,
            somewhere(2.5, 5),
            apart=rng.uniform(0.15, 0.23),
            stacked=pick(rng, (0, 0.15, 0.5)),
        )
    for _ in range(pick(rng, (0, 1, 2, 3))):
        setting.add_nature_supply(somewhere(3.5, 5.5), in_a_bowl=chance(rng, 0.75))
    for _ in range(pick(rng, (0, 8, 16, 30))):
        setting.add_clutter(somewhere(0, 8))
    return setting


def _show_room(rng: Generator, stage: Stage, room: Array) -> None:
    """End the table at a straight edge and short of the horizon."""
    x, y = np.meshgrid(*[np.arange(stage.camera.size, dtype=np.float32)] * 2)
    u, v, w = (a * x + b * y + c for a, b, c in np.linalg.inv(stage.camera.plane(0)).tolist())
    across, down = (rotation(rng.uniform(0, 2 * np.pi)) @ (1, 0)).tolist()
    beyond = np.maximum(across * u + down * v - rng.uniform(4.5, 7) * w, np.hypot(u, v) - 14 * w)
    stage.picture = mix(stage.picture, cv2.resize(room, x.shape), ramp(beyond, 1e-3))
