"""Which player of one version of a game is which of another, whatever the order of the seats."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import dataclass

from cascadia_scorer.play.moving.overlaying import is_telling, overlay
from models.alignment import Alignment
from models.table import Seat, Table, folded


@dataclass(frozen=True)
class Pair:
    """One player. A side is None where that version lacks them."""

    here: Seat | None
    there: Seat | None
    alignment: Alignment | None = None
    """It lays the landscape there on the one here, if they are one landscape."""


def pair_seats(here: Table, there: Table) -> list[Pair]:
    """Pairs two versions' seats: in the order of those here, then those only there."""
    partners: dict[str, Seat] = {}
    for fits in _SIGNS:
        for mine in here.seats:
            taken = {seat.id for seat in partners.values()}
            free = (it for it in there.seats if mine.id not in partners and it.id not in taken)
            if theirs := next((it for it in free if fits(mine, it)), None):
                partners[mine.id] = theirs
    paired = [Pair(it, partners.get(it.id), _overlay(it, partners.get(it.id))) for it in here.seats]
    return paired + [Pair(None, it) for it in there.seats if it not in partners.values()]


def share_landscapes(here: Table, there: Table) -> bool:
    """Whether most landscapes of the version that has fewer are in the other too."""
    fewer = min(sum(is_telling(it.holding.landscape) for it in t.seats) for t in (here, there))
    shared = sum(
        bool(it.alignment and it.here and is_telling(it.here.holding.landscape))
        for it in pair_seats(here, there)
    )
    return 2 * shared > fewer


def is_one_person(mine: Seat, theirs: Seat) -> bool:
    if mine.regular_id and theirs.regular_id:
        return mine.regular_id == theirs.regular_id
    return bool(mine.given_name) and folded(mine.given_name) == folded(theirs.given_name)


def _overlay(mine: Seat, theirs: Seat | None) -> Alignment | None:
    return overlay(mine.holding.landscape, theirs.holding.landscape) if theirs else None


def _score_alike(mine: Seat, theirs: Seat) -> bool:
    return not mine.is_waiting and mine.holding.player("") == theirs.holding.player("")


_SIGNS: tuple[Callable[[Seat, Seat], bool], ...] = (
    lambda mine, theirs: is_one_person(mine, theirs) and _score_alike(mine, theirs),
    _score_alike,
    lambda mine, theirs: is_one_person(mine, theirs) and bool(_overlay(mine, theirs)),
    lambda mine, theirs: bool(_overlay(mine, theirs)),
    is_one_person,
    lambda mine, theirs: not (mine.given_name or theirs.given_name),
)
"""That two seats are one player's, the surest first."""
