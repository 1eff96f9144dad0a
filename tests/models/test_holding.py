from models.game import Typed
from models.hexes import Hex
from models.holding import Holding
from models.photos import Sighting, number_among
from models.tiles import Animal, Habitat, Tile
from tests.builders import FOREST, forest
from tests.cascadia_scorer.play.tables import reading_of

FOX = Tile(FOREST, Animal.FOX)


def seen(reading):
    return Sighting("sighting", "photo", 1, (99, 99), reading)


def test_a_nature_count_is_read_until_a_player_gives_it():
    sighting = seen(reading_of(forest(3), nature=2))
    counts = [Holding(nature_given=it).photographed(sighting).nature_tokens for it in (False, True)]
    assert counts == [2, 0]


def test_a_photo_replaces_a_dictated_score_but_not_a_cell_that_was_typed_over():
    typed, sighting = Typed({Animal.BEAR: 11}, extra=3), seen(reading_of(forest(3)))
    assert Holding(typed=typed).photographed(sighting).typed == Typed(extra=3)
    assert Holding(forest(2), typed=typed).photographed(sighting).typed == typed


def test_each_landmark_needs_a_card_or_a_typed_number():
    holding = Holding(
        landmark_cards={Habitat.FOREST: "A"}, typed=Typed(landmarks={Habitat.RIVER: 0})
    )
    for q, habitat in enumerate((Habitat.FOREST, Habitat.RIVER, Habitat.PRAIRIE)):
        holding = holding.with_tile(Hex(q, 0), Tile(FOREST, landmark=habitat))
    assert holding.landmarks_without_cards() == [Habitat.PRAIRIE]


def test_a_new_reading_takes_the_number_of_the_landscape_that_it_lies_on():
    known = [(1, reading_of(forest(9))), (2, reading_of(forest(9), spot=1))]
    assert [number_among(known, reading_of(forest(7), spot=it)) for it in range(3)] == [1, 2, 3]
    assert number_among(known, reading_of(forest(9).shifted(8, 0))) == 3
