"""Landscapes in a line of text, two real tables, and random boards with the expansion."""

import re

from hypothesis import strategies as st

from models import landmarks_box
from models.game import Cards, Game, Player, Restriction, Rulings, Typed
from models.hexes import Hex
from models.landscape import Landscape
from models.tiles import FACES, Animal, Habitat, Tile
from scoring.landmarks import LANDMARK_LETTERS
from tests.builders import hexes

HABITATS = {habitat[0].upper(): habitat for habitat in Habitat}


def board(text):
    """From "bear (0,0)F (1,0)FFRRRR; empty (2,0); river (3,0)RRMMWW*".

    Each list starts with what stands on its tiles: an animal, a landmark or nothing. One initial
    is a tile's only habitat, six are its edges, and none means mountain. * marks a keystone, and
    - a plain tile that is none.
    """
    tiles = {}
    for piece, places in (part.split(maxsplit=1) for part in text.split(";")):
        for q, r, initials, mark in re.findall(r"\((-?\d+),(-?\d+)\)([A-Z]*)([*-]?)", places):
            tiles[Hex(int(q), int(r))] = Tile(
                tuple(HABITATS[initial] for initial in ((initials or "M") * 6)[:6]),
                Animal(piece) if piece in tuple(Animal) else None,
                Habitat(piece) if piece in tuple(Habitat) else None,
                {"*": True, "-": False}.get(mark),
            )
    return Landscape(tiles)


def typed_player(name, wildlife=(0,) * 5, corridors=(1,) * 5, nature=0, **more):
    """The numbers are in the order of the pad."""
    typed = Typed(
        dict(zip(Animal, wildlife, strict=False)),
        dict(zip(Habitat, corridors, strict=False)),
        **more,
    )
    return Player(name, nature_tokens=nature, typed=typed)


# The rulebook's worked example; its tiles are model-labelled.
RULEBOOK_LANDSCAPE = board(
    "fox (1,-2)PPPWWW (1,-1)PPMMMP (-1,3)F; hawk (2,-2)RPPPRR (1,1)MMWWWM (-1,2)FFFWWW "
    "(2,3)RRMMMR; empty (3,-2)PRRRPP (-1,1)FFFPPP (0,4)W; elk (0,-1)P (0,0)FFFPPP (0,2)WFFFWW "
    "(1,2)MWWWMM (2,2)RMMMRR; bear (2,-1)RRPPPR (3,-1)PPPFFF (0,3)WWWFFF (1,3)MMWWWM; salmon "
    "(1,0)PFFFPP (2,0)R (0,1)WWWFFF (2,1)MMMRRR"
)
RULEBOOK_GAME = Game(
    (
        Player("Ana", RULEBOOK_LANDSCAPE, 2),
        typed_player("Ben", (4, 9, 8, 8, 9), (5, 4, 3, 7, 7)),
        typed_player("Cy", (4, 9, 8, 5, 9), (6, 4, 8, 6, 7)),
    )
)

# A real solo game with the expansion, model-labelled from a photo.
LANDMARKS_LANDSCAPE = board(
    "bear (-1,0)PFFPPP (0,3)M (1,3)RRMMFF* (-3,4)RRPPPP (-2,4)R (0,4)M-; fox (0,0)WWPPFF* "
    "(-1,3)MMMWWW (-2,5)RRWWRR; hawk (-1,1)WWFFFF (0,2)MMRRRR (-1,4)RRWWMM* (-3,5)FFPPRR; elk "
    "(0,1)PPPWWP (-2,2)F (-1,2)WWFFWW (-3,3)MMPPFF* (-2,3)FPPPFF; salmon (-4,5)PWWRRP*; wetland"
    " (1,0)FPPWWF*; forest (-3,2)F-; prairie (-4,4)P-; mountain (1,4)PRRMMP; river (-1,5)FRRRRF"
)
LANDMARKS_PLAYER = Player("Ana", LANDMARKS_LANDSCAPE, 2, dict(zip(Habitat, "FBHIJ", strict=True)))
LANDMARKS_GAME = Game((LANDMARKS_PLAYER,), Cards(*"CBAEG"))

faces = st.sampled_from([*FACES, *(tile.edges for tile in landmarks_box.HABITAT_TILES)])


@st.composite
def landscapes(draw, species=None):
    """Crowded, and often with few species, so that groups and choices arise."""
    species = species or draw(st.lists(st.sampled_from(Animal), min_size=1, max_size=5))
    tiles = st.builds(Tile, faces, st.sampled_from([*species, None]), keystone=st.booleans())
    return Landscape(draw(st.dictionaries(hexes, tiles, min_size=10, max_size=20)))


cards = st.builds(Cards, *[st.sampled_from("ABCDEFG")] * 5)
rulings = st.builds(Rulings, *[st.booleans()] * 8)
landmark_cards = st.dictionaries(st.sampled_from(Habitat), st.sampled_from(LANDMARK_LETTERS))
players = st.builds(Player, st.just("A"), landscapes(), st.integers(0, 9), landmark_cards)
games = st.builds(
    Game,
    st.lists(players, min_size=1, max_size=2).map(tuple),
    cards,
    rulings,
    st.none() | st.builds(Restriction, st.integers(1, 4)),
)
