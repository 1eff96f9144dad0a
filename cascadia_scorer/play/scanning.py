"""What a frame of the viewfinder does. Nobody chose to take it, so it never raises a question."""

from __future__ import annotations

import hashlib
import math
from dataclasses import dataclass, replace
from enum import StrEnum

from cascadia_scorer.play import assigning, filing, looks, seating
from cascadia_scorer.play.filing import Destination
from cascadia_scorer.play.progress import Progress, progress_of
from cascadia_scorer.play.room import make_room
from cascadia_scorer.play.seating import Who
from cascadia_scorer.play.visit import Visit, seat_in
from cascadia_scorer.storage import photos, results, starts
from models.advice import Advice
from models.box import TILES_IN_A_LANDSCAPE
from models.game import MAX_PLAYERS
from models.holding import Holding
from models.joined import Look
from models.reading import LandscapeReading, PhotoReading
from models.seen_cards import seen_cards
from models.setup import Setup
from models.table import Seat, Table
from vision.looks import worth_keeping

_FEWEST_TILES = 7
"""Fewer may be the market, or a starter that nobody used."""


class Fate(StrEnum):
    NEW = "new"
    ADDS = "adds"
    ADDS_NOTHING = "adds nothing"
    UNCLEAR = "unclear"
    """Only a part, a blur, or too like another to tell. A better frame is a moment away."""
    NO_ROOM = "no room"

    @property
    def is_kept(self) -> bool:
        return self in (Fate.NEW, Fate.ADDS)


@dataclass(frozen=True)
class Found:
    """One landscape in a frame."""

    look: Look
    """On its player's grid, if it has a player."""
    fate: Fate
    seat: Seat | None = None
    is_just_done: bool = False

    @property
    def progress(self) -> Progress | None:
        return progress_of(self.seat.holding) if self.seat else None


@dataclass(frozen=True)
class Outcome:
    reading: PhotoReading
    table: Table | None = None
    """After the frame. None until a frame shows something to start a game with."""
    landscapes: tuple[Found, ...] = ()
    """From the middle of the frame outwards."""
    is_news: bool = False
    """The screen that the frame came from is out of date."""
    has_completed_cards: bool = False


def take_frame(
    visit: Visit, content: bytes, walk: str, game_id: str = "", *, is_new_game: bool = False
) -> Outcome:
    """Reads a frame, and keeps it only if it adds to the game.

    All frames of one `walk` are one step for Undo, so a frame that a better one displaces is gone.
    """
    jpeg, reading = visit.reader.read(content)
    reading = _as_a_frame(reading)
    visit = replace(visit, command_id=walk)
    with visit.db.transaction():
        table = table_to_scan(visit, game_id) or table_to_scan(visit, _game_of_walk(visit, walk))
        must_ask = not (table or is_new_game) and results.open_games(visit.db, visit.group)
        if must_ask or (table and table.is_finished):
            return Outcome(reading, table, is_news=True)
        found = tuple(_judge(visit, table, it, reading) for it in reading.landscapes)
        setup = table.setup if table else Setup()
        has_new_cards = setup.with_seen(seen_cards(reading.cards), on_purpose=False) != setup
        if not (has_new_cards or any(it.fate.is_kept for it in found)):
            return Outcome(reading, table, found)
        game_id = table.id if table else seating.start_game(visit)
        _keep(visit, game_id, jpeg, reading, found, walk)
        table = visit.table(game_id)
        return Outcome(
            reading,
            table,
            tuple(_afterwards(visit, table, it) for it in found),
            is_news=True,
            has_completed_cards=bool(setup.open_cards) and not table.setup.open_cards,
        )


def table_to_scan(visit: Visit, game_id: str) -> Table | None:
    """The game that a link names, or that it has joined. No real landscape joins the sample."""
    table = visit.table(starts.game_now(visit.db, game_id)) if game_id else None
    return None if table and table.is_sample else table


def _as_a_frame(reading: PhotoReading) -> PhotoReading:
    """With the landscape in the middle first. A card that was passed unread is no news."""
    middle = (reading.size[0] / 2, reading.size[1] / 2)

    def distance(landscape: LandscapeReading) -> float:
        return min(math.dist(read.center, middle) for read in landscape.tiles)

    landscapes = tuple(sorted(reading.landscapes, key=distance))
    cards = tuple(card for card in reading.cards if card.letter)
    return replace(reading, landscapes=landscapes, cards=cards)


def _game_of_walk(visit: Visit, walk: str) -> str:
    """The one that an earlier frame started, whose answer may have been lost."""
    filed = (visit.photo(it).game_id for it in photos.batch_photos(visit.db, visit.group, walk))
    return next(filter(None, filed), "")


def _judge(
    visit: Visit, table: Table | None, landscape: LandscapeReading, frame: PhotoReading
) -> Found:
    look = Look(landscape, frame.size)
    for match in looks.matches(visit, table, [look]) if table else ():
        if not match.is_sure:
            return Found(look, Fate.UNCLEAR)
        look, known = look.moved(match.comparison.alignment), match.seat.holding.looks
        adds = len(known) in worth_keeping([*known, look])
        return Found(look, Fate.ADDS if adds else Fate.ADDS_NOTHING, match.seat)
    if not _is_whole(landscape, frame):
        return Found(look, Fate.UNCLEAR)
    is_full = table and sum(not seat.is_waiting for seat in table.seats) >= MAX_PLAYERS
    return Found(look, Fate.NO_ROOM if is_full else Fate.NEW)


def _is_whole(landscape: LandscapeReading, frame: PhotoReading) -> bool:
    """Whether it can be trusted to be a player's, and all of it."""
    if landscape.cut_off or Advice.BLURRED in landscape.advice:
        return False
    # A reflection or an arm can part a landscape in two.
    may_be_a_part = len(frame.landscapes) > 1 and bool(landscape.hidden)
    return len(landscape.tiles) >= (TILES_IN_A_LANDSCAPE if may_be_a_part else _FEWEST_TILES)


def _keep(
    visit: Visit,
    game_id: str,
    jpeg: bytes,
    reading: PhotoReading,
    found: tuple[Found, ...],
    walk: str,
) -> None:
    kept = [it for it in found if it.fate.is_kept]
    photo_id = photos.add_photo(
        visit.db,
        visit.group,
        jpeg,
        replace(reading, landscapes=tuple(it.look.reading for it in kept)),
        phone=visit.phone,
        batch=walk,
        digest=hashlib.sha256(jpeg).hexdigest(),
    )
    sightings = zip(visit.photo(photo_id).sightings, kept, strict=True)
    for sighting in (sighting for sighting, it in sightings if it.fate is Fate.NEW):
        make_room(visit, visit.table(game_id), [sighting])
        if (table := visit.table(game_id)).has_room:
            # The first look joins the walk's step, or Undo would hold on to its picture for good.
            seat_id = seating.add_player(visit, table, Who(), Holding())
            assigning.photograph(visit, table, seat_in(visit.table(game_id), seat_id), sighting)
    filing.file_in(visit, visit.photo(photo_id), Destination(game=game_id))


def _afterwards(visit: Visit, table: Table, before: Found) -> Found:
    look = Look(before.look.reading, before.look.photo_size)
    for match in looks.matches(visit, table, [look]):
        if match.is_sure:
            was_done = bool(before.progress and before.progress.is_done)
            is_just_done = progress_of(match.seat.holding).is_done and not was_done
            return Found(
                look.moved(match.comparison.alignment), before.fate, match.seat, is_just_done
            )
    return before
