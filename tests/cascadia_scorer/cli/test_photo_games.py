"""What the commands make of the cards and doubts that the reader reports."""

import json
from dataclasses import replace

import numpy as np
import pytest

from cascadia_scorer.cli import read
from models.advice import Advice
from models.hexes import Hex
from models.reading import CardReading, PhotoReading, TilePart
from models.tiles import Animal
from tests.builders import sample_path
from tests.cascadia_scorer.cli.running import NORTH, lines, run
from tests.shared_files import shared
from tests.vision.looks.seeing import EAST, ELK, SOUTH, WEST, look, middle, part
from tests.vision.looks.seeing import NORTH as NORTH_TILES
from tests.vision.looks.seeing import read as tile_read
from training.render.deal import legal_deals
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


def seen(one_look):
    return one_look.reading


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
    assert (
        "cards but no landscape"
        in command("score", [photo(whole), cards], "--cards", "AAAAA").stderr
    )


def warnings(result):
    return " ".join(lines(result)[0]["warnings"])


def scored(command, photos, *options):
    [line] = lines(command("score", photos, "--json", *options))
    return line


def test_the_cards_in_view_are_used_unless_others_are_given(command, whole):
    photos = [photo(whole, cards=five("AB?DA")), photo(cards=five("??C??"))]
    line = scored(command, photos)
    assert line == scored(command, photos, "--cards", "photo")
    assert ("".join(line["cards"].values()), line["settled"]) == ("ABCDA", True)
    assert set(scored(command, photos[:1], "--cards", "DDDDD")["cards"].values()) == {"D"}
    assert scored(command, [photo(whole, cards=[(None, "family")])])["cards"] == "family"


@pytest.mark.parametrize(
    ("foxes", "letters"), [([], "ABCD"), (["B", "C"], "BC"), ([None], "ABCDEFG")]
)
def test_a_card_that_is_not_known_is_scored_on_a_and_covered_by_the_range(
    command, whole, foxes, letters
):
    photos = [photo(whole, cards=[*five("BCDBA")[:4], *((Animal.FOX, it) for it in foxes)])]
    line = scored(command, photos)
    totals = [
        scored(command, photos, "--cards", f"BCDB{it}")["players"][0]["total"]
        for it in f"A{letters}"
    ]
    [player] = line["players"]
    assert (player["total"], player["total_range"]) == (totals[0], [min(totals), max(totals)])
    assert "The card for fox is not known, and is scored as A." in line["warnings"][-1]


def test_an_unsure_nature_count_gets_a_warning_unless_it_was_given(command, whole):
    unsure = [photo(replace(whole, nature_sure=False))]
    assert "--nature" in warnings(command("score", unsure, "--json"))
    assert "--nature" not in warnings(command("score", unsure, "--json", "--nature", "2"))
    assert "--nature" not in warnings(command("score", [photo(whole)], "--json"))


def test_advice_on_a_neighbours_landscape_is_left_out_with_it(command, whole):
    neighbour = seen(part(EAST, right=middle(EAST), advice=(Advice.CUT_OFF,)))
    text = warnings(command("score", [photo(whole, neighbour)], "--json"))
    assert "Left out 1 landscape" in text
    assert Advice.CUT_OFF.message not in text


def test_six_landscapes_are_a_game_and_seven_are_not(command):
    rng = np.random.default_rng(0)
    seven = [seen(look(legal_deals(rng, 1)[0].landscape)) for _ in range(7)]
    assert len(scored(command, [photo(*seven[:6]), photo(*seven[:6])])["players"]) == 6
    assert "at most 6 players" in command("score", [photo(*seven)]).stderr


def test_players_are_seated_as_they_first_appear_and_a_glimpse_does_not_count(command):
    glimpse = seen(part(WEST, right=middle(WEST)))
    photos = [
        photo(seen(look(EAST)), glimpse),
        *(photo(seen(look(it))) for it in (SOUTH, EAST, WEST)),
    ]
    options = ("--names", "Eve,Sam,Wes", "--nature", "0,3,1", "--cards", "AAAAA")
    line = scored(command, photos, *options)
    alone = scored(command, [photo(seen(look(it))) for it in (EAST, SOUTH, WEST)], *options)
    assert line["photos"] == [[NORTH] * count for count in (2, 1, 2)]
    assert line["players"] == alone["players"]


def test_a_name_too_many_is_told_which_photos_are_one_player(command, whole):
    result = command("score", [photo(whole)] * 2, "--names", "Ann,Ben")
    assert result.exit_code == 1
    assert "show one landscape" in " ".join(result.stderr.split())


@pytest.mark.parametrize("shared_columns", [0, 0.5])
def test_halves_that_cannot_be_joined_do_not_pass_for_two_sure_players(command, shared_columns):
    cut = middle(WEST)
    halves = part(WEST, right=cut), part(WEST, left=cut + 0.5 - shared_columns)
    photos = [photo(seen(look(EAST))), *(photo(seen(it)) for it in halves)]
    line = scored(command, photos, "--cards", "AAAAA")
    assert (line["settled"], line["players"][0]["total_range"]) == (False, None)
    assert "may be one landscape" in line["warnings"][0]


def test_a_landscape_too_far_to_read_leaves_the_game_open_until_it_is_added(command, whole):
    advice = (Advice.FAR_LANDSCAPE,)
    far = replace(photo(replace(whole, advice=advice)), advice=advice)
    alone = scored(command, [far], "--cards", "AAAAA")
    assert (alone["settled"], len(alone["warnings"])) == (False, 1)
    both = [far, photo(seen(look(WEST)))]
    line = scored(command, both, "--cards", "AAAAA", "--nature", "2,1")
    assert (line["settled"], line["warnings"]) == (True, [])


@pytest.mark.parametrize("others", [["forwarded"], ["mirrored"], ["sticker", "twice-in-a-chat"]])
def test_copies_of_a_photo_are_one_player(others):
    copies = [shared(f"files/pictures/north-{each}.jpg") for each in others]
    [player] = lines(run("score", "--json", *copies, NORTH))[0]["players"]
    assert (player["total"], player["nature"]) == (69, 2)


def test_read_says_what_it_could_not_see(command):
    covered = look(NORTH_TILES, tile_read(ELK, unseen=[TilePart.PIECE]), hidden=(Hex(9, 9),))
    [landscape] = lines(command("read", [photo(seen(covered))], "--json"))[0]["landscapes"]
    assert [it["unseen"] for it in landscape["tiles"] if it["unseen"]] == [["piece"]]
    assert landscape["hidden"] == [{"q": 9, "r": 9}]
    assert "not seen" in command("read", [photo(seen(covered))]).stdout


def test_another_game_gets_no_total(command):
    result = command("score", [replace(photo(), advice=(Advice.OTHER_GAME,))])
    assert (result.exit_code, result.stdout) == (1, "")
    assert "does not look like Cascadia" in " ".join(result.stderr.split())


def test_a_bare_starter_in_another_photo_gives_its_cards_and_no_player():
    set_up = str(shared("scenes/starter-and-market.jpg"))
    scored = json.loads(run("score", NORTH, set_up, "--json").stdout)
    assert (len(scored["players"]), scored["cards"]["bear"]) == (1, "D")
