"""The buttons that settle an open point with one tap."""

from __future__ import annotations

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, ngettext, word
from cascadia_scorer.play.commands.base import Command
from cascadia_scorer.play.commands.corrections import ConfirmTile, PutTile, RemoveTile, SetNature
from cascadia_scorer.ui.parts.close_up import tile_as_seen
from cascadia_scorer.ui.parts.controls import button, sends
from models.messages import title
from models.photos import Sighting
from models.reading import TilePart
from models.table import Seat, Table
from models.tiles import Animal, Tile
from scoring.account import OpenPoint

_MOST_GUESSES = 3


def tile_answers(table: Table, seat: Seat, sighting: Sighting, point: OpenPoint) -> Node:
    """What was read and the reader's other guesses; for a hidden token, all that the tile takes."""
    on_holding = {"game": table.id, "holding": seat.holding_id, "sighting": sighting.grid_id}
    at_place = {**on_holding, "place": point.place, "is_answer": True}

    def answer(tile: Tile | None, command: Command) -> Node:
        return button(".answer", sends(command))[
            tile_as_seen(sighting, point.place, tile),
            _tile_label(tile, with_habitats=point.unseen != {TilePart.PIECE}),
        ]

    def instead(tile: Tile | None) -> Command:
        if not tile:
            return RemoveTile.model_validate(at_place)
        shown = {"edges": tile.edges, "keystone": tile.keystone}
        return PutTile.model_validate({**at_place, **shown, "piece": tile.animal or tile.landmark})

    as_read = seat.holding.landscape.get(point.place)
    tiles = [as_read, *point.tiles[:_MOST_GUESSES]]
    if point.unseen == {TilePart.PIECE}:  # The reader's guess is no likelier than the others.
        tiles = sorted([as_read, *point.tiles], key=_pad_order)
    confirm = ConfirmTile.model_validate(at_place)
    return h.div(".answers")[
        [answer(it, confirm if it == as_read else instead(it)) for it in tiles]
    ]


def nature_answers(table: Table, seat: Seat, counts: range) -> Node:
    """The count that the score assumes for now is marked."""
    return h.div(".nature-answers", data_choice=True)[
        [
            button(
                ".chip.assumed" if count == seat.holding.nature_tokens else ".chip",
                sends(SetNature(game=table.id, holding=seat.holding_id, value=count)),
                {"aria-label": ngettext("{count} Nature token", "{count} Nature tokens", count)},
            )[count]
            for count in counts
        ]
    ]


def _pad_order(tile: Tile | None) -> int:
    return [*Animal, None].index(tile.animal) if tile else len(Animal) + 1


def _tile_label(tile: Tile | None, *, with_habitats: bool) -> Node:
    if not tile:
        return h.b[_("No tile")]
    if tile.landmark:
        on_top = _("{habitat:title} landmark", habitat=tile.landmark)
    else:
        on_top = word(title(tile.animal)) if tile.animal else _("No animal")
    if not with_habitats:
        return h.b[on_top]
    details = [word(title(habitat)) for habitat in dict.fromkeys(tile.edges)]
    if tile.keystone is not None:
        details.append(_("keystone") if tile.keystone else _("no keystone"))
    return [h.b[on_top], h.small[", ".join(details)]]
