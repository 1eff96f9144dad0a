"""Text from outside, made safe to show."""

import json
import re
from itertools import islice

_LONGEST = 60
"""Characters: enough to recognise the value by."""
DIRECTION_MARKS = "\u061c\u200e\u200f\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
"""They are invisible, and turn round the text that follows. Arabic and Hebrew need none."""
_DIRECTION_MARK = re.compile(f"[{DIRECTION_MARKS}]")
_CONTROL = re.compile(r"[\x00-\x1f\x7f-\x9f\u2028\u2029\ud800-\udfff\ufffe\uffff]")


def printable(text: str) -> str:
    """One line, without what would break or reorder a page, a terminal, an SVG or a file."""
    return text if text.isprintable() else _CONTROL.sub(" ", _DIRECTION_MARK.sub("", text))


def quoted(value: object) -> str:
    """The value as short JSON, printable even when it holds half a surrogate pair."""
    pieces = json.JSONEncoder(ensure_ascii=False).iterencode(value)  # Lazily: it may be vast.
    text = "".join(islice(pieces, _LONGEST))[:_LONGEST]
    return printable(text.encode(errors="backslashreplace").decode())
