from contextlib import ExitStack, closing

import pytest

from cascadia_scorer.storage.database import Database
from tests.cascadia_scorer.play import tables
from tests.cascadia_scorer.play.moving.stores import jpeg


@pytest.fixture(autouse=True)
def pictures_are_jpegs(monkeypatch):
    read = tables.FakeReader.read
    monkeypatch.setattr(
        tables.FakeReader, "read", lambda self, data: (jpeg(data[:100]), read(self, data)[1])
    )


@pytest.fixture
def store(tmp_path):
    """Makes a phone with a database of its own."""
    with ExitStack() as stack:

        def new(name):
            db = stack.enter_context(closing(Database(tmp_path / name)))
            db.run("PRAGMA synchronous = OFF")
            return tables.phone(db, name)

        yield new


@pytest.fixture
def club(store):
    return store("club")
