"""What the screens say of a link, and of what an opening left out."""

import io
import json
from dataclasses import replace

import pytest
from bs4 import BeautifulSoup
from pydantic import TypeAdapter

from cascadia_scorer.play.commands import AnyCommand, games, log, regulars
from cascadia_scorer.play.moving.copies import Copy
from cascadia_scorer.play.moving.links import copies_in, link_to
from cascadia_scorer.storage.database import new_id
from cascadia_scorer.ui.api import answer
from cascadia_scorer.ui.context import Host
from cascadia_scorer.ui.requests import Request
from models.game import Scenario
from models.game_marks import Marks
from tests.builders import sample_game
from tests.cascadia_scorer.play.logged import file_of, log_game
from tests.cascadia_scorer.play.moving.stores import asked, changed, dealt, regulars_of, saved
from tests.cascadia_scorer.play.tables import contents

HOST = Host(address="https://example.org/", invitation="https://example.org/?key=secret")
LINK = link_to(HOST.address, [Copy(sample_game(), Marks("1f2e"))])


def call(phone, route, body=b""):
    data = body.encode() if isinstance(body, str) else body
    return json.loads(answer(Request(route, phone, io.BytesIO(data), host=HOST)).body)


def page(phone, route, body=b""):
    return BeautifulSoup(call(phone, route, body)["html"], "html.parser")


def open_it(phone, content):
    reply = call(phone, f"open?id={new_id()}", content)
    return reply["go"], BeautifulSoup(reply["page"]["html"], "html.parser")


def tap(phone, button):
    phone.do(TypeAdapter(AnyCommand).validate_json(button["data-command"]))


def test_a_links_result_and_reasons_show_and_nothing_is_kept(ana):
    before, shown = contents(ana.db), page(ana, "sent?game=sent", LINK)
    assert "West wins" in shown.text and shown.select("[data-keep-sent]")
    assert not shown.select("[data-command]")
    why = page(ana, "sent" + shown.select(".pad td a")[-5]["href"], LINK)
    assert why.select("tile-board") and not why.select("[data-command]")
    assert contents(ana.db) == before


def test_a_links_scenario_shows_its_goals_and_none_can_be_ticked(ana):
    link = link_to("", [Copy(replace(sample_game(), challenge=Scenario(12)), Marks())])
    shown = page(ana, "sent?game=sent", link)
    assert "North: not passed" in shown.text
    assert shown.select("[data-command]") == shown.select("fieldset[disabled] [data-command]")


def test_a_link_with_several_games_lists_them(ana):
    link = link_to("", [Copy(sample_game(), Marks(it, note=f"Game {it}")) for it in "12"])
    shown = page(ana, "sent?game=sent", link)
    assert "Keep these 2 games" in shown.text
    assert "Game 2" in page(ana, "sent" + shown.select("a.row")[1]["href"], link).text


def test_a_refused_link_leaves_its_screen_in_place(ana):
    reply = call(ana, "open?game=sent&id=1", LINK[:-9])
    assert (reply["is_refusal"], reply["page"]) == (True, None) and "cut short" in reply["notice"]


@pytest.mark.parametrize("is_long", [False, True])
def test_the_link_has_no_key_and_all_of_the_note(ana, is_long):
    game = ana.play_sample().id
    note = " ".join(new_id() for _ in range(55 if is_long else 1))
    ana.do(log.SetNote(game=game, note=note))
    drawer = page(ana, f"screen?game={game}").select_one("#share")
    link = drawer.select_one("[data-share-link]")["data-share-link"]
    assert "secret" not in str(drawer) and copies_in(link)[0].marks.note == note
    assert drawer.select(".game-code svg") and ("room for the note" in drawer.text) == is_long


def test_a_file_that_conflicts_shows_both_and_the_first_screen_reminds_of_it(ana):
    table = log_game(ana, {"Ana": 80, "Ben": 70})
    go, shown = open_it(ana, file_of(ana, table).replace('"bear": 70', '"bear": 90'))
    assert go == f"?view=open&game={table.id}"
    here, there = shown.select(".side")
    assert "Ben 70" in here.text and "Ben 90" in there.text
    assert "differs from the one here" in page(ana, "screen").text
    tap(ana, there)
    assert (asked(ana), ana.totals(table.id)["Ben"]) == ([], 90)
    assert "differs" not in page(ana, "screen").text


def test_the_report_names_what_was_left_out_and_offers_a_new_name(ana):
    gone, bad = (
        log_game(ana, {name: 80, "Ben": 70}, played="2026-03-01") for name in ("Eve", "Al")
    )
    ana.do(regulars.RenameRegular(regular=ana.regular("Ben"), name="Benno"))
    backup = changed(saved(ana), f"{bad.id}/game.json", lambda _: b"{")
    ana.do(regulars.RenameRegular(regular=ana.regular("Benno"), name="Ben"))
    ana.do(games.DeleteGame(game=gone.id))
    shown = open_it(ana, backup)[1]
    assert f"2026-03-01-{bad.id}" in shown.text and "1 March 2026 · Eve, Ben" in shown.text
    assert shown.select_one("[data-open-again]")["data-open-again"] == gone.id
    tap(ana, shown.select_one(".offer [data-command]"))
    assert regulars_of(ana) == ["Al", "Benno"]
    assert not page(ana, "screen?view=open&topic=opened").select(".offer [data-command]")


def test_another_groups_game_is_not_compared(ana):
    table = ana.play(Ana=dealt(1))
    open_it(ana, file_of(ana, table).replace('"nature_tokens": 0', '"nature_tokens": 3'))
    for place in ("", f"&game={table.id}"):
        assert page(ana, f"screen?view=open{place}").select(".side")
        assert not page(replace(ana, group="other"), f"screen?view=open{place}").select(".side")
