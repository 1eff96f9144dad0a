"""Buttons, links and fields. Each says in `data-` attributes what a tap does; see web/taps.js."""

from __future__ import annotations

import json
from collections.abc import Iterable, Mapping
from functools import cache
from urllib.parse import urlencode

import htpy as h
from htpy import Node
from markupsafe import Markup

from cascadia_scorer.languages import _
from cascadia_scorer.play.commands.base import Command
from cascadia_scorer.play.filing import Destination
from cascadia_scorer.ui.location import Location, View
from models.hexes import Hex
from models.tiles import Animal, Habitat

Attributes = Mapping[str, str | int | bool | None]


@cache
def icon(name: str) -> Markup:
    return Markup('<svg class="icon" aria-hidden="true"><use href="#icon-{}"/></svg>').format(name)


@cache
def badge(kind: Animal | Habitat) -> Markup:
    svg = '<svg class="badge" viewBox="-106 -106 212 212" aria-hidden="true">'
    return Markup(svg + '<use href="#badge-{}"/></svg>').format(kind)


def art(name: str) -> Node:
    return h.img(".art", src=f"web/art/{name}.svg", alt="", width=240, height=160)


def sends(command: Command, then: View | None = None) -> Attributes:
    return {"data-command": command.model_dump_json(), "data-then": then}


def opens(drawer_id: str) -> Attributes:
    return {"data-open": drawer_id, "aria-haspopup": "dialog"}


def lights(places: Iterable[Hex]) -> Attributes:
    return {"data-light": json.dumps(sorted(places)), "aria-pressed": "false"}


def picks_photo(source: str, to: Destination) -> Attributes:
    """Makes a control open the "camera" or the "gallery"."""
    return {"data-photo": source, "data-to": urlencode(to.model_dump(exclude_defaults=True))}


def pressed(is_on: bool) -> Attributes:
    return {"aria-pressed": "true" if is_on else "false"}


def button(style: str, *attributes: Attributes) -> h.Element:
    """A button, in a `style` such as ".primary"."""
    merged = {name: value for each in attributes for name, value in each.items()}
    return h.button(style, merged, type="button")


def link(style: str, location: Location, *, replaces: bool = False) -> h.Element:
    return h.a(style, href=location.link, data_replace=replaces)


def icon_link(name: str, label: str, location: Location, *, replaces: bool = False) -> Node:
    return h.a(".round", href=location.link, aria_label=label, data_replace=replaces)[icon(name)]


def back_link(location: Location) -> Node:
    """Goes back as the browser's Back does, or to `location` if the player came by a link."""
    return h.a(".round", href=location.link, aria_label=_("Back"), data_back=True)[icon("back")]


def camera_button(style: str, label: str, to: Destination) -> Node:
    return button(style, picks_photo("camera", to))[icon("camera"), h.span[label]]


def gallery_button(style: str, to: Destination) -> Node:
    label = h.span[_("Choose from gallery")]
    return button(style, picks_photo("gallery", to))[icon("gallery"), label]


def switch(label: str, hint: str | None, is_on: bool, flip: Command) -> Node:
    state = {"role": "switch", "aria-checked": "true" if is_on else "false"}
    return button(".row", state, sends(flip))[
        h.span(".grow")[label, hint and h.small[hint]], h.span(".switch")
    ]


def number_field(
    field_id: str,
    command: Command,
    value: int | None,
    bounds: tuple[int, int],
    *,
    placeholder: str = "",
    label: str | None = None,
) -> Node:
    """Sends `command` with its `value` filled in. An empty field sends none."""
    return h.input(
        ".number",
        sends(command),
        id=field_id,
        data_field="value",
        type="number",
        # A phone's number keypad has no minus sign.
        inputmode="numeric" if bounds[0] >= 0 else None,
        enterkeyhint="next",
        min=bounds[0],
        max=bounds[1],
        value="" if value is None else str(value),
        placeholder=placeholder,
        aria_label=label,
    )
