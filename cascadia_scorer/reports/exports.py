"""Scores and readings in the forms that other programs take."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from datetime import UTC, date, datetime, time
from itertools import accumulate, islice
from typing import Any
from urllib.parse import quote

from wcwidth import iter_graphemes

from cascadia_scorer.languages import _, word
from cascadia_scorer.reports.spreadsheet import BONUS_COLUMNS, spreadsheet
from models.game import Challenge, Restriction, Scenario, format_cards
from models.game_file import tile_json
from models.reading import CardReading, LandscapeReading, TilePart
from models.table import Table
from models.tiles import Animal, Habitat
from scoring.achievements import earned, judge
from scoring.caveats import open_totals, short_caveat
from scoring.scored_game import ScoredGame
from scoring.sheet import PlayerSheet

_BGG_ID = 295947
_STEM_LETTERS = 12
_STEM_BYTES = 36
"""For each name, so that six stay within the 255 bytes that file systems allow."""


def player_json(player: PlayerSheet) -> dict[str, Any]:
    return {
        "name": player.name,
        "wildlife": {animal: score.points for animal, score in player.wildlife.items()},
        "corridors": {habitat: score.points for habitat, score in player.corridors.items()},
        "bonuses": {habitat: score.points for habitat, score in player.bonuses.items()},
        "nature": player.nature.points,
        "landmarks": {habitat: score.points for habitat, score in player.landmarks.items()},
        "extra": player.extra,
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
            "unseen": [part for part in TilePart if part in read.unseen],
        }
        for read in landscape.tiles
    ]
    return {
        "tiles": tiles,
        "nature_tokens": landscape.nature_tokens,
        "nature_sure": landscape.nature_sure,
        "cut_off": landscape.cut_off,
        "maybe_missing": [read.place._asdict() for read in landscape.maybe_missing],
        "hidden": [place._asdict() for place in landscape.hidden],
        "advice": list(landscape.advice),
    }


def card_json(card: CardReading) -> dict[str, Any]:
    return {
        "species": card.species,
        "letter": card.letter,
        "confidence": round(card.confidence, 4),
        "center": [round(axis, 1) for axis in card.center],
    }


def sheet_csv(scored: ScoredGame) -> bytes:
    """A row for each player. What is not known is left empty.

    Columns that only some games need come last, so that the rows of all games line up.
    """
    columns = ["name", *Animal, *Habitat, *BONUS_COLUMNS.values(), "nature", "total", "rank"]
    if any(player.landmarks or player.extra for player in scored.sheet):
        columns += ["landmarks", "extra"]
    if not scored.is_exact(*scored.order):
        columns += ["lowest", "highest"]
    return spreadsheet(columns, (_csv_row(scored, seat) for seat in range(len(scored.sheet))))


def _csv_row(scored: ScoredGame, seat: int) -> dict[str, object]:
    player = scored.sheet[seat]
    row: dict[str, object] = {
        "name": word(player.name),
        "rank": scored.ranks and scored.ranks[seat],
    }
    if seat in scored.waiting:
        return row
    if total_range := scored.total_range(seat):
        row |= {"total": player.total, "lowest": total_range[0], "highest": total_range[1]}
    return row | _csv_points(player)


def _csv_points(player: PlayerSheet) -> dict[str, int]:
    return {
        **{animal: score.points for animal, score in player.wildlife.items()},
        **{habitat: score.points for habitat, score in player.corridors.items()},
        **{BONUS_COLUMNS[habitat]: score.points for habitat, score in player.bonuses.items()},
        "nature": player.nature.points,
        "landmarks": player.landmark_total,
        "extra": player.extra,
    }


def bg_stats_link(scored: ScoredGame, table: Table) -> str | None:
    """A link that logs the play, once the game is finished. What is not known is left out."""
    if scored.ranks is None:
        return None
    # With no time to give, noon in UTC is on the right day in nearly every time zone.
    played = table.date if table.time else datetime.combine(table.day, time(12), UTC)
    challenge = challenge_label(scored.game.challenge)
    play = {
        "sourceName": "Cascadia Scorer",
        "sourcePlayId": table.id,
        "playDate": f"{played.astimezone(UTC):%Y-%m-%d %H:%M:%S}",
        "board": " · ".join(filter(None, [format_cards(scored.game.cards), challenge])),
        "comments": "\n".join(_bg_stats_comments(scored, table)),
        "game": {
            "name": "Cascadia",
            "sourceGameId": "cascadia",
            "bggId": _BGG_ID,
            "highestWins": True,
            "noPoints": False,
        },
        "players": [
            {
                "name": word(player.name),
                # A seat's id is this game's alone, so unnamed players are never taken for one.
                "sourcePlayerId": seat.regular_id or seat.id,
                **({"score": player.total} if scored.total_range(index) else {}),
                **({"rank": scored.ranks[index]} if scored.ranks[index] else {}),
                "winner": index in scored.winners,
                "startPlayer": False,
            }
            for index, (player, seat) in enumerate(zip(scored.sheet, table.seats, strict=True))
        ],
    }
    data = quote(json.dumps(play, separators=(",", ":")), safe="")
    return f"https://app.bgstatsapp.com/createPlay.html?data={data}"


def _bg_stats_comments(scored: ScoredGame, table: Table) -> Iterator[str]:
    if challenge := challenge_label(scored.game.challenge):
        seats = enumerate(table.seats)
        names = tuple(seat.name for index, seat in seats if earned(scored, index, seat.vouched))
        if names:
            yield _("{challenge}: completed by {names}.", challenge=challenge, names=names)
        elif scored.is_winner_open or any(
            it.is_open for at in scored.order for it in judge(scored, at)
        ):
            yield _("{challenge}: not certain.", challenge=challenge)
        else:
            yield _("{challenge}: not completed.", challenge=challenge)
    if caveat := short_caveat(scored.caveat):
        yield word(caveat)
    yield from map(word, open_totals(scored.caveat, scored.sheet))
    if table.note:
        yield table.note


def challenge_label(challenge: Challenge | None) -> str:
    """Such as "Scenario 5". Empty for a normal game."""
    match challenge:
        case Scenario(number):
            return _("Scenario {number}", number=number)
        case Restriction(number):
            return _("Restriction {number}", number=number)
    return ""


def file_stem(scored: ScoredGame, played: date) -> str:
    """A download's name, from the day and the players as this phone calls them."""
    return safe_stem(played, *(word(player.name) for player in scored.sheet))


def safe_stem(day: date, *names: str) -> str:
    """Less whatever a file system might refuse."""
    return "-".join(filter(None, ["cascadia", f"{day:%Y-%m-%d}", *map(_name_in_stem, names)]))


def _name_in_stem(name: str) -> str:
    safe = re.sub(r'[\s<>:"/\\|?*%.;,\'=\u202a-\u202e\u2066-\u2069]+', "", name)
    starts = accumulate(islice(iter_graphemes(safe), _STEM_LETTERS), initial="")
    return [start for start in starts if len(start.encode()) <= _STEM_BYTES][-1]
