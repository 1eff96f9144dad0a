"""What the viewfinder is told, and the screen that names the landscapes."""

import io
import json
import re
from html import unescape

import pytest

from cascadia_scorer.play.commands.games import DeleteGame
from cascadia_scorer.storage.database import new_id
from cascadia_scorer.ui.api import answer
from cascadia_scorer.ui.requests import Request
from models.advice import Advice
from tests.cascadia_scorer.play.tables import phone, photo_of, reading_of
from tests.cascadia_scorer.play.test_scanning import EAST, LANDSCAPES, NORTH, PLACES, with_glare


@pytest.fixture
def ana(db):
    return phone(db, recognises=True)


def ask(visit, route, body=b""):
    return json.loads(answer(Request(route, visit, io.BytesIO(body))).body)


def frame(visit, *landscapes, place="?view=scan", cards=""):
    return ask(visit, f"frames{place}&walk=1", photo_of(*landscapes, cards=cards))


def names_offered(html):
    """Each chip's name and command."""
    chips = re.findall(r'<button class="chip[^>]*data-command="([^"]*)".*?<bdi>(.*?)</bdi>', html)
    return {name: json.loads(unescape(command)) for command, name in chips}


def tap(visit, html, name):
    sent = {"id": new_id(), "command": names_offered(html)[name], "then": "names"}
    return ask(visit, "commands?view=names", json.dumps(sent).encode())["page"]["html"]


@pytest.mark.parametrize(
    ("seen", "advice"),
    [
        (reading_of(NORTH, cut_off=True, advice=(Advice.GLARE, Advice.CUT_OFF)), "Move back"),
        (reading_of(NORTH, advice=(Advice.BLURRED,)), "Hold still"),
        (with_glare(NORTH, PLACES[:2]), "Tilt the phone"),
        (reading_of(NORTH), "to show any Nature tokens"),
        (reading_of(NORTH, nature=2), "side by side"),
        (reading_of(NORTH, nature_sure=True), "or the scoring cards"),
    ],
)
def test_the_advice_is_the_one_thing_to_do_next(ana, seen, advice):
    assert advice in frame(ana, seen)["advice"]


@pytest.mark.parametrize(("spot", "advice"), [(0, "Move back"), (2, "all five scoring cards")])
def test_the_advice_is_about_what_is_in_the_middle(ana, spot, advice):
    cut = reading_of(NORTH, spot=spot, cut_off=True, advice=(Advice.CUT_OFF,))
    assert advice in frame(ana, cut, cards="bear:A")["advice"]


def test_the_marks_show_which_places_want_another_look(ana):
    reply = frame(ana, with_glare(NORTH, PLACES[:2]))
    assert sorted(mark["is_sure"] for mark in reply["marks"]) == [False] * 2 + [True] * 21
    assert (reply["is_done"], reply["page"]["html"].count('class="wanted"')) == (False, 2)


@pytest.mark.parametrize(
    ("seen", "way_on"),
    [
        (with_glare(NORTH, PLACES[:2]), "Move on"),
        (reading_of(NORTH, advice=(Advice.BLURRED,)), "tap the round button"),
    ],
)
def test_a_landscape_that_stays_doubtful_traps_nobody(ana, seen, way_on):
    first = frame(ana, seen)
    place = f"{first['go'] or '?view=scan'}&subject={first['subject']}&tries=5"
    later = frame(ana, seen, place=place)
    assert (way_on in first["advice"], way_on in later["advice"]) == (False, True)
    assert not later["is_done"]


def test_a_real_landscape_never_joins_the_sample(ana):
    sample = ana.fill(North=NORTH)
    ana.db.run("UPDATE games SET is_sample = 1")
    assert sample not in frame(ana, EAST, place=f"?view=scan&game={sample}")["go"]


def test_a_frame_for_a_deleted_game_says_so(ana):
    game = ana.fill(Ana=NORTH)
    ana.do(DeleteGame(game=game))
    assert "deleted" in frame(ana, EAST, place=f"?view=scan&game={game}")["message"]


def test_the_last_games_players_come_first_and_keep_their_places(ana):
    ana.play(Abe=NORTH)
    ana.play(Zoe=NORTH, Max=EAST)
    names = frame(ana, NORTH, EAST)["go"].replace("scan", "names")
    html = ask(ana, f"screen{names}")["html"]
    assert list(names_offered(html)) == ["Zoe", "Max", "Abe"]
    assert list(names_offered(tap(ana, html, "Abe"))) == ["Zoe", "Max", "Abe"]


def test_a_name_that_went_to_the_wrong_landscape_is_moved_with_one_tap(ana):
    ana.play(Zoe=NORTH, Max=EAST)
    reply = frame(ana, NORTH, EAST)
    table = ana.table(reply["page"]["game"])
    html = ask(ana, f"screen?view=names&game={table.id}")["html"]
    for name in ("Zoe", "Zoe", "Max"):
        html = tap(ana, html, name)
    assert "Is this everyone?" in html
    named = {seat.holding_id: seat.name for seat in ana.table(table.id).seats}
    assert [named[seat.holding_id] for seat in table.seats] == ["Max", "Zoe"]


def test_photos_from_the_phones_own_camera_fit_into_a_rematch(ana):
    game = ana.start("Ana", "Ben", "Cy", "Di")
    for landscape in LANDSCAPES:
        route = f"photos?id={new_id()}&to_game={game}&to_is_scan=True"
        assert ask(ana, route, photo_of(landscape))["go"] == f"?view=scan&game={game}"
    html = ask(ana, f"screen?view=names&game={game}")["html"]
    for name in ("Di", "Cy", "Ben", "Ana"):
        html = tap(ana, html, name)
    held = {seat.name: seat.holding.landscape for seat in ana.table(game).seats}
    assert held == dict(zip(("Di", "Cy", "Ben", "Ana"), LANDSCAPES, strict=True))
