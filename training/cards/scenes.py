"""One rendered photo of cards on a table. Table coordinates are in tile widths."""

from __future__ import annotations

from dataclasses import dataclass
from functools import partial

import cv2
import numpy as np
from numpy.random import Generator

from models.hexes import Hex
from models.tiles import Habitat
from training.art import clutter
from training.art.habitats import SPAN
from training.art.paint import Array, chance, log_uniform, noise, pick, ramp, rotation
from training.art.supply import Supply
from training.art.tables import jumble, paint_table
from training.art.tiles import paint_ground, paint_tile
from training.cards import faces
from training.render import optics
from training.render.stage import Camera, Piece, Stage
from vision.cards.layout import ANIMALS, CENTER, HEIGHT, WIDTH, Card
from vision.cards.poses import gap_mm
from vision.geometry import affine, project, resizing

SIZE = 416
_TILE_MM = 44
# Spots all over the panel, by which to tell how much of it shows.
_PANEL_SPOTS = np.mgrid[4:67:9, 68:110:8].reshape(2, -1).T


@dataclass(frozen=True)
class SeenCard:
    card: Card
    pose: Array
    showing: float
    """The share of its panel that is in the frame and under no other card."""


@dataclass(frozen=True)
class Scene:
    jpeg: Array
    cards: list[SeenCard]
    decoys: list[Array]
    """The poses of things that look a little like a card."""

    def pixels(self) -> Array:
        return np.asarray(cv2.imdecode(self.jpeg, cv2.IMREAD_COLOR_RGB))

    def has_card_near(self, pose: Array, within_mm: float) -> bool:
        return any(gap_mm(seen.pose, pose) < within_mm for seen in self.cards)


def render_scene(rng: Generator, supply: Supply) -> Scene:
    steep = chance(rng, 0.38)
    tilt = np.radians(rng.uniform(42, 73) if steep else min(abs(rng.normal(0, 22)), 50))
    card_pixels = log_uniform(rng, 75 if steep else 55, 135)
    if chance(rng, 0.1):  # Parts of a large card or tile must not pass for small cards.
        card_pixels = log_uniform(rng, 150, 450)
    camera = Camera.looking_at(rng, np.zeros(2), SIZE, card_pixels * _TILE_MM / WIDTH, tilt)
    ground = pick(rng, (*[paint_table] * 6, jumble, faces.paint_poster))
    stage = Stage(rng, camera, supply.take(ground, ground, 0.3))
    if chance(rng, 0.06):  # As in a shop's picture, where the panel is no paler than the table.
        stage.picture[:] = rng.uniform(0.9, 1.05)
    reach = SIZE / card_pixels * 0.8
    has_cards = chance(rng, 0.82)
    _lay_game_pieces(
        rng, supply, stage, reach, pick(rng, (0, 0, 6, 20) if has_cards else (0, 40, 60))
    )
    decoys = _lay_decoys(rng, supply, stage, reach)
    dealt = _lay_cards(rng, supply, stage, _facing(camera), reach) if has_cards else []
    for _ in range(pick(rng, (0, 0, 0, 3))):
        token = supply.disc(pick(rng, ANIMALS))
        stage.lay([Piece(token, rng.uniform(-reach, reach, 2), 0.55, rng.uniform(0, 7), 0.1)])
    size = SIZE if chance(rng, 0.55) else int(SIZE * rng.uniform(0.55, 1))
    pixels = optics.develop(rng, optics.light(rng, stage.picture, stage.gloss), size)
    _, jpeg = cv2.imencode(
        ".jpg", pixels[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, int(rng.integers(55, 96))]
    )
    to_pixels = resizing(size / SIZE) @ camera.plane(0)
    return Scene(jpeg, _seen(dealt, to_pixels, size), [to_pixels @ place for place in decoys])


def _facing(camera: Camera) -> float:
    """The angle at which a card lies upright for the photographer."""
    across = np.linalg.inv(camera.plane(0))[:2, 0]
    return float(np.arctan2(across[1], across[0]))


def _on_table(piece: Piece) -> Array:
    """The matrix from a card's millimetres to the table."""
    return np.asarray(piece.pose() @ affine(np.eye(2) / _TILE_MM, -CENTER / _TILE_MM))


def _arrangement(rng: Generator, facing: float, reach: float) -> list[tuple[Array, float]]:
    """The centre and angle of each card, the lowest first."""
    angle = facing + rng.normal(0, 0.3) if chance(rng, 0.45) else rng.uniform(0, 2 * np.pi)
    kind = rng.random()
    if kind < 0.12:
        return [(rng.uniform(-reach, reach, 2) * 0.8, rng.uniform(0, 7)) for _ in range(6)]
    step = np.array(
        [pick(rng, (rng.uniform(1.42, 1.7), rng.uniform(1.6, 2.1))), rng.uniform(2.75, 3.3)]
    )
    step[0] *= pick(rng, (1, -1))
    rows, untidiness = pick(rng, (1, 2, 2, 3)), pick(rng, (0.01, 0.03, 0.07))
    start = rng.normal(0, 0.4, 2) - step * (2, (rows - 1) / 2) - (0, 0.6)
    places = [
        (
            rotation(angle) @ (start + step * (column, row) + rng.normal(0, untidiness, 2)),
            angle + rng.normal(0, untidiness),
        )
        for row in range(rows)
        for column in range(5)
        if chance(rng, 0.9)
    ]
    if places and kind < 0.27:  # Spare cards, in a pile or a fan.
        at, turn = places.pop()
        spread = pick(rng, (0.03, 0.3))
        fan = np.arange(-3, 1) * spread
        places += [(at + rotation(turn) @ (each, 0), turn + each / 3) for each in fan]
    return places


def _lay_cards(
    rng: Generator, supply: Supply, stage: Stage, facing: float, reach: float
) -> list[tuple[Card, Array]]:
    sleeved, dealt = chance(rng, 0.3), []
    for at, angle in _arrangement(rng, facing, reach):
        if np.abs(stage.camera.pixel(at, 0) - SIZE / 2).max() > SIZE * 0.62:
            continue
        card = faces.any_card(rng)
        sprite = supply.take(
            card,
            partial(faces.paint_card, supply=supply, card=card),
            fresh=0.5 if card.letter else 1,
        )
        if sleeved:
            stage.lay([Piece(_sleeve(rng), at, (HEIGHT + 5) / _TILE_MM, angle)])
            sprite = _with_reflections(rng, sprite)
        piece = Piece(sprite, at, HEIGHT / _TILE_MM, angle, gloss=rng.uniform(0.3, 1))
        stage.lay([piece])
        dealt.append((card, _on_table(piece)))
    return dealt


def _sleeve(rng: Generator) -> Array:
    sleeve = np.zeros((64, 64, 4), np.float32)
    sleeve[..., :3] = pick(rng, (0.9, 0.9, 0.7, 0.1))
    sleeve[:, 13:51, 3] = rng.uniform(0.1, 0.7)
    return sleeve


def _with_reflections(rng: Generator, sprite: Array) -> Array:
    """The card in a sleeve that mirrors the room: a veil of light, with a window's edges."""
    shapes = noise(rng, 60, rng.uniform(2, 8), 2, stretch=pick(rng, (1, 4))).T
    veil: Array = rng.uniform(0, 0.4) + rng.uniform(0, 0.35) * ramp(
        shapes, log_uniform(rng, 0.1, 3)
    )
    light = np.array([*(optics.colour_cast(rng, 0.4)[::-1] * rng.uniform(0.65, 1)), 1], np.float32)
    veil = cv2.resize(veil.astype(np.float32), sprite.shape[:2]) * sprite[..., 3]
    return np.asarray(sprite + (light - sprite) * veil[..., None], np.float32)


def _lay_decoys(rng: Generator, supply: Supply, stage: Stage, reach: float) -> list[Array]:
    def paint(rng: Generator) -> tuple[Array, float]:
        if chance(rng, 0.5):
            small = supply.take("landmark", lambda rng: faces.paint_landmark_card(rng, supply), 0.3)
            return small, faces.LANDMARK_CARD_SIZE[0] / _TILE_MM
        leaflet = supply.take("leaflet", lambda rng: faces.paint_leaflet(rng, supply), 0.3)
        return leaflet, rng.uniform(2, 4.5)

    places = []
    for _ in range(pick(rng, (0, 1, 2, 3))):
        sprite, width = paint(rng)
        at, angle = rng.uniform(-reach, reach, 2) * 0.8, rng.uniform(0, 2 * np.pi)
        step = rotation(angle) @ (0, rng.uniform(0.85, 1.1))
        for row in pick(rng, ((0,), (-1, 1, 0))) if width < 2 else (0,):
            piece = Piece(sprite, at + step * row, width, angle)
            stage.lay([piece])
        places.append(_on_table(piece) @ affine(np.eye(2), (0, -28)))
    return places


def _lay_game_pieces(
    rng: Generator, supply: Supply, stage: Stage, reach: float, tiles: int
) -> None:
    def tile(rng: Generator) -> Array:
        # Snow between two dark things is what looks most like a panel.
        habitats = (*Habitat, Habitat.MOUNTAIN, Habitat.MOUNTAIN)
        ground = paint_ground(rng, pick(rng, habitats), pick(rng, habitats))
        return paint_tile(
            rng, ground, [supply.disc(pick(rng, ANIMALS)) for _ in range(rng.integers(1, 4))]
        )

    at, angle = rng.uniform(-reach, reach, 2) * 0.7, rng.uniform(0, 2 * np.pi)
    places = [Hex(0, 0)]
    for _ in range(tiles):
        places.append(pick(rng, pick(rng, places).neighbours()))
    spots = [at + rotation(angle) @ place.position for place in dict.fromkeys(places)]
    stage.lay(Piece(supply.take("tile", tile, 0.03), spot, SPAN, angle) for spot in spots)
    tokens = (spot for spot in spots if chance(rng, 0.6))
    stage.lay(
        Piece(supply.disc(pick(rng, ANIMALS)), spot, 0.58, rng.uniform(0, 7)) for spot in tokens
    )
    for _ in range(rng.integers(0, 3)):
        paint = pick(rng, (clutter.paint_bag, clutter.paint_oddment, clutter.paint_score_pad))
        spot = rng.uniform(-reach, reach, 2)
        stage.lay([Piece(supply.take(paint, paint), spot, rng.uniform(1, 4), rng.uniform(0, 7))])


def _seen(dealt: list[tuple[Card, Array]], to_pixels: Array, size: int) -> list[SeenCard]:
    seen = []
    for index, (card, place) in enumerate(dealt):
        spots = project(to_pixels @ place, _PANEL_SPOTS)
        showing = ((spots >= 0) & (spots < size)).all(axis=1)
        for _, above in dealt[index + 1 :]:
            on_it = project(np.linalg.inv(above) @ place, _PANEL_SPOTS)
            showing &= (np.abs(on_it - CENTER) > CENTER).any(axis=1)
        seen.append(SeenCard(card, to_pixels @ place, float(showing.mean())))
    return seen
