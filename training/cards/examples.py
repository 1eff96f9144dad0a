"""Cuts examples for each network from a rendered scene: each an image and its truth."""

from __future__ import annotations

from collections.abc import Iterator

import cv2
import numpy as np
from numpy.random import Generator

from training.art.paint import Array, blur, chance, log_uniform, noise, pick, ramp, rotation
from training.cards.scenes import SIZE, Scene, SeenCard
from training.cards.sheet import words
from training.render.optics import colour_cast
from vision.cards import aligner, classifier
from vision.cards.crops import Framing
from vision.cards.finder import CARD_WIDTHS, STRIDE, exposure_gains, pose_numbers
from vision.cards.layout import KNOWN_CARDS, PANEL_CENTER, SPECIES, WIDTH
from vision.cards.poses import apparent_width, gap_mm, moved, shifts_between
from vision.geometry import affine, local_axes, project, resizing

WINDOW = 160
NOT_JUDGED = -1

# Shares of a panel that show. Less than the first is no card; less than the second, no letter.
_HIDDEN, _LEGIBLE = 0.35, 0.68
_CELLS = project(
    resizing(STRIDE), np.mgrid[: WINDOW // STRIDE, : WINDOW // STRIDE].T.reshape(-1, 2)
)
_HEAT_SPREAD_MM = 9
# A pose further than this from every card is no card, to the aligner and to the classifier.
ALIGNER_REACH_MM, CLASSIFIER_REACH_MM = 45, 11

Example = tuple[Array, Array]


def finder_examples(rng: Generator, scene: Scene) -> Iterator[Example]:
    """Windows on the scene at random sizes and quarter turns.

    The truth has nine maps: the heat, whether it is judged, and the pose's seven numbers.
    """
    pixels = _recoloured(rng, scene.pixels())
    gains = exposure_gains(pixels[::3, ::3])
    widths = [apparent_width(seen.pose) for seen in scene.cards] or [len(pixels) / 4]
    usual = float(np.median(widths))
    half = cv2.resize(pixels, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA)
    for _ in range(4):
        wanted = log_uniform(rng, CARD_WIDTHS[0], CARD_WIDTHS[1] * 1.15)
        # The reader also meets every large card at sizes that are too large.
        scale = (
            rng.uniform(0.8, 1.3) if usual > 140 or chance(rng, 0.08) else min(wanted / usual, 2)
        )
        side = max(round(len(pixels) * scale), WINDOW // 2)
        small = cv2.resize(half if scale < 0.55 else pixels, (side, side))
        turn = np.round(rotation(rng.integers(4) * np.pi / 2))
        slack = max(abs(side - WINDOW) // 2, 8)
        middle = side // 2 + rng.integers(-slack, slack + 1, 2)
        view = affine(turn, WINDOW // 2 - turn @ middle)
        table = small[0, 0].tolist() if chance(rng, 0.5) else (0, 0, 0)
        window = cv2.warpAffine(small, view[:2], (WINDOW, WINDOW), borderValue=table)
        truth = _finder_truth(scene.cards, view @ resizing(side / len(pixels)))
        yield (
            np.minimum(
                cv2.multiply(
                    window, (*(gains * log_uniform(rng, 0.7, 1.15)).tolist(), 0), dtype=cv2.CV_32F
                ),
                1.4,
            ),
            truth,
        )


def _finder_truth(cards: list[SeenCard], view: Array) -> Array:
    truth = np.zeros((len(_CELLS), 9), np.float32)
    truth[:, 1] = 1
    for seen in cards:
        if seen.showing < _HIDDEN:
            continue
        pose = view @ seen.pose
        center, axes = project(pose, PANEL_CENTER)[0], local_axes(pose, PANEL_CENTER)[0]
        # Never much narrower than a cell, or a small card would fall between cells.
        spread = axes @ axes.T * _HEAT_SPREAD_MM**2 + np.eye(2) * (STRIDE * 0.4) ** 2
        offsets = _CELLS - center
        heat = np.exp(-0.5 * (offsets @ np.linalg.inv(spread) * offsets).sum(axis=1))
        in_window = np.abs(center - WINDOW / 2).max() < WINDOW / 2 - 2
        in_range = CARD_WIDTHS[0] * 0.8 < apparent_width(pose) < CARD_WIDTHS[1] * 1.3
        if seen.showing < _LEGIBLE or not in_window or not in_range:
            truth[heat > 0.02, 1] = 0
            continue
        heat /= heat.max()
        own = heat > np.maximum(truth[:, 0], 0.01)
        truth[own, 0], truth[own, 2:] = heat[own], pose_numbers(pose, _CELLS[own])
    return truth.T.reshape(9, WINDOW // STRIDE, WINDOW // STRIDE)


def aligner_examples(rng: Generator, scene: Scene) -> Iterator[Example]:
    """Crops at poses that miss a card by a little or a lot.

    The truth is whether it is a card, then the shifts that put the corners right.
    """
    cuts: list[tuple[Array, list[float]]] = []
    for seen in _some_cards(rng, scene) * 2:
        pose = _shaken(rng, seen.pose, 0.03 + 1.7 * rng.random() ** 1.7)
        if chance(rng, 0.12):
            pose = _misjudged(rng, _shaken(rng, seen.pose, 0.5), rng.uniform(0.55, 0.8))
        elif seen.card.species is None and chance(rng, 0.3):
            pose = _as_an_animal_card(rng, seen.pose)
        shifts = shifts_between(pose, seen.pose).clip(-50, 50) / aligner.SHIFT_UNIT_MM
        cuts.append((pose, [seen.showing > _HIDDEN, *shifts.ravel()]))
    cuts += [(pose, [0] * 9) for pose in _stray_poses(rng, scene, 3, ALIGNER_REACH_MM)]
    return _cut(rng, scene, aligner.FRAMING, cuts)


def classifier_examples(rng: Generator, scene: Scene) -> Iterator[Example]:
    """Well-placed crops of cards, and crops of what is no card.

    The truth is whether it is a card, its species, and which card.
    """
    nothing: list[float] = [0, NOT_JUDGED, NOT_JUDGED]
    cuts = [(pose, nothing) for pose in _stray_poses(rng, scene, 2, CLASSIFIER_REACH_MM)]
    if chance(rng, 0.2):
        yield _strata(rng, classifier.FRAMING), np.array(nothing)
    for seen in _some_cards(rng, scene):
        is_known = seen.card.letter and seen.showing > _LEGIBLE
        which = KNOWN_CARDS.index(seen.card) if is_known else len(KNOWN_CARDS)
        truth: list[float] = [1, SPECIES.index(seen.card.species), which]
        pose = _shaken(rng, seen.pose, rng.uniform(0.02, pick(rng, (0.15, 0.2, 0.25, 0.5))))
        if chance(rng, 0.05):
            pose = _shaken(rng, seen.pose, 1)
        elif seen.card.species is None and chance(rng, 0.15):
            pose = _as_an_animal_card(rng, seen.pose)
        is_card = seen.showing > _HIDDEN and gap_mm(seen.pose, pose) < CLASSIFIER_REACH_MM
        cuts.append((pose, truth if is_card else nothing))
    yield from _cut(rng, scene, classifier.FRAMING, cuts)


def _some_cards(rng: Generator, scene: Scene) -> list[SeenCard]:
    """A random choice of the scene's cards to learn from.

    Cards that hardly show are many, and teach little; the variants are few, and come twice.
    """
    cards = [*scene.cards, *(seen for seen in scene.cards if seen.card.species is None)]
    return [seen for seen in cards if seen.showing > 0.1 and chance(rng, seen.showing + 0.2)]


def _cut(
    rng: Generator, scene: Scene, framing: Framing, cuts: list[tuple[Array, list[float]]]
) -> Iterator[Example]:
    if cuts:
        pixels = scene.pixels()
        crops = [_softened(rng, framing.cut(pixels, pose), framing) for pose, _ in cuts]
        recoloured = _recoloured(rng, np.vstack(crops)).reshape(np.shape(crops))
        truths = np.array([truth for _, truth in cuts], np.float32)
        yield from zip(framing.levelled(recoloured), truths, strict=True)


def _shaken(rng: Generator, pose: Array, roughness: float) -> Array:
    turn, growth = rng.normal(0, (0.15 * roughness, 0.08 * roughness))
    skew = rng.normal(0, np.multiply(roughness, [(0.12, 0.16), (0.08, 0.15)])).clip(-0.4, 0.4)
    axes = rotation(turn) @ (np.eye(2) + skew) * np.exp(growth)
    center = PANEL_CENTER + rng.normal(0, 4 * roughness, 2)
    bent = moved(pose, rng.normal(0, 0.9 * roughness, (4, 2)))
    return np.asarray(bent @ affine(axes, center - axes @ PANEL_CENTER))


def _misjudged(rng: Generator, pose: Array, share: float) -> Array:
    """The pose made too narrow or too wide, as the finder sees a row of cards at a slant."""
    axes = np.diag([share, 1])
    center = PANEL_CENTER + np.array([rng.uniform(-1, 1) * abs(1 - share) * WIDTH / 2, 0])
    return np.asarray(pose @ affine(axes, center - axes @ PANEL_CENTER))


def _as_an_animal_card(rng: Generator, pose: Array) -> Array:
    """A variant's pose as it would be if its panel were no taller than the other cards'."""
    return _shaken(rng, moved(pose, np.array([(0, -13), (0, -13), (0, 0), (0, 0)])), 0.2)


def _strata(rng: Generator, framing: Framing) -> Array:
    """Something pale between two dark things, with no diagram: a book's spine, a horizon."""
    size = framing.pixels
    height = np.linspace(0, 1, size)[:, None] + rng.uniform(0, 0.04) * noise(rng, size, 4, 2)
    pale = ramp(rng.normal(0.29, 0.02) - np.abs(height - 0.54), log_uniform(rng, 0.01, 0.15))
    grain = noise(rng, size, log_uniform(rng, 3, 30), 3, stretch=pick(rng, (1, 3, 9)))
    light = (0.2 + 0.7 * pale) * (
        1 + rng.uniform(0, 0.2) * (grain.T if chance(rng, 0.6) else grain)
    )
    lettering = np.zeros((size, size), np.uint8)
    for _ in range(pick(rng, (0, 2, 5))):
        at, scale = rng.integers(size // 8, size * 3 // 4, 2).tolist(), rng.uniform(0.15, 0.5)
        cv2.putText(lettering, words(rng, 6), at, cv2.FONT_HERSHEY_SIMPLEX, scale, 200)
    light *= (
        1 - blur(lettering.T.copy() if chance(rng, 0.5) else lettering, rng.uniform(0.4, 1.2)) / 255
    )
    tint = cv2.resize(rng.normal(1, 0.12, (4, 3, 3)), (size, size))
    return np.asarray(framing.levelled(np.clip(light[..., None] * tint * 255, 0, 255)[None])[0])


def _stray_poses(rng: Generator, scene: Scene, tries: int, reach_mm: float) -> list[Array]:
    poses = (_stray_pose(rng, scene) for _ in range(tries))
    return [pose for pose in poses if not scene.has_card_near(pose, reach_mm)]


def _stray_pose(rng: Generator, scene: Scene) -> Array:
    """A pose on a decoy, on half a card or two, on a card the wrong way up, or anywhere."""
    if scene.decoys and chance(rng, 0.8):
        return _shaken(rng, pick(rng, scene.decoys), rng.uniform(0, 0.5))
    if scene.cards and chance(rng, 0.6):
        pose = _shaken(rng, pick(rng, scene.cards).pose, 0.3)
        return _misjudged(rng, pose, pick(rng, (rng.uniform(0.45, 0.7), rng.uniform(1.5, 2.2))))
    if scene.cards and chance(rng, 0.5):
        turn = rotation(pick(rng, (1, 2, 2, 3)) * np.pi / 2)
        center = PANEL_CENTER + pick(rng, ((0, 0), (0, 0), (0, -55), (35, 0)))
        return _shaken(rng, pick(rng, scene.cards).pose, 1) @ affine(
            turn, center - turn @ PANEL_CENTER
        )
    axes = rotation(rng.uniform(0, 2 * np.pi)) * log_uniform(rng, 20, SIZE / 2) / WIDTH
    return affine(axes, rng.uniform(0, SIZE * 0.8, 2) - axes @ PANEL_CENTER)


def _softened(rng: Generator, crop: Array, framing: Framing) -> Array:
    """The crop, now and then blurred or sharpened. A slant blurs a card most down its length."""
    dots_a_mm = framing.pixels / framing.millimetres
    if chance(rng, 0.2):
        across, down = rng.uniform(0.4, (1.4, 3)) * dots_a_mm
        return cv2.GaussianBlur(crop, (0, 0), across, sigmaY=down)
    if chance(rng, 0.2):
        amount, soft = rng.uniform(0.3, 1.2), blur(crop, rng.uniform(1, 2) * dots_a_mm)
        return cv2.addWeighted(crop, 1 + amount, soft, -amount, 0)
    return crop


def _recoloured(rng: Generator, pixels: Array) -> Array:
    """The pixels in other colours, since a scene is seen many times."""
    saturation = rng.uniform(0.75, 1.2)
    mixing = np.eye(3) * saturation + (1 - saturation) / 3 + rng.normal(0, 0.025, (3, 3))
    mixed = cv2.transform(pixels, mixing * colour_cast(rng, 0.5)[:, None] * rng.uniform(0.85, 1.1))
    curve = np.linspace(0, 1, 256) ** log_uniform(rng, 0.8, 1.4) * 255
    return cv2.LUT(mixed, curve.astype(np.uint8))
