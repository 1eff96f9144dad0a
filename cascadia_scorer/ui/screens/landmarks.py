"""What the Landmarks expansion adds to a player's screen. A base-game table sees none of it."""

from __future__ import annotations

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, word
from cascadia_scorer.play.commands.corrections import ChooseLandmarkCard
from cascadia_scorer.play.commands.rules import SetExpansion
from cascadia_scorer.ui.parts.controls import badge, button, icon, lights, opens, pressed, sends
from cascadia_scorer.ui.parts.layout import drawer, note
from models.messages import title
from models.table import Seat, Table
from models.tiles import Habitat
from scoring.landmarks import LANDMARK_LETTERS, landmark_name, landmark_rule


def offer(table: Table, seat: Seat) -> Node:
    places = [at for at, tile in seat.holding.landscape.items() if tile.is_from_landmarks]
    if table.setup.expansion or not places:
        return None
    return note(
        _("This photo shows pieces from the Landmarks expansion. Did you play with it?"),
        button(".chip", sends(SetExpansion(game=table.id, is_on=True)))[_("Yes, use Landmarks")],
        button(".chip", lights(places))[_("Show")],
        symbol="landmark",
    )


def cards(table: Table, seat: Seat) -> Node:
    """The landscape does not show which card came with a landmark, so each is asked for."""
    holding = seat.holding
    pieces = {tile.landmark for tile in holding.landscape.values()}
    habitats = [it for it in Habitat if it in pieces or it in holding.landmark_cards]
    if not habitats:
        return None
    return h.div(".menu")[[card_choice(table, seat, habitat) for habitat in habitats]]


def card_choice(table: Table, seat: Seat, habitat: Habitat) -> Node:
    """A row that names the player's card for this habitat, and opens the list of its cards."""
    letter = seat.holding.landmark_cards.get(habitat)
    question = _("Which {habitat} landmark card?", habitat=habitat)
    has_card = bool(letter) or habitat in seat.holding.typed.landmarks
    has_piece = any(tile.landmark is habitat for tile in seat.holding.landscape.values())
    if letter:
        name = word(landmark_name(habitat, letter))
        label: Node = [name, h.small[word(landmark_rule(habitat, letter))]]
    else:
        label = question if has_piece or has_card else [word(title(habitat)), h.small[_("No card")]]
    content: Node = [badge(habitat), h.span(".grow")[label]]
    if table.is_finished:
        return h.div(".row")[content]

    def choice(chosen: str | None) -> h.Element:
        command = ChooseLandmarkCard(
            game=table.id, holding=seat.holding_id, habitat=habitat, letter=chosen
        )
        return button(".row", sends(command), pressed(bool(letter) and chosen == letter))

    rows = [
        choice(each)[h.b(".letter")[each], h.span(".grow")[word(landmark_rule(habitat, each))]]
        for each in LANDMARK_LETTERS
    ]
    drawer_id, style = f"landmark-{habitat}", ".row.asking" if has_piece and not letter else ".row"
    return [
        button(style, opens(drawer_id))[content, icon("forward")],
        drawer(
            drawer_id,
            question,
            h.div(".menu")[rows, has_card and choice(None)[icon("close"), _("No card")]],
        ),
    ]
