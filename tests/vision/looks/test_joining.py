from dataclasses import replace
from itertools import permutations

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from models.advice import Advice
from models.hexes import border
from models.reading import CardReading, TilePart
from models.seen_cards import seen_cards
from models.tiles import Animal, Habitat, face
from tests.vision.looks.seeing import (
    ASIDE,
    ASLANT,
    BARE,
    ELK,
    FOX,
    NORTH,
    PLACE,
    look,
    middle,
    part,
    read,
    without,
)
from vision.looks import Verdict, compare, join, join_cards, worth_keeping

MIDDLE = middle(NORTH)
OUTSIDE = min(border(NORTH))
LEFT, RIGHT = (MIDDLE - 4, 0), (MIDDLE + 4, 0)


def at_place(*looks):
    return next(it for it in join(looks).reading.tiles if it.place == PLACE)


def test_one_look_is_left_as_it_is():
    only = look(NORTH, read(FOX, 0.6, ELK))
    assert join([only]).reading == only.reading


def test_a_sure_look_settles_a_doubt_and_gives_the_close_up():
    looks = [look(NORTH, read(FOX, 0.7, BARE)), look(NORTH, read(ELK, 0.97))]
    assert (at_place(*looks).tile, at_place(*looks).doubtful) == (ELK, False)
    assert join(looks).best_look[PLACE] == 1
    assert not join(looks).disputed


def test_two_doubts_can_leave_one_answer():
    first, second = read(FOX, 0.55, ELK), read(BARE, 0.55, ELK)
    assert at_place(look(NORTH, first), look(NORTH, second, view=ASLANT)).tile == ELK


def test_a_part_that_was_not_seen_has_no_say():
    other_face = replace(ELK, edges=face(Habitat.RIVER, Habitat.WETLAND))
    under_a_finger = look(NORTH, read(FOX, unseen=[TilePart.PIECE]))
    in_glare = look(NORTH, read(other_face, unseen=[TilePart.HABITATS]))
    both = at_place(under_a_finger, in_glare)
    assert (both.tile, both.doubtful) == (ELK, False)
    assert at_place(under_a_finger, look(NORTH, read(BARE, 0.4))).unseen == {TilePart.PIECE}


@pytest.mark.parametrize("before", [1, 2])
def test_a_token_that_was_added_between_sure_looks_is_a_doubt(before):
    looks = [look(NORTH, read(BARE), view=it) for it in (ASLANT, ASIDE)[:before]] + [look(NORTH)]
    both = at_place(*looks)
    assert both.doubtful
    assert {both.tile, both.alternatives[0][0]} == {BARE, ELK}
    assert before in join(looks).disputed[PLACE]
    assert before in worth_keeping(looks)


def test_only_a_new_viewpoint_adds_confidence():
    unsure = read(ELK, 0.85, FOX)
    first = look(NORTH, unsure)
    copy = look(NORTH, unsure, view=((0, 50, 400), (50, 0, 300), (0, 0, 1)))
    assert at_place(first, copy, first).confidence == pytest.approx(unsure.confidence)
    assert not at_place(first, *(look(NORTH, unsure, view=it) for it in (ASLANT, ASIDE))).doubtful


def test_copies_do_not_outvote_a_better_look():
    wrong = look(NORTH, read(FOX, 0.8, ELK))
    assert at_place(*[wrong] * 5, look(NORTH, read(ELK, 0.88, FOX), view=ASLANT)).tile == ELK


def test_the_order_of_the_looks_changes_nothing():
    looks = [
        look(NORTH, read(FOX), nature=[LEFT]),
        look(NORTH, read(BARE), view=ASLANT, nature=[LEFT, RIGHT]),
        look(NORTH, read(ELK), view=ASIDE),
        part(NORTH, right=MIDDLE),
    ]
    assert len({join(order).reading for order in permutations(looks)}) == 1


def test_a_false_tile_is_outvoted_and_a_missed_one_is_found():
    misread = look(without(NORTH, PLACE), read(FOX, place=OUTSIDE, presence=0.9))
    joined = join([misread, look(NORTH, view=ASLANT)]).reading
    assert (joined.landscape, joined.maybe_missing) == (NORTH, ())


def test_a_faint_tile_that_no_other_look_backs_is_only_a_maybe():
    faint = look(NORTH, read(FOX, place=OUTSIDE, presence=0.6))
    joined = join([faint, part(NORTH, left=MIDDLE)]).reading
    assert (joined.landscape, [it.place for it in joined.maybe_missing]) == (NORTH, [OUTSIDE])


def test_glare_elsewhere_does_not_keep_a_hint_of_a_tile_alive():
    unfinished, hint = without(NORTH, max(NORTH)), read(FOX, place=OUTSIDE, presence=0.4)
    wondering = look(unfinished, maybe_missing=(hint,), advice=(Advice.GLARE,))
    assert join([wondering, wondering]).reading.maybe_missing
    assert not join([wondering, look(unfinished, advice=(Advice.GLARE,))]).reading.maybe_missing


def test_hidden_places_and_advice_go_once_another_look_sees_them():
    first, second, unlaid = PLACE, max(NORTH), min(without(NORTH, PLACE))

    def covered(*places):
        shown = without(NORTH, unlaid, *places)
        return look(shown, hidden=places, advice=(Advice.COVERED, Advice.GLARE))

    still = join([covered(first, second), covered(first)]).reading
    assert (still.hidden, Advice.COVERED in still.advice) == ((first,), True)
    clear = join([covered(first, unlaid), look(without(NORTH, unlaid))]).reading
    assert (clear.hidden, clear.advice, len(clear.tiles)) == ((), (), 22)


def test_glare_is_mentioned_only_while_it_leaves_a_doubt():
    def in_glare(place):
        return look(NORTH, read(NORTH[place], 0.5, place=place), advice=(Advice.GLARE,))

    assert join([in_glare(PLACE), in_glare(PLACE)]).reading.advice == (Advice.GLARE,)
    assert join([in_glare(PLACE), in_glare(max(NORTH))]).reading.advice == ()


def test_a_hand_elsewhere_does_not_keep_a_place_hidden():
    unfinished, far_side = without(NORTH, max(NORTH)), max(NORTH)
    looks = [look(unfinished, hidden=(at,), advice=(Advice.COVERED,)) for at in (OUTSIDE, far_side)]
    assert join(looks).reading.hidden == ()


def test_two_halves_make_a_whole_and_two_thirds_do_not():
    def joined(**second):
        cut = {"advice": (Advice.CUT_OFF,)}
        return join([part(NORTH, right=MIDDLE, **cut), part(NORTH, **second, **cut)]).reading

    whole, most = joined(left=MIDDLE - 1), joined(left=MIDDLE - 1, right=MIDDLE + 1)
    assert (whole.landscape, whole.cut_off, whole.advice) == (NORTH, False, ())
    assert (most.cut_off, most.advice) == (True, (Advice.CUT_OFF,))


def nature(*looks):
    reading = join(looks).reading
    return reading.nature_tokens, reading.nature_sure


def test_nature_tokens_are_never_counted_twice():
    here = look(NORTH, nature=[LEFT] * 2, nature_sure=True)
    assert nature(here, look(NORTH, nature=[LEFT] * 2, view=ASLANT)) == (2, True)
    assert nature(here, look(NORTH, nature=[RIGHT] * 2, nature_sure=True)) == (2, True)
    pushed_aside = [part(NORTH, right=MIDDLE, nature=[LEFT]), look(NORTH, nature=[RIGHT])]
    assert nature(*pushed_aside) == (1, False)


def test_nature_tokens_beyond_one_frame_come_from_another():
    none_in_view = look(NORTH, size=(1000 + round(100 * MIDDLE) + 350, 2000))
    assert nature(none_in_view, part(NORTH, left=MIDDLE, nature=[RIGHT] * 2)) == (2, False)
    halves = part(NORTH, right=MIDDLE, nature=[LEFT]), part(NORTH, left=MIDDLE, nature=[RIGHT])
    assert nature(*halves) == (1, False)


def test_two_sure_nature_counts_that_differ_are_not_sure():
    looks = (look(NORTH, nature=[LEFT] * count, nature_sure=True) for count in (1, 2))
    assert nature(*looks) == (2, False)


def test_a_look_is_kept_only_if_it_adds_something():
    doubtful = look(NORTH, read(ELK, 0.6, FOX))
    assert worth_keeping([doubtful, look(NORTH, read(ELK, 0.7, FOX))]) == [0]
    assert worth_keeping([look(NORTH), doubtful]) == [0]
    assert worth_keeping([doubtful, look(NORTH)]) == [1]
    assert 1 in worth_keeping([look(NORTH), look(NORTH, nature=[LEFT], nature_sure=True)])


def test_of_five_useful_looks_the_least_useful_goes():
    places = sorted(NORTH)

    def seeing(*own):
        unsure = (read(NORTH[at], 0.5, place=at) for at in places[:9] if at not in own)
        return look(NORTH, *unsure)

    spans = [(0, 2), (2, 3), (3, 5), (5, 7), (7, 9)]
    assert worth_keeping([seeing(*places[a:b]) for a, b in spans]) == [0, 2, 3, 4]


def test_cards_count_once_and_a_clear_picture_settles_an_unread_letter():
    def cards(*letters):
        return [CardReading(Animal.ELK, letter, 0.9, (0, 0)) for letter in letters]

    assert join_cards([cards("B"), cards(None), cards("B")]) == tuple(cards("B"))
    assert seen_cards(join_cards([cards("B", None), cards("B")])).unread == {Animal.ELK}
    assert seen_cards(join_cards([cards("B"), cards("C")])).contested == {Animal.ELK: ("B", "C")}


chances = st.integers(0, 1000).map(lambda it: it / 1000)
tiles = st.sampled_from([*NORTH.values()])
odd_reads = st.builds(
    read,
    tiles,
    chances,
    st.none() | tiles,
    st.sampled_from([*sorted(NORTH)[:2], OUTSIDE]),
    chances,
    st.sets(st.sampled_from(TilePart)),
)
odd_looks = st.builds(
    lambda reads, view: look(NORTH, *reads, view=view),
    st.lists(odd_reads, min_size=1, max_size=3),
    st.sampled_from([ASLANT, ASIDE]),
)


@settings(max_examples=40, derandomize=True, deadline=None)
@given(st.lists(odd_looks, min_size=2, max_size=3))
def test_any_chances_join_into_chances(looks):
    reading = join(looks).reading
    for each in (*reading.tiles, *reading.maybe_missing):
        assert 0 <= each.confidence + sum(chance for _, chance in each.alternatives) <= 1.01
    assert compare(looks, looks[:1]).verdict is Verdict.SAME
    assert worth_keeping(looks)
