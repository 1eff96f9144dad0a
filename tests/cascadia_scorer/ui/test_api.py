"""`ui.api.answer`, called as any host calls it."""

import io
import json
import re
import sqlite3
from dataclasses import replace
from datetime import date
from importlib import import_module
from pkgutil import iter_modules
from typing import get_args

import pytest

from cascadia_scorer.play import commands
from cascadia_scorer.play.commands.base import Command
from cascadia_scorer.play.commands.players import AddPlayer
from cascadia_scorer.storage import photos
from cascadia_scorer.storage.database import HOME_GROUP, Database, new_id
from cascadia_scorer.storage.errors import DiskFull
from cascadia_scorer.ui import screens
from cascadia_scorer.ui.api import answer
from cascadia_scorer.ui.browser import document
from cascadia_scorer.ui.context import Host
from cascadia_scorer.ui.requests import Request
from tests.builders import sample_game
from tests.cascadia_scorer.play.tables import FakeReader, Phone, photo_of

LANDSCAPE = sample_game().players[0].landscape


@pytest.fixture
def ana(tmp_path):
    db = Database(tmp_path)
    yield Phone(db, HOME_GROUP, "ana", FakeReader())
    db.close()


def ask(visit, route, body=b"", **more):
    """The status and the JSON."""
    response = answer(Request(route, visit, io.BytesIO(body), **more))
    return response.status, json.loads(response.body)


def send(visit, command_id=None, **command):
    envelope = {"id": command_id or new_id(), "command": command}
    return ask(visit, "commands", json.dumps(envelope).encode())


def game_in(reply):
    return re.search(r"game=(\w+)", reply["go"])[1]


def raising(error):
    def fail(*arguments):
        raise error

    return fail


def test_a_screen_comes_in_the_phones_first_known_language(ana):
    status, page = ask(ana, "screen?view=settings", languages="xx,de-CH,en")
    assert (status, page["language"], page["title"]) == (200, "de", "Einstellungen")


def test_every_command_that_has_a_type_can_be_sent():
    for module in iter_modules(commands.__path__, "cascadia_scorer.play.commands."):
        import_module(module.name)
    found = [Command]
    for command in found:
        found += command.__subclasses__()
    ours = (
        it
        for it in found
        if it.__module__.startswith("cascadia_scorer.") and "type" in it.model_fields
    )
    assert set(ours) == set(get_args(get_args(commands.AnyCommand)[0]))


def test_a_host_adds_its_own_parts_and_hides_what_it_lacks(ana):
    ana.play(Ana=LANDSCAPE)
    alone = Host(is_shared=False, settings_extra=lambda: "Check this phone")
    shared, own = (ask(ana, "screen?view=settings", host=it)[1]["html"] for it in (Host(), alone))
    assert ["Whose phone" in it for it in (shared, own)] == [True, False]
    assert ["Check this phone" in it for it in (shared, own)] == [False, True]


def test_an_unknown_route_and_too_large_a_body_are_declined(ana):
    assert ask(ana, "games/1/nothing")[0] == 404
    assert ask(ana, "games/1/csv")[0] == 404
    assert ask(ana, "commands", bytes(20_000))[0] == 413


@pytest.mark.parametrize("fault", [ZeroDivisionError(), sqlite3.OperationalError("no such table")])
def test_a_fault_of_ours_refuses_a_tap_and_is_logged(ana, monkeypatch, caplog, fault):
    monkeypatch.setattr(AddPlayer, "apply", raising(fault))
    status, reply = send(ana, type="add_player")
    assert (status, reply["is_refusal"]) == (200, True)
    assert type(fault).__name__ in caplog.text


@pytest.mark.parametrize("fault", [ZeroDivisionError(), MemoryError(), OSError()])
def test_a_fault_of_ours_refuses_no_photo(ana, monkeypatch, fault):
    photo = photo_of(LANDSCAPE)
    with monkeypatch.context() as broken:
        broken.setattr(FakeReader, "read", raising(fault))
        status, trouble = ask(ana, "photos?id=1", photo)
    assert (status, "fault in the app" in trouble["message"]) == (500, True)
    assert ana.table(game_in(ask(ana, "photos?id=1", photo)[1])).seats


def test_a_tap_that_cannot_be_stored_is_not_refused_and_counts_later(ana, monkeypatch):
    with monkeypatch.context() as full:
        full.setattr(AddPlayer, "apply", raising(DiskFull()))
        status, trouble = send(ana, "1", type="add_player")
    assert (status, "disk is full" in trouble["message"]) == (503, True)
    assert "delete_game" in trouble["may_overtake"]
    assert not send(ana, "1", type="add_player")[1]["is_refusal"]


def test_only_a_change_to_a_finished_game_is_too_late(ana):
    game = ana.play(Ana=LANDSCAPE).id
    late, lost = (send(ana, type="add_player", game=it)[1] for it in (game, "gone"))
    assert (late["is_refusal"], late["is_too_late"]) == (True, True)
    assert (lost["is_refusal"], lost["is_too_late"]) == (True, False)


def test_a_fault_in_a_screen_undoes_no_command(ana, monkeypatch):
    monkeypatch.setattr(screens, "draw", raising(ZeroDivisionError()))
    assert send(ana, type="add_player")[1]["is_refusal"] is False
    assert "fault in the app" in ask(ana, "screen")[1]["html"]


def test_a_host_can_suspend_a_request_and_nothing_is_left_of_it(ana, monkeypatch):
    apply = AddPlayer.apply
    monkeypatch.setattr(
        AddPlayer, "apply", lambda *given: (apply(*given), raising(KeyboardInterrupt())())
    )
    with pytest.raises(KeyboardInterrupt):
        send(ana, type="add_player")
    assert ana.db.run("SELECT 1 FROM games") == []


def test_asking_for_an_open_game_writes_nothing_and_wakes_nobody(ana):
    game, woken = ana.do(AddPlayer()).game, []
    before = ana.db.value("SELECT total_changes()")
    assert replace(ana, on_change=lambda *topic: woken.append(topic)).open_table(game).seats
    assert (ana.db.value("SELECT total_changes()"), woken) == (before, [])


@pytest.mark.parametrize(("taken", "days"), [("2026-12-19", [date(2026, 12, 19)]), ("", [])])
def test_a_photo_has_the_day_that_the_phone_sent_with_it(ana, taken, days):
    _status, reply = ask(ana, f"photos?id=1&taken={taken}", photo_of(LANDSCAPE))
    assert len(ana.table(game_in(reply)).seats[0].holding.landscape) == len(LANDSCAPE)
    assert photos.days_taken(ana.db, game_in(reply)) == days


def test_the_page_names_every_stylesheet_and_every_module_that_it_needs():
    page = document.page("web/server/main.js")
    named = set(re.findall(r'(?:href|src)="web/([^"]+\.(?:js|css))"', page))
    files = (it for it in document.WEB.rglob("*") if it.suffix in (".js", ".css"))
    unnamed = {it.relative_to(document.WEB).as_posix() for it in files} - named
    assert unnamed == {"server/mount.js", "vendor/qr.js"}  # The second loads when it is needed.
