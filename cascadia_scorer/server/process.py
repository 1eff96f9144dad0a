"""What a server needs of its process: a log, file descriptors, and early word of a stop."""

from __future__ import annotations

import logging
import signal
import sys
import threading
from collections.abc import Callable
from functools import partial
from types import FrameType

log = logging.getLogger("cascadia")

_DESCRIPTORS = 10_240
"""macOS starts with 256 and allows no more than this. An open page holds about six."""


def start_log(*, is_verbose: bool) -> None:
    logging.getLogger("uvicorn.access").disabled = True  # It would print the link's key.
    log.setLevel(logging.INFO if is_verbose else logging.WARNING)
    if not log.hasHandlers():
        handler = logging.StreamHandler()
        handler.setFormatter(logging.Formatter("%(asctime)s %(levelname)s %(message)s"))
        log.addHandler(handler)


def allow_many_connections() -> None:
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = _DESCRIPTORS if hard == resource.RLIM_INFINITY else min(_DESCRIPTORS, hard)
        if 0 <= soft < wanted:
            resource.setrlimit(resource.RLIMIT_NOFILE, (wanted, hard))


def on_stop_signal(listener: Callable[[], object]) -> None:
    """Calls `listener` as a stop begins. Uvicorn itself waits for the long polls to end first."""

    def relay(stop: Callable[..., object], number: int, frame: FrameType | None) -> None:
        listener()
        stop(number, frame)

    if threading.current_thread() is threading.main_thread():
        for number in (signal.SIGINT, signal.SIGTERM):
            if callable(stop := signal.getsignal(number)):
                signal.signal(number, partial(relay, stop))
