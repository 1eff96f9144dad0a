import re
from dataclasses import replace
from functools import cache
from itertools import combinations

from hypothesis import given, settings
from hypothesis import strategies as st

from models.hexes import groups
from models.landscape import Landscape
from models.messages import Message
from models.tiles import Animal, Habitat
from scoring import player_sheet
from scoring.achievements import judge
from scoring.cards import card_for
from scoring.checks import check_game
from scoring.herds import best_cut
from scoring.landmarks import LANDMARK_LETTERS, can_pay_landmark
from scoring.packing import best_packing
from scoring.points import from_table
from scoring.remarks import remarks
from scoring.scored_game import score_table
from scoring.sheet import score_game
from tests import builders
from tests.scoring import boards

HERDS = (2, 4, 7, 10, 14, 18, 23, 28)
games = builders.games | boards.games


def cells(sheet):
    rows = (sheet.wildlife, sheet.corridors, sheet.bonuses, sheet.landmarks)
    return [score for row in rows for score in row.values()]


def values(game, change=lambda landscape: landscape):
    players = tuple(replace(player, landscape=change(player.landscape)) for player in game.players)
    # Equal landscapes share a cached count, whatever the order of their tiles.
    player_sheet._count_wildlife.cache_clear()
    player_sheet._count_habitats.cache_clear()
    return [
        (sheet.rank, [score.points for score in cells(sheet)])
        for sheet in score_game(replace(game, players=players))
    ]


@given(games, st.integers(1, 5), st.integers(-99, 99), st.randoms())
def test_turning_mirroring_shifting_and_reordering_change_no_score(game, steps, shift, random):
    expected = values(game)
    assert values(game, lambda tiles: tiles.turned(steps)) == expected
    assert values(game, Landscape.mirrored) == expected
    assert values(game, lambda tiles: tiles.shifted(shift, 7)) == expected
    assert (
        values(game, lambda tiles: Landscape(random.sample([*tiles.items()], len(tiles))))
        == expected
    )


@given(games)
def test_explanations_tell_the_truth_about_the_landscape(game):
    for player, sheet in zip(game.players, score_game(game), strict=True):
        for animal, score in sheet.wildlife.items():
            own = {place for place, token in player.landscape.animals().items() if token is animal}
            assert set().union(*(part.hexes for part in score.parts)) == own
            assert card_for(animal, game.cards).can_pay(score.points)
        for habitat, letter in player.landmark_cards.items():
            assert can_pay_landmark(letter, sheet.landmarks[habitat].points)
        for part in (part for score in cells(sheet) for part in score.parts):
            assert part.hexes | part.helpers <= player.landscape.keys()
            # Such as "run of 3": it lights that many places, and they are joined.
            if size := re.match(r"(?:group|line|herd|run|zigzag|corridor) of (\d+)", part.reason):
                assert [len(group) for group in groups(part.hexes)] == [int(size[1])]


@given(games)
def test_all_that_a_player_reads_can_be_translated(game):
    def is_data(value):
        if isinstance(value, Message):
            return all(map(is_data, value.arguments.values()))
        if isinstance(value, tuple):
            return all(map(is_data, value))
        return isinstance(value, int | Animal | Habitat) or value in names

    names = [*(player.name for player in game.players), *LANDMARK_LETTERS]
    scored = score_table(game, finished=True)
    scores = [score for sheet in scored.sheet for score in (*cells(sheet), sheet.nature)]
    verdicts = [verdict for attempt in judge(scored, 0) for verdict in attempt.verdicts]
    for text in (
        *(score.explanation for score in scores),
        *(score.ruling_note for score in scores if score.ruling_note),
        *(each.message for each in (*check_game(game), *remarks(scored))),
        *(text for verdict in verdicts for text in (verdict.text, verdict.detail)),
        *scored.rules,
        scored.outcome,
    ):
        assert is_data(text), text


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
