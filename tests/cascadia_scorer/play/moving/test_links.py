"""A link holds a whole game, and one that is cut or altered is refused."""

from dataclasses import replace

import pytest
from hypothesis import given

from cascadia_scorer.play.moving import links
from cascadia_scorer.play.moving.copies import Copy
from cascadia_scorer.play.moving.links import copies_in, link_to, link_to_all
from cascadia_scorer.play.moving.reports import Outcome
from models.errors import InputError
from models.game import Game, Player
from models.game_marks import Marks
from models.hexes import Hex
from models.landscape import Landscape
from models.tiles import FACES, Animal, Habitat, Tile
from tests import builders
from tests.builders import sample_game
from tests.cascadia_scorer.play.moving.stores import dealt, every_game, opened

ADDRESS = "https://example.org/cascadia/"
SAMPLE = Copy(sample_game(), Marks("1f2e", note="In the pub"))
LINK = link_to(ADDRESS, [SAMPLE])
EVERY_TILE = Landscape(
    [
        *((Hex(q, 0), Tile(face, [None, *Animal][q % 6])) for q, face in enumerate(FACES)),
        (Hex(-9, 7), Tile((*Habitat, Habitat.RIVER), Animal.FOX, Habitat.FOREST, True)),
        (Hex(-8, 7), Tile(FACES[0], None, Habitat.RIVER, False)),
    ]
)
FIRST_LINK = (
    "https://example.org/cascadia/?game=sent#G1PY3DG7652FEU5QTADAANBK5IFPKDMKKUQZ3GGCWIUAZASTSN"
    "ED4UMZNI4CXVAJHJRE6AMF6TLVEUQSG4PKC7P7UUSHKZYHFUBZ3K3A6UHL4EPVXBPT53337NU3EI5ZPYACEEJTBCVI"
    "X7BCTDTLYFIZQ2YEN442OB55RPIAZ6OFESXDTFVVP3BQMAZJOJDKS6IEG6XVHAUZOOWDO4MKF5VXERV33OADX3GTQH"
    "W6OQI54MEZYK3GI56E3Q6GBPEXEQUKLMBQ3TWL4UZDTMZ4VPVGKIC6YTDJZ22JRYBENZHREYNSPQA4"
)
"""As the first release with links wrote it. It must always open."""


@given(builders.games)
def test_a_game_survives_its_link(game):
    assert copies_in(link_to(ADDRESS, [Copy(game, Marks())]))[0].game == game


def test_a_link_of_an_earlier_release_opens():
    [copy] = copies_in(FIRST_LINK)
    assert (copy.game, copy.marks) == (Game((Player("Zoë", EVERY_TILE, 3),)), Marks("1f2e"))


def test_the_server_sees_nothing_of_the_game():
    assert LINK.partition("#")[0] == f"{ADDRESS}?game=sent"


@pytest.mark.parametrize(
    "text",
    [
        f"Look at this: {LINK} and tell me who won.",
        "\r\n".join(LINK[at : at + 70] for at in range(0, len(LINK), 70)),
        LINK.lower(),
        LINK.replace("#", "&utm_source=chat#") + ").",
    ],
    ids=["in a message", "wrapped", "lower case", "tracked"],
)
def test_a_link_opens_as_people_pass_it_on(text):
    assert copies_in(text) == (SAMPLE,)


def test_a_link_that_is_cut_anywhere_is_refused():
    for end in range(LINK.index("#"), len(LINK) - 1):
        with pytest.raises(InputError, match="cut short or has been changed"):
            copies_in(LINK[:end])


def test_no_changed_letter_gives_another_game():
    refused = 0
    for at in range(LINK.index("#") + 3, len(LINK)):
        try:
            assert copies_in(LINK[:at] + "AB"[LINK[at] == "A"] + LINK[at + 1 :]) == (SAMPLE,)
        except InputError:
            refused += 1
    assert refused > 0.95 * len(LINK.partition("#")[2])


def test_a_link_from_a_newer_release_says_so():
    with pytest.raises(InputError, match="newer"):
        copies_in(LINK.replace("#G1", "#G2"))


def test_one_link_carries_all_games_open_ones_too(ana, club):
    ana.play(Ana=dealt(1)), ana.play(Ana=dealt(2)), ana.fill(Ben=dealt(3)), ana.start()
    assert opened(club, link_to_all(ana, ADDRESS)) == {Outcome.ADDED: 3}
    assert sorted(it.is_finished for it in every_game(club)) == [False, True, True]


def test_a_link_that_could_not_be_opened_is_not_made(monkeypatch):
    monkeypatch.setattr(links, "MOST_GAMES", 2)
    with pytest.raises(InputError, match="Save a backup"):
        link_to(ADDRESS, [replace(SAMPLE, marks=Marks(str(it))) for it in range(3)])
