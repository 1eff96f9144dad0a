"""What the routes do with any caller. tests/hosting is about groups."""

import time
from concurrent.futures import ThreadPoolExecutor

import pytest
from starlette.routing import WebSocketRoute
from starlette.websockets import WebSocketDisconnect

from play.commands.players import AddPlayer
from server import commands
from storage.data_folder import access_key
from storage.database import FILE_NAME
from tests.hosting.calling import public, serving
from ui import screens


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


@pytest.mark.parametrize("route", ["commands", "photos", "game-files"])
def test_a_body_is_limited_whether_or_not_it_states_its_length(phone, route, monkeypatch):
    monkeypatch.setattr(commands, "MOST_PHOTO_BYTES", 1000)
    for body in (bytes(3_000_000), iter([bytes(3_000_000)])):
        assert phone.call("POST", route, body, id="1").status_code == 413


def test_queries_and_headers_are_validated(phone):
    assert phone.call("GET", "watch", revision="x").status_code == 422
    assert phone.call("POST", "photos", b"x").status_code == 422
    assert phone.call("GET", "screen", headers={"X-UTC-Offset": "9999"}).status_code == 422
    assert phone.call("GET", "screen", headers={"Authorization": b"\xe9"}).status_code == 401
    assert phone.upload(b"not a photo").json()["is_refusal"]


def test_a_fault_in_a_command_is_logged_and_refuses_it(phone, monkeypatch, caplog):
    monkeypatch.setattr(AddPlayer, "apply", lambda self, visit: 1 / 0)
    response = phone.send({"type": "add_player"})
    assert (response.status_code, response.json()["is_refusal"]) == (200, True)
    assert "ZeroDivisionError" in caplog.text


def test_a_fault_in_a_screen_undoes_no_command(phone, monkeypatch):
    monkeypatch.setattr(screens, "draw", lambda context: 1 / 0)
    assert phone.send({"type": "add_player"}).json()["is_refusal"] is False
    assert "fault in the app" in phone.screen().json()["html"]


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


@pytest.mark.parametrize("is_another_server", [False, True])
def test_a_phone_hears_of_its_own_game_from_any_server(phone, tmp_path, is_another_server):
    game = phone.start_game()
    revision = phone.screen(game=game).json()["revision"]
    with serving(tmp_path) as second, ThreadPoolExecutor() as pool:
        other = second.phone(phone.key) if is_another_server else phone
        heard = pool.submit(phone.call, "GET", "watch", game=game, revision=revision)
        other.send({"type": "add_player"})
        time.sleep(1.2 if is_another_server else 0.1)
        assert not heard.done()
        other.send({"type": "add_player", "game": game})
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
    assert (link in html) == invites


def test_the_page_is_ours_with_or_without_its_sub_path(tmp_path):
    with public(tmp_path) as site:
        for prefix in ("", "/cascadia"):
            page = site.client.get(f"{prefix}/")
            assert "<title>Cascadia Scorer</title>" in page.text
            assert "<title>Streamlit" not in page.text
            assert page.headers["Referrer-Policy"] == "no-referrer"
            assert site.client.get(f"{prefix}/health").text == "ok"
            manifest = site.client.get(f"{prefix}/manifest.json?key=a%26b").json()
            assert manifest["start_url"] == "./?key=a%26b"
            for icon in manifest["icons"]:
                assert site.client.get(f"{prefix}/{icon['src']}").content.startswith(b"\x89PNG")
        moved = site.client.get("/cascadia?key=k", follow_redirects=False)
        assert moved.headers["Location"] == "/cascadia/?key=k"


def test_streamlit_never_has_to_judge_another_sites_socket(tmp_path):
    async def streamlit(socket):
        await socket.accept()
        await socket.send_text(socket.headers.get("origin", "no origin"))

    def heard(origin):
        with site.client.websocket_connect("/_stcore/stream", headers={"Origin": origin}) as socket:
            return socket.receive_text()

    with public(tmp_path) as site:
        site.client.app.router.routes.append(WebSocketRoute("/_stcore/stream", streamlit))
        assert heard("https://scorer.invalid") == "no origin"
        for origin in ("https://elsewhere.invalid", "null"):
            with pytest.raises(WebSocketDisconnect):
                heard(origin)
