"""From a decoded photo to the landscapes and cards in it."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from models.advice import NO_LANDSCAPE as NO_LANDSCAPE
from models.advice import Advice
from models.hexes import Point
from models.reading import CardReading, LandscapeReading, PhotoReading, TileReading
from vision.advice import advice_on_patch, advice_without_landscape, is_cut_off
from vision.card_print import doubting_print, is_diagram
from vision.cards.reader import card_readings, find_cards
from vision.geometry import Array, project, resizing
from vision.lattice import SAME_TILE, Lattice, find_lattices
from vision.nature import count_nature_tokens, where_more_may_lie
from vision.patches import NoPatch, Patch, read_patch
from vision.photo import Photo
from vision.pyramid import Pyramid
from vision.spares import SMALLEST_SHARE, is_heap, is_spare, is_weave
from vision.taps import lattice_from_taps
from vision.tile_search import search_for_tiles

# It bounds the time that one photo takes, and leaves room for six players and their spares.
_MOST_PATCHES = 10
# A lattice with this share of its tiles in a known patch is that patch, found again.
_MOST_SHARED = 0.3
# A patch whose tiles are on average less likely than this is a pattern on a cloth or a box.
_LEAST_CONFIDENCE = 0.5
# So many tiles, at under this share of the nearest landscape's width, may be a far landscape.
_FEWEST_FAR_TILES, _FAR = 5, 0.6
# With any of these, a Nature token could be missed without a trace.
_HIDES_NATURE_TOKENS = {
    Advice.DARK,
    Advice.GLARE,
    Advice.OVEREXPOSED,
    Advice.BLURRED,
    Advice.SMALL,
    Advice.UNSURE,
    Advice.CUT_OFF,
    Advice.COVERED,
}


def read_photo(photo: Photo) -> PhotoReading:
    """Every player's landscape, largest first, and the scoring cards."""
    pyramid = Pyramid(photo.pixels)
    lattices = find_lattices(search_for_tiles(pyramid))
    patches, shows_other_game = _read_patches(pyramid, lattices[:_MOST_PATCHES])
    found = find_cards(pyramid, beside=[patch.lattice for patch in _played(pyramid, patches)])
    poses = [card.pose for card in found]
    played = _played(pyramid, _without_print(patches, poses))
    played.sort(key=lambda patch: -len(patch.tiles))
    left_out = [each for each in lattices if _is_new(each, played) and not is_diagram(each, poses)]
    applies = {
        Advice.OTHER_GAME: shows_other_game and not (played or found),
        Advice.TOO_MANY: _has_another(lattices[_MOST_PATCHES:], played, patches),
        Advice.FAR_LANDSCAPE: any(_is_far(each, played) for each in left_out),
    }
    advice = tuple(advice for advice, needed in applies.items() if needed)
    return _reading(photo, pyramid, played, card_readings(found, photo.reduction), advice)


def read_from_taps(photo: Photo, taps: Sequence[Point]) -> PhotoReading:
    """Read the landscape in which three tiles that touch each other were tapped."""
    pyramid = Pyramid(photo.pixels)
    rough = lattice_from_taps(pyramid, project(resizing(1 / photo.reduction), taps))
    patch = read_patch(pyramid, rough) if rough else NoPatch.NO_TILES
    return _reading(photo, pyramid, [patch] if isinstance(patch, Patch) else [])


def _read_patches(pyramid: Pyramid, lattices: list[Lattice]) -> tuple[list[Patch], bool]:
    """The patches that the lattices turn out to be, and whether any is another game's board."""
    patches: list[Patch] = []
    shows_other_game = False
    for rough in lattices:
        patch = read_patch(pyramid, rough) if _is_new(rough, patches) else NoPatch.NO_TILES
        shows_other_game |= patch is NoPatch.OTHER_GAME
        if isinstance(patch, Patch) and _is_believable(patch) and _is_new(patch.lattice, patches):
            patches.append(patch)
    return patches, shows_other_game


def _has_another(unread: list[Lattice], played: list[Patch], patches: list[Patch]) -> bool:
    """Whether any of these lattices is large enough to be one more player's."""
    fewest = SMALLEST_SHARE * len(played[0].tiles) if played else np.inf
    return any(len(each.centers) >= fewest and _is_new(each, patches) for each in unread)


def _is_far(lattice: Lattice, played: list[Patch]) -> bool:
    """Whether tiles that gave no landscape may only have been too far away for it."""
    nearest = max((patch.lattice.stretches[0] for patch in played), default=0)
    return len(lattice.centers) >= _FEWEST_FAR_TILES and lattice.stretches[0] < _FAR * nearest


def _without_print(patches: list[Patch], card_poses: list[Array]) -> list[Patch]:
    return [
        replace(patch, nature=doubting_print(patch.nature, card_poses))
        for patch in patches
        if not is_diagram(patch.lattice, card_poses)
    ]


def _played(pyramid: Pyramid, patches: list[Patch]) -> list[Patch]:
    laid = [patch for patch in patches if not is_heap(patch.landscape, patch.under_heap)]
    on_table = [patch.in_view for patch in laid]
    return [
        patch
        for patch in laid
        if not is_spare(patch.in_view, on_table, cut_off=is_cut_off(pyramid, patch))
    ]


def _is_new(lattice: Lattice, patches: list[Patch]) -> bool:
    shared = (each.lattice.distances_to(lattice.points) < SAME_TILE for each in patches)
    return all(tiles.mean() < _MOST_SHARED for tiles in shared)


def _is_believable(patch: Patch) -> bool:
    confidences = [read.presence_confidence * read.face_confidence for read in patch.tiles]
    return bool(np.mean(confidences) > _LEAST_CONFIDENCE) and not is_weave(patch.landscape)


def _reading(
    photo: Photo,
    pyramid: Pyramid,
    patches: list[Patch],
    cards: tuple[CardReading, ...] = (),
    advice: tuple[Advice, ...] = (),
) -> PhotoReading:
    landscapes = tuple(_landscape(photo, pyramid, each, patches) for each in patches)
    if not landscapes:
        advice += advice_without_landscape(photo.pixels)
    if Advice.FAR_LANDSCAPE in advice:  # A game keeps only its players' landscapes.
        landscapes = tuple(
            replace(each, advice=(*each.advice, Advice.FAR_LANDSCAPE)) for each in landscapes
        )
    return PhotoReading.of(photo.size, landscapes, cards, (*advice, *photo.advice))


def _landscape(
    photo: Photo, pyramid: Pyramid, patch: Patch, on_table: list[Patch]
) -> LandscapeReading:
    to_full = resizing(photo.reduction)

    def full_size(points: Array | Point) -> tuple[Point, ...]:
        return tuple((x, y) for x, y in project(to_full, points).tolist())

    def placed(reads: tuple[TileReading, ...]) -> tuple[TileReading, ...]:
        return tuple(replace(read, center=full_size(read.center)[0]) for read in reads)

    others = [each.lattice for each in on_table if each is not patch]
    nature = count_nature_tokens(patch.nature, patch.landscape, patch.lattice, others)
    advice = advice_on_patch(pyramid, patch, photo.reduction)
    is_in_view = bool(pyramid.holds(where_more_may_lie(nature, patch.lattice)).all())
    return LandscapeReading(
        tiles=placed(patch.tiles),
        homography=tuple(map(tuple, (to_full @ patch.lattice.homography).tolist())),
        maybe_missing=placed(patch.maybe_missing),
        nature_points=full_size(nature.points),
        cut_off=Advice.CUT_OFF in advice,
        nature_sure=nature.is_sure and is_in_view and _HIDES_NATURE_TOKENS.isdisjoint(advice),
        advice=advice,
        hidden=patch.hidden,
    )
