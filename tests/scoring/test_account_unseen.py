"""What a photo does not show may be anything that fits."""

import random
from dataclasses import replace
from itertools import product

import pytest

from models.advice import Advice
from models.box import accepted_animals
from models.game import Cards, Restriction
from models.hexes import border
from models.holding import Holding
from models.reading import TilePart
from models.tiles import FACES, Animal, Habitat, Tile
from scoring.account import Kind
from tests.scoring.test_account import (
    EAST,
    NORTH,
    WEST,
    account,
    bare,
    behind,
    changed,
    kinds,
    read,
    totals,
)

PIECE, HABITATS = frozenset([TilePart.PIECE]), frozenset([TilePart.HABITATS])
TOKENS = sorted(NORTH.landscape.animals())
RIVALS = (Holding.of(EAST), Holding.of(WEST))


def hiding(parts, *places):
    return changed(read(NORTH), places, unseen=frozenset(parts))


def with_tiles(places, tiles):
    held = Holding.of(NORTH)
    for place, tile in zip(places, tiles, strict=True):
        held = held.with_tile(place, tile)
    return held


def neighbours(seed):
    first = random.Random(seed).choice(TOKENS)
    return first, next(it for it in first.neighbours() if it in NORTH.landscape)


@pytest.mark.parametrize(("seed", "letters"), [*enumerate(["AAAAA", "BBBBB", "CCCCC", "DEDFD"])])
def test_two_hidden_tokens_give_exactly_the_range_of_all_that_the_tiles_take(seed, letters):
    places, cards = neighbours(seed), Cards(*letters)
    fitting = [
        [replace(tile, animal=it) for it in (*accepted_animals(tile.habitats), None)]
        for tile in map(NORTH.landscape.get, places)
    ]
    possible = [totals(with_tiles(places, it), cards=cards)[0] for it in product(*fitting)]
    assert account(hiding(PIECE, *places), cards=cards).ranges == ((min(possible), max(possible)),)


@pytest.mark.parametrize("seed", range(4))
def test_two_hidden_tiles_may_have_any_habitats_and_move_everybodys_bonuses(seed):
    places, rng = neighbours(seed), random.Random(seed)
    ranges = account(hiding(TilePart, *places), *RIVALS).ranges
    plain = [[face] * 2 for face in FACES[:5]]
    for faces in [*plain, *(rng.choices(FACES, k=2) for _ in range(25))]:
        tiles = [Tile(face, rng.choice([*Animal, None])) for face in faces]
        found = totals(with_tiles(places, tiles), *RIVALS)
        assert all(low <= it <= high for it, (low, high) in zip(found, ranges, strict=True))


@pytest.mark.parametrize("place", TOKENS[::4])
def test_hidden_habitats_are_covered_and_asked_about_in_a_close_game(place):
    ann, animal = hiding(HABITATS, place), NORTH.landscape[place].animal
    [(low, high)] = account(ann).ranges
    possible = {totals(with_tiles([place], [Tile(face, animal)]))[0] for face in FACES}
    assert low <= min(possible) <= max(possible) <= high <= max(possible) + 3
    if min(possible) < totals(ann)[0]:
        assert [it.place for it in account(ann, behind(0, ann)).questions] == [place]


def test_a_hidden_token_is_asked_about_however_sure_the_reader_is_of_its_guess():
    cost, place, _ = bare(NORTH)[0]
    ann = hiding(PIECE, place)
    [point] = account(ann, behind(cost - 1, ann)).questions
    assert point.message == "Which animal does A have here?"
    assert account(ann.with_tile(place, ann.landscape[place])).caveat is None


def test_unsure_habitats_under_a_hidden_token_may_be_anything_too():
    ann = changed(hiding(PIECE, TOKENS[0]), TOKENS[:1], face_confidence=0.8)
    assert [point.unseen for point in account(ann).points] == [PIECE | HABITATS]


@pytest.mark.parametrize(
    ("held", "rules"),
    [
        (hiding(PIECE, *TOKENS[:4]), {}),
        (hiding(HABITATS, TOKENS[0]), {"cards": Cards(fox="G")}),
        (hiding(HABITATS, TOKENS[0]), {"challenge": Restriction(3)}),
    ],
)
def test_what_cannot_be_bounded_has_no_range(held, rules):
    assert account(held, **rules).ranges == (None,)


def test_a_hidden_piece_may_be_a_landmark_whose_card_nobody_gave():
    place, tile = min(border(NORTH.landscape)), Tile(FACES[0], landmark=Habitat.MOUNTAIN)
    held = read(replace(NORTH, landscape=NORTH.landscape.with_tile(place, tile)))
    held = replace(held, landmark_cards={Habitat.MOUNTAIN: "L"})
    assert account(held).ranges != (None,)
    assert account(changed(held, TOKENS[:1], unseen=PIECE)).ranges == (None,)


def test_a_hidden_tile_may_have_earned_a_nature_token():
    place = next(at for at, tile in EAST.landscape.items() if not tile.is_keystone)
    held = (read(EAST), changed(read(EAST), [place], unseen=PIECE | HABITATS))
    seen, hidden = ([it.counts for it in account(each).points if it.counts] for each in held)
    assert hidden[0][-1] == seen[0][-1] + 1


def test_a_tile_too_many_lowers_the_range_though_the_reader_doubts_none():
    extra = NORTH.landscape.with_tile(min(border(NORTH.landscape)), Tile(FACES[0], Animal.ELK))
    [(low, high)] = account(read(replace(NORTH, landscape=extra))).ranges
    assert low <= totals(Holding.of(NORTH))[0] < high


def test_a_loose_tile_is_an_open_point_while_a_tile_is_missing():
    found = account(read(NORTH, without=TOKENS[:1], advice=(Advice.LOOSE_TILE,)))
    assert (found.ranges, found.questions[0].message.kind) == ((None,), "open.loose")
    assert account(read(NORTH, advice=(Advice.LOOSE_TILE,))).points == ()


def test_a_far_landscape_is_open_until_another_photo_brings_a_player_or_somebody_denies_it():
    ann, ben = (read(it, advice=(Advice.FAR_LANDSCAPE,)) for it in (NORTH, WEST))
    assert kinds(account(ann).questions) == [Kind.FAR]
    [point] = account(ann, ben).questions
    assert point.could_change_winner
    assert account(ann, read(WEST)).points == ()
    assert account(replace(ann, accepted=frozenset([point.key])), ben).points == ()
