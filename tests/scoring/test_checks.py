from dataclasses import replace

import pytest

from models.game import Game, Player, Restriction, Typed
from models.hexes import Hex
from models.landscape import Landscape
from models.tiles import Animal, Habitat, Tile, face
from scoring.checks import check_game
from scoring.sheet import score_game
from tests.builders import game_of, row, sample_game, wildlife
from tests.scoring.boards import (
    LANDMARKS_GAME,
    LANDMARKS_LANDSCAPE,
    LANDMARKS_PLAYER,
    RULEBOOK_GAME,
    board,
    typed_player,
)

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


def test_real_finished_games_raise_nothing():
    assert check_game(RULEBOOK_GAME) == check_game(LANDMARKS_GAME) == []


def test_19_animals_are_legal_but_worth_a_look(legal):
    place = max(legal.animals())
    finding = only_finding(legal.with_tile(place, Tile(legal[place].edges)))
    assert (finding.message.kind, finding.message[:16]) == ("check.few_animals", "A has 19 animals")
    assert place in finding.places(0)


def test_a_missing_starter_tile_is_one_warning_for_count_starter_and_rivals(legal):
    finding = only_finding(legal.with_tile(STARTER[0], None), sample_game().players[1].landscape)
    for words in ("22 tiles", "different numbers of tiles", "no starter"):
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
    assert "does not have this many pieces" in finding.message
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


def kinds(*players, **rules):
    return [finding.message.kind for finding in check_game(Game(players, **rules))]


def with_landmarks(place, **changes):
    tile = replace(LANDMARKS_LANDSCAPE[place], **changes)
    return replace(LANDMARKS_PLAYER, landscape=LANDMARKS_LANDSCAPE.with_tile(place, tile))


def test_landmark_pieces_call_for_24_tiles():
    short = replace(LANDMARKS_PLAYER, landscape=LANDMARKS_LANDSCAPE.with_tile(Hex(-1, 0), None))
    message = check_game(Game((short,)))[0].message
    assert message.startswith("Ana has 23 tiles, where a finished landscape has 24.")


def test_the_new_tiles_alone_leave_23(legal):
    place = max(legal.keys() - legal.animals().keys() - set(STARTER))
    assert check_game(game_of(legal.with_tile(place, board("empty (0,0)FFFFRR")[0, 0]))) == []


@pytest.mark.parametrize("edges", ["FFFFFR", "FRFRFR", "FFRFFR"])
def test_a_split_that_neither_box_has(legal, edges):
    place = max(legal.keys() - legal.animals().keys() - set(STARTER))
    finding = only_finding(legal.with_tile(place, board(f"empty (0,0){edges}")[0, 0]))
    assert "1 tile not split in halves" in finding.message
    assert finding.places(0) == [place]


def test_the_expansion_has_each_four_and_two_once():
    twice = with_landmarks(Hex(-4, 4), edges=LANDMARKS_LANDSCAPE[Hex(-1, 0)].edges)
    message = check_game(Game((twice,)))[-1].message
    assert "2 prairie–forest (4+2) tiles (the box has 1)" in message


def test_five_players_have_the_larger_supply():
    players = [replace(typed_player(name), nature_tokens=7) for name in "ABCDE"]
    assert kinds(*players[:4]) == ["check.box"]
    assert kinds(*players) == []


def test_a_landmark_needs_a_corridor_of_five_and_a_tile_of_its_own():
    assert kinds(with_landmarks(Hex(-3, 5), animal=None, landmark=Habitat.FOREST)) == [
        "check.second_landmark",
        "check.landmark_corridor",
    ]
    assert kinds(with_landmarks(Hex(-3, 2), animal=Animal.ELK)) == ["check.landmark_and_animal"]


def test_landmark_cards_and_pieces_must_match():
    assert "check.card_without_landmark" in kinds(with_landmarks(Hex(-3, 2), landmark=None))
    no_cards = replace(LANDMARKS_PLAYER, landmark_cards={})
    assert kinds(no_cards) == ["check.landmark_without_card"] * 5


def test_with_no_starter_a_landscape_has_22_tiles(legal):
    player = Player("A", legal.with_tile(STARTER[0], None))
    assert not {"check.tile_count", "check.layout"} & {*kinds(player, challenge=Restriction(7))}
    assert kinds(Player("A", legal), challenge=Restriction(7)) == ["check.tile_count"]


def test_only_a_player_with_no_score_at_all_has_no_tiles():
    assert kinds(Player("A"), typed_player("B", nature=3)) == ["check.no_tiles"]


def test_a_typed_score_with_numbers_missing(legal):
    [finding] = check_game(Game((typed_player("A", (4, 5, 5, 5), (3, 3, 3, 3)),)))
    assert finding.message.startswith("A has no number for fox or river.")
    assert kinds(Player("A", legal, typed=Typed({Animal.BEAR: 4}))) == []


def test_typed_numbers_that_the_rules_cannot_give():
    player = typed_player("A", (12, 5, 5, 5, 5), (0, 3, 3, 3, 31))
    [finding] = check_game(Game((player,)))
    assert "12 for bear, 0 for mountain and 31 for river" in finding.message
    fours = typed_player("A", corridors=(4,) * 5)
    assert kinds(fours, challenge=Restriction(3)) == ["check.typed_impossible"]


def test_a_mirrored_photo_still_has_its_starter():
    game = sample_game()
    mirrored = tuple(replace(it, landscape=it.landscape.mirrored()) for it in game.players)
    assert check_game(replace(game, players=mirrored)) == []
