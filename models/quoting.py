"""Bad input, as a message shows it."""

import json
from itertools import islice

_LONGEST = 60
"""Characters: enough to recognise the value by."""


def quoted(value: object) -> str:
    """As JSON, short, and printable even when it holds half a surrogate pair."""
    pieces = json.JSONEncoder(ensure_ascii=False).iterencode(value)  # Lazily: it may be vast.
    text = "".join(islice(pieces, _LONGEST))[:_LONGEST]
    return text.encode(errors="backslashreplace").decode()
