"""The checks' findings as open points: what the box or the rules cannot give."""

from __future__ import annotations

from collections.abc import Sequence

from models.game import Player
from scoring.account.gaps import count_key
from scoring.account.guesses import A_TILES_WORTH
from scoring.account.open_points import Kind, OpenPoint
from scoring.checks import Finding

_NO_FAULTS = frozenset({"check.few_animals", "check.landmark_without_card"})
"""The first is legal, and the second is an open point of its own."""


def fault(finding: Finding, key: str, *, is_read: bool) -> OpenPoint | None:
    """A fault in what `is_read` from a photo hints at a misread. What somebody gave is as given."""
    kind, seat = finding.message.kind, min(finding.seats)
    if kind in _NO_FAULTS:
        return None
    if kind == "check.typed_missing":
        return OpenPoint(Kind.NUMBERS, finding.message, seat, key=key)
    swing = A_TILES_WORTH if is_read and kind != "check.typed_impossible" else 0
    places = tuple(finding.places(seat))
    return OpenPoint(Kind.IMPOSSIBLE, finding.message, seat, swing, key=key, places=places)


def finding_key(finding: Finding, players: Sequence[Player]) -> str:
    """A key that lapses when the fault changes. It names no player, as landscapes change hands."""
    kind, player = finding.message.kind, players[min(finding.seats)]
    if kind == "check.tile_count":
        return count_key(player)
    if kind.startswith("check.typed"):
        typed = player.typed
        numbers = (*typed.wildlife.values(), *typed.corridors.values(), *typed.landmarks.values())
        return f"{kind}:{len(numbers)}:{sum(numbers)}"
    return f"{kind}:{len(finding.spots)}"
