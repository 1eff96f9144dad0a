"""A game goes from one phone's screen to another's, by its code or its link."""

import re
from dataclasses import replace

import cv2
import numpy as np
from playwright.sync_api import expect

from tests.browser.harness import Phone
from tests.builders import sample_game
from tests.cascadia_scorer.server.servers import PublicServer

SMALL_PHONE = {"viewport": {"width": 390, "height": 664}, "has_touch": True, "is_mobile": True}
NAMES = ("Alexandra", "Christopher", "Dominique", "Zoë")


def shared_screen(phone):
    """A screenshot of the code of a game of four, with one pixel to each of the page's."""
    game = sample_game()
    players = (replace(it, name=name) for it, name in zip(game.players, NAMES, strict=True))
    phone.import_game(replace(game, players=tuple(players)))
    phone.tap("Share")
    expect(phone.control("Send the link")).to_be_in_viewport(ratio=1)
    return phone.page.screenshot(animations="disabled")


def decoded(screenshot):
    pixels = cv2.imdecode(np.frombuffer(screenshot, np.uint8), cv2.IMREAD_GRAYSCALE)
    return cv2.QRCodeDetectorAruco().detectAndDecode(pixels)[0]


def test_a_friend_with_no_key_sees_the_result_and_keeps_it_elsewhere(
    new_phone, server, browser, tmp_path_factory
):
    sender = new_phone(device=SMALL_PHONE)
    screenshot = shared_screen(sender)
    link = decoded(screenshot)
    assert link == sender.control("Send the link").get_attribute("data-share-link")
    address, fragment = link.split("#")
    assert address == f"{server.origin}/join?game=sent"

    friend = new_phone(link, device=SMALL_PHONE)
    expect(friend.totals).to_have_text(sender.totals.all_inner_texts())
    expect(friend.control("Keep this game")).to_have_count(0)
    friend.tap(friend.page.locator(".pad td a").first)
    expect(friend.tiles).to_have_count(23)
    friend.page.reload()
    expect(friend.tiles).to_have_count(23)
    assert not [url for url in friend.urls if fragment[:20] in url.partition("#")[0]]
    friend.page.goto(link[:-40])
    expect(friend.text("cut short or has been changed")).to_be_visible()

    sender.page.goto(server.link)
    sender.open_file({"name": "code.png", "mimeType": "image/png", "buffer": screenshot})
    sender.tap("Keep this game")
    expect(sender.status).to_contain_text("already here")

    with PublicServer(tmp_path_factory.mktemp("public")) as public:
        newcomer, posts = Phone(browser, None, SMALL_PHONE), []
        newcomer.page.on("request", lambda it: it.method == "POST" and posts.append(it.url))
        newcomer.page.goto(public.url)
        newcomer.tap(re.compile("^Open A link"))
        newcomer.page.get_by_label("A game’s link").fill(f"Look: {link} !")
        newcomer.page.keyboard.press("Enter")
        expect(newcomer.totals).to_have_count(4)
        assert not [url for url in posts if "groups" in url]
        newcomer.tap("Keep this game")
        expect(newcomer.control("Share")).to_be_visible()
        kept = newcomer.page.locator("[data-share-link]").first.get_attribute("data-share-link")
        assert kept.startswith(f"{public.url}?game=sent#") and "key" not in kept
        assert newcomer.errors == []
        newcomer.context.close()
