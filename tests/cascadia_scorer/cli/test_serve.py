"""Nothing here listens beyond 127.0.0.1: the default address is checked with stand-ins."""

import errno
import os
import socket
from unittest.mock import MagicMock, Mock

import ifaddr
import pytest

from cascadia_scorer.cli import addresses, serve
from cascadia_scorer.storage.data_folder import LINK_VARIABLE, PUBLIC_URL_VARIABLE, access_key
from cascadia_scorer.storage.database import FILE_NAME
from models.errors import InputError
from tests.browser.harness import free_port
from tests.cascadia_scorer.cli.running import run


def with_adapters(monkeypatch, **by_name):
    adapters = [
        ifaddr.Adapter(name, name, [ifaddr.IP(ip, 24, name)]) for name, ip in by_name.items()
    ]
    monkeypatch.setattr(ifaddr, "get_adapters", lambda: adapters)


def test_the_home_network_comes_before_virtual_ones(monkeypatch):
    with_adapters(
        monkeypatch, lo="127.0.0.1", docker0="192.168.0.1", usb="169.254.3.3", wlan0="10.0.0.5"
    )
    assert addresses.link_hosts("0.0.0.0") == ["10.0.0.5", "192.168.0.1"]
    assert addresses.link_hosts("::1") == ["[::1]"]


def test_by_default_it_serves_the_home_network_with_a_key(monkeypatch, tmp_path, capsys):
    with_adapters(monkeypatch, wlan0="192.168.1.20")
    streamlit, browser = Mock(), Mock()
    monkeypatch.setattr(os, "environ", {"DISPLAY": ":0"})
    monkeypatch.setattr(serve, "free_port", lambda host, port: 8501)
    monkeypatch.setattr(serve, "_run_app", streamlit)
    monkeypatch.setattr(serve, "_answers", lambda address: True)
    monkeypatch.setattr(serve.webbrowser, "open", browser)
    monkeypatch.setattr(serve.threading.Thread, "start", serve.threading.Thread.run)
    serve.run_server(None, None, tmp_path, new_key=False, browser=True)
    link, printed = f"http://192.168.1.20:8501/?key={access_key(tmp_path)}", capsys.readouterr()
    streamlit.assert_called_once_with("0.0.0.0", 8501, [])
    browser.assert_called_once_with(link)
    assert printed.out.strip() == os.environ[LINK_VARIABLE] == link
    assert "▀" in printed.err


def test_a_port_in_use_is_named(tmp_path, capsys):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        assert serve.run_server("127.0.0.1", port, tmp_path, new_key=False, browser=False) == 1
    assert f"Port {port} is in use" in capsys.readouterr().err


def test_a_damaged_database_stops_the_start(tmp_path, capsys):
    (tmp_path / FILE_NAME).write_bytes(b"nonsense" * 99)
    assert serve.run_server("127.0.0.1", free_port(), tmp_path, new_key=False, browser=False) == 1
    assert "damaged" in capsys.readouterr().err


def test_ports_that_windows_reserves_are_passed_over(monkeypatch):
    def bind(address):
        if address[1] < 8650:
            raise OSError(errno.EACCES, "forbidden by its access permissions")

    probe = MagicMock()
    probe.__enter__.return_value.bind = bind
    monkeypatch.setattr(addresses.socket, "socket", lambda family: probe)
    assert addresses.free_port("127.0.0.1", None) == 8650
    with pytest.raises(InputError, match="port 8600"):
        addresses.free_port("127.0.0.1", 8600)


@pytest.fixture
def run_app(monkeypatch):
    """In place of the server."""
    monkeypatch.setattr(os, "environ", {})
    monkeypatch.setattr(serve, "free_port", lambda host, port: port)
    monkeypatch.setattr(serve, "_run_app", Mock())
    monkeypatch.setattr(serve, "_answers", lambda address: True)
    monkeypatch.setattr(serve.threading.Thread, "start", serve.threading.Thread.run)
    return serve._run_app


def test_a_public_server_prints_its_address_and_makes_no_key(run_app, tmp_path):
    public = ("--public-url", "https://scorer.invalid/a/b", "--trusted-proxy", "10.0.0.1,::1")
    result = run("serve", "--host", "127.0.0.1", "--data-dir", tmp_path, *public)
    assert result.stdout.strip() == os.environ[PUBLIC_URL_VARIABLE] == "https://scorer.invalid/a/b/"
    run_app.assert_called_once_with("127.0.0.1", 8501, ["10.0.0.1/32", "::1/128"])
    assert not (tmp_path / "access-key").exists()


@pytest.mark.parametrize(
    "flags",
    [
        "--public-url scorer.invalid",
        "--public-url https://scorer.invalid/?key=1",
        "--public-url https://scorer.invalid --new-key",
        "--public-url https://scorer.invalid --trusted-proxy *",
        "--trusted-proxy 10.0.0.1",
    ],
)
def test_wrong_public_options_are_named(run_app, tmp_path, flags):
    result = run("serve", "--data-dir", tmp_path, *flags.split())
    assert result.exit_code == 2
    assert [word for word in flags.split() if word.startswith("--")][-1] in result.stderr
    run_app.assert_not_called()
