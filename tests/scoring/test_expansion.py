import json
from pathlib import Path

import pytest

from models.errors import InputError
from models.game import Cards, Game, Player, Rulings
from models.hexes import Hex
from models.landscape import Landscape
from models.tiles import Animal, Habitat, Tile
from scoring.landmarks import LANDMARK_LETTERS, landmark_rule
from scoring.sheet import score_game
from tests.scoring.boards import LANDMARKS_GAME, board
from tests.shared_files import shared

LINES = (Path(__file__).parent / "answers/expansion.txt").read_text().splitlines()
CASES = [line.split(" | ")[:3] for line in LINES if not line.startswith("#")]


def score(card, landscape, **rulings):
    kind, letter = card.split()
    if kind in tuple(Animal):
        game = Game((Player("A", landscape),), Cards(**{kind: letter}), Rulings(**rulings))
        return score_game(game)[0].wildlife[kind]
    [sheet] = score_game(Game((Player("A", landscape, 0, {Habitat(kind): letter}),)))
    return sheet.corridors[kind] if letter in "IJ" else sheet.landmarks[kind]


@pytest.mark.parametrize(("card", "value", "text"), CASES, ids=[case[0] for case in CASES])
def test_known_answers(card, value, text):
    assert score(card, board(text)).points == int(value)


def test_the_41_reference_boards():
    def tile(edges, animal, keystone, **_):
        return Tile(tuple(map(Habitat, edges)), animal and Animal(animal), keystone=keystone)

    cases = json.loads(shared("rules/landmarks_tiles.json").read_text())["cases"]
    assert len(cases) == 41
    for case in cases:
        landscape = Landscape((Hex(each["q"], each["r"]), tile(**each)) for each in case["tiles"])
        assert score(case["card"], landscape).points == case["value"], case


def test_a_real_table():
    def points(row):
        return [score.points for score in row.values()]

    [ana] = score_game(LANDMARKS_GAME)
    assert points(ana.wildlife) == [18, 15, 2, 14, 10]
    assert points(ana.corridors) == [7, 7, 6, 7, 8]
    assert points(ana.bonuses) == [2, 2, 0, 2, 2]
    assert points(ana.landmarks) == [6, 4, 6, 0, 0]
    assert (ana.wildlife_total, ana.habitat_total, ana.landmark_total) == (59, 43, 16)
    assert ana.total == 120


@pytest.mark.parametrize(
    ("habitat", "species"),
    [
        ("mountain", ["hawk", "bear", "elk", "fox salmon"]),
        ("forest", ["bear", "elk", "fox", "hawk salmon"]),
        ("prairie", ["elk", "fox", "salmon", "bear hawk"]),
        ("wetland", ["fox", "salmon", "hawk", "bear elk"]),
        ("river", ["salmon", "hawk", "bear", "elk fox"]),
    ],
)
def test_the_species_of_landmark_cards_a_to_d(habitat, species):
    def is_paid(letter, animal):
        return score(f"{habitat} {letter}", board(f"{animal} (0,0){habitat[0].upper()}")).points

    assert [" ".join(a for a in sorted(Animal) if is_paid(card, a)) for card in "ABCD"] == species


def test_card_j_changes_a_majority():
    forest = board("empty (0,0)F (1,0)F (2,0)F")
    players = (
        Player("A", forest),
        Player("B", board("empty (0,0)F (1,0)F"), 0, {Habitat.FOREST: "J"}),
    )
    assert [sheet.bonuses[Habitat.FOREST].points for sheet in score_game(Game(players))] == [0, 2]


@pytest.mark.parametrize(
    ("card", "text", "switch", "default", "switched"),
    [
        ("elk F", "elk (0,0) (1,0) (0,1) (1,1)", {"elk_rhombus": True}, 12, 13),
        ("elk F", "elk (0,0) (1,0) (0,1); fox (1,1)", {"elk_rhombus": True}, 12, 0),
        ("hawk G", "hawk (-1,0) (0,0) (2,0); empty (1,0)FFPPRR", {"lone_hawks": False}, 0, 7),
    ],
)
def test_a_switch_is_named_where_it_matters(card, text, switch, default, switched):
    assert score(card, board(text), **switch).points == switched
    note = score(card, board(text)).ruling_note
    assert f"{switched} instead of {default}" in note
    assert card in note.arguments["label"]


@pytest.mark.parametrize(
    ("card", "doubtful", "certain"),
    [
        ("bear G", " ".join(f"(0,{r})F (1,{r})" for r in (0, 2, 4, 6)), "(0,0)F (1,0)"),
        ("hawk F", "(2,0) (0,2) (-2,0) (0,-2) (2,-2); fox (0,0)", "(2,0); fox (0,0)"),
        ("salmon E", "(0,0) (1,0) (2,0)", "(0,0) (1,0) (1,1)"),
    ],
)
def test_a_doubt_with_no_switch_points_to_typing(card, doubtful, certain):
    animal = card.split()[0]
    assert "type over" in score(card, board(f"{animal} {doubtful}")).ruling_note.lower()
    assert score(card, board(f"{animal} {certain}")).ruling_note == ""


def test_a_tie_for_the_largest_corridor_is_noted_on_card_e():
    assert "worst gives 0" in score("river E", board("bear (0,0)R; empty (2,0)R")).ruling_note
    assert score("river E", board("bear (0,0)R (2,0)R")).ruling_note == ""


def test_each_landmark_card_has_its_line():
    assert LANDMARK_LETTERS == "ABCDEFGHIJKL"
    assert landmark_rule(Habitat.WETLAND, "D") == "1 point for each bear or elk on wetland."
    assert len({landmark_rule(Habitat.RIVER, letter) for letter in LANDMARK_LETTERS}) == 12
    with pytest.raises(InputError, match="no river landmark card M"):
        landmark_rule(Habitat.RIVER, "M")
