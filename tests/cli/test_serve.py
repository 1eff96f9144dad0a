"""Nothing here listens beyond 127.0.0.1: the default address is checked with stand-ins."""

import os
import socket
from unittest.mock import Mock

import ifaddr
from streamlit import net_util
from streamlit.web.server.server_util import is_url_from_allowed_origins

from cli import addresses, serve
from storage.data_folder import LINK_VARIABLE, access_key
from storage.database import FILE_NAME
from tests.browser.harness import free_port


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
    monkeypatch.setattr(serve, "_run_streamlit", streamlit)
    monkeypatch.setattr(serve, "_answers", lambda address: True)
    monkeypatch.setattr(serve.webbrowser, "open", browser)
    monkeypatch.setattr(serve.threading.Thread, "start", serve.threading.Thread.run)
    serve.run_server(None, None, tmp_path, new_key=False, browser=True)
    link, printed = f"http://192.168.1.20:8501/?key={access_key(tmp_path)}", capsys.readouterr()
    streamlit.assert_called_once_with("0.0.0.0", 8501)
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


def test_a_foreign_page_triggers_no_address_lookup(monkeypatch):
    lookup = Mock(return_value=None)
    monkeypatch.setattr(net_util, "get_external_ip", lookup)
    monkeypatch.setattr(net_util, "get_internal_ip", lookup)
    assert not is_url_from_allowed_origins("http://elsewhere.invalid")
    assert lookup.call_count == 2
    serve.forbid_address_lookups()
    assert not is_url_from_allowed_origins("http://elsewhere.invalid")
    assert lookup.call_count == 2
