"""How well habitats are read in real photos of single tiles, named like forest_river_bear.jpg."""

from __future__ import annotations

from pathlib import Path

import numpy as np
import typer

from models.hexes import Hex
from vision.classifier import classify
from vision.crops import CROP_TILE_WIDTH, balancing_gains, tile_crops
from vision.decoding import decode_photo
from vision.geometry import affine, stretches
from vision.priors import expansion_weights
from vision.pyramid import Pyramid
from vision.tile_choice import choose_tile
from vision.tile_search import search_for_tiles


def read_tile(path: Path) -> tuple[set[str], bool]:
    """The habitats of the point-up tile in the middle, and whether a token was seen on it."""
    # The reader expects a tile to fill at most a third of a photo.
    pixels = decode_photo(path.read_bytes()).pixels
    pyramid = Pyramid(np.pad(pixels, [(len(pixels),) * 2] * 2 + [(0, 0)], mode="edge"))
    peaks = search_for_tiles(pyramid)
    off_centre = np.linalg.norm(peaks.points / pyramid.size - 0.5, axis=1)
    tile = peaks.only(np.argsort(off_centre * 5 - peaks.strengths)[:1])
    level, to_level = pyramid.level(CROP_TILE_WIDTH / stretches(tile.ellipses).mean())
    views = [to_level @ affine(tile.ellipses[0], tile.points[0])]
    # One tile is too few to judge a lamp's colour by, so only brightness is evened out.
    gains = np.full(3, balancing_gains(tile_crops(level, views)).min())
    [chances] = classify(level, views, gains)
    [(place, expansion)] = expansion_weights({Hex(0, 0): chances}).items()
    read = choose_tile(place, (0, 0), chances, expansion).tile
    return set(read.habitats), bool(read.animal or read.landmark)


def main(folder: Path = Path("../shared/pieces/tiles")) -> None:
    paths = sorted(folder.glob("*.jpg"))
    if not paths:
        raise SystemExit(f"Skipped: there are no photos in {folder}.")
    right = tokens = 0
    for path in paths:
        habitats, has_token = read_tile(path)
        tokens += has_token
        if habitats == set(path.stem.split("_")[:2]):
            right += 1
        else:
            print(f"{path.stem}: read as {', '.join(sorted(habitats))}")
    print(
        f"Both habitats right on {right} of {len(paths)}; {tokens} printed animals read as tokens"
    )


if __name__ == "__main__":
    typer.run(main)
