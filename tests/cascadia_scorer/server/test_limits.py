import asyncio
import time
from concurrent.futures import ThreadPoolExecutor, as_completed

import pytest

from cascadia_scorer.server import quotas
from cascadia_scorer.server.fair_queue import FairQueue
from cascadia_scorer.server.limits import Limits
from cascadia_scorer.storage.data_folder import access_key
from cascadia_scorer.storage.groups import group_bytes
from models.errors import InputError
from tests.cascadia_scorer.server.calling import HeldReader, photo, public, serving


def test_an_address_starts_only_so_many_groups_in_an_hour(tmp_path, monkeypatch):
    def create(address):
        return site.phone_at(address).call("POST", "groups").status_code

    with public(tmp_path, groups_per_hour=2) as site:
        assert [create(it) for it in ("10.0.0.1", "::ffff:10.0.0.1", "10.0.0.1")] == [200, 200, 429]
        assert [create(f"2001:db8::{it}") for it in (1, 2, 3)] == [200, 200, 429]
        assert create("10.0.0.2") == 200
        monkeypatch.setattr(quotas, "_HOUR", 0)
        assert create("10.0.0.1") == 200


def test_an_address_sends_only_so_many_photos_and_taps(tmp_path):
    with public(tmp_path, photos_per_hour=1, taps_per_hour=1) as site:
        first, second = site.new_group(), site.new_group()
        first.start_game()
        refused = second.upload(photo())
        assert (refused.status_code, refused.json()["retry_seconds"]) == (429, 30)
        assert "Too many photos" in refused.json()["message"]
        assert [second.send({"type": "add_player"}).status_code for _ in "12"] == [200, 429]


def test_a_group_scans_only_so_much_and_can_still_send_photos(tmp_path):
    def scan(phone):
        return phone.call("POST", "frames", photo(), walk="1").status_code

    with public(tmp_path, frames_per_group=2, frames_per_hour=3, photos_per_hour=1) as site:
        first, second = site.new_group(), site.new_group()
        assert [scan(it) for it in (first, first, first, second, second)] == [
            200,
            200,
            429,
            200,
            429,
        ]
        assert first.upload(photo()).status_code == 200


def test_a_full_group_makes_room_by_deleting_and_stops_no_other(tmp_path):
    with public(tmp_path, group_mb=0.1) as site:
        phone = site.new_group()
        game = phone.start_game()
        assert phone.upload(photo(1), id="kept").status_code == 507
        assert phone.send({"type": "try_sample"}).status_code == 422
        assert site.new_group().start_game()
        phone.send({"type": "delete_game", "game": game})
        assert phone.upload(photo(1), id="kept").json()["go"]


def test_taps_wait_for_room_and_stop_no_other_group(tmp_path):
    with public(tmp_path, group_mb=0.02) as site:
        phone, other = site.new_group(), site.new_group()
        answers = (phone.send({"type": "add_player"}) for _ in range(200))
        waiting = next(it for it in answers if it.status_code != 200)
        assert waiting.status_code == 507
        assert "delete_game" in waiting.json()["may_overtake"]
        assert 20_000 < group_bytes(site.service.db, phone.group) < 30_000
        assert not other.send({"type": "add_player"}).json()["is_refusal"]


def test_a_full_server_finishes_the_game_in_hand_and_still_shows_and_deletes(tmp_path, monkeypatch):
    with public(tmp_path, total_mb=100) as site:
        phone = site.new_group()
        game = phone.start_game()
        tap = {"type": "add_player", "game": game}
        monkeypatch.setattr(quotas, "database_bytes", lambda db: 111_000_000)
        assert "server is full" in phone.send(tap, "kept").json()["message"]
        assert phone.screen(game=game).status_code == 200
        assert not phone.send({"type": "discard_photo", "photo": "none"}).json().get("message")
        monkeypatch.setattr(quotas, "database_bytes", lambda db: 101_000_000)
        assert not phone.send(tap, "kept").json()["is_refusal"]
        assert phone.upload(photo(1)).status_code == 507
        assert site.phone().call("POST", "groups").status_code == 507


def test_a_full_queue_answers_at_once_and_taps_go_on(tmp_path):
    reader = HeldReader()
    with public(tmp_path, reader, queue_per_group=1) as site, ThreadPoolExecutor() as pool:
        busy, other = site.new_group(), site.new_group()
        first = pool.submit(busy.upload, photo())
        assert reader.began.wait(20)
        assert busy.upload(photo(1)).status_code == 429
        assert busy.send({"type": "add_player"}).status_code == 200
        theirs = pool.submit(other.upload, photo())
        time.sleep(0.05)
        reader.go_on.set()
        assert first.result().status_code == theirs.result().status_code == 200
        assert busy.upload(photo(1)).status_code == 200


def test_groups_take_turns_at_the_reader(site):
    order, turns = [], FairQueue()

    async def read(group):
        async with turns.of(group):
            order.append(group)
            await asyncio.sleep(0)

    async def all_at_once():
        await asyncio.gather(*map(read, "aaaabbc"))

    site.client.portal.call(all_at_once)
    assert "".join(order) == "abcabaa"


def test_an_address_holds_only_so_many_long_polls(tmp_path):
    with public(tmp_path, pages_per_address=1) as site, ThreadPoolExecutor() as pool:
        phone = site.new_group()
        polls = [pool.submit(phone.call, "GET", "watch", revision=0) for _ in range(3)]
        assert next(as_completed(polls, 20)).result().status_code == 429
        phone.send({"type": "add_player"})
        assert sorted(it.result().status_code for it in polls) == [200, 200, 429]


def test_a_laptop_has_no_limits(tmp_path):
    with serving(tmp_path, limits=Limits(photos_per_hour=1, total_mb=0.01)) as site:
        phone = site.phone(access_key(tmp_path))
        assert [phone.upload(photo(it)).status_code for it in (0, 1)] == [200, 200]


def test_limits_come_from_the_environment(monkeypatch):
    monkeypatch.setenv("CASCADIA_GROUP_MB", "50")
    assert (Limits.from_environment().group_mb, Limits().expire_days) == (50, None)
    monkeypatch.setenv("CASCADIA_QUEUE", "many")
    with pytest.raises(InputError, match="CASCADIA_QUEUE cannot be used"):
        Limits.from_environment()
