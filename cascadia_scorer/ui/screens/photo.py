"""A photo that has been read: which game is it for, and whose is each landscape?"""

from __future__ import annotations

from collections.abc import Iterable

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, long_date, ngettext, word
from cascadia_scorer.play import looks, placing, queries
from cascadia_scorer.play.assigning import IfTaken
from cascadia_scorer.play.commands.games import Reopen
from cascadia_scorer.play.commands.photos import DiscardPhoto, FilePhoto, Give
from cascadia_scorer.play.filing import Destination
from cascadia_scorer.play.seating import Who
from cascadia_scorer.reports.shapes import middle, width
from cascadia_scorer.reports.svg import bounding_box, points_attribute
from cascadia_scorer.storage.results import ListedGame
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.board import thumbnail
from cascadia_scorer.ui.parts.close_up import cropped
from cascadia_scorer.ui.parts.controls import (
    button,
    camera_button,
    gallery_button,
    icon,
    link,
    sends,
)
from cascadia_scorer.ui.parts.games import open_game_label, player_names
from cascadia_scorer.ui.parts.layout import menu_label, note, section, title_bar
from cascadia_scorer.ui.parts.whose import Question, whose
from models.advice import why_no_landscape
from models.photos import SavedPhoto, Sighting
from models.seen_cards import seen_cards
from models.table import Seat, Table


def draw(context: Context) -> Screen:
    photo = context.visit.photo(context.location.photo)
    is_filed = queries.is_open(context.visit, photo.game_id)
    table = context.visit.table(photo.game_id) if photo.game_id and is_filed else None
    if not photo.sightings and seen_cards(photo.cards).is_empty:
        return _nothing_found(context, photo, table)
    if not table:
        return _which_game(context, photo)
    for sighting in placing.unplaced(context.visit, photo):
        if found := looks.matches(context.visit, table, sighting.looks):
            return _same_or_not(context, photo, table, sighting, found[0].seat)
    return _whose(context, photo, table)


def _nothing_found(context: Context, photo: SavedPhoto, table: Table | None) -> Screen:
    title = _("No landscape found")
    seat = table.seat(context.location.seat) if table else None
    again = Destination(
        game=table.id if table else None, seat=seat.id if seat else None, instead_of=photo.id
    )
    body = [
        _picture(photo, ()),
        [note(word(message)) for message in why_no_landscape(photo.advice)],
        _ways_out(context, photo, _("Show the app where the tiles are"), again.seat),
    ]
    actions = [
        camera_button(".primary", _("Take another photo"), again),
        gallery_button(".secondary", again),
    ]
    return Screen(title, title_bar(title, Location(game=again.game or "")), body, actions)


def _which_game(context: Context, photo: SavedPhoto) -> Screen:
    """No row moves under the finger: the page keeps the first list, and new games go below it."""
    title, games = _("Which game is this for?"), queries.open_games(context.visit)
    later = [game for game in reversed(games) if game.started.timestamp() > photo.added]

    def row(game: ListedGame) -> Node:
        return button(".row", sends(FilePhoto(photo=photo.id, game=game.id)))[
            open_game_label(context, game), icon("forward")
        ]

    body = [
        _picture(photo, photo.sightings),
        h.div(".own.game-choice", id=f"games-{photo.id}")[
            _finished_game(context, photo),
            h.div(".menu")[[row(game) for game in games if game not in later]],
        ],
        bool(later)
        and section(_("Just started"), h.div(".menu.one-line-rows")[[row(it) for it in later]]),
    ]
    actions = [
        button(".secondary", sends(FilePhoto(photo=photo.id)))[icon("plus"), _("A new game")],
        photo.is_pending and _discard(photo),
    ]
    return Screen(title, title_bar(title, Location()), body, actions)


def _finished_game(context: Context, photo: SavedPhoto) -> Node:
    """The one that the photo was meant for. It changes only if the player says so."""
    game = queries.listed_game(context.visit, photo.game_id)
    if not game or not game.played:
        return None
    text = _(
        "The game of {names} was finished on {date}.",
        names=player_names(game),
        date=long_date(game.day),
    )
    return note(text, button(".chip", sends(Reopen(game=game.id)))[_("Correct this game")])


def _same_or_not(
    context: Context, photo: SavedPhoto, table: Table, sighting: Sighting, seat: Seat
) -> Screen:
    """Asks whether a landscape that the app cannot place is the one that it most resembles."""
    name, known = word(seat.name), seat.holding.sighting
    title = _("The same landscape?")
    give = Give(game=table.id, photo=photo.id, number=sighting.number)
    if_taken = IfTaken(action="join", holding=seat.holding_id)
    same = give.model_copy(update={"to": Who(seat=seat.id), "if_taken": if_taken})
    meant = table.seat(context.location.seat)
    if meant and meant.is_waiting:
        other = button(".secondary", sends(give.model_copy(update={"to": Who(seat=meant.id)})))[
            _("No, this is {name}’s", name=word(meant.name))
        ]
    else:
        other = button(".secondary", sends(give))[_("No, another player’s")]
    body = [
        h.div(".looks.to-compare")[
            h.figure[
                cropped(known) if known else thumbnail(seat.holding.landscape),
                h.figcaption[h.bdi[name]],
            ],
            h.figure[cropped(sighting), h.figcaption[_("Your new photo")]],
        ],
        h.p(".hint")[_("The app cannot tell whether these two show one landscape.")],
        _discard(photo),
    ]
    actions = [button(".primary", sends(same))[icon("check"), _("Yes, the same")], other]
    return Screen(title, title_bar(title, Location(game=table.id)), body, actions)


def _whose(context: Context, photo: SavedPhoto, table: Table) -> Screen:
    is_single = len(photo.sightings) == 1
    title = _("Whose is it?") if is_single else _("Landscapes in this photo")
    names = ", ".join(word(seat.name) for seat in table.seats)
    body = [
        _picture(photo, photo.sightings),
        names and h.p(".hint")[_("For the game of {names}", names=names)],
        _used_before(context, photo),
        [note(word(advice.message)) for advice in photo.advice],
        [_landscape(context, photo, table, sighting) for sighting in photo.sightings],
        _ways_out(context, photo, _("A landscape was missed"), None),
    ]
    return Screen(
        title, title_bar(title, Location(game=table.id)), body, _go_on(context, photo, table)
    )


def _used_before(context: Context, photo: SavedPhoto) -> Node:
    if not (game := queries.earlier_use(context.visit, photo)):
        return None
    day = long_date(game.day)
    return note(
        _("This same photo was already scored on {date}.", date=day),
        link(".chip", Location(game=game.id))[_("Open that game")],
    )


def _landscape(context: Context, photo: SavedPhoto, table: Table, sighting: Sighting) -> Node:
    number, holder = sighting.number, table.holder(photo.id, sighting.number)
    question = Question(
        f"whose-{number}",
        lambda who, if_taken: Give(
            game=table.id, photo=photo.id, number=number, to=who, if_taken=if_taken
        ),
        holder,
        suggested=context.location.seat,
        may_be=lambda seat: not holder and bool(looks.match(context.visit, seat, sighting.looks)),
    )
    if len(photo.sightings) == 1:
        return whose(context, table, question)
    if sighting.reading.cut_off:
        caption = _("Partly in view")
    elif holder or sighting in placing.unplaced(context.visit, photo):
        caption = ngettext("{count} tile", "{count} tiles", len(sighting.reading.tiles))
    else:
        caption = _("Not used")
    return h.div(".card.found", role="group", aria_label=_("Landscape {number}", number=number))[
        h.div(".found-picture")[
            _picture(photo, [sighting], is_cropped=True),
            h.small[caption],
        ],
        whose(context, table, question),
    ]


def _go_on(context: Context, photo: SavedPhoto, table: Table) -> Node:
    waiting = placing.unplaced(context.visit, photo)
    if not (waiting and table.has_room):
        return link(".primary", Location(game=table.id), replaces=True)[_("All players")]
    newcomer = Give(game=table.id, photo=photo.id, number=waiting[0].number)
    return button(".secondary", sends(newcomer))[_("A new player")]


def _ways_out(context: Context, photo: SavedPhoto, label: str, seat_id: str | None) -> Node:
    repair = Location(View.REPAIR, context.location.game, seat_id or "", photo.id)
    return [
        h.div(".menu")[link(".row", repair)[menu_label("grid", label)]],
        photo.is_pending and _discard(photo),
    ]


def _discard(photo: SavedPhoto) -> Node:
    return button(".quiet", sends(DiscardPhoto(photo=photo.id), View.HOME))[
        icon("trash"), _("Discard this photo")
    ]


def _picture(photo: SavedPhoto, marked: Iterable[Sighting], *, is_cropped: bool = False) -> Node:
    outlines = {it.number: [it.reading.outline(r.place) for r in it.reading.tiles] for it in marked}
    every = [outline for each in outlines.values() for outline in each]
    box = bounding_box(every, width(every[0]) / 4) if is_cropped else (0, 0, *photo.size)
    radius = max(box[2:]) * (0.13 if is_cropped else 0.04)
    marks = []
    for number, each in outlines.items():
        x, y = (
            (box[0] + radius, box[1] + radius) if is_cropped else middle([middle(o) for o in each])
        )
        placing = f"translate({x:.0f} {y:.0f}) scale({radius / 10:.2f})"
        marks.append(h.g(".marker", transform=placing)[h.circle(r=10), h.text(dy=".35em")[number]])
    view_box = " ".join(f"{side:.0f}" for side in box)
    return h.svg(".picture", viewBox=view_box, role="img", aria_label=_("Your photo"))[
        h.image(data_picture=f"photos/{photo.id}", width=photo.size[0], height=photo.size[1]),
        not is_cropped and [h.polygon(points=points_attribute(outline)) for outline in every],
        len(photo.sightings) > 1 and marks,
    ]
