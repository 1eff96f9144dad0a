"""Pyodide and TensorFlow.js, from `node_modules`."""

from __future__ import annotations

import hashlib
from pathlib import PurePosixPath

from phone.building.sources import NODE_MODULES, PHONE, BuildError, Files

# Pyodide would not start without shared memory, which it uses only to wait for a terminal's input.
_SHARED_MEMORY, _PLAIN_MEMORY = b"Memory({shared:!0,initial:1,", b"Memory({initial:1,"


def runtime_files() -> Files:
    """By file name. Each is checked against `runtime.sha256`, since we commit no lock file."""
    lines = (PHONE / "runtime.sha256").read_text("ascii").splitlines()
    files = {
        PurePosixPath(path).name: _checked(path, digest) for digest, path in map(str.split, lines)
    }
    files["pyodide.asm.mjs"] = files["pyodide.asm.mjs"].replace(_SHARED_MEMORY, _PLAIN_MEMORY)
    return files


def _checked(path: str, digest: str) -> bytes:
    if not (NODE_MODULES / path).is_file():
        raise BuildError(f"node_modules/{path} is missing. Run `npm install` first.")
    content = (NODE_MODULES / path).read_bytes()
    if hashlib.sha256(content).hexdigest() != digest:
        raise BuildError(
            f"node_modules/{path} is not the file that phone/runtime.sha256 names. "
            "Run `npm install` again."
        )
    return content
