"""Games in a link. They lie in its fragment, which a browser sends to no server.

The fragment is "G1" and, in base 32, a CRC-32 and a deflated list of game files whose tiles are
spelled briefly. Base 32 survives chat apps, and a QR code packs it tightly. Links outlive
releases, so nothing in this form may change.
"""

from __future__ import annotations

import base64
import json
import re
import string
import zlib
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import lru_cache
from typing import Any

from cascadia_scorer.play.moving.copies import Copy, copy_of
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import groups
from models.errors import InputError
from models.game import MAX_PLAYERS, MAX_TILES
from models.game_file import game_in, game_json, tile_json
from models.game_marks import Person
from models.hexes import Hex
from models.landscape import Landscape
from models.messages import say
from models.tiles import FACES, Animal, Habitat, Tile

SENT = "sent"
"""It stands in a link's query for the id of the game in its fragment."""
MOST_GAMES = 200
MOST_CHARACTERS = 400_000

_VERSION = 1
_MOST_BYTES = 2_000_000
_IDS_KEPT = 2
_FRAGMENT = re.compile(r"#G(\d)([A-Z2-7]*)", re.IGNORECASE | re.ASCII)
_FACE_LETTERS = string.ascii_letters + string.digits + "+-*"
"""One for each of `FACES`. Any other tile is its six habitats' initials, in brackets."""
_ANIMALS = dict(zip("abcdef", (None, *Animal), strict=True))
_ANIMAL_LETTERS = {animal: letter for letter, animal in _ANIMALS.items()}
_HABITATS = {habitat[0]: habitat for habitat in Habitat}
_KEYSTONES = {"": None, "!": True, "?": False}
_TILE = re.compile(r"(?:\(([mfpwr]{6})\)|(.))([a-f])(?:\^(.))?([!?]?)")
"""Its face, its animal, "^" and the habitat of a landmark, and whether it is a keystone."""
_USUAL_TEXT = (
    b'"challenge":{"scenario":"restriction":"second_cards":"card_set":"counted":false,"open":true,'
    b'"started":"open_cards":"achievement":"normal-"vouched":["landmark_cards":{"landmarks":{'
    b'"extra":"note":"expansion":true,"agreed":["local_time":true,"spellings":["aliases":["'
    b'"typed":{"wildlife":{"bear":1,"elk":1,"salmon":1,"hawk":1,"fox":1},"corridors":{"mountain":'
    b'5,"forest":5,"prairie":5,"wetland":5,"river":5}},"caveat":{"ranges":[[,"winner_open":false,'
    b'"unconfirmed":false},[{"format":"cascadia-game","version":2,"id":"","played":"2027-01-01T20:'
    b'00:00+01:00","cards":{"bear":"A","elk":"B","salmon":"C","hawk":"D","fox":"A"},"rulings":{'
    b'"lenient_salmon":false,"split_herds":true,"ring_gaps":false,"majorities":true,"elk_rhombus":'
    b'false,"lone_hawks":true,"bonus_in_goals":true,"shared_leads":true},"players":[{"name":"",'
    b'"nature_tokens":0,"ids":[""],"tiles":"-1,-2:"},{"name":"'
)
"""Deflate starts from this, so what most games say takes next to no room."""


def link_to(address: str, copies: Sequence[Copy]) -> str:
    """A link that holds these games. `address` is the app's, with no query."""
    documents = [_brief_json(copy) for copy in copies]
    text = json.dumps(documents, ensure_ascii=False, separators=(",", ":")).encode()
    packer = zlib.compressobj(9, wbits=-15, zdict=_USUAL_TEXT)
    packed = zlib.crc32(text).to_bytes(4) + packer.compress(text) + packer.flush()
    link = f"{address}?game={SENT}#G{_VERSION}{base64.b32encode(packed).decode().rstrip('=')}"
    if len(copies) > MOST_GAMES or len(text) > _MOST_BYTES or len(link) > MOST_CHARACTERS:
        raise InputError(say("link.too_many", "That is too much for a link. Save a backup."))
    return link


def link_to_all(visit: Visit, address: str) -> str:
    """A link with every game of the group that has players, but for the sample. Empty with none."""
    tables = map(visit.table, groups.game_ids(visit.db, visit.group))
    copies = [copy_of(visit, it) for it in tables if it.seats and not it.is_sample]
    return link_to(address, copies) if copies else ""


def is_link(text: str) -> bool:
    return f"game={SENT}" in text or bool(_FRAGMENT.search(text))


@lru_cache(maxsize=8)  # Each tap on the result sends the link again.
def copies_in(text: str) -> tuple[Copy, ...]:
    """The games of the link in this text, which may have words around it or breaks in it."""
    found = _FRAGMENT.search("".join(text.split()))
    if found and int(found[1]) > _VERSION:
        raise InputError(
            say("link.newer", "This link is from a newer Cascadia Scorer. Update to open it.")
        )
    try:
        documents = json.loads(_unpacked(found[2].upper() if found else ""))
        if not 0 < len(documents) <= MOST_GAMES:
            raise ValueError
        spelled_out = [_spelled_out(document) for document in documents]
    except (ValueError, LookupError, TypeError, RecursionError, zlib.error):
        raise InputError(
            say("link.damaged", "This link is cut short or has been changed. Ask for it again.")
        ) from None
    return tuple(Copy(*game_in(document)) for document in spelled_out)


def _unpacked(letters: str) -> bytes:
    """Deflate knows its own end, so whatever follows that does no harm."""
    padded = letters + "A" * (-len(letters) % 8)
    packed = base64.b32decode(padded)[: len(letters) * 5 // 8]
    unpacker = zlib.decompressobj(-15, zdict=_USUAL_TEXT)
    text = unpacker.decompress(packed[4:], _MOST_BYTES + 1)
    if not unpacker.eof or zlib.crc32(text).to_bytes(4) != packed[:4]:
        raise ValueError
    return text


def _brief_json(copy: Copy) -> dict[str, Any]:
    marks = copy.marks
    people = tuple(
        Person(tuple(dict.fromkeys((*it.ids[:1], *it.ids[-1:]))), it.spellings[-_IDS_KEPT:])
        for it in marks.people
    )
    document = game_json(
        copy.game, replace(marks, aliases=marks.aliases[:_IDS_KEPT], people=people)
    )
    for section, player in zip(document["players"], copy.game.players, strict=True):
        section["tiles"] = _rows(player.landscape)
    return document


def _rows(landscape: Landscape) -> str:
    """Each unbroken row as "q,r:" and its tiles, with spaces between the rows."""
    text = ""
    for place in sorted(landscape, key=lambda it: (it.r, it.q)):
        if place.shifted(-1, 0) not in landscape:
            text += f" {place.q},{place.r}:"
        text += _spelling(landscape[place])
    return text.strip()


def _spelling(tile: Tile) -> str:
    initials = "".join(habitat[0] for habitat in tile.edges)
    face = _FACE_LETTERS[FACES.index(tile.edges)] if tile.edges in FACES else f"({initials})"
    keystone = next(mark for mark, it in _KEYSTONES.items() if it is tile.keystone)
    landmark = f"^{tile.landmark[0]}" if tile.landmark else ""
    return f"{face}{_ANIMAL_LETTERS[tile.animal]}{landmark}{keystone}"


def _spelled_out(document: dict[str, Any]) -> dict[str, Any]:
    if len(document["players"]) > MAX_PLAYERS:
        raise ValueError
    players = [{**it, "tiles": list(_tiles(it["tiles"]))} for it in document["players"]]
    return {**document, "players": players}


def _tiles(rows: str) -> Iterator[dict[str, Any]]:
    if len(rows) > 40 * MAX_TILES:
        raise ValueError
    for q, r, row in re.findall(r"(-?\d+),(-?\d+):(\S+)", rows):
        for step, (initials, face, animal, landmark, keystone) in enumerate(_TILE.findall(row)):
            edges = FACES[_FACE_LETTERS.index(face)] if face else [_HABITATS[it] for it in initials]
            tile = Tile(
                tuple(edges), _ANIMALS[animal], _HABITATS.get(landmark), _KEYSTONES[keystone]
            )
            yield tile_json(Hex(int(q) + step, int(r)), tile)
