"""The serve command."""

from __future__ import annotations

import io
import os
import socket
import sys
import threading
import time
import webbrowser
from pathlib import Path

import segno

from cli.addresses import EVERY_INTERFACE, LOOPBACK, free_port, link_hosts
from cli.terminal import BAD_INPUT, DONE, err
from models.errors import InputError
from storage.data_folder import FOLDER_VARIABLE, LINK_VARIABLE, access_key, data_folder
from storage.database import Database
from storage.errors import StorageError

# Streamlit reads the rest of its settings from .streamlit/config.toml beside this script.
_APP = Path(__file__).resolve().parents[1] / "app.py"
_START_SECONDS = 60


def run_server(
    host: str | None, port: int | None, folder: Path | None, *, new_key: bool, browser: bool
) -> int:
    host, folder = host or EVERY_INTERFACE, (folder or data_folder()).expanduser().resolve()
    try:
        port = free_port(host, port)
        Database(folder).close()
        key = access_key(folder, renew=new_key)
    except (InputError, StorageError) as error:
        err.print(str(error))
        return BAD_INPUT
    links = [f"http://{name}:{port}/?key={key}" for name in link_hosts(host)]
    os.environ[FOLDER_VARIABLE], os.environ[LINK_VARIABLE] = str(folder), links[0]
    listening = (LOOPBACK if host == EVERY_INTERFACE else host, port)
    threading.Thread(target=_announce, args=(listening, links, browser), daemon=True).start()
    _run_app(host, port)
    return DONE


def _announce(listening: tuple[str, int], links: list[str], browser: bool) -> None:
    """Only once the server answers, so that the link works as soon as it shows."""
    deadline = time.monotonic() + _START_SECONDS
    while not _answers(listening) and time.monotonic() < deadline:
        time.sleep(0.1)
    err.print("Cascadia Scorer is running. Scan the code or open the link; Ctrl+C stops it.")
    _print_qr_code(links[0])
    print(links[0], flush=True)
    for link in links[1:]:
        err.print(f"If phones cannot reach that, try {link}")
    has_screen = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & {
        *os.environ
    }
    if browser and has_screen:  # Without a screen, a text browser would take over this terminal.
        webbrowser.open(links[0])


def _answers(address: tuple[str, int]) -> bool:
    try:
        socket.create_connection(address, timeout=1).close()
    except OSError:
        return False
    return True


def _print_qr_code(link: str) -> None:
    blocks = io.StringIO()
    segno.make(link, error="l").terminal(blocks, compact=err.encoding.startswith("utf"), border=2)
    sys.stderr.write(blocks.getvalue())


def forbid_address_lookups() -> None:
    """Streamlit asks the internet for our address when a foreign page tries the socket."""
    from streamlit import net_util

    for lookup in ("get_external_ip", "get_internal_ip"):
        setattr(net_util, lookup, lambda: None)


def _run_app(host: str, port: int) -> None:
    """Under uvicorn itself, a tap is answered in a third of the time."""
    import uvicorn

    forbid_address_lookups()
    uvicorn.run("app:app", host=host, port=port, log_level="warning", timeout_graceful_shutdown=1)
