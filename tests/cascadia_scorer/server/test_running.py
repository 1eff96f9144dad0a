"""The real process: what only uvicorn, Streamlit and signals can show."""

import os
import subprocess
import sys
import time
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack, contextmanager
from socket import create_connection

import httpx
import psutil
import pytest
from streamlit.proto.BackMsg_pb2 import BackMsg
from streamlit.proto.ForwardMsg_pb2 import ForwardMsg
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from tests.browser.harness import ROOT, Server, free_port
from tests.cascadia_scorer.server.calling import Caller
from tests.cascadia_scorer.server.servers import PublicServer, wait_for

resource = pytest.importorskip("resource", reason="needs POSIX signals and limits")


def as_on_macos():
    resource.setrlimit(resource.RLIMIT_NOFILE, (256, resource.getrlimit(resource.RLIMIT_NOFILE)[1]))


def client_of(address):
    return httpx.Client(base_url=address, trust_env=False, timeout=30)


@contextmanager
def open_page(address):
    with connect(
        f"ws{address.removeprefix('http')}_stcore/stream", proxy=None, open_timeout=60
    ) as socket:
        socket.send(BackMsg(rerun_script={}).SerializeToString())
        socket.recv(30)
        yield socket


def groups_started(client, *addresses):
    headers = ({"X-Forwarded-For": it} for it in addresses)
    return [Caller(client).call("POST", "groups", headers=it).status_code for it in headers]


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    folder = tmp_path_factory.mktemp("public")
    with PublicServer(folder, before_start=as_on_macos, groups_per_hour=1) as running:
        yield running
    assert "Traceback" not in running.logged


def test_connections_are_not_held_to_the_systems_default(server):
    with ExitStack() as connections:
        for _ in range(300):
            connections.enter_context(create_connection(("127.0.0.1", server.port)))
        assert client_of(server.address).get("health").text == "ok"
        assert psutil.Process(server.process.pid).num_fds() > 256


def test_a_public_visitor_reaches_nothing_of_streamlit(server):
    client = client_of(server.address)
    for method, path in (
        ("PUT", "_stcore/upload_file/a/b"),
        ("POST", "_stcore/agent/interact"),
        ("GET", "_stcore/health"),
        ("GET", "_stcore/metrics"),
        ("GET", "media/a.png"),
        ("GET", "auth/login"),
    ):
        assert client.request(method, path, content=b"{}").text == "Not Found"
    assert not client.cookies
    with pytest.raises(InvalidStatus), open_page(server.address):
        pass


def test_the_working_folder_changes_nothing(tmp_path):
    (tmp_path / ".streamlit").mkdir()
    (tmp_path / ".streamlit" / "config.toml").write_text('[logger]\nlevel = "debug"')
    start = "from cascadia_scorer.cli.main import main; main()"
    program = f"import sys; sys.path.insert(0, {str(ROOT)!r}); {start}"
    laptop = Server(tmp_path, [sys.executable, "-c", program], cwd=tmp_path)
    try:
        with connect(
            f"ws://127.0.0.1:{laptop.port}/_stcore/stream", proxy=None, open_timeout=60
        ) as socket:
            socket.send(BackMsg(rerun_script={}).SerializeToString())
            messages = (ForwardMsg.FromString(socket.recv(30)) for _ in range(9))
            config = next(it.new_session.config for it in messages if it.HasField("new_session"))
    finally:
        laptop.kill()
    assert config.toolbar_mode == config.MINIMAL
    assert "127.0.0.1" not in laptop.log.read_text(errors="replace")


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
