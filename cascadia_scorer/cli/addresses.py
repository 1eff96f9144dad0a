"""This machine's addresses and ports, learnt without sending anything."""

from __future__ import annotations

import errno
import os
import socket
from ipaddress import IPv4Address

import ifaddr

from models.errors import InputError

EVERY_INTERFACE = "0.0.0.0"
LOOPBACK = "127.0.0.1"
USUAL_PORT = 8501

_USUAL_PORTS = range(USUAL_PORT, USUAL_PORT + 1000)
"""Windows reserves ports by the hundred."""
_VIRTUAL = (
    "docker",
    "br-",
    "veth",
    "virbr",
    "vmnet",
    "vmware",
    "vbox",
    "virtual",
    "hyper-v",
    "tun",
    "wg",
    "zt",
    "tailscale",
    "bridge",
)


def home_addresses() -> list[str]:
    """This machine's addresses that a phone on its network may reach, likeliest first."""
    ranked = []
    for adapter in ifaddr.get_adapters():
        is_virtual = any(mark in adapter.nice_name.lower() for mark in _VIRTUAL)
        for address in (IPv4Address(each.ip) for each in adapter.ips if each.is_IPv4):
            if not (address.is_loopback or address.is_link_local):
                unusual = not str(address).startswith("192.168.")
                ranked.append((is_virtual, not address.is_private, unusual, str(address)))
    return [address for *_, address in sorted(ranked)]


def link_hosts(host: str) -> list[str]:
    """The hosts to put in links to a server that listens on `host`."""
    if host in (EVERY_INTERFACE, "::"):
        return home_addresses() or [LOOPBACK]
    return [f"[{host}]" if ":" in host else host]


def free_port(host: str, wanted: int | None) -> int:
    family = socket.AF_INET6 if ":" in host else socket.AF_INET
    for port in [wanted] if wanted else _USUAL_PORTS:
        try:
            with socket.socket(family) as probe:
                # As the server does: a port that was just given up counts as free.
                probe.setsockopt(socket.SOL_SOCKET, socket.SO_REUSEADDR, os.name == "posix")
                probe.bind((host, port))
        except (OSError, TypeError, UnicodeError) as error:
            # Windows reserves whole ranges of ports, and refuses them as if for want of rights.
            is_taken = (errno.EADDRINUSE,) if wanted else (errno.EADDRINUSE, errno.EACCES)
            if getattr(error, "errno", None) not in is_taken:
                raise InputError(f"Cannot listen on {host}, port {port}: {error}.") from None
        else:
            return port
    raise InputError(
        f"Port {wanted or USUAL_PORT} is in use. "
        "Stop the other program, or choose another with --port."
    )
