"""The panel that corrects one tile. Only its words are here; web/tile_panel.js fills it in."""

from __future__ import annotations

from functools import cache

import htpy as h
from htpy import Node
from markupsafe import Markup

from cascadia_scorer.languages import _, current_language, pgettext, word
from cascadia_scorer.ui.parts.board import tool
from cascadia_scorer.ui.parts.controls import Attributes, badge, button, icon, pressed
from cascadia_scorer.ui.parts.undo import undo_tool
from models.messages import title
from models.tiles import Animal, Habitat

_SPLITS = ("6", "3+3", "4+2", "2+2+2")
_MOST_PARTS = 3


def tile_panel(total: Node, *, with_landmarks: bool) -> Node:
    why_it_closed = {
        "data-new-photo": _("This landscape has a new photo. Check it again."),
        "data-new-player": _("Another phone has renamed, moved or removed this player."),
        "data-finished": _("Another phone has finished this game."),
    }
    label = _("Correct a tile")
    return h.dialog(".drawer.tile-panel", why_it_closed, id="tile-panel", aria_label=label)[
        h.div(".drawer-body")[
            h.div(".close-up-row")[h.div("#close-up.own"), total],
            _choices(current_language(), with_landmarks),
            h.div(".panel-foot")[
                h.div(".tools")[undo_tool(), _tools(current_language())],
                button(".primary", _does("done"))[
                    h.span(".if-sure")[_("Done")],
                    h.span(".if-doubt.needs-tile")[_("Keep it as it is")],
                    h.span(".if-doubt.if-no-tile")[_("No tile here")],
                ],
            ],
        ]
    ]


@cache
def _tools(language: str) -> Markup:
    return Markup(
        h.fragment[
            tool("turn-left", _("Turn left"), _does("turn", "-1"), {"data-repeat": True}),
            tool("turn-right", _("Turn right"), _does("turn", "1"), {"data-repeat": True}),
            tool("trash", _("Remove tile"), _does("remove")),
        ]
    )


@cache
def _choices(language: str, with_landmarks: bool) -> Markup:
    """The same for every tile, so it is made once in each `language`."""
    nothing = _choice("piece", "", icon("close"), pgettext("no animal on a tile", "None"))
    animals = [_choice("piece", it, badge(it), word(title(it))) for it in Animal]
    landmarks = [_choice("piece", it, badge(it), _habitat_label(it)) for it in Habitat]
    return Markup(
        h.div(".own.tile-choices", id=f"choices-{language}-{with_landmarks}")[
            h.div(".note.doubt.if-doubt")[
                h.p("#doubt-note"),
                button(".chip", _does("instead"))[h.span("#instead"), h.span("#doubt-answer")],
            ],
            _group(_("Animal"), [*animals, nothing], ".needs-tile"),
            [_habitat_row(part) for part in range(_MOST_PARTS)],
            with_landmarks
            and [_landmarks_tiles(), _group(_("Landmark"), landmarks, ".needs-tile")],
        ]
    )


def _habitat_row(part: int) -> Node:
    """Its diagram shows which edges it paints."""
    label = _("Habitat {number}", number=part + 1)
    return h.div(".choices.habitats", role="group", aria_label=label, data_part=part)[
        h.span(".part-diagram"),
        [_choice("habitat", f"{part} {it}", badge(it), _habitat_label(it)) for it in Habitat],
    ]


def _habitat_label(habitat: Habitat) -> str:
    """Some languages' word for wetland is too long for a choice."""
    if habitat is Habitat.WETLAND:
        return pgettext("short choice in the tile panel", "Wetland")
    return word(title(habitat))


def _landmarks_tiles() -> Node:
    splits = [button(".choice", _does("split", it), pressed(False))[it] for it in _SPLITS]
    keystone = _choice("keystone", "", icon("nature"), _("Keystone"))
    return _group(_("Edges of each habitat"), [*splits, keystone], ".needs-tile")


def _group(label: str, choices: list[Node] | list[h.Element], style: str) -> Node:
    return h.div(f".choice-group{style}", role="group", aria_label=label)[
        h.small[label], h.div(".choices")[choices]
    ]


def _choice(action: str, value: str, picture: Node, label: str) -> h.Element:
    return button(".choice", _does(action, value), pressed(False))[picture, h.span[label]]


def _does(action: str, value: str = "") -> Attributes:
    return {"data-tile": action, "data-value": value}
