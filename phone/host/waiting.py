"""How synchronous Python waits for a browser, which only makes promises.

Work that needs a promise's value stops with `Waiting`. `patiently` awaits the promise and starts
the work again, and this time the value is there. That is safe: a command counts once.
"""

from __future__ import annotations

from collections.abc import Awaitable, Callable, Hashable
from typing import Any, TypeVar, cast

_Result = TypeVar("_Result")

_known: dict[Hashable, Any] = {}
"""What the work at hand has already waited for, or worked out."""
_results: set[Hashable] = set()
"""The keys of what it has worked out."""


class Waiting(BaseException):
    """Not an `Exception`, so that nothing on the way takes it for a fault."""

    def __init__(self, key: Hashable, promise: Awaitable[object]) -> None:
        self.key, self.promise = key, promise


async def patiently(work: Callable[[], _Result]) -> _Result:
    """For one piece of work at a time."""
    try:
        while True:
            try:
                return work()
            except Waiting as waiting:
                key, promise = waiting.key, waiting.promise
            try:
                _known[key] = await promise
            except Exception as error:
                _known[key] = error
    finally:
        _known.clear()
        _results.clear()


def awaited(key: Hashable, start: Callable[[], Awaitable[object]]) -> Any:
    """The value of the promise that `start` returns. `key` says what it is a promise of."""
    if key not in _known:
        raise Waiting(key, start())
    if isinstance(_known[key], Exception):
        raise _known[key]
    return _known[key]


def once(key: Hashable, work: Callable[[], _Result]) -> _Result:
    """Spares slow work when a request starts over. What it waited for is then let go."""
    if key not in _known:
        result = work()
        for used in _known.keys() - _results:
            del _known[used]
        _known[key] = result
        _results.add(key)
    return cast(_Result, _known[key])
