"""The colours and plain shapes that the parts of the shared picture have in common."""

from __future__ import annotations

from cascadia_scorer.reports.svg import Box, points_attribute
from models.hexes import Point
from models.silhouettes import parse_outline

WIDTH = 720
MARGIN = 24
GAP = 12

PAPER = "#f7f4ec"
CARD = "#ffffff"
RULE = "#e4dfd0"
SHADE = "#ece7d8"
FAINT_INK = "#62665f"
GREEN = "#17604a"
DEEP_GREEN = "#0e4535"
GOLD = "#e9a820"
PALE_GOLD = "#fdf0d0"

_STAR = parse_outline(
    "0,-100 27,-37 95,-31 44,14 59,81 0,46 -59,81 -44,14 -95,-31 -27,-37",
)


def box_svg(box: Box, colour: str, *, radius: float = 0, border: str | None = None) -> str:
    left, top, width, height = box
    outline = f' stroke="{border}" stroke-width="2"' if border else ""
    return (
        f'<rect x="{left:.1f}" y="{top:.1f}" width="{width:.1f}" height="{height:.1f}" '
        f'rx="{radius}" fill="{colour}"{outline}/>'
    )


def winner_star(center: Point, radius: float) -> str:
    corners = ((center[0] + x * radius / 100, center[1] + y * radius / 100) for x, y in _STAR)
    return f'<polygon class="winner" points="{points_attribute(corners)}" fill="{GOLD}"/>'


def pencil(center: Point) -> str:
    """The mark of a typed number, as in the app."""
    path = f"M{points_attribute([center])}m-6 6 1-4 8-8 3 3-8 8z"
    return f'<path class="typed" d="{path}" fill="none" stroke="{FAINT_INK}" stroke-width="1.3"/>'
