"""What HTTP adds to `ui.api`, for any caller."""

import json
import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.responses import PlainTextResponse
from starlette.routing import Route, WebSocketRoute
from starlette.testclient import TestClient
from starlette.websockets import WebSocketDisconnect

from cascadia_scorer.storage import server_database
from cascadia_scorer.storage.data_folder import access_key
from cascadia_scorer.storage.database import FILE_NAME
from tests.cascadia_scorer.server.calling import HeldReader, photo, public, serving

LAPTOP = "http://192.168.1.9:8501/"


@pytest.fixture
def phone(tmp_path):
    with serving(tmp_path) as site:
        yield site.phone(access_key(tmp_path))


@pytest.mark.parametrize(
    "body",
    [b"", b"\xff", b"[" * 5000, b'{"id": "1"}', b'{"id": "\\ud800", "command": {"type": "undo"}}'],
)
def test_a_command_is_validated(phone, body):
    assert phone.call("POST", "commands", body).status_code == 422


@pytest.mark.parametrize("route", ["commands", "sent"])
def test_a_body_is_limited_whether_or_not_it_states_its_length(phone, route):
    for body in (bytes(3_000_000), iter([bytes(3_000_000)])):
        assert phone.call("POST", route, body, id="1").status_code == 413


def test_queries_and_headers_are_validated(phone):
    assert phone.call("GET", "watch", revision="x").status_code == 422
    assert phone.call("POST", "photos", b"x").status_code == 422
    assert phone.call("GET", "screen", headers={"X-UTC-Offset": "9999"}).status_code == 422
    assert phone.call("GET", "screen", headers={"Authorization": b"\xe9"}).status_code == 401
    assert phone.upload(b"not a photo").json()["is_refusal"]


@pytest.mark.parametrize(
    ("zone", "day"), [("Europe/Berlin", "2026-07-11"), ("../No/Such", "2026-07-10")]
)
def test_a_day_follows_the_phones_zone_and_not_todays_offset(phone, zone, day):
    typed = {"name": "Fay", "typed": {"wildlife": {"bear": 4}}}
    game = {"format": "cascadia-game", "version": 2, "played": "2026-07-10T22:30:00Z"}
    headers = {"X-Time-Zone": zone, "X-UTC-Offset": "60"}
    body = json.dumps(game | {"players": [typed]})
    link = phone.call("POST", "open", body, headers, id="1").json()["go"]
    file = phone.call("GET", f"games/{link.partition('game=')[2]}/file", headers=headers)
    assert day in file.headers["Content-Disposition"]


def test_a_game_file_does_not_wait_for_the_reader(tmp_path):
    reader = HeldReader()
    with public(tmp_path, reader) as site, ThreadPoolExecutor() as pool:
        phone = site.new_group()
        being_read = pool.submit(phone.upload, photo())
        assert reader.began.wait(20)
        assert phone.call("POST", "open", b"{}", id="1").json()["is_refusal"]
        assert not being_read.done()
        reader.go_on.set()


def test_health_fails_while_the_disk_is_full(tmp_path, monkeypatch):
    with public(tmp_path) as site:
        site.new_group()
        with monkeypatch.context() as full:
            full.setattr(server_database, "is_short_of_space", lambda folder: True)
            assert site.client.get("/health").status_code == 503
        assert site.client.get("/health").status_code == 200


def test_only_a_laptop_names_its_paths(tmp_path, caplog):
    (tmp_path / FILE_NAME).write_bytes(b"nonsense" * 99)
    with serving(tmp_path) as site:
        assert FILE_NAME in site.phone(access_key(tmp_path)).screen().text
    with public(tmp_path) as site:
        phone = site.phone("some-key")
        for response in (phone.screen(), phone.upload(b"x"), site.client.get("/health")):
            assert response.status_code == 503
            assert FILE_NAME not in response.text
    assert FILE_NAME in caplog.text


def test_a_phone_hears_of_its_own_game_alone(phone):
    game = phone.start_game()
    revision = phone.screen(game=game).json()["revision"]
    with ThreadPoolExecutor() as pool:
        heard = pool.submit(phone.call, "GET", "watch", game=game, revision=revision)
        phone.send({"type": "add_player"})
        time.sleep(0.1)
        assert not heard.done()
        phone.send({"type": "add_player", "game": game})
        assert int(heard.result(timeout=20).text) > revision


def test_a_private_run_needs_no_key_from_this_machines_own_page(tmp_path):
    with serving(tmp_path, is_private_run=True) as site:
        assert site.phone().screen().status_code == 200
        rebound = site.phone().call("GET", "screen", headers={"Host": "elsewhere.invalid"})
        assert rebound.status_code == 401
        assert site.phone_at("192.168.1.7").screen().status_code == 401
        # All that another site's form or script can send without leave.
        assert site.client.post("/api/commands", content=b"{}").status_code == 401
        asked = site.client.options("/api/commands", headers={"Origin": "http://other.invalid"})
        assert "access-control-allow-origin" not in asked.headers


@pytest.mark.parametrize(
    ("host", "invites"), [("192.168.1.9", True), ("127.0.0.1", False), ("[::1]", False)]
)
def test_it_invites_only_where_phones_can_come(tmp_path, host, invites):
    link = f"http://{host}:8501/?key={access_key(tmp_path)}"
    with serving(tmp_path, link=link) as site:
        html = site.phone(access_key(tmp_path)).screen(view="settings").json()["html"]
    assert (link.replace("/?", "/join?") in html) == invites


def test_the_page_is_ours_with_or_without_its_sub_path(tmp_path):
    with public(tmp_path) as site:
        for prefix in ("", "/cascadia"):
            page = site.client.get(f"{prefix}/")
            assert "<title>Cascadia Scorer</title>" in page.text
            assert page.headers["Referrer-Policy"] == "no-referrer"
            assert site.client.get(f"{prefix}/health").text == "ok"
            manifest = site.client.get(f"{prefix}/manifest.json?key=a%26b").json()
            assert manifest["start_url"] == "./?key=a%26b"
            for icon in manifest["icons"]:
                assert site.client.get(f"{prefix}/{icon['src']}").content.startswith(b"\x89PNG")
        moved = site.client.get("/cascadia?key=k", follow_redirects=False)
        assert moved.headers["Location"] == "/cascadia/?key=k"


def with_stand_in_for_streamlit(site):
    async def socket(socket):
        await socket.accept()
        await socket.send_text(socket.headers.get("origin", "no origin"))

    page = Route("/{path:path}", lambda request: PlainTextResponse("Streamlit"))
    site.client.app.router.routes += [WebSocketRoute("/_stcore/stream", socket), page]
    return site.client.app


@pytest.mark.parametrize(
    ("settings", "address", "path", "is_streamlit"),
    [
        ({"link": LAPTOP}, "192.168.1.9", "/", True),
        ({"link": LAPTOP}, "127.0.0.1", "/", True),
        ({"link": LAPTOP}, "192.168.1.9", "/join", False),
        ({"link": LAPTOP}, "192.168.1.7", "/", False),
        ({"link": LAPTOP}, "192.168.1.7", "/_stcore/health", False),
        ({}, "192.168.1.7", "/", True),
        ({}, "127.0.0.1", "/_stcore/metrics", False),
        ({"public_url": LAPTOP}, "127.0.0.1", "/", False),
    ],
)
def test_streamlits_page_is_for_the_laptop_itself(tmp_path, settings, address, path, is_streamlit):
    with serving(tmp_path, **settings) as site:
        client = TestClient(with_stand_in_for_streamlit(site), LAPTOP, client=(address, 1))
        assert (client.get(path).text == "Streamlit") == is_streamlit


def test_streamlit_never_has_to_judge_another_sites_socket(tmp_path):
    def heard(origin):
        with site.client.websocket_connect("/_stcore/stream", headers={"Origin": origin}) as socket:
            return socket.receive_text()

    with serving(tmp_path) as site:
        with_stand_in_for_streamlit(site)
        assert heard("http://testserver") == "no origin"
        for origin in ("https://elsewhere.invalid", "null"):
            with pytest.raises(WebSocketDisconnect):
                heard(origin)
