"""Looks at known landscapes, made with no picture."""

from dataclasses import replace

from models.alignment import Alignment
from models.hexes import Hex
from models.homography import project_xy
from models.joined import Look
from models.reading import LandscapeReading, TileReading
from models.tiles import Animal
from tests.builders import sample_game

NORTH, EAST, SOUTH, WEST = (player.landscape for player in sample_game().players)
ABOVE = ((100, 0, 1000), (0, 100, 1000), (0, 0, 1))
ASLANT = ((100, 0, 1000), (0, 60, 1000), (0, 0.02, 1))
ASIDE = ((60, 0, 1000), (0, 100, 1000), (0.02, 0, 1))
TURNED = Alignment(2, Hex(3, -1))

PLACE = next(place for place, tile in sorted(NORTH.items()) if tile.animal is Animal.ELK)
ELK = NORTH[PLACE]
FOX, BARE = replace(ELK, animal=Animal.FOX), replace(ELK, animal=None)


def look(landscape, *odd, view=ABOVE, size=(2000, 2000), nature=(), **details):
    """Sure of every tile but the `odd` reads. `nature` has spots on the grid."""
    reads = {place: read(tile, place=place) for place, tile in landscape.items()}
    reads |= {it.place: it for it in odd}
    tiles = tuple(replace(it, center=project_xy(view, *at.position)) for at, it in reads.items())
    points = tuple(project_xy(view, *spot) for spot in nature)
    return Look(LandscapeReading(tiles, view, nature_points=points, **details), size)


def read(tile, chance=0.995, rather=None, place=PLACE, presence=0.999, unseen=()):
    """`chance` is that of the token. The rest goes to `rather`."""
    others = ((rather, (1 - chance) * presence * 0.999),) if rather else ()
    return TileReading(
        place, tile, (0, 0), presence, 0.999, chance, rather, others, frozenset(unseen)
    )


def part(landscape, left=-9.0, right=9.0, **details):
    """A picture whose frame runs down the grid at `left` and `right`."""
    shown = {at: tile for at, tile in landscape.items() if left <= at.position[0] <= right}
    view = ((100, 0, 100 * (0.4 - left)), (0, 100, 1000), (0, 0, 1))
    size = (round(100 * (right - left + 0.8)), 2000)
    return look(shown, view=view, size=size, cut_off=True, **details)


def middle(landscape):
    return sorted(place.position[0] for place in landscape)[len(landscape) // 2]


def regridded(seen, alignment=TURNED):
    """As the reader might have named its places."""
    return Look(alignment.reading(seen.reading), seen.photo_size)


def without(landscape, *places):
    return {place: tile for place, tile in landscape.items() if place not in places}
