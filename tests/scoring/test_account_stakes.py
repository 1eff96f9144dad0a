"""Besides the winner: a solo rating, a scenario's goals, achievements and disputed rulings."""

from dataclasses import replace

import pytest

from models.game import Player, Scenario, Typed
from models.hexes import Hex
from models.holding import Holding
from models.reading import TilePart
from models.tiles import Animal, Habitat
from scoring.account import Kind
from scoring.achievements import earned, judge
from scoring.disputes import where_it_matters, winner_certainty
from scoring.rulings import DISPUTED
from scoring.scored_game import ScoredGame
from tests.builders import places, wildlife
from tests.scoring.test_account import (
    EAST,
    NORTH,
    WEST,
    account,
    bare,
    behind,
    changed,
    kinds,
    read,
    totals,
)

FORK = "0,0 1,0 2,0 3,0 2,-1"
EARNED_BY_EAST = 5


def worth(total, held, **rules):
    """With extra points that bring it to this total, alone."""
    return replace(held, typed=Typed(extra=total - totals(held, **rules)[0]))


def finished(found):
    return ScoredGame(found.game, found.sheet, True, found.caveat)


def branching():
    """Its salmon score only under the lenient ruling."""
    held = Holding.of(Player("", wildlife(salmon=FORK, elk="0,3")))
    faults = (*account(held).points, *account(held, Holding.of(WEST)).points)
    return replace(held, accepted=frozenset(it.key for it in faults))


@pytest.mark.parametrize(
    ("total", "rating"), [(74, "Getting there"), (75, None), (80, "Very good")]
)
def test_a_nature_count_is_asked_when_it_could_change_the_solo_rating(total, rating):
    found = account(worth(total, read(EAST)))
    assert found.ranges == ((total, total + EARNED_BY_EAST),)
    assert [it.could_change_rating for it in found.questions] == ([] if rating else [True])
    assert finished(found).rating == rating


@pytest.mark.parametrize(("total", "met"), [(79, False), (80, None), (84, None), (85, True)])
def test_a_scenarios_total_is_judged_by_its_range(total, met):
    rules = {"cards": Scenario(4).cards}
    found = account(worth(total, read(EAST), **rules), challenge=Scenario(4), **rules)
    [attempt] = judge(finished(found), 0)
    assert [it.met for it in attempt.verdicts] == [met]
    assert any(it.could_change_scenario for it in found.points) is (met is None)


@pytest.mark.parametrize(("total", "is_asked"), [(100, True), (60, False)])
def test_a_doubt_that_turns_a_goal_is_asked_unless_the_scenario_is_lost_anyway(total, is_asked):
    """Scenario 7 wants 20 points for hawks. Two that see each other bring 4 or more."""
    hawks = " ".join(f"{q},{r}" for q in (0, 2) for r in (0, 3, 6, 9, 12))
    landscape = wildlife(hawk=hawks, elk=" ".join(f"1,{r}" for r in (0, 3, 6, 9, 12)))
    place, rules = Hex(1, 0), {"cards": Scenario(7).cards}
    held = read(Player("", landscape), {place: replace(landscape[place], animal=None)})
    held = replace(held, nature_given=True, accepted=frozenset(["tiles:15"]))
    held = replace(held, accepted=held.accepted | {it.key for it in account(held).points})
    found = account(worth(total, held, **rules), challenge=Scenario(7), **rules)
    assert found.sheet[0].wildlife[Animal.HAWK].points == 20
    assert [it.could_change_scenario for it in found.points] == [is_asked]
    assert found.caveat.open_goals == (frozenset(["scenario-7.2"]),)
    assert earned(finished(found), 0) == []
    assert not judge(finished(found), 0, frozenset(["scenario-7.2"]))[0].is_met


def test_an_achievement_waits_for_the_doubt_that_could_turn_it_and_for_no_other():
    ann = worth(90, read(EAST))
    found = account(ann, behind(20, ann))
    assert found.questions == []
    sure = set(earned(finished(account(replace(ann, nature_given=True), behind(20, ann))), 0))
    assert sure - set(earned(finished(found), 0)) == {"normal-8"}  # No Nature token left.


def test_nobody_has_an_achievement_while_the_winner_is_open():
    _, place, tile = bare(NORTH)[0]
    ann = worth(120, read(NORTH, {place: tile}))
    assert earned(finished(account(ann, behind(1, ann))), 0) == []


@pytest.mark.parametrize(("deficit", "is_asked"), [(1, True), (20, False), (-1, False)])
def test_a_ruling_is_asked_only_where_its_other_side_changes_the_winner(deficit, is_asked):
    ann = branching()
    found = account(ann, behind(-deficit, ann), open_rulings=DISPUTED)
    assert [(it.kind, it.key) for it in found.points] == [
        (Kind.RULING, "lenient_salmon")
    ] * is_asked
    assert finished(found).is_winner_open is is_asked
    assert finished(found).is_exact(0) is not is_asked


def test_a_ruling_that_the_table_gave_is_not_asked_and_the_result_names_it():
    ann = branching()
    found = account(ann, behind(-1, ann), open_rulings=DISPUTED - {"lenient_salmon"})
    assert found.caveat is None
    assert winner_certainty(finished(found)) == (
        "A house rule decided the winner: a run that branches scores nothing."
    )
    assert where_it_matters(found.game, "lenient_salmon") == (0, frozenset(places(FORK)))


def test_a_ruling_that_changes_a_solo_rating_is_asked():
    asked = [account(worth(it, branching()), open_rulings=DISPUTED).questions for it in (69, 70)]
    assert [kinds(it) for it in asked] == [[Kind.RULING], []]


def test_a_typed_number_is_not_judged_by_a_card_that_only_stands_in():
    numbers = Typed(dict.fromkeys(Animal, 0) | {Animal.BEAR: 10}, dict.fromkeys(Habitat, 3))
    held = Holding.of(Player("", typed=numbers))
    assert [it.message.kind for it in account(held).findings] == ["check.typed_impossible"]
    assert account(held, open_cards={Animal.BEAR: "ABCD"}).findings == []


def test_hidden_habitats_leave_a_goal_about_habitats_open():
    """Scenario 11 forbids forest beside river."""
    held = read(Player("", wildlife(bear="0,0 1,0")))
    held = replace(held, accepted=frozenset(it.key for it in account(held).points))
    hidden = changed(held, [Hex(0, 0)], unseen=frozenset([TilePart.HABITATS]))
    found = (account(it, challenge=Scenario(11), cards=Scenario(11).cards) for it in (held, hidden))
    assert [judge(finished(it), 0)[0].verdicts[2].met for it in found] == [True, None]
