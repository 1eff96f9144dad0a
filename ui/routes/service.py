"""What one running server holds: its database, and the phones that wait for changes."""

from __future__ import annotations

import threading
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import cached_property
from pathlib import Path

from starlette.requests import Request

from play.reading import Reader
from play.scores import renew_old_results
from storage.data_folder import data_folder
from storage.database import Database
from ui.routes.watchers import Watchers


class Service:
    def __init__(self, folder: Path, reader: Reader | None = None) -> None:
        self.folder, self.reader = folder, reader or Reader()
        self.watchers = Watchers()

    @cached_property
    def db(self) -> Database:
        """Opened on first use, so that a phone is told why if it cannot be."""
        db = Database(self.folder)
        threading.Thread(target=renew_old_results, args=(db,), daemon=True).start()
        return db


def service_of(request: Request) -> Service:
    service: Service = _running[0]
    return service


_running: list[Service] = []


@asynccontextmanager
async def lifespan(app: object) -> AsyncIterator[None]:
    _running[:] = [Service(data_folder())]
    yield
