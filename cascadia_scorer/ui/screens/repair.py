"""Three taps on a photo, to read a landscape that was missed or whose grid is wrong."""

from __future__ import annotations

import htpy as h

from cascadia_scorer.languages import _
from cascadia_scorer.play.commands.photos import Repair
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import button, icon, pressed, sends
from cascadia_scorer.ui.parts.layout import note, title_bar


def draw(context: Context) -> Screen:
    location, title = context.location, _("Mark three tiles")
    photo = context.visit.photo(location.photo)
    table = context.visit.table(location.game) if location.game else None
    seat = table.seat(location.seat) if table else None
    command = Repair(photo=photo.id, seat=seat.id if seat else None)
    warning = _("If the outlines were far off, your corrections go too. Undo brings them back.")
    body = [
        h.p[
            _("Tap the middles of three tiles that all touch each other. Tap a mark to remove it.")
        ],
        h.div(".board-frame")[
            h.tap_picker(
                ".own",
                id=f"picker-{photo.id}",
                data_photo_route=f"photos/{photo.id}",
                data_width=photo.size[0],
                data_height=photo.size[1],
                data_repeat=True,
            ),
            button(".chip.on-board", {"data-picker-zoom": True}, pressed(False))[
                icon("zoom"), _("Zoom")
            ],
        ],
        bool(seat and seat.holding.settled) and note(warning),
    ]
    submit = {"data-slow": True, "data-needs-taps": True}
    actions = button(".primary", sends(command), submit)[_("Read it again")]
    if seat and seat.holding.sighting:
        back = Location(View.LANDSCAPE, location.game, seat.id)
    else:
        back = Location(View.PHOTO, location.game, location.seat, photo.id)
    return Screen(title, title_bar(title, back), body, actions)
