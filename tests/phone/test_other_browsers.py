"""From photos to a winner in WebKit, which is Safari's engine, and in Firefox."""

import pytest
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.harness import sample
from tests.browser.test_other_browsers import Player, firefox, webkit
from tests.phone.harness import ONWARD, PATIENCE_MS, FileServer


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_from_photos_to_a_winner_with_the_file_server_stopped(engine, site):
    server = FileServer(site)
    try:
        with engine() as browser:
            player = Player(browser)
            player.wait = WebDriverWait(browser, PATIENCE_MS / 1000, 0.5, [WebDriverException])
            browser.set_window_size(500, 900)
            browser.get(server.link)
            player.sees("#phone-notes", "Ready to use offline")
            server.stop()
            browser.refresh()
            player.sees("#phone-notes", "Ready to use offline")
            player.sends(sample("north"))
            player.sees(".tally", "23 tiles · 20 animals")
            player.sees(".total", "69")
            result = player.wait.until(lambda _: browser.execute_script(f"return ({ONWARD})()"))
            assert "scores" in result

            browser.execute_script("import('./web/page.js').then((it) => it.go('?view=settings'))")
            player.click("#phone-check button", "Check this phone")
            player.sees(".verdict", "")
            report = browser.find_element(By.TAG_NAME, "textarea").get_property("value")
            print(report)
            assert "23 of 23 tiles right" in report
            assert "Saved and reloaded: yes" in report
    finally:
        server.stop()
