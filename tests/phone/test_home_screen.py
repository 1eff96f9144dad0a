"""From a Safari tab, which loses its games, to an iPhone's home screen, which cannot see them."""

import json

from playwright.sync_api import expect

from tests.cascadia_scorer.play.logged import game_file

IN_A_TAB, ON_THE_HOME_SCREEN = "navigator.standalone = false;", "navigator.standalone = true;"
WARNING = "Safari erases your games"


def test_the_first_result_leads_to_the_home_screen_and_the_games_come_along_once(open_app):
    app = open_app(script=IN_A_TAB).ready()
    expect(app.text(WARNING)).to_be_in_viewport()
    app.open_file("game.json", game_file({"Ana": 71, "Ben": 60}))
    app.until("document.querySelector('.ranking')")
    expect(app.text(WARNING)).to_be_in_viewport()
    app.tap("Keep them safe")
    app.sees("Add to Home Screen")
    expect(app.text("Your games come along")).to_be_in_viewport()
    manifest = app.page.evaluate(
        "async () => (await fetch(document.querySelector('[rel=manifest]').href)).text()"
    )
    assert "start_url" not in json.loads(manifest)  # So the icon opens this page's own address.
    icon = app.page.url.removeprefix(app.link)

    app = open_app(icon, script=ON_THE_HOME_SCREEN, is_another_phone=True)
    app.sees("Ana wins")
    expect(app.text(WARNING)).to_have_count(0)

    app.send({"type": "delete_game", "game": app.game})
    app.page.goto(app.link + icon)
    app.sees("Ready to use offline")
    app.settled()
    assert (app.page.url, app.sql("SELECT id FROM games")) == (app.link, [])
