import pytest

from tests.browser.forked_server import ForkedServer
from tests.browser.harness import Phone, launch


@pytest.fixture(scope="session")
def browser(playwright):
    return launch(playwright)


@pytest.fixture
def server(browser, tmp_path):
    running = ForkedServer(tmp_path)
    yield running
    running.kill()
    assert "Traceback" not in running.log.read_text(errors="replace")


@pytest.fixture
def new_phone(browser, server):
    """Every test also checks that no script failed and that no request left the server."""
    phones = []

    def open_phone(link=server.link, **options):
        phones.append(Phone(browser, link, **options))
        return phones[-1]

    yield open_phone
    for phone in phones:
        phone.context.close()
    ours = (
        f"{server.origin}/",
        f"ws://127.0.0.1:{server.port}/",
        f"blob:{server.origin}/",
        "data:",
    )
    for phone in phones:
        assert phone.errors == []
        assert phone.urls
        assert [url for url in phone.urls if not url.startswith(ours)] == []


@pytest.fixture
def phone(new_phone):
    return new_phone()
