"""Tries an installed copy, named by $INSTALLED_COMMAND. .ci/run calls this on a built wheel."""

import os
import shutil
import subprocess

from playwright.sync_api import expect

from tests.browser.harness import Phone, Server, sample

COMMAND = os.environ["INSTALLED_COMMAND"]


def test_the_command_scores_a_photo(tmp_path):
    shutil.copy(sample("north"), tmp_path / "photo.jpg")
    output = subprocess.check_output([COMMAND, "score", "photo.jpg"], cwd=tmp_path, text=True)
    assert "Solo rating" in output


def test_the_app_has_its_weights_editor_samples_and_settings(browser, tmp_path):
    server = Server(tmp_path, [COMMAND], cwd=tmp_path)
    try:
        phone = Phone(browser, server.link)
        phone.tap("Try a sample game")
        expect(phone.totals).to_have_text(["71", "54", "60", "79"])
        phone.tap(phone.tiles.first)
        expect(phone.button("Done")).to_have_css("background-color", "rgb(29, 107, 58)")
        phone.context.close()
    finally:
        server.kill()
