import pytest
from hypothesis import HealthCheck, settings

from storage.database import Database
from tests.play.tables import phone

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
