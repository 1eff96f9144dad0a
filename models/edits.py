"""Corrections. Each changes one thing, so that two made at once do not undo each other."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from models.errors import InputError
from models.game import MAX_NATURE_TOKENS
from models.hexes import Hex
from models.table import Seat
from models.tiles import Animal, Habitat, Tile, face


def put_tile(seat: Seat, place: Hex, tile: Tile | None) -> Seat:
    """Add or replace a tile; None removes it."""
    if seat.player.landscape.get(place) == tile:
        return seat
    landscape = seat.player.landscape.with_tile(place, tile)
    return confirm_place(replace(seat, player=replace(seat.player, landscape=landscape)), place)


def confirm_place(seat: Seat, place: Hex) -> Seat:
    return replace(seat, settled=seat.settled | {place})


def set_animal(seat: Seat, place: Hex, animal: Animal | None) -> Seat:
    return _change(seat, place, lambda tile: replace(tile, animal=animal))


def turn_tile(seat: Seat, place: Hex, steps: int) -> Seat:
    return _change(seat, place, lambda tile: tile.turned(steps))


def paint_half(seat: Seat, place: Hex, first_edge: int, habitat: Habitat) -> Seat:
    """Give three edges a habitat. On an empty place, this adds a plain tile."""
    tile = seat.player.landscape.get(place, Tile(face(habitat)))
    other_half = tile.edges[(first_edge + 4) % 6]
    return put_tile(seat, place, replace(tile, edges=face(habitat, other_half, first_edge)))


def add_nature(seat: Seat, count: int) -> Seat:
    """Change the Nature count by `count`; 0 just confirms it."""
    total = min(max(seat.player.nature_tokens + count, 0), MAX_NATURE_TOKENS)
    return replace(seat, player=replace(seat.player, nature_tokens=total), nature_confirmed=True)


def _change(seat: Seat, place: Hex, change: Callable[[Tile], Tile]) -> Seat:
    if place not in seat.player.landscape:
        raise InputError("That tile has just been removed.")
    return put_tile(seat, place, change(seat.player.landscape[place]))
