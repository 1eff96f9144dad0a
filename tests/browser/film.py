"""A rendered table, and the film of a walk round it that Chromium can play as its camera."""

from base64 import b64encode
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import cv2
import numpy as np

from models.box import HABITAT_TILES
from models.game import Cards, Game, Player
from models.hexes import Hex
from tests.builders import same_but_for_pose
from training.art.paint import blur, rotation
from training.art.supply import Supply
from training.art.tables import wood
from training.cards.faces import paint_card
from training.render.deal import Deal, legal_deals
from training.render.scene import draw
from training.render.setting import Setting
from training.render.stage import Camera, Piece, Stage
from vision.cards.layout import ANIMALS, HEIGHT, Card

FRAME = (1080, 1440)
FRAMES_A_SECOND = 30
NAMES = ("Ann", "Ben", "Cy", "Di")
CARDS = "CBADB"

# Places on the table are in tile widths from its middle.
SEATS = np.array([(-6.0, -6.0), (6.0, -6.5), (6.0, 7.0), (-6.0, 7.0)])
CARD_ROW, MARKET, HEAP = np.array([-6.0, -10.8]), np.array([6.0, 0.3]), np.array([-5.0, 0.5])
_NATURE_TOKENS = (2, 0, 3, 1)
_TABLE_WIDTH, _TILE_PIXELS, _TILE_MM = 30, 96, 44
_SEED = 4


@dataclass(frozen=True)
class Shot:
    """Where the phone is held."""

    at: tuple[float, float]
    across: float = 11.5
    """How many tiles fit side by side in the picture."""
    degrees: float = 0
    glare_at: tuple[float, float] | None = None


@dataclass(frozen=True)
class Table:
    pixels: np.ndarray
    game: Game

    def picture(self, shot):
        """In OpenCV's colour order."""
        scale = FRAME[0] / shot.across / _TILE_PIXELS
        middle = (np.array(shot.at) + _TABLE_WIDTH / 2) * _TILE_PIXELS
        matrix = cv2.getRotationMatrix2D(tuple(middle), shot.degrees, scale)
        matrix[:, 2] += np.array(FRAME) / 2 - middle
        picture = cv2.warpAffine(self.pixels, matrix, FRAME, borderMode=cv2.BORDER_REPLICATE)
        if shot.glare_at is None:
            return picture
        spot = matrix @ (*(np.array(shot.glare_at) + _TABLE_WIDTH / 2) * _TILE_PIXELS, 1)
        return _with_glare(picture, spot, FRAME[0] / shot.across)

    def jpeg(self, shot):
        return _jpeg(self.picture(shot))


def over(seat, **how):
    return Shot(tuple(SEATS[seat]), **how)


WITH_CARDS = Shot((-6.2, -7.3), 10.5)
WHOLE_TABLE = Shot((0, -1), 21)
WALK = (WITH_CARDS, over(1, degrees=8), over(2, degrees=-6), over(3, degrees=5))


@cache
def rendered_table():
    """Four landscapes with their Nature tokens, the scoring cards, the market and a heap."""
    rng = np.random.default_rng(_SEED)
    top, deals, supply = np.clip(wood(rng), 0, 1), legal_deals(rng, len(NAMES)), Supply(rng)
    setting, players = Setting(rng, supply), []
    for name, deal, at, wanted in zip(NAMES, deals, SEATS, _NATURE_TOKENS, strict=True):
        earned = sum(bool(tile.animal) for tile in deal.landscape.values() if tile.is_keystone)
        players.append(Player(name, deal.landscape, min(wanted, earned)))
        setting.add_landscape(deal, at, tidy=True)
        setting.add_nature_tokens(players[-1].nature_tokens, _beside(setting, at), apart=0.4)
    for index in range(4):
        spare = Deal({Hex(0, 0): HABITAT_TILES[index * 20]}, {})
        setting.add_landscape(spare, np.add(MARKET, (1.5 * index - 2.25, 0)), tidy=True)
    setting.add_heap_of_tokens(HEAP)
    stage = Stage(rng, _from_above(), top)
    draw(setting, stage)
    for index, (animal, letter) in enumerate(zip(ANIMALS, CARDS, strict=True)):
        own = np.random.default_rng([_SEED, index])  # So that each has a painting of its own.
        face, at = paint_card(own, Supply(own), Card(animal, letter)), (1.7 * (index - 2), 0)
        stage.lay([Piece(face, CARD_ROW + at, HEIGHT / _TILE_MM, rng.normal(0, 0.02))])
    pixels = (np.clip(blur(stage.picture, 0.5), 0, 1) * 255).astype(np.uint8)
    return Table(np.ascontiguousarray(pixels[..., ::-1]), Game(tuple(players), Cards(*CARDS)))


def owner_of(landscape):
    players = rendered_table().game.players
    return next(it.name for it in players if same_but_for_pose(it.landscape, landscape))


def write_film(path, shots=WALK, seconds=3):
    """It rests on each shot, and pans from one to the next and back to the first."""
    table = rendered_table()
    with path.open("wb") as film:
        for shot, following in pairwise([*shots, shots[0]]):
            film.write(table.jpeg(shot) * round(seconds * FRAMES_A_SECOND))
            for share in np.linspace(0, 1, 8)[1:-1]:
                film.write(
                    _jpeg(cv2.blur(table.picture(between(shot, following, share)), (25, 9))) * 3
                )
    return path


def between(first, second, share):
    def mixed(start, end):
        return np.add(start, np.subtract(end, start) * share)

    at, across = tuple(mixed(first.at, second.at)), float(mixed(first.across, second.across))
    return Shot(at, across, float(mixed(first.degrees, second.degrees)), second.glare_at)


def camera_flags(film):
    """For Chromium, which then plays the film in a loop and asks no permission."""
    return [
        "--use-fake-device-for-media-stream",
        "--use-fake-ui-for-media-stream",
        f"--use-file-for-fake-video-capture={film}",
    ]


class HeldCamera:
    """In place of a film, for a page that has yet to load: it shows one picture at a time."""

    def __init__(self, page):
        self.page = page
        page.add_init_script(path=Path(__file__).with_name("held_camera.js"))

    def show(self, jpeg):
        url = f"data:image/jpeg;base64,{b64encode(jpeg).decode()}"
        self.page.evaluate("(url) => camera.show(url)", url)

    def aim(self, shot):
        self.show(rendered_table().jpeg(shot))

    def wait_for_streams(self, count):
        live = "camera.tracks.filter((it) => it.readyState === 'live').length"
        self.page.wait_for_function(f"{live} === {count}")


def _from_above():
    size, height = _TABLE_WIDTH * _TILE_PIXELS, 40
    focal = _TILE_PIXELS * height
    lens = np.array([[focal, 0, size / 2], [0, focal, size / 2], [0, 0, 1]])
    return Camera(lens @ np.column_stack([np.diag([1, 1, -1]), (0, 0, height)]), size)


def _beside(setting, middle):
    """The clearest spot close to the landscape that was laid last."""
    centers = np.array(list(setting.landscapes[-1].centers.values()))
    rim = [middle + rotation(angle) @ (3.2, 0) for angle in range(19)]
    return max(rim, key=lambda spot: np.linalg.norm(centers - spot, axis=1).min())


def _with_glare(picture, spot, radius):
    y, x = np.ogrid[: FRAME[1], : FRAME[0]]
    glow = np.exp(-((x - spot[0]) ** 2 + (y - spot[1]) ** 2) / radius**2).astype(np.float32)
    return cv2.add(picture, cv2.merge([np.minimum(glow * 380, 255).astype(np.uint8)] * 3))


def _jpeg(picture):
    return cv2.imencode(".jpg", picture, [cv2.IMWRITE_JPEG_QUALITY, 85])[1].tobytes()
