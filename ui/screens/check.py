"""One player's landscape, to check against the table and correct."""

from __future__ import annotations

from collections import Counter

import htpy as h
from htpy import Node

from languages import _, ngettext, word
from models.game import MAX_NATURE_TOKENS
from models.messages import title
from models.table import Seat, Table
from models.tiles import Animal, Habitat
from play import queries, questions
from play.commands.corrections import Redo, SetNature, Undo
from play.queries import GameState
from scoring.corridors import corridors
from ui.context import Context, Screen
from ui.location import Location, View
from ui.parts.board import board, tool
from ui.parts.controls import badge, button, icon, lights, link, number_field, opens, sends
from ui.parts.layout import confirmation, game_bar, note
from ui.parts.tile_panel import tile_panel
from ui.screens import landmarks, player, player_menu


def draw(context: Context, state: GameState, seat: Seat) -> Screen:
    table = state.table
    is_open = not table.is_finished
    doubts = questions.doubts(seat, state.index(seat), state.scored) if is_open else []
    undo, redo, undo_drawer = _undo_and_redo(context, table, seat)
    body = [
        player.heading(context, state, seat),
        board(table, seat, is_editable=is_open, undo_tools=[undo, redo], doubts=doubts),
        h.div(".facts-side")[
            state.trouble and note(word(state.trouble)),
            _doubts_button(len(doubts)),
            is_open and landmarks.offer(table, seat),
            landmarks.cards(table, seat),
            _typed_over(table, seat),
            _findings(state, seat),
            h.div(".card.counts")[_tally(seat), _nature(table, seat), _corridors(seat)],
            is_open and _advice(context, seat),
            player_menu.menu(context, state, seat),
        ],
        is_open
        and [
            tile_panel(undo, player.total(state, seat), with_landmarks=table.setup.expansion),
            undo_drawer,
        ],
    ]
    actions = player.onward_actions(context, state, seat)
    bar = game_bar(table, View.LANDSCAPE)
    return Screen(word(seat.name), bar, body, actions, "wide check")


def _undo_and_redo(context: Context, table: Table, seat: Seat) -> tuple[Node, Node, Node]:
    steps = queries.steps(context.visit, seat)
    undo = Undo(game=table.id, holding=seat.holding_id)
    redo = Redo(game=table.id, holding=seat.holding_id)
    asks = steps.can_undo and steps.is_anothers
    # Not `disabled`: a correction that is still on its way can be undone too.
    idle = None if steps.can_undo else "true"
    undoing = opens("undo") if asks else {**sends(undo), "data-repeat": True}
    return (
        tool("undo", _("Undo"), undoing, {"class": "tool undo", "aria-disabled": idle}),
        tool("redo", _("Redo"), sends(redo), {"data-repeat": True, "disabled": not steps.can_redo}),
        asks
        and confirmation(
            "undo",
            _("Undo another phone’s change?"),
            _("The last change to this landscape came from another phone."),
            _("Undo it"),
            undo.model_copy(update={"is_anothers": True}),
        ),
    )


def _doubts_button(count: int) -> Node:
    label = ngettext("Check {count} doubtful tile", "Check {count} doubtful tiles", count)
    return (
        count > 0
        and button(".doubts", {"data-tile": "doubts"})[
            icon("question"), h.span(".grow")[label], icon("forward")
        ]
    )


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


def _nature(table: Table, seat: Seat) -> Node:
    count, is_in_doubt = seat.holding.nature_tokens, seat.holding.nature_in_doubt
    command = SetNature(game=table.id, holding=seat.holding_id, value=count)
    if table.is_finished:
        return h.div(".nature")[icon("nature"), h.span(".grow")[_("Nature tokens")], h.b[count]]

    def step(symbol: str, label: str, by: int) -> Node:
        return button(".round", {"data-step": by, "data-repeat": True, "aria-label": label})[
            icon(symbol)
        ]

    return h.div(class_=["nature", {"unsure": is_in_doubt}])[
        icon("nature"),
        h.label(".grow", for_=f"nature-{seat.holding_id}")[_("Nature tokens")],
        h.div(".stepper")[
            step("minus", _("One fewer"), -1),
            number_field(f"nature-{seat.holding_id}", command, count, (0, MAX_NATURE_TOKENS)),
            step("plus", _("One more"), 1),
        ],
        is_in_doubt
        and h.div(".nature-question")[
            h.small(".grow")[_("The photo leaves this count unsure.")],
            button(".chip", sends(command))[icon("check"), _("Confirm")],
        ],
    ]


def _typed_over(table: Table, seat: Seat) -> Node:
    """Otherwise a correction or a retake would seem to do nothing."""
    typed = seat.holding.typed
    rows = (*map(title, typed.wildlife), *map(title, {**typed.corridors, **typed.landmarks}))
    change = link(".chip", Location(View.TYPED, table.id, seat.id))[_("Show")]
    text = _("Typed in, not counted: {rows:commas}.", rows=rows)
    return bool(rows) and note(text, not table.is_finished and change, symbol="pencil")


def _findings(state: GameState, seat: Seat) -> Node:
    index = state.index(seat)
    found = [(it.message, it.places(index)) for it in state.findings if index in it.seats]
    return [
        note(word(message), bool(places) and button(".chip", lights(places))[_("Show")])
        for message, places in found
    ]


def _advice(context: Context, seat: Seat) -> Node:
    """About this landscape and its file, never about a neighbour in the same photo."""
    if not (seen := seat.holding.sighting):
        return None
    advice = (*seen.reading.advice, *context.visit.photo(seen.photo_id).advice)
    return [note(word(it.message), symbol="camera", style=".calm") for it in advice]
