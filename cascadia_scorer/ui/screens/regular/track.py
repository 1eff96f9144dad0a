"""The achievement track: a winding trail of hexes, and the list of what is ticked."""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from math import sqrt

import htpy as h
from htpy import Node
from markupsafe import Markup

from cascadia_scorer.languages import _, long_date, ngettext, word
from cascadia_scorer.reports.svg import badge_svg, points_attribute
from cascadia_scorer.storage.records import Placing
from cascadia_scorer.ui.location import Location
from cascadia_scorer.ui.parts.controls import icon, link
from cascadia_scorer.ui.parts.layout import section
from cascadia_scorer.ui.screens.regular.figures import disclosure
from models.hexes import Point
from models.messages import title
from models.tiles import Habitat
from scoring.achievements import MILESTONES, NORMAL, RESTRICTIONS, SCENARIOS, TRACK_LENGTH, describe

_STEPS_IN_A_ROW = 10
# In the picture's own units, which are about pixels on a phone.
_PITCH = 34
_ROW_HEIGHT = 42
_HEX_RADIUS = 16
_HEX = points_attribute(
    (x * _HEX_RADIUS * sqrt(3) / 2, y * _HEX_RADIUS / 2)
    for x, y in ((0, -2), (1, -1), (1, 1), (0, 2), (-1, 1), (-1, -1))
)
_HABITATS = {title(habitat): habitat for habitat in Habitat}


def achievement_track(ticked: Mapping[str, Placing]) -> Node:
    steps = len(ticked)
    progress = ngettext(
        "{count} of {length} steps", "{count} of {length} steps", steps, length=TRACK_LENGTH
    )
    lists = [
        (_("Scenarios"), (f"scenario-{number}" for number in SCENARIOS)),
        (_("Normal games"), (f"normal-{number}" for number in NORMAL)),
        (_("Rule restrictions"), (f"restriction-{number}" for number in RESTRICTIONS)),
    ]
    return section(
        _("Achievements"),
        h.div(".menu")[
            h.div(".chart")[h.p[h.b[progress], h.small[_outlook(steps)]], _trail(steps)],
            [_checklist(label, ids, ticked) for label, ids in lists],
        ],
    )


def _outlook(steps: int) -> str:
    goal = next((step for step in sorted(MILESTONES) if step > steps), None)
    if goal is None:
        return _("The track is complete: {milestone}!", milestone=MILESTONES[TRACK_LENGTH])
    return ngettext(
        "{count} step to the next milestone: {milestone}",
        "{count} steps to the next milestone: {milestone}",
        goal - steps,
        milestone=MILESTONES[goal],
    )


def _trail(steps: int) -> Node:
    """The words above it say all that it shows."""
    places = [_place(index) for index in range(TRACK_LENGTH)]
    box = f"0 0 {_STEPS_IN_A_ROW * _PITCH} {TRACK_LENGTH // _STEPS_IN_A_ROW * _ROW_HEIGHT}"
    return h.svg(".trail", viewBox=box, aria_hidden="true")[
        h.polyline(points=points_attribute(places)),
        h.polyline(".reached", points=points_attribute(places[:steps])),
        [_step(number, place, steps) for number, place in enumerate(places, 1)],
    ]


def _place(index: int) -> Point:
    row, along = divmod(index, _STEPS_IN_A_ROW)
    column = _STEPS_IN_A_ROW - 1 - along if row % 2 else along
    return (column + 0.5) * _PITCH, (row + 0.5) * _ROW_HEIGHT


def _step(number: int, place: Point, steps: int) -> Node:
    face: Node
    if number == TRACK_LENGTH:
        face = _symbol("trophy")
    elif number in MILESTONES:
        face = Markup(badge_svg(_HABITATS[MILESTONES[number]], (0, 0), _HEX_RADIUS * 0.72))
    else:
        face = _symbol("check") if number <= steps else h.text[number]
    styles = {"reached": number <= steps, "milestone": number in MILESTONES}
    return h.g(class_=styles, transform=f"translate({points_attribute([place])})")[
        h.polygon(points=_HEX), face
    ]


def _symbol(name: str) -> Node:
    return h.use(href=f"#icon-{name}", x=-9, y=-9, width=18, height=18)


def _checklist(label: str, ids: Iterable[str], ticked: Mapping[str, Placing]) -> Node:
    """Those that are ticked come first."""
    listed = sorted(ids, key=lambda it: it not in ticked)
    tally = _("{ticked} of {all}", ticked=sum(it in ticked for it in listed), all=len(listed))
    return disclosure(
        [h.span(".grow")[label], h.span(".tick-count")[tally]],
        [_achievement(it, ticked.get(it)) for it in listed],
    )


def _achievement(achievement: str, finish: Placing | None) -> Node:
    text = word(describe(achievement))
    if not finish:
        mark = h.span(".unticked", role="img", aria_label=_("Not ticked yet"))
        return h.div(".row.faint")[mark, h.span(".grow")[text]]
    return link(".row", Location(game=finish.game_id))[
        h.span(".met", role="img", aria_label=_("Ticked"))[icon("check")],
        h.span(".grow")[text, h.small[long_date(finish.day)]],
    ]
