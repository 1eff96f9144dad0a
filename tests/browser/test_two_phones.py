"""The check screen on a small phone, out of reach of its server, and beside a second phone."""

from contextlib import closing

import pytest
from playwright.sync_api import expect

from cascadia_scorer.play.commands.corrections import SetNature, SetPiece
from cascadia_scorer.play.commands.rules import SetExpansion
from cascadia_scorer.storage.database import Database
from models.advice import Advice
from models.tiles import Habitat
from tests.browser.harness import PHONE
from tests.builders import forest, sample_game
from tests.cascadia_scorer.play import tables
from tests.cascadia_scorer.play.looking import TOKENS, look

SMALL = {**PHONE, "viewport": {"width": 390, "height": 664}}
READING = tables.reading_of(sample_game().players[0].landscape, nature=2, nature_sure=True)


@pytest.fixture
def table(server):
    """A phone of no name on the server's database, so that its steps are anybody's to undo."""
    with closing(Database(server.folder)) as db:
        yield tables.phone(db, "")


def check_link(server, sent):
    return f"{server.link}&view=landscape&game={sent.game}&seat={sent.seat}"


def settle(phone):
    expect(phone.page.locator("#cascadia[data-sending]")).to_have_count(0)


def test_what_matters_is_in_view_with_many_regulars_and_landmarks(new_phone, server, table):
    table.play(**{f"Alexandra {it}": forest(12) for it in "ABCDEF"})
    blurred = look(misread=TOKENS[:1], nature=2, nature_sure=True, advice=(Advice.BLURRED,))
    sent = table.send(tables.photo_of(blurred))
    table.do(SetExpansion(game=sent.game, is_on=True))
    phone = new_phone(check_link(server, sent), device=SMALL)
    expect(phone.tiles).to_have_count(23)
    foot = phone.page.locator("footer.actions").bounding_box()["y"]
    for part in (
        phone.page.locator("tile-board"),
        phone.text("is blurred").first,
        phone.control("One more"),
    ):
        box = part.bounding_box()
        assert box["y"] + box["height"] <= foot
    phone.page.set_viewport_size({"width": 320, "height": 568})
    phone.tap(phone.tiles.first)
    phone.tap("2+2+2")
    expect(phone.control("Done")).to_be_in_viewport(ratio=1)


def test_undo_shows_at_once_out_of_reach_and_stops_at_the_step_that_it_knows(
    new_phone, server, table
):
    sent = table.send(tables.photo_of(READING))
    table.edit(SetNature, sent.game, "Player 1", value=3)
    table.edit(SetPiece, sent.game, "Player 1", place=(0, 0), piece=Habitat.RIVER)
    phone = new_phone(check_link(server, sent))
    undo, nature = phone.page.locator(".board-side .undo"), phone.page.get_by_label("Nature tokens")
    expect(undo).to_have_text("Undo tile change")
    changed = phone.place("0,0").get_attribute("aria-label")
    phone.context.set_offline(True)
    phone.tap("One more")
    expect(undo).to_have_text("Undo Nature count")
    phone.tap(undo)
    expect(nature).to_have_value("3")
    phone.tap(phone.place("1,0"))
    expect(phone.page.locator("#tile-panel .undo")).to_be_disabled()
    phone.tap("Done")
    phone.tap(undo)
    expect(phone.place("0,0")).not_to_have_attribute("aria-label", changed)
    expect(undo).to_be_disabled()
    phone.context.set_offline(False)
    settle(phone)
    expect(undo).to_have_text("Undo Nature count")
    holding = table.seat(sent.game, "Player 1").holding
    assert (holding.nature_tokens, holding.landscape) == (3, READING.landscape)


def test_two_phones_paint_one_tile_and_a_closed_panel_says_why(new_phone, server, table):
    sent = table.send(tables.photo_of(forest(12)))
    first, second = (new_phone(check_link(server, sent)) for _ in range(2))
    for phone in (first, second):
        phone.tap(phone.place("0,0"))
    second.context.set_offline(True)
    for phone, row, habitat in ((first, 1, "River"), (second, 2, "Wetland")):
        phone.tap(phone.control(habitat, phone.page.get_by_role("group", name=f"Habitat {row}")))
    settle(first)
    second.context.set_offline(False)
    expect(first.place("0,0")).to_have_attribute("aria-label", "Tile: River, Wetland")
    first.tap("Done")
    first.name_it("Ana")
    first.tap("Ana")
    first.name_it("Anna")
    expect(second.status).to_contain_text("Another phone has renamed")


def test_a_name_that_another_phone_takes_moves_no_other_name(new_phone, server, table):
    table.play(Cem=forest(12), Ben=forest(12), Ana=forest(12))
    mine = table.send(tables.photo_of(READING))
    theirs = table.send(tables.photo_of(forest(12)), game=mine.game)
    first, second = (new_phone(check_link(server, sent)) for sent in (mine, theirs))
    before = [first.control(name).bounding_box() for name in ("Ana", "Ben", "Cem")]
    second.tap(second.page.locator(".known-names > .chip").first)
    expect(first.control("Player 2")).to_have_count(0)
    assert [first.control(name).bounding_box() for name in ("Ana", "Ben", "Cem")] == before
