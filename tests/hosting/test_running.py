"""The real process: what only uvicorn, Streamlit and signals can show."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager

import httpx
import psutil
import pytest
from streamlit.proto.BackMsg_pb2 import BackMsg
from websockets.exceptions import ConnectionClosed, InvalidStatus
from websockets.sync.client import connect

from tests.browser.harness import ROOT, free_port
from tests.hosting.calling import Caller
from tests.hosting.servers import PublicServer, wait_for

resource = pytest.importorskip("resource", reason="needs POSIX signals and limits")
PAGES = 100


def as_on_macos():
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))


def client_of(address):
    return httpx.Client(base_url=address, trust_env=False, timeout=30)


@contextmanager
def open_page(address):
    with connect(f"ws{address.removeprefix('http')}_stcore/stream", proxy=None) as socket:
        socket.send(BackMsg(rerun_script={}).SerializeToString())
        socket.recv(30)
        yield socket


def groups_started(client, *addresses):
    headers = ({"X-Forwarded-For": it} for it in addresses)
    return [Caller(client).call("POST", "groups", headers=it).status_code for it in headers]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("public")
    limits = {"groups_per_hour": 1, "pages_per_address": PAGES}
    with PublicServer(folder, before_start=as_on_macos, **limits) as running:
        yield running
    assert "Traceback" not in running.logged


def test_pages_are_held_to_their_limit_and_not_to_the_systems(server):
    with ExitStack() as pages:
        for _ in range(PAGES):
            pages.enter_context(open_page(server.address))
        assert psutil.Process(server.process.pid).num_fds() > 256
        with pytest.raises(InvalidStatus):
            pages.enter_context(open_page(server.address))
        assert client_of(server.address).get("health").text == "ok"


def test_streamlit_takes_nothing_from_a_visitor(server):
    client = client_of(server.address)
    assert client.get("_stcore/health").status_code == 200
    assert client.get("_stcore/host-config").json()["blockErrorDialogs"]
    for method, path in (
        ("PUT", "_stcore/upload_file/a/b"),
        ("POST", "_stcore/agent/interact"),
        ("POST", "_stcore/agent/mcp"),
        ("GET", "_stcore/metrics"),
        ("GET", "media/a.png"),
        ("GET", "auth/login"),
    ):
        assert client.request(method, path, content=b"{}").text == "Not Found"
    assert not client.cookies
    with open_page(server.address) as socket, pytest.raises(ConnectionClosed):
        socket.send(BackMsg(rerun_script={"query_string": "x" * 40_000}).SerializeToString())
        while True:
            socket.recv(30)


def test_nobody_is_believed_about_an_address_unless_named(server):
    assert groups_started(client_of(server.address), "10.0.0.1", "10.0.0.2") == [200, 429]


def test_a_named_proxy_is_believed_and_a_stop_is_clean(tmp_path):
    with (
        PublicServer(tmp_path, "--trusted-proxy", "127.0.0.1", groups_per_hour=1) as server,
        ThreadPoolExecutor() as pool,
    ):
        client = client_of(server.address)
        forged = "10.9.9.9, 10.0.0.1"
        assert groups_started(client, "10.0.0.1", "10.0.0.2", forged) == [200, 200, 429]
        phone = Caller(client).create()
        assert client.get(f"?key={phone.key}").status_code == 200
        assert client.get("web/page.js").headers["Content-Encoding"] == "gzip"
        game = phone.start_game()
        watching = pool.submit(phone.call, "GET", "watch", game=game, revision=99)
        [reader] = psutil.Process(server.process.pid).children()
        with open_page(server.address):
            time.sleep(0.3)
            server.process.terminate()
            assert server.process.wait(30) == 0
        assert watching.result().status_code == 200
    assert not reader.is_running()
    assert not (tmp_path / "games.sqlite3-wal").exists()
    assert f"group={phone.group}" in server.logged
    assert server.logged.strip().endswith("stopped")
    assert not any(word in server.logged for word in (phone.key, "Traceback", "ERROR"))


@pytest.mark.parametrize("path", ["", "scorer/"])
def test_streamlit_run_needs_no_key_on_this_machine(tmp_path, path):
    port = free_port()
    flags = [f"--server.port={port}", "--server.headless=true", f"--server.baseUrlPath={path}"]
    with subprocess.Popen(
        [sys.executable, "-m", "streamlit", "run", "app.py", "--server.address=127.0.0.1", *flags],
        cwd=ROOT,
        env=os.environ | {"CASCADIA_DATA_DIR": str(tmp_path)},
    ) as process:
        try:
            wait_for(port, process)
            address = f"http://127.0.0.1:{port}/{path}"
            with open_page(address):
                assert client_of(address).get("_stcore/health").status_code == 200
            assert Caller(client_of(address)).start_game()
            [reader] = psutil.Process(process.pid).children()
        finally:
            process.kill()
    for _ in range(100):  # Even a killed server leaves no reader behind.
        if not reader.is_running() or reader.status() == psutil.STATUS_ZOMBIE:
            return
        time.sleep(0.1)
    pytest.fail("the reader lives on")
