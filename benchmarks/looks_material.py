"""Pictures of known landscapes for `benchmarks.looks`, and what the reader makes of them.

Both are kept on disk, since reading takes a thousand times as long as joining. New weights
are read afresh; after any other change to the reader or the renderer, empty the cache.
"""

from __future__ import annotations

import hashlib
import json
import pickle
import runpy
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from pathlib import Path
from typing import TypeVar

import cv2
import numpy as np
from numpy.random import Generator

from models.hexes import Hex
from models.joined import Look
from models.tiles import Animal, Habitat, Tile
from training.art.paint import Array, blur, chance, rotation
from training.art.supply import Supply
from training.art.tables import paint_table
from training.render import optics
from training.render.deal import Deal, legal_deals
from training.render.harsh_light import in_harsh_light
from training.render.scene import draw
from training.render.setting import Setting
from training.render.stage import Camera, Stage
from vision.decoding import decode_photo
from vision.reader import read_photo

ROOT = Path(__file__).resolve().parents[1]
SHARED = ROOT.parent / "shared"
_FIRST_SEED = 2_000_000  # Training's seeds all lie below.
_WEIGHTS = ROOT / "vision" / "weights"
_SIZE = 720
_SPOILT_LOOKS = 6
_Kept = TypeVar("_Kept")


@dataclass(frozen=True)
class Subject:
    """One landscape, and pictures of it by their kind."""

    name: str
    tiles: dict[Hex, Tile | None]
    """None where the label does not say."""
    nature_tokens: int | None
    pictures: dict[str, bytes]
    starter: str = ""
    has_edges: bool = True


ReadSubject = tuple[Subject, dict[str, Look]]
"""With the largest landscape of each picture that shows one."""


def rendered(number: int, seed: int) -> Subject:
    """A finished landscape that the box could supply, from four or five places in the room."""
    rng = np.random.default_rng(_FIRST_SEED + 1000 * seed + number)
    [deal] = legal_deals(rng, 1)
    earned = sum(bool(tile.animal) for tile in deal.landscape.values() if tile.is_keystone)
    setting = Setting(rng, Supply(rng))
    setting.add_landscape(deal, np.zeros(2))
    aside = rotation(rng.uniform(0, 2 * np.pi)) @ (3.4, 0)
    setting.add_nature_tokens(min(earned, int(rng.integers(4))), aside, apart=0.3)
    pictures = {kind: _jpeg(pixels) for kind, pixels in _views(rng, setting, halves=number % 2)}
    count = len(setting.nature_tokens)
    return Subject(f"render {number}", dict(deal.landscape), count, pictures, _starter(deal))


def _starter(deal: Deal) -> str:
    return next(iter(deal.printed.values())).edges[0]


def _views(rng: Generator, setting: Setting, halves: int) -> Iterator[tuple[str, Array]]:
    table = paint_table(rng)
    centers = np.array(list(setting.landscapes[0].centers.values()))
    whole = 2 * np.linalg.norm(centers, axis=1).max() + 3

    def view(target: Array, across: float, tilt: tuple[int, int], *, lit: bool = True) -> Array:
        slant = np.radians(rng.uniform(*tilt))
        stage = Stage(rng, Camera.looking_at(rng, target, _SIZE, _SIZE / across, slant), table)
        draw(setting, stage)
        if lit:
            return optics.develop(rng, optics.light(rng, stage.picture, stage.gloss), _SIZE)
        return np.asarray(np.clip(blur(stage.picture, 0.6), 0, 1) * 255, np.uint8)

    yield "clean", view(np.zeros(2), whole, (0, 20), lit=False)
    yield "angle", view(rng.normal(0, 0.3, 2), whole, (20, 55))
    if halves:
        aside = np.linalg.svd(centers)[2][0] * rng.uniform(2.6, 3.4)
        yield "left", view(-aside, 6.5, (0, 25))
        yield "right", view(aside, 6.5, (0, 25))
    else:
        yield "close", view(rng.choice(centers), 3.8, (0, 35))
    if chance(rng, 0.5):
        setting.cover_a_tile(setting.landscapes[0])
    yield "harsh", in_harsh_light(rng, view(rng.normal(0, 0.3, 2), whole, (0, 50)))


def real(label_path: Path, seed: int) -> Subject:
    """A labelled photo as it is, and spoilt by `make_looks.py`."""
    maker = runpy.run_path(str(SHARED / "make_looks.py"))
    label, scene = json.loads(label_path.read_text()), maker["Scene"].of(label_path)
    rng = np.random.default_rng([seed, *label_path.stem.encode()])
    pictures = {"clean": (label_path.parent / label["photo"]).read_bytes()}
    pictures |= {
        f"spoilt {n}": _jpeg(maker["look"](scene, rng)[..., ::-1]) for n in range(_SPOILT_LOOKS)
    }
    tiles = {
        Hex(it["q"], it["r"]): None
        if it.get("hidden")
        else Tile(
            tuple(map(Habitat, it["edges"] or ["river"] * 6)), it["animal"] and Animal(it["animal"])
        )
        for it in label["tiles"]
    }
    has_edges = all(it["edges"] for it in label["tiles"])
    return Subject(label_path.stem, tiles, label["nature_tokens"], pictures, has_edges=has_edges)


def _jpeg(pixels: Array) -> bytes:
    return cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 88])[1].tobytes()


def read_subjects(
    labels: list[Path], renders: int, seed: int, cache: Path
) -> tuple[list[ReadSubject], list[ReadSubject]]:
    """The real landscapes and the rendered ones, each with the looks at it."""
    cache.mkdir(parents=True, exist_ok=True)
    weights = b"".join(path.read_bytes() for path in sorted(_WEIGHTS.glob("*.onnx")))
    reader = hashlib.sha256(weights).hexdigest()[:8]

    def read(name: str, make: Callable[[], Subject]) -> ReadSubject:
        subject = _kept(cache / f"{name} {seed}.subject", make)
        return subject, _kept(cache / f"{name} {seed} {reader}.looks", partial(_looks, subject))

    return (
        [read(path.stem, partial(real, path, seed)) for path in labels],
        [read(str(number), partial(rendered, number, seed)) for number in range(renders)],
    )


def _looks(subject: Subject) -> dict[str, Look]:
    photos = {kind: read_photo(decode_photo(data)) for kind, data in subject.pictures.items()}
    return {kind: Look(it.landscapes[0], it.size) for kind, it in photos.items() if it.landscapes}


def _kept(path: Path, make: Callable[[], _Kept]) -> _Kept:
    if not path.exists():
        path.write_bytes(pickle.dumps(make()))
    kept: _Kept = pickle.loads(path.read_bytes())
    return kept
