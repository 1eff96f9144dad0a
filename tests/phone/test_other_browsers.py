"""From a photo to the result in WebKit, which is Safari's engine, and in Firefox."""

import pytest
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.harness import sample
from tests.browser.test_other_browsers import Player, firefox, webkit
from tests.phone.harness import ONWARD, PATIENCE_MS, STILL_BARS, FileServer


# WebKitGTK lacks Safari's private file system, so it plays on without saving.
@pytest.mark.parametrize(("engine", "saves"), [(webkit, "no"), (firefox, "yes")])
def test_from_a_photo_to_the_result_with_the_file_server_stopped(engine, saves, site):
    server = FileServer(site)
    with engine() as browser:
        try:
            report = _play(browser, server)
        finally:
            server.stop()
            print(browser.execute_script("return document.body.innerText"))
    print(report)
    assert "23 of 23 tiles right" in report
    assert f"Saved and reloaded: {saves}" in report


def _play(browser, server):
    """Returns the report of "Check this phone"."""
    player = Player(browser)
    player.wait = WebDriverWait(browser, PATIENCE_MS / 1000, 1, [WebDriverException])
    browser.set_window_size(500, 900)
    browser.get(server.link)
    player.sees("#phone-notes", "Ready to use offline")
    server.stop()
    browser.get(server.link)  # A driver's `refresh` goes round the service worker.
    browser.execute_script(STILL_BARS)
    player.sees("#phone-notes", "Ready to use offline")
    browser.execute_script("document.querySelector('#phone-storage button')?.click()")
    player.sends(sample("north"))
    player.sees(".tally", "23 tiles · 20 animals")
    result = player.wait.until(lambda _: browser.execute_script(f"return ({ONWARD})()"))
    assert "scores 69" in result

    player.click('[aria-label="Start"]')
    player.click('[aria-label="Settings"]')
    player.click("#phone-check button", "Check this phone")
    player.sees(".verdict", "")
    return browser.find_element(By.TAG_NAME, "textarea").get_property("value")
