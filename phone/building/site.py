"""The whole site, and the service worker that lists it."""

from __future__ import annotations

import hashlib
import json
import shutil
import zlib
from functools import cache
from pathlib import Path

from phone.building import libraries, pages
from phone.building.app import app_files
from phone.building.archives import pack, zipped
from phone.building.bytecode import compiled
from phone.building.licences import licences
from phone.building.networks import network_files
from phone.building.runtime import runtime_files
from phone.building.screens import words_and_screens
from phone.building.sources import PHONE, ROOT, BuildError, Files, files_in, write_files

SERVICE_WORKER = "service_worker.js"
_LIST_GOES_HERE = 'JSON.parse("{}")'
_MOST_FILE_BYTES = 25 * 2**20
"""Cloudflare Pages refuses a larger file."""


def site_content() -> Files:
    """All but the two files that `sealed` adds."""
    runtime, wheels = runtime_files(), libraries.wheels()
    python = libraries.standard_library(runtime.pop("python_stdlib.zip"))
    used = {
        path: it for wheel in wheels.values() for path, it in libraries.used_part(wheel).items()
    }
    scripts = {
        **files_in(ROOT / "cascadia_scorer" / "ui" / "web", "web"),
        **files_in(PHONE / "page", "phone/page"),
        **files_in(PHONE / "worker", "phone/worker"),
    }
    return {
        **{path: it for path, it in scripts.items() if _is_for_a_phone(path)},
        **words_and_screens(),
        **pages.unversioned_files(),
        "licences.txt": licences(wheels),
        **{f"runtime/{name}": content for name, content in runtime.items()},
        "python/standard_library.zip": zipped(compiled(python, keep_docstrings=False)),
        "python/libraries.pack": pack(compiled(used, keep_docstrings=False)),
        "python/app.pack": pack(compiled(app_files(), keep_docstrings=True)),
        "weights/networks.pack": pack(network_files()),
    }


def sealed(content: Files) -> Files:
    """With the page and the service worker, which name this content's version."""
    source = (PHONE / SERVICE_WORKER).read_text("utf-8")
    scripts = [path for path in content if path.startswith("phone/page/") and path.endswith(".js")]
    listed = {path: _described(path, it) for path, it in content.items()}
    unversioned = pages.index("", scripts) + f"{listed}{source}".encode()
    version = hashlib.sha256(unversioned).hexdigest()[:12]
    index = pages.index(version, scripts)
    site = {"version": version, "files": {"index.html": _described("", index), **listed}}
    worker = source.replace(_LIST_GOES_HERE, json.dumps(site))
    return {**content, "index.html": index, SERVICE_WORKER: worker.encode()}


def check_folder(folder: Path) -> None:
    """Writing replaces files, so the folder must be empty or hold an earlier build."""
    if folder.exists() and not folder.is_dir():
        raise BuildError(f"{folder} is a file. Name a folder.")
    is_ours = (folder / SERVICE_WORKER).exists() and (folder / "python" / "app.pack").exists()
    if folder.exists() and not is_ours and any(not _is_hidden(it) for it in folder.iterdir()):
        raise BuildError(f"{folder} holds other files. Name an empty folder, or a new one.")


def write_site(files: Files, folder: Path) -> None:
    """Files that are not the site's stay, such as a `CNAME` or a `.git` beside an earlier build."""
    check_folder(folder)
    for name in {path.partition("/")[0] for path in files if "/" in path}:
        shutil.rmtree(folder / name, ignore_errors=True)
    write_files(files, folder)


@cache
def download_bytes(path: str, content: bytes) -> int:
    """From a host that gzips what it sends."""
    return len(content) if path.endswith((".pack", ".zip")) else len(zlib.compress(content, 6))


def _described(path: str, content: bytes) -> dict[str, object]:
    if len(content) > _MOST_FILE_BYTES:
        raise BuildError(f"{path} has over 25 MiB, which some hosts refuse.")
    digest = hashlib.sha256(content).hexdigest()
    return {"hash": digest, "bytes": len(content), "gzipped": download_bytes(path, content)}


def _is_for_a_phone(path: str) -> bool:
    return not path.startswith("web/server/") and not path.endswith((".d.ts", "tsconfig.json"))


def _is_hidden(path: Path) -> bool:
    return path.name.startswith(".")
