import json
from dataclasses import replace

import pytest

from models import box
from models.errors import InputError
from models.game import Cards, Game, Player, Restriction, Rulings, Scenario, Typed
from models.hexes import Hex
from models.landscape import Landscape
from models.tiles import Animal
from scoring.achievements import (
    MILESTONES,
    NORMAL,
    RESTRICTIONS,
    SCENARIOS,
    TRACK_LENGTH,
    describe,
    earned,
    judge,
)
from scoring.scored_game import score_table
from tests.builders import places
from tests.scoring.boards import RULEBOOK_GAME, board, typed_player
from tests.shared_files import shared

LOSER = typed_player("Z", corridors=(0,) * 5)
WETLAND_STARTER = box.STARTER_LAYOUTS[6]


def rulebook(**changes):
    return score_table(replace(RULEBOOK_GAME, **changes), finished=True)


def normal(*numbers):
    return [f"normal-{number}" for number in numbers]


def verdict(verdict_id, player, vouched=frozenset(), **rulings):
    """Of a player who wins, in a game with no bonuses."""
    if isinstance(player, str | Landscape):
        player = Player("A", board(player) if isinstance(player, str) else player)
    mode, number = verdict_id.split(".")[0].split("-")
    challenge = {"scenario": Scenario, "restriction": Restriction}.get(mode, lambda _: None)(
        int(number)
    )
    cards = challenge.cards if mode == "scenario" else Cards()
    loser = replace(LOSER, typed=replace(LOSER.typed, extra=-1))
    game = Game((player, loser), cards, Rulings(majorities=False, **rulings), challenge)
    attempts = judge(score_table(game, finished=True), 0, vouched)
    [found] = [each for attempt in attempts for each in attempt.verdicts if each.id == verdict_id]
    return found


def line(animal, length, r=0):
    return f"{animal} " + " ".join(f"({q},{r})" for q in range(length))


def test_the_rulebooks_example():
    assert earned(rulebook(), 0) == normal(1, 2, 3, 4, 15, 16, 19)
    assert earned(rulebook(rulings=Rulings(shared_leads=False)), 0) == normal(1, 2, 3, 4, 16, 19)
    assert earned(rulebook(rulings=Rulings(bonus_in_goals=False)), 0) == normal(1, 2, 3, 4, 15, 19)
    assert earned(rulebook(challenge=Scenario(1)), 0) == ["scenario-1"]


def test_who_is_judged():
    def counts(scored):
        return [len(judge(scored, seat)) for seat in range(len(scored.sheet))]

    assert counts(rulebook()) == [25, 0, 0]
    assert counts(rulebook(challenge=Scenario(1))) == [1, 1, 1]
    assert counts(rulebook(challenge=Restriction(5))) == [1, 0, 0]
    assert counts(rulebook(players=(LOSER, LOSER))) == [25, 25]
    assert counts(rulebook(players=RULEBOOK_GAME.players[:1])) == [0]
    assert counts(rulebook(players=RULEBOOK_GAME.players[:1], challenge=Restriction(5))) == [0]
    assert counts(replace(rulebook(challenge=Scenario(1)), is_finished=False)) == [0, 0, 0]


def test_a_scenario_counts_only_on_its_own_cards():
    assert earned(rulebook(challenge=Scenario(2)), 0) == []


def test_a_miss_says_how_near_it_was():
    [attempt] = judge(rulebook(challenge=Scenario(1)), 2)
    assert [(each.met, each.detail) for each in attempt.verdicts] == [
        (False, "74 points: 6 short.")
    ]


def test_a_ruling_that_decided_a_goal_is_named():
    details = {each.id: each.verdicts[0].detail for each in judge(rulebook(), 0)}
    assert "Ties count towards goals" in details["normal-15"]
    assert "Bonuses count towards goals" in details["normal-16"]
    assert details["normal-17"] == "Wetland 11 (1 short)."


def wild(*points):
    return typed_player("A", points)


def land(*sizes):
    return typed_player("A", corridors=sizes)


def nature(count):
    return typed_player("A", nature=count)


def foxes_worth_seven(count):
    return "; ".join(
        f"fox (0,{r}); bear (1,{r}) (0,{r + 1}); "
        f"elk (-1,{r + 1}) (-1,{r}); hawk (0,{r - 1}) (1,{r - 1})"
        for r in range(0, 4 * count, 4)
    )


def four_of_each(foxes):
    return "; ".join(line(each, foxes if each == "fox" else 4, r) for r, each in enumerate(Animal))


# A goal, something that just meets it, and something that just misses.
BORDERS = [
    ("scenario-5.2", foxes_worth_seven(3), foxes_worth_seven(2)),
    ("scenario-6.2", four_of_each(4), four_of_each(3)),
    ("scenario-7.2", wild(0, 0, 0, 20), wild(50, 50, 50, 19)),
    ("scenario-8.2", nature(5), nature(4)),
    ("scenario-8.3", "bear (0,0); elk (1,1)", "bear (0,0); elk (0,1)"),
    ("scenario-9.2", wild(10, 10, 10, 10, 10), wild(10, 10, 9, 10, 10)),
    ("scenario-9.3", land(5, 5, 5, 5, 5), land(5, 5, 5, 5, 4)),
    ("scenario-10.2", wild(30, 30), wild(30, 29)),
    ("scenario-10.3", land(7, 7, 7), land(7, 7, 6)),
    ("scenario-11.2", wild(30), wild(29, 30)),
    ("scenario-11.3", "empty (0,0)FFFRRR (1,0)F", "empty (0,0)RRRFFF (1,0)F"),
    ("scenario-12.2", line("salmon", 7), line("salmon", 6)),
    ("scenario-12.2", line("salmon", 8), line("salmon", 8) + " (2,1)"),
    ("scenario-12.3", "elk (0,0)R; bear (1,0)F", "elk (0,0)RRRRFF"),
    ("scenario-12.4", land(12), land(11, 11)),
    ("scenario-13.2", line("elk", 8), line("elk", 7) + " (9,0)"),
    ("scenario-13.3", line("hawk", 5), line("hawk", 4)),
    ("scenario-13.4", "hawk (0,0) (2,0); elk (1,0) (5,0)", "hawk (0,0) (3,0); elk (1,0)"),
    ("scenario-14.2", "empty (0,0)M (1,1)P", "empty (0,0)M (0,1)P"),
    ("scenario-14.3", WETLAND_STARTER, "empty (0,0)W (-1,1)R"),
    ("scenario-14.4", land(7, 7, 7, 7, 7), land(7, 7, 7, 7, 6)),
    ("scenario-15.2", nature(5), nature(4)),
    ("scenario-15.3", land(7, 7, 7), land(7, 7, 6)),
    ("scenario-15.4", wild(20, 20), wild(20, 19)),
    *((f"normal-{n}.1", wild(70 + 5 * n), wild(69 + 5 * n)) for n in range(1, 8)),
    ("normal-8.1", nature(0), nature(1)),
    *((f"normal-{n}.1", "empty (0,0)", f"{each} (0,0)") for n, each in enumerate(Animal, 9)),
    ("normal-14.1", line("bear", 11), line("bear", 10)),
    ("normal-15.1", land(1, 1, 1), land(1, 1)),
    ("normal-16.1", land(5, 5, 5, 5, 5), land(4, 5, 5, 5, 5)),
    ("normal-17.1", land(12), land(11)),
    ("normal-18.1", land(15), land(14)),
    ("normal-19.1", wild(10, 10, 10, 10, 10), wild(10, 10, 10, 10, 9)),
    ("normal-20.1", wild(20, 20), wild(20, 19)),
    ("normal-21.1", wild(30), wild(29)),
    ("normal-22.1", nature(5), nature(4)),
    ("normal-23.1", nature(10), nature(9)),
    ("normal-24.1", "bear (0,0)M-; empty (1,0)M*", "bear (0,0)MMFFRR*"),
    (
        "normal-25.1",
        "bear (0,0); elk (1,0); fox (2,0)",
        "bear (0,0); elk (1,0); fox (2,0); hawk (3,0)",
    ),
    (
        "restriction-1.1",
        Landscape({**WETLAND_STARTER, **board("empty (1,-1)W (2,-1)W")}),
        Landscape({**WETLAND_STARTER, **board("empty (1,-1)M (2,-1)M")}),
    ),
    ("restriction-2.1", WETLAND_STARTER, "empty (0,0)FFFRRR (1,0)F"),
    ("restriction-7.1", line("empty", 22), line("empty", 23)),
]


@pytest.mark.parametrize(("goal", "enough", "short"), BORDERS, ids=[each[0] for each in BORDERS])
def test_each_goal_at_its_border(goal, enough, short):
    assert (verdict(goal, enough).met, verdict(goal, short).met) == (True, False)


def test_the_least_total_of_each_scenario():
    totals = [80, 80, 80, 85, 85, 85, 90, 90, 90, 95, 95, 95, 100, 100, 100]
    for number, least in enumerate(totals, 1):
        met = [verdict(f"scenario-{number}.1", wild(total - 5)).met for total in (least, least - 1)]
        assert met == [True, False]


def test_a_miss_lights_what_caused_it():
    assert verdict("scenario-8.3", "bear (0,0) (5,0); elk (0,1)").hexes == {*places("0,0 0,1")}
    assert verdict("scenario-13.4", "hawk (0,0) (3,0); elk (1,0)").hexes == {Hex(3, 0)}


def test_two_possible_starters_are_asked_about():
    other = box.STARTER_LAYOUTS[0].shifted(9, 0)
    assert verdict("scenario-14.3", Landscape({**WETLAND_STARTER, **other})).met is None


@pytest.mark.parametrize(
    "goal",
    ["scenario-5.2", "scenario-8.3", "scenario-11.3", "normal-9.1", "normal-24.1", "normal-25.1"],
)
def test_what_a_typed_score_cannot_show_is_never_assumed(goal):
    player = wild(0, 0, 0, 0, 21)
    unknown, vouched = verdict(goal, player), verdict(goal, player, frozenset([goal]))
    assert (unknown.met, unknown.can_vouch, vouched.met, vouched.can_vouch) == (
        None,
        True,
        True,
        True,
    )


@pytest.mark.parametrize(
    ("goal", "player"),
    [
        ("scenario-5.2", wild(0, 0, 0, 0, 20)),
        ("normal-9.1", wild(4)),
        ("normal-9.1", Player("A", board("elk (0,0)"), typed=Typed({Animal.BEAR: 4}))),
        ("normal-24.1", nature(1)),
        ("normal-25.1", wild(4, 2, 2, 2)),
    ],
)
def test_what_the_pad_refutes_cannot_be_vouched_for(goal, player):
    found = verdict(goal, player, frozenset([goal]))
    assert (found.met, found.can_vouch) == (False, False)


@pytest.mark.parametrize("number", RESTRICTIONS)
def test_a_typed_winner_earns_any_restriction(number):
    assert verdict(f"restriction-{number}.1", wild(4)).met


def test_names():
    assert len(SCENARIOS) + len(NORMAL) + len(RESTRICTIONS) == TRACK_LENGTH == max(MILESTONES)
    assert [describe("scenario-5"), describe("normal-9")] == ["Scenario 5", "No bears"]
    with pytest.raises(InputError, match="normal-26"):
        describe("normal-26")


def test_the_scenarios_match_the_reference_list():
    for each in json.loads(shared("rules/achievements.json").read_text())["scenarios"]:
        ours = SCENARIOS[each["number"]]
        assert (ours.cards, len(ours.goals)) == (Cards(**each["cards"]), len(each["goals"]))
