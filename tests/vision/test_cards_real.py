"""Other people's photos of cards, from ../shared. The reader is never trained on them."""

from collections import Counter

import pytest

from benchmarks.cards import judge, read_image, real_photos
from models.reading import CardReading
from models.tiles import Animal
from tests.shared_files import shared
from vision.cards.layout import Card


@pytest.fixture(scope="module")
def photos():
    return real_photos(shared(""))


def total(photos):
    return sum((judge(photo.cards, read_image(photo.image)) for photo in photos), Counter())


def test_a_letter_on_an_expansion_card_is_judged_wrong():
    cards = [Card(Animal.HAWK, "E"), Card(Animal.FOX, "A"), Card(Animal.ELK, "B")]
    read = [CardReading(Animal.HAWK, "C", 1, (0, 0)), CardReading(Animal.FOX, "A", 1, (0, 0))]
    assert +judge(cards, read) == {"cards": 3, "known": 2, "right": 1, "wrong": 1, "unseen": 1}


@pytest.mark.parametrize("group", ["retail", "single cards"])
def test_nearly_all_letters_are_right_and_none_is_wrong(photos, group):
    count = total(photos[group])
    assert count["right"] >= 0.95 * count["known"] > 0
    assert count["wrong"] == count["false"] == 0


def test_prototypes_get_no_wrong_letter(photos):
    count = total(photos["prototypes"])
    assert count["wrong"] == 0 and count["unseen"] <= 1


def test_photos_without_cards_give_none(photos):
    assert len(photos["no cards"]) > 5
    assert total(photos["no cards"])["false"] == 0
