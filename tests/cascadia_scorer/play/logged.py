"""Finished games for the log, each added from a game file in one step."""

import io
import json
from dataclasses import replace
from itertools import count
from zoneinfo import ZoneInfo

from cascadia_scorer.play.commands.moving import Open
from cascadia_scorer.play.moving.copies import copy_of
from models.tiles import Animal, Habitat

_serials = count()


def in_zone(phone, name):
    return replace(phone, zone=ZoneInfo(name))


def opening(content, **options):
    """The command that opens this file, backup or link."""
    data = content.encode() if isinstance(content, str) else content
    return Open(file=io.BytesIO(data), **options)


def file_of(phone, table):
    return copy_of(phone, table).game_file


def game_file(totals, **marks):
    """Each total is all bears. No two files are taken for one game."""
    serial = next(_serials)
    players = [
        {
            "name": name,
            "typed": {
                "wildlife": dict.fromkeys(Animal, 0) | {"bear": total},
                "corridors": dict.fromkeys(Habitat, 0),
            },
        }
        for name, total in totals.items()
    ]
    letters = "A" + "".join("ABCD"[serial >> shift & 3] for shift in (0, 2, 4, 6))
    head = {"format": "cascadia-game", "version": 2, "cards": letters}
    return json.dumps(head | {"players": players} | marks).encode()


def log_game(phone, totals, **marks):
    """Returns its `Table`."""
    return phone.table(phone.do(opening(game_file(totals, **marks))).game)
