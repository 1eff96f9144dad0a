import pytest

from tests.hosting.calling import public


@pytest.fixture
def site(tmp_path):
    with public(tmp_path) as running:
        yield running
