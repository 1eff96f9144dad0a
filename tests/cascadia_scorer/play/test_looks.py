"""Every photo of a landscape adds to it, and a different landscape is a different player."""

from dataclasses import replace

import pytest

from cascadia_scorer.play import queries, steps
from cascadia_scorer.play.commands.corrections import PutTile, RemoveTile, SetNature, SetPiece
from cascadia_scorer.play.commands.games import DeleteGame
from cascadia_scorer.play.commands.joining import JoinGames
from cascadia_scorer.play.commands.photos import DiscardPhoto, DropLooks, Give, Repair
from cascadia_scorer.play.commands.players import HandOver, MoveToGame, RemovePlayer, RestorePlayer
from cascadia_scorer.play.commands.undoing import Redo, Undo
from cascadia_scorer.play.receipt import Notice
from cascadia_scorer.play.scanning import take_frame
from cascadia_scorer.play.seating import Who
from cascadia_scorer.play.stamp import stamp
from models.errors import InputError
from models.landscape import Landscape
from models.tiles import Animal
from tests.cascadia_scorer.play.looking import (
    EAST,
    NORTH,
    SOUTH,
    TOKENS,
    TURNED,
    WEST,
    cannot_tell,
    look,
    other_animal,
)
from tests.cascadia_scorer.play.tables import for_seat, if_taken, phone, photo_of
from vision.looks import MOST_LOOKS


@pytest.fixture
def ana(db):
    return phone(db, "first phone", recognises=True)


@pytest.fixture
def ben(db):
    return phone(db, "second phone", recognises=True)


@pytest.fixture
def game(ana):
    """Ann's photo has two tokens wrong."""
    return ana.fill(Ann=look(misread=TOKENS[:2]))


def ann(phone, game):
    return phone.seat(game, "Ann").holding


def doubts(phone, game):
    state = queries.game_state(phone, game)
    return {it.place for it in state.doubts(phone.seat(game, "Ann"))}


def pictures(phone):
    return phone.db.value("SELECT count(*) FROM pictures")


def test_a_second_angle_from_another_phone_settles_doubts_and_can_be_undone(ana, ben, game):
    before, shown = ana.seat(game, "Ann"), stamp(ana.table(game))
    receipt = ben.send(photo_of(look(misread=TOKENS[5:6], pose=TURNED)), game=game)
    assert (receipt.seat, receipt.photo) == (before.id, None)
    assert receipt.message == "Added to Ann’s landscape: 2 doubts settled."
    assert (ann(ana, game).landscape, doubts(ana, game)) == (NORTH, set())
    assert stamp(ana.table(game)) != shown
    joined = ann(ana, game)
    ben.edit(Undo, game, "Ann")
    assert ana.table(game).seats == (before,)
    ben.edit(Redo, game, "Ann")
    assert ann(ana, game) == joined


def test_a_close_up_comes_from_the_look_that_saw_the_place_best(ana, game):
    ana.send(photo_of(look(covered=TOKENS[5:6], pose=TURNED)), game=game)
    seen = ann(ana, game).sighting
    first, second = seen.looks
    assert [seen.best_look(TOKENS[at]) for at in (0, 5)] == [second, first]
    assert second.aligned.landscape[TOKENS[0]] == NORTH[TOKENS[0]]
    assert [it.place for it in second.aligned.tiles if it.unseen] == TOKENS[5:6]


def test_a_photo_that_adds_nothing_is_said_so_and_not_kept(ana):
    game = ana.fill(Ann=look(nature=2, nature_sure=True))
    before = ana.table(game).seats
    receipt = ana.send(photo_of(look(nature=2, nature_sure=True, pose=TURNED)), game=game)
    assert receipt.message == "This photo adds nothing to Ann’s landscape."
    assert (ana.table(game).seats, pictures(ana), queries.pending_photos(ana)) == (before, 1, [])


def test_nature_tokens_are_counted_once_and_a_players_count_stands(ana):
    game = ana.fill(Ann=look(misread=TOKENS[:3], nature=2))
    ana.send(photo_of(look(misread=TOKENS[2:5], nature=2)), game=game)
    assert ann(ana, game).nature_tokens == 2
    ana.edit(SetNature, game, "Ann", value=4)
    ana.send(photo_of(look(misread=TOKENS[6:7], nature=2)), game=game)
    assert (ann(ana, game).nature_tokens, doubts(ana, game)) == (4, set())


def test_corrections_outlast_later_looks_even_one_that_was_on_its_way(ana, game):
    held = {"game": game, "holding": ana.seat(game, "Ann").holding_id}
    late = SetPiece(**held, sighting=ann(ana, game).grid_id, place=TOKENS[8], piece=None)
    ana.edit(SetPiece, game, "Ann", place=TOKENS[0], piece=None)
    ana.edit(RemoveTile, game, "Ann", place=TOKENS[7])
    ana.send(photo_of(look(pose=TURNED)), game=game)
    ana.do(late)
    expected = NORTH.with_tile(TOKENS[7], None)
    for place in (TOKENS[0], TOKENS[8]):
        expected = expected.with_tile(place, replace(NORTH[place], animal=None))
    assert ann(ana, game).landscape == expected


def test_a_token_that_differs_between_two_sure_looks_is_asked_about(ana):
    game, place = ana.fill(Ann=NORTH), TOKENS[3]
    changed = NORTH.with_tile(place, other_animal(NORTH[place]))
    receipt = ana.send(photo_of(look(changed, pose=TURNED)), game=game)
    assert "The photos differ at 1 tile" in receipt.message
    assert ann(ana, game).sighting.disputed == doubts(ana, game) == {place}


def test_a_landscape_keeps_at_most_four_looks(ana):
    game = ana.fill(Ann=look(covered=TOKENS[:6]))
    for seen in TOKENS[:6]:
        ana.send(photo_of(look(covered=[it for it in TOKENS[:6] if it != seen])), game=game)
    assert len(ann(ana, game).looks) == MOST_LOOKS


def test_a_different_landscape_taken_for_a_player_who_has_one_replaces_nothing(ana, game):
    before = ana.seat(game, "Ann")
    receipt = ana.send(photo_of(WEST), **for_seat(game, before))
    first, second = ana.table(game).seats
    assert (first, second.given_name, second.holding.landscape) == (before, "", WEST)
    assert (receipt.seat, receipt.notice) == (second.id, Notice.NEW_LANDSCAPE)


def test_a_photo_for_an_awaited_player_that_shows_anothers_landscape_adds_to_that(ana, game):
    ana.fill(game, Ben=NORTH)
    assert (ana.sizes(game), doubts(ana, game)) == ({"Ann": 23, "Ben": 0}, set())


def test_a_photo_for_an_awaited_player_names_the_nameless_landscape_in_it(ana):
    game = ana.start("Ann")
    ana.send(photo_of(look(misread=TOKENS[:2])), game=game)
    ana.send(photo_of(NORTH), **for_seat(game, ana.seat(game, "Ann")))
    assert (ana.sizes(game), ann(ana, game).landscape) == ({"Ann": 23}, NORTH)
    ana.edit(Undo, game, "Ann")
    assert ana.sizes(game) == {"Ann": 0, "Player 2": 23}


def test_a_whole_table_adds_to_those_who_are_in_as_one_step_and_seats_the_rest(ana, game):
    ana.fill(game, Ben=look(WEST, misread=sorted(WEST.animals())[:1]))
    before = ana.table(game).seats
    receipt = ana.send(photo_of(EAST, NORTH, WEST), game=game)
    assert receipt.message == "Added to 2 landscapes: 3 doubts settled."
    assert [it.holding.landscape for it in ana.table(game).seats] == [NORTH, WEST, EAST]
    ana.edit(Undo, game, "Ben")
    assert ana.table(game).seats == before
    ana.edit(Redo, game, "Ann")
    assert [it.holding.landscape for it in ana.table(game).seats] == [NORTH, WEST, EAST]


def test_of_two_landscapes_in_a_photo_for_a_player_neither_is_taken_for_theirs(ana):
    game = ana.start("Ann")
    ana.send(photo_of(NORTH), game=game)
    ana.send(photo_of(NORTH, WEST), **for_seat(game, ana.seat(game, "Ann")))
    assert ana.sizes(game) == {"Ann": 0, "Player 2": 23, "Player 3": 23}


def test_a_screenshot_that_shows_a_landscape_twice_is_one_player(ana):
    assert ana.sizes(ana.send(photo_of(NORTH, NORTH)).game) == {"Player 1": 23}
    assert queries.pending_photos(ana) == []


def test_a_neighbour_who_is_cut_off_is_no_new_player_but_adds_to_a_known_one(ana, game):
    part = look(only=sorted(NORTH)[:14], cut_off=True, spot=1)
    stranger = look(SOUTH, only=sorted(SOUTH)[:9], cut_off=True, spot=2)
    ana.send(photo_of(WEST, part, stranger), game=game)
    assert (ana.sizes(game), doubts(ana, game)) == ({"Ann": 23, "Player 2": 23}, set())


def test_a_photo_that_bridges_two_halves_makes_one_player_of_them(ana, monkeypatch):
    left, right = sorted(NORTH)[:11], sorted(NORTH)[11:]
    with monkeypatch.context() as patched:
        patched.setattr(ana.reader, "recognises", False)
        game = ana.fill(Ann=look(only=left, cut_off=True))
        ana.send(photo_of(look(only=right, cut_off=True, pose=TURNED)), game=game)
    ana.edit(SetPiece, game, "Player 2", place=TURNED.place(TOKENS[-1]), piece=None)
    ana.send(photo_of(NORTH), game=game)
    assert (ana.sizes(game), len(ann(ana, game).landscape.animals())) == ({"Ann": 23}, 19)


def test_two_games_that_are_joined_have_each_landscape_once(ana, ben, game):
    other = ben.start()
    ben.send(photo_of(NORTH, WEST), game=other)
    joined = ana.do(JoinGames(game=game, other=other)).game
    assert sorted(ana.sizes(joined).values()) == [23, 23]
    assert doubts(ana, joined) == set()


def test_tiles_that_were_entered_by_hand_are_recognised_and_stand(ana):
    game = ana.start("Ann")
    for place in sorted(NORTH)[:16]:
        tile = other_animal(NORTH[place]) if place == TOKENS[0] else NORTH[place]
        ana.edit(PutTile, game, "Ann", place=place, edges=tile.edges, piece=tile.animal)
    ana.send(photo_of(look(pose=TURNED)), game=game)
    assert ann(ana, game).landscape == NORTH.with_tile(TOKENS[0], other_animal(NORTH[TOKENS[0]]))


@pytest.mark.parametrize("is_same", [True, False])
def test_where_the_app_cannot_tell_nothing_changes_until_a_player_says(
    ana, game, monkeypatch, is_same
):
    cannot_tell(ana, monkeypatch)
    seat = ana.seat(game, "Ann")
    photo = ana.send(photo_of(look(pose=TURNED)), game=game).photo
    assert (ana.table(game).seats, ana.table(game).unplaced_photo) == ((seat,), photo)
    answer = {"to": Who(seat=seat.id), "if_taken": if_taken("join", seat)} if is_same else {}
    ana.do(Give(game=game, photo=photo, number=1, **answer))
    assert (len(ana.table(game).seats), len(doubts(ana, game))) == ((1, 0) if is_same else (2, 2))
    assert queries.pending_photos(ana) == []


def test_each_landscape_of_a_photo_is_asked_about_once(ana, monkeypatch):
    game = ana.fill(Ann=NORTH, Ben=WEST)
    cannot_tell(ana, monkeypatch)
    photo = ana.send(photo_of(NORTH, WEST), game=game).photo
    asked = [
        ana.do(
            Give(
                game=game, photo=photo, number=n, to=Who(seat=it.id), if_taken=if_taken("join", it)
            )
        ).photo
        for n, it in enumerate(ana.table(game).seats, 1)
    ]
    assert asked == [photo, None]


def test_a_landscape_that_was_wrongly_called_anothers_joins_when_it_is_named(
    ana, game, monkeypatch
):
    cannot_tell(ana, monkeypatch)
    ana.edit(SetPiece, game, "Ann", place=TOKENS[4], piece=None)
    photo = ana.send(photo_of(look(pose=TURNED)), game=game).photo
    ana.do(Give(game=game, photo=photo, number=1))
    before, choice = ana.table(game).seats, if_taken("join", ana.seat(game, "Ann"))
    ana.edit(HandOver, game, "Player 2", to=Who(name="Ann"), if_taken=choice)
    landscape = ann(ana, game).landscape
    assert (ana.sizes(game), doubts(ana, game)) == ({"Ann": 23}, set())
    assert landscape[TURNED.place(TOKENS[4])].animal is None
    ana.edit(Undo, game, "Ann")
    assert ana.table(game).seats == before


def test_dropping_the_first_look_keeps_the_places_and_the_corrections(ana, game):
    ana.send(photo_of(look(misread=TOKENS[5:6], pose=TURNED)), game=game)
    ana.edit(SetPiece, game, "Ann", place=TOKENS[9], piece=None)
    before = ann(ana, game)
    ana.edit(DropLooks, game, "Ann", sightings=[before.looks[0].sighting_id])
    after = ann(ana, game)
    assert (after.grid_id, after.looks, doubts(ana, game)) == (
        before.grid_id,
        before.looks[1:],
        {TOKENS[5]},
    )
    assert after.landscape[TOKENS[9]].animal is None
    assert steps.name_of(steps.last_and_undone(ana, ana.seat(game, "Ann"))[0]) == "photo removal"


def test_a_landscape_starts_afresh_without_its_corrections_and_refuses_late_ones(ana, game):
    ana.edit(SetNature, game, "Ann", value=3)
    ana.edit(SetPiece, game, "Ann", place=TOKENS[9], piece=None)
    seat = ana.seat(game, "Ann")
    ana.edit(DropLooks, game, "Ann", sightings=[seat.holding.sighting_id])
    assert ana.seat(game, "Ann").is_waiting
    ana.send(photo_of(WEST), **for_seat(game, seat))
    assert (ann(ana, game).landscape, ann(ana, game).nature_tokens) == (WEST, 3)
    shown = {"holding": seat.holding_id, "sighting": seat.holding.grid_id}
    with pytest.raises(InputError, match="just changed"):
        ana.do(RemoveTile(game=game, place=(0, 0), **shown))


def test_a_look_that_came_since_the_screen_was_drawn_is_not_dropped_unseen(ana, ben, game):
    shown = [ann(ana, game).sighting_id]
    ben.send(photo_of(look(misread=TOKENS[5:6])), game=game)
    ana.edit(DropLooks, game, "Ann", sightings=shown)
    assert doubts(ana, game) == {TOKENS[5]}


def test_a_repair_replaces_only_its_own_look(ana, game):
    ana.send(photo_of(look(misread=TOKENS[1:3], pose=TURNED)), game=game)
    ana.edit(SetPiece, game, "Ann", place=TOKENS[9], piece=None)
    first, second = ann(ana, game).looks
    ana.reader.found_by_taps = [look(misread=TOKENS[2:3])]
    ana.do(Repair(photo=first.photo_id, taps=[(1, 1)] * 3))
    after = ann(ana, game)
    assert (after.photo_ids, doubts(ana, game)) == ({first.photo_id, second.photo_id}, {TOKENS[2]})
    assert after.landscape[TOKENS[9]].animal is None


def test_undo_of_a_photo_takes_back_the_cards_that_only_it_showed(ana, game):
    def read():
        setup = ana.table(game).setup
        return {it: setup.letters.letter(it) for it in Animal if it not in setup.open_cards}

    ana.send(photo_of(cards="elk:C"), game=game)
    ana.send(photo_of(NORTH, cards="bear:B elk:C"), game=game)
    assert read() == {"bear": "B", "elk": "C"}
    ana.edit(Undo, game, "Ann")
    assert read() == {"elk": "C"}
    ana.edit(Redo, game, "Ann")
    assert read() == {"bear": "B", "elk": "C"}
    ana.edit(DropLooks, game, "Ann", sightings=[ann(ana, game).looks[-1].sighting_id])
    assert read() == {"elk": "C"}


def test_every_look_moves_with_its_player_and_goes_with_its_game(ana, game):
    ana.send(photo_of(look(misread=TOKENS[5:6], pose=TURNED)), game=game)
    before = ann(ana, game)
    for photo in before.photo_ids:
        ana.do(DiscardPhoto(photo=photo))
    other = ana.edit(MoveToGame, game, "Ann").game
    ana.do(DeleteGame(game=game))
    assert (ann(ana, other).looks, pictures(ana)) == (before.looks, 2)
    ana.do(DeleteGame(game=other))
    for table in ("pictures", "sightings", "looks"):
        assert ana.db.run(f"SELECT * FROM {table}") == []


def test_a_join_that_no_step_shows_any_more_is_not_kept(ana, game):
    for place in TOKENS[5:8]:
        ana.send(photo_of(look(misread=[place])), game=game)
        ana.edit(Undo, game, "Ann")
    assert ana.db.value("SELECT count(DISTINCT joined_id) FROM looks") == 1


def test_the_cards_that_a_photo_read_go_where_its_landscape_goes(ana):
    wrong, right = ana.send(photo_of(NORTH, cards="bear:B")).game, ana.fill(Ben=WEST)
    ana.edit(MoveToGame, wrong, "Player 1", to_game=right)
    assert ["bear" in ana.table(it).setup.open_cards for it in (wrong, right)] == [True, False]
    seat = ana.seat(right, "Player 2").id
    for command, is_open in ((RemovePlayer, True), (RestorePlayer, False)):
        ana.do(command(game=right, seat=seat))
        assert ("bear" in ana.table(right).setup.open_cards) == is_open


def test_of_two_corrections_of_one_tile_the_one_on_the_screen_counts(ana, game, monkeypatch):
    cannot_tell(ana, monkeypatch)
    ana.do(Give(game=game, photo=ana.send(photo_of(NORTH), game=game).photo, number=1))
    for name, piece in (("Ann", "hawk"), ("Player 2", None)):
        ana.edit(SetPiece, game, name, place=TOKENS[4], piece=piece)
    choice = if_taken("join", ana.seat(game, "Ann"))
    ana.edit(HandOver, game, "Player 2", to=Who(name="Ann"), if_taken=choice)
    assert ann(ana, game).landscape[TOKENS[4]].animal is None


def test_cards_stay_read_from_a_photo_that_added_nothing_to_its_landscape(ana, game):
    ana.send(photo_of(NORTH, cards="bear:B"), game=game)
    assert "adds nothing" in ana.send(photo_of(NORTH, cards="bear:B"), game=game).message
    ana.edit(Undo, game, "Ann")
    assert "bear" not in ana.table(game).setup.open_cards


def test_a_removed_player_does_not_come_back_with_a_look_that_another_has_now(ana, game):
    second = photo_of(look(misread=TOKENS[5:6]))
    seat = ana.send(second, game=game).seat
    ana.do(RemovePlayer(game=game, seat=seat))
    ana.send(second, game=game)
    with pytest.raises(InputError, match="Another player has"):
        ana.do(RestorePlayer(game=game, seat=seat))


def test_a_scan_leaves_each_landscape_a_step_of_its_own(ana, game):
    ana.fill(game, Ben=look(WEST, misread=sorted(WEST.animals())[:1]))
    before = ana.seat(game, "Ann")
    for landscape in (NORTH, WEST):
        take_frame(ana, photo_of(landscape), "walk", game)
    ana.edit(Undo, game, "Ann")
    assert (ana.seat(game, "Ann"), ana.seat(game, "Ben").holding.landscape) == (before, WEST)


def test_a_repair_that_matches_no_other_look_is_refused(ana, game):
    ana.send(photo_of(look(misread=TOKENS[5:6])), game=game)
    before = ann(ana, game)
    ana.reader.found_by_taps = [look(Landscape(zip(NORTH, WEST.values(), strict=True)))]
    with pytest.raises(InputError, match="does not match"):
        ana.do(Repair(photo=before.looks[0].photo_id, taps=[(1, 1)] * 3))
    assert ann(ana, game) == before
