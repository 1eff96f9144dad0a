"""Corrections, typed numbers and the questions that Landmarks raises."""

import pytest
from pydantic import TypeAdapter, ValidationError

from cascadia_scorer.play import queries
from cascadia_scorer.play.commands import AnyCommand
from cascadia_scorer.play.commands.corrections import (
    ChooseLandmarkCard,
    PaintEdges,
    PutTile,
    RemoveTile,
    SetFace,
    SetNature,
    SetPiece,
    TurnTile,
    TypeCorridor,
    TypeExtra,
    TypeLandmark,
    TypeWildlife,
)
from models.errors import InputError
from models.game import MAX_TILES
from models.hexes import Hex
from models.tiles import Animal, Habitat, Tile, face
from scoring.box_in_play import uses_landmarks
from tests.builders import FOREST, forest, wildlife


def totals(phone, game):
    return [player.total for player in queries.game_state(phone, game).scored.sheet]


def test_two_phones_each_repaint_half_a_tile(ana, ben):
    game = ana.fill(Ana=forest(12))
    ana.edit(PaintEdges, game, "Ana", place=(0, 0), edges=[0, 1, 2], habitat="river")
    ben.edit(PaintEdges, game, "Ana", place=(0, 0), edges=[3, 4, 5], habitat="wetland")
    tile = ana.seat(game, "Ana").holding.landscape[Hex(0, 0)]
    assert tile.edges == face(Habitat.RIVER, Habitat.WETLAND)


def test_half_a_tile_that_has_been_turned_since_is_not_repainted(ana, ben):
    game, at = ana.fill(Ana=forest(12)), {"place": (0, 0)}
    ana.edit(PaintEdges, game, "Ana", **at, edges=[0, 1, 2], habitat="river")
    ana.edit(TurnTile, game, "Ana", **at, steps=1)
    with pytest.raises(InputError, match="just changed that tile"):
        ben.edit(PaintEdges, game, "Ana", **at, edges=[3, 4, 5], habitat="wetland")
    tile = ana.seat(game, "Ana").holding.landscape[Hex(0, 0)]
    assert tile.edges == face(Habitat.RIVER, Habitat.FOREST, turn=1)


def test_only_a_whole_tile_is_painted_onto_an_empty_place(ana):
    game, at = ana.fill(Ana=forest(12)), {"place": (0, 1), "habitat": "river"}
    with pytest.raises(InputError, match="just been removed"):
        ana.edit(PaintEdges, game, "Ana", **at, edges=[0, 1, 2])
    ana.edit(PaintEdges, game, "Ana", **at, edges=range(6))
    assert ana.sizes(game) == {"Ana": 13}


def test_an_answer_to_a_doubt_does_not_overrule_a_correction_just_made(ana, ben):
    game = ana.fill(Ana=forest(12))
    ana.edit(SetPiece, game, "Ana", place=(0, 0), piece="hawk")
    with pytest.raises(InputError, match="just changed that tile"):
        ben.edit(PutTile, game, "Ana", place=(0, 0), edges=FOREST, piece="fox", is_answer=True)
    ben.edit(PutTile, game, "Ana", place=(1, 0), edges=FOREST, piece="fox", is_answer=True)
    assert ana.seat(game, "Ana").holding.landscape.animals() == {(0, 0): "hawk", (1, 0): "fox"}


def test_two_phones_change_one_tile_without_undoing_each_other(ana, ben):
    game, edges = ana.fill(Ana=forest(12)), face(Habitat.RIVER, Habitat.WETLAND)
    ana.edit(SetPiece, game, "Ana", place=(0, 0), piece="hawk")
    ben.edit(SetFace, game, "Ana", place=(0, 0), edges=edges)
    assert ana.seat(game, "Ana").holding.landscape[Hex(0, 0)] == Tile(edges, Animal.HAWK)
    ben.edit(RemoveTile, game, "Ana", place=(0, 0))
    with pytest.raises(InputError, match="just been removed"):
        ana.edit(SetPiece, game, "Ana", place=(0, 0), piece="fox")


@pytest.mark.parametrize(
    ("sent", "field"),
    [
        (
            '"remove_tile", "holding": "h", "sighting": null, "place": [1%s, 0]' % ("0" * 400),
            "place",
        ),
        ('"repair", "photo": "p", "taps": [[NaN, 1], [2, 2], [3, 1]]', "taps"),
        ('"set_nature", "holding": "h", "value": -1', "value"),
        ('"type_wildlife", "holding": "h", "animal": "bear", "value": 1000', "value"),
        ('"set_ruling", "ruling": "__class__", "is_on": true', "ruling"),
        ('"set_challenge", "scenario": 16', "scenario"),
    ],
    ids=lambda text: text[:16],
)
def test_a_value_that_no_game_can_hold_is_no_command(sent, field):
    with pytest.raises(ValidationError) as refusal:
        TypeAdapter(AnyCommand).validate_json(f'{{"game": "g", "type": {sent}}}')
    assert {error["loc"][1] for error in refusal.value.errors()} - {"game"} == {field}


def test_a_tile_too_many_is_refused_and_the_game_still_opens(ana):
    game = ana.fill(Ana=forest(MAX_TILES))
    with pytest.raises(InputError, match="the limit is"):
        ana.edit(PutTile, game, "Ana", place=(0, 1), edges=FOREST)
    assert ana.sizes(game) == {"Ana": MAX_TILES}


def test_a_dictated_score_competes_for_the_bonuses(ana):
    game = ana.fill(ana.start("Ana", "Ben"), Ana=forest(12))
    ana.edit(TypeWildlife, game, "Ben", animal="bear", value=11)
    ana.edit(TypeCorridor, game, "Ben", habitat="forest", value=13)
    ana.edit(SetNature, game, "Ben", value=1)
    ana.finish(game)
    assert ana.totals(game) == {"Ben": 11 + 13 + 2 + 1, "Ana": 12}


def test_a_typed_cell_replaces_the_counted_one_until_it_is_restored(ana):
    game = ana.fill(Ana=wildlife(bear="0,0 1,0"))
    seen = totals(ana, game)
    for value in (20, 0, None):
        ana.edit(TypeWildlife, game, "Ana", animal="bear", value=value)
        seen += totals(ana, game)
    assert seen == [6, 22, 2, 6]


def test_extra_points_count_but_are_no_landscape(ana):
    game = ana.fill(ana.start("Ana", "Ben"), Ana=forest(3))
    for name in ("Ana", "Ben"):
        ana.edit(TypeExtra, game, name, value=-1)
    assert totals(ana, game)[0] == 3 + 2 - 1
    assert ana.seat(game, "Ben").is_waiting


@pytest.mark.parametrize(
    ("kind", "answer"), [(ChooseLandmarkCard, {"letter": "A"}), (TypeLandmark, {"value": 6})]
)
def test_a_landmark_holds_up_the_result_until_its_card_is_known(ana, kind, answer):
    game = ana.fill(Ana=forest(12))
    assert not uses_landmarks(ana.table(game).game)
    ana.edit(SetPiece, game, "Ana", place=(0, 0), piece="forest")
    assert uses_landmarks(ana.table(game).game)
    with pytest.raises(InputError, match="Which forest landmark card did Ana take"):
        ana.finish(game)
    ana.edit(kind, game, "Ana", habitat="forest", **answer)
    assert ana.finish(game).is_finished


def test_a_landmark_card_that_does_not_exist_is_refused(ana):
    game = ana.fill(Ana=forest(12))
    with pytest.raises(InputError, match="Z"):
        ana.edit(ChooseLandmarkCard, game, "Ana", habitat="forest", letter="Z")
    assert ana.seat(game, "Ana").holding.landmark_cards == {}


def test_no_card_takes_the_points_that_were_typed_for_it(ana):
    game = ana.fill(Ana=forest(12))
    before = totals(ana, game)
    for habitat in ("forest", "river"):
        ana.edit(ChooseLandmarkCard, game, "Ana", habitat=habitat, letter="A")
        ana.edit(TypeLandmark, game, "Ana", habitat=habitat, value=6)
    ana.edit(ChooseLandmarkCard, game, "Ana", habitat="forest", letter=None)
    assert totals(ana, game) == [before[0] + 6]
