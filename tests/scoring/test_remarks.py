from dataclasses import replace

import pytest
from hypothesis import given

from models.game import Cards, Game, Player, Typed
from models.hexes import Hex
from models.tiles import Animal, Habitat
from scoring.costly_tokens import costliest_token
from scoring.remarks import remarks
from scoring.scored_game import score_table
from scoring.sheet import score_game
from tests.scoring import boards
from tests.scoring.boards import RULEBOOK_GAME, board, typed_player

FOUR_BEARS = board("bear (0,0)FFFRRR (1,0)F (2,0)F (3,0)F")
FOUR_KEYSTONES = board("bear (0,0)F (1,0)F (2,0)F (3,0)F")


def said(*players):
    return remarks(score_table(Game(players, Cards(bear="B")), finished=True))


def costs(player):
    return [each for each in said(player) if each.message.kind == "remark.costly_token"]


def test_nothing_is_said_before_the_end():
    assert remarks(score_table(RULEBOOK_GAME, finished=False)) == ()


def test_a_fourth_bear():
    [remark] = costs(Player("Ana", FOUR_BEARS))
    assert remark.message == "This bear spoils a pattern, and cost Ana 10 points."
    assert (remark.seat, remark.hexes) == (0, {Hex(0, 0)})


def test_a_token_on_a_keystone_takes_its_nature_token_with_it():
    [remark] = costs(Player("Ana", FOUR_KEYSTONES, 1))
    assert remark.message.arguments["count"] == 9


def test_a_token_whose_nature_token_was_spent_is_not_blamed():
    assert costs(Player("Ana", FOUR_KEYSTONES, 0)) == []


def test_a_typed_over_species_is_not_blamed():
    assert costs(Player("Ana", FOUR_BEARS, typed=Typed({Animal.BEAR: 0}))) == []


def test_landmark_points_count_against_the_gain():
    [remark] = costs(Player("Ana", FOUR_BEARS, 0, {Habitat.FOREST: "A"}))
    assert remark.message.arguments["count"] == 9


@given(boards.games)
def test_a_cost_is_what_scoring_again_gives(game):
    player, *others = game.players
    if token := costliest_token(game, player):
        tile = player.landscape[token.place]
        without = replace(
            player,
            landscape=player.landscape.with_tile(token.place, replace(tile, animal=None)),
            nature_tokens=player.nature_tokens - tile.is_keystone,
        )
        again = score_game(replace(game, players=(without, *others)))
        assert again[0].total - score_game(game)[0].total == token.cost > 0


@pytest.mark.parametrize(
    ("winner", "sentence"),
    [
        (
            typed_player("A", (30,), (4, 5)),
            "A won it on wildlife: 10 points more than B.",
        ),
        (
            typed_player("A", (19,), (9, 5)),
            "A won it on habitats: 6 points more than B.",
        ),
        (
            typed_player("A", (18,), (6, 5)),
            "Majority bonuses won it for A: without them, B would have come first.",
        ),
        (
            typed_player("A", (18,), (5, 5), 3),
            "Nature tokens won it: before they were counted, A was 2 points behind B.",
        ),
        (
            typed_player("A", (20,), (5, 5), landmarks={Habitat.RIVER: 3}),
            "A won it on landmark cards: 3 points more than B.",
        ),
    ],
)
def test_where_the_game_was_won(winner, sentence):
    [remark] = said(typed_player("B", (20,), (5, 5)), winner)
    assert (remark.message, remark.seat) == (sentence, 1)


def test_the_best_single_award():
    [remark] = said(Player("Ana", board("salmon (0,0) (1,0) (2,0); elk (5,0)")))
    assert remark.message.endswith("Ana’s salmon: run of 3 (8).")
    assert len(remark.hexes) == 3
