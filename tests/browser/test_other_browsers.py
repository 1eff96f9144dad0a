"""From photo to correction to result in WebKit, which is Safari's engine, and in Firefox."""

import os
import shutil
import subprocess
from contextlib import contextmanager

import pytest
from PIL import Image
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.common.by import By
from selenium.webdriver.common.keys import Keys
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.harness import Server, sample

PATIENCE_SECONDS = 45


def program(name, *, needed_in_ci):
    if not (path := shutil.which(name)):
        (pytest.fail if needed_in_ci and os.environ.get("CI") else pytest.skip)(f"needs {name}")
    return path


@contextmanager
def webkit():
    driver, xvfb = (program(it, needed_in_ci=True) for it in ("WebKitWebDriver", "Xvfb"))
    with subprocess.Popen([xvfb, "-displayfd", "1"], stdout=subprocess.PIPE, text=True) as screen:
        try:
            display = {"DISPLAY": f":{screen.stdout.readline().strip()}"}
            plain = {"WEBKIT_DISABLE_COMPOSITING_MODE": "1"}  # There is no GPU.
            service = webdriver.WebKitGTKService(driver, env={**os.environ, **display, **plain})
            with webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service) as browser:
                yield browser
        finally:
            screen.terminate()


@contextmanager
def firefox():
    service = webdriver.FirefoxService(program("geckodriver", needed_in_ci=False))
    options = webdriver.FirefoxOptions()
    options.binary_location = shutil.which("firefox-esr") or program("firefox", needed_in_ci=False)
    options.add_argument("--headless")
    with webdriver.Firefox(options, service) as browser:
        yield browser


class Player:
    def __init__(self, browser):
        self.browser = browser
        browser.command_executor.client_config.timeout = PATIENCE_SECONDS  # A driver may hang.
        # A click that the double-tap shield stops is tried again.
        self.wait = WebDriverWait(browser, PATIENCE_SECONDS, 0.2, [WebDriverException])

    def click(self, selector, label=""):
        def click_it(browser):
            found = browser.find_elements(By.CSS_SELECTOR, f"#cascadia {selector}")
            for element in (it for it in found if label in it.get_property("textContent")):
                browser.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
                element.click()
                return True
            return False

        self.wait.until(click_it, f"{selector} {label}")

    def sees(self, selector, text):
        def shows(browser):
            element = browser.find_element(By.CSS_SELECTOR, f"#cascadia {selector}")
            return element.is_displayed() and text in element.get_property("innerText")

        self.wait.until(shows, f"{selector} {text}")

    def sends(self, photo):
        self.browser.execute_script("document.querySelector('#gallery').hidden = false")
        self.browser.find_element(By.ID, "gallery").send_keys(str(photo))


@pytest.mark.parametrize("engine", [webkit, firefox])
def test_from_a_photo_to_a_correction_to_the_result(engine, tmp_path):
    large = tmp_path / "large.png"  # Large enough for the browser to shrink it.
    Image.open(sample("north")).resize((2600, 1950)).save(large, compress_level=1)
    server = Server(tmp_path)
    try:
        with engine() as browser:
            browser.set_window_size(500, 900)
            browser.get(server.link)
            player = Player(browser)
            player.sees("footer", "Scan")
            player.wait.until(lambda _: browser.find_element(By.ID, "gallery"))
            player.sends(large)
            player.sees(".tally", "23 tiles · 20 animals")
            player.sees(".total", "69")
            browser.find_element(By.ID, "whose-name").send_keys("Zoë", Keys.ENTER)
            player.sees("h1 bdi", "Zoë")
            player.click('[aria-label^="Tile: Fox"] .hit')
            player.click(".choice", "None")
            player.click("#tile-panel .primary", "Done")
            player.sees(".tally", "19 animals")
            browser.refresh()
            player.sees(".tally", "19 animals")
            total = browser.find_element(By.CSS_SELECTOR, ".total b").text
            assert int(total) < 69
            player.click("footer a", "That's everyone")
            player.sees("h1", "Which cards")
            player.click("button", "The A cards")
            player.click("footer .primary", "the result")
            player.sees(".finale", f"Zoë scores {total}")
    finally:
        server.kill()
