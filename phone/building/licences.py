"""The licences of all that the site carries of other people's."""

from __future__ import annotations

import re

from phone.building.sources import PHONE, BuildError, Files

_LICENCE = re.compile(r"\.dist-info/(licenses/|LICEN[CS]E|COPYING|NOTICE)")
_PREFACE = """Cascadia Scorer is an unofficial fan project. It runs on the software below.
The screens also use Idiomorph, by Big Sky Software, under the Zero-Clause BSD licence.
"""


def licences(wheels: dict[str, Files]) -> bytes:
    # These npm packages come with no licence file.
    texts = {path.stem: path.read_bytes() for path in sorted((PHONE / "licences").glob("*.txt"))}
    for name, wheel in wheels.items():
        found = [content for path, content in sorted(wheel.items()) if _LICENCE.search(path)]
        if not found:
            raise BuildError(f"The wheel of {name} has no licence to pass on.")
        texts[name] = b"\n\n".join(found)
    parts = (f"\n\n======== {name} ========\n\n".encode() + text for name, text in texts.items())
    # With a byte order mark, since a static host may not say that it is UTF-8.
    return _PREFACE.encode("utf-8-sig") + b"".join(parts)
