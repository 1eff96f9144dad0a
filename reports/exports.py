"""Scores and readings in the forms that other programs take."""

from __future__ import annotations

import csv
import io
import json
import re
from datetime import UTC
from typing import Any
from urllib.parse import quote

from models.game import format_cards
from models.game_file import tile_json
from models.reading import LandscapeReading
from models.table import Table
from models.tiles import Animal, Habitat
from scoring.sheet import PlayerSheet, ScoreSheet

_BGG_ID = 295947


def player_json(player: PlayerSheet) -> dict[str, Any]:
    return {
        "name": player.name,
        "wildlife": {animal: score.points for animal, score in player.wildlife.items()},
        "corridors": {habitat: score.points for habitat, score in player.corridors.items()},
        "bonuses": {habitat: score.points for habitat, score in player.bonuses.items()},
        "nature": player.nature.points,
        "total": player.total,
        "rank": player.rank,
        "winner": player.winner,
    }


def landscape_json(landscape: LandscapeReading) -> dict[str, Any]:
    tiles = [
        tile_json(read.place, read.tile)
        | {
            "center": [round(axis, 1) for axis in read.center],
            "confidence": round(read.confidence, 4),
            "doubtful": read.doubtful,
        }
        for read in landscape.tiles
    ]
    return {
        "tiles": tiles,
        "nature_tokens": landscape.nature_tokens,
        "cut_off": landscape.cut_off,
        "maybe_missing": [read.place._asdict() for read in landscape.maybe_missing],
    }


def sheet_csv(sheet: ScoreSheet) -> bytes:
    """A row for each player. The byte order mark makes Excel read it as UTF-8."""
    text = io.StringIO()
    writer = csv.writer(text)
    bonuses = [f"{habitat} bonus" for habitat in Habitat]
    writer.writerow(["name", *Animal, *Habitat, *bonuses, "nature", "total", "rank"])
    for player in sheet:
        scores = [
            *player.wildlife.values(),
            *player.corridors.values(),
            *player.bonuses.values(),
            player.nature,
        ]
        # A spreadsheet runs a cell that starts like a formula, unless an apostrophe leads.
        name = re.sub(r"^(?=\s*[=+\-@＝＋－＠])", "'", player.name)
        writer.writerow([name, *(score.points for score in scores), player.total, player.rank])
    return text.getvalue().encode("utf-8-sig")


def bg_stats_link(table: Table, sheet: ScoreSheet) -> str:
    play = {
        "sourceName": "Cascadia Scorer",
        "sourcePlayId": table.id,
        "playDate": f"{table.started.astimezone(UTC):%Y-%m-%d %H:%M:%S}",
        "board": format_cards(table.cards),
        "game": {
            "name": "Cascadia",
            "sourceGameId": "cascadia",
            "bggId": _BGG_ID,
            "highestWins": True,
            "noPoints": False,
        },
        "players": [
            {
                "name": player.name,
                "sourcePlayerId": player.name.casefold(),
                "score": player.total,
                "rank": player.rank,
                "winner": player.winner,
                "startPlayer": False,
            }
            for player in sheet
        ],
    }
    data = quote(json.dumps(play, separators=(",", ":")), safe="")
    return f"https://app.bgstatsapp.com/createPlay.html?data={data}"


def file_stem(table: Table) -> str:
    """A download's name: the date and the players, less whatever a file system might refuse."""
    names = (
        re.sub(r'[\s<>:"/\\|?*%.;,\'=\u202a-\u202e\u2066-\u2069]+', "", seat.player.name)[:12]
        for seat in table.seats
    )
    return "-".join(filter(None, ["cascadia", f"{table.started.astimezone():%Y-%m-%d}", *names]))
