"""Finished games for the log, each added from a game file in one step."""

import json
from dataclasses import replace
from itertools import count
from zoneinfo import ZoneInfo

from cascadia_scorer.play.commands.imports import OpenGameFile
from models.tiles import Animal, Habitat

_serials = count()


def in_zone(phone, name):
    return replace(phone, zone=ZoneInfo(name))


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
    return phone.table(phone.do(OpenGameFile(content=game_file(totals, **marks))).game)
