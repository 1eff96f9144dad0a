"""Archives whose bytes depend only on their content, so that an update can skip them."""

from __future__ import annotations

import gzip
import io
import json
import zipfile

from phone.building.sources import Files


def pack(files: Files) -> bytes:
    """For `worker/packs.js`. Gzipped: a line of JSON with each path's size, then the contents.

    A browser unpacks this in a fraction of the time that Pyodide takes over a ZIP.
    """
    paths = sorted(files)
    index = json.dumps([(path, len(files[path])) for path in paths]).encode()
    return gzip.compress(b"".join([index, b"\n", *(files[path] for path in paths)]), 6, mtime=0)


def zipped(files: Files) -> bytes:
    archive = io.BytesIO()
    with zipfile.ZipFile(archive, "w") as writer:
        for path in sorted(files):
            writer.writestr(zipfile.ZipInfo(path), files[path], zipfile.ZIP_DEFLATED)
    return archive.getvalue()
