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
from itertools import count, product
from pathlib import Path
from statistics import median
from typing import Annotated, Any

import numpy as np
import typer
from PIL import Image, ImageDraw, ImageFilter, ImageOps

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
_RIVALS = (0, 1, 3, 1)
"""By set of cards."""
_MANY_DOUBTS = 6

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


def murky(
    photo: Image.Image, _tiles: list[Label], *, seed: int, light: float = 0.16
) -> Image.Image:
    """Dim, tinted, blurred and grainy, which raises many doubts at once."""
    rng = np.random.default_rng(seed)
    small = ImageOps.contain(photo, (1100, 1100))
    blurred = small.filter(ImageFilter.GaussianBlur(rng.uniform(1.5, 4)))
    lit = np.asarray(blurred) * light * rng.uniform(0.8, 1.3) * rng.uniform(0.6, 1, 3)
    grainy = lit + rng.normal(0, rng.uniform(12, 20), lit.shape)
    return Image.fromarray(grainy.clip(0, 255).astype(np.uint8))


def real_cases(changes: Mapping[str, Change]) -> Iterator[Case]:
    """The fully labelled photos, each altered in every one of these ways."""
    for path in sorted((SHARED / "photos").glob("*.json")):
        label = json.loads(path.read_text())
        tiles = label["tiles"]
        is_wanted = len(tiles) == TILES_IN_A_LANDSCAPE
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


def rendered_cases(scenes: int, *, is_murky: bool = False) -> Iterator[Case]:
    """Finished landscapes of the base game that lie wholly in the frame."""
    from training.art.supply import Supply
    from training.render.scene import render_scene

    rng = np.random.default_rng(_SEED)
    supply, found = Supply(rng), 0
    while found < scenes:
        pixels, labels = render_scene(rng, supply, expansion_share=0)
        if not labels.landscapes or len(labels.landscapes[0].centers) != TILES_IN_A_LANDSCAPE:
            continue
        laid = labels.landscapes[0]
        centers = project(labels.homography, [*laid.centers.values()])
        if np.abs(centers / len(pixels) - 0.5).max() < 0.46:
            found += 1
            picture = Image.fromarray(pixels)
            if is_murky:  # A render is hard to begin with, so it gets more light than a photo.
                picture = murky(picture, [], seed=found, light=0.5).resize(picture.size)
            reading = _nearest(_read(picture, 80), centers.mean(axis=0))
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
    """Scores each reading on four sets of cards, some alone and some against rivals.

    The Nature count is given, unless it is measured too. No landscape found counts as no range.
    """
    widths, misses, nulls = [], [], 0
    for case, (cards, number) in product(cases, zip(_CARD_SETS, _RIVALS, strict=True)):
        true = Player("Ann", case.truth, case.nature_tokens or 0)
        rivals, total_range = sample_game().players[:number], None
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
    scored = max(len(widths) + nulls, 1)
    print(
        f"{what:44} {len(cases):3} photos: {1 - len(misses) / scored:6.1%} covered, "
        f"median width {median(widths or [0]):g}, {nulls / scored:5.1%} null",
        *(f"\n    missed {misses.count(name)} times: {name}" for name in dict.fromkeys(misses)),
        flush=True,
    )


def _doubts(reading: LandscapeReading) -> int:
    return sum(read.doubtful for read in reading.tiles) + len(reading.maybe_missing)


def _is_bounded(reading: LandscapeReading) -> bool:
    return bool(_account(_photographed(reading), (), Cards()).ranges[0])


def _with_many_doubts(cases: list[Case]) -> list[Case]:
    """Only those that have a range, or the others would flatter the figure."""
    read = (it for it in cases if it.reading and _doubts(it.reading) >= _MANY_DOUBTS)
    return [it for it in read if it.reading and _is_bounded(it.reading)]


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
        _ = _account(held, rivals, Cards(*"ABCDA")).ranges

    report_in_turns(what, tap, 15)


def _remembered(cache: Path | None, name: str, cases: Callable[[], Iterator[Case]]) -> list[Case]:
    path = cache and cache / f"{name}.pickle"
    if path and path.exists():
        return [Case(*fields) for fields in pickle.loads(path.read_bytes())]
    found = list(cases())
    if path:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(pickle.dumps([tuple(vars(case).values()) for case in found]))
    return found


def _measure_real(cache: Path | None, copies: int) -> list[Case]:
    def seeded(change: Callable[..., Image.Image]) -> list[Case]:
        changes = {f"{change.__name__} {it}": partial(change, seed=it) for it in range(copies)}
        return _remembered(cache, f"{change.__name__}-{copies}", lambda: real_cases(changes))

    grader = runpy.run_path(str(SHARED / "grade_photos.py"))
    lights: dict[str, Change] = {
        name: partial(_whatever_the_tiles, change)
        for name, change in (grader["PUB"] | grader["CONDITIONS"]).items()
    }
    lit = _remembered(cache, "lit", lambda: real_cases(lights))
    measure("Real, under --pub and --conditions", lit)
    measure("The same, with the Nature count as read", lit, with_nature=True)
    measure("Real, with one or two tokens covered", covered := seeded(with_tokens_covered))
    measure("Real, with glare and often a finger", glaring := seeded(in_glare))
    measure("Real, in murky light", dim := seeded(murky))
    cases = lit + covered + glaring + dim
    measure("Real, with many doubts and a range", _with_many_doubts(cases))
    return cases


def _whatever_the_tiles(
    change: Callable[[Image.Image], Image.Image], photo: Image.Image, _tiles: list[Label]
) -> Image.Image:
    return change(photo)


def main(
    scenes: int = 40,
    copies: Annotated[int, typer.Option(help="Of each real photo, for each way to spoil it.")] = 24,
    cache: Annotated[Path | None, typer.Option(help="A folder that keeps the readings.")] = None,
) -> None:
    if not SHARED.is_dir():
        print("Real photos are skipped: there is no ../shared beside the checkout.")
    real = _measure_real(cache, copies) if SHARED.is_dir() else []
    usual = _remembered(cache, f"renders-{scenes}", lambda: rendered_cases(scenes))
    measure("Renders, some with a hand or a glass over them", usual)
    dim = _remembered(
        cache, f"murky-renders-{scenes}", lambda: rendered_cases(scenes, is_murky=True)
    )
    measure("Renders, in murky light", dim)
    measure("Renders, with many doubts and a range", _with_many_doubts(usual + dim))
    readings = (case.reading for case in real + usual if case.reading)
    bounded = sorted(filter(_is_bounded, readings), key=_doubts)
    time_a_tap("A tap's account, with the median of doubts", bounded[len(bounded) // 2])
    time_a_tap("A tap's account, with the most that has a range", bounded[-1])


if __name__ == "__main__":
    typer.run(main)
