"""Fingerprints by which a game file is recognised as a game that is already here."""

from __future__ import annotations

import hashlib
from dataclasses import replace

from cascadia_scorer.storage.database import Database
from models.game import MAX_NAME_LENGTH, Game, is_default_name
from models.game_file import dump_game
from models.table import folded


def content_fingerprint(game: Game) -> str:
    """Equal for games that are alike in every way."""
    players = tuple(replace(it, name=_person(it.name)) for it in game.players)
    return _fingerprint("content", dump_game(replace(game, players=players)))


def shape_fingerprint(game: Game) -> str | None:
    """Unchanged by most corrections, yet hardly ever shared by two real games."""
    shapes = [[tuple(place) for place in sorted(it.landscape)] for it in game.players]
    return _fingerprint("shape", repr(shapes)) if any(shapes) else None


def origin_fingerprint(origin_id: str) -> str:
    return _fingerprint("origin", origin_id)


def add_fingerprints(db: Database, game_id: str, game: Game, origin_id: str | None = None) -> None:
    """Earlier ones stay, since files that were saved earlier do."""
    for fingerprint in (
        content_fingerprint(game),
        shape_fingerprint(game),
        origin_id and origin_fingerprint(origin_id),
    ):
        if fingerprint:
            db.run("INSERT OR IGNORE INTO marks VALUES (?, ?)", fingerprint, game_id)


def games_with(db: Database, group: str, fingerprint: str | None) -> list[str]:
    statement = """SELECT id FROM marks CROSS JOIN games ON id = game_id
        WHERE mark = ? AND group_id = ? ORDER BY started"""
    return [game_id for (game_id,) in db.run(statement, fingerprint, group)]


def _person(name: str) -> str:
    """Folding can lengthen a name, as "ß" becomes "ss"."""
    return "" if is_default_name(name) else folded(name)[:MAX_NAME_LENGTH]


def _fingerprint(kind: str, text: str) -> str:
    return f"{kind}:{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:32]}"
