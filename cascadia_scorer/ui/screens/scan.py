"""The scan: what has been found so far, over the live picture or between photos.

One page serves both. web/viewfinder says whether there is a live picture, and the styles follow.
"""

from __future__ import annotations

import htpy as h
from htpy import Node
from markupsafe import Markup

from cascadia_scorer.languages import _, ngettext, word
from cascadia_scorer.play import queries
from cascadia_scorer.play.filing import Destination
from cascadia_scorer.play.progress import Progress, progress_of
from cascadia_scorer.play.scanning import table_to_scan
from cascadia_scorer.reports.svg import bounding_box, points_attribute, tile_svg
from cascadia_scorer.storage.results import ListedGame
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.cards import card_name, cards_label
from cascadia_scorer.ui.parts.controls import (
    Attributes,
    badge,
    button,
    camera_button,
    gallery_button,
    icon,
    link,
    picks_photo,
)
from cascadia_scorer.ui.parts.layout import empty_state, note
from cascadia_scorer.ui.parts.scan import game_choices
from models.reading import LandscapeReading
from models.setup import Setup
from models.table import Seat, Table
from models.tiles import Animal

NEW_GAME = "new"
"""The link's topic, once the player has said that the scan is for none of the open games."""


def draw(context: Context) -> Screen:
    location = context.location
    table = table_to_scan(context.visit, location.game)
    if table and table.is_finished:
        return _finished(table)
    if not table and location.topic != NEW_GAME and (games := queries.open_games(context.visit)):
        body = _which_game(context, games)
        return Screen(_("Scan"), _bar(location, None), body, style="scan")
    setup = table.setup if table else Setup()
    found = [seat for seat in table.seats if seat.holding.sighting] if table else []
    wanted = table.seat(location.seat) if table else None
    body = [
        _troubles(),
        h.p(".own.if-live", id="scan-advice", role="status"),
        not found and h.div(".unless-live")[_how_to_photograph()],
        h.ul(".found", _hints(wanted, found), data_viewfinder="frames")[map(_found, found)],
        bool(found) and h.p(".hint.unless-live")[_what_is_missing(setup)],
    ]
    has_stranger = wanted and wanted.given_name and not all(seat.given_name for seat in found)
    is_for_one = bool(wanted and not has_stranger)
    actions = _actions(table.id if table else "", len(found), is_for_one=is_for_one)
    return Screen(_("Scan"), _bar(location, _cards(setup)), body, actions, "scan")


def _bar(location: Location, middle: Node) -> Node:
    torch: Attributes = {"data-torch": True, "aria-label": _("Torch"), "hidden": True}
    lens: Attributes = {"data-lens": True, "aria-label": _("Use another lens"), "hidden": True}
    back = Location(game=location.game).link
    return [
        h.a(".round", href=back, aria_label=_("Close"), data_back=True)[icon("close")],
        h.h1(".unseen")[_("Scan")],
        middle,
        h.div(".camera-tools")[
            button(".round", torch)[icon("torch")],
            button(".round", lens)[icon("rematch")],
        ],
    ]


def _finished(table: Table) -> Screen:
    """Another phone has finished the game, or the player has come Back to it."""
    title, result = _("This game is finished"), Location(View.SCORES, table.id)
    actions = [
        link(".primary", result, replaces=True)[_("Show the result")],
        link(".secondary", Location(View.SCAN), replaces=True)[_("Scan another game")],
    ]
    return Screen(title, h.h1(".unseen")[title], empty_state("waiting", title), actions)


def _which_game(context: Context, games: list[ListedGame]) -> Node:
    """The camera runs meanwhile, and takes a game's QR code."""

    def row(game_id: str | None) -> h.Element:
        chosen = Location(View.SCAN, game_id) if game_id else Location(View.SCAN, topic=NEW_GAME)
        return link(".row", chosen, replaces=True)

    return h.section(".section.which-game", data_viewfinder="codes")[
        h.h2[_("Which game are you scanning?")], game_choices(context, games, row)
    ]


def _troubles() -> Node:
    """web/viewfinder names the one that applies. The phone's own camera is a way on from each."""
    texts = {
        "refused": _("The camera is blocked. Allow it in the browser’s settings for this site."),
        "absent": _("No camera was found."),
        "busy": _("Another app is using the camera. Close it, then try again."),
        "black": _("The camera shows no picture. Is the lens covered?"),
    }
    again = button(".chip", {"data-camera-again": True})[_("Try again")]
    return [
        note(
            [text, " ", _("You can also go on with photos.")], again, style=f".camera-trouble.{it}"
        )
        for it, text in texts.items()
    ]


def _hints(wanted: Seat | None, found: list[Seat]) -> Attributes:
    """What web/viewfinder says when no frame has brought advice."""
    if wanted:
        first = _("Hold the phone over {name}’s landscape", name=word(wanted.name))
    elif found:
        first = _("Hold the phone over the next landscape")
    else:
        first = _("Hold the phone over a landscape until it ticks")
    return {
        "data-first": first,
        "data-shaky": _("Hold still over a landscape"),
        "data-silent": _("No answer yet. Tap the round button to keep a photo for later"),
        "data-blind": _("This browser hides the picture from the app. Choose a photo instead"),
    }


def _how_to_photograph() -> Node:
    return empty_state(
        "howto",
        _("Photograph each landscape"),
        _("From above and in any order, with its Nature tokens. You name them at the end."),
    )


def _what_is_missing(setup: Setup) -> str:
    if setup.open_cards:
        return _("Photograph the scoring cards too, or choose them at the end.")
    return _("Another photo of a landscape adds to it.")


def _cards(setup: Setup) -> Node:
    if setup.variant:
        return h.p(".seen-cards")[cards_label(setup.variant)]

    def card(animal: Animal) -> Node:
        if animal in setup.open_cards:
            label = _("The {animal} card is missing", animal=animal)
            return h.span(".missing", role="img", aria_label=label)[badge(animal)]
        letter = setup.letters.letter(animal)
        return h.span(role="img", aria_label=card_name(animal, letter))[badge(animal), letter]

    is_none_seen = len(setup.open_cards) == len(Animal)
    return h.p(".seen-cards")[is_none_seen and h.small[_("No cards yet")], map(card, Animal)]


def _found(seat: Seat) -> Node:
    holding, progress = seat.holding, progress_of(seat.holding)
    tokens = holding.nature_tokens
    nature = (
        ngettext("{count} Nature token", "{count} Nature tokens", tokens)
        if progress.is_nature_sure
        else _("Nature tokens not counted yet")
    )
    tick = h.span(".tick", role="img", aria_label=_("Read"))[icon("check")]
    return h.li(id=f"found-{seat.holding_id}", data_seat=seat.id)[
        holding.sighting is not None and _map(seat, holding.sighting.reading, progress),
        h.small(
            ".nature", class_={"unsure": not progress.is_nature_sure}, role="img", aria_label=nature
        )[icon("nature"), tokens if progress.is_nature_sure else f"{tokens or ''}?"],
        tick if progress.is_done else h.small(".unsure.unless-live")[_("Wants another photo")],
    ]


def _map(seat: Seat, reading: LandscapeReading, progress: Progress) -> Node:
    """Turned as the picture shows it. A tile appears once it is sure."""
    holding = seat.holding
    outlines = {at: tuple(reading.outline(at)) for at in (*holding.landscape, *progress.wanted)}
    tiles = [
        h.g(id=f"tile-{seat.holding_id}-{at.q}-{at.r}", style=f"--order:{order}")[
            Markup(tile_svg(holding.landscape[at], outlines[at], over_photo=False))
        ]
        for order, at in enumerate(sorted(holding.landscape.keys() - progress.wanted))
    ]
    wanted = [h.polygon(".wanted", points=points_attribute(outlines[at])) for at in progress.wanted]
    view = " ".join(f"{it:.0f}" for it in bounding_box(outlines.values() or [[(0, 0)]], 8))
    return h.svg(".map", viewBox=view, aria_hidden="true")[tiles, wanted]


def _actions(game_id: str, count: int, *, is_for_one: bool) -> Node:
    def done(style: str) -> Node:
        if is_for_one:  # Back to the question that wanted another look.
            back = Location(View.QUESTIONS, game_id).link
            return h.a(style, href=back, data_back=True)[_("Done")]
        label = ngettext("Done: {count} landscape", "Done: {count} landscapes", count)
        return count > 0 and link(style, Location(View.NAMES, game_id), replaces=True)[label]

    to = Destination(game=game_id or None, is_scan=True)
    shutter = {
        "data-shutter": picks_photo("camera", to)["data-to"],
        "aria-label": _("Take a photo"),
    }
    gallery = {**picks_photo("gallery", to), "aria-label": _("Choose from gallery")}
    return [
        button(".round.if-live", gallery)[icon("gallery")],
        button(".round.shutter.if-live", shutter)[icon("camera")],
        done(".primary.done.if-live"),
        camera_button(
            ".primary.unless-live", _("Take another photo") if count else _("Take a photo"), to
        ),
        gallery_button(".secondary.unless-live", to),
        done(".secondary.unless-live"),
    ]
