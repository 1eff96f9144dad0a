"""The viewfinder's route: one frame in, and what to show over the picture out."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import replace

from pydantic import BaseModel, NonNegativeInt

from cascadia_scorer.languages import _
from cascadia_scorer.play import scanning
from cascadia_scorer.play.scanning import Fate, Found, Outcome
from cascadia_scorer.play.seating import Id
from cascadia_scorer.reports.svg import points_attribute
from cascadia_scorer.ui.browser.views import FrameReply, Mark
from cascadia_scorer.ui.requests import Request, Response, as_json
from cascadia_scorer.ui.routes.pages import draw_page
from cascadia_scorer.ui.screens.scan import NEW_GAME
from models.advice import Advice
from models.game import MAX_PLAYERS
from models.reading import CardReading, TileReading

_ENOUGH_TRIES = 5
"""After this many fruitless frames of one landscape, the player is shown the way on."""
_ENOUGH_TRIES_FOR_TOKENS = 2


class _Frame(BaseModel):
    walk: Id
    subject: Id = ""
    tries: NonNegativeInt = 0
    """How many frames of that subject have added nothing."""


def frame(request: Request) -> Response:
    context, sent = request.context, _Frame.model_validate(request.query)
    here = context.location
    outcome = scanning.take_frame(
        context.visit, request.body.read(), sent.walk, here.game, is_new_game=here.topic == NEW_GAME
    )
    there = replace(here, game=outcome.table.id, topic="") if outcome.table else here
    found = outcome.landscapes[0] if outcome.landscapes else None
    subject = (found.seat.id if found.seat else found.fate) if found else ""
    reply = FrameReply(
        go=there.link if there != here else None,
        replaces=True,
        page=draw_page(replace(context, location=there))
        if outcome.is_news or there != here
        else None,
        advice=_advice(outcome, found, sent.tries if subject == sent.subject else 0),
        subject=subject,
        is_done=bool(found and found.progress and found.progress.is_done),
        is_just_done=outcome.has_completed_cards
        or any(it.is_just_done for it in outcome.landscapes),
        size=outcome.reading.size,
        marks=[mark for it in outcome.landscapes for mark in _marks(it)],
    )
    return as_json(reply)


def _marks(found: Found) -> list[Mark]:
    """On the tiles that this frame shows, and on places that want another look."""
    if not found.progress:
        return []
    seen, wanted = found.look.aligned, found.progress.wanted
    return [
        Mark(points=points_attribute(seen.outline(place)), is_sure=place not in wanted)
        for place in sorted({*seen.landscape, *wanted}, key=lambda at: seen.center(at)[::-1])
    ]


def _advice(outcome: Outcome, found: Found | None, tries: int) -> str:
    """The one thing to do next. Empty for the screen's own first words."""
    wants_cards = outcome.reading.cards and (_lacks_cards(outcome) or outcome.has_completed_cards)
    if not found or (wants_cards and not found.progress and _is_aimed_at_cards(outcome, found)):
        return _advice_without_landscape(outcome)
    if found.fate is Fate.NO_ROOM:
        return _("A game has at most {most} players. Tap Done", most=MAX_PLAYERS)
    if not found.progress:
        if found.fate is Fate.UNCLEAR and tries >= _ENOUGH_TRIES:
            return _("If this is a new landscape, tap the round button")
        return _remedy(found) or _("Move a little, to show it from another side")
    if not found.progress.is_done:
        if tries >= _ENOUGH_TRIES:
            return _("That will do. Move on: anything that matters is asked at the end")
        return _remedy(found) or _("Move a little, to show the marked tiles better")
    if not found.progress.is_nature_sure and tries < _ENOUGH_TRIES_FOR_TOKENS:
        if found.look.reading.nature_tokens:
            return _("Got it! Now show its Nature tokens, side by side")
        return _("Got it! Now move back, to show any Nature tokens")
    if _lacks_cards(outcome):
        return _("Got it! On to the next landscape, or the scoring cards")
    return _("Got it! Next landscape, or tap Done")


def _is_aimed_at_cards(outcome: Outcome, found: Found) -> bool:
    def off_middle(things: Iterable[CardReading | TileReading]) -> float:
        return min(math.dist(it.center, (width / 2, height / 2)) for it in things)

    width, height = outcome.reading.size
    return off_middle(outcome.reading.cards) < off_middle(found.look.reading.tiles)


def _advice_without_landscape(outcome: Outcome) -> str:
    if Advice.DARK in outcome.reading.advice:
        return _("It needs more light")
    if Advice.OTHER_GAME in outcome.reading.advice:
        return _("This does not look like Cascadia")
    if not outcome.reading.cards:
        return ""
    if _lacks_cards(outcome):
        return _("Show all five scoring cards, close and whole")
    return _("Got the cards!")


def _lacks_cards(outcome: Outcome) -> bool:
    return not outcome.table or bool(outcome.table.setup.open_cards)


def _remedy(found: Found) -> str | None:
    """For the worst of this frame's faults."""
    remedies = {
        Advice.CUT_OFF: _("Move back, to show the whole landscape"),
        Advice.BLURRED: _("Hold still"),
        Advice.GLARE: _("Tilt the phone to move the reflection"),
        Advice.OVEREXPOSED: _("Tilt the phone to move the reflection"),
        Advice.COVERED: _("Move hands and glasses off the tiles"),
        Advice.LOOSE_TILE: _("Push the loose tile back into its place"),
        Advice.DARK: _("It needs more light"),
        Advice.STEEP: _("Hold the phone above the landscape"),
        Advice.SMALL: _("Move closer"),
    }
    return next((text for it, text in remedies.items() if it in found.look.reading.advice), None)
