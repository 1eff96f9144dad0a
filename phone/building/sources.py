"""Where the build finds its files, and how it says that something is missing."""

from __future__ import annotations

import subprocess
from collections.abc import Sequence
from pathlib import Path

ROOT = Path(__file__).resolve().parents[2]
PHONE = ROOT / "phone"
NODE_MODULES = ROOT / "node_modules"
CACHE = ROOT / "build" / "phone"
"""Wheels and bytecode, kept for the next build."""

Files = dict[str, bytes]
"""Contents by path, with forward slashes."""


class BuildError(Exception):
    """Its message says what to do."""


def files_in(folder: Path, prefix: str) -> Files:
    paths = (path for path in sorted(folder.rglob("*")) if path.is_file())
    return {
        f"{prefix}/{path.relative_to(folder).as_posix()}": path.read_bytes()
        for path in paths
        if "__pycache__" not in path.parts and not path.name.startswith(".")
    }


def write_files(files: Files, folder: Path) -> None:
    for path, content in files.items():
        (folder / path).parent.mkdir(parents=True, exist_ok=True)
        (folder / path).write_bytes(content)


def run(purpose: str, command: Sequence[str | Path]) -> str:
    """What the command prints."""
    try:
        return subprocess.run(command, check=True, capture_output=True, text=True).stdout
    except FileNotFoundError as error:
        raise BuildError(f"{command[0]} is needed to {purpose}, and is not installed.") from error
    except subprocess.CalledProcessError as error:
        raise BuildError(f"Could not {purpose}:\n{error.stderr[-3000:]}") from error
