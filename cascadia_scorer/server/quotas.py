"""Holds callers to a public server's `Limits`. Addresses are counted in memory alone."""

from __future__ import annotations

import time
from collections import Counter
from collections.abc import Iterator
from contextlib import contextmanager
from http import HTTPStatus
from ipaddress import IPv6Address, ip_address, ip_network

from starlette.requests import HTTPConnection

from cascadia_scorer.languages import _
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.server.limits import Limits
from cascadia_scorer.storage.groups import database_bytes, group_bytes
from cascadia_scorer.ui.api import MOST_PHOTO_BYTES
from cascadia_scorer.ui.requests import Declined

_HOUR = 3600
_MB = 1_000_000
_LONG_WAIT_SECONDS = 30
_ROOM_FOR_TAPS = 1.1
"""Taps may go this far past a limit on space, so that the game in hand can be finished."""
_MOST_BYTES_OF_A_TAP = 100_000
_MOST_TAPS_UNMEASURED = 100
_HOUSEHOLD_BITS = 64
"""One IPv6 line may use any address that shares these."""


def address_of(connection: HTTPConnection) -> str:
    """The address that limits count by. Behind a trusted proxy, Uvicorn gives the visitor's."""
    host = connection.client.host if connection.client else ""
    try:
        address = ip_address(host)
    except ValueError:
        return ""
    if isinstance(address, IPv6Address):
        return str(address.ipv4_mapped or ip_network((address, _HOUSEHOLD_BITS), strict=False))
    return host


class Quotas:
    """Counts what callers use. Without limits, as on a laptop, it allows everything."""

    def __init__(self, limits: Limits | None) -> None:
        self._limits = limits
        self._hour_began = time.monotonic()
        self._this_hour: Counter[tuple[str, str]] = Counter()
        self._taps_that_fit: dict[str, int] = {}
        self._held: Counter[tuple[str, str]] = Counter()

    def count_group(self, address: str) -> None:
        if self._limits:
            message = _("Too many groups were started from your network. Try again within an hour.")
            self._count(("groups", address), self._limits.groups_per_hour, message)

    def count_photo(self, address: str) -> None:
        if self._limits:
            message = _("Too many photos have come from your network. Try again within an hour.")
            self._count(("photos", address), self._limits.photos_per_hour, message)

    def count_frame(self, group: str, address: str) -> None:
        if self._limits:
            message = _(
                "That is enough scanning for this hour. The round button still takes photos."
            )
            self._count(("frames of group", group), self._limits.frames_per_group, message)
            self._count(("frames", address), self._limits.frames_per_hour, message)

    def count_tap(self, address: str) -> None:
        if self._limits:
            message = _("Too many changes have come from your network. Try again within an hour.")
            self._count(("taps", address), self._limits.taps_per_hour, message)

    @contextmanager
    def place_in_queue(self, group: str, address: str) -> Iterator[None]:
        most = {}
        if limits := self._limits:
            most = {
                ("queue", ""): limits.queue,
                ("queue of group", group): limits.queue_per_group,
                ("queue of address", address): limits.queue_per_address,
            }
        with self._holding(most, _("Many photos are waiting to be read. Yours will follow.")):
            yield

    @contextmanager
    def long_poll(self, address: str) -> Iterator[None]:
        """Holds a place for a poll. A page may have two, as an abandoned one runs to its end."""
        most = {}
        if limits := self._limits:
            most = {
                ("polls", ""): 2 * limits.pages,
                ("polls of address", address): 2 * limits.pages_per_address,
            }
        with self._holding(most, "Too many pages are open."):
            yield

    def require_room(self, visit: Visit, share: float = 1) -> int | None:
        """Returns how many more bytes the group may store, or None for any number."""
        if not (limits := self._limits):
            return None
        on_server = limits.total_mb * _MB * share - database_bytes(visit.db)
        in_group = limits.group_mb * _MB * share - group_bytes(visit.db, visit.group)
        if on_server <= 0:
            message = _("This server is full. Delete old games, or tell whoever runs it.")
        elif in_group <= 0:
            message = _("This group has used all its space. Delete old games to make room.")
        else:
            return int(min(on_server, in_group))
        raise Declined(HTTPStatus.INSUFFICIENT_STORAGE, message, _LONG_WAIT_SECONDS)

    def require_room_for_a_tap(self, visit: Visit) -> None:
        """Checks for room, and sets some aside for the next taps, since measuring is slow."""
        room = self.require_room(visit, _ROOM_FOR_TAPS) or 0
        self._taps_that_fit[visit.group] = min(room // _MOST_BYTES_OF_A_TAP, _MOST_TAPS_UNMEASURED)

    def take_room_for_a_tap(self, group: str) -> bool:
        """Uses up room that was set aside, and returns whether there was any."""
        if taps := self._taps_that_fit.get(group):
            self._taps_that_fit[group] = taps - 1
        return bool(taps) or not self._limits

    def most_upload_bytes(self, of_route: int) -> int:
        """The route's limit, or all that a group may store if that is less."""
        most = self._limits and max(self._limits.group_mb * _MB * _ROOM_FOR_TAPS, MOST_PHOTO_BYTES)
        return min(of_route, int(most or of_route))

    def _count(self, what: tuple[str, str], most: int, message: str) -> None:
        if time.monotonic() - self._hour_began > _HOUR:
            self._hour_began = time.monotonic()
            self._this_hour.clear()
            self._taps_that_fit.clear()
        if self._this_hour[what] >= most:
            raise Declined(HTTPStatus.TOO_MANY_REQUESTS, message, _LONG_WAIT_SECONDS)
        self._this_hour[what] += 1

    @contextmanager
    def _holding(self, most: dict[tuple[str, str], int], message: str) -> Iterator[None]:
        if any(self._held[what] >= limit for what, limit in most.items()):
            raise Declined(HTTPStatus.TOO_MANY_REQUESTS, message)
        self._held += Counter(most.keys())
        try:
            yield
        finally:
            self._held -= Counter(most.keys())
