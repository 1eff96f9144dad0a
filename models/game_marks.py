"""The marks of a game file: its day, its note, and whatever else changes no score.

A mark that makes no sense is skipped, as any unknown key is.
"""

from __future__ import annotations

import re
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import UTC, date, datetime
from typing import Any, TypeVar

from pydantic import TypeAdapter, ValidationError

from models.game_schema import tidy, tidy_keys
from models.setup import Setup
from models.table import LIKELY_YEARS, Caveat, Table, TotalRange, tidy_note
from models.tiles import Animal

_GOAL_ID = re.compile(r"[a-z]{1,12}-\d{1,2}(\.\w{1,8})?", re.ASCII)
_ID = re.compile(r"[\w-]{1,64}")
_OTHER_DAYS = ("%Y/%m/%d", "%d.%m.%Y", "%d %B %Y", "%d %b %Y", "%B %d, %Y", "%b %d, %Y")
"""Not 01/03/2026, which is in January or in March."""
_MOST_IN_A_LIST = 100
MOST_ALIASES = 10
"""Of a person's ids, and of their spellings."""
_LARGEST_NUMBER = 10**6
_RANGE = TypeAdapter(tuple[int, int])
_SWITCH = TypeAdapter(bool)

_Said = TypeVar("_Said", "Claims", "Person")


@dataclass(frozen=True, slots=True)
class Claims:
    """What one player ticked, as in `models.table.Seat`."""

    vouched: frozenset[str] = frozenset()
    pick: str | None = None


@dataclass(frozen=True, slots=True)
class Person:
    """What a regular is known again by, beside their name."""

    ids: tuple[str, ...] = ()
    """Digests of their ids, oldest first."""
    spellings: tuple[str, ...] = ()
    """Digests of the names that they have had."""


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
    started: datetime | None = None
    """Of an open game. It has `played` too only if it was finished before, or given a day."""
    revision: int = 0
    """It grows with each change to the game that has this id. 0 where it is not known."""
    aliases: tuple[str, ...] = ()
    """Digests of the ids that the game has elsewhere, oldest first."""
    people: tuple[Person, ...] = ()
    """By seat, or empty."""
    agreed: frozenset[str] = frozenset()
    """As in `Setup`."""
    expansion: bool = False
    open_nature: frozenset[int] = frozenset()
    """The seats of an open game whose Nature tokens nobody has counted or confirmed."""
    has_unread_day: bool = field(default=False, compare=False)
    """The file says when it was played, but not in a form that leaves no doubt."""

    @classmethod
    def of(cls, table: Table) -> Marks:
        played = table.played if table.time else None
        return cls(
            table.id,
            table.date.astimezone(UTC) if table.is_day_guessed else played,
            not table.is_finished,
            table.is_sample,
            table.day if has_day(table) and not table.is_day_guessed else None,
            table.note,
            table.is_left_out,
            table.caveat,
            _if_any([Claims(seat.vouched, seat.pick) for seat in table.seats]),
            () if table.is_finished else tuple(table.setup.open_cards),
            None if table.is_finished else table.started,
            table.revision,
            agreed=table.setup.agreed,
            expansion=table.setup.expansion,
            open_nature=frozenset(
                at
                for at, seat in enumerate(table.seats)
                if not (table.is_finished or seat.holding.nature_given)
            ),
        )


def has_day(table: Table) -> bool:
    """Whether the game's day is its own, and not merely the one on which it was started."""
    return bool(table.played) or table.time is None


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
        "started": marks.started and marks.started.isoformat(),
        "revision": marks.revision,
        "aliases": marks.aliases,
        "agreed": sorted(marks.agreed),
        "expansion": marks.expansion,
    }
    given: dict[str, Any] = {key: value for key, value in written.items() if value}
    return given | {"counted": False} if marks.is_left_out else given


def player_marks(marks: Marks, seat: int) -> dict[str, Any]:
    claims = marks.claims[seat] if seat < len(marks.claims) else Claims()
    person = marks.people[seat] if seat < len(marks.people) else Person()
    written = {
        "achievement": claims.pick,
        "vouched": sorted(claims.vouched),
        "open_nature": seat in marks.open_nature,
        "ids": person.ids,
        "spellings": person.spellings,
    }
    return {key: value for key, value in written.items() if value}


def read_marks(document: dict[str, Any]) -> Marks:
    """The marks of a game file whose players have been found sound."""
    note, players = document.get("note"), [tidy_keys(it) for it in document["players"]]
    played, day = _when(document.get("played"), is_local=bool(_switch(document.get("local_time"))))
    revision = document.get("revision")
    unchosen = _words(document.get("open_cards"), tidy)
    people = [
        Person(*(_words(it.get(key), _id)[:MOST_ALIASES] for key in ("ids", "spellings")))
        for it in players
    ]
    return Marks(
        _id(document.get("id")),
        played,
        is_open=bool(_switch(document.get("open"))),
        is_sample=bool(_switch(document.get("sample"))),
        day=day,
        has_unread_day=bool(document.get("played")) and not (played or day),
        note=tidy_note(note) if isinstance(note, str) else "",
        is_left_out=_switch(document.get("counted")) is False,
        caveat=_caveat(document.get("caveat"), len(players)),
        claims=_if_any([_claims(player) for player in players]),
        open_cards=tuple(it for it in Animal if it in unchosen),
        started=_when(document.get("started"), is_local=True)[0],
        revision=revision if type(revision) is int and 0 < revision < _LARGEST_NUMBER else 0,
        aliases=_words(document.get("aliases"), _id),
        people=_if_any(people),
        agreed=frozenset(_words(document.get("agreed"), tidy)).intersection(Setup().rules),
        expansion=bool(_switch(document.get("expansion"))),
        open_nature=frozenset(
            at for at, it in enumerate(players) if _switch(it.get("open_nature"))
        ),
    )


def _id(mark: object) -> str | None:
    text = mark.strip() if isinstance(mark, str) else ""
    return text if _ID.fullmatch(text) else None


def _words(mark: object, read: Callable[[object], object]) -> tuple[str, ...]:
    """The items of a list that `read` makes a text of."""
    items = map(read, mark[:_MOST_IN_A_LIST]) if isinstance(mark, list) else ()
    return tuple(item for item in items if isinstance(item, str))


def _when(mark: object, *, is_local: bool) -> tuple[datetime | None, date | None]:
    text = mark.strip().upper() if isinstance(mark, str) else ""
    for form in _OTHER_DAYS if text and "-" not in text else ():
        with suppress(ValueError):
            text = str(datetime.strptime(text, form).date())
    with suppress(ValueError):
        if (moment := datetime.fromisoformat(text)).year in LIKELY_YEARS:
            with suppress(ValueError):
                return None, date.fromisoformat(text)
            return moment, moment.date() if is_local or not _is_utc(moment) else None
    return None, None


def _is_utc(moment: datetime) -> bool:
    return moment.tzinfo is not None and not moment.utcoffset()


def _caveat_json(caveat: Caveat) -> dict[str, Any]:
    goals = {"open_goals": list(map(sorted, caveat.open_goals))} if any(caveat.open_goals) else {}
    return {
        "ranges": caveat.ranges,
        "winner_open": caveat.could_change_winner,
        "unconfirmed": caveat.needs_confirming,
        **goals,
    }


def _caveat(mark: object, players: int) -> Caveat | None:
    """Ranges that do not fit the players are unknown: the result stays uncertain."""
    if not isinstance(mark, dict):
        return None
    section = tidy_keys(mark)
    ranges = section.get("ranges")
    if not isinstance(ranges, list) or len(ranges) != players:
        ranges = [None] * players
    goals = section.get("open_goals")
    goals = goals if isinstance(goals, list) and len(goals) == players else []
    return Caveat(
        tuple(map(_range, ranges)),
        could_change_winner=bool(_switch(section.get("winner_open"))),
        needs_confirming=bool(_switch(section.get("unconfirmed"))),
        open_goals=tuple(frozenset(_words(it, _goal)) for it in goals),
    )


def _range(mark: object) -> TotalRange:
    with suppress(ValidationError):
        low, high = _RANGE.validate_python(mark)
        if -_LARGEST_NUMBER < low <= high < _LARGEST_NUMBER:
            return low, high
    return None


def _switch(mark: object) -> bool | None:
    with suppress(ValidationError):
        return _SWITCH.validate_python(tidy(mark))
    return None


def _claims(player: dict[str, Any]) -> Claims:
    return Claims(frozenset(_words(player.get("vouched"), _goal)), _goal(player.get("achievement")))


def _goal(mark: object) -> str | None:
    goal = tidy(mark)
    return goal if isinstance(goal, str) and _GOAL_ID.fullmatch(goal) else None


def _if_any(by_seat: list[_Said]) -> tuple[_Said, ...]:
    return tuple(by_seat) if any(it != type(it)() for it in by_seat) else ()
