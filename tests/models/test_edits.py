import pytest

from models import edits
from models.errors import InputError
from models.game import Player
from models.hexes import Hex
from models.reading import LandscapeReading, PhotoReading, TileReading
from models.table import Seat, Shot
from models.tiles import Animal, Habitat, Tile, face
from tests.builders import FOREST

HERE, BESIDE, GAP = Hex(0, 0), Hex(1, 0), Hex(0, 1)
BEAR = Tile(FOREST, Animal.BEAR)


def shot():
    tiles = (
        TileReading(HERE, Tile(FOREST), (0, 0), 1, 1, 0.55, BEAR),
        TileReading(BESIDE, Tile(FOREST), (9, 0), 1, 1, 1, None),
    )
    gaps = (TileReading(GAP, BEAR, (5, 8), 0.2, 1, 1, None),)
    landscape = LandscapeReading(tiles, ((9, 0, 0), (0, 9, 0), (0, 0, 1)), gaps, ((40, 40),))
    return Shot("shot", "photo", PhotoReading((99, 99), (landscape,)))


@pytest.fixture
def seat():
    return Seat("seat", Player("Ana")).photographed(shot(), 0)


def test_painting_an_empty_place_adds_a_plain_tile(seat):
    assert edits.paint_half(seat, GAP, 2, Habitat.RIVER).player.landscape[GAP] == Tile(
        face(Habitat.RIVER)
    )


def test_each_edit_changes_only_its_own_part_of_a_tile(seat):
    seat = edits.paint_half(edits.set_animal(seat, HERE, Animal.FOX), HERE, 5, Habitat.RIVER)
    seat = edits.turn_tile(seat, HERE, 1)
    assert seat.player.landscape[HERE] == Tile(face(Habitat.RIVER, Habitat.FOREST), Animal.FOX)


def test_an_edit_to_a_removed_tile_says_so(seat):
    with pytest.raises(InputError, match="removed"):
        edits.set_animal(edits.put_tile(seat, HERE, None), HERE, Animal.ELK)


def test_doubts_offer_the_runner_up_until_they_are_settled(seat):
    assert list(seat.doubts().items()) == [(HERE, BEAR), (GAP, BEAR)]
    assert edits.confirm_place(edits.put_tile(seat, HERE, BEAR), GAP).doubts() == {}


def test_nature_from_a_photo_waits_for_confirming_and_a_given_count_survives_a_retake(seat):
    assert (seat.player.nature_tokens, seat.nature_confirmed) == (1, False)
    assert edits.add_nature(seat, 2).photographed(shot(), 0).player.nature_tokens == 3
    assert edits.add_nature(seat, -5).player.nature_tokens == 0
