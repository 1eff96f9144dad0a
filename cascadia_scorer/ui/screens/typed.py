"""One player's column of the pad, to type into: all of it for a friend with no photo, or a cell."""

from __future__ import annotations

from dataclasses import dataclass

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, ngettext, word
from cascadia_scorer.play.commands.base import Command
from cascadia_scorer.play.commands.corrections import (
    SetNature,
    TypeCorridor,
    TypeCorridorSize,
    TypeExtra,
    TypeLandmark,
    TypeWildlife,
)
from cascadia_scorer.play.commands.rules import SetExpansion
from cascadia_scorer.play.filing import Destination
from cascadia_scorer.play.queries import GameState
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.controls import (
    badge,
    button,
    icon,
    link,
    number_field,
    picks_photo,
    sends,
    switch,
)
from cascadia_scorer.ui.parts.layout import game_bar, menu_label, note
from cascadia_scorer.ui.parts.undo import undo_row
from cascadia_scorer.ui.screens import landmarks, player, player_menu
from models.corridor_sizes import CorridorSizes, Size, sizes_needed
from models.game import MAX_NATURE_TOKENS, MAX_TYPED_POINTS, Game
from models.messages import title
from models.table import Seat, Table
from models.tiles import Animal, Habitat
from scoring.box_in_play import box_in_play
from scoring.checks.typed import impossible_numbers, missing_rows
from scoring.landmarks import needs_a_landscape
from scoring.points import Score
from scoring.restrictions import CORRIDORS_OF_THREE, NO_MATCHING_EDGES
from scoring.sheet import PlayerSheet

_POINTS = (0, MAX_TYPED_POINTS)


def draw(context: Context, state: GameState, seat: Seat) -> Screen:
    table, form = state.table, _Form.of(state, seat)
    has_tiles = bool(seat.holding.landscape)
    impossible = impossible_numbers(
        form.game, form.game.players[form.index], box_in_play(form.game), table.setup.open_cards
    )
    # Every part that holds a field has an id, so that a redraw leaves it, and the focus, in place.
    body = [
        player.heading(context, state, seat),
        has_tiles
        and h.p(".hint")[
            _("A typed number replaces the counted one. Clear it to bring that back.")
        ],
        _part("wildlife", _("Points for each animal"), [form.wildlife(it) for it in Animal]),
        form.uses_landmarks and _part("landmarks", _("Landmark cards"), form.landmarks()),
        _part("corridors", form.corridors_title, form.all_corridors()),
        h.div("#typed-rest.menu")[form.nature(), form.extra()],
        impossible and note(word(impossible)),
        player_menu.card_set_choice(state, seat),
        h.div(".menu")[undo_row(context, table, seat), not has_tiles and _other_ways(table, seat)],
    ]
    back = Location(View.LANDSCAPE, table.id, seat.id) if has_tiles else Location(game=table.id)
    done = _("Done")
    if not has_tiles and (empty := form.empty_fields):
        done = ngettext(
            "Finish later: {count} number is missing",
            "Finish later: {count} numbers are missing",
            empty,
        )
    actions = link(".primary" if has_tiles or not empty else ".secondary", back)[done]
    return Screen(word(seat.name), game_bar(table, View.LANDSCAPE), body, actions)


def field_row(state: GameState, seat: Seat, topic: str) -> Node:
    """The field, or fields, for one row of the pad."""
    form = _Form.of(state, seat)
    if topic in tuple(Animal):
        return form.wildlife(Animal(topic))
    if topic in tuple(Habitat):
        return form.corridor(Habitat(topic))
    return {"nature": form.nature, "extra": form.extra, "landmarks": form.landmarks}[topic]()


@dataclass(frozen=True)
class _Form:
    """A player's fields. With a landscape they replace counts; with none they ask for all."""

    table: Table
    game: Game
    seat: Seat
    index: int
    counts: PlayerSheet | None
    """What the landscape gives, if there is one."""

    @classmethod
    def of(cls, state: GameState, seat: Seat) -> _Form:
        index, scored = state.index(seat), state.scored
        counts = scored.sheet[index] if scored and seat.holding.landscape else None
        return cls(state.table, state.table.game, seat, index, counts)

    @property
    def uses_landmarks(self) -> bool:
        """Whatever still counts stays in view when the expansion is switched off."""
        holding = self.seat.holding
        return bool(self.table.setup.expansion or holding.landmark_cards or holding.typed.landmarks)

    @property
    def empty_fields(self) -> int:
        missing = missing_rows(self.game, self.game.players[self.index])
        return len(missing) + (not self.seat.holding.nature_given)

    @property
    def corridors_title(self) -> str:
        if self.seat.holding.landscape or self.game.restriction == NO_MATCHING_EDGES:
            return _("Points for each habitat, without its bonus")
        if self.game.restriction == CORRIDORS_OF_THREE:
            return _("How many corridors have exactly 3 tiles?")
        return _("Tiles in the largest corridor")

    def wildlife(self, animal: Animal) -> Node:
        command = TypeWildlife(game=self.table.id, holding=self.seat.holding_id, animal=animal)
        count = self.counts.wildlife[animal] if self.counts else None
        return self._points(animal, command, self.seat.holding.typed.wildlife.get(animal), count)

    def all_corridors(self) -> Node:
        if self.game.restriction == NO_MATCHING_EDGES:
            return self.corridor(Habitat.MOUNTAIN)
        return [self.corridor(habitat) for habitat in Habitat]

    def corridor(self, habitat: Habitat) -> Node:
        holding = self.seat.holding
        if self.game.restriction == NO_MATCHING_EDGES:
            return h.div(".row")[_("Corridors score nothing under this restriction.")]
        row = self.game.players[self.index].typed.corridors.get(habitat)
        if not holding.landscape and habitat not in holding.typed.corridors:
            needed = sizes_needed(holding.landmark_cards.get(habitat), self.game.restriction)
            return [self._size(habitat, it, row if it is needed[-1] else None) for it in needed]
        command = TypeCorridor(game=self.table.id, holding=self.seat.holding_id, habitat=habitat)
        count = self.counts.corridors[habitat] if self.counts else None
        hint = None if holding.landscape else _("Its points, as on the score pad")
        return self._points(habitat, command, row, count, hint)

    def landmarks(self) -> Node:
        return [self._landmark(habitat) for habitat in Habitat]

    def nature(self) -> Node:
        holding = self.seat.holding
        count = holding.nature_tokens if holding.nature_given or holding.sighting else None
        command = SetNature(game=self.table.id, holding=self.seat.holding_id)
        label = [_("Nature tokens"), h.small[_("Those left at the end")]]
        return self._row("nature", icon("nature"), label, command, count, (0, MAX_NATURE_TOKENS))

    def extra(self) -> Node:
        command = TypeExtra(game=self.table.id, holding=self.seat.holding_id)
        label = [_("Extra points"), h.small[_("For promo cards and house rules")]]
        value, bounds = self.seat.holding.typed.extra or None, (-MAX_TYPED_POINTS, MAX_TYPED_POINTS)
        return self._row("extra", icon("plus"), label, command, value, bounds, placeholder="0")

    def _size(self, habitat: Habitat, size: Size, row: int | None) -> Node:
        """One question about a habitat. It shows the `row` that follows, if that differs."""
        command = TypeCorridorSize(
            game=self.table.id, holding=self.seat.holding_id, habitat=habitat, size=size
        )
        answer = self.seat.holding.typed.sizes.get(habitat, CorridorSizes()).answer(size)
        name, hint = word(title(habitat)), None
        if size is Size.SECOND:
            name = _("Second largest {habitat} corridor", habitat=habitat)
            hint = _("For landmark card I. Type 0 if there is none.")
        if row is not None and (row != answer or size is Size.SECOND):
            hint = ngettext("Scores {count} point", "Scores {count} points", row)
        label = [name, hint and h.small[hint]]
        return self._row(f"{habitat}-{size}", badge(habitat), label, command, answer, _POINTS)

    def _landmark(self, habitat: Habitat) -> Node:
        """With no landscape: which card, then its points if they are not the same for everybody."""
        holding = self.seat.holding
        command = TypeLandmark(game=self.table.id, holding=self.seat.holding_id, habitat=habitat)
        points, letter = holding.typed.landmarks.get(habitat), holding.landmark_cards.get(habitat)
        name = f"landmark-{habitat}"
        if holding.landscape:
            count = self.counts.landmarks.get(habitat) if self.counts else None
            return self._points(habitat, command, points, count, name=name)
        label = _("Points from this card")
        return [
            landmarks.card_choice(self.table, self.seat, habitat),
            (points is not None or bool(letter and needs_a_landscape(letter)))
            and self._row(name, h.span(".badge"), label, command, points, _POINTS),
        ]

    def _points(
        self,
        kind: Animal | Habitat,
        command: Command,
        value: int | None,
        count: Score | None,
        hint: str | None = None,
        name: str = "",
    ) -> Node:
        """A cell of the pad. Typed over a count, it has a button that brings the count back."""
        counted = count and (count.counted if count.is_typed else count.points)
        restore = None
        if value is not None and counted is not None:
            back = _("Back to {points}", points=counted)
            restore = button(".chip", sends(command))[icon("undo"), back]
        label = [word(title(kind)), hint and h.small[hint]]
        placeholder = "" if counted is None else str(counted)
        return self._row(
            name or kind, badge(kind), label, command, value, _POINTS, placeholder, restore
        )

    def _row(
        self,
        name: str,
        symbol: Node,
        label: Node,
        command: Command,
        value: int | None,
        bounds: tuple[int, int],
        placeholder: str = "",
        beside: Node = None,
    ) -> Node:
        field_id = f"{name}-{self.seat.holding_id}"
        return h.div(".row", id=f"row-{field_id}")[
            symbol,
            h.label(".grow", for_=field_id)[label],
            beside,
            number_field(field_id, command, value, bounds, placeholder=placeholder),
        ]


def _part(name: str, heading: str, rows: Node) -> Node:
    return h.section(".section", id=f"typed-{name}")[h.h2[heading], h.div(".menu")[rows]]


def _other_ways(table: Table, seat: Seat) -> Node:
    to = Destination(game=table.id, seat=seat.id)
    by_hand = Location(View.LANDSCAPE, table.id, seat.id, topic="tiles")
    is_on = table.setup.expansion
    return [
        switch(_("Landmarks expansion"), None, is_on, SetExpansion(game=table.id, is_on=not is_on)),
        button(".row", picks_photo("camera", to))[menu_label("camera", _("Take a photo"))],
        link(".row", by_hand)[menu_label("grid", _("Enter tiles by hand"))],
        player_menu.remove_row(table, seat),
    ]
