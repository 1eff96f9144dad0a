"""What the commands make of the cards and doubts that the reader reports."""

from dataclasses import replace

import pytest

from cascadia_scorer.cli import read
from models.advice import Advice
from models.reading import CardReading, PhotoReading
from models.tiles import Animal
from tests.builders import sample_path
from tests.cascadia_scorer.cli.running import NORTH, lines, run
from vision.decoding import decode_photo
from vision.reader import read_photo


@pytest.fixture(scope="module")
def whole():
    [landscape] = read_photo(decode_photo(sample_path("render-north.jpg").read_bytes())).landscapes
    return replace(landscape, nature_sure=True, advice=())


@pytest.fixture
def command(monkeypatch):
    """Runs with a photo for each reading given."""

    def command(name, readings, *options):
        remaining = iter(readings)
        monkeypatch.setattr(read, "read_photo", lambda photo: next(remaining))
        return run(name, *[NORTH] * len(readings), *options)

    return command


def photo(*landscapes, cards=()):
    seen = tuple(CardReading(species, letter, 0.98765, (10.04, 20)) for species, letter in cards)
    return PhotoReading.of((1400, 1400), landscapes, seen)


def five(letters):
    return [
        (animal, letter.strip("?") or None) for animal, letter in zip(Animal, letters, strict=True)
    ]


def test_read_lists_the_cards_of_a_photo_with_no_landscape(command, tmp_path):
    cards = photo(cards=[(Animal.ELK, "C"), (Animal.FOX, None), (None, "family")])
    [line] = lines(command("read", [cards], "--json"))
    assert line["landscapes"] == []
    assert line["cards"][0] == {
        "species": "elk",
        "letter": "C",
        "confidence": 0.9877,
        "center": [10.0, 20],
    }
    result = command("read", [cards], "--overlay", tmp_path / "cards.png")
    assert result.exit_code == 0
    assert "cards: Elk C, Fox ?, Family" in result.stdout


@pytest.mark.parametrize(
    ("cards", "chosen"),
    [(five("ABCDA"), dict(five("ABCDA"))), ([(None, "intermediate")], "intermediate")],
)
def test_cards_come_from_any_of_the_photos(command, whole, cards, chosen):
    photos = [photo(whole, cards=cards[:2]), photo(cards=cards[1:] or cards)]
    [line] = lines(command("score", photos, "--json", "--cards", "Photo"))
    assert (line["cards"], len(line["players"])) == (chosen, 1)


@pytest.mark.parametrize(
    ("cards", "cause"),
    [
        (five("A?CDA")[:4], "cards for elk and fox are missing"),
        ([*five("ABCDA"), (Animal.HAWK, "B")], "more than one hawk card: B and D"),
    ],
)
def test_cards_are_never_guessed(command, whole, cards, cause):
    result = command("score", [photo(whole, cards=cards)], "--json", "--cards", "photo")
    assert result.exit_code == 1
    assert cause in lines(result)[0]["error"]


def test_cards_alone_make_no_game(command, whole):
    cards = photo(cards=five("ABCDA"))
    assert "No landscape" in command("score", [cards], "--cards", "photo").stderr
    assert "cards but no landscape" in command("score", [photo(whole), cards]).stderr


def warnings(result):
    return " ".join(lines(result)[0]["warnings"])


def test_other_cards_in_view_get_a_warning_unless_cards_were_given(command, whole):
    others = [photo(whole, cards=five("AB?AD"))]
    result = command("score", others, "--json")
    assert set(lines(result)[0]["cards"].values()) == {"A"}
    assert "the photos show Elk B and Fox D" in warnings(result)
    assert "photos show" not in warnings(command("score", others, "--json", "--cards", "AAAAA"))
    assert "photos show" not in warnings(
        command("score", [photo(whole, cards=five("AA?AA"))], "--json")
    )


def test_an_unsure_nature_count_gets_a_warning_unless_it_was_given(command, whole):
    unsure = [photo(replace(whole, nature_sure=False))]
    assert "--nature" in warnings(command("score", unsure, "--json"))
    assert "--nature" not in warnings(command("score", unsure, "--json", "--nature", "2"))
    assert "--nature" not in warnings(command("score", [photo(whole)], "--json"))


def test_advice_on_a_neighbours_landscape_is_left_out_with_it(command, whole):
    neighbour = replace(whole, cut_off=True, advice=(Advice.CUT_OFF,))
    text = warnings(command("score", [photo(whole, neighbour)], "--json"))
    assert "Left out 1 landscape" in text
    assert Advice.CUT_OFF.message not in text


def test_six_landscapes_are_a_game_and_seven_are_not(command, whole):
    assert len(lines(command("score", [photo(*[whole] * 6)], "--json"))[0]["players"]) == 6
    assert "at most 6 players" in command("score", [photo(*[whole] * 7)]).stderr
