"""Whether a range still holds the truth when things lie on one or two tokens of the real photos.

Training draws none of these outlines, checks or pictures. It needs the folder ../shared.
"""

from __future__ import annotations

import io
import json
import math
from collections import Counter
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from typing import Annotated, Any

import numpy as np
import typer
from numpy.random import Generator
from PIL import Image, ImageColor, ImageDraw, ImageOps
from skimage import data

from benchmarks.ranges import Case, measure
from models.box import TILES_IN_A_LANDSCAPE
from models.hexes import Hex
from models.landscape import Landscape
from models.reading import LandscapeReading, TilePart
from models.tiles import Animal, Habitat, Tile
from tests.shared_files import SHARED
from vision.decoding import decode_photo
from vision.geometry import Array
from vision.reader import read_photo

Label = dict[str, Any]

_SIZE = 128
_TURNS = np.linspace(0, 2 * np.pi, 120, endpoint=False)
_COLOURS = sorted(ImageColor.colormap)
_PICTURES: tuple[Callable[[], Array], ...] = (data.astronaut, data.coffee, data.chelsea)


def _polygon(sides: int) -> Array:
    return np.asarray(np.cos(np.pi / sides) / np.cos(_TURNS % (2 * np.pi / sides) - np.pi / sides))


# The radius of each outline at every turn, and how many tile widths the whole may be across.
_OUTLINES: dict[str, tuple[Array, tuple[float, float]]] = {
    "star": (0.78 + 0.22 * (2 * np.abs(_TURNS * 5 / np.pi % 2 - 1) - 1), (0.75, 1.1)),
    "flower": (0.7 + 0.3 * np.abs(np.cos(3 * _TURNS)), (0.62, 0.95)),
    "triangle": (_polygon(3), (0.9, 1.3)),
    "pentagon": (_polygon(5), (0.62, 1)),
    "octagon": (_polygon(8), (0.55, 0.8)),
    "peanut": (0.65 + 0.35 * np.cos(2 * _TURNS), (1.2, 2.2)),
}


def _pattern(rng: Generator) -> Image.Image:
    """One of the web's named colours, two in checks or a fade, or a piece of a real picture."""
    kind, (first, second) = rng.integers(5), map(str, rng.choice(_COLOURS, 2))
    if kind == 0:
        left, top = rng.integers(0, 170, 2).tolist()
        picture = _PICTURES[rng.integers(len(_PICTURES))]()
        return Image.fromarray(picture[top : top + _SIZE, left : left + _SIZE])
    y, x = np.mgrid[:_SIZE, :_SIZE]
    shares = {1: (x // 22 + y // 22) % 2, 2: x / _SIZE}.get(int(kind), 0 * x)
    return ImageOps.colorize(Image.fromarray((shares * 255).astype(np.uint8)), first, second)


def with_a_thing(rng: Generator, photo: Image.Image, at: Array, tile_width: float) -> Image.Image:
    radii, widths = _OUTLINES[rng.choice(list(_OUTLINES))]
    turns = _TURNS + rng.uniform(0, 7)
    outline = (1 + radii * np.array([np.cos(turns), np.sin(turns)])).T * _SIZE / 2
    mask = Image.new("L", (_SIZE, _SIZE))
    ImageDraw.Draw(mask).polygon(outline.ravel().tolist(), 255)
    width = round(tile_width * rng.uniform(*widths))
    left, top = (at + rng.normal(0, 0.05 * tile_width, 2) - width / 2).round().astype(int)
    covered = photo.copy()
    covered.paste(_pattern(rng).resize((width, width)), (left, top), mask.resize((width, width)))
    return covered


def _outcome(reading: LandscapeReading | None, token: Label, tile_width: float) -> str:
    for read in reading.tiles if reading else ():
        if math.dist(read.center, token["center"]) < tile_width / 2:
            if TilePart.PIECE in read.unseen:
                return "unseen"
            if read.tile.animal == token["animal"]:
                return "read right"
            return "misread and flagged" if read.doubtful else "misread with no flag"
    return "no tile"


def _cases(rng: Generator, path: Path, count: int, outcomes: Counter[str]) -> Iterator[Case]:
    """Pictures with one and with two tokens covered, in turn."""
    label = json.loads(path.read_text())
    centers = np.array([tile["center"] for tile in label["tiles"]])
    tokens = [tile for tile in label["tiles"] if tile["animal"]]
    clean = Image.open(path.with_name(label["photo"])).convert("RGB")
    for number in range(count):
        chosen = [tokens[at] for at in rng.permutation(len(tokens))[: 1 + number % 2]]
        widths = [np.sort(np.hypot(*(centers - each["center"]).T))[1] for each in chosen]
        photo, jpeg = clean, io.BytesIO()
        for token, width in zip(chosen, widths, strict=True):
            photo = with_a_thing(rng, photo, token["center"], width)
        photo.save(jpeg, "JPEG", quality=90)
        reading = next(iter(read_photo(decode_photo(jpeg.getvalue())).landscapes), None)
        outcomes.update(map(partial(_outcome, reading), chosen, widths))
        if all(tile["edges"] and not tile.get("hidden") for tile in label["tiles"]):
            yield Case(f"{path.stem} {number}", _truth(label), label["nature_tokens"], reading)


def _truth(label: Label) -> Landscape:
    return Landscape(
        (
            Hex(tile["q"], tile["r"]),
            Tile(tuple(map(Habitat, tile["edges"])), tile["animal"] and Animal(tile["animal"])),
        )
        for tile in label["tiles"]
    )


def main(
    each: Annotated[int, typer.Option(help="Pictures made from each photo.")] = 30,
    seed: int = 0,
) -> None:
    if not SHARED.is_dir():
        raise typer.BadParameter("There is no ../shared beside the checkout.")
    rng, outcomes = np.random.default_rng(seed), Counter[str]()
    labels = sorted((SHARED / "photos").glob("*.json"))
    cases = [case for path in labels for case in _cases(rng, path, each, outcomes)]
    print("Covered tokens:", ", ".join(f"{n} {outcome}" for outcome, n in outcomes.most_common()))
    # An unfinished landscape has no range, covered or not.
    measure("Finished landscapes", [it for it in cases if len(it.truth) == TILES_IN_A_LANDSCAPE])
    measure(
        "Staged boards of 31 tiles", [it for it in cases if len(it.truth) > TILES_IN_A_LANDSCAPE]
    )


if __name__ == "__main__":
    typer.run(main)
