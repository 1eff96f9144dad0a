"""The open points that need no scoring: what is missing from a game, or cannot be in one."""

from __future__ import annotations

from collections.abc import Container, Iterator, Sequence

from models.box import TILES_IN_A_LANDSCAPE
from models.game import Game, Player
from models.holding import Holding
from models.messages import say, say_count
from models.tiles import Habitat
from scoring.account.guesses import DoubtfulPlace
from scoring.account.open_points import Kind, OpenPoint
from scoring.account.standings import Corridors
from scoring.checks import Finding
from scoring.sheet import PlayerSheet

A_TILES_WORTH = 8
"""About the most that one misread tile moves a total by."""

# Past either of these, the truth too often lies outside the guesses. See benchmarks/ranges.py.
_MOST_DOUBTFUL_PLACES = 10
_MOST_UNEXPLAINED = 0.8

_STRETCH = 2
"""Tiles by which a corridor may be off, where a misread or unseen tile joins two areas."""

_HARMLESS = frozenset({"check.few_animals", "check.no_tiles", "check.landmark_without_card"})
"""The first is legal. The others are open points of their own."""


def awaited(game: Game) -> tuple[int, ...]:
    """The seats with neither a landscape nor a typed score."""
    return tuple(seat for seat, player in enumerate(game.players) if player.is_waiting)


def player_gaps(seat: int, player: Player, holding: Holding) -> Iterator[OpenPoint]:
    if player.is_waiting:
        message = say("open.waiting", "{name} has no photo or score yet.", name=player.name)
        yield OpenPoint(Kind.AWAITED, message, seat)
    for habitat in holding.landmarks_without_cards():
        message = say(
            "open.landmark",
            "Which {habitat} landmark card did {name} take?",
            habitat=habitat,
            name=player.name,
        )
        yield OpenPoint(Kind.LANDMARK_CARD, message, seat)


def covered(
    seat: int, player: Player, holding: Holding, doubts: Sequence[DoubtfulPlace], missing: int
) -> OpenPoint | None:
    """Set when the reader's guesses cannot make up a photo's landscape, `missing` tiles short."""
    if not holding.sighting:
        return None
    reading, key = holding.sighting.reading, count_key(player)
    hidden = tuple(place for place in reading.hidden if place not in holding.settled)
    guessed = sum(doubt.place not in player.landscape for doubt in doubts)
    if missing > 0 and (hidden or reading.cut_off or missing > guessed):
        message = say_count(
            "open.covered",
            "The photo shows only {count} of {name}’s {expected} tiles.",
            "The photo shows only {count} of {name}’s {expected} tiles.",
            count=len(player.landscape),
            name=player.name,
            expected=len(player.landscape) + missing,
        )
        return OpenPoint(Kind.COVERED, message, seat, key=key, places=hidden)
    unexplained = sum(doubt.unexplained for doubt in doubts)
    if len(doubts) > _MOST_DOUBTFUL_PLACES or unexplained > _MOST_UNEXPLAINED:
        message = say(
            "open.unclear", "Part of {name}’s landscape is hard to make out.", name=player.name
        )
        return OpenPoint(Kind.UNCLEAR, message, seat)
    return None


def stretches(
    player: Player, sheet: PlayerSheet, gaps: Container[Kind], missing: int
) -> list[Corridors]:
    """The shortest and longest corridors that numbers not typed, or tiles not seen, could give."""
    sizes = {habitat: sheet.corridors[habitat].points for habitat in Habitat}
    if Kind.AWAITED in gaps or (Kind.NUMBERS in gaps and not player.landscape):
        typed = player.typed.corridors
        return [tuple(sizes[it] if it in typed else TILES_IN_A_LANDSCAPE for it in Habitat)]
    if Kind.UNCLEAR in gaps:
        return [tuple(size + by for size in sizes.values()) for by in (-_STRETCH, _STRETCH)]
    if Kind.COVERED in gaps:
        return [tuple(size + missing + _STRETCH for size in sizes.values())]
    return []


def count_key(player: Player) -> str:
    return f"tiles:{len(player.landscape)}"


def finding_key(finding: Finding, players: Sequence[Player]) -> str:
    """It names no player, since a landscape can be handed on, and lapses when the fault changes."""
    kind, player = finding.message.kind, players[min(finding.seats)]
    if kind == "check.tile_count":
        return count_key(player)
    if kind.startswith("check.typed"):
        typed = player.typed
        numbers = (*typed.wildlife.values(), *typed.corridors.values(), *typed.landmarks.values())
        return f"{kind}:{len(numbers)}:{sum(numbers)}"
    return f"{kind}:{len(finding.spots)}"


def fault(finding: Finding, key: str, *, is_read: bool) -> OpenPoint | None:
    """A fault in what `is_read` from a photo hints at a misread. What somebody gave is as given."""
    kind, seat = finding.message.kind, min(finding.seats)
    if kind in _HARMLESS:
        return None
    if kind == "check.typed_missing":
        return OpenPoint(Kind.NUMBERS, finding.message, seat, key=key)
    swing = A_TILES_WORTH if is_read and kind != "check.typed_impossible" else 0
    places = tuple(finding.places(seat))
    return OpenPoint(Kind.IMPOSSIBLE, finding.message, seat, swing, key=key, places=places)
