"""The marks of a game file: its day, its note, and whatever else changes no score.

A mark that makes no sense is skipped, as any unknown key is.
"""

from __future__ import annotations

import re
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from itertools import islice
from typing import Any

from pydantic import TypeAdapter, ValidationError

from models.game_schema import tidy, tidy_keys
from models.table import LIKELY_YEARS, Caveat, Table, TotalRange, tidy_note
from models.tiles import Animal

_GOAL_ID = re.compile(r"[a-z]{1,12}-\d{1,2}(\.\w{1,8})?", re.ASCII)
_MOST_VOUCHED = 100
_MOST_POINTS = 10**6
_RANGE = TypeAdapter(tuple[int, int])
_SWITCH = TypeAdapter(bool)


@dataclass(frozen=True, slots=True)
class Claims:
    """What one player ticked, as in `models.table.Seat`."""

    vouched: frozenset[str] = frozenset()
    pick: str | None = None


@dataclass(frozen=True)
class Marks:
    """Which game a file holds, when it was played, and what its players said about it."""

    id: str | None = None
    played: datetime | None = None
    """None where only the day is known. With no time zone, it is what the table's clock showed."""
    is_open: bool = False
    is_sample: bool = False
    day: date | None = None
    """On the table's calendar. None where `played` is in UTC, which says nothing of that."""
    note: str = ""
    is_left_out: bool = False
    caveat: Caveat | None = None
    claims: tuple[Claims, ...] = ()
    """By seat, or empty if nobody ticked anything."""
    open_cards: tuple[Animal, ...] = ()
    """The species whose card nobody has chosen yet."""
    has_unread_day: bool = field(default=False, compare=False)
    """The file says when it was played, but not in a form that leaves no doubt."""

    @classmethod
    def of(cls, table: Table) -> Marks:
        played = table.date if table.time else None
        return cls(
            table.id,
            table.date.astimezone(UTC) if table.is_day_guessed else played,
            not table.is_finished,
            table.is_sample,
            None if table.is_day_guessed else table.day,
            table.note,
            table.is_left_out,
            table.caveat,
            _if_any([Claims(seat.vouched, seat.pick) for seat in table.seats]),
            () if table.is_finished else tuple(table.setup.open_cards),
        )


def game_marks(marks: Marks) -> dict[str, Any]:
    played, day, caveat = marks.played, marks.day, marks.caveat
    if played and day and played.date() != day:
        played = None
    when = played or day
    written = {
        "id": marks.id,
        "played": when and when.isoformat(),
        "local_time": bool(day and played and _is_utc(played)),
        "open": marks.is_open,
        "sample": marks.is_sample,
        "note": marks.note,
        "caveat": caveat and _caveat_json(caveat),
        "open_cards": marks.open_cards,
    }
    given: dict[str, Any] = {key: value for key, value in written.items() if value}
    return given | {"counted": False} if marks.is_left_out else given


def player_marks(marks: Marks, seat: int) -> dict[str, Any]:
    claims = marks.claims[seat] if seat < len(marks.claims) else Claims()
    written = {"achievement": claims.pick, "vouched": sorted(claims.vouched)}
    return {key: value for key, value in written.items() if value}


def read_marks(document: dict[str, Any]) -> Marks:
    """From a game file whose players have been found sound."""
    given_id, note, players = document.get("id"), document.get("note"), document["players"]
    given_id = given_id.strip() if isinstance(given_id, str) else None
    is_id = given_id and re.fullmatch(r"[\w-]{1,64}", given_id)
    played, day = _when(document.get("played"), is_local=document.get("local_time") is True)
    unchosen = document.get("open_cards")
    return Marks(
        given_id if is_id else None,
        played,
        is_open=document.get("open") is True,
        is_sample=document.get("sample") is True,
        day=day,
        has_unread_day=bool(document.get("played")) and not (played or day),
        note=tidy_note(note) if isinstance(note, str) else "",
        is_left_out=_switch(document.get("counted")) is False,
        caveat=_caveat(document.get("caveat"), len(players)),
        claims=_if_any([_claims(tidy_keys(player)) for player in players]),
        open_cards=tuple(it for it in Animal if isinstance(unchosen, list) and it in unchosen),
    )


def _when(mark: object, *, is_local: bool) -> tuple[datetime | None, date | None]:
    text = mark.strip().upper() if isinstance(mark, str) else ""
    with suppress(ValueError):
        if (moment := datetime.fromisoformat(text)).year in LIKELY_YEARS:
            with suppress(ValueError):
                return None, date.fromisoformat(text)
            return moment, moment.date() if is_local or not _is_utc(moment) else None
    return None, None


def _is_utc(moment: datetime) -> bool:
    return moment.tzinfo is not None and not moment.utcoffset()


def _caveat_json(caveat: Caveat) -> dict[str, Any]:
    return {
        "ranges": caveat.ranges,
        "winner_open": caveat.could_change_winner,
        "unconfirmed": caveat.needs_confirming,
    }


def _caveat(mark: object, players: int) -> Caveat | None:
    """Ranges that do not fit the players are unknown: the result stays uncertain."""
    if not isinstance(mark, dict):
        return None
    section = tidy_keys(mark)
    ranges = section.get("ranges")
    if not isinstance(ranges, list) or len(ranges) != players:
        ranges = [None] * players
    return Caveat(
        tuple(map(_range, ranges)),
        could_change_winner=bool(_switch(section.get("winner_open"))),
        needs_confirming=bool(_switch(section.get("unconfirmed"))),
    )


def _range(mark: object) -> TotalRange:
    with suppress(ValidationError):
        low, high = _RANGE.validate_python(mark)
        if -_MOST_POINTS < low <= high < _MOST_POINTS:
            return low, high
    return None


def _switch(mark: object) -> bool | None:
    with suppress(ValidationError):
        return _SWITCH.validate_python(tidy(mark))
    return None


def _claims(player: dict[str, Any]) -> Claims:
    vouched = player.get("vouched")
    goals = map(_goal, islice(vouched, _MOST_VOUCHED)) if isinstance(vouched, list) else ()
    return Claims(frozenset(filter(None, goals)), _goal(player.get("achievement")))


def _goal(mark: object) -> str | None:
    goal = tidy(mark)
    return goal if isinstance(goal, str) and _GOAL_ID.fullmatch(goal) else None


def _if_any(claims: list[Claims]) -> tuple[Claims, ...]:
    return tuple(claims) if any(it != Claims() for it in claims) else ()
