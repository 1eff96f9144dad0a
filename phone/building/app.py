"""Our own Python, with its data, as a phone runs it."""

from __future__ import annotations

import json

from cascadia_scorer.languages import ENGLISH_CODE, language_names
from cascadia_scorer.languages.catalogues import compiled as compiled_catalogue
from cascadia_scorer.play.reading import read_file
from phone.building.sources import ROOT, Files, files_in
from phone.host import known_answers

PACKAGES = (
    *("models", "sample_photos", "scoring", "vision", "phone/host"),
    *(f"cascadia_scorer/{it}" for it in ("languages", "play", "reports", "storage", "ui")),
)
# The site has these as files of their own, or in another form.
_ELSEWHERE = (".onnx", ".po", ".js", ".ts", ".css", ".png")


def app_files() -> Files:
    files = {"phone/__init__.py": b"", "cascadia_scorer/__init__.py": b""}
    for package in PACKAGES:
        found = files_in(ROOT / package, package)
        files |= {path: it for path, it in found.items() if not path.endswith(_ELSEWHERE)}
    for code in language_names().keys() - {ENGLISH_CODE}:
        files[f"cascadia_scorer/languages/{code}.mo"] = compiled_catalogue(code)
    tiles = known_answers.tiles_in(read_file(known_answers.sample())[1])
    files[known_answers.FILE.relative_to(ROOT).as_posix()] = json.dumps(tiles).encode()
    return files
