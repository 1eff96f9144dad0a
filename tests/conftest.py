import os

import pytest
from hypothesis import HealthCheck, settings

from cascadia_scorer.storage.database import Database
from tests.cascadia_scorer.play.tables import phone

settings.register_profile(
    "seeded",
    derandomize=True,
    max_examples=60,
    deadline=None,
    database=None,
    suppress_health_check=[HealthCheck.too_slow],
)
settings.load_profile("seeded")


@pytest.fixture
def db(tmp_path):
    database = Database(tmp_path)
    database.run("PRAGMA synchronous = OFF")  # No test cuts the power.
    yield database
    database.close()


@pytest.fixture
def ana(db):
    """A phone. It is nobody's until it is told."""
    return phone(db, "first phone")


@pytest.fixture
def ben(db):
    return phone(db, "second phone")


@pytest.fixture(scope="session")
def playwright():
    """It can be started only once in a process."""
    from playwright.sync_api import sync_playwright

    from tests.browser.harness import find_chromium

    if not find_chromium():
        give_up = pytest.fail if os.environ.get("CI") else pytest.skip
        give_up("needs Chromium on PATH or in $CHROMIUM")
    with sync_playwright() as started:
        yield started
