"""What a frame of the viewfinder does to a game."""

from dataclasses import replace

import pytest

from cascadia_scorer.play.commands.joining import JoinGames, Rematch
from cascadia_scorer.play.commands.photos import FilePhoto
from cascadia_scorer.play.commands.players import HandOver, MoveToGame, RemovePlayer, RestorePlayer
from cascadia_scorer.play.queries import open_games, pending_photos
from cascadia_scorer.play.scanning import Fate, take_frame
from cascadia_scorer.play.seating import Who
from models.advice import Advice
from models.errors import InputError
from models.game import Cards
from models.hexes import border
from models.landscape import Landscape
from tests.builders import sample_game
from tests.cascadia_scorer.play.tables import contents, phone, photo_of, reading_of

LANDSCAPES = [player.landscape for player in sample_game().players]
NORTH, EAST, *_ = LANDSCAPES
PLACES = sorted(NORTH)


@pytest.fixture
def ana(db):
    return phone(db, recognises=True)


def scan(visit, *landscapes, game="", cards="", walk="walk", **more):
    return take_frame(visit, photo_of(*landscapes, cards=cards), walk, game, **more)


def fates(outcome):
    return [found.fate for found in outcome.landscapes]


def pictures(visit):
    return visit.db.value("SELECT count(*) FROM pictures")


def part_of(landscape, count):
    return Landscape(sorted(landscape.items())[:count])


def with_glare(landscape, places):
    sure = reading_of(landscape)
    tiles = (replace(it, animal_confidence=0.4) if it.place in places else it for it in sure.tiles)
    return replace(sure, tiles=tuple(tiles), advice=(Advice.GLARE,))


def test_the_first_landscape_starts_a_game_and_is_saved_without_a_name(ana):
    assert scan(ana).table is None
    outcome = scan(ana, NORTH)
    [game], [seat] = open_games(ana), outcome.table.seats
    assert (game.id, seat.given_name, seat.holding.landscape) == (outcome.table.id, "", NORTH)
    assert outcome.landscapes[0].is_just_done
    assert pending_photos(ana) == []


def test_a_landscape_that_is_passed_again_changes_nothing(ana):
    game = scan(ana, NORTH).table.id
    scan(ana, EAST, game=game)
    before = contents(ana.db)
    again = scan(ana, NORTH, game=game, walk="another")
    assert (fates(again), again.is_news) == ([Fate.ADDS_NOTHING], False)
    assert again.landscapes[0].progress.is_done and not again.landscapes[0].is_just_done
    assert contents(ana.db) == before


@pytest.mark.parametrize(
    "seen",
    [
        reading_of(part_of(EAST, 14), cut_off=True),
        reading_of(EAST, advice=(Advice.BLURRED,)),
        reading_of(part_of(EAST, 4)),
    ],
    ids=["half in the frame", "in mid-pan", "as small as the market"],
)
def test_no_player_is_added_for(ana, seen):
    game = scan(ana, NORTH).table.id
    before = contents(ana.db)
    assert fates(scan(ana, seen, game=game)) == [Fate.UNCLEAR]
    assert contents(ana.db) == before


def test_a_landscape_that_glare_parts_in_two_is_not_two_players(ana):
    halves = (part_of(NORTH, 9), Landscape(sorted(NORTH.items())[14:]))
    seen = [reading_of(it, spot=at, hidden=(PLACES[11],)) for at, it in enumerate(halves)]
    assert scan(ana, *seen).table is None


def test_another_look_settles_the_places_that_wanted_one(ana):
    first = scan(ana, with_glare(NORTH, PLACES[:3]))
    assert first.landscapes[0].progress.wanted == set(PLACES[:3])
    assert not first.landscapes[0].is_just_done
    second = scan(ana, with_glare(NORTH, PLACES[-3:]), game=first.table.id)
    assert (fates(second), second.landscapes[0].is_just_done) == ([Fate.ADDS], True)


@pytest.mark.parametrize(("count", "is_done"), [(22, False), (23, True)])
def test_a_hint_of_one_more_tile_holds_back_the_tick_only_while_one_is_missing(ana, count, is_done):
    sure = reading_of(part_of(NORTH, count))
    hint = replace(sure.tiles[0], place=min(border(NORTH)), presence_confidence=0.25)
    [found] = scan(ana, replace(sure, maybe_missing=(hint,))).landscapes
    assert found.progress.is_done is is_done


def test_a_long_walk_keeps_at_most_four_pictures_of_a_landscape(ana):
    game = ""
    for clear in range(12, 23):
        outcome = scan(ana, with_glare(NORTH, PLACES[clear:]), game=game)
        game = outcome.table.id
        assert pictures(ana) <= 4
    assert outcome.landscapes[0].progress.wanted == {PLACES[-1]}


def test_cards_are_picked_up_on_the_way_and_only_once(ana):
    some = scan(ana, cards="bear:C elk:B")
    assert (len(some.table.setup.open_cards), some.has_completed_cards) == (3, False)
    assert not scan(ana, cards="elk:B", game=some.table.id).is_news
    rest = scan(ana, NORTH, cards="salmon:A hawk:D fox:B", game=some.table.id)
    assert (rest.table.setup.cards, rest.has_completed_cards) == (Cards(*"CBADB"), True)


def test_with_a_game_open_a_frame_goes_nowhere_until_the_player_says_where(ana):
    older = ana.fill(Ana=EAST)
    before = contents(ana.db)
    assert scan(ana, NORTH).table is None
    assert contents(ana.db) == before
    assert scan(ana, NORTH, is_new_game=True).table.id != older


def test_a_lost_answer_starts_no_second_game(ana):
    first = scan(ana, NORTH, is_new_game=True)
    assert scan(ana, EAST, is_new_game=True).table.id == first.table.id


def test_a_finished_game_takes_no_frame(ana):
    game = ana.play(Ana=NORTH).id
    before = contents(ana.db)
    assert scan(ana, EAST, game=game).table.is_finished
    assert contents(ana.db) == before


def test_four_who_are_awaited_can_be_scanned_first_and_named_after(ana):
    names = ("Ana", "Ben", "Cy", "Di")
    game = ana.start(*names)
    found = [scan(ana, it, game=game).landscapes[0].seat for it in LANDSCAPES]
    for seat, name in zip(found, reversed(names), strict=True):
        ana.do(HandOver(game=game, holding=seat.holding_id, to=Who(name=name)))
    held = {seat.name: seat.holding.landscape for seat in ana.table(game).seats}
    assert held == dict(zip(reversed(names), LANDSCAPES, strict=True))


def scan_and_name(ana, game, *names):
    found = [scan(ana, it, game=game).landscapes[0].seat for it in LANDSCAPES[: len(names)]]
    for seat, name in zip(found, names, strict=True):
        ana.do(HandOver(game=game, holding=seat.holding_id, to=Who(name=name)))


def test_a_player_who_gave_way_and_was_not_scanned_is_still_awaited(ana):
    game = ana.start("Ana", "Ben", "Cy", "Di")
    scan_and_name(ana, game, "Ana", "Ben", "Cy")
    assert ana.sizes(game) == {"Ana": 23, "Ben": 23, "Cy": 23, "Di": 0}


def test_a_rematch_of_players_with_no_names_is_scanned_into_their_places(ana):
    game = scan(ana, NORTH).table.id
    scan(ana, EAST, game=game)
    rematch = ana.do(Rematch(game=ana.finish(game).id)).game
    scan(ana, LANDSCAPES[2], game=rematch, walk="next")
    assert sorted(ana.sizes(rematch).values()) == [0, 23]
    scan(ana, LANDSCAPES[3], game=rematch, walk="next")
    assert list(ana.sizes(rematch).values()) == [23, 23]


def test_the_phone_that_scans_the_table_is_nobodys_own(ana):
    scan_and_name(ana, ana.start(), "Ana", "Ben")
    assert ana.me is None


@pytest.mark.parametrize("scans_first", [False, True])
def test_four_who_are_awaited_join_four_that_were_scanned(ana, ben, scans_first):
    names = ("Ana", "Ben", "Cy", "Di")
    scanned = ana.start() if scans_first else None
    awaited, scanned = ben.start(*names), scanned or ana.start()
    found = [scan(ana, it, game=scanned).landscapes[0].seat for it in LANDSCAPES]
    game = ana.do(JoinGames(game=scanned, other=awaited)).game
    ana.do(RemovePlayer(game=game, seat=found[3].id))
    for seat, name in zip(found, names[:3], strict=False):
        ana.do(HandOver(game=game, holding=seat.holding_id, to=Who(name=name)))
    assert ana.sizes(game) == {"Ana": 23, "Ben": 23, "Cy": 23, "Di": 0}


def test_a_landscape_under_two_names_counts_once_when_the_games_join(ana, ben):
    first, second = ana.fill(Ana=NORTH), ben.fill(Ben=NORTH)
    game = ana.do(JoinGames(game=first, other=second)).game
    assert ana.sizes(game) == {"Ana": 23, "Ben": 0}


def test_a_landscape_counts_once_when_it_is_brought_back_or_moved_in(ana):
    game = ana.fill(Ana=NORTH)
    removed = ana.seat(game, "Ana").id
    ana.do(RemovePlayer(game=game, seat=removed))
    scan(ana, NORTH, game=game)
    with pytest.raises(InputError, match="Another player has that landscape"):
        ana.do(RestorePlayer(game=game, seat=removed))
    other = scan(ana, NORTH, walk="other", is_new_game=True).table
    ana.do(MoveToGame(game=other.id, holding=other.seats[0].holding_id, to_game=game))
    assert list(ana.sizes(game).values()) == [23]


def test_a_batch_is_filed_though_one_photo_displaces_another(ana):
    game = ana.start("Ana")
    blurry = [with_glare(NORTH, PLACES[at : at + 9]) for at in range(0, 12, 2)]
    sent = [ana.send(photo_of(it), batch="chosen") for it in (*blurry, NORTH)]
    ana.do(FilePhoto(photo=sent[2].photo, game=game))
    assert (pending_photos(ana), sorted(ana.sizes(game).values())) == ([], [0, 23])
