"""Small landscapes and games for tests."""

import json
from importlib.resources import files

from hypothesis import strategies as st

from models.game import Cards, Game, Player, Rulings, Variant
from models.game_file import load_game
from models.hexes import Hex
from models.landscape import Landscape
from models.tiles import FACES, Animal, Habitat, Tile, face

FOREST = face(Habitat.FOREST)


def places(text):
    """From "0,0 1,0"."""
    return [Hex(*map(int, pair.split(","))) for pair in text.split()]


def row(length, r=0):
    return " ".join(f"{q},{r}" for q in range(length))


def wildlife(**species):
    """Forest tiles with animals, as in wildlife(elk="0,0 1,0")."""
    return Landscape(
        (place, Tile(FOREST, Animal(animal)))
        for animal, text in species.items()
        for place in places(text)
    )


def forest(size):
    return Landscape((place, Tile(FOREST)) for place in places(row(size)))


def game_of(*landscapes, **rules):
    return Game(
        tuple(Player(name, each) for name, each in zip("ABCD", landscapes, strict=False)), **rules
    )


def game_bytes(**document):
    return json.dumps({"format": "cascadia-game", "version": 1, **document}).encode()


def landscape_from_json(tiles):
    return load_game(game_bytes(players=[{"tiles": tiles}])).players[0].landscape


def sample_path(name):
    return files("sample_photos") / name


def sample_game():
    return load_game(sample_path("render-game.json").read_bytes())


def same_but_for_pose(first, second):
    """Whether two landscapes differ only by a turn and a shift."""

    def anchored(landscape):
        q, r = min(landscape)
        return landscape.shifted(-q, -r)

    return any(anchored(first.turned(steps)) == anchored(second) for steps in range(6))


hexes = st.builds(Hex, st.integers(-2, 2), st.integers(-2, 2))


@st.composite
def landscapes(draw):
    """Crowded, and often with few species, so that groups and choices arise."""
    species = draw(st.lists(st.sampled_from(Animal), min_size=1, max_size=5))
    tiles = st.builds(Tile, st.sampled_from(FACES), st.sampled_from([*species, None]))
    return Landscape(draw(st.dictionaries(hexes, tiles, min_size=6, max_size=20)))


cards = st.builds(Cards, *[st.sampled_from("ABCD")] * 5) | st.sampled_from(Variant)
rulings = st.builds(Rulings, *[st.booleans()] * 4)
names = st.text(min_size=1, max_size=12).map(lambda name: Player(name).name.strip() or "A")
players = st.builds(Player, names, landscapes(), st.integers(0, 9))
games = st.builds(Game, st.lists(players, min_size=1, max_size=4).map(tuple), cards, rulings)
