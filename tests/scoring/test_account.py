"""The account of what is open: ranges, what could change the winner, and what is asked."""

from dataclasses import replace
from itertools import product

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models.game import Cards, Game, Player, Typed
from models.hexes import Hex, border
from models.holding import Holding
from models.photos import Sighting
from models.reading import TileReading
from models.tiles import FACES, Animal, Habitat, Tile, face
from scoring.account import Account, Kind
from scoring.sheet import score_game
from tests.builders import forest, sample_game
from tests.cascadia_scorer.play.tables import reading_of

NORTH, EAST, SOUTH, WEST = sample_game().players
WILDLIFE = dict(zip(Animal, (19, 9, 12, 8, 14), strict=True))
CORRIDORS = dict(zip(Habitat, (5, 6, 4, 3, 7), strict=True))


def read(player, guesses=None, *, chance=0.4, without=(), **details):
    """A photo of this player's landscape. `guesses` has the second guess at each doubtful place."""
    landscape = player.landscape
    for place in without:
        landscape = landscape.with_tile(place, None)
    sure = reading_of(landscape, nature=player.nature_tokens, **{"nature_sure": True, **details})
    tiles = tuple(
        replace(it, face_confidence=1 - chance, alternatives=((guesses[it.place], chance),))
        if it.place in (guesses or {})
        else it
        for it in sure.tiles
    )
    return Holding().photographed(Sighting("", "", 1, (9, 9), replace(sure, tiles=tiles)))


def changed(holding, places, **fields):
    """With these fields in the readings of these places."""
    reading = holding.sighting.reading
    tiles = tuple(replace(it, **fields) if it.place in places else it for it in reading.tiles)
    return replace(
        holding, sighting=replace(holding.sighting, reading=replace(reading, tiles=tiles))
    )


def account(*holdings, cards=None, challenge=None, **more):
    players = tuple(held.player(name) for held, name in zip(holdings, "ABCD", strict=False))
    game = Game(players, cards or Cards(), challenge=challenge)
    return Account(game, score_game(game), holdings, **more)


def totals(*holdings, cards=None):
    return [player.total for player in account(*holdings, cards=cards).sheet]


def behind(points, leader, rival=WEST):
    """A rival who trails by this much, and about whom nothing is open."""
    held = Holding.of(rival)
    ours, theirs = totals(leader, held)
    return replace(held, typed=Typed(extra=ours - theirs - points))


def bare(player):
    """Each token's place, with its tile bare and what the player would lose by that alone."""
    held, found = Holding.of(player), []
    for place in sorted(player.landscape.animals()):
        tile = replace(player.landscape[place], animal=None)
        found.append((totals(held)[0] - totals(held.with_tile(place, tile))[0], place, tile))
    return sorted(found, key=lambda each: -each[0])


def kinds(points):
    return [point.kind for point in points]


def test_clean_photos_leave_nothing_open():
    found = account(read(NORTH), read(WEST))
    assert (found.points, found.caveat) == ((), None)
    assert found.ranges == tuple((total, total) for total in totals(read(NORTH), read(WEST)))


def test_a_doubt_is_asked_only_if_it_could_change_the_winner():
    cost, place, tile = bare(NORTH)[0]
    ann = read(NORTH, {place: tile})
    close, clear = account(ann, behind(cost - 1, ann)), account(ann, behind(cost + 1, ann))
    total = close.sheet[0].total
    assert close.ranges[0] == clear.ranges[0] == (total - cost, total)
    assert [(it.place, it.swing) for it in close.questions] == [(place, cost)]
    assert (clear.questions, [it.place for it in clear.small_doubts]) == ([], [place])
    assert (close.caveat.could_change_winner, clear.caveat.could_change_winner) == (True, False)


@pytest.mark.parametrize(("tokens", "is_open"), [(0, False), (2, True), (3, True)])
def test_a_doubt_that_could_level_the_totals_goes_by_the_nature_tokens(tokens, is_open):
    cost, place, tile = bare(NORTH)[0]
    ann = read(NORTH, {place: tile})  # With two Nature tokens.
    found = account(ann, behind(cost, ann, replace(EAST, nature_tokens=tokens)))
    assert found.caveat.could_change_winner is is_open


def test_a_doubt_that_could_only_add_to_the_lead_is_not_asked():
    _, place, tile = bare(NORTH)[0]
    lacking = replace(NORTH, landscape=NORTH.landscape.with_tile(place, tile))
    ann = read(lacking, {place: NORTH.landscape[place]})
    assert account(ann, behind(1, ann)).questions == []


def test_doubts_are_taken_together_and_asked_biggest_first():
    big, *rest = bare(NORTH)
    species = NORTH.landscape[big[1]].animal
    small = next(it for it in rest if it[0] < big[0] and NORTH.landscape[it[1]].animal != species)
    ann = read(NORTH, {small[1]: small[2], big[1]: big[2]})
    found = account(ann, behind(big[0] + 1, ann))
    both = Holding.of(NORTH).with_tile(*big[1:]).with_tile(*small[1:])
    assert found.ranges[0][0] == totals(both, behind(0, ann))[0]
    assert [point.place for point in found.questions] == [big[1], small[1]]


def test_doubts_that_threaten_the_winner_only_together_are_asked():
    """Ben shares a bonus only if both longer corridors are misread. Neither alone moves him."""
    tips = [Hex(5, 0)]

    def long_forest():
        held = read(Player("", forest(6)), dict.fromkeys(tips, Tile(face(Habitat.RIVER))))
        return replace(held, accepted=frozenset(it.key for it in account(held).points if it.key))

    def typed(extra, forest, nature):
        corridors = dict.fromkeys(Habitat, 2) | {Habitat.FOREST: forest}
        numbers = Typed(WILDLIFE, corridors, extra=extra)
        return Holding.of(Player("", typed=numbers, nature_tokens=nature))

    ann, ben, rest = typed(6, 1, 0), typed(0, 5, 1), [long_forest(), long_forest()]
    rest = [replace(it, accepted=it.accepted | {"check.box:12"}) for it in rest]
    found = account(ann, ben, *rest)
    shorter = rest[0].with_tile(tips[0], Tile(face(Habitat.RIVER)))
    winners = [
        [it.winner for it in account(ann, ben, *others).sheet][:2]
        for others in (rest, [shorter, rest[1]], [shorter, shorter])
    ]
    assert winners == [[True, False], [True, False], [False, True]]
    assert [(it.kind, it.seat, it.could_change_winner) for it in found.questions] == [
        (Kind.TILE, 2, True),
        (Kind.TILE, 3, True),
    ]


def test_many_doubts_may_all_go_the_same_way():
    guesses = {place: tile for _, place, tile in bare(NORTH)[:9]}
    all_bare = Holding.of(NORTH)
    for place, tile in guesses.items():
        all_bare = all_bare.with_tile(place, tile)
    [(low, _)] = account(read(NORTH, guesses, chance=0.12)).ranges
    assert low <= totals(all_bare)[0]


def test_a_rivals_doubtful_corridor_moves_a_sure_players_bonus():
    def changes():
        for place, tile in sorted(EAST.landscape.items()):
            other = Holding.of(EAST).with_tile(place, tile.turned(3))
            yield place, tile.turned(3), totals(Holding.of(NORTH), other)[0]

    total = totals(Holding.of(NORTH), Holding.of(EAST))[0]
    place, tile, moved = next(change for change in changes() if change[2] != total)
    found = account(read(NORTH), read(EAST, {place: tile}))
    assert found.ranges[0] == tuple(sorted((total, moved)))


@settings(max_examples=15, derandomize=True, deadline=None)
@given(
    st.lists(
        st.dictionaries(
            st.integers(0, 22),
            st.builds(Tile, st.sampled_from(FACES), st.sampled_from([*Animal, None])),
            max_size=2,
        ),
        min_size=2,
        max_size=3,
    ),
    st.sampled_from(["AAAAA", "BCDBC", "DDCDD", "EFGEF"]),
)
def test_every_likely_table_lies_in_the_ranges_and_keeps_a_settled_winner(picks, letters):
    cards, players = Cards(*letters), (NORTH, SOUTH, WEST)
    guesses = [
        {sorted(player.landscape)[at]: tile for at, tile in each.items()}
        for player, each in zip(players, picks, strict=False)
    ]
    held = [read(player, each) for player, each in zip(players, guesses, strict=False)]
    found = account(*held, cards=cards)
    flat = [(seat, *guess) for seat, each in enumerate(guesses) for guess in each.items()]
    for taken in product((False, True), repeat=len(flat)):
        table = list(held)
        for (seat, place, tile), is_taken in zip(flat, taken, strict=True):
            table[seat] = table[seat].with_tile(place, tile) if is_taken else table[seat]
        sheet = account(*table, cards=cards).sheet
        assert all(a <= it.total <= b for it, (a, b) in zip(sheet, found.ranges, strict=True))
        if not (found.caveat and found.caveat.could_change_winner):
            assert [it.winner for it in sheet] == [it.winner for it in found.sheet]


def test_an_answer_closes_a_doubt():
    _, place, tile = bare(NORTH)[0]
    ann = read(NORTH, {place: tile})
    assert account(ann.with_tile(place, ann.landscape[place])).caveat is None


def test_a_tile_that_only_just_passes_is_weighed_beside_a_doubtful_one_and_not_marked():
    (_, first, one), (_, second, other) = bare(NORTH)[:2]
    slight = read(NORTH, {second: other}, chance=0.06)
    assert account(slight).points == ()
    reading = slight.sighting.reading
    [doubtful] = [it for it in read(NORTH, {first: one}).sighting.reading.tiles if it.doubtful]
    tiles = tuple(doubtful if it.place == first else it for it in reading.tiles)
    seen = replace(slight.sighting, reading=replace(reading, tiles=tiles))
    found = account(replace(slight, sighting=seen))
    assert {point.place for point in found.points} == {first, second}
    assert [point.place for point in found.of(0)] == [first]


def test_hidden_tiles_leave_no_range_until_they_are_added_or_said_not_to_be_there():
    hidden = tuple(sorted(NORTH.landscape)[:2])
    ann = read(NORTH, without=hidden, hidden=hidden)
    found = account(ann, behind(40, ann))
    [point] = found.questions
    assert (point.kind, point.places, found.ranges[0]) == (Kind.COVERED, hidden, None)
    assert (found.caveat.could_change_winner, found.caveat.needs_confirming) == (True, True)
    whole = ann.with_tile(hidden[0], NORTH.landscape[hidden[0]])
    assert account(whole).ranges == (None,)
    assert account(whole.with_tile(hidden[1], NORTH.landscape[hidden[1]])).caveat is None
    assert account(replace(ann, accepted=frozenset([point.key]))).caveat is None


def test_a_rivals_hidden_tiles_could_take_a_bonus():
    ann = read(NORTH, without=sorted(NORTH.landscape)[:2])
    found = account(ann, read(WEST))
    assert found.ranges[1][0] < found.sheet[1].total == found.ranges[1][1]


def test_a_missing_tile_that_the_reader_half_saw_has_a_range():
    _, place, _ = bare(NORTH)[0]
    maybe = TileReading(place, NORTH.landscape[place], (0, 0), 0.3, 1, 1, None)
    found = account(read(NORTH, without=[place], maybe_missing=(maybe,)))
    assert found.ranges == ((found.sheet[0].total, totals(Holding.of(NORTH))[0]),)


def test_one_tile_too_many_may_be_any_doubtful_one():
    place, tile = min(border(NORTH.landscape)), Tile(FACES[0], Animal.FOX)
    extra = replace(NORTH, landscape=NORTH.landscape.with_tile(place, tile))
    [point] = [it for it in account(read(extra, {place: tile.turned()})).points if it.tiles]
    assert None in point.tiles


def test_a_tile_that_may_be_none_of_the_guesses_widens_the_range_and_is_asked():
    held = read(NORTH)
    first, *rest = held.sighting.reading.tiles
    blurred = replace(first, face_confidence=0.3, alternatives=((first.tile, 0.2),))
    reading = replace(held.sighting.reading, tiles=(blurred, *rest))
    ann = replace(held, sighting=replace(held.sighting, reading=reading))
    found = account(ann, behind(2, ann))
    assert found.ranges[0] == (found.sheet[0].total - 8, found.sheet[0].total + 8)
    assert [point.place for point in found.questions] == [first.place]


def test_a_landscape_that_is_mostly_guesses_has_no_range():
    guesses = {place: tile for _, place, tile in bare(NORTH)[:12]}
    found = account(read(NORTH, guesses))
    assert (found.ranges, found.points[0].kind) == ((None,), Kind.UNCLEAR)
    assert not found.caveat.needs_confirming


def test_no_nature_token_in_sight_leaves_open_all_that_the_keystones_earned():
    earned = sum(it.is_keystone and bool(it.animal) for it in EAST.landscape.values())
    east = read(EAST)
    assert (east.nature_tokens, earned) == (0, 5)
    lead = behind(-earned, east, NORTH)
    assert [point.counts for point in account(east, lead).questions] == [range(earned + 1)]
    assert account(east, behind(-earned - 1, east, NORTH)).questions == []
    assert account(replace(east, nature_given=True), lead).caveat is None


def test_an_unsure_nature_count_is_open_both_ways():
    [point] = account(read(NORTH, nature_sure=False)).points
    assert point.counts[0] < NORTH.nature_tokens < point.counts[-1]


def test_open_cards_widen_the_range_and_are_the_same_for_everybody():
    held = (Holding.of(NORTH), Holding.of(WEST))
    by_letter = [totals(*held, cards=Cards(fox=letter)) for letter in "ABCD"]
    found = account(*held, open_cards={Animal.FOX: "ABCD"})
    assert found.ranges == tuple((min(own), max(own)) for own in zip(*by_letter, strict=True))
    twins = account(held[0], behind(1, held[0], NORTH), open_cards={Animal.FOX: "ABCD"})
    assert twins.ranges[0][0] < twins.ranges[1][1]
    assert not any(point.could_change_winner for point in twins.points)


def test_numbers_not_typed_leave_no_range():
    whole = Holding.of(Player("", typed=Typed(WILDLIFE, CORRIDORS)))
    part = replace(whole, typed=Typed({Animal.BEAR: 19}))
    assert account(read(WEST), whole).caveat is None
    found = account(read(WEST), part)
    assert (kinds(found.questions), found.ranges[1]) == ([Kind.NUMBERS], None)
    assert found.caveat.needs_confirming
    assert kinds(account(replace(whole, nature_given=False)).questions) == [Kind.NATURE]


def test_a_player_or_a_photo_that_is_awaited_blocks():
    found = account(read(WEST), Holding(), has_waiting_photo=True)
    assert [it.kind for it in found.points if it.blocks] == [Kind.AWAITED, Kind.PHOTO]
    assert (found.awaited, found.ranges) == ((1,), (None, None))


def test_accepting_an_impossible_board_lapses_when_it_changes():
    large = NORTH.landscape
    for place in sorted(border(large))[:8]:
        large = large.with_tile(place, Tile(FACES[-1 - len(large) % 9 * 6]))
    ann = read(replace(NORTH, landscape=large))
    found = account(ann, behind(40, ann))
    assert (found.caveat.could_change_winner, found.caveat.needs_confirming) == (True, True)
    ann = replace(ann, accepted=frozenset(point.key for point in account(ann).questions))
    assert account(ann).caveat is None
    assert account(ann.with_tile(min(large), None)).caveat.needs_confirming


def test_a_tie_is_open_if_the_winner_may_have_fewer_nature_tokens():
    """At worst she has one token and draws level with a rival who has two."""
    ann = read(NORTH, nature_sure=False)
    found = account(ann, behind(1, ann, replace(EAST, nature_tokens=2)))
    assert [(it.kind, it.counts[0]) for it in found.questions] == [(Kind.NATURE, 1)]


def test_a_shared_win_stands_whatever_a_third_player_far_behind_may_have():
    ann = Holding.of(Player("", typed=Typed(WILDLIFE, CORRIDORS, extra=40)))
    found = account(ann, ann, read(EAST))
    assert [it.winner for it in found.sheet] == [True, True, False]
    assert (found.questions, kinds(found.small_doubts)) == ([], [Kind.NATURE])


def test_a_few_tiles_with_no_good_guess_leave_no_range():
    tiles = sorted(NORTH.landscape)
    ranges = [
        account(changed(read(NORTH), tiles[:count], face_confidence=0.7)).ranges for count in (2, 3)
    ]
    assert [it == (None,) for it in ranges] == [False, True]


def test_a_guess_cannot_make_up_for_a_tile_that_the_frame_may_have_cut_off():
    _, place, _ = bare(NORTH)[0]
    maybe = TileReading(place, NORTH.landscape[place], (0, 0), 0.3, 1, 1, None)
    found = account(read(NORTH, without=[place], maybe_missing=(maybe,), cut_off=True))
    assert (found.ranges, found.points[0].kind) == ((None,), Kind.COVERED)


def test_a_token_that_scores_nothing_is_still_a_doubt_while_the_cards_are_open():
    _, place, tile = next(it for it in bare(NORTH) if it[0] == 0)
    ann = read(NORTH, {place: tile})
    swings = [account(ann, open_cards=it).of(0)[0].swing for it in ({}, {Animal.FOX: "AB"})]
    assert swings == [0, 1]


def test_many_doubts_may_all_go_in_the_players_favour():
    guesses = {place: NORTH.landscape[place] for _, place, _ in bare(NORTH)[:9]}
    lacking = NORTH.landscape
    for _, place, tile in bare(NORTH)[:9]:
        lacking = lacking.with_tile(place, tile)
    [(_, high)] = account(read(replace(NORTH, landscape=lacking), guesses, chance=0.12)).ranges
    assert high >= totals(Holding.of(NORTH))[0]
