"""From a photo to the result in WebKit, which is Safari's engine, and in Firefox."""

from pathlib import Path

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.harness import sample
from tests.browser.test_other_browsers import Player, firefox, webkit
from tests.phone.harness import ONWARD, PATIENCE_MS, STILL_BARS, FileServer


class WithSafarisStorage(webdriver.WebKitGTKOptions):
    """WebKitGTK has Safari's private file system, but switched off."""

    def __init__(self):
        super().__init__()
        self.binary_location = str(next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser")))
        self.add_argument("--automation")
        self.add_argument("--features=+StorageAPI,+FileSystem,+AccessHandle")


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_from_a_photo_to_the_result_with_the_file_server_stopped(engine, site, monkeypatch):
    monkeypatch.setattr(webdriver, "WebKitGTKOptions", WithSafarisStorage)
    server = FileServer(site)
    with engine() as browser:
        try:
            _play(browser, server)
        finally:
            server.stop()
            print(browser.execute_script("return document.body.innerText"))


def _play(browser, server):
    player = Player(browser)
    player.wait = WebDriverWait(browser, PATIENCE_MS / 1000, 1, [WebDriverException])
    browser.set_window_size(500, 900)
    browser.get(server.link)
    player.sees("#phone-notes", "Ready to use offline")
    server.stop()
    browser.get(server.link)  # A driver's `refresh` goes round the service worker.
    browser.execute_script(STILL_BARS)
    player.sees("#phone-notes", "Ready to use offline")
    player.sends(sample("north"))
    player.sees(".tally", "23 tiles · 20 animals")
    result = player.wait.until(lambda _: browser.execute_script(f"return ({ONWARD})()"))
    assert "scores 69" in result

    browser.execute_script(
        f"import('{server.link}web/page.js').then((it) => it.go('?view=settings'))"
    )
    player.click("#phone-check button", "Check this phone")
    player.sees(".verdict", "")
    report = browser.find_element(By.TAG_NAME, "textarea").get_property("value")
    print(report)
    assert "23 of 23 tiles right" in report
    assert "Saved and reloaded: yes" in report
