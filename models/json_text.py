"""JSON as people's editors save it, read within limits."""

from __future__ import annotations

import json
import re
from itertools import accumulate
from typing import Any

from models.errors import InputError

MAX_JSON_BYTES = 2_000_000
MAX_JSON_DEPTH = 32

_STRINGS_AND_BRACKETS = re.compile(r'"(?:[^"\\]|\\.)*+"?|([\[\]{}])', re.DOTALL)


def read_json(data: bytes) -> Any:
    if len(data) > MAX_JSON_BYTES:
        raise InputError(
            f"The file is over {MAX_JSON_BYTES // 10**6} MB, the limit for a game file."
        )
    try:
        text = data.decode(json.detect_encoding(data))
    except UnicodeDecodeError:
        raise InputError("The file is not UTF-8 or UTF-16 text. Save it as UTF-8.") from None
    if not text.strip():
        raise InputError("The file is empty.")
    steps = (1 if mark in "[{" else -1 for mark in _STRINGS_AND_BRACKETS.findall(text) if mark)
    if max(accumulate(steps), default=0) > MAX_JSON_DEPTH:
        raise InputError(f"The file is nested more than {MAX_JSON_DEPTH} deep, the limit.")
    try:
        return json.loads(text, object_pairs_hook=_without_repeats)
    except json.JSONDecodeError as error:
        where = f"line {error.lineno}, column {error.colno}"
        raise InputError(f"The file is damaged or is not JSON: {error.msg} ({where}).") from None
    except InputError:
        raise
    except ValueError:
        raise InputError("The file holds a number that is too long to read.") from None


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if found.setdefault(key, value) not in [value]:  # Unlike !=, this lets NaN equal itself.
            raise InputError(f'The file gives "{key[:40]}" twice, with different values.')
    return found
