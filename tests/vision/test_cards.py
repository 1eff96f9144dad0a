"""The card reader, on cards that we draw ourselves."""

from importlib.resources import files

import cv2
import numpy as np
import pytest

from models.tiles import Animal
from sample_photos import sample_photo
from training.art.supply import Supply
from training.cards.faces import paint_card, paint_landmark_card
from vision.cards import read_cards
from vision.cards.classifier import Chances
from vision.cards.finder import pose_from, pose_numbers
from vision.cards.layout import ANIMALS, KNOWN_CARDS, SPECIES, Card
from vision.cards.poses import moved, shifts_between
from vision.cards.reader import card_reading
from vision.decoding import decode_photo
from vision.geometry import affine
from vision.photo import Photo

TABLE = (0.55, 0.42, 0.3)
FIVE = [Card(animal, letter) for animal, letter in zip(ANIMALS, "CADBA", strict=True)]


def painted(cards):
    rng = np.random.default_rng(5)
    supply = Supply(rng)
    return [paint_card(rng, supply, card) for card in cards]


def photo_of(sprites, size=(1400, 700), step=170, degrees=0, reduction=1):
    """A row of cards 140 pixels wide, and the centre of each in the full photo."""
    picture = np.full((size[1], size[0], 3), TABLE, np.float32)
    turn = cv2.getRotationMatrix2D((size[0] / 2, size[1] / 2), degrees, 1)
    centers = []
    for index, sprite in enumerate(sprites):
        center = np.divide(size, 2) + np.array([(index - (len(sprites) - 1) / 2) * step, 0])
        laid = cv2.warpAffine(sprite, turn @ affine(np.eye(2), center - len(sprite) / 2), size)
        picture += (laid[..., :3] - picture) * laid[..., 3:]
        centers.append(turn @ (*center, 1) * reduction)
    pixels = (picture.clip(0, 1) * 255).astype(np.uint8)
    return Photo(pixels, (size[0] * reduction, size[1] * reduction)), centers


def names(readings):
    return [Card(each.species, each.letter) for each in readings]


@pytest.mark.parametrize("first", range(0, len(KNOWN_CARDS), 8))
def test_every_card_is_read_from_left_to_right(first):
    cards = list(KNOWN_CARDS[first : first + 8])
    assert names(read_cards(photo_of(painted(cards))[0])) == cards


@pytest.mark.parametrize("degrees", [35, 90, 180, 250])
def test_cards_may_lie_any_way_up(degrees):
    photo, _ = photo_of(painted(FIVE), (1000, 1000), degrees=degrees)
    assert sorted(names(read_cards(photo))) == sorted(FIVE)


def test_cards_may_overlap_a_little():
    assert names(read_cards(photo_of(painted(FIVE), step=130)[0])) == FIVE


def test_one_card_may_fill_the_frame():
    assert names(read_cards(photo_of(painted(FIVE[:1]), (170, 260))[0])) == FIVE[:1]


def test_centres_are_in_pixels_of_the_full_photo():
    photo, centers = photo_of(painted(FIVE), degrees=10, reduction=3)
    assert np.allclose([each.center for each in read_cards(photo)], centers, atol=20)


def test_cards_of_other_sets_are_seen_but_get_no_letter():
    unknown = [Card(animal, None) for animal in ANIMALS]
    assert names(read_cards(photo_of(painted(unknown))[0])) == unknown


def test_a_card_too_small_to_show_the_expansions_mark_gets_no_letter():
    small = cv2.resize(photo_of(painted(FIVE))[0].pixels, (450, 225), interpolation=cv2.INTER_AREA)
    assert names(read_cards(Photo(small, (450, 225)))) == [Card(each, None) for each in ANIMALS]


def test_landmark_cards_are_no_scoring_cards():
    rng = np.random.default_rng(5)
    sprites = [paint_landmark_card(rng, Supply(rng)) for _ in range(6)]
    assert read_cards(photo_of(sprites)[0]) == ()


def test_a_landscape_shows_no_cards():
    assert read_cards(decode_photo(sample_photo("North"))) == ()


@pytest.mark.parametrize("shape", [(1, 1), (2, 1600), (1600, 3), (300, 400)])
@pytest.mark.parametrize("grey", [0, 255])
def test_a_blank_photo_of_any_shape_shows_no_cards(shape, grey):
    assert read_cards(Photo(np.full((*shape, 3), grey, np.uint8), shape[::-1])) == ()


@pytest.mark.parametrize(
    ("disc", "chance", "letter"),
    [(Animal.FOX, 0.99, "B"), (Animal.FOX, 0.7, None), (Animal.SALMON, 0.99, None)],
    ids=["sure", "in doubt", "the disc disagrees"],
)
def test_a_letter_needs_a_sure_panel_and_its_own_disc(disc, chance, letter):
    cards = [chance if card == Card(Animal.FOX, "B") else 0 for card in KNOWN_CARDS]
    species = np.array([each == disc for each in SPECIES], float)
    read = card_reading(Chances(1, species, np.array([*cards, 1 - chance])), (0, 0))
    assert (read.species, read.letter) == (disc, letter)


def test_a_pose_survives_the_networks_numbers():
    pose, cell = affine([[0.5, -0.3], [0.2, 0.6]], (40, 9)), np.array([35.5, 67.5])
    assert np.allclose(pose_from(pose_numbers(pose, cell[None])[0], cell), pose)
    bent = moved(pose, np.array([(1, 2), (-3, 0), (0, 4), (2, -2)]))
    assert np.allclose(shifts_between(moved(pose, shifts_between(pose, bent)), bent), 0, atol=1e-3)


def test_the_weights_are_small():
    weights = [each for each in (files("vision") / "weights").iterdir() if "card" in each.name]
    assert 0 < sum(len(each.read_bytes()) for each in weights) < 3.5e6
