"""One player's column of the pad, to type into: all of it for a friend with no photo, or a cell."""

from __future__ import annotations

import htpy as h
from htpy import Node

from languages import _, word
from models.game import MAX_NATURE_TOKENS, MAX_TYPED_POINTS
from models.messages import title
from models.table import Seat, Table
from models.tiles import Animal, Habitat
from play.commands.base import Command
from play.commands.corrections import (
    SetNature,
    TypeCorridor,
    TypeExtra,
    TypeLandmark,
    TypeWildlife,
)
from play.queries import GameState
from scoring.points import Score
from ui.context import Context, Screen
from ui.location import Location, View
from ui.parts.controls import badge, button, icon, link, number_field, picks_photo, sends
from ui.parts.layout import game_bar, menu_label, note, section
from ui.screens import player, player_menu


def draw(context: Context, state: GameState, seat: Seat) -> Screen:
    table, has_tiles = state.table, bool(seat.holding.landscape)
    if has_tiles:
        hint = _("A typed number replaces the counted one. Clear it to bring that back.")
    else:
        hint = _("Type each species’ points and each largest corridor. Bonuses are worked out.")
    index = state.index(seat)
    body = [
        player.heading(context, state, seat),
        h.p(".hint")[hint],
        section(_("Wildlife points"), _rows(state, seat, list(Animal))),
        section(_("Largest corridors"), _rows(state, seat, list(Habitat))),
        h.div(".menu")[field_row(state, seat, "nature"), field_row(state, seat, "extra")],
        table.setup.expansion
        and section(
            _("Landmark cards’ points"), h.div(".menu")[field_row(state, seat, "landmarks")]
        ),
        player_menu.card_set_choice(state, seat),
        [note(word(it.message)) for it in state.findings if index in it.seats and not has_tiles],
        not has_tiles and _other_ways(table, seat),
    ]
    back = Location(View.LANDSCAPE, table.id, seat.id) if has_tiles else Location(game=table.id)
    actions = link(".primary", back)[_("Done")]
    return Screen(word(seat.name), game_bar(table, View.LANDSCAPE), body, actions)


def field_row(state: GameState, seat: Seat, topic: str) -> Node:
    """The field, or fields, for one row of the pad."""
    holding, typed = seat.holding, seat.holding.typed
    game, held = state.table.id, seat.holding_id
    sheet = state.scored.sheet[state.index(seat)] if state.scored and holding.landscape else None
    if topic == "nature":
        count = holding.nature_tokens if holding.nature_given or holding.sighting else None
        command: Command = SetNature(game=game, holding=held)
        label = _("Nature tokens")
        return _row(seat, topic, icon("nature"), label, command, count, (0, MAX_NATURE_TOKENS))
    if topic == "extra":
        command = TypeExtra(game=game, holding=held)
        bounds = (-MAX_TYPED_POINTS, MAX_TYPED_POINTS)
        hint = _("For promo cards and house rules")
        label = _("Extra points")
        return _row(seat, topic, icon("plus"), label, command, typed.extra or None, bounds, hint)
    if topic == "landmarks":
        return [
            _override(
                seat,
                habitat,
                TypeLandmark(game=game, holding=held, habitat=habitat),
                typed.landmarks.get(habitat),
                sheet.landmarks.get(habitat) if sheet else None,
            )
            for habitat in Habitat
        ]
    if topic in tuple(Animal):
        animal = Animal(topic)
        command = TypeWildlife(game=game, holding=held, animal=animal)
        score = sheet.wildlife[animal] if sheet else None
        return _override(seat, animal, command, typed.wildlife.get(animal), score)
    habitat = Habitat(topic)
    command = TypeCorridor(game=game, holding=held, habitat=habitat)
    score = sheet.corridors[habitat] if sheet else None
    return _override(seat, habitat, command, typed.corridors.get(habitat), score)


def _rows(state: GameState, seat: Seat, topics: list[str]) -> Node:
    return h.div(".menu")[[field_row(state, seat, topic) for topic in topics]]


def _override(
    seat: Seat, kind: Animal | Habitat, command: Command, value: int | None, score: Score | None
) -> Node:
    counted = score and (score.counted if score.is_typed else score.points)
    restore = None
    if value is not None and counted is not None:
        restore = button(".chip", sends(command))[
            icon("undo"), _("Back to {points}", points=counted)
        ]
    field_id = f"{type(command).__name__}-{kind}-{seat.holding_id}"
    placeholder = "" if counted is None else str(counted)
    return h.div(".row")[
        badge(kind),
        h.label(".grow", for_=field_id)[word(title(kind))],
        restore,
        number_field(field_id, command, value, (0, MAX_TYPED_POINTS), placeholder=placeholder),
    ]


def _row(
    seat: Seat,
    topic: str,
    symbol: Node,
    label: str,
    command: Command,
    value: int | None,
    bounds: tuple[int, int],
    hint: str | None = None,
) -> Node:
    field_id = f"{topic}-{seat.holding_id}"
    return h.div(".row")[
        symbol,
        h.label(".grow", for_=field_id)[label, hint and h.small[hint]],
        number_field(field_id, command, value, bounds, placeholder="0"),
    ]


def _other_ways(table: Table, seat: Seat) -> Node:
    to = player_menu.retake_destination(table, seat)
    by_hand = Location(View.LANDSCAPE, table.id, seat.id, topic="tiles")
    return h.div(".menu")[
        button(".row", picks_photo("camera", to))[menu_label("camera", _("Take a photo"))],
        link(".row", by_hand)[menu_label("grid", _("Enter tiles by hand"))],
        player_menu.remove_row(table, seat),
    ]
