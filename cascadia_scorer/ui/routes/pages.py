"""A screen as the phone receives it."""

from __future__ import annotations

from dataclasses import replace
from functools import cache

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, current_language, word
from cascadia_scorer.play.joining import joined_game
from cascadia_scorer.ui import screens
from cascadia_scorer.ui.browser.views import Labels, Page
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.parts.controls import Attributes
from cascadia_scorer.ui.parts.reminders import reminders
from cascadia_scorer.ui.screens.groups import group_attributes
from models.messages import title
from models.tiles import Animal, Habitat


def draw_page(context: Context) -> Page:
    visit = context.visit
    with visit.db.reading():
        if joined := joined_game(visit, context.location.game):  # Every phone follows its players.
            context = replace(context, location=replace(context.location, game=joined.id))
        game_id = context.location.game
        revision, screen = visit.revision(game_id), screens.draw(context)
        first, attributes = reminders(context), group_attributes(context)
    watched = revision if revision >= 0 else None
    return page_of(screen, first, game_id, watched, attributes, context.host.run)


def page_of(
    screen: Screen,
    first: Node = None,
    game_id: str = "",
    revision: int | None = None,
    attributes: Attributes | None = None,
    run: str = "",
) -> Page:
    html = h.div(attributes or {}, id="screen", class_=screen.style)[
        screen.bar and h.header(".bar")[screen.bar],
        h.main(tabindex=-1)[first, screen.body],
        screen.actions and h.footer(".actions")[h.div[screen.actions]],
    ]
    return Page(
        html=str(html),
        title=screen.title,
        language=current_language(),
        labels=_labels(current_language()),
        game=game_id,
        revision=revision,
        run=run,
    )


@cache
def _labels(language: str) -> Labels:
    """Made once in each `language`."""
    return Labels(
        preparing=_("Getting the photo ready…"),
        sending=_("Sending the photo…"),
        reading=_("Reading the photo…"),
        opening=_("Opening the file…"),
        out_of_reach=_("Waiting for the server…"),
        kept=_("Your changes are kept on this phone, and will be sent."),
        not_kept=_("This phone cannot store your changes. Keep this page open."),
        too_large=_("This file is too large to send."),
        unreadable=_("This file cannot be read."),
        camera_lost=_(
            "The browser closed this page while the camera was open. Take the photo again."
        ),
        needs_server=_("That needs the server, which is out of reach."),
        opens_later=_("That will open as soon as the server is back."),
        photo_kept=_("Your photo is kept on this phone, and will be sent."),
        too_late=_("The game was finished before your latest changes arrived."),
        correct_game=_("Correct this game"),
        discard_changes=_("Discard them"),
        try_again=_("Try again"),
        save=_("Save"),
        discard=_("Discard"),
        file_kept=_("The file is still on this phone."),
        making_file=_("Getting the file ready…"),
        file_ready=_("Your file is ready."),
        add_tile=_("Add a tile here"),
        tile=_("Tile"),
        names={kind: word(title(kind)) for kind in (*Animal, *Habitat)},
    )
