"""What looks wrong with one player's landscape. Each warning goes once it has been put right."""

from __future__ import annotations

from collections.abc import Iterator

from htpy import Node

from cascadia_scorer.languages import _, word
from cascadia_scorer.play import seating
from cascadia_scorer.play.queries import GameState
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import button, lights, link, opens
from cascadia_scorer.ui.parts.layout import drawer, note
from models.advice import Advice
from models.table import Seat
from scoring.account import Kind

_ABOUT_MISSING_TILES = (Advice.COVERED, Advice.CUT_OFF, Advice.LOOSE_TILE)
_ABOUT_OTHER_LANDSCAPES = (Advice.TOO_MANY, Advice.FAR_LANDSCAPE)


def warnings(context: Context, state: GameState, seat: Seat) -> Node:
    """The first stays in view, with a way to the others."""
    found = list(_warnings(context, state, seat))
    notes = [note(word(text), action, style=".slim") for text, action in found]
    if len(found) < 2:
        return notes
    more = button(".chip", opens("warnings"))[_("{count} more", count=len(found) - 1)]
    return [
        note(word(found[0][0]), more, style=".slim"),
        drawer("warnings", _("Worth a look"), notes),
    ]


def _warnings(context: Context, state: GameState, seat: Seat) -> Iterator[tuple[str, Node]]:
    """Each with its button, if it has one. Causes come before what follows from them."""
    table, index = state.table, state.index(seat)
    if state.trouble:
        yield state.trouble, None
    if (seen := seat.holding.sighting) and not table.is_finished:
        photo = context.visit.photo(seen.photo_id)
        # Any other photo may be of the landscape that this one missed.
        is_only_photo = seating.photos_held(table) == {photo.id}
        given = dict.fromkeys((*seen.reading.advice, *photo.advice))
        for advice in sorted(given, key=lambda it: it not in _ABOUT_MISSING_TILES):
            if is_only_photo if advice in _ABOUT_OTHER_LANDSCAPES else _holds(advice, state, seat):
                yield advice.message, None
        if is_only_photo and len(photo.wanted) > 1 and len(photo.placed) < len(photo.sightings):
            show = link(".chip", Location(View.PHOTO, table.id, photo=photo.id))[_("Show")]
            yield _("Another landscape is only partly in this photo, and has no player."), show
    for finding in state.findings:
        if index in finding.seats:
            places = finding.places(index)
            yield finding.message, bool(places) and button(".chip", lights(places))[_("Show")]


def _holds(advice: Advice, state: GameState, seat: Seat) -> bool:
    """Whether what the reader said of a photo still matters for this landscape."""
    points = state.open_points(seat)
    if advice not in _ABOUT_MISSING_TILES:
        is_in_doubt = any(it.kind not in (Kind.NATURE, Kind.LANDMARK_CARD) for it in points)
        return is_in_doubt or advice is Advice.COLOURS_OFF
    return any(it.is_miscount or (it.unseen and advice is Advice.COVERED) for it in points)
