from dataclasses import replace
from functools import cache
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from models.hexes import groups
from models.landscape import Landscape
from reports.exports import player_json
from scoring.herds import best_cut
from scoring.packing import best_packing
from scoring.points import from_table
from scoring.sheet import score_game
from tests import builders

HERDS = (2, 4, 7, 10, 14, 18, 23, 28)


def values(game, change=lambda landscape: landscape):
    players = tuple(replace(player, landscape=change(player.landscape)) for player in game.players)
    return [player_json(player) for player in score_game(replace(game, players=players))]


@given(builders.games, st.integers(1, 5), st.integers(-99, 99), st.randoms())
def test_turning_mirroring_shifting_and_reordering_change_no_score(game, steps, shift, random):
    expected = values(game)
    assert values(game, lambda tiles: tiles.turned(steps)) == expected
    assert values(game, Landscape.mirrored) == expected
    assert values(game, lambda tiles: tiles.shifted(shift, 7)) == expected
    assert (
        values(game, lambda tiles: Landscape(random.sample([*tiles.items()], len(tiles))))
        == expected
    )


@given(builders.games)
def test_explanations_add_up_to_the_totals(game):
    for sheet in score_game(game):
        scores = [
            *sheet.wildlife.values(),
            *sheet.corridors.values(),
            *sheet.bonuses.values(),
            sheet.nature,
        ]
        words = " ".join(score.explanation for score in scores).split()
        assert sum(int(word.strip("().")) for word in words if word[0] == "(") == sheet.total


@given(builders.games)
def test_every_token_is_accounted_for(game):
    for player, sheet in zip(game.players, score_game(game), strict=True):
        for animal, score in sheet.wildlife.items():
            own = {place for place, token in player.landscape.animals().items() if token is animal}
            assert set().union(*(part.hexes for part in score.parts)) == own


@given(
    st.dictionaries(
        st.frozensets(builders.hexes, min_size=1, max_size=4), st.integers(1, 9), max_size=9
    )
)
def test_packing_equals_trying_everything(points):
    def apart(shapes):
        return sum(map(len, shapes)) == len(frozenset().union(*shapes))

    choices = (shapes for size in range(10) for shapes in combinations(points, size))
    chosen = best_packing(points)
    assert apart(chosen)
    assert sum(map(points.get, chosen)) == max(
        sum(map(points.get, each)) for each in choices if apart(each)
    )


@settings(max_examples=12)
@given(st.lists(st.integers(0, 999), min_size=8, max_size=10))
def test_cutting_a_herd_equals_trying_everything(growth):
    herd = builders.places("0,0")
    for choice in growth:
        free = sorted({near for place in herd for near in place.neighbours()} - set(herd))
        herd.append(free[choice % len(free)])

    @cache
    def best(elk):
        if len(elk) <= len(HERDS):
            return sum(from_table(HERDS, len(group)) for group in groups(elk))
        parts = (
            frozenset(part) for size in range(1, len(elk) + 1) for part in combinations(elk, size)
        )
        return max(
            from_table(HERDS, len(part)) + best(elk - part)
            for part in parts
            if len(groups(part)) == 1
        )

    parts = best_cut(frozenset(herd), HERDS)
    assert sorted(place for part in parts for place in part) == sorted(herd)
    assert all(len(groups(part)) == 1 for part in parts)
    assert sum(from_table(HERDS, len(part)) for part in parts) == best(frozenset(herd))
