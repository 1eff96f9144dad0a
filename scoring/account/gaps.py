"""What is missing from a player's score: a landscape, a landmark card, or tiles out of sight."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property

from models.box import TILES_IN_A_LANDSCAPE
from models.game import Game, Player
from models.holding import Holding
from models.messages import say, say_count
from models.tiles import Habitat
from scoring.account.guesses import DoubtfulPlace, doubtful_places
from scoring.account.open_points import Kind, OpenPoint
from scoring.account.standings import Corridors, Leeway
from scoring.sheet import PlayerSheet

# Past either of these, the truth too often lies outside the guesses. See benchmarks/ranges.py.
_MOST_DOUBTFUL_PLACES = 10
_MOST_UNEXPLAINED = 0.8

_STRETCH = 2
"""Tiles by which a corridor may be off, where a misread or unseen tile joins two areas."""
_SAVED_KEY = "saved"


def awaited(game: Game) -> tuple[int, ...]:
    """The seats with neither a landscape nor a typed score."""
    return tuple(seat for seat, player in enumerate(game.players) if player.is_waiting)


@dataclass(frozen=True)
class PlayerGaps:
    """What is missing from one player's score."""

    seat: int
    player: Player
    holding: Holding
    tile_counts: range
    """In a finished landscape of this game."""
    saved: Leeway
    """What was open when the game was saved without its photos."""

    @cached_property
    def points(self) -> list[OpenPoint]:
        return [*self._unanswered(), *self._unseen(), *self._saved()]

    @cached_property
    def doubts(self) -> tuple[DoubtfulPlace, ...]:
        return doubtful_places(self.holding, missing=self._missing_tiles)

    @property
    def is_bounded(self) -> bool:
        """Whether the reader's guesses stand for all that the landscape may hold."""
        return not any(point.kind in (Kind.COVERED, Kind.UNCLEAR) for point in self.points)

    @property
    def leeway(self) -> tuple[int, int]:
        """How far the total could fall and rise beyond what the guesses give."""
        fall, rise = self._saved_leeway or (0, 0)
        slack = sum(doubt.slack for doubt in self.doubts)
        return fall - slack, rise + slack

    @property
    def _saved_leeway(self) -> Leeway:
        return (0, 0) if _SAVED_KEY in self.holding.accepted else self.saved

    def stretches(self, sheet: PlayerSheet, *, lacks_numbers: bool) -> list[Corridors]:
        """The longest and shortest corridors that unseen tiles or untyped numbers could give."""
        sizes = {habitat: sheet.corridors[habitat].points for habitat in Habitat}
        kinds = {point.kind for point in self.points}
        if Kind.AWAITED in kinds or (lacks_numbers and not self.player.landscape):
            typed = self.player.typed.corridors
            return [tuple(sizes[it] if it in typed else TILES_IN_A_LANDSCAPE for it in Habitat)]
        if Kind.UNCLEAR in kinds:
            return [tuple(size + by for size in sizes.values()) for by in (-_STRETCH, _STRETCH)]
        if Kind.COVERED in kinds:
            return [tuple(size + self._missing_tiles + _STRETCH for size in sizes.values())]
        return []

    @property
    def _missing_tiles(self) -> int:
        """Negative for tiles too many."""
        count, counts = len(self.player.landscape), self.tile_counts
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
        flagged = sum(not doubt.is_slight for doubt in self.doubts)
        unexplained = sum(doubt.unexplained for doubt in self.doubts)
        if missing > 0 and (hidden or reading.cut_off or missing > guessed):
            message = say_count(
                "open.covered",
                "The photo shows only {count} of {name}’s {expected} tiles.",
                "The photo shows only {count} of {name}’s {expected} tiles.",
                count=len(player.landscape),
                name=player.name,
                expected=self.tile_counts[0],
            )
            yield OpenPoint(Kind.COVERED, message, self.seat, key=count_key(player), places=hidden)
        elif flagged > _MOST_DOUBTFUL_PLACES or unexplained > _MOST_UNEXPLAINED:
            message = say(
                "open.unclear", "Part of {name}’s landscape is hard to make out.", name=player.name
            )
            yield OpenPoint(Kind.UNCLEAR, message, self.seat)

    def _saved(self) -> Iterator[OpenPoint]:
        if (leeway := self._saved_leeway) != (0, 0):
            message = say(
                "open.saved",
                "{name}’s score was not certain when this game was saved.",
                name=self.player.name,
            )
            swing = max(map(abs, leeway)) if leeway else None
            yield OpenPoint(Kind.SAVED, message, self.seat, swing, key=_SAVED_KEY)


def count_key(player: Player) -> str:
    return f"tiles:{len(player.landscape)}"
