import pytest

from tests.cascadia_scorer.server.calling import public


@pytest.fixture
def site(tmp_path):
    with public(tmp_path) as running:
        yield running
