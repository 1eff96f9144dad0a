"""The line for the runner-up is true: the change is allowed, and scoring it again gives the win."""

from dataclasses import replace

import pytest

from models.box import accepted_animals
from models.game import Cards, Game, Player, Restriction, Typed
from models.table import Caveat
from models.tiles import Animal
from scoring.near_miss import near_miss
from scoring.remarks import remarks
from scoring.scored_game import score_table
from scoring.sheet import score_game
from scoring.starters import starters
from tests.builders import row, sample_game, wildlife

PLAYERS = sample_game().players
LETTERS = [Cards(*it * 5) for it in "ABCD"]


def losing_by(points, player, cards=LETTERS[0], rival=None, **rules):
    rival = rival or next(it for it in PLAYERS if it is not player)
    own, theirs = (it.total for it in score_game(Game((player, rival), cards, **rules)))
    rival = replace(rival, typed=Typed(extra=own - theirs + points))
    return Game((player, rival), cards, **rules)


def test_every_line_is_allowed_and_wins_by_what_it_says():
    said = set()
    for game in (losing_by(by, it, cards) for it in PLAYERS for cards in LETTERS for by in (1, 5)):
        if not (miss := near_miss(game)):
            continue
        (player, rival), [place] = game.players, miss.places
        old, new = player.landscape[place], miss.player.landscape[place]
        nature = player.nature_tokens + old.is_keystone * (bool(new.animal) - bool(old.animal))
        again = Player(player.name, player.landscape.with_tile(place, new), nature)
        own, theirs = (it.total for it in score_game(replace(game, players=(again, rival))))
        assert own - theirs == miss.message.arguments["margin"] > 0
        is_starter = any(place in it for it in starters(player.landscape))
        if new.edges != old.edges:
            assert not is_starter
            assert new in [old.turned(steps) for steps in range(6)]
        elif new.animal:
            assert old.animal is None
            assert new.animal in accepted_animals(old.habitats)
            assert miss.message.startswith("With one more" if is_starter else "If this tile takes")
        said.add(miss.message.forms)
    assert len(said) >= 3


def test_a_starter_tile_is_offered_only_the_animals_printed_on_it():
    player = PLAYERS[0]
    [starter] = starters(player.landscape)
    [keystone] = [it for it in starter if player.landscape[it].is_keystone]
    tile = player.landscape[keystone]
    printed = {"mountain": "bear", "wetland": "hawk", "prairie": "fox", "river": "salmon"}
    full = {at: replace(it, animal=it.animal or Animal.ELK) for at, it in player.landscape.items()}
    landscape = type(player.landscape)({**full, keystone: replace(tile, animal=None)})
    misses = [
        near_miss(losing_by(0, replace(player, landscape=landscape, nature_tokens=0), it))
        for it in LETTERS
    ]
    offered = {
        it.player.landscape[keystone].animal for it in misses if it and keystone in it.places
    }
    assert offered == {printed.get(tile.edges[0], "elk")}


def test_a_token_that_the_bag_no_longer_has_is_not_offered():
    landscape = wildlife(bear="0,0 1,0").with_tile((1, 0), wildlife(elk="0,0")[0, 0])
    player = Player("Ana", landscape.with_tile((1, 0), replace(landscape[1, 0], animal=None)))
    lines = [
        near_miss(losing_by(3, player, rival=Player("Ben", wildlife(bear=row(bears)))))
        for bears in (18, 19)
    ]
    assert [it and it.message.arguments["animal"] for it in lines] == [Animal.BEAR, None]


def test_nothing_is_said_where_nothing_so_small_would_do():
    assert near_miss(losing_by(14, PLAYERS[0])) is None


def test_no_tile_is_turned_under_a_restriction():
    games = (
        losing_by(1, it, cards, challenge=Restriction(1)) for it in PLAYERS for cards in LETTERS
    )
    assert not any("turned" in miss.message for miss in map(near_miss, games) if miss)


@pytest.mark.parametrize("seat", [0, 1])
def test_it_comes_first_and_only_when_every_total_is_exact(seat):
    scored = score_table(losing_by(1, PLAYERS[0]), finished=True)
    assert remarks(scored)[0].message.kind == "remark.near_miss"
    ranges = [
        (it.total - (at == seat == 0), it.total + (at == seat == 1))
        for at, it in enumerate(scored.sheet)
    ]
    said = remarks(replace(scored, caveat=Caveat(tuple(ranges))))
    assert all(it.message.kind == "remark.costly_token" and it.seat != seat for it in said)
