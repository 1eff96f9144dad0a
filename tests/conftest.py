import pytest
from hypothesis import HealthCheck, settings

from storage.database import Database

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
    yield database
    database.close()
