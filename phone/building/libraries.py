"""Python's own library and the wheels in `wheels.txt`, less what the app never uses."""

from __future__ import annotations

import hashlib
import io
import re
import sys
import tempfile
import zipfile
from pathlib import Path

from cascadia_scorer.languages import language_names
from phone.building.sources import CACHE, PHONE, Files, run

_PLATFORMS = ("pyemscripten_2026_0_wasm32", "manylinux2014_x86_64")
_PYTHON = "3.14"

_UNUSED_IN_PYTHON = re.compile(
    r"(_pyrepl|bdb|doctest|ftplib|imaplib|mailbox|multiprocessing|optparse|pdb|pickletools|poplib"
    r"|pydoc|smtplib|tarfile|unittest|wsgiref|xmlrpc|_pyio|_pydatetime)\b"
    r"|http/(cookie|server)|encodings/(big|cp(?!437|125)|euc|gb|iso2022|koi|mac_|shift)"
)
_UNUSED_IN_WHEELS = re.compile(
    r"\.dist-info/|/tests/|\.(pyi|pxd|pyx|h|c|a|pc|ini|typed)$|-linux-gnu\.so$|_tests\.cpython"
    r"|^numpy/(_pyinstaller|conftest|f2py|fft|polynomial|random|testing)\b"
    r"|^pydantic/(v1|mypy)\b|^babel/messages/"
    r"|/(_simd|lapack_lite)\.cpython|^wcwidth/table_grapheme_overrides/_known_"
)
_LOCALE = re.compile(r"babel/locale-data/(\w+)\.dat")
# Dates in English are worded as in Britain. The others are what that locale inherits from.
_BASE_LOCALES = ("root", "en_001", "en_GB", "en_US")


def standard_library(archive: bytes) -> Files:
    return {
        path: content
        for path, content in _unzipped(archive).items()
        if not _UNUSED_IN_PYTHON.match(path)
    }


def wheels() -> dict[str, Files]:
    """Each wheel's whole content, by its name and version."""
    wanted = PHONE / "wheels.txt"
    folder = CACHE / "wheels"
    digests = set(re.findall(r"sha256:(\w+)", wanted.read_text("ascii")))
    if len(found := _wheels_in(folder, digests)) < len(digests):
        _download(wanted, folder)
        found = _wheels_in(folder, digests)
    return {" ".join(name.split("-")[:2]): _unzipped(wheel) for name, wheel in found.items()}


def used_part(wheel: Files) -> Files:
    locales = {*_BASE_LOCALES, *language_names()}

    def is_used(path: str) -> bool:
        locale = _LOCALE.fullmatch(path)
        return locale[1] in locales if locale else not _UNUSED_IN_WHEELS.search(path)

    return {path: content for path, content in wheel.items() if is_used(path)}


def _wheels_in(folder: Path, digests: set[str]) -> Files:
    kept = ((path.name, path.read_bytes()) for path in sorted(folder.glob("*.whl")))
    return {name: wheel for name, wheel in kept if hashlib.sha256(wheel).hexdigest() in digests}


def _download(wanted: Path, folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    options = ["--require-hashes", "--no-deps", "--only-binary=:all:", "--python-version", _PYTHON]
    options += [f"--platform={platform}" for platform in _PLATFORMS]
    with tempfile.TemporaryDirectory(dir=folder) as draft:
        pip = [sys.executable, "-m", "pip", "download"]
        run("fetch the wheels", [*pip, *options, "--requirement", wanted, "--dest", draft])
        for wheel in Path(draft).iterdir():
            wheel.replace(folder / wheel.name)


def _unzipped(archive: bytes) -> Files:
    with zipfile.ZipFile(io.BytesIO(archive)) as zipped:
        return {name: zipped.read(name) for name in zipped.namelist() if not name.endswith("/")}
