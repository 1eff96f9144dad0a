import pytest

from models.game import Game, Player, Restriction, Rulings
from models.hexes import Hex
from models.landscape import Landscape
from models.tiles import Habitat, Tile, face
from scoring.achievements import earned
from scoring.corridors import score_corridor
from scoring.scored_game import score_table
from scoring.sheet import score_game, solo_rating
from tests.builders import FOREST, forest, game_of
from tests.scoring.boards import LANDMARKS_GAME, LANDMARKS_PLAYER, typed_player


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


@pytest.mark.parametrize(
    ("restriction", "typed", "rows"),
    [
        (2, (3, 5, 4, 3, 7), [0, 0, 0, 0, 0]),
        (3, (3, 5, 4, 6, 7), [3, 0, 0, 6, 0]),
        (4, (3, 5, 4, 3, 7), [0, 5, 0, 0, 7]),
        (5, (3, 5, 4, 3, 7), [3, 5, 4, 3, 7]),
    ],
)
def test_a_restriction_applies_to_typed_rows(restriction, typed, rows):
    game = Game((typed_player("A", corridors=typed),), challenge=Restriction(restriction))
    [sheet] = score_game(game)
    assert [score.points for score in sheet.corridors.values()] == rows


@pytest.mark.parametrize(("largest", "achievements"), [(1, ["restriction-2"]), (2, [])])
def test_a_typed_corridor_can_show_that_restriction_2_was_broken(largest, achievements):
    players = (typed_player("A", corridors=[largest] * 5, nature=1), typed_player("B"))
    assert (
        earned(score_table(Game(players, challenge=Restriction(2)), finished=True), 0)
        == achievements
    )


def test_each_landmark_reason_names_its_card():
    [sheet] = score_game(LANDMARKS_GAME)
    for habitat, letter in LANDMARKS_PLAYER.landmark_cards.items():
        reasons = [part.reason for part in sheet.landmarks[habitat].parts]
        assert {it.split(":")[0] for it in reasons} == {f"{habitat.title()} card {letter}"}
