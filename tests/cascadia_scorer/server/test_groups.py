import io
import shutil
import zipfile
from datetime import timedelta

import pytest

from cascadia_scorer.play import groups
from cascadia_scorer.storage.data_folder import access_key
from cascadia_scorer.storage.database import FILE_NAME
from cascadia_scorer.storage.folder_copy import copy_folder
from cascadia_scorer.ui.location import View
from models.game_file import load_game
from tests.cascadia_scorer.server.calling import PUBLIC_URL, photo, public, serving


def test_visiting_stores_nothing(site):
    before = site.rows()
    for view in View:
        assert site.phone().screen(view=view).status_code == 200
    assert "Choose from gallery" in site.phone().screen().json()["html"]
    assert site.rows() == before


def test_a_key_is_in_no_file_and_no_log(site, tmp_path, caplog):
    phone = site.new_group()
    phone.start_game()
    offered = phone.call("POST", "group/key").json()["key"]
    site.client.get(f"/?key={phone.key}")
    stored = b"".join(path.read_bytes() for path in tmp_path.iterdir())
    assert phone.group.encode() in stored
    assert "POST /photos 200" in caplog.text
    ours = " ".join(it.getMessage() for it in caplog.records if it.name == "cascadia")
    for key in (phone.key, offered):
        assert len(key) >= 22
        assert key.encode() not in stored
        assert key not in ours


def test_the_old_key_lasts_until_the_new_one_is_used(site):
    old = site.new_group()
    game = old.start_game()
    lost, new = (site.phone(old.call("POST", "group/key").json()["key"]) for _ in range(2))
    assert old.screen(game=game).status_code == 200
    assert game in new.screen().text
    assert [it.screen().status_code for it in (old, lost, new)] == [401, 401, 200]


def replace_link(site, phone):
    successor = site.phone(phone.call("POST", "group/key").json()["key"])
    assert successor.screen().status_code == 200
    return successor


def statuses(site, *phones):
    return [site.phone(it.key).screen().status_code for it in phones]


def test_a_restored_database_does_not_bring_replaced_keys_back(tmp_path):
    live, copy = tmp_path / "live", tmp_path / "copy"
    with public(live) as site:
        first, bystander = site.new_group(), site.new_group()
        held_back = site.phone(first.call("POST", "group/key").json()["key"])
        copy_folder(live, copy)
        second = replace_link(site, first)
        third = replace_link(site, second)
    shutil.copy(copy / FILE_NAME, live)
    with public(live) as site:
        assert statuses(site, held_back, first, second) == [401] * 3
        assert statuses(site, third, bystander) == [200] * 2


def test_a_phone_tells_a_server_that_has_lost_everything_but_its_backup(tmp_path):
    with public(tmp_path / "live") as site:
        first = site.new_group()
        copy_folder(tmp_path / "live", tmp_path / "copy")
        second = replace_link(site, first)
    with public(tmp_path / "copy") as site:
        assert site.phone(first.key).call("POST", "group/later-key", second.key).status_code == 200
        assert statuses(site, first, second) == [401, 200]
        site.phone(second.key).call("POST", "group/later-key", first.key)
        assert statuses(site, first, second) == [401, 200]


@pytest.mark.parametrize("key", ["", "short", "x" * 23, "é" * 11, "another group's"])
def test_a_later_key_must_be_a_key_and_nobody_elses(site, key):
    phone, other = site.new_group(), site.new_group()
    before = site.rows()
    phone.call("POST", "group/later-key", other.key if key == "another group's" else key)
    assert site.rows() == before


def test_a_laptops_replaced_key_does_not_come_back_with_a_copy(tmp_path, monkeypatch):
    monkeypatch.setattr("platformdirs.user_state_path", lambda *_, **__: tmp_path / "state")
    old = access_key(tmp_path / "live")
    shutil.copytree(tmp_path / "live", tmp_path / "copy")
    assert access_key(tmp_path / "copy") == old
    access_key(tmp_path / "live", renew=True)
    assert old != access_key(tmp_path / "copy") == access_key(tmp_path / "copy")


def test_a_group_is_named_and_invites_by_its_link(site):
    phone = site.new_group()
    reply = phone.send(
        {"type": "rename_group", "name": " <b>Cl\u202eub\x00"}, view="settings"
    ).json()
    assert 'data-group-name="&lt;b&gt;Club"' in reply["page"]["html"]
    assert f"{PUBLIC_URL}?key={phone.key}" in reply["page"]["html"]


def test_the_download_holds_every_game_and_photo(site):
    phone = site.new_group()
    game = phone.start_game()
    phone.upload(photo(1))
    archive = zipfile.ZipFile(io.BytesIO(phone.call("GET", "backup").content))
    names = archive.namelist()
    [game_file] = (name for name in names if name.endswith("/game.json"))
    assert game in game_file
    assert load_game(archive.read(game_file)).players[0].landscape
    assert [archive.read(it)[:2] for it in names if it.endswith(".jpg")] == [b"\xff\xd8"] * 2


def test_a_download_opens_in_another_group_if_that_has_room(tmp_path):
    with public(tmp_path / "roomy") as site:
        first, second = site.new_group(), site.new_group()
        first.start_game()
        backup = first.call("GET", "backup").content
        assert second.call("POST", "open", backup, id="1").json()["go"] == "?view=open&topic=opened"
        assert "Open games" in second.screen().text
    with public(tmp_path / "tight", group_mb=0.01) as site:
        assert "no room" in site.new_group().call("POST", "open", backup, id="1").text


def test_the_question_before_deleting_names_the_group_and_its_games(site):
    phone = site.new_group()
    phone.send({"type": "rename_group", "name": "Club"})
    for _ in range(2):
        phone.send({"type": "add_player"})
    html = phone.screen(view="settings").json()["html"]
    assert all(text in html for text in ("Delete “Club”?", "Its 2 games", "“Club” is deleted."))


def test_deleting_leaves_no_trace_and_spares_the_others(site, tmp_path):
    other = site.new_group()
    other.start_game()
    before = site.rows()
    phone = site.new_group()
    phone.send({"type": "add_player", "game": phone.start_game(), "to": {"name": "Zebulon"}})
    assert phone.call("POST", "group/deletion").status_code == 200
    assert phone.screen().status_code == 401
    assert site.rows() == before
    assert not any(b"Zebulon" in path.read_bytes() for path in tmp_path.iterdir())


def test_only_idle_groups_expire(site):
    idle, active, db = site.new_group(), site.new_group(), site.service.db
    idle.start_game()
    db.run("UPDATE groups SET created = 0")
    db.run("UPDATE receipts SET added = 0")
    active.start_game()
    new = site.new_group()
    assert groups.delete_idle(db, timedelta(days=30)) == [idle.group]
    assert [it.screen().status_code for it in (idle, active, new)] == [401, 200, 200]


def test_a_laptop_has_no_group_to_start_rekey_or_delete(tmp_path):
    with serving(tmp_path) as site:
        phone = site.phone(access_key(tmp_path))
        for route in ("groups", "group/key", "group/deletion"):
            assert phone.call("POST", route).status_code == 404
        assert "group" not in phone.screen(view="settings").json()["html"]
