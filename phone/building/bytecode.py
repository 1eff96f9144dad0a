"""Compiles Python ahead of time, since compiling would be most of a phone's start-up."""

from __future__ import annotations

import hashlib
import tempfile
from pathlib import Path

from phone.building.sources import CACHE, PHONE, Files, run, write_files

_COMPILER = Path(__file__).with_name("compile.mjs")


def compiled(files: Files, *, keep_docstrings: bool) -> Files:
    """With a `.pyc` in place of each `.py`. The same source always gives the same bytecode."""
    level = "0" if keep_docstrings else "2"
    recipe = level.encode() + _COMPILER.read_bytes() + (PHONE / "runtime.sha256").read_bytes()
    folder = CACHE / "bytecode"
    cached = {
        path: folder / hashlib.sha256(recipe + path.encode() + source).hexdigest()
        for path, source in files.items()
        if path.endswith(".py")
    }
    if missing := {path: files[path] for path, kept in cached.items() if not kept.exists()}:
        folder.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=folder) as draft:
            write_files(missing, Path(draft))
            run("compile the Python", ["node", _COMPILER, draft, level])
            for path in missing:
                (Path(draft) / f"{path}c").replace(cached[path])
    others = {path: content for path, content in files.items() if path not in cached}
    return others | {f"{path}c": kept.read_bytes() for path, kept in cached.items()}
