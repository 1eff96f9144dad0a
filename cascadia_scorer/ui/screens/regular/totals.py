"""A regular's totals, game after game."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from itertools import count
from statistics import fmean

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, long_date, ngettext
from cascadia_scorer.play.records import Record
from cascadia_scorer.play.summaries import Figure
from cascadia_scorer.storage.records import Placing
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import icon, link
from cascadia_scorer.ui.parts.layout import menu_label, section
from cascadia_scorer.ui.parts.numbers import percent, roughly, tenths, whole
from cascadia_scorer.ui.screens.regular.figures import Key, legend, trend
from models.table import Regular

# How many games fit side by side on a 320 px phone: each with its total, and each with its mark.
_MOST_LABELLED = 8
_MOST_MARKED = 24
# A longer history is a cloud of dots, and a line that averages over a tenth of it, or this many.
_FEWEST_SMOOTHED = 5
_MOST_GRID_LINES = 7
_STRETCHED = {"viewBox": "0 0 100 100", "preserveAspectRatio": "none"}


@dataclass(frozen=True)
class _Plot:
    """Places are shares of the picture, so that it fits any width and its text keeps its size."""

    games: int
    low: float
    high: float

    def x(self, game: int) -> float:
        return (game + 0.5) / self.games

    def y(self, total: float) -> float:
        return (self.high - total) / (self.high - self.low)

    def points(self, totals: Sequence[float]) -> list[str]:
        """Where the last games' totals lie on the chart, in hundredths."""
        numbered = enumerate(totals, self.games - len(totals))
        return [f"{100 * self.x(game):.1f},{100 * self.y(total):.1f}" for game, total in numbered]

    def line(self, style: str, totals: Sequence[float]) -> Node:
        return h.svg(_STRETCHED)[h.polyline(style, points=" ".join(self.points(totals)))]

    def level(self, style: str, total: float) -> Node:
        y = percent(self.y(total))
        return h.line(style, x1=0, x2="100%", y1=y, y2=y)


def totals_over_time(regular: Regular, record: Record) -> Node:
    if not (totals := record.totals):
        return None
    average = record.group_average
    group = average.points if average else None
    grid = _grid_lines(totals if group is None else [*totals, group])
    plot = _Plot(len(totals), grid[0], grid[-1])
    marks, keys = (_each_game if len(totals) <= _MOST_MARKED else _cloud)(plot, record)
    if average:
        label = _("Group average: {points}", points=roughly(average, tenths))
        keys.append((".group-line", label))
    first, last = (long_date(record.latest[at].day) for at in (0, -1))
    picture = h.svg(".totals", role="img", aria_label=_summary(totals))[
        [
            [plot.level(".grid-line", it), h.text(".scale", x=-6, y=percent(plot.y(it)))[whole(it)]]
            for it in grid
        ],
        group is not None and plot.level(".group-line", group),
        marks,
    ]
    latest = ngettext("The latest {count} game", "The latest {count} games", len(totals))
    return section(
        latest if len(totals) < record.summary.games else _("Totals over time"),
        h.div(".menu")[
            h.div(".chart")[
                trend(record),
                picture,
                h.div(".chart-dates")[h.span[first], first != last and h.span[last]],
                legend(*keys),
            ],
            link(".row", Location(View.HISTORY, player=regular.id))[
                menu_label("history", _("Past games")), icon("forward")
            ],
        ],
        style=".over-time",
    )


def _grid_lines(totals: Sequence[float]) -> range:
    """Round numbers, from below the lowest total to above the highest."""
    steps = (digit * 10**power for power in count() for digit in (5, 10, 20))
    grids = (
        range(int((min(totals) - 1) // step) * step, int(max(totals) // step + 2) * step, step)
        for step in steps
    )
    return next(grid for grid in grids if len(grid) <= _MOST_GRID_LINES)


def _each_game(plot: _Plot, record: Record) -> tuple[Node, list[Key]]:
    totals, has_room = record.totals, plot.games <= _MOST_LABELLED
    best = totals.index(max(totals))
    marks = [
        _mark(plot, game, it, is_win=it.is_winner, is_labelled=has_room or game == best)
        for game, it in enumerate(record.latest)
    ]
    has_win = any(it.is_winner for it in record.latest)
    return [plot.line(".own-line", totals), marks], [(".win", _("A win"))] if has_win else []


def _cloud(plot: _Plot, record: Record) -> tuple[Node, list[Key]]:
    totals = record.totals
    span, best = max(len(totals) // 10, _FEWEST_SMOOTHED), totals.index(max(totals))
    running = [fmean(totals[end - span : end]) for end in range(span, len(totals) + 1)]
    # A stroke of no length is a dot that stays round however the picture is stretched.
    dots = h.path(".cloud", d="".join(f"M{point}h0" for point in plot.points(totals)))
    marks = [
        h.svg(_STRETCHED)[dots],
        plot.line(".own-line", running),
        _mark(plot, best, record.latest[best], is_win=False, is_labelled=True),
    ]
    label = ngettext("Average over {count} game", "Average over {count} games", span)
    return marks, [(".cloud", _("One game")), (".own-line", label)]


def _mark(plot: _Plot, game: int, placing: Placing, *, is_win: bool, is_labelled: bool) -> Node:
    star = h.use(".win", href="#icon-star", x=-10, y=-11, width=20, height=20)
    label = roughly(Figure(placing.total, placing.is_exact), whole)
    return h.svg(x=percent(plot.x(game)), y=percent(plot.y(placing.total)))[
        star if is_win else h.circle(r=4), is_labelled and h.text(y=-13)[label]
    ]


def _summary(totals: Sequence[int]) -> str:
    return _(
        "A chart of totals. Lowest: {lowest}. Highest: {highest}. Latest: {latest}.",
        lowest=whole(min(totals)),
        highest=whole(max(totals)),
        latest=whole(totals[-1]),
    )
