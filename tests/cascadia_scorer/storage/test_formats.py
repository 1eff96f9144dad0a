"""What is stored comes back equal, and what was stored once goes on opening."""

from dataclasses import replace

import pytest

from cascadia_scorer.storage.formats import holdings, readings, setups
from models.advice import Advice
from models.game import Cards, Restriction, Rulings, Scenario, Typed, Variant
from models.hexes import Hex
from models.holding import Holding
from models.landscape import Landscape
from models.reading import CardReading, LandscapeReading, TileReading
from models.setup import Setup, Source
from models.tiles import Animal, Habitat, Tile, face

TILE = Tile(face(Habitat.FOREST, Habitat.RIVER), landmark=Habitat.RIVER, keystone=True)
HOLDING = Holding(
    Landscape({Hex(1, -2): TILE}),
    3,
    {Habitat.RIVER: "I"},
    Typed({Animal.BEAR: 0}, {Habitat.FOREST: 6}, {Habitat.RIVER: 4}, -2),
    0,
    settled=frozenset({Hex(0, 0)}),
    nature_given=True,
)
SETUP = Setup(
    Cards(hawk="G"),
    Variant.FAMILY,
    Rulings(lone_hawks=False),
    Restriction(6),
    Cards(fox="B"),
    expansion=True,
    sources={Animal.ELK: Source.CONTESTED},
    seen={Animal.ELK: "AB"},
    variant_source=Source.PLAYER,
)


def test_a_holding_has_one_stored_form():
    stored = (
        '{"tiles":[[1,-2,["FFFRRR",null,"river",true]]],"nature":3,"nature_given":true,'
        '"settled":[[0,0]],"landmark_cards":{"river":"I"},"typed_wildlife":{"bear":0},'
        '"typed_corridors":{"forest":6},"typed_landmarks":{"river":4},"extra":-2,"card_set":0}'
    )
    assert (holdings.dump_holding(HOLDING), holdings.parse_holding(stored)) == (stored, HOLDING)


@pytest.mark.parametrize("setup", [Setup(), SETUP, replace(SETUP, challenge=Scenario(15))])
def test_a_setup_comes_back_equal(setup):
    assert setups.parse_setup(setups.dump_setup(setup)) == setup


def test_a_reading_and_its_notes_come_back_equal():
    read = TileReading(Hex(0, 1), TILE, (1.5, 2.25), 0.9, 0.8, 0.7, TILE.turned())
    reading = LandscapeReading(
        (read,), ((1.0, 0.0, 0.1),) * 3, (read,), ((4.0, 5.0),), True, True, (Advice.CUT_OFF,)
    )
    notes = ((CardReading(Animal.FOX, None, 0.5, (1.0, 2.0)),), (Advice.DARK,))
    assert readings.parse_reading(readings.dump_reading(reading)) == reading
    assert readings.parse_notes(readings.dump_notes(*notes)) == notes
