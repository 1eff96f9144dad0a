"""What else a player may have than the reader says: other tiles, and other Nature counts."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from models.hexes import Hex
from models.holding import Holding
from models.reading import TilePart, TileReading
from models.tiles import Animal, Tile
from scoring.box_in_play import BASE, Supply, tile_kind

# benchmarks/ranges.py measures what these give.
LEAST_ODDS = 0.02
"""A reading is likely when its chance is at least this share of the best one's."""
_SURE_IN_A_HARD_PHOTO = 0.965
"""Mistakes come together: beside a doubtful tile, those that only just pass are weighed too."""
A_TILES_WORTH = 8
"""About the most that one misread tile moves a total by."""
_ANYTHING = 0.4
"""With this chance that a tile is none of the guesses, it is allowed a whole tile's worth."""
MOST_IMAGINED = 3
"""With more tiles too many than this, they are really there."""
_NATURE_MISSED, _NATURE_IMAGINED = 2, 1


@dataclass(frozen=True, slots=True)
class Guess:
    """Another reading of one place."""

    place: Hex
    tile: Tile | None
    odds: float
    """Its chance against that of the place's likeliest reading."""


@dataclass(frozen=True, slots=True)
class DoubtfulPlace:
    place: Hex
    guesses: tuple[Guess, ...]
    """Likeliest first."""
    unexplained: float
    """The chance that it holds something which is neither read nor guessed."""
    is_slight: bool = False
    """The reader did not flag it."""
    unseen: frozenset[TilePart] = frozenset()
    """Parts that may be anything. The guesses have every piece, but not every face."""

    @property
    def slack(self) -> int:
        """Points to allow either way for a tile that is none of the guesses."""
        return int(min(self.unexplained / _ANYTHING, 1) * A_TILES_WORTH)


def doubtful_places(holding: Holding, supply: Supply, *, missing: int) -> tuple[DoubtfulPlace, ...]:
    """The doubtful places that nobody has corrected or confirmed, least certain first.

    With tiles `missing`, a place that may hold one is taken to hold one. A negative number is
    tiles too many, and then any doubtful tile may be none.
    """
    if not holding.sighting:
        return ()
    reading, is_over = holding.sighting.reading, -MOST_IMAGINED <= missing < 0
    tiles = [it for it in reading.tiles if it.place not in holding.settled]
    empty = [it for it in reading.maybe_missing if it.place not in holding.settled]
    if not (empty or any(it.doubtful for it in tiles)):
        return ()
    found = [
        *(
            (it.confidence, _tile(it, supply, is_over))
            for it in tiles
            if it.unseen or it.confidence < _SURE_IN_A_HARD_PHOTO
        ),
        *((1 - it.presence_confidence, _maybe_tile(it, supply, missing > 0)) for it in empty),
    ]
    return tuple(doubt for _, doubt in sorted(found, key=lambda each: (each[0], each[1].place)))


def nature_counts(holding: Holding) -> range:
    """The counts that a photo leaves likely. With no token in sight, any that was earned is."""
    seen = holding.nature_tokens
    if holding.nature_given or not holding.sighting:
        return range(seen, seen + 1)
    reading = holding.sighting.reading
    unseen = {it.place: it.unseen for it in reading.tiles if it.place not in holding.settled}
    earned = sum(
        _may_have_earned(tile, unseen.get(place, frozenset()))
        for place, tile in holding.landscape.items()
    )
    if not seen:
        return range(earned + 1)
    if reading.nature_sure:
        return range(seen, seen + 1)
    fewest = min(seen - _NATURE_IMAGINED, earned)
    return range(fewest, max(seen, min(seen + _NATURE_MISSED, earned)) + 1)


def _may_have_earned(tile: Tile, unseen: frozenset[TilePart]) -> bool:
    is_keystone = tile.is_keystone or TilePart.HABITATS in unseen
    return is_keystone and (tile.animal is not None or TilePart.PIECE in unseen)


def _tile(read: TileReading, supply: Supply, is_over: bool) -> DoubtfulPlace:
    absent = read.confidence if is_over and read.doubtful else 1 - read.presence_confidence
    if unseen := _unseen_parts(read, supply):
        others = [it for it in _all_that_fits(read, unseen, supply) if it != read.tile]
        return _anything(read.place, [*others, *[None] * (absent >= LEAST_ODDS)], unseen)
    doubt = _doubt(read.place, read.confidence, [*_other_tiles(read), (None, absent)])
    return replace(doubt, is_slight=not read.doubtful)


def _maybe_tile(read: TileReading, supply: Supply, is_short: bool) -> DoubtfulPlace:
    if unseen := _unseen_parts(read, supply):
        return _anything(read.place, [*_all_that_fits(read, unseen, supply)], unseen)
    tiles = [(read.tile, read.confidence), *_other_tiles(read)]
    if is_short:
        there = [(tile, chance / read.presence_confidence) for tile, chance in tiles]
        return _doubt(read.place, 0, there)
    return _doubt(read.place, 1 - read.presence_confidence, tiles)


def _unseen_parts(read: TileReading, supply: Supply) -> frozenset[TilePart]:
    """Beside a hidden part, an unsure one counts too: the reader has no guesses left for it."""
    unseen = read.unseen - ({TilePart.KEYSTONE} if supply is BASE else set())
    sureness = {TilePart.PIECE: read.animal_confidence, TilePart.HABITATS: read.face_confidence}
    unsure = {part for part, it in sureness.items() if it < _SURE_IN_A_HARD_PHOTO}
    return unseen and unseen | unsure


def _all_that_fits(read: TileReading, unseen: frozenset[TilePart], supply: Supply) -> list[Tile]:
    """The reader's own guesses, then the tile with every piece and mark that it could have."""
    tile = read.tile
    tiles = [tile, *(it for it, _ in _other_tiles(read) if it)]
    if TilePart.HABITATS in unseen:
        accepted = [*Animal]
    else:
        accepted = [it for it in Animal if it in supply.accepts.get(tile_kind(tile.edges), Animal)]
        tiles = [it for it in tiles if it.edges == tile.edges]
    if TilePart.PIECE in unseen:
        tiles += [replace(tile, animal=it, landmark=None) for it in (*accepted, None)]
    if TilePart.KEYSTONE in unseen:
        tiles.append(replace(tile, keystone=not tile.is_keystone))
    return list(dict.fromkeys(tiles))


def _anything(place: Hex, tiles: list[Tile | None], unseen: frozenset[TilePart]) -> DoubtfulPlace:
    return DoubtfulPlace(place, tuple(Guess(place, it, 1) for it in tiles), 0, unseen=unseen)


def _other_tiles(read: TileReading) -> Iterator[tuple[Tile | None, float]]:
    """The reader's other guesses. Readings stored by older releases name only the runner-up."""
    yield from read.alternatives
    if read.runner_up and not read.alternatives:
        yield read.runner_up, min(read.presence_confidence - read.confidence, read.confidence)


def _doubt(place: Hex, chance: float, others: list[tuple[Tile | None, float]]) -> DoubtfulPlace:
    """Keeps the likely guesses. `chance` is that of what the landscape has at this place."""
    first, *rest = sorted(others, key=lambda other: -other[1])
    best = max(chance, first[1])
    likely = [first, *(other for other in rest if other[1] >= LEAST_ODDS * best)]
    guesses = (Guess(place, tile, each / best) for tile, each in likely)
    return DoubtfulPlace(
        place, tuple(guesses), max(0, 1 - chance - sum(each for _, each in likely))
    )
