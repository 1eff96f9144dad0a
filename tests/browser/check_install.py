"""Tries an installed copy, named by $INSTALLED_COMMAND. .ci/run calls this on a built wheel."""

import os
import shutil
import subprocess

from playwright.sync_api import expect

from tests.browser.harness import Phone, Server, sample

COMMAND = os.environ["INSTALLED_COMMAND"]


def test_the_command_scores_a_photo(tmp_path):
    shutil.copy(sample("north"), tmp_path / "photo.jpg")
    command = [COMMAND, "score", "photo.jpg", "--cards", "AAAAA"]
    assert "scores 69. Solo rating" in subprocess.check_output(command, cwd=tmp_path, text=True)


def test_the_app_has_its_weights_editor_samples_and_languages(browser, tmp_path):
    server = Server(tmp_path, [COMMAND], cwd=tmp_path)
    try:
        phone = Phone(browser, server.laptop_link)
        phone.tap("Try a sample game")
        expect(phone.total).to_have_text("71")
        phone.tap(phone.tiles.first)
        confirm = phone.page.locator("#tile-panel .primary")
        expect(confirm).to_have_css("background-color", "rgb(23, 96, 74)")
        german = Phone(browser, server.link, locale="de-DE")
        expect(german.page.locator("html")).to_have_attribute("lang", "de")
        german.context.close()
        phone.context.close()
    finally:
        server.kill()
