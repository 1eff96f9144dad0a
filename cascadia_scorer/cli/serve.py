"""The serve command."""

from __future__ import annotations

import io
import os
import signal
import socket
import sys
import threading
import time
import webbrowser
from collections.abc import Callable
from functools import partial
from pathlib import Path

import segno

from cascadia_scorer.cli.addresses import (
    EVERY_INTERFACE,
    LOOPBACK,
    USUAL_PORT,
    free_port,
    link_hosts,
)
from cascadia_scorer.cli.public import Public
from cascadia_scorer.cli.terminal import BAD_INPUT, DONE, err
from cascadia_scorer.server.limits import Limits
from cascadia_scorer.server.settings import PHONE_PAGE
from cascadia_scorer.storage.data_folder import (
    FOLDER_VARIABLE,
    LINK_VARIABLE,
    PUBLIC_URL_VARIABLE,
    access_key,
    data_folder,
)
from cascadia_scorer.storage.database import Database
from cascadia_scorer.storage.errors import StorageError
from models.errors import InputError

_APP_FOLDER = Path(__file__).resolve().parents[2]
_START_SECONDS = 60
_STOP_SECONDS = 5
"""For the photo that is being read. Docker allows ten."""
_MOST_CONNECTIONS = 4_000
_MOST_SOCKET_BYTES = 65_536


def run_server(
    host: str | None,
    port: int | None,
    folder: Path | None,
    *,
    new_key: bool,
    browser: bool,
    public: Public | None = None,
) -> int:
    host, folder = host or EVERY_INTERFACE, (folder or data_folder()).expanduser().resolve()
    try:
        # A proxy knows one port, so a public server never moves on to another.
        port = free_port(host, port or (USUAL_PORT if public else None))
        Database(folder).close()
        if public:
            Limits.from_environment()
            os.environ[PUBLIC_URL_VARIABLE] = public.url
            announce = partial(_announce_public, public, f"{host}, port {port}")
        else:
            key = access_key(folder, renew=new_key)
            links = [f"http://{name}:{port}/?key={key}" for name in link_hosts(host)]
            os.environ[LINK_VARIABLE] = links[0]
            announce = partial(_announce, links, browser)
    except (InputError, StorageError) as error:
        err.print(str(error))
        return BAD_INPUT
    os.environ[FOLDER_VARIABLE] = str(folder)
    listening = (LOOPBACK if host == EVERY_INTERFACE else host, port)
    threading.Thread(target=_once_it_answers, args=(listening, announce), daemon=True).start()
    _run_app(host, port, public.proxies if public else [])
    return DONE


def _once_it_answers(listening: tuple[str, int], announce: Callable[[], None]) -> None:
    """So that the link works as soon as it shows."""
    deadline = time.monotonic() + _START_SECONDS
    while not _answers(listening) and time.monotonic() < deadline:
        time.sleep(0.1)
    announce()


def _announce(links: list[str], browser: bool) -> None:
    err.print("Cascadia Scorer is running. Scan the code or open the link; Ctrl+C stops it.")
    _print_qr_code(links[0].replace("/?", f"/{PHONE_PAGE}?"))
    print(links[0], flush=True)
    for link in links[1:]:
        err.print(f"If phones cannot reach that, try {link}")
    has_screen = sys.platform != "linux" or {"DISPLAY", "WAYLAND_DISPLAY", "BROWSER"} & {
        *os.environ
    }
    if browser and has_screen:  # Without a screen, a text browser would take over this terminal.
        webbrowser.open(links[0])


def _announce_public(public: Public, listening: str) -> None:
    err.print(f"Cascadia Scorer is listening on {listening}. Anyone with this address can use it.")
    if not public.url.startswith("https:"):
        err.print("Without HTTPS, anyone who can watch the traffic can learn a group's key.")
    elif not public.proxies:
        err.print("Without --trusted-proxy, all visitors share the limits of the proxy's address.")
    print(public.url, flush=True)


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


def _run_app(host: str, port: int, proxies: list[str]) -> None:
    """Under uvicorn itself, a tap is answered in a third of the time."""
    import uvicorn

    os.chdir(_APP_FOLDER)  # Streamlit looks for .streamlit/config.toml in the working folder.
    # Uvicorn raises the signal again once it has stopped cleanly.
    signal.signal(signal.SIGTERM, lambda number, frame: sys.exit(DONE))
    uvicorn.run(
        "app:app",
        app_dir=str(_APP_FOLDER),
        host=host,
        port=port,
        workers=1,
        log_level="warning",
        access_log=False,
        server_header=False,
        proxy_headers=bool(proxies),
        forwarded_allow_ips=proxies,
        limit_concurrency=_MOST_CONNECTIONS,
        ws_max_size=_MOST_SOCKET_BYTES,
        ws_per_message_deflate=False,  # It would take more memory than all else of an open page.
        timeout_graceful_shutdown=_STOP_SECONDS,
    )
