"""Accuracy and calibration on renders that training never saw. It says little about real photos."""

from __future__ import annotations

from collections import Counter
from typing import Annotated

import cv2
import numpy as np
import typer

from models.reading import TileReading
from models.tiles import Tile
from training.art.paint import Array
from training.art.supply import Supply
from training.render.labels import Labels
from training.render.scene import render_scene
from vision.geometry import project
from vision.photo import Photo
from vision.reader import read_photo

_SEED = 1_000_000  # Training's seeds all lie below.
_BANDS = (0, 0.5, 0.7, 0.9, 0.99, 1.01)


def _judge(pixels: Array, labels: Labels) -> tuple[list[tuple[TileReading, bool]], int]:
    """Whether each tile that was read is right, and how many were missed."""
    laid = labels.landscapes[0]
    to_flat = np.linalg.inv(labels.homography @ laid.pose)
    unread = dict(laid.landscape)
    centers = dict(
        zip(laid.centers, project(np.linalg.inv(laid.pose), [*laid.centers.values()]), strict=True)
    )
    for landscape in read_photo(Photo(pixels, (len(pixels), len(pixels)))).landscapes:
        spots = project(to_flat, [read.center for read in landscape.tiles])
        if np.linalg.norm(spots.mean(axis=0) - np.mean([*centers.values()], axis=0)) > 2.5:
            continue
        origin, east = project(to_flat @ landscape.homography, [(0, 0), (1, 0)])
        steps = round(float(np.arctan2(*(east - origin)[::-1])) / (np.pi / 3))
        judged = []
        for read, spot in zip(landscape.tiles, spots, strict=True):
            near = [place for place in unread if np.linalg.norm(centers[place] - spot) < 0.45]
            truth: Tile | None = unread.pop(near[0]) if near else None
            judged.append((read, read.tile.turned(steps) == truth))
        return judged, len(unread)
    return [], len(unread)


def _is_whole(pixels: Array, labels: Labels) -> bool:
    if not labels.landscapes or len(labels.landscapes[0].centers) != 23:
        return False
    centers = project(labels.homography, [*labels.landscapes[0].centers.values()])
    return bool(np.abs(centers / len(pixels) - 0.5).max() < 0.46)


def main(
    scenes: int = 200,
    landmarks: Annotated[bool, typer.Option(help="Tables with the expansion.")] = False,
) -> None:
    rng = np.random.default_rng(_SEED)
    supply, count = Supply(rng), Counter[str]()
    tiles: list[tuple[TileReading, bool]] = []
    while count["scenes"] < scenes:
        pixels, labels = render_scene(
            rng, supply, expansion_share=float(landmarks), covered_share=0
        )
        if _is_whole(pixels, labels):
            jpeg = cv2.imencode(".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, 80])[1]
            judged, missed = _judge(np.asarray(cv2.imdecode(jpeg, cv2.IMREAD_COLOR_RGB)), labels)
            fixes = missed + sum(not right for _, right in judged)
            count.update(scenes=1, fixes=fixes, missed=missed, perfect=not fixes, lost=not judged)
            count.update(expansion=any(read.tile.is_from_landmarks for read, _ in judged))
            tiles += judged
    flagged = [right for read, right in tiles if read.doubtful]
    print(f"{count['fixes']} fixes in {23 * scenes} tiles ({count['fixes'] / 23 / scenes:.1%})")
    print(f"{count['missed']} tiles missed; {count['lost']} landscapes not found")
    print(f"{count['perfect']} of {scenes} perfect")
    print(f"{count['expansion']} of {scenes} read as showing something from Landmarks")
    print(f"{len(flagged)} tiles flagged, {flagged.count(False)} of them fixes")
    bands = np.digitize([read.confidence for read, _ in tiles], _BANDS)
    for band in sorted(set(bands)):
        inside = [
            (read.confidence, right)
            for (read, right), at in zip(tiles, bands, strict=True)
            if at == band
        ]
        claimed, right = np.mean(inside, axis=0)
        print(
            f"confidence from {_BANDS[band - 1]}: {len(inside)} tiles, "
            f"{claimed:.1%} claimed, {right:.1%} right"
        )


if __name__ == "__main__":
    typer.run(main)
