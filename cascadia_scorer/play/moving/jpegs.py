"""Checks a stored picture without decoding it, which would take a phone too long for a backup."""

from __future__ import annotations

_START, _END = b"\xff\xd8", b"\xff\xd9"
_FRAMES, _SCAN = (0xC0, 0xC1, 0xC2), 0xDA
_MOST_SEGMENTS = 200
_LONGEST_SIDE = 8192


def is_whole_jpeg(data: bytes) -> bool:
    """Whether its segments lead to a picture of a sensible size, and that has its end."""
    at, sides = len(_START), [0]
    for _ in range(_MOST_SEGMENTS if data.startswith(_START) else 0):
        head = data[at : at + 9]
        if len(head) < 9 or head[0] != 0xFF:
            break
        if head[1] == _SCAN:
            return all(0 < side <= _LONGEST_SIDE for side in sides) and data.rfind(_END) > at
        if head[1] in _FRAMES:
            sides = [int.from_bytes(head[5:7]), int.from_bytes(head[7:9])]
        at += 2 + int.from_bytes(head[2:4])
    return False
