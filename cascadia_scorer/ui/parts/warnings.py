"""What looks wrong with one player's landscape. Each warning goes once it has been put right."""

from __future__ import annotations

from htpy import Node

from cascadia_scorer.languages import _, ngettext, word
from cascadia_scorer.play.queries import GameState
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.parts.controls import button, lights, opens
from cascadia_scorer.ui.parts.layout import drawer, note
from models.advice import Advice
from models.hexes import Hex
from models.table import Seat
from scoring.account import Kind

_ABOUT_MISSING_TILES = (Advice.COVERED, Advice.CUT_OFF, Advice.LOOSE_TILE)
_ABOUT_OTHER_LANDSCAPES = (Advice.TOO_MANY, Advice.FAR_LANDSCAPE)


def warnings(context: Context, state: GameState, seat: Seat) -> Node:
    """The first stays in view, with a way to the others."""
    index = state.index(seat)
    advice = [] if state.table.is_finished else _advice(context, state, seat)
    found: list[tuple[str, list[Hex]]] = [
        *([(state.trouble, [])] if state.trouble else []),
        *((it.message, []) for it in advice),
        *((it.message, list(it.places(index))) for it in state.findings if index in it.seats),
    ]
    if not found:
        return None
    if len(found) == 1:
        return _warning(*found[0])
    more = ngettext("{count} more", "{count} more", len(found) - 1)
    return [
        _warning(found[0][0], [], button(".chip", opens("warnings"))[more]),
        drawer("warnings", _("Worth a look"), [_warning(*it) for it in found]),
    ]


def _warning(message: str, places: list[Hex], action: Node = None) -> Node:
    show = bool(places) and button(".chip", lights(places))[_("Show")]
    return note(word(message), show, action, style=".slim")


def _advice(context: Context, state: GameState, seat: Seat) -> list[Advice]:
    """What the reader said about this landscape and its best photo, as far as it still holds."""
    if not (seen := seat.holding.sighting):
        return []
    points = state.open_points(seat)
    kinds = {point.kind for point in points}
    is_short = any(point.is_miscount for point in points)
    is_hiding = any(it.unseen for it in seen.reading.tiles if it.place not in seat.holding.settled)
    has_other_photos = any(it.holding.photo_ids - {seen.photo_id} for it in state.table.seats)

    def holds(advice: Advice) -> bool:
        if advice in _ABOUT_MISSING_TILES:
            return is_short or (advice is Advice.COVERED and is_hiding)
        if advice in _ABOUT_OTHER_LANDSCAPES:
            return not has_other_photos
        return advice is Advice.COLOURS_OFF or bool(kinds - {Kind.NATURE, Kind.LANDMARK_CARD})

    given = dict.fromkeys((*seen.reading.advice, *context.visit.photo(seen.photo_id).advice))
    return sorted(filter(holds, given), key=lambda it: it not in _ABOUT_MISSING_TILES)
