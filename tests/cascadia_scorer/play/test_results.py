"""Finishing and correcting a game, and what follows from its result."""

import pytest

from cascadia_scorer.play import queries, scores
from cascadia_scorer.play.commands import games as game_commands
from cascadia_scorer.play.commands.corrections import SetNature, TypeExtra, TypeWildlife
from cascadia_scorer.play.commands.games import DeleteGame, Finish, PickAchievement, Reopen, Vouch
from cascadia_scorer.play.commands.joining import Rematch
from cascadia_scorer.play.commands.players import AddPlayer, RemovePlayer
from cascadia_scorer.play.commands.rules import ChooseCard, SetChallenge
from cascadia_scorer.play.stamp import stamp
from cascadia_scorer.storage import results
from models.errors import InputError
from models.game import Cards, Scenario
from tests.builders import forest
from tests.cascadia_scorer.play.tables import for_seat, photo_of


def winners(phone, game):
    return [it.name for it in queries.listed_game(phone, game).players if it.is_winner]


def track(phone, name):
    return results.ticked_elsewhere(phone.db, phone.regular(name), "")


def correct(phone, game, name, extra):
    phone.do(Reopen(game=game))
    phone.edit(TypeExtra, game, name, value=extra)
    phone.finish(game)


def remarks(phone, table):
    found = queries.closing_remarks(phone, table, scores.score(table))
    return [remark.message for remark in found]


def test_nobody_wins_until_a_player_finishes_the_game(ana):
    game = ana.fill(Ana=forest(12), Ben=forest(15))
    assert queries.game_state(ana, game).scored.winners == ()
    assert (ana.totals(game), queries.finished_games(ana, 9)) == ({"Ana": None, "Ben": None}, [])
    ana.finish(game)
    assert queries.game_state(ana, game).scored.winners == (1,)
    assert (ana.totals(game), winners(ana, game)) == ({"Ben": 17, "Ana": 12}, ["Ben"])
    assert queries.open_games(ana) == []


def test_a_game_cannot_be_finished_empty_or_while_a_player_is_awaited(ana):
    with pytest.raises(InputError, match="no landscape yet"):
        ana.finish(ana.start())
    with pytest.raises(InputError, match="Ben has no photo"):
        ana.finish(ana.fill(ana.start("Ben"), Ana=forest(12)))


def test_a_three_way_tie_has_three_winners_and_a_solo_game_none(ana):
    tie = ana.play(Ana=forest(12), Ben=forest(12), Cem=forest(12))
    assert winners(ana, tie.id) == ["Ana", "Ben", "Cem"]
    assert winners(ana, ana.play(Ana=forest(12)).id) == []


@pytest.mark.parametrize(
    "meanwhile",
    [
        lambda phone, game: phone.do(ChooseCard(game=game, animal="elk", letter="B")),
        lambda phone, game: phone.send(photo_of(forest(9)), game=game),
        lambda phone, game: phone.send(
            photo_of(forest(9)), **for_seat(game, phone.seat(game, "B"))
        ),
        lambda phone, game: phone.do(RemovePlayer(game=game, seat=phone.seat(game, "B").id)),
    ],
)
def test_nobody_confirms_cards_or_players_that_were_not_shown(ana, ben, meanwhile):
    game = ana.fill(A=forest(12), B=forest(15))
    finish = Finish(game=game, shown=stamp(ana.table(game)))
    meanwhile(ben, game)
    with pytest.raises(InputError, match="just changed"):
        ana.do(finish)


def test_a_correction_that_lands_while_the_game_is_being_scored_is_in_the_result(
    ana, ben, monkeypatch
):
    game = ana.fill(Ana=forest(12), Ben=forest(15))
    late = [SetNature(game=game, holding=ana.seat(game, "Ana").holding_id, value=9)]

    def overtaken(*arguments):
        if late:
            ben.do(late.pop())
        return scores.work_out_results(*arguments)

    monkeypatch.setattr(game_commands, "work_out_results", overtaken)
    ana.finish(game)
    assert ana.totals(game) == {"Ana": 21, "Ben": 17}


def test_a_finished_game_changes_only_after_correct_this_game_and_keeps_its_date(ana):
    over = ana.play(Ana=forest(12), Ben=forest(15))
    with pytest.raises(InputError, match="Correct this game"):
        ana.edit(SetNature, over.id, "Ana", value=9)
    with pytest.raises(InputError, match="Correct this game"):
        ana.do(AddPlayer(game=over.id))
    ana.do(Reopen(game=over.id))
    assert winners(ana, over.id) == []
    correct(ana, over.id, "Ana", 9)
    assert (winners(ana, over.id), ana.table(over.id).played) == (["Ana"], over.played)


def test_every_rematch_tap_leads_to_one_game_even_once_a_photo_is_in(ana, ben):
    over = ana.play(Cards(elk="C"), Ana=forest(12), Ben=forest(15))
    rematch = ana.do(Rematch(game=over.id)).game
    ana.fill(rematch, Ana=forest(13))
    assert ben.do(Rematch(game=over.id)).game == rematch
    assert ana.sizes(rematch) == {"Ana": 13, "Ben": 0}
    assert ana.table(rematch).setup.cards == Cards(elk="C")


def test_two_tables_have_a_rematch_each(ana, ben):
    first, second = ana.play(Ana=forest(12)), ben.play(Ben=forest(12))
    rematches = [ana.do(Rematch(game=table.id)).game for table in (first, second)]
    assert [ana.sizes(game) for game in rematches] == [{"Ana": 0}, {"Ben": 0}]


def test_a_deleted_rematch_can_be_started_again_as_the_next_scenario(ana):
    over = ana.play(Ana=forest(12))
    ana.do(DeleteGame(game=ana.do(Rematch(game=over.id)).game))
    setup = ana.table(ana.do(Rematch(game=over.id, scenario=2)).game).setup
    assert (setup.challenge, setup.cards) == (Scenario(2), Cards(*"BBBBB"))


def test_past_games_come_a_page_at_a_time_newest_first(ana):
    played = [ana.play(Ana=forest(12)).id for _ in range(5)]
    first = queries.finished_games(ana, 3)
    second = queries.finished_games(ana, 3, first[-1].id)
    assert [game.id for game in first + second] == played[::-1]


def test_a_scenario_is_ticked_while_its_game_meets_it(ana):
    game = ana.fill(Ana=forest(12))
    ana.do(SetChallenge(game=game, scenario=1))
    ticked = []
    for extra in (65, 66, 65, 66):  # On top of 14; the scenario asks for 80.
        correct(ana, game, "Ana", extra)
        ticked.append(track(ana, "Ana"))
    assert ticked == [set(), {"scenario-1"}, set(), {"scenario-1"}]
    ana.start("Ana")
    ana.do(DeleteGame(game=game))
    assert track(ana, "Ana") == set()


def test_a_restriction_is_ticked_by_whoever_wins_after_corrections(ana):
    game = ana.fill(Ana=forest(15), Ben=forest(12))
    ana.do(SetChallenge(game=game, restriction=4))
    ana.finish(game)
    assert (track(ana, "Ana"), track(ana, "Ben")) == ({"restriction-4"}, set())
    correct(ana, game, "Ben", 20)
    assert (track(ana, "Ana"), track(ana, "Ben")) == (set(), {"restriction-4"})


def test_what_a_typed_score_cannot_show_is_ticked_by_the_player(ana):
    game = ana.start("Ana")
    ana.edit(TypeWildlife, game, "Ana", animal="fox", value=90)
    ana.do(SetChallenge(game=game, scenario=5))
    [seat], ticked = ana.finish(game).seats, [track(ana, "Ana")]
    for is_met in (True, False):
        ana.do(Vouch(game=game, seat=seat.id, goal="scenario-5.2", is_met=is_met))
        ticked.append(track(ana, "Ana"))
    assert ticked == [set(), {"scenario-5"}, set()]


def test_a_picked_achievement_counts_only_if_met_and_goes_with_the_win(ana):
    over = ana.play(Ana=forest(15), Ben=forest(12))
    for achievement, ticked in (("normal-7", set()), ("normal-18", {"normal-18"})):
        ana.do(PickAchievement(game=over.id, seat=over.seats[0].id, achievement=achievement))
        assert track(ana, "Ana") == ticked
    assert queries.ticked_elsewhere(ana, over, over.seats[0]) == set()
    correct(ana, over.id, "Ben", 20)
    assert track(ana, "Ana") == track(ana, "Ben") == set()


def test_a_personal_best_is_one_against_earlier_games(ana):
    first, best, equal = (ana.play(Ana=forest(size)) for size in (12, 15, 15))
    ana.play(Ana=forest(20))
    said = [[it for it in remarks(ana, game) if "best for" in it] for game in (first, best, equal)]
    assert said == [[], ["A personal best for Ana: 17."], []]


def test_a_landscape_of_one_tile_is_in_no_statistics(ana):
    trial = ana.play(Ana=forest(1))
    real = ana.play(Ana=forest(12))
    assert (scores.is_counted(trial), scores.is_counted(real)) == (False, True)
    assert results.best_before(ana.db, ana.regular("Ana"), real.id) is None


def test_there_are_three_remarks_at_most_and_each_kind_comes_first(ana):
    names = ("Ana", "Ben", "Cem", "Dee")
    ana.play(**dict.fromkeys(names, forest(12)))
    table = ana.play_sample(*names)
    said = remarks(ana, table)
    assert len({message.kind for message in said}) == len(said) == 3
    assert said[1].startswith("A personal best for Dee: 79")
    ana.do(Reopen(game=table.id))
    assert remarks(ana, ana.table(table.id)) == []


def test_results_from_older_rules_are_worked_out_again(ana):
    old, current = (ana.play(Ana=forest(12)).id for _ in range(2))
    ana.db.run("UPDATE results SET total = 1")
    ana.db.run("UPDATE games SET rules_version = 1 WHERE id = ?", old)
    scores.renew_old_results(ana.db)
    assert (ana.totals(old), ana.totals(current)) == ({"Ana": 14}, {"Ana": 1})
