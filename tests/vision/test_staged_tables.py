"""The committed weights on tables that are laid to show one thing each."""

from dataclasses import replace

import numpy as np
import pytest

from models import box, landmarks_box
from models.advice import Advice
from models.hexes import Hex, border
from models.tiles import Animal, Habitat
from training.art.clutter import paint_glass, paint_hand, paint_score_pad
from training.art.paint import blur
from training.art.supply import Supply
from training.art.tables import wood
from training.render.deal import Deal, build, legal_deals
from training.render.scene import draw
from training.render.setting import Setting
from training.render.stage import Camera, Piece, Stage
from vision.photo import Photo
from vision.reader import read_photo

SIZE = 900
MIDDLE = np.zeros(2)


@pytest.fixture
def rng():
    return np.random.default_rng(2_000_000)  # Training's seeds are far below.


def table_with(rng, *laid):
    setting = Setting(rng, Supply(rng))
    for deal, at in laid:
        assert setting.add_landscape(deal, np.array(at, float), tidy=True)
    return setting


def read(rng, setting, degrees=10, across=12):
    camera = Camera.looking_at(rng, MIDDLE, SIZE, SIZE / across, np.radians(degrees))
    stage = Stage(rng, camera, np.clip(wood(rng), 0, 1))
    draw(setting, stage)
    pixels = (np.clip(blur(stage.picture, 0.6), 0, 1) * 255).astype(np.uint8)
    return read_photo(Photo(pixels, (SIZE, SIZE)))


def fixes(read, truth):
    """At the best of the turns, with the two landscapes' middles together."""

    def centred(landscape):
        return landscape.shifted(*(-np.floor(np.mean(list(landscape), axis=0)).astype(int)))

    tries = (centred(read.turned(steps)) for steps in range(6))
    return min(len(centred(truth).items() - each.items()) for each in tries)


def landmarks_deal(rng):
    boxed = [*landmarks_box.HABITAT_TILES, *box.HABITAT_TILES[::3]]
    tiles = [boxed[index] for index in rng.permutation(len(boxed))[:21]]
    printed = build(rng, landmarks_box.STARTERS[0], tiles, care=30)
    landmarks = {}
    for habitat in Habitat:
        free = (at for at in reversed(printed) if at not in landmarks)
        landmarks[next(at for at in free if habitat in printed[at].edges)] = habitat
    tokens = {at: min(tile.accepts) for at, tile in printed.items() if at not in landmarks}
    return Deal(printed, tokens, landmarks, expansion=True)


@pytest.mark.parametrize("degrees", [0, 45], ids=["from above", "at a slant"])
def test_landmarks_tiles_and_pieces_are_read(rng, degrees):
    deal = landmarks_deal(rng)
    [seen] = read(rng, table_with(rng, (deal, MIDDLE)), degrees).landscapes
    pieces = [tile.landmark for tile in seen.landscape.values() if tile.landmark]
    assert sorted(pieces) == sorted(Habitat)
    assert fixes(seen.landscape, deal.landscape) <= 2


def two_starters():
    second = {place.shifted(2, 0): tile for place, tile in box.STARTERS[1].items()}
    return Deal({**box.STARTERS[0], **second}, {})


def test_two_spare_starters_that_touch_are_nobodys(rng):
    assert read(rng, table_with(rng, (two_starters(), MIDDLE))).landscapes == ()


def test_spare_starters_beside_a_young_landscape_are_nobodys(rng):
    young = Deal(build(rng, box.STARTERS[2], box.HABITAT_TILES[30:33], 9), {Hex(0, 0): Animal.FOX})
    laid = (young, (-3, 0)), (two_starters(), (3, 2)), (Deal(box.STARTERS[3], {}), (2, -3))
    [seen] = read(rng, table_with(rng, *laid), across=14).landscapes
    assert list(seen.landscape.animals().values()) == [Animal.FOX]


def test_a_market_pushed_together_is_nobodys(rng):
    places = (Hex(0, 0), Hex(1, 0), Hex(0, 1), Hex(1, 1))
    market = Deal(dict(zip(places, box.HABITAT_TILES[30::14], strict=True)), {})
    with_tokens = replace(market, tokens=dict(zip(places, Animal, strict=False)))
    assert read(rng, table_with(rng, (market, (-3, 0)), (with_tokens, (3, 0)))).landscapes == ()


def test_a_weave_that_reads_as_one_tile_many_times_is_nobodys_and_ousts_nobody(rng):
    young = Deal(build(rng, box.STARTERS[2], box.HABITAT_TILES[30:33], 9), {Hex(0, 0): Animal.FOX})
    places = border({*border({Hex(0, 0)}), Hex(0, 0)}) | border({Hex(0, 0)}) | {Hex(0, 0)}
    prairie = next(it for it in box.HABITAT_TILES if {*it.edges} == {Habitat.PRAIRIE})
    weave = Deal(dict.fromkeys(sorted(places), prairie), {Hex(0, 0): Animal.ELK})
    reading = read(rng, table_with(rng, (young, (-4, 0)), (weave, (3, 0))), across=14)
    assert [len(seen.tiles) for seen in reading.landscapes] == [6]


def test_a_heap_of_tokens_beside_a_landscape_takes_nothing_from_it(rng):
    [deal] = legal_deals(rng, 1)
    setting = table_with(rng, (deal, MIDDLE))
    setting.add_heap_of_tokens(np.array([3.5, 0]))
    [seen] = read(rng, setting).landscapes
    assert (len(seen.tiles), fixes(seen.landscape, deal.landscape)) == (23, 0)


@pytest.mark.parametrize("seed", [2_000_004, 2_000_013])  # Holes that look most like a tile.
def test_nothing_is_missing_from_the_hole_of_a_ring(seed):
    rng, count = np.random.default_rng(seed), box.TILES_IN_A_LANDSCAPE - 1
    ring = [*box.STARTERS[0], Hex(1, 1), Hex(2, 0), Hex(2, -1), Hex(1, -1)]
    ring += sorted(border(ring) - {Hex(1, 0)})
    ring += sorted(border(ring) - {Hex(1, 0)})
    tiles = [*box.STARTERS[0].values(), *box.HABITAT_TILES[::4]]
    printed = dict(zip(ring[:count], tiles, strict=False))
    deal = Deal(printed, {place: min(tile.accepts) for place, tile in printed.items()})
    [seen] = read(rng, table_with(rng, (deal, MIDDLE))).landscapes
    assert (len(seen.tiles), seen.maybe_missing) == (count, ())


def read_a_stack_of_two(rng):
    setting, spot = beside_a_landscape(rng, 1.5)
    setting.add_nature_tokens(1, spot, stacked=1)
    return read(rng, setting).landscapes[0]


def test_a_nature_token_on_another_is_asked_about_and_mostly_counted(rng):
    seen = [read_a_stack_of_two(rng) for _ in range(5)]
    assert not any(each.nature_sure for each in seen)
    assert np.median([each.nature_tokens for each in seen]) == 2


def beside_a_landscape(rng, tile_widths):
    setting = table_with(rng, (legal_deals(rng, 1)[0], MIDDLE))
    rightmost = max(setting.landscapes[0].centers.values(), key=lambda center: center[0])
    return setting, rightmost + np.array([tile_widths, 0])


def test_tokens_in_a_bowl_are_nobodys_or_at_least_asked_about(rng):
    for _ in range(3):
        setting, spot = beside_a_landscape(rng, 2.4)
        setting.add_nature_supply(spot, in_a_bowl=True)
        assert setting.supply_tokens
        [seen] = read(rng, setting, across=15).landscapes
        is_few = len(setting.supply_tokens) < 5
        assert seen.nature_tokens == 0 or (is_few and not seen.nature_sure)


def test_a_neat_stack_of_nature_tokens_is_never_one_sure_token(rng):
    for height in (2, 3, 4, 5):
        setting, spot = beside_a_landscape(rng, 1.5)
        setting.add_neat_stack(spot, 0.7, height)
        assert not read(rng, setting, degrees=25).landscapes[0].nature_sure


def paint_mug(rng):
    glass = paint_glass(rng)
    return np.dstack([glass[..., :3], glass[..., 3] > 0.1]).astype(np.float32)


@pytest.mark.parametrize(
    ("paint", "width"),
    [(paint_hand, 4.4), (paint_mug, 2), (paint_score_pad, 3.2)],
    ids=["hand", "mug", "pad"],
)
def test_what_lies_over_tiles_leaves_their_places_open(rng, paint, width):
    setting, spot = beside_a_landscape(rng, 0)
    setting.over.append(Piece(paint(rng), spot, width, -np.pi / 2, 0.1, 0.15))
    [seen] = read(rng, setting).landscapes
    assert len(seen.tiles) < box.TILES_IN_A_LANDSCAPE
    assert seen.hidden and Advice.COVERED in seen.advice


def test_a_pad_beside_a_finished_landscape_hides_nothing(rng):
    setting, spot = beside_a_landscape(rng, 1.5)
    setting.over.append(Piece(paint_score_pad(rng), spot, 3.2, 0))
    [seen] = read(rng, setting).landscapes
    assert (len(seen.tiles), seen.hidden) == (box.TILES_IN_A_LANDSCAPE, ())
