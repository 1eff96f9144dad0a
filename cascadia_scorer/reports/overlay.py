"""A photo with its reading drawn over it."""

from __future__ import annotations

from PIL import Image, ImageDraw

from cascadia_scorer.reports.shapes import Badge, Patch, inset, tile_shapes, width
from cascadia_scorer.reports.symbols import DOUBT_COLOUR, INK, SYMBOLS, ink_on
from models.reading import CardReading, LandscapeReading, PhotoReading

_LONG_SIDE = 1600
_SMOOTHING = 2  # Pillow draws hard edges, so we draw large and shrink.
_CARD_MARK = 48
"""Half the height of a scoring card's label, in pixels before shrinking."""


def draw_overlay(photo: Image.Image, reading: PhotoReading) -> Image.Image:
    """The photo may be a reduced copy of the one that was read."""
    scale = _LONG_SIDE * _SMOOTHING / max(reading.size)
    picture = photo.resize((round(reading.size[0] * scale), round(reading.size[1] * scale)))
    pen = ImageDraw.Draw(picture)
    for number, landscape in enumerate(reading.landscapes, 1):
        _draw_landscape(pen, landscape, scale)
        if len(reading.landscapes) > 1:
            x, y = min((read.center for read in landscape.tiles), key=lambda center: center[1])
            pen.text(
                (x * scale, y * scale),
                str(number),
                "white",
                anchor="md",
                font_size=160,
                stroke_width=10,
                stroke_fill=INK,
            )
    for card in reading.cards:
        _draw_card(pen, card, scale)
    return picture.reduce(_SMOOTHING)


def _draw_card(pen: ImageDraw.ImageDraw, card: CardReading, scale: float) -> None:
    x, y = (axis * scale for axis in card.center)
    if card.species:
        _draw_shape(pen, Badge(card.species, (x - _CARD_MARK, y), _CARD_MARK * 0.9))
    pen.text(
        (x, y),
        (card.letter or "?").capitalize(),
        "white" if card.letter else DOUBT_COLOUR,
        anchor="lm" if card.species else "mm",
        font_size=_CARD_MARK * 2,
        stroke_width=_CARD_MARK // 6,
        stroke_fill=INK,
    )


def _draw_landscape(pen: ImageDraw.ImageDraw, landscape: LandscapeReading, scale: float) -> None:
    outlines = {
        read.place: [(x * scale, y * scale) for x, y in landscape.outline(read.place)]
        for read in (*landscape.tiles, *landscape.maybe_missing)
    }
    for read in landscape.tiles:
        for shape in tile_shapes(read.tile, outlines[read.place], over_photo=True):
            _draw_shape(pen, shape)
    size = width(outlines[landscape.tiles[0].place])
    line = max(2, round(size * 0.05))
    for read in (*(read for read in landscape.tiles if read.doubtful), *landscape.maybe_missing):
        corner = inset(outlines[read.place], 0.65)[5]
        pen.circle(corner, size * 0.15, DOUBT_COLOUR, INK, line // 2)
        pen.text(corner, "?", INK, anchor="mm", font_size=max(size * 0.26, 4))
    for x, y in landscape.nature_points:
        pen.circle((x * scale, y * scale), size * 0.36, outline="white", width=line)


def _draw_shape(pen: ImageDraw.ImageDraw, shape: Patch | Badge) -> None:
    if isinstance(shape, Patch):
        pen.polygon(list(shape.points), shape.colour)
        return
    (x, y), unit = shape.center, shape.radius / 100
    colour, symbol = SYMBOLS[shape.kind]
    pen.circle(shape.center, shape.radius, colour, "white", max(1, round(8 * unit)))
    pen.polygon([(x + dx * unit, y + dy * unit) for dx, dy in symbol], ink_on(shape.kind))
