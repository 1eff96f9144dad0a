import pytest

from models.game import Game, Player, Rulings
from models.hexes import Hex
from models.landscape import Landscape
from models.tiles import Animal, Habitat, Tile, face
from scoring.corridors import score_corridor
from scoring.sheet import score_game, solo_rating
from scoring.stakes import Stakes, stakes
from tests.builders import FOREST, forest, game_of


def bonuses(sizes, **rules):
    sheet = score_game(game_of(*map(forest, sizes), **rules))
    return [player.bonuses[Habitat.FOREST].points for player in sheet]


@pytest.mark.parametrize(
    ("sizes", "expected"),
    [
        ([7], [2]),
        ([6], [0]),
        ([10, 9], [2, 0]),
        ([6, 4], [2, 0]),
        ([5, 5], [1, 1]),
        ([0, 0], [0, 0]),
        ([7, 3, 8], [1, 0, 3]),
        ([8, 5, 5], [3, 0, 0]),
        ([6, 5, 6], [2, 0, 2]),
        ([4, 4, 4], [1, 1, 1]),
        ([4, 4, 4, 4], [1, 1, 1, 1]),
        ([4, 4, 4, 3], [1, 1, 1, 0]),
        ([9, 5, 5, 2], [3, 0, 0, 0]),
        ([9, 0, 0], [3, 0, 0]),
    ],
)
def test_majority_bonuses(sizes, expected):
    assert bonuses(sizes) == expected


def test_majorities_can_be_switched_off():
    assert bonuses([9, 2], rulings=Rulings(majorities=False)) == [0, 0]


@pytest.mark.parametrize(("turn", "size"), [(2, 2), (5, 1)])
def test_a_corridor_needs_the_habitat_on_both_sides_of_an_edge(turn, size):
    beside = Tile(face(Habitat.FOREST, Habitat.RIVER, turn))
    landscape = Landscape({Hex(0, 0): Tile(FOREST), Hex(1, 0): beside})
    assert score_corridor(landscape, Habitat.FOREST).points == size


def test_a_tie_goes_to_nature_tokens_and_is_otherwise_shared():
    players = (Player("A", forest(4), 0), Player("B", forest(2), 2), Player("C", forest(2), 2))
    sheet = score_game(Game(players, rulings=Rulings(majorities=False)))
    assert [(p.total, p.rank, p.winner) for p in sheet] == [
        (4, 3, False),
        (4, 1, True),
        (4, 1, True),
    ]


@pytest.mark.parametrize(
    ("total", "rating"), [(59, None), (60, "Good start"), (99, "Excellent"), (130, "Ascended")]
)
def test_solo_rating(total, rating):
    assert solo_rating(total) == rating


def test_stakes_tell_a_changed_winner_from_a_changed_total():
    game = game_of(forest(5), forest(4))
    sheet = score_game(game)
    assert stakes(game, sheet, 0, Hex(2, 0), None) is Stakes.THE_WINNER
    assert stakes(game, sheet, 0, Hex(2, 0), Tile(FOREST, Animal.ELK)) is Stakes.A_TOTAL
    assert stakes(game, sheet, 0, Hex(2, 0), Tile(FOREST, Animal.BEAR)) is Stakes.NOTHING
