"""What a phone can look at. Nothing here changes a game."""

from __future__ import annotations

from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property

from cascadia_scorer.play.scores import account_of, is_counted, score
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import games, photos, regulars, results, seats
from cascadia_scorer.storage.results import ListedGame
from models.errors import InputError
from models.messages import say
from models.photos import SavedPhoto
from models.table import Regular, Seat, Table
from scoring.account import Account, Kind, OpenPoint
from scoring.checks import Finding
from scoring.remarks import Remark, remarks
from scoring.scored_game import ScoredGame

_MOST_REMARKS = 3


@dataclass(frozen=True)
class GameState:
    """A game as one phone finds it."""

    table: Table
    scored: ScoredGame | None
    """None while it has no players, or cannot be scored."""
    trouble: str | None
    """Why it cannot be scored. It still opens, so that the cause can be undone."""
    my_seat: Seat | None

    @cached_property
    def account(self) -> Account:
        """What is open in the game, which must have players."""
        return account_of(self.table)

    @property
    def findings(self) -> list[Finding]:
        """Signs of a misread that nobody has accepted."""
        return self.account.findings if self.table.seats else []

    def open_points(self, seat: Seat) -> list[OpenPoint]:
        return self.account.of(self.index(seat))

    def doubts(self, seat: Seat) -> list[OpenPoint]:
        """A point for each of the player's places that is doubtful or covered, biggest first."""
        points = {
            place: replace(point, places=(place,))
            for point in self.open_points(seat)
            if point.kind in (Kind.COVERED, Kind.TILE)
            for place in point.places
        }
        return list(points.values())

    def is_nature_open(self, seat: Seat) -> bool:
        return any(point.kind is Kind.NATURE for point in self.open_points(seat))

    def index(self, seat: Seat) -> int:
        return [each.id for each in self.table.seats].index(seat.id)


@dataclass(frozen=True, slots=True)
class PendingPhoto:
    id: str
    game_id: str | None
    is_mine: bool


def game_state(visit: Visit, game_id: str) -> GameState:
    table = visit.table(game_id)
    scored, trouble = None, None
    try:
        scored = score(table) if table.seats else None
    except InputError as error:
        trouble = error.message
    return GameState(table, scored, trouble, table.seat_of(visit.me))


def removed_seats(visit: Visit, table: Table) -> list[Seat]:
    """The removed players who are worth bringing back."""
    removed = seats.load_seats(visit.db, table.id, removed=True)
    return [seat for seat in removed if seat.given_name or not seat.is_waiting]


def list_regulars(visit: Visit) -> list[Regular]:
    return regulars.list_regulars(visit.db, visit.group)


def open_games(visit: Visit) -> list[ListedGame]:
    return results.open_games(visit.db, visit.group, zone=visit.zone)


def finished_games(visit: Visit, count: int, before: str = "") -> list[ListedGame]:
    return results.finished_games(visit.db, visit.group, count, before)


def listed_game(visit: Visit, game_id: str | None) -> ListedGame | None:
    return results.listed_game(visit.db, visit.group, game_id, visit.zone)


def is_open(visit: Visit, game_id: str | None) -> bool:
    return games.is_open(visit.db, visit.group, game_id)


def pending_photos(visit: Visit) -> list[PendingPhoto]:
    """The photos of which nobody has said what becomes of them, oldest first."""
    rows = photos.pending_photos(visit.db, visit.group)
    return [PendingPhoto(photo, game, phone == visit.phone) for photo, game, phone in rows]


def has_landscape(visit: Visit, photo: PendingPhoto) -> bool:
    return photos.has_landscape(visit.db, photo.id)


def picture(visit: Visit, photo_id: str) -> bytes:
    return photos.load_picture(visit.db, visit.group, photo_id)


def earlier_use(visit: Visit, photo: SavedPhoto) -> ListedGame | None:
    """A finished game that was scored from the same file."""
    return listed_game(visit, photos.earlier_use(visit.db, photo.id))


def ticked_elsewhere(visit: Visit, table: Table, seat: Seat) -> set[str]:
    """The achievements that this player has from other games."""
    if not seat.regular_id:
        return set()
    return results.ticked_elsewhere(visit.db, seat.regular_id, table.id)


def closing_remarks(visit: Visit, table: Table, scored: ScoredGame) -> list[Remark]:
    """One of each kind before a second of any."""
    if scored.is_provisional:
        return []
    found: list[Remark] = []
    with suppress(InputError):  # Without some token, the landscape may be too hard to score.
        found += remarks(scored)
    if is_counted(table):
        found[1:1] = _personal_bests(visit, table, scored)
    kinds = [remark.message.kind for remark in found]
    rounds = [kinds[:index].count(kind) for index, kind in enumerate(kinds)]
    return [found[index] for index in sorted(range(len(found)), key=rounds.__getitem__)][
        :_MOST_REMARKS
    ]


def _personal_bests(visit: Visit, table: Table, scored: ScoredGame) -> list[Remark]:
    """The highest total first. A total in doubt must beat the old best at its lowest."""
    found = []
    for index, seat in enumerate(table.seats):
        best = results.best_before(visit.db, seat.regular_id or "", table.id)
        total_range = scored.total_range(index)
        if best is not None and total_range and total_range[0] > best:
            message = say(
                "remark.personal_best",
                "A personal best for {name}: {total}.",
                name=seat.name,
                total=scored.total_text(index),
            )
            found.append(Remark(message, index))
    return sorted(found, key=lambda remark: -scored.sheet[remark.seat].total)
