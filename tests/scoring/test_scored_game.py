from dataclasses import replace

import pytest

from models.game import Cards, Game, Player, Restriction, Rulings, Scenario, Typed, Variant
from models.table import Caveat
from models.tiles import Animal, Habitat
from scoring.rulings import RULINGS, relevant_rulings
from scoring.scored_game import score_table
from tests.builders import forest, row, wildlife
from tests.scoring.boards import (
    LANDMARKS_GAME,
    RULEBOOK_GAME,
    RULEBOOK_LANDSCAPE,
    board,
    typed_player,
)


def finished(*players, **rules):
    return score_table(Game(players, **rules), finished=True)


def scoring(name, total, nature=0):
    return typed_player(name, (total - nature,), (0,), nature)


def test_the_rulebooks_example():
    scored = score_table(RULEBOOK_GAME, finished=True)
    assert [(each.wildlife_total, each.habitat_total) for each in scored.sheet] == [
        (59, 37),
        (38, 30),
        (35, 39),
    ]
    assert (scored.ranks, scored.winners, scored.margin) == ((1, 3, 2), (0,), 24)
    assert (
        scored.outcome
        == "Ana wins with 98, 24 points ahead of Cy. The biggest lead was on bear points: +7."
    )


@pytest.mark.parametrize(
    ("scored", "words"),
    [
        (score_table(RULEBOOK_GAME, finished=False), "still open"),
        (finished(scoring("A", 90), Player("B"), Player("C")), "Waiting for B and C"),
        (score_table(LANDMARKS_GAME, finished=False), "still open"),
    ],
)
def test_nobody_wins_a_provisional_game(scored, words):
    assert scored.is_provisional
    assert (scored.ranks, scored.winners, scored.margin, scored.rating) == (None, (), None, None)
    assert words in scored.outcome


def test_a_solo_game_has_a_rating_and_no_winner():
    scored = score_table(LANDMARKS_GAME, finished=True)
    assert (scored.winners, scored.margin, scored.rating) == ((), None, "Ascended")
    assert scored.outcome == "Ana scores 120. Solo rating: Ascended."


@pytest.mark.parametrize(
    ("nature", "winners", "sentence"),
    [
        ((1, 1, 1), (0, 1, 2), "A, B and C share the win with 80, level on Nature tokens too."),
        ((1, 3, 2), (1,), "B ties C and A at 80 and wins on Nature, 3 to 2 and 1."),
        (
            (2, 0, 2),
            (0, 2),
            "A and C share the win with 80, level on Nature tokens too. "
            "B has the same total but fewer Nature tokens.",
        ),
    ],
)
def test_a_tie_names_everybody(nature, winners, sentence):
    scored = finished(*(scoring(name, 80, kept) for name, kept in zip("ABC", nature, strict=True)))
    assert (scored.winners, scored.margin, scored.outcome) == (winners, 0, sentence)


def test_the_rules_are_named():
    rulings = Rulings(lenient_salmon=True, majorities=False)
    scored = finished(Player("A"), cards=Variant.FAMILY, rulings=rulings, challenge=Restriction(3))
    assert scored.rules == (
        "Family variant",
        "Restriction 3",
        "Lenient salmon",
        "Majority bonuses: off",
    )
    assert finished(Player("A")).rules == ()


def test_only_rulings_that_can_matter_are_offered():
    assert [*RULINGS] == [*Rulings.__slots__]
    assert relevant_rulings(LANDMARKS_GAME) == ["lenient_salmon", "majorities"]
    assert relevant_rulings(RULEBOOK_GAME)[2:] == ["bonus_in_goals", "shared_leads"]
    solo = Game((Player("A"),), Variant.FAMILY, challenge=Scenario(9))
    assert relevant_rulings(solo) == ["majorities", "bonus_in_goals"]
    two_sets = replace(
        solo, cards=Cards(elk="F"), second_cards=Cards(hawk="G"), challenge=Restriction(6)
    )
    assert relevant_rulings(two_sets)[2:] == ["elk_rhombus", "lone_hawks"]


def test_a_typed_number_replaces_the_counted_one_and_earns_its_bonus():
    typed = Typed({Animal.BEAR: 19}, {Habitat.RIVER: 7}, {Habitat.FOREST: 4}, extra=-3)
    [plain] = finished(Player("A", RULEBOOK_LANDSCAPE)).sheet
    [sheet] = finished(Player("A", RULEBOOK_LANDSCAPE, typed=typed)).sheet
    bear, river = sheet.wildlife[Animal.BEAR], sheet.corridors[Habitat.RIVER]
    assert (bear.points, bear.counted, bear.is_typed, len(bear.parts)) == (19, 11, True, 1)
    assert (river.points, river.counted, sheet.bonuses[Habitat.RIVER].points) == (7, 5, 2)
    assert sheet.total == plain.total + 8 + 2 + 2 + 4 - 3 == sum(sheet.subtotals.values())
    assert [*plain.subtotals] == ["Wildlife", "Corridors", "Bonuses", "Nature"]
    assert not plain.wildlife[Animal.BEAR].is_typed


def test_with_no_landscape_nothing_was_counted():
    player = replace(
        typed_player("A", (4,)), landmark_cards={Habitat.FOREST: "K", Habitat.RIVER: "L"}
    )
    [sheet] = finished(player).sheet
    assert (sheet.wildlife[Animal.BEAR].counted, sheet.landmark_total) == (None, 3)


def test_typing_over_a_search_that_is_too_large_gives_a_score():
    herd = wildlife(elk=" ".join(row(17, r) for r in range(17)))
    [sheet] = finished(Player("A", herd, typed=Typed({Animal.ELK: 20}))).sheet
    assert sheet.wildlife_total == 20


def test_changing_a_sheet_does_not_change_the_next():
    finished(Player("A", forest(3))).sheet[0].corridors.clear()
    assert finished(Player("A", forest(3))).sheet[0].total == 3


def forests(restriction, *corridors):
    def landscape(sizes):
        return board(
            "empty "
            + " ".join(f"({q},{2 * r})F" for r, size in enumerate(sizes) for q in range(size))
        )

    scored = finished(
        *(Player("A", landscape(sizes)) for sizes in corridors), challenge=Restriction(restriction)
    )
    return [
        (each.corridors[Habitat.FOREST].points, each.bonuses[Habitat.FOREST].points)
        for each in scored.sheet
    ]


def test_restrictions_that_change_the_corridors():
    assert forests(2, [4], [1]) == [(0, 0), (0, 0)]
    assert forests(3, [3, 3, 5, 1], [3], [4]) == [(6, 3), (3, 1), (0, 0)]
    assert forests(4, [6, 5], [4], [3]) == [(6, 3), (0, 0), (0, 0)]
    assert forests(4, [5], [4]) == [(5, 2), (0, 0)]
    assert forests(5, [3], [4]) == [(3, 0), (4, 2)]


@pytest.mark.parametrize(
    ("card_set", "restriction", "letter", "points"),
    [(None, 6, "B", 10), (0, 6, "A", 0), (1, 6, "B", 10), (1, 5, "A", 0)],
)
def test_with_two_sets_of_cards_a_player_gets_the_chosen_or_the_better(
    card_set, restriction, letter, points
):
    player = Player("A", wildlife(bear=row(3)), card_set=card_set)
    [sheet] = finished(
        player, challenge=Restriction(restriction), second_cards=Cards(bear="B")
    ).sheet
    assert (sheet.cards.bear, sheet.wildlife_total) == (letter, points)


@pytest.mark.parametrize(
    ("sizes", "bonuses"),
    [((9, 8, 7, 6, 5, 4), [3, 1, 0, 0, 0, 0]), ((5, 5, 5, 5, 5, 4), [1, 1, 1, 1, 1, 0])],
)
def test_six_players_get_the_bonuses_for_four(sizes, bonuses):
    sheet = finished(*(Player("A", forest(size)) for size in sizes)).sheet
    assert [each.bonuses[Habitat.FOREST].points for each in sheet] == bonuses
    assert "five or six" in sheet[0].bonuses[Habitat.FOREST].ruling_note


@pytest.mark.parametrize(
    ("ranges", "ranks", "margin", "sentence"),
    [
        ([(90, 90), (80, 80), (70, 75)], (1, 2, 3), 10, "A wins with 90, 10 points ahead of B."),
        ([(90, 90), (80, 80), (70, 84)], (1, None, None), None, "The lead is at least 6 points."),
        (
            [(88, 93), (80, 80), (70, 70)],
            (1, 2, 3),
            None,
            "A wins with 88–93. The lead is at least 8",
        ),
        ([(90, 90), (80, 80), None], (None,) * 3, None, "A seems to be ahead."),
    ],
)
def test_ranks_and_the_margin_are_no_surer_than_the_totals(ranges, ranks, margin, sentence):
    caveat = Caveat(tuple(ranges), could_change_winner=None in ranges)
    scored = replace(finished(*map(scoring, "ABC", (90, 80, 70))), caveat=caveat)
    assert (scored.ranks, scored.margin) == (ranks, margin)
    assert sentence in scored.outcome
    assert (scored.leaders, scored.winners) == ((0,), () if None in ranges else (0,))
