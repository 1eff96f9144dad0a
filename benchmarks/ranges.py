"""How often a player's true total lies in its range, how wide ranges are, and what they cost.

Real photos need the folder ../shared. Renders are reported apart: they say little about those.
"""

from __future__ import annotations

import io
import json
import pickle
import runpy
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass, replace
from functools import partial
from itertools import count
from pathlib import Path
from statistics import median
from typing import Annotated, Any

import numpy as np
import typer
from PIL import Image, ImageDraw

from benchmarks.measure import report_in_turns, sample_game
from models.box import TILES_IN_A_LANDSCAPE
from models.game import Cards, Game, Player
from models.hexes import Hex
from models.holding import Holding
from models.landscape import Landscape
from models.photos import Sighting
from models.reading import LandscapeReading
from models.tiles import Animal, Habitat, Tile
from scoring.account import Account
from scoring.sheet import score_game
from tests.shared_files import SHARED
from vision.decoding import decode_photo
from vision.geometry import project
from vision.reader import read_photo

_SEED = 2_000_000  # Training's seeds all lie below.
_CARD_SETS = [Cards(*letter * 5) for letter in "ABCD"]
_RIVALS = (0, 1, 3)

_COVERS = ((0.42, 0.3) * 6, (0.42,) * 4, (0.55, 0.38, 0.3, 0.38) * 2)
"""Each corner's distance from the token's middle, in tile widths."""

Label = dict[str, Any]
Change = Callable[[Image.Image, list[Label]], Image.Image]
"""Alters a photo, given its labelled tiles."""


@dataclass(frozen=True)
class Case:
    name: str
    truth: Landscape
    nature_tokens: int | None
    reading: LandscapeReading | None
    """None where the reader found no landscape."""


def with_a_hand(
    photo: Image.Image, _tiles: list[Label], *, reach: float, height: float
) -> Image.Image:
    """A skin-coloured oval that comes in from the left. Both are shares of the photo."""
    covered, (across, down) = photo.copy(), photo.size
    box = (-reach * across, (height - 0.08) * down, reach * across, (height + 0.08) * down)
    ImageDraw.Draw(covered).ellipse(box, "#d9a383")
    return covered


def with_tokens_covered(photo: Image.Image, tiles: list[Label], *, seed: int) -> Image.Image:
    """A star, a square or a lozenge, in any colour, on one token or on each of two."""
    rng, covered = np.random.default_rng(seed), photo.copy()
    centers = np.array([tile["center"] for tile in tiles], float)
    tokens = [at for at, tile in enumerate(tiles) if tile["animal"]]
    for at in rng.choice(tokens, 1 + seed % 2, replace=False):
        width = np.sort(np.linalg.norm(centers - centers[at], axis=1))[1]
        radii = np.array(_COVERS[rng.integers(len(_COVERS))]) * width
        angles = rng.uniform(0, np.pi) + np.linspace(0, 2 * np.pi, len(radii), endpoint=False)
        corners = centers[at] + radii[:, None] * np.c_[np.cos(angles), np.sin(angles)]
        colour = tuple(rng.integers(256, size=3).tolist())
        ImageDraw.Draw(covered).polygon(corners.ravel().tolist(), colour)
    return covered


def in_glare(photo: Image.Image, tiles: list[Label], *, seed: int) -> Image.Image:
    """As make_looks.py spoils a look: turned, relit, with a reflection and often a finger."""
    maker = runpy.run_path(str(SHARED / "make_looks.py"))
    scale = min(1, 1400 / max(photo.size))
    small = photo.resize((round(photo.width * scale), round(photo.height * scale)))
    centers = np.array([tile["center"] for tile in tiles]) * scale
    scene = maker["Scene"](np.asarray(small)[..., ::-1], centers)
    return Image.fromarray(maker["look"](scene, np.random.default_rng(seed))[..., ::-1])


def real_cases(changes: Mapping[str, Change], *, is_staged: bool = False) -> Iterator[Case]:
    """The fully labelled photos, each altered in every one of these ways."""
    for path in sorted((SHARED / "photos").glob("*.json")):
        label = json.loads(path.read_text())
        tiles, finished = label["tiles"], TILES_IN_A_LANDSCAPE
        is_wanted = len(tiles) > finished if is_staged else len(tiles) == finished
        if not is_wanted or any(tile.get("hidden") or not tile["edges"] for tile in tiles):
            continue
        truth = Landscape(
            (
                Hex(tile["q"], tile["r"]),
                Tile(tuple(map(Habitat, tile["edges"])), tile["animal"] and Animal(tile["animal"])),
            )
            for tile in tiles
        )
        photo = Image.open(path.with_name(label["photo"])).convert("RGB")
        for name, change in changes.items():
            reading = next(iter(_read(change(photo, tiles), 90)), None)
            yield Case(f"{path.stem}+{name}", truth, label["nature_tokens"], reading)


def rendered_cases(scenes: int, **mix: float) -> Iterator[Case]:
    """Finished landscapes of the base game that lie wholly in the frame."""
    from training.art.supply import Supply
    from training.render.scene import render_scene

    rng = np.random.default_rng(_SEED)
    supply, found = Supply(rng), 0
    while found < scenes:
        pixels, labels = render_scene(rng, supply, expansion_share=0, **mix)
        if not labels.landscapes or len(labels.landscapes[0].centers) != TILES_IN_A_LANDSCAPE:
            continue
        laid = labels.landscapes[0]
        centers = project(labels.homography, [*laid.centers.values()])
        if np.abs(centers / len(pixels) - 0.5).max() < 0.46:
            found += 1
            reading = _nearest(_read(Image.fromarray(pixels), 80), centers.mean(axis=0))
            yield Case(f"render {found}", laid.landscape, None, reading)


def _read(picture: Image.Image, quality: int) -> tuple[LandscapeReading, ...]:
    jpeg = io.BytesIO()
    picture.save(jpeg, "JPEG", quality=quality)
    return read_photo(decode_photo(jpeg.getvalue())).landscapes


def _nearest(readings: tuple[LandscapeReading, ...], spot: object) -> LandscapeReading | None:
    def distance(reading: LandscapeReading) -> float:
        middle = np.mean([read.center for read in reading.tiles], axis=0)
        return float(np.linalg.norm(middle - np.asarray(spot)))

    return min(readings, key=distance, default=None)


def _account(holding: Holding, rivals: tuple[Player, ...], cards: Cards) -> Account:
    game = Game((holding.player("Ann"), *rivals), cards)
    return Account(game, score_game(game), [holding, *map(Holding.of, rivals)])


def _photographed(reading: LandscapeReading) -> Holding:
    return Holding().photographed(Sighting("", "", 1, (0, 0), reading))


def measure(what: str, cases: list[Case], *, with_nature: bool = False) -> None:
    """Each reading is scored on four sets of cards, alone and against one and three rivals.

    The Nature count is given, unless it is measured too. No landscape found counts as no range.
    """
    widths, misses, nulls = [], [], 0
    for case in cases:
        for rivals in (sample_game().players[:number] for number in _RIVALS):
            for cards in _CARD_SETS:
                true = Player("Ann", case.truth, case.nature_tokens or 0)
                total_range = None
                if case.reading:
                    held = _photographed(case.reading)
                    if not with_nature:
                        held = replace(held, nature_tokens=true.nature_tokens, nature_given=True)
                    total_range = _account(held, rivals, cards).ranges[0]
                if not total_range:
                    nulls += 1
                    continue
                low, high = total_range
                widths.append(high - low)
                if not low <= score_game(Game((true, *rivals), cards))[0].total <= high:
                    misses.append(case.name)
    scored = len(widths) + nulls
    print(
        f"{what:44} {len(cases):3} photos: {1 - len(misses) / scored:6.1%} covered, "
        f"median width {median(widths or [0]):g}, {nulls / scored:5.1%} null",
        *(f"\n    missed {misses.count(name)} times: {name}" for name in dict.fromkeys(misses)),
        flush=True,
    )


def time_a_tap(what: str, reading: LandscapeReading) -> None:
    """The whole account of four players after one landscape changed, its own scoring included."""
    shifts, rivals = count(1), sample_game().players[1:]

    def tap() -> None:
        by = next(shifts)  # Counts are cached, so each run has the landscape somewhere new.
        tiles, maybe = (
            tuple(replace(read, place=read.place.shifted(by, 0)) for read in reads)
            for reads in (reading.tiles, reading.maybe_missing)
        )
        held = _photographed(replace(reading, tiles=tiles, maybe_missing=maybe))
        _ = _account(held, rivals, Cards(*"ABCDA")).caveat

    report_in_turns(what, tap, 15)


def _remembered(cache: Path | None, name: str, cases: Callable[[], Iterator[Case]]) -> list[Case]:
    path = cache and cache / f"{name}.pickle"
    if path and path.exists():
        return [Case(*fields) for fields in pickle.loads(path.read_bytes())]
    found = list(cases())
    if path:
        path.write_bytes(pickle.dumps([tuple(vars(case).values()) for case in found]))
    return found


def main(
    scenes: int = 100,
    cache: Annotated[Path | None, typer.Option(help="A folder that keeps the readings.")] = None,
) -> None:
    cases: list[Case] = []
    if SHARED.is_dir():
        grader = runpy.run_path(str(SHARED / "grade_photos.py"))
        hands: dict[str, Change] = {
            f"hand {reach} {height}": partial(with_a_hand, reach=reach, height=height)
            for reach in (0.2, 0.35)
            for height in (0.35, 0.5, 0.65)
        }
        pub = _remembered(cache, "pub", lambda: real_cases(grader["PUB"]))
        conditions = _remembered(cache, "conditions", lambda: real_cases(grader["CONDITIONS"]))
        staged = _remembered(cache, "staged", lambda: real_cases(grader["PUB"], is_staged=True))
        measure("Finished real photos, --pub", pub)
        measure("Finished real photos, --conditions", conditions)
        measure("Both", pub + conditions)
        measure("Both, with the Nature count as read", pub + conditions, with_nature=True)
        measure("Staged boards of 31 tiles, --pub", staged)
        measure("With a hand in the way", _remembered(cache, "hands", lambda: real_cases(hands)))
        cases += pub + conditions
    else:
        print("Real photos are skipped: there is no ../shared beside the checkout.")
    usual = _remembered(cache, f"usual-{scenes}", lambda: rendered_cases(scenes))
    measure("Renders, some with a hand or a glass over them", usual)
    renders = _remembered(cache, f"bare-{scenes}", lambda: rendered_cases(scenes, covered_share=0))
    measure("Renders with nothing over the tiles", renders)
    readings = [case.reading for case in cases + renders if case.reading]
    bounded = [it for it in readings if _account(_photographed(it), (), Cards()).ranges[0]]
    bounded.sort(key=lambda it: sum(read.doubtful for read in it.tiles) + len(it.maybe_missing))
    time_a_tap("A tap's account, with the median of doubts", bounded[len(bounded) // 2])
    time_a_tap("A tap's account, with the most that has a range", bounded[-1])


if __name__ == "__main__":
    typer.run(main)
