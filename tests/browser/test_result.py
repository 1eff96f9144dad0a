"""The result on a small phone."""

from dataclasses import replace

from playwright.sync_api import expect

from models.game import Game, Rulings, Typed
from models.tiles import Animal
from tests.browser.harness import PHONE
from tests.scoring.boards import typed_player

NAMES = ("Maximiliane-Charlotte", "Alexander the Great", "Alexandra", "Bo", "Bartholomew", "Dev")


def test_the_last_answer_leads_to_a_result_with_six_totals_in_view(new_phone):
    phone = new_phone(device={**PHONE, "viewport": {"width": 390, "height": 664}})
    players = [
        typed_player(name, (11, 9, 12, 8, 14), (4,) * 5, at) for at, name in enumerate(NAMES)
    ]
    players[0] = replace(players[0], typed=Typed({Animal.BEAR: 11}, players[0].typed.corridors))
    phone.import_game(Game(tuple(players), rulings=Rulings(majorities=False)))
    expect(phone.heading).to_have_text("No winner yet")
    phone.tap("Check it")
    phone.tap("They are all 0")
    expect(phone.heading).to_have_text("Dev wins")
    rows = phone.page.locator(".ranking li")
    expect(rows.locator("b")).to_have_text(["79", "78", "77", "76", "75", "31"])
    last, footer = rows.last.bounding_box(), phone.page.locator("#screen footer").bounding_box()
    assert phone.page.evaluate("scrollY") == 0
    assert last["y"] + last["height"] <= footer["y"]
