"""What the reader cannot see or read, it says so. The drawings here share no code with training."""

import numpy as np
import pytest
from PIL import Image, ImageDraw, ImageOps

from models.advice import Advice
from models.hexes import CORNERS, Hex, border
from models.reading import TilePart
from tests.builders import same_but_for_pose, sample_path
from vision.photo import Photo
from vision.reader import read_photo

NORTH = Image.open(sample_path("render-north.jpg"))


def read(image):
    return read_photo(Photo(np.asarray(image), image.size))


@pytest.fixture(scope="module")
def clean():
    return read(NORTH).landscapes[0]


def neighbours(landscape, place):
    return sum(near in landscape.landscape for near in place.neighbours())


def tile_width(landscape):
    return np.linalg.norm(np.subtract(landscape.center(Hex(0, 0)), landscape.center(Hex(1, 0))))


def at(landscape, pixel):
    return min(landscape.tiles, key=lambda tile: np.hypot(*np.subtract(tile.center, pixel)))


def with_a_disc(landscape, place, radius, colour):
    image = NORTH.copy()
    ImageDraw.Draw(image).circle(landscape.center(place), radius * tile_width(landscape), colour)
    return image


@pytest.mark.parametrize("colour", ["white", "black", "violet", "tan", "darkorange", "skyblue"])
def test_a_sticker_hides_one_token_and_nothing_else(clean, colour):
    token = next(tile for tile in clean.tiles if tile.tile.animal)
    [seen] = read(with_a_disc(clean, token.place, 0.33, colour)).landscapes
    under = at(seen, token.center)
    assert (under.unseen, under.tile.edges) == ({TilePart.PIECE}, token.tile.edges)
    assert under.confidence < 0.6
    assert [tile for tile in seen.tiles if tile.unseen] == [under]
    assert (len(seen.tiles), seen.advice) == (23, ())


@pytest.mark.parametrize("skin", ["#f6d7c3", "#c68a62", "#4a2f22"])
def test_no_token_under_a_finger_is_misread(clean, skin):
    image, tip = NORTH.copy(), max(clean.landscape, key=lambda it: neighbours(clean, it))
    (x, y), width = clean.center(tip), tile_width(clean)
    finger = (x - 0.35 * width, y - 0.3 * width, image.width + width, y + 0.3 * width)
    ImageDraw.Draw(image).rounded_rectangle(finger, 0.3 * width, skin)
    [seen] = read(image).landscapes
    assert TilePart.PIECE in at(seen, (x, y)).unseen
    for tile in seen.tiles:
        assert tile.doubtful or tile.tile == at(clean, tile.center).tile


@pytest.mark.parametrize("choose", [min, max], ids=["at the edge", "inside"])
def test_a_tile_that_is_wholly_covered_is_there_and_unseen(clean, choose):
    place = choose(clean.landscape, key=lambda it: neighbours(clean, it))
    [seen] = read(with_a_disc(clean, place, 0.6, "slategrey")).landscapes
    assert (len(seen.tiles), seen.hidden) == (23, ())
    assert at(seen, clean.center(place)).unseen == set(TilePart)


def with_a_tile_moved(landscape, tile_widths):
    """The most exposed tile, slid outwards over the table; with None, taken away."""
    place = min(landscape.landscape, key=lambda it: neighbours(landscape, it))
    mask, table = Image.new("L", NORTH.size), NORTH.crop((0, 0, 1100, 150)).resize(NORTH.size)
    ImageDraw.Draw(mask).polygon(landscape.outline(place), 255)
    image = Image.composite(table, NORTH, mask)
    if tile_widths:
        away = landscape.center(place) - np.mean([it.center for it in landscape.tiles], axis=0)
        shift = away / np.linalg.norm(away) * tile_widths * tile_width(landscape)
        image.paste(NORTH, shift.astype(int).tolist(), mask)
    return image


@pytest.mark.parametrize("tile_widths", [0.5, 1, 1.5])
def test_a_tile_that_has_slid_loose_is_spoken_of(clean, tile_widths):
    [seen] = read(with_a_tile_moved(clean, tile_widths)).landscapes
    assert (len(seen.tiles), seen.advice) == (22, (Advice.LOOSE_TILE,))


def test_a_landscape_that_is_one_tile_short_is_neither_covered_nor_cut_off(clean):
    [seen] = read(with_a_tile_moved(clean, None)).landscapes
    assert (len(seen.tiles), seen.advice) == (22, ())


def with_a_far_landscape(side):
    table = NORTH.crop((0, 0, 1100, 150)).resize((1100, 1400))
    table.paste(NORTH.crop((0, 100, 1100, 1100)), (0, 400))
    far = Image.open(sample_path("render-south.jpg")).resize((side, side), Image.Resampling.LANCZOS)
    table.paste(far, (300, 0))
    return table.resize((1100, 1000), Image.Resampling.LANCZOS)


@pytest.mark.parametrize("side", [450, 330, 200])
def test_a_far_landscape_is_read(side):
    reading = read(with_a_far_landscape(side))
    assert ([len(each.tiles) for each in reading.landscapes], reading.advice) == ([23, 23], ())


def test_a_far_landscape_whose_tiles_cannot_be_told_is_spoken_of(monkeypatch):
    def is_near(patch):
        return patch.lattice.points[:, 1].mean() > 250

    monkeypatch.setattr("vision.reader._is_believable", is_near)
    reading = read(with_a_far_landscape(330))
    [near] = reading.landscapes
    assert reading.advice == near.advice == (Advice.FAR_LANDSCAPE,)


def island_game(*, numbered):
    """Nineteen lands in the colours of Cascadia's habitats."""
    rng, image = np.random.default_rng(0), Image.new("RGB", (900, 900), "#3d7fc4")
    draw, inner = ImageDraw.Draw(image), {Hex(0, 0), *Hex(0, 0).neighbours()}
    for place in sorted(inner | border(inner)):
        center = np.multiply(place.position, 140) + 450
        land = rng.choice(["#1f6b2d", "#8fc445", "#e9c33c", "#8a8c96", "#b9602f"])
        draw.polygon((center + np.multiply(CORNERS, 140)).ravel().tolist(), land, "#e4cf9a", 5)
        if numbered:
            draw.circle(center.tolist(), 34, "#f1e4c0")
            draw.text(center.tolist(), str(rng.integers(2, 13)), "black", anchor="mm", font_size=38)
    grain = rng.normal(0, 9, (900, 900, 1))
    return Image.fromarray((np.asarray(image) + grain).clip(0, 255).astype(np.uint8))


def test_another_game_of_hexagons_is_not_cascadia():
    reading = read(island_game(numbered=True))
    assert (reading.landscapes, reading.advice) == ((), (Advice.OTHER_GAME,))


def test_plain_hexagons_are_no_landscape():
    assert read(island_game(numbered=False)).landscapes == ()


def test_a_mirrored_photo_gives_the_mirrored_landscape_and_no_advice(clean):
    [seen] = read(ImageOps.mirror(NORTH)).landscapes
    assert same_but_for_pose(seen.landscape, clean.landscape.mirrored())
    assert seen.advice == ()


def test_a_nature_count_is_open_when_the_frame_runs_close_by_the_tiles(clean):
    corners = np.concatenate([clean.outline(place) for place in clean.landscape])
    [seen] = read(NORTH.crop((*corners.min(axis=0), *corners.max(axis=0)))).landscapes
    assert (len(seen.tiles), seen.advice, seen.nature_sure) == (23, (), False)
