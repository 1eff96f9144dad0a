from dataclasses import replace
from itertools import combinations, product

import numpy as np
import pytest

from models import box
from models.alignment import Alignment
from models.hexes import Hex
from models.reading import TilePart
from models.tiles import Animal
from tests.builders import forest
from tests.vision.looks.seeing import (
    EAST,
    NORTH,
    SOUTH,
    TURNED,
    WEST,
    look,
    middle,
    part,
    read,
    regridded,
)
from training.render.deal import legal_deals
from vision.looks import Verdict, compare, group_looks, join

MIDDLE = middle(NORTH)


def verdict(first, second):
    return compare([first], [second]).verdict


@pytest.mark.parametrize(("turn", "mirrored"), [*product(range(6), (False, True))])
def test_a_landscape_is_known_however_it_lies(turn, mirrored):
    again = regridded(look(NORTH), Alignment(turn, Hex(-4, 7), mirrored))
    found = compare([look(NORTH)], [again])
    assert found.verdict is Verdict.SAME
    assert again.moved(found.alignment).aligned.landscape == NORTH


def test_dealt_landscapes_differ_though_their_starters_are_equal():
    rng = np.random.default_rng(0)
    looks = [look(legal_deals(rng, 1)[0].landscape) for _ in range(12)]
    assert {verdict(*pair) for pair in combinations(looks, 2)} == {Verdict.DIFFERENT}


def test_a_starter_and_its_tokens_are_not_enough_to_join_on():
    animals = (Animal.BEAR, Animal.ELK, Animal.FOX)
    tiles = zip(box.STARTER_LAYOUTS[0].items(), animals, strict=True)
    starter = look({at: replace(tile, animal=it) for (at, tile), it in tiles}, cut_off=True)
    assert verdict(starter, regridded(starter)) is Verdict.CANNOT_TELL


def test_two_bare_starters_are_a_question_only_if_they_are_equal():
    first, other = look(box.STARTER_LAYOUTS[0]), look(box.STARTER_LAYOUTS[6])
    assert verdict(first, regridded(first)) is Verdict.CANNOT_TELL
    assert verdict(first, other) is Verdict.DIFFERENT


def test_a_close_up_is_part_of_its_own_landscape_only():
    close_up = regridded(part(NORTH, MIDDLE - 0.5, MIDDLE + 0.5))
    found = [verdict(look(each), close_up) for each in (NORTH, EAST, SOUTH, WEST)]
    assert found == [Verdict.SAME, *[Verdict.DIFFERENT] * 3]


def test_what_was_not_seen_is_no_evidence():
    guessed = look({}, *(read(tile, place=at, unseen=TilePart) for at, tile in NORTH.items()))
    assert compare([look(NORTH)], [guessed]).evidence <= 0


def test_tiles_that_would_lie_on_bare_table_count_against():
    left, right = part(NORTH, right=MIDDLE + 0.5), part(NORTH, left=MIDDLE - 0.5)
    with_table_in_view = look(left.reading.landscape)
    assert compare([with_table_in_view], [right]).evidence < compare([left], [right]).evidence - 5


def test_the_same_tiles_with_other_tokens_are_a_question():
    foxes = {at: replace(tile, animal=Animal.FOX) for at, tile in NORTH.items()}
    assert verdict(look(NORTH), look(foxes)) is Verdict.CANNOT_TELL


def test_tiles_that_are_all_alike_say_little():
    assert verdict(look(forest(12)), look(forest(9))) is not Verdict.SAME


def test_groups_come_in_order_of_first_appearance_on_the_first_looks_grid():
    poor = regridded(part(NORTH, right=MIDDLE + 1))
    groups = group_looks([poor, look(EAST), look(NORTH), regridded(look(EAST)), look(WEST)])
    assert [list(group.looks) for group in groups] == [[0, 2], [1, 3], [4]]
    whole = TURNED.reading(look(NORTH).reading).landscape
    assert join([*groups[0].looks.values()]).reading.landscape == whole
    assert not any(group.may_repeat for group in groups)


def test_a_third_look_bridges_two_halves():
    left, right = part(NORTH, right=MIDDLE), regridded(part(NORTH, left=MIDDLE + 0.5))
    assert len(group_looks([left, right])) == 2
    [group] = group_looks([left, right, part(NORTH, MIDDLE - 0.5, MIDDLE + 1.5)])
    assert join([*group.looks.values()]).reading.landscape == NORTH


def test_a_group_names_those_that_it_cannot_be_told_from():
    starter = look(box.STARTER_LAYOUTS[0])
    groups = group_looks([look(NORTH), starter, starter])
    assert [group.may_repeat for group in groups] == [(), (), (1,)]
