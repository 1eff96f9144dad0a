"""The committed weights on our own renders. test_real_photos.py has the harder test."""

import io
from dataclasses import replace

import numpy as np
import pytest
from PIL import Image, ImageEnhance, ImageFilter

from models.advice import Advice
from models.hexes import Hex
from tests.builders import same_but_for_pose, sample_game, sample_path
from vision.advice import is_mostly_in_doubt
from vision.decoding import decode_photo
from vision.photo import Photo
from vision.reader import read_from_taps, read_photo

PLAYERS = {player.name.lower(): player for player in sample_game().players}


def sample(name="north"):
    return Image.open(sample_path(f"render-{name}.jpg"))


def as_photo(image):
    return Photo(np.asarray(image), image.size)


def read(image):
    return read_photo(as_photo(image))


def side_by_side(*images):
    return Image.fromarray(np.hstack([np.asarray(image) for image in images]))


@pytest.mark.parametrize("name", PLAYERS)
def test_each_sample_is_read_exactly(name):
    reading = read(sample(name))
    [landscape] = reading.landscapes
    assert same_but_for_pose(landscape.landscape, PLAYERS[name].landscape)
    assert landscape.nature_tokens == PLAYERS[name].nature_tokens
    assert landscape.nature_sure
    assert reading.warnings == ()


@pytest.mark.parametrize("degrees", [25, 90, 200])
def test_any_rotation_reads_the_same(degrees):
    [landscape] = read(sample().rotate(degrees, Image.Resampling.BICUBIC)).landscapes
    assert same_but_for_pose(landscape.landscape, PLAYERS["north"].landscape)


def test_a_messengers_copy_reads_the_same():
    file = io.BytesIO()
    sample().resize((800, 800)).save(file, "JPEG", quality=55)
    [landscape] = read_photo(decode_photo(file.getvalue())).landscapes
    assert same_but_for_pose(landscape.landscape, PLAYERS["north"].landscape)


def test_positions_are_in_the_pixels_of_the_full_upright_photo():
    exif, file = Image.Exif(), io.BytesIO()
    exif[0x0112] = 6
    stored = sample().crop((0, 0, 1000, 1100)).resize((6000, 6600)).rotate(90, expand=True)
    stored.save(file, "JPEG", exif=exif)
    [small], [large] = (
        read(sample()).landscapes,
        read_photo(decode_photo(file.getvalue())).landscapes,
    )
    expected = np.array([small.outline(tile.place) for tile in small.tiles]) * 6
    found = np.array([large.outline(tile.place) for tile in large.tiles])
    assert np.abs(found - expected).max() < 60


def test_a_whole_table_gives_each_landscape_its_own_nature_tokens():
    reading = read(side_by_side(sample("north"), sample("south")))
    assert sorted((len(each.tiles), each.nature_tokens) for each in reading.players) == [
        (23, 2),
        (23, 3),
    ]


def test_a_neighbour_cut_off_by_the_frame_is_no_player():
    reading = read(side_by_side(sample("north"), sample("south").crop((0, 0, 540, 1100))))
    assert [each.cut_off for each in reading.landscapes] == [False, True]
    assert len(reading.players) == 1
    assert [each.advice for each in reading.landscapes] == [(), (Advice.CUT_OFF,)]
    assert not reading.landscapes[1].nature_sure


@pytest.mark.parametrize("size", [(1, 1), (3000, 2), (640, 480)])
def test_an_empty_table_has_no_landscape(size):
    assert read(sample().crop((0, 0, 1100, 150)).resize(size)).landscapes == ()


def with_glare(image):
    x, y = np.meshgrid(*[np.linspace(-1, 1, image.width)] * 2)
    light = (np.asarray(image) / 255) ** 2.2 + 0.7 * np.exp(-(x**2 + y**2) / 0.04)[..., None]
    return Image.fromarray((light.clip(0, 1) ** (1 / 2.2) * 255).astype(np.uint8))


SPOILT = {
    Advice.GLARE: with_glare,
    Advice.OVEREXPOSED: lambda image: ImageEnhance.Brightness(image).enhance(1.7),
    Advice.DARK: lambda image: ImageEnhance.Brightness(image).enhance(0.25),
    Advice.BLURRED: lambda image: image.filter(ImageFilter.GaussianBlur(6)),
    Advice.STEEP: lambda image: image.resize((1100, 560)),
    Advice.SMALL: lambda image: image.resize((260, 260)),
}


@pytest.mark.parametrize("advice", SPOILT)
def test_advice_names_what_spoilt_the_photo(advice):
    assert read(SPOILT[advice](sample())).warnings == (advice.message,)


def test_by_candlelight_the_photo_is_dark_and_the_nature_count_is_open():
    lit = (np.asarray(sample()) * (0.65, 0.42, 0.2)).astype(np.uint8)
    [landscape] = read(Image.fromarray(lit)).landscapes
    assert (landscape.advice, landscape.nature_sure) == ((Advice.DARK,), False)


def test_advice_on_the_file_is_passed_on():
    photo = replace(as_photo(sample()), advice=(Advice.COLOURS_OFF,))
    assert read_photo(photo).advice == (Advice.COLOURS_OFF,)


@pytest.mark.parametrize(("count", "advice"), [(10, ()), (12, (Advice.TOO_MANY,))])
def test_landscapes_that_are_left_unread_are_spoken_of(count, advice):
    one = np.asarray(sample().resize((400, 400), Image.Resampling.LANCZOS))
    rows = Image.fromarray(np.vstack([np.hstack([one] * (count // 2))] * 2))
    reading = read(rows)
    assert (len(reading.landscapes), reading.advice) == (10, advice)


@pytest.mark.parametrize(("doubts", "expected"), [(11, False), (12, True)])
def test_a_landscape_that_is_mostly_in_doubt_says_so(doubts, expected):
    [landscape] = read(sample()).landscapes
    sure = max(landscape.tiles, key=lambda tile: tile.confidence)
    tiles = (replace(sure, face_confidence=0.5),) * doubts + (sure,) * (23 - doubts)
    assert is_mostly_in_doubt(tiles) == expected


@pytest.mark.parametrize("seed", range(3))
def test_three_careless_taps_recover_the_landscape(seed):
    [known] = read(sample()).landscapes
    taps = np.array([known.center(place) for place in (Hex(0, 0), Hex(1, 0), Hex(0, 1))])
    taps += np.random.default_rng(seed).uniform(-16, 16, taps.shape)
    [landscape] = read_from_taps(as_photo(sample()), taps[::-1].tolist()).landscapes
    assert same_but_for_pose(landscape.landscape, PLAYERS["north"].landscape)


@pytest.mark.parametrize(
    "taps", [[(5, 5)] * 3, [(400, 500), (500, 500), (600, 500)], [(20, 20), (90, 20), (55, 80)]]
)
def test_taps_that_are_no_triangle_of_tiles_find_nothing(taps):
    assert read_from_taps(as_photo(sample()), taps).landscapes == ()
