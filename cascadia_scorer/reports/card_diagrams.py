"""A small wordless drawing for each wildlife card: example boards, with their points.

A board is written row by row, with "/" between rows, and each row starts half a tile to the right
of the one above. A tile is its animal's initial, or "." with no animal, and then its habitat's
initial if that matters. "-" skips a place, and "o" draws attention to a place with no tile.
"""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import combinations

from cascadia_scorer.reports.svg import Box, badge_svg, bounding_box, points_attribute
from cascadia_scorer.reports.symbols import HABITAT_COLOURS, SYMBOLS, ink_on
from models.game import Variant
from models.hexes import CORNERS, Hex, Point
from models.tiles import Animal, Habitat

Examples = Mapping[str, int]
"""Boards, and the points that the card pays for each."""

CARD_EXAMPLES: dict[Animal, dict[str, Examples]] = {
    Animal.BEAR: {
        "A": {"B / B": 4, "B . B / B . B": 11},
        "B": {"B B / B": 10, "B B / - B": 10},
        "C": {"B": 2, "B / B": 5, "B B / B": 8},
        "D": {"B / B": 5, "B B / B": 8, "B B / B B": 13},
        "E": {"- . . / . B o / . .": 3},
        "F": {"E B B H / S B F": 12},
        "G": {"Bf / B": 5, "Bf . B / B . Bf": 12},
    },
    Animal.ELK: {
        "A": {"E E": 5, "E E E": 9, "E E E E": 13},
        "B": {"E / E": 5, "E E / E": 9, "E E / E E": 13},
        "C": {"E E / - E": 7, "E E E / E E": 14},
        "D": {"- E E / E .": 8, "- E E / E . E / E E": 21},
        "E": {"- E E / E .": 10, "E E E": 0},
        "F": {"E E / E": 13, "E E B / E F": 11},
        "G": {"Ep": 3, "Ep / E": 6, "Ep E / E E": 14},
    },
    Animal.SALMON: {
        "A": {"- S S - S S / S - S S": 25},
        "B": {"S S / - S": 9, "S S - S / - S S": 17},
        "C": {"S / S": 0, "S S / - S": 10},
        "D": {"B S S E / - H S F": 7},
        "E": {"S / S S / - S": 13, "S S S": 0},
        "F": {"S S S / B - B": 9},
        "G": {"Sr": 3, "Sr Sr / - S": 9},
    },
    Animal.HAWK: {
        "A": {"H . H / . .": 5, "H / H": 0},
        "B": {"H . H": 5, "H . H . H": 9},
        "C": {"H . H / . . / H": 9},
        "D": {"H B H": 4, "H B E F H": 9},
        "E": {"H . H": 7, "H . H . H": 0},
        "F": {"H . F": 2, "H . F . H": 5},
        "G": {"H .m .p .f H": 7},
    },
    Animal.FOX: {
        "A": {"- B E / S F H / . .": 4},
        "B": {"- B B / H F S / H S": 7},
        "C": {"- H H / H F B / H .": 4},
        "D": {"- B B . / H F F S / H . S": 9},
        "E": {"- B E / H F S / . .": 2, "- B E / H F S / H B": 4},
        "F": {"B F H": 4, "B F H / S": 0},
        "G": {"- .m .f / .r F .p / .r .w": 5},
    },
}
VARIANT_EXAMPLES: dict[Variant, Examples] = {
    Variant.FAMILY: {"H": 2, "S / S": 5, "F F / F": 9},
    Variant.INTERMEDIATE: {"S / S": 5, "F F / F": 8, "H H / H H": 12},
}

# What a hawk looks for on each card that has sight lines.
_SEEN_BY_HAWKS = {**dict.fromkeys("BCDEG", Animal.HAWK), "F": Animal.FOX}

_ANIMALS = {animal[0].upper(): animal for animal in Animal}
_HABITATS = {habitat[0]: habitat for habitat in Habitat}

# In pixels, at the size that the drawing is made for.
_WIDTH, _HEIGHT = 150, 64
_MARGIN = 1
_GAP_ACROSS, _GAP_DOWN = 10, 1
_NUMERAL_WIDTH, _NUMERAL_HEIGHT = 28, 15
_LARGEST_TILE = 28

# In the units that a board is drawn in, before it is scaled to fit.
_TILE = 100
_TOKEN_RADIUS = 42


@dataclass(frozen=True, slots=True)
class Spot:
    """One place on an example board."""

    animal: Animal | None
    habitat: Habitat | None
    has_tile: bool


Board = dict[Hex, Spot]


@dataclass(frozen=True, slots=True)
class _Layout:
    scale: float
    corners: list[Point]
    """The top left of each board."""
    numerals: list[Point]


@cache
def card_diagram(animal: Animal, letter: str) -> str:
    """A whole SVG. The page must hold `symbol_definitions()`, and gives it its text colour."""
    seen = _SEEN_BY_HAWKS.get(letter) if animal is Animal.HAWK else None
    return _diagram(CARD_EXAMPLES[animal][letter], {animal}, seen)


@cache
def variant_diagram(variant: Variant) -> str:
    return _diagram(VARIANT_EXAMPLES[variant], set(Animal), None)


def parse_board(text: str) -> Board:
    return {
        Hex(q, r): Spot(_ANIMALS.get(cell[0]), _HABITATS.get(cell[1:]), has_tile=cell != "o")
        for r, row in enumerate(text.split("/"))
        for q, cell in enumerate(row.split())
        if cell != "-"
    }


def _diagram(examples: Examples, scorers: set[Animal], seen: Animal | None) -> str:
    boards = [parse_board(text) for text in examples]
    boxes = [bounding_box(map(_outline, board), 0) for board in boards]
    layout = max(_side_by_side(boxes), _stacked(boxes), key=lambda each: each.scale)
    parts = []
    for board, points, (left, top, _, _), (x, y), numeral in zip(
        boards, examples.values(), boxes, layout.corners, layout.numerals, strict=True
    ):
        origin = points_attribute([(x - left * layout.scale, y - top * layout.scale)])
        parts.append(
            f'<g transform="translate({origin}) scale({layout.scale:.3f})" '
            f'opacity="{1 if points else 0.5}">{_board_svg(board, scorers, seen)}</g>'
            f'<text x="{numeral[0]:.1f}" y="{numeral[1]:.1f}" dy=".36em">{points}</text>'
        )
    return (
        f'<svg viewBox="0 0 {_WIDTH} {_HEIGHT}" aria-hidden="true" fill="currentColor" '
        f'font-size="14" font-weight="700" text-anchor="middle">{"".join(parts)}</svg>'
    )


def _side_by_side(boxes: list[Box]) -> _Layout:
    """Each board over its points."""
    gaps = _GAP_ACROSS * (len(boxes) - 1)
    width, height = sum(box[2] for box in boxes), max(box[3] for box in boxes)
    scale = _fit(width, height, spare=(gaps, _NUMERAL_HEIGHT))
    x = (_WIDTH - width * scale - gaps) / 2
    floor = (_HEIGHT + height * scale - _NUMERAL_HEIGHT) / 2
    corners, numerals = [], []
    for _, _, wide, tall in boxes:
        corners.append((x, floor - (height + tall) * scale / 2))
        numerals.append((x + wide * scale / 2, floor + _NUMERAL_HEIGHT * 0.6))
        x += wide * scale + _GAP_ACROSS
    return _Layout(scale, corners, numerals)


def _stacked(boxes: list[Box]) -> _Layout:
    """Each board to the left of its points."""
    gaps = _GAP_DOWN * (len(boxes) - 1)
    width, height = max(box[2] for box in boxes), sum(box[3] for box in boxes)
    scale = _fit(width, height, spare=(_NUMERAL_WIDTH, gaps))
    right = (_WIDTH + width * scale - _NUMERAL_WIDTH) / 2
    y = (_HEIGHT - height * scale - gaps) / 2
    corners, numerals = [], []
    for _, _, wide, tall in boxes:
        corners.append((right - wide * scale, y))
        numerals.append((right + _NUMERAL_WIDTH / 2, y + tall * scale / 2))
        y += tall * scale + _GAP_DOWN
    return _Layout(scale, corners, numerals)


def _fit(width: float, height: float, spare: Point) -> float:
    """The largest scale that leaves `spare` pixels across and down."""
    across, down = _WIDTH - 2 * _MARGIN - spare[0], _HEIGHT - 2 * _MARGIN - spare[1]
    return min(across / width, down / height, _LARGEST_TILE / _TILE)


def _centre(place: Hex) -> Point:
    x, y = place.position
    return (x * _TILE, y * _TILE)


def _outline(place: Hex) -> list[Point]:
    x, y = _centre(place)
    return [(x + dx * _TILE, y + dy * _TILE) for dx, dy in CORNERS]


def _board_svg(board: Board, scorers: set[Animal], seen: Animal | None) -> str:
    tiles = (_tile_svg(place, spot, scorers) for place, spot in board.items())
    lines = (
        f'<polyline points="{points_attribute(map(_centre, ends))}" stroke="currentColor" '
        'stroke-width="9" stroke-dasharray="0 20" stroke-linecap="round"/>'
        for ends in _sight_lines(board, seen)
    )
    pieces = (piece for place, spot in board.items() for piece in _pieces_svg(place, spot))
    return "".join([*tiles, *lines, *pieces])


def _tile_svg(place: Hex, spot: Spot, scorers: set[Animal]) -> str:
    if not spot.has_tile:
        paint = 'fill="none" stroke-dasharray="10 9"'
    elif spot.habitat:
        paint = f'fill="{HABITAT_COLOURS[spot.habitat]}" stroke-opacity=".5"'
    elif spot.animal in scorers:
        paint = 'fill-opacity=".16" stroke-opacity=".6"'
    else:
        paint = 'fill-opacity=".04" stroke-opacity=".3"'
    return (
        f'<polygon points="{points_attribute(_outline(place))}" {paint} stroke="currentColor" '
        'stroke-width="4" stroke-linejoin="round"/>'
    )


def _pieces_svg(place: Hex, spot: Spot) -> Iterator[str]:
    """A habitat always shows its symbol, which moves to a corner to make room for a token."""
    x, y = _centre(place)
    if spot.animal and spot.habitat:
        yield badge_svg(spot.animal, (x + 3, y + 5), _TOKEN_RADIUS * 0.85)
        yield badge_svg(spot.habitat, (x - 30, y - 32), _TOKEN_RADIUS * 0.6)
    elif spot.animal:
        yield badge_svg(spot.animal, (x, y), _TOKEN_RADIUS)
    elif spot.habitat:
        size = _TOKEN_RADIUS / 100
        shape = ((x + dx * size, y + dy * size) for dx, dy in SYMBOLS[spot.habitat][1])
        yield f'<polygon points="{points_attribute(shape)}" fill="{ink_on(spot.habitat)}"/>'


def _sight_lines(board: Board, seen: Animal | None) -> Iterator[tuple[Hex, Hex]]:
    if not seen:
        return
    for first, second in combinations(board, 2):
        dq, dr = second.q - first.q, second.r - first.r
        on_an_axis = 0 in (dq, dr, dq + dr)
        if on_an_axis and {board[first].animal, board[second].animal} == {Animal.HAWK, seen}:
            yield first, second
