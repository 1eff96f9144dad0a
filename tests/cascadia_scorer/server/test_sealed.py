"""Nothing of one group can be reached with another's key, or with none.

These walk the real routes, commands and views. A new route is tried as it is; a command with a new
kind of field fails here until `values` says what to put in it.
"""

import io
import sqlite3
import zipfile
from dataclasses import fields, replace
from typing import get_args

import pytest
from pydantic import BaseModel

from cascadia_scorer.play import queries
from cascadia_scorer.play.commands.corrections import PaintEdges
from cascadia_scorer.play.moving.choosing import choices, keep_for_choice
from cascadia_scorer.play.moving.copies import copy_of
from cascadia_scorer.play.scores import score
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.server.routes import KEYLESS, our_app
from cascadia_scorer.server.static import WebFiles
from cascadia_scorer.storage.data_folder import access_key
from cascadia_scorer.storage.database import new_id
from cascadia_scorer.ui.browser.views import Envelope
from cascadia_scorer.ui.location import Location, View
from models.game import Rulings
from tests.cascadia_scorer.server.calling import ID, photo, public, serving

FOR_NEWCOMERS = {("POST", "/sent"), ("GET", "/screen"), ("POST", "/groups")}
SECRET = "Zebulon"


def api_routes(service):
    *routes, web = our_app(service).routes
    assert type(web.app) is WebFiles
    keyed = [it for it in routes if it.path not in KEYLESS]
    return [(way, it.path.removeprefix("/api")) for it in keyed for way in it.methods - {"HEAD"}]


def commands_in(annotation):
    if isinstance(annotation, type) and issubclass(annotation, BaseModel):
        return [annotation]
    return [command for part in get_args(annotation) for command in commands_in(part)]


COMMANDS = commands_in(Envelope.model_fields["command"].annotation)


def furnish(site, name, *, is_finished):
    """A named group with a game, two players, a photo in use and one that waits."""
    phone = site.new_group()
    visit = Visit(site.service.db, phone.group, phone.id)
    game = phone.start_game()
    [seat] = visit.table(game).seats
    phone.send({"type": "rename_group", "name": f"{name} club"})
    phone.send(
        {"type": "hand_over", "game": game, "holding": seat.holding_id, "to": {"name": name}}
    )
    phone.send({"type": "add_player", "game": game, "to": {"name": f"{name} II"}})
    phone.upload(photo(1))
    first, second = visit.table(game).seats
    step = new_id()
    phone.send({"type": "type_extra", "game": game, "holding": second.holding_id, "value": 3}, step)
    if is_finished:
        site.service.db.run("UPDATE games SET is_finished = 1, played = 1 WHERE id = ?", game)
    assert len(score(visit.table(game)).sheet) == 2
    copy = copy_of(visit, visit.table(game))
    keep_for_choice(visit, game, replace(copy, marks=replace(copy.marks, is_left_out=True)), {})
    phone.ids = {
        "version": next(choices(visit)).version_id,
        "game": game,
        "step": step,
        "seat": first.id,
        "holding": first.holding_id,
        "sighting": first.holding.sighting_id,
        "photo": first.holding.sighting.photo_id,
        "pending": queries.pending_photos(visit)[0].id,
        "regular": first.regular_id,
        "other": second.regular_id,
    }
    return phone


class Neighbours:
    def __init__(self, site, is_finished):
        self.site, db = site, site.service.db
        self.victim = furnish(site, SECRET, is_finished=is_finished)
        self.secret_ids = set(ID.findall(" ".join(site.rows())))
        self.intruder = furnish(site, "Ida", is_finished=False)
        self.before = self.victims_rows()
        self._saved = sqlite3.connect(":memory:")
        db._connection.backup(self._saved)

    def victims_rows(self):
        """Also any row of another group that points at one. A receipt may echo what was sent."""
        rows = (row for row in self.site.rows() if not row.startswith("receipts"))
        return {row for row in rows if SECRET in row or self.secret_ids & set(ID.findall(row))}

    def check(self, response, sent):
        shown = response.content
        if response.headers["content-type"] == "application/zip":
            archive = zipfile.ZipFile(io.BytesIO(shown))
            shown = b" ".join(name.encode() + archive.read(name) for name in archive.namelist())
        text = shown.decode(errors="replace")
        assert SECRET not in text, sent
        assert self.secret_ids & set(ID.findall(text)) <= set(ID.findall(str(sent))), sent
        assert response.status_code < 500, sent
        assert self.victims_rows() == self.before, sent
        self.restore()

    def restore(self):
        with self.site.service.db._lock:
            self._saved.backup(self.site.service.db._connection)


@pytest.fixture(scope="module", params=["open", "finished"])
def neighbours(request, tmp_path_factory):
    with public(tmp_path_factory.mktemp("two")) as site:
        site.service.db.run("PRAGMA synchronous = OFF")
        yield Neighbours(site, request.param == "finished")


@pytest.fixture
def two(neighbours):
    neighbours.restore()
    return neighbours


def values(ids):
    """For each field of a command, the values to try."""
    taken = {"holding": ids["holding"]}
    return {
        **{name: [ids[name]] for name in ("game", "seat", "holding", "sighting", "regular")},
        "photo": [ids["photo"], ids["pending"]],
        "to_game": [ids["game"]],
        "sightings": [[ids["sighting"]]],
        "into": [ids["other"]],
        "other": [ids["game"]],
        "step": [ids["step"]],
        "version": [ids["version"]],
        "to": [{"regular": ids["regular"]}, {"seat": ids["seat"]}],
        "if_taken": [{"action": action, **taken} for action in ("join", "swap")],
        **{name: [value] for name, value in PLAIN.items()},
    }


PLAIN = {
    **dict.fromkeys(("is_on", "is_met", "was_waiting", "is_anothers"), True),
    **dict.fromkeys(("is_answer", "is_left_out"), True),
    **dict.fromkeys(("keystone", "variant", "restriction", "scenario", "achievement"), None),
    **dict.fromkeys(("number", "value", "steps"), 1),
    "name": "Ivy",
    "place": [0, 0],
    "edges": ["forest"] * 6,
    "piece": "fox",
    "animal": "fox",
    "habitat": "forest",
    "letter": "B",
    "card_set": 1,
    "ruling": fields(Rulings)[0].name,
    "taps": None,
    "shown": "",
    "size": "largest",
    "point": "any",
    "day": "2025-01-02",
    "note": "A note",
    "cards": "B",
    "keep": "there",
    "aspect": "note",
    "goal": "normal-1",
    "in_second_set": False,
}


def attempts(command, own, foreign):
    """With every id foreign, and with each one foreign among the intruder's own."""
    names = [name for name in command.model_fields if name != "type"]
    ours, theirs = values(own), values(foreign)
    if command is PaintEdges:
        ours["edges"] = theirs["edges"] = [[0]]
    base = {"type": command.model_fields["type"].default}
    yield base | {name: theirs[name][0] for name in names}
    for name in names:
        for value in theirs[name] if name not in PLAIN else ():
            yield base | {it: ours[it][0] for it in names} | {name: value}


def test_only_pages_without_data_need_no_key():
    pages = {"/", "/favicon.png", "/health", "/manifest.json", "/join"}
    assert set(KEYLESS) == pages


def test_every_route_refuses_a_missing_or_wrong_key(two):
    for method, path in api_routes(two.site.service):
        route = path.format(**two.victim.ids)[1:]
        for key in ("", "wrong", two.victim.group, access_key(two.site.service.settings.folder)):
            response = two.site.phone(key).call(method, route, **two.victim.ids)
            if key or (method, path) not in FOR_NEWCOMERS:
                assert response.status_code == 401, path
            two.check(response, two.victim.ids)


def test_every_route_of_a_laptop_needs_its_key(tmp_path):
    with serving(tmp_path, link="http://192.168.1.9:8501/?key=x") as site:
        for method, path in api_routes(site.service):
            if path == "/sent":  # It shows only what the caller brings.
                continue
            route = path.format(game="g", seat="s", photo="p")[1:]
            assert site.phone().call(method, route).status_code == 401
            assert site.phone("wrong").call(method, route).status_code == 401
            assert site.phone(access_key(tmp_path)).call(method, route).status_code != 401


def test_no_route_gives_another_groups_things_by_id(two):
    theirs = two.victim.ids
    for method, path in api_routes(two.site.service):
        for ids in (theirs, theirs | {"game": two.intruder.ids["game"]}):
            route = path.format(**ids)[1:]
            query = {"id": "1", "revision": -5, **ids, **{f"to_{it}": ids[it] for it in ids}}
            response = two.intruder.call(method, route, photo(2), **query)
            if two.secret_ids & set(ID.findall(route)):
                assert response.status_code == 404, path
                assert two.victim.call(method, path.format(**theirs)[1:]).status_code == 200
            two.check(response, ids)
    watched = two.intruder.call("GET", "watch", game=theirs["game"], revision=0)
    assert watched.text == "-1"


def test_a_game_file_cannot_claim_another_groups_game(two):
    file = two.victim.call("GET", f"games/{two.victim.ids['game']}/file").text
    response = two.intruder.call("POST", "open", file.replace(SECRET, "Ida"), id="1")
    assert two.victim.ids["game"] not in response.json()["go"]
    assert two.victims_rows() == two.before


@pytest.mark.parametrize("command", COMMANDS, ids=lambda command: command.__name__)
def test_no_command_reaches_another_group(two, command, caplog):
    for sent in attempts(command, two.intruder.ids, two.victim.ids):
        response = two.intruder.send(sent, game=two.intruder.ids["game"])
        assert response.status_code == 200, sent
        two.check(response, sent)
    assert "Traceback" not in caplog.text


@pytest.mark.parametrize("view", View)
def test_no_screen_shows_another_group(two, view):
    def place(ids):
        named = ids | {
            "topic": ids["regular"],
            "before": ids["game"],
            "player": ids["regular"],
        }
        return {it.name: named.get(it.name, "") for it in fields(Location) if it.name != "view"}

    ours, theirs = place(two.intruder.ids), place(two.victim.ids)
    mixed = [rest | {name: theirs[name]} for name in theirs for rest in ({}, ours)]
    for asked in (theirs, *mixed):
        for phone in (two.intruder, two.site.phone()):
            two.check(phone.screen(view=view, **asked), asked)


def test_the_check_notices_what_the_owner_sees_and_does(two):
    game = two.victim.ids["game"]
    for response in (
        two.victim.screen(game=game),
        two.victim.call("GET", "backup"),
        two.victim.send({"type": "delete_game", "game": game}),
    ):
        with pytest.raises(AssertionError):
            two.check(response, game)
    assert len(COMMANDS) > 30
