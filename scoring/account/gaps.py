"""What is missing from a player's score: a landscape, a landmark card, or tiles out of sight."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from models.advice import Advice
from models.box import TILES_IN_A_LANDSCAPE
from models.game import MAX_PLAYERS, Game, Player
from models.hexes import Hex
from models.holding import NO_LEEWAY, Holding, Leeway
from models.messages import say, say_count
from models.reading import TilePart
from models.tiles import Habitat
from scoring.account.guesses import A_TILES_WORTH, MOST_IMAGINED, DoubtfulPlace, doubtful_places
from scoring.account.open_points import Kind, OpenPoint
from scoring.account.rescoring import are_habitats_apart, corridor_stretch
from scoring.account.standings import Stretch
from scoring.box_in_play import BoxInPlay

# Past either of these, the truth too often lies outside the guesses. See benchmarks/ranges.py.
_MOST_DOUBTFUL_PLACES = 10
_MOST_UNEXPLAINED = 0.8
_MOST_UNSEEN_PIECES = 3
"""Every way to fill them is scored, and each one more takes six times as long."""

_STRETCH = 2
"""Tiles by which a corridor may be off, where a misread or unseen tile joins two areas."""
_SAVED_KEY, _FAR_KEY = "saved", "far"


@dataclass(frozen=True)
class PlayerGaps:
    """What is missing from one player's score."""

    game: Game
    in_play: BoxInPlay
    seat: int
    holding: Holding

    @property
    def player(self) -> Player:
        return self.game.players[self.seat]

    @cached_property
    def points(self) -> list[OpenPoint]:
        return [*self._unanswered(), *self._unseen(), *self._saved()]

    @cached_property
    def doubts(self) -> tuple[DoubtfulPlace, ...]:
        return doubtful_places(self.holding, self.in_play.supply, missing=self._missing_tiles)

    @property
    def is_bounded(self) -> bool:
        """Whether the reader's guesses stand for all that the landscape may hold."""
        return not any(point.kind in (Kind.COVERED, Kind.UNCLEAR) for point in self.points)

    @property
    def leeway(self) -> tuple[int, int]:
        """How far the total could fall and rise beyond what the guesses give."""
        fall, rise = self._saved_leeway or (0, 0)
        slack = sum(doubt.slack for doubt in self.doubts)
        return fall - slack - A_TILES_WORTH * self._surplus, rise + slack

    @property
    def _surplus(self) -> int:
        """Tiles too many in a photo, beyond those that the reader doubts."""
        over = -self._missing_tiles
        if not self.holding.sighting or over > MOST_IMAGINED:
            return 0
        return max(
            0, over - sum(None in (it.tile for it in doubt.guesses) for doubt in self.doubts)
        )

    @property
    def _saved_leeway(self) -> Leeway:
        return NO_LEEWAY if _SAVED_KEY in self.holding.accepted else self.holding.saved_leeway

    def stretch(self, *, lacks_numbers: bool) -> Stretch:
        """Where this player's total has no bound, it still moves the others' bonuses."""

        def alike(by: int) -> tuple[int, ...]:
            return (by,) * len(Habitat)

        kinds = {point.kind for point in self.points}
        if Kind.AWAITED in kinds or (lacks_numbers and not self.player.landscape):
            typed = self.player.typed.corridors
            return alike(0), tuple(0 if it in typed else TILES_IN_A_LANDSCAPE for it in Habitat)
        shrink, grow = alike(0), alike(0)
        if places := self._unseen_places(TilePart.HABITATS):
            shrink, grow = corridor_stretch(self.game, self.player, places)
        if self.is_bounded:
            return shrink, grow
        less = _STRETCH if Kind.UNCLEAR in kinds else 0
        more = _STRETCH + max(self._missing_tiles, 0)
        return tuple(it - less for it in shrink), tuple(it + more for it in grow)

    @property
    def _missing_tiles(self) -> int:
        """Negative for tiles too many."""
        count, counts = len(self.player.landscape), self.in_play.tile_counts
        is_accepted = count_key(self.player) in self.holding.accepted
        return 0 if is_accepted else min(max(count, counts[0]), counts[-1]) - count

    def _unanswered(self) -> Iterator[OpenPoint]:
        name = self.player.name
        if self.player.is_waiting:
            message = say("open.waiting", "{name} has no photo or score yet.", name=name)
            yield OpenPoint(Kind.AWAITED, message, self.seat)
        for habitat in self.holding.landmarks_without_cards():
            message = say(
                "open.landmark",
                "Which {habitat} landmark card did {name} take?",
                habitat=habitat,
                name=name,
            )
            yield OpenPoint(Kind.LANDMARK_CARD, message, self.seat)

    def _unseen(self) -> Iterator[OpenPoint]:
        """Where the reader's guesses cannot make up the landscape in a photo."""
        if not self.holding.sighting:
            return
        reading, player, missing = self.holding.sighting.reading, self.player, self._missing_tiles
        hidden = tuple(place for place in reading.hidden if place not in self.holding.settled)
        guessed = sum(doubt.place not in player.landscape for doubt in self.doubts)
        if missing > 0 and Advice.LOOSE_TILE in reading.advice:
            message = say(
                "open.loose",
                "A tile lies loose beside {name}’s landscape, and is not counted.",
                name=player.name,
            )
            yield OpenPoint(Kind.COVERED, message, self.seat, key=count_key(player), places=hidden)
        elif missing > 0 and (hidden or reading.cut_off or missing > guessed):
            message = say_count(
                "open.covered",
                "The photo shows only {count} of {name}’s {expected} tiles.",
                "The photo shows only {count} of {name}’s {expected} tiles.",
                count=len(player.landscape),
                name=player.name,
                expected=self.in_play.tile_counts[0],
            )
            yield OpenPoint(Kind.COVERED, message, self.seat, key=count_key(player), places=hidden)
        elif self._is_unclear:
            message = say(
                "open.unclear", "Part of {name}’s landscape is hard to make out.", name=player.name
            )
            yield OpenPoint(Kind.UNCLEAR, message, self.seat)

    @property
    def _is_unclear(self) -> bool:
        pieces = len(self._unseen_places(TilePart.PIECE))
        return (
            sum(not doubt.is_slight for doubt in self.doubts) > _MOST_DOUBTFUL_PLACES
            or sum(doubt.unexplained for doubt in self.doubts) > _MOST_UNEXPLAINED
            # A hidden landmark would bring a card that no photo shows.
            or pieces > (0 if self.in_play.has_pieces else _MOST_UNSEEN_PIECES)
            or (
                bool(self._unseen_places(TilePart.HABITATS))
                and not are_habitats_apart(self.game, self.player)
            )
        )

    def _unseen_places(self, part: TilePart) -> list[Hex]:
        return [doubt.place for doubt in self.doubts if part in doubt.unseen]

    def _saved(self) -> Iterator[OpenPoint]:
        if (leeway := self._saved_leeway) != NO_LEEWAY:
            message = say(
                "open.saved",
                "{name}’s score was not certain when this game was saved.",
                name=self.player.name,
            )
            swing = max(map(abs, leeway)) if leeway else None
            yield OpenPoint(Kind.SAVED, message, self.seat, swing, key=_SAVED_KEY)


def far_landscape(holdings: Sequence[Holding]) -> Iterator[OpenPoint]:
    """Open while all the players are in a photo that shows one more, too far away to read."""
    if len(holdings) == MAX_PLAYERS or any(_FAR_KEY in it.accepted for it in holdings):
        return
    photos = (
        {look.photo_id for look in it.looks if Advice.FAR_LANDSCAPE in look.reading.advice}
        for it in holdings
    )
    if set.intersection(*photos):
        message = say("open.far", "Another landscape is too far away to read. Is a player missing?")
        yield OpenPoint(Kind.FAR, message, 0, 0, key=_FAR_KEY)


def count_key(player: Player) -> str:
    return f"tiles:{len(player.landscape)}"
