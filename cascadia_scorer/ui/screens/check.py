"""One player's landscape, to check against the table and correct."""

from __future__ import annotations

from collections import Counter

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, ngettext, word
from cascadia_scorer.play import steps
from cascadia_scorer.play.commands.corrections import SetNature
from cascadia_scorer.play.queries import GameState
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.board import Editing, board
from cascadia_scorer.ui.parts.controls import badge, button, icon, lights, link, number_field
from cascadia_scorer.ui.parts.layout import game_bar, note
from cascadia_scorer.ui.parts.tile_panel import tile_panel
from cascadia_scorer.ui.parts.undo import undo_question
from cascadia_scorer.ui.parts.warnings import warnings
from cascadia_scorer.ui.screens import landmarks, player, player_menu
from models.game import MAX_NATURE_TOKENS
from models.messages import title
from models.table import Seat, Table
from models.tiles import Animal, Habitat
from scoring.corridors import corridors


def draw(context: Context, state: GameState, seat: Seat) -> Screen:
    """All down to the Nature count stays in view, and the board takes the height that is left."""
    table = state.table
    editing = None if table.is_finished else _editing(context, state, seat)
    offer = landmarks.offer(table, seat) if editing else None
    warned = offer or warnings(context, state, seat)
    body = [
        player.heading(context, state, seat),
        board(table, seat, editing=editing),
        h.div(".facts-side")[
            h.div(".first-facts")[
                bool(warned) and h.div(".in-view")[warned],
                _nature(state, seat, has_room=not warned),
            ],
            offer is not None and warnings(context, state, seat),
            landmarks.cards(table, seat),
            _typed_over(table, seat),
            h.div(".card.counts")[_tally(seat), _corridors(seat)],
            player_menu.menu(context, state, seat),
        ],
        editing is not None
        and [
            tile_panel(player.total(state, seat), with_landmarks=table.setup.expansion),
            undo_question(context, table, seat, editing.last_step),
        ],
    ]
    actions = player.onward_actions(context, state, seat)
    return Screen(word(seat.name), game_bar(table, View.LANDSCAPE), body, actions, "wide check")


def _editing(context: Context, state: GameState, seat: Seat) -> Editing:
    last, undone = steps.last_and_undone(context.visit, seat)
    is_anothers = bool(last and steps.is_anothers(context.visit, last))
    return Editing(state.doubts(seat), last, undone, is_anothers)


def _tally(seat: Seat) -> Node:
    """Each count lights what it counts."""
    landscape = seat.holding.landscape
    animals = landscape.animals()
    tally = Counter(animals.values())
    species = [
        button(
            ".count",
            lights(at for at in animals if animals[at] is animal),
            {"aria-label": _("{animal:title}: {tokens}", animal=animal, tokens=tally[animal])},
        )[badge(animal), h.b[tally[animal]]]
        for animal in Animal
    ]
    return [
        h.h2(".tally")[
            ngettext("{count} tile", "{count} tiles", len(landscape)),
            " · ",
            ngettext("{count} animal", "{count} animals", len(animals)),
        ],
        h.div(".count-row")[species],
    ]


def _corridors(seat: Seat) -> Node:
    landscape = seat.holding.landscape
    largest = {it: max(corridors(landscape, it), key=len, default=frozenset()) for it in Habitat}
    sizes = [
        button(
            ".count",
            lights(area),
            {"aria-label": _("Largest {habitat} corridor: {size}", habitat=it, size=len(area))},
        )[badge(it), h.b[len(area)]]
        for it, area in largest.items()
    ]
    return [h.small[_("Largest corridors")], h.div(".count-row")[sizes]]


def _nature(state: GameState, seat: Seat, *, has_room: bool) -> Node:
    """An open count is asked beside the main button too, so this row may give way to a warning.

    One of the two lies under the tools, so that no notice covers Undo.
    """
    table, count = state.table, seat.holding.nature_tokens
    if table.is_finished:
        return h.div(".card.nature")[
            icon("nature"), h.span(".grow")[_("Nature tokens")], h.b[count]
        ]
    command = SetNature(game=table.id, holding=seat.holding_id, value=count)
    is_open, field_id = state.is_nature_open(seat), f"nature-{seat.holding_id}"

    def step(symbol: str, label: str, by: int) -> Node:
        return button(".round", {"data-step": by, "data-repeat": True, "aria-label": label})[
            icon(symbol)
        ]

    return h.div(class_=["card nature", {"unsure": is_open, "in-view": has_room or not is_open}])[
        icon("nature"),
        h.label(".grow", for_=field_id)[_("Nature tokens")],
        h.div(".stepper")[
            step("minus", _("One fewer"), -1),
            number_field(field_id, command, count, (0, MAX_NATURE_TOKENS)),
            step("plus", _("One more"), 1),
        ],
    ]


def _typed_over(table: Table, seat: Seat) -> Node:
    """Otherwise a correction or another photo would seem to do nothing."""
    typed = seat.holding.typed
    habitats = {**typed.corridors, **typed.sizes, **typed.landmarks}
    rows = (*map(title, typed.wildlife), *map(title, habitats))
    change = link(".chip", Location(View.TYPED, table.id, seat.id))[_("Show")]
    text = _("A typed number replaces the count for: {rows:commas}.", rows=rows)
    return bool(rows) and note(text, not table.is_finished and change, symbol="pencil")
