"""The first screen: Scan, and the games that are open."""

from __future__ import annotations

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _
from cascadia_scorer.play import queries
from cascadia_scorer.play.commands.players import AddPlayer
from cascadia_scorer.play.commands.sample import TrySample
from cascadia_scorer.play.filing import Destination
from cascadia_scorer.storage import photos
from cascadia_scorer.storage.results import ListedGame
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import (
    Attributes,
    art,
    button,
    gallery_button,
    icon,
    icon_link,
    link,
    opens,
    sends,
)
from cascadia_scorer.ui.parts.games import delete_button, game_row, invitation, open_game_label
from cascadia_scorer.ui.parts.layout import drawer, menu_label, section
from cascadia_scorer.ui.parts.scan import game_choices, scan_button
from cascadia_scorer.ui.screens.backup import backup_reminder
from cascadia_scorer.ui.screens.groups import switcher
from cascadia_scorer.ui.screens.opening import open_row

NAME = "Cascadia Scorer"


def draw(context: Context) -> Screen:
    open_games = queries.open_games(context.visit)
    latest = queries.finished_games(context.visit, 1)
    invite = invitation(context)
    hero = h.div(".hero")[
        h.img(src="web/art/hero.svg", alt=""),
        h.h1(translate="no")[NAME],
        icon_link("menu", _("Settings"), Location(View.SETTINGS)),
    ]
    body = [
        hero,
        h.div(".column")[
            context.host.home_extra(),
            switcher(context),
            backup_reminder(context),
            _open_games(context, open_games) if open_games else not latest and _welcome(),
            _stray_photo(context),
            [section(_("Last game"), h.div(".menu")[game_row(context, it)]) for it in latest],
            _menu(has_history=bool(latest)),
            invite and section(_("Use your phones"), invite, style=".on-laptop"),
        ],
    ]
    actions = [
        _scan(open_games),
        gallery_button(".secondary", Destination()),
        _type_in(context, open_games),
    ]
    return Screen(NAME, None, body, actions, "start")


def _scan(open_games: list[ListedGame]) -> Node:
    if open_games:  # The scan screen asks which game it is for.
        return link(".primary", Location(View.SCAN))[icon("scan"), h.span[_("Scan")]]
    return scan_button(".primary", _("Scan"))


def _type_in(context: Context, open_games: list[ListedGame]) -> Node:
    def into(game_id: str | None) -> Attributes:
        return sends(AddPlayer(game=game_id), View.TYPED)

    label: Node = [icon("keyboard"), h.span[_("Type in the scores")]]
    if not open_games:
        return button(".secondary", into(None))[label]
    choices = game_choices(context, open_games, lambda game_id: button(".row", into(game_id)))
    return [
        button(".secondary", opens("type-in"))[label],
        drawer("type-in", _("Which game are the scores for?"), choices),
    ]


def _welcome() -> Node:
    return h.div(".welcome")[
        art("howto"),
        h.div[
            h.h2[_("Skip the counting")],
            h.p[_("When the game is over, tap Scan and show it each player’s tiles from above.")],
            button(".chip", sends(TrySample(), View.LANDSCAPE), {"data-slow": True})[
                _("Try a sample game")
            ],
        ],
    ]


def _open_games(context: Context, games: list[ListedGame]) -> Node:
    rows = [
        h.div(".row-pair")[
            link(".row", _way_in(game))[open_game_label(context, game)],
            delete_button(game),
        ]
        for game in games
    ]
    return section(_("Open games"), h.div(".menu")[rows])


def _way_in(game: ListedGame) -> Location:
    """A game that has only been set up opens on its cards and goals."""
    is_planned = not game.players and game.setup and game.setup.is_planned
    return Location(View.SETUP if is_planned else View.HOME, game.id)


def _stray_photo(context: Context) -> Node:
    """A link to another phone's photo that has no game. That phone may never come back to it."""
    strays = (
        photo
        for photo in queries.pending_photos(context.visit)
        if not (photo.is_mine or queries.is_open(context.visit, photo.game_id))
        and photos.has_landscape(context.visit.db, photo.id)
    )
    if not (photo := next(strays, None)):
        return None
    row = link(".row", Location(View.PHOTO, photo=photo.id))[
        menu_label("camera", _("A photo from another phone has no player yet.")), icon("forward")
    ]
    return h.div(".menu")[row]


def _menu(*, has_history: bool) -> Node:
    past = link(".row", Location(View.HISTORY))[menu_label("history", _("Past games"))]
    league = link(".row", Location(View.PLAYERS))[menu_label("chart", _("League"))]
    set_up = link(".row", Location(View.SETUP))[menu_label("dice", _("Set up a game"))]
    return [
        has_history and h.div(".menu.side-by-side")[past, league],
        h.div(".menu")[
            set_up,
            open_row(),
        ],
    ]
