from datetime import date

import pytest

from cascadia_scorer.play import league, records
from cascadia_scorer.play.commands.corrections import (
    SetNature,
    TypeCorridor,
    TypeExtra,
    TypeWildlife,
)
from cascadia_scorer.play.commands.games import DeleteGame, PickAchievement, Reopen
from cascadia_scorer.play.commands.regulars import MergeRegulars, RenameRegular
from cascadia_scorer.play.summaries import Figure
from cascadia_scorer.storage.errors import NotFound
from models.game import Cards, Game, Player, Typed, Variant
from models.game_file import dump_game
from models.game_marks import Marks
from models.period import Period
from models.tiles import Animal, Habitat
from tests.builders import forest
from tests.cascadia_scorer.play.logged import opening
from tests.cascadia_scorer.play.tables import phone


@pytest.fixture
def ana(db):
    return phone(db, "ana")


def typed_game(ana, cards=None, **bears):
    """A finished game in which each player's total is all bears."""
    game = ana.start(*bears)
    for name, points in bears.items():
        at = {"game": game, "holding": ana.seat(game, name).holding_id}
        ana.do(SetNature(**at, value=0))
        for animal in Animal:
            ana.do(TypeWildlife(**at, animal=animal, value=points if animal is Animal.BEAR else 0))
        for habitat in Habitat:
            ana.do(TypeCorridor(**at, habitat=habitat, value=0))
    if cards:
        ana.set_cards(game, cards)
    return ana.finish(game)


def typed(**points):
    return Typed({it: points.get(it, 0) for it in Animal}, dict.fromkeys(Habitat, 0))


def import_game(ana, *players, **marks):
    content = dump_game(Game(players), Marks(**marks)).encode()
    assert ana.table(ana.do(opening(content)).game).is_finished


def profile_of(ana, name, **kind):
    return records.profile(ana, ana.regular(name), **kind)


def record_of(ana, name, **kind):
    return profile_of(ana, name, **kind).record


def pick(ana, table, achievement):
    ana.do(PickAchievement(game=table.id, seat=table.seats[0].id, achievement=achievement))


def test_solo_games_stand_apart_in_every_average(ana):
    typed_game(ana, Zoe=80, Ben=70)
    typed_game(ana, Zoe=60, Ben=90)
    typed_game(ana, Zoe=100)

    together, alone = record_of(ana, "Zoe"), record_of(ana, "Zoe", solo=True)

    assert together.totals == [80, 60]
    assert (together.summary.best, together.summary.average) == (Figure(80), Figure(70))
    assert (together.summary.wins, together.group_average) == (1, Figure(75))
    assert together.averages[Animal.BEAR] == records.Average(70, 75, 2)
    assert (alone.totals, alone.summary.wins, alone.group_average) == ([100], 0, None)
    assert (alone.averages[Animal.BEAR], alone.rivalries) == (records.Average(100, 100, 1), [])


@pytest.mark.parametrize(
    ("totals", "trend"),
    [
        ([80, 70], None),
        ([1, 1, 80, 90, 90], None),
        ([70] * 3 + [60] * 3, -10),
        ([1, *[70] * 5, *[74] * 5], 4),
    ],
)
def test_the_trend_sets_three_to_five_games_against_as_many_before(ana, totals, trend):
    for number, total in enumerate(totals, 1):
        import_game(
            ana, Player("Ana", typed=typed(bear=total, fox=number)), day=date(2026, 1, number)
        )
    span = min(5, len(totals) // 2)  # The foxes tell the games apart, and rise by 1 a game.
    assert record_of(ana, "Ana").trend == (trend and pytest.approx(trend + span))


def test_a_fragment_counts_for_nobody(ana):
    ana.play(Ana=forest(23), Ben=forest(3))
    assert record_of(ana, "Ana") is None


def test_averages_by_species_and_by_card_stand_against_the_groups(ana):
    typed_game(ana, Cards(bear="B"), Ana=20, Ben=10)
    typed_game(ana, Cards(bear="C"), Ana=10, Ben=0)
    typed_game(ana, Variant.FAMILY, Ben=20, Cy=12)

    averages = record_of(ana, "Ana").averages

    assert averages[Animal.BEAR] == records.Average(15, 12, 2)
    assert averages[Animal.BEAR, "B"] == records.Average(20, 15, 1)
    assert averages[Animal.BEAR, "C"] == records.Average(10, 5, 1)
    assert (Animal.BEAR, Variant.FAMILY) not in averages
    assert record_of(ana, "Ben").averages[Animal.BEAR, Variant.FAMILY].own == 20


def test_the_strongest_species_is_judged_against_the_group(ana):
    import_game(
        ana,
        Player("Ana", typed=typed(bear=25, elk=5, fox=10)),
        Player("Ben", typed=typed(bear=20, elk=4, fox=2)),
    )
    assert record_of(ana, "Ana").strongest_species is Animal.FOX
    assert record_of(ana, "Ben").strongest_species is Animal.ELK  # Not a species worth nothing.


def test_unnamed_players_have_no_record_but_count_in_the_groups_average(ana):
    import_game(ana, Player("Ana", typed=typed(bear=30)), Player("Player 2", typed=typed(bear=10)))
    assert [it.regular.name for it in league.league(ana, Period()).together.ranked] == ["Ana"]
    assert record_of(ana, "Ana").group_average == Figure(20)


def test_a_sample_is_left_out(ana):
    typed_game(ana, Ana=70)
    import_game(ana, Player("Ana", typed=typed(bear=99)), is_sample=True)
    record = record_of(ana, "Ana")
    assert (record.totals, record.group_average) == ([70], None)


def test_a_habitats_average_includes_its_bonus(ana):
    ana.play(Ana=forest(23), Ben=forest(20))
    assert record_of(ana, "Ana").averages[Habitat.FOREST] == records.Average(25, 22.5, 1)


def test_there_is_no_group_average_until_somebody_else_has_played(ana):
    typed_game(ana, Ana=80)
    assert record_of(ana, "Ana").group_average is None
    typed_game(ana, Ben=60)
    assert record_of(ana, "Ana").group_average == Figure(70)


def test_head_to_head_counts_shared_games_whoever_won_them(ana):
    typed_game(ana, Ana=80, Ben=70, Cy=99)
    typed_game(ana, Ana=70, Ben=70)
    typed_game(ana, Ana=60, Ben=64)
    typed_game(ana, Ben=90, Dev=10)

    profile = profile_of(ana, "Ana")

    assert [
        (it.rival.name, it.ahead, it.level, it.behind, it.margin) for it in profile.record.rivalries
    ] == [("Ben", 1, 1, 1, Figure(2)), ("Cy", 0, 0, 1, Figure(-19))]
    assert [it.name for it in profile.never_met] == ["Dev"]


def test_nature_tokens_break_a_tie_between_rivals(ana):
    game = typed_game(ana, Ana=69, Ben=70).id
    ana.do(Reopen(game=game))
    ana.do(SetNature(game=game, holding=ana.seat(game, "Ana").holding_id, value=1))
    ana.finish(game)
    [rivalry] = record_of(ana, "Ana").rivalries
    assert (rivalry.ahead, rivalry.level, rivalry.margin) == (1, 0, Figure(0))


def test_players_of_an_open_game_have_met(ana):
    ana.start("Ana", "Ben")
    assert profile_of(ana, "Ana").never_met == []


def test_the_best_landscapes_are_the_three_highest_that_have_tiles(ana):
    games = {size: ana.play(Ana=forest(size)).id for size in (20, 23, 21, 22)}
    typed_game(ana, Ana=99)
    best = record_of(ana, "Ana").best_landscapes
    assert [(finish.game_id, landscape) for finish, landscape in best] == [
        (games[size], forest(size)) for size in (23, 22, 21)
    ]


@pytest.mark.parametrize("state", ["{", '{"tiles": [1]}'])
def test_a_damaged_landscape_is_passed_over(ana, db, state):
    ana.play(Ana=forest(20))
    [seat] = ana.play(Ana=forest(23)).seats
    db.run("UPDATE steps SET state = ? WHERE holding_id = ?", state, seat.holding_id)
    assert [len(it) for _, it in record_of(ana, "Ana").best_landscapes] == [20]


@pytest.mark.parametrize("breakdown", [None, "", "{", "[]", '{"cards": "AAAAA"}'])
def test_a_damaged_breakdown_costs_only_that_games_averages(ana, db, breakdown):
    typed_game(ana, Ana=10)
    [seat] = typed_game(ana, Ana=30).seats
    db.run("UPDATE results SET breakdown = ? WHERE seat_id = ?", breakdown, seat.id)
    record = record_of(ana, "Ana")
    assert record.totals == [10, 30]
    assert record.averages[Animal.BEAR] == records.Average(10, 10, 1)


def test_an_achievement_counts_once_and_follows_corrections_and_deletions(ana):
    first, second, third = (typed_game(ana, Ana=90, Ben=10) for _ in range(3))
    for table, achievement in ((first, "normal-1"), (second, "normal-1"), (third, "normal-3")):
        pick(ana, table, achievement)

    def ticked():
        return {it: finish.game_id for it, finish in profile_of(ana, "Ana").ticked.items()}

    assert ticked() == {"normal-1": first.id, "normal-3": third.id}
    ana.do(DeleteGame(game=first.id))
    assert ticked() == {"normal-1": second.id, "normal-3": third.id}
    ana.do(Reopen(game=third.id))
    ana.do(TypeExtra(game=third.id, holding=third.seats[0].holding_id, value=-1))
    ana.finish(third.id)
    assert ticked() == {"normal-1": second.id}


def test_history_follows_a_merge_and_a_new_name(ana):
    typed_game(ana, Ana=70, Ben=10)
    pick(ana, typed_game(ana, Anna=80, Ben=10), "normal-1")
    leaving, staying = (ana.regular(name) for name in ("Anna", "Ana"))

    ana.do(MergeRegulars(regular=leaving, into=staying))
    ana.do(RenameRegular(regular=staying, name="Ana B"))

    profile = profile_of(ana, "Ana B")
    assert (profile.record.totals, list(profile.ticked)) == ([70, 80], ["normal-1"])
    assert [(it.rival.name, it.behind) for it in record_of(ana, "Ben").rivalries] == [("Ana B", 2)]


def test_another_group_sees_none_of_it(ana, db):
    [seat] = typed_game(ana, Ana=70).seats
    db.run("INSERT INTO groups (id, created) VALUES ('other', 0)")
    other = phone(db, group="other")
    typed_game(other, Ana=10)
    assert record_of(other, "Ana").averages[Animal.BEAR].group == 10
    with pytest.raises(NotFound):
        records.profile(other, seat.regular_id)
