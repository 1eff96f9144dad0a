"""All of a game travels, and no edit is dropped."""

from dataclasses import fields, replace
from datetime import date

import pytest

from cascadia_scorer.play import queries, scores
from cascadia_scorer.play.commands import corrections, games, log, rules
from cascadia_scorer.play.commands.moving import ChooseVersion
from cascadia_scorer.play.moving.choosing import choices
from cascadia_scorer.play.moving.merging import Aspect
from cascadia_scorer.play.moving.reports import Outcome
from models.errors import InputError
from models.game import Cards
from models.game_file import dump_game, load_saved_game
from models.game_marks import Marks
from models.table import Caveat
from tests.builders import forest, sample_game
from tests.cascadia_scorer.play.logged import file_of
from tests.cascadia_scorer.play.moving.stores import (
    WRAPPINGS,
    answer,
    asked,
    choose,
    corrected,
    dealt,
    every_game,
    only_game,
    opened,
    regulars_of,
    report_on,
    saved,
)
from tests.cascadia_scorer.play.tables import reading_of

wrapped = pytest.mark.parametrize("wrap", WRAPPINGS.values(), ids=WRAPPINGS)
ANA, BEN = dealt(1), dealt(2)
MARCH = date(2026, 3, 1)


@pytest.fixture
def game(ana, club):
    """The id of a game that the club has too."""
    table = ana.play(Ana=ANA, Ben=BEN)
    opened(club, saved(ana))
    return table.id


def counted(phone):
    return [it.is_counted for it in queries.finished_games(phone, 99)]


@wrapped
def test_all_that_a_result_shows_arrives(ana, club, wrap):
    game = ana.fill(ana.start("Ana", "Ben"), Ana=ANA)
    ana.edit(corrections.TypeWildlife, game, "Ben", animal="elk", value=20)
    ana.do(rules.SetChallenge(game=game, restriction=6))
    ana.do(rules.SetRuling(game=game, ruling="ring_gaps", is_on=True))
    ana.do(rules.SetExpansion(game=game, is_on=True))
    seat = ana.finish(game).seats[0].id
    ana.do(log.SetNote(game=game, note="In the pub\n♪"))
    ana.do(games.Vouch(game=game, seat=seat, goal="normal-24.1", is_met=True))
    ana.do(games.PickAchievement(game=game, seat=seat, achievement="normal-9"))
    opened(club, wrap(ana, ana.table(game)))
    here, there = (
        (
            (it.game, it.played, it.day, it.time, it.note, it.caveat, it.is_finished),
            (it.setup.expansion, it.setup.agreed, [(s.vouched, s.pick) for s in it.seats]),
        )
        for it in (ana.table(game), only_game(club))
    )
    assert there == here


def test_every_field_of_a_caveat_is_in_the_game_file():
    said = {
        "ranges": ((1, 2), None, (3, 3), (4, 9)),
        "could_change_winner": True,
        "needs_confirming": True,
        "open_goals": (frozenset({"scenario-5.2"}), *[frozenset()] * 3),
    }
    assert {it.name for it in fields(Caveat) if it.compare} == set(said)
    file = dump_game(sample_game(), Marks(caveat=Caveat(**said)))
    assert load_saved_game(file.encode())[1].caveat == Caveat(**said)


@wrapped
def test_a_game_that_does_not_count_still_does_not(ana, club, wrap):
    game = ana.play(Ana=ANA, Ben=BEN).id
    assert counted(ana) == [True]
    ana.do(log.LeaveOut(game=game, is_left_out=True))
    opened(club, wrap(ana, ana.table(game)))
    assert (only_game(club).is_left_out, counted(club)) == (True, [False])


@wrapped
def test_count_this_game_travels_and_is_never_taken_back(ana, club, wrap):
    table = ana.finish(ana.fill(Ana=forest(31)), confirm=False)
    old = wrap(ana, table)
    opened(club, old)
    assert counted(club) == [False]
    ana.do(games.ConfirmResult(game=table.id))
    assert opened(club, wrap(ana, ana.table(table.id))) == {Outcome.UPDATED: 1}
    assert (opened(club, old), counted(club)) == ({Outcome.KNOWN: 1}, [True])


@wrapped
def test_what_one_side_lacks_comes_with_no_question(ana, club, game, wrap):
    ana.do(log.SetNote(game=game, note="In the pub"))
    ana.do(games.Vouch(game=game, seat=ana.seat(game, "Ana").id, goal="normal-1.1", is_met=True))
    mine = only_game(club)
    club.do(games.PickAchievement(game=mine.id, seat=mine.seats[0].id, achievement="normal-9"))
    assert opened(club, wrap(ana, ana.table(game))) == {Outcome.UPDATED: 1}
    table = only_game(club)
    assert (table.note, table.seats[0].vouched, table.seats[0].pick) == (
        "In the pub",
        {"normal-1.1"},
        "normal-9",
    )
    assert table.seats[0].holding == mine.seats[0].holding


@wrapped
def test_each_difference_is_chosen_by_itself(ana, club, game, wrap):
    ana.do(log.SetDay(game=game, day=MARCH))
    ana.do(log.SetNote(game=game, note="Theirs"))
    ana.do(log.LeaveOut(game=game, is_left_out=True))
    mine = corrected(club, only_game(club).id)
    club.do(log.SetNote(game=mine.id, note="Ours"))
    sent = wrap(ana, ana.table(game))
    assert opened(club, sent) == {Outcome.DIFFERS: 1}
    assert asked(club) == [[Aspect.SCORES, Aspect.DAY, Aspect.NOTE, Aspect.COUNTED]]
    for keep in ("here", "there", "here", "there"):
        choose(club, keep)
    table = only_game(club)
    assert (table.game, table.day, table.note, counted(club)) == (mine.game, MARCH, "Ours", [False])
    assert (asked(club), club.db.value("SELECT count(*) FROM other_versions")) == ([], 0)


def test_a_difference_that_was_declined_is_named_and_can_be_asked_again(ana, club, game):
    corrected(ana, game)
    opened(club, saved(ana))
    choose(club, "here")
    [declined] = report_on(club, saved(ana)).mentions[Outcome.DECLINED]
    assert asked(club) == []
    assert opened(club, saved(ana), insist=[declined.id]) == {Outcome.DIFFERS: 1}
    choose(club, "here")
    corrected(ana, game, nature=5)
    assert opened(club, saved(ana)) == {Outcome.DIFFERS: 1}


def test_taking_the_other_version_keeps_the_photos_here(ana, club):
    place = min(ANA)
    wrong = ANA.with_tile(place, replace(ANA[place], landmark=None, animal=None).turned(1))
    mine = club.play(Ana=wrong.turned(2), Ben=BEN)
    theirs = ana.play(Ben=BEN, Ana=ANA)
    opened(club, file_of(ana, theirs))
    choose(club, "there")
    table = only_game(club)
    assert (table.id, club.totals(table.id)) == (mine.id, ana.totals(theirs.id))
    assert table.seats[0].holding.corrections == {place.turned(2): ANA[place].turned(2)}
    assert [it.holding.looks for it in table.seats] == [it.holding.looks for it in mine.seats]


def test_a_version_that_waits_is_no_game_and_is_asked_about_once(ana, club, game, store):
    corrected(ana, game)
    for _ in range(2):
        assert opened(club, saved(ana)) == {Outcome.DIFFERS: 1}
    corrected(ana, game, nature=5)
    opened(club, saved(ana))
    opened(club, saved(club))
    assert (len(every_game(club)), asked(club)) == (1, [[Aspect.SCORES]])

    new_phone = store("new phone")
    assert opened(new_phone, saved(club)) == {Outcome.ADDED: 1, Outcome.DIFFERS: 1}
    assert only_game(new_phone).game == only_game(club).game
    choose(new_phone, "there")
    assert only_game(new_phone).game == ana.table(game).game


def test_a_waiting_version_brings_no_regulars_and_goes_with_its_game(ana, club):
    ana.play(Anna=ANA, Ben=BEN)
    mine = club.play(Ana=ANA, Ben=BEN)
    opened(club, saved(ana))
    assert regulars_of(club) == ["Ana", "Ben"]
    club.do(games.DeleteGame(game=mine.id))
    assert (asked(club), club.db.value("SELECT count(*) FROM photos")) == ([], 0)


def test_an_answer_to_a_screen_that_is_out_of_date_changes_nothing(ana, club, game):
    corrected(ana, game, nature=4)
    opened(club, saved(ana))
    take, keep = (answer(next(choices(club)), it) for it in ("there", "here"))
    mine = corrected(club, only_game(club).id, nature=7)
    with pytest.raises(InputError, match="just changed"):
        club.do(take)
    choose(club, "here")
    club.do(take), club.do(keep)
    assert only_game(club).game == mine.game


def test_a_version_that_has_come_to_agree_still_gives_what_it_has(ana, club, game):
    corrected(ana, game)
    ana.do(log.SetNote(game=game, note="In the pub"))
    opened(club, saved(ana))
    corrected(club, only_game(club).id)
    [choice] = choices(club)
    club.do(ChooseVersion(version=choice.version_id))
    assert (only_game(club).note, asked(club)) == ("In the pub", [])


@wrapped
def test_an_open_game_arrives_open_and_unplayed(ana, club, wrap):
    table = ana.table(ana.fill(ana.start("Ana", "Ben"), Ana=ANA))
    opened(club, wrap(ana, table))
    there = only_game(club)
    assert (there.is_finished, there.played, there.started) == (False, None, table.started)
    assert (there.setup.has_open_cards, there.seats[0].holding.nature_given) == (True, False)
    assert opened(ana, wrap(club, there)) == {Outcome.KNOWN: 1}


@wrapped
def test_an_open_game_is_completed_by_its_finished_self(ana, club, wrap):
    game = ana.fill(ana.start("Ana", "Ben"), Ana=ANA)
    early = wrap(ana, ana.table(game))
    opened(club, early)
    ana.fill(game, Ben=BEN, Cem=dealt(3))
    ana.edit(corrections.SetNature, game, "Ana", value=3)
    ana.set_cards(game, Cards(*"BCDAB"))
    over = ana.finish(game)
    assert opened(club, wrap(ana, over)) == {Outcome.UPDATED: 1}
    table = only_game(club)
    assert (table.game, table.played, counted(club)) == (over.game, over.played, [True])
    assert opened(club, early) == {Outcome.KNOWN: 1}


def test_two_phones_that_each_added_a_player_make_one_whole_game(ana, club):
    game = ana.fill(ana.start("Ana", "Ben", "Cem"), Ana=ANA)
    opened(club, saved(ana))
    ana.fill(game, Ben=BEN)
    club.fill(only_game(club).id, Cem=dealt(3))
    assert opened(club, saved(ana)) == {Outcome.UPDATED: 1}
    assert [len(seat.holding.looks) for seat in only_game(club).seats] == [1, 1, 1]


def test_a_player_more_in_a_finished_game_is_a_question(ana, club):
    ana.play(Ana=ANA, Ben=BEN, Cem=dealt(3))
    club.play(Ana=ANA, Ben=BEN)
    assert opened(club, saved(ana)) == {Outcome.DIFFERS: 1}
    choose(club, "there")
    assert club.totals(only_game(club).id) == ana.totals(only_game(ana).id)


def test_a_backup_gives_its_photos_to_a_game_that_came_by_link(ana, club):
    opened(club, WRAPPINGS["link"](ana, ana.play(Ana=ANA)))
    assert opened(club, saved(ana)) == {Outcome.UPDATED: 1}
    assert len(only_game(club).seats[0].holding.looks) == 1


@pytest.mark.parametrize("is_finished", [True, False])
def test_a_game_that_is_opened_and_then_corrected_keeps_its_ranges(ana, club, is_finished):
    landscape = sample_game().players[0].landscape
    sure = reading_of(landscape)
    doubted = next(it for it in sure.tiles if it.tile.animal == "fox")
    unsure = replace(doubted, animal_confidence=0.5, runner_up=replace(doubted.tile, animal=None))
    tiles = tuple(unsure if it is doubted else it for it in sure.tiles)
    game = ana.fill(Ana=replace(sure, tiles=tiles))
    ana.edit(corrections.SetNature, game, "Ana", value=1)
    ana.set_cards(game, Cards())
    [(low, high)] = scores.account_of(ana.table(game)).ranges
    opened(club, file_of(ana, ana.finish(game) if is_finished else ana.table(game)))
    assert low < high
    assert corrected(club, only_game(club).id, nature=3).caveat.ranges == ((low + 2, high + 2),)
