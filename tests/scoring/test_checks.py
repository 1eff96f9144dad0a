import json
from dataclasses import replace

import pytest

from models.game import Game, Player
from models.hexes import Hex
from models.landscape import Landscape
from models.tiles import Animal, Habitat, Tile, face
from scoring.checks import check_game
from scoring.sheet import score_game
from tests.builders import game_of, landscape_from_json, row, sample_game, wildlife
from tests.shared_files import shared

# The renderer lays every starter on these places.
STARTER = (Hex(0, 0), Hex(-1, 1), Hex(0, 1))


@pytest.fixture
def legal():
    return sample_game().players[0].landscape


def only_finding(*landscapes):
    [finding] = check_game(game_of(*landscapes))
    return finding


def test_a_legal_game_raises_nothing():
    assert check_game(sample_game()) == []


@pytest.mark.parametrize("name", ["rulebook-example", "wood-daylight"])
def test_real_finished_landscapes_raise_nothing(name):
    tiles = json.loads(shared(f"photos/{name}.json").read_text())["tiles"]
    assert check_game(game_of(landscape_from_json(tiles))) == []


def test_a_missing_starter_tile_is_one_warning_for_count_starter_and_rivals(legal):
    finding = only_finding(legal.with_tile(STARTER[0], None), sample_game().players[1].landscape)
    for words in ("22 tiles", "counts differ", "no starter"):
        assert words in finding.message
    assert finding.seats == {0}
    assert STARTER[0] in finding.places(0)


def test_too_many_animals(legal):
    bare = next(place for place, tile in legal.items() if not tile.animal and not tile.is_keystone)
    messages = [
        f.message
        for f in check_game(game_of(legal.with_tile(bare, Tile(legal[bare].edges, Animal.FOX))))
    ]
    assert "21 animals" in messages[0]


def test_a_stray_tile_is_pointed_at(legal):
    outer = max(legal)
    finding = only_finding(legal.with_tile(outer, None).with_tile(Hex(40, 0), legal[outer]))
    assert "not joined" in finding.message
    assert Hex(40, 0) in finding.places(0)


def test_a_turned_starter_tile_is_pointed_at(legal):
    finding = only_finding(legal.with_tile(STARTER[1], legal[STARTER[1]].turned()))
    assert "no starter" in finding.message
    assert STARTER[1] in finding.places(0)


def test_a_missing_habitat_stands_for_the_missing_starter(legal):
    def drained(tile):
        return Tile(tuple(Habitat.FOREST if edge is Habitat.RIVER else edge for edge in tile.edges))

    messages = [
        f.message
        for f in check_game(game_of(Landscape((at, drained(tile)) for at, tile in legal.items())))
    ]
    assert "no river" in messages[0]
    assert not any("no starter" in message for message in messages)


def test_an_animal_that_no_such_tile_accepts(legal):
    place = max(legal.animals().keys() - STARTER)
    finding = only_finding(legal.with_tile(place, Tile(face(Habitat.MOUNTAIN), Animal.SALMON)))
    assert "salmon on mountain" in finding.message
    assert finding.places(0) == [place]


def test_more_nature_tokens_than_occupied_keystones():
    [finding] = check_game(Game((replace(sample_game().players[0], nature_tokens=15),)))
    assert "15 Nature tokens but only" in finding.message


def test_all_that_exceeds_the_box_is_one_warning(legal):
    finding = only_finding(legal, legal, legal, legal)
    assert "more than the box" in finding.message
    assert finding.seats == {0, 1, 2, 3}


def test_26_animals_are_scored_with_a_warning():
    game = Game((Player("A", wildlife(elk=row(26)), 26),))
    messages = " ".join(finding.message for finding in check_game(game))
    assert score_game(game)[0].wildlife[Animal.ELK].points == 83
    for words in (
        "26 animals",
        "26 elk tokens (the box has 20)",
        "26 Nature tokens (the box has 25)",
    ):
        assert words in messages
