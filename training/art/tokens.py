"""Animal discs, wooden or printed, and Nature tokens. Lengths are in disc radii."""

from __future__ import annotations

import numpy as np
from numpy.random import Generator

from models.silhouettes import SILHOUETTES
from models.tiles import Animal
from training.art.paint import (
    Array,
    Rgb,
    blur,
    chance,
    fill,
    grid,
    grown,
    ink,
    mix,
    noise,
    polygon,
    ramp,
    sprite,
    spun,
)

SIZE = 72
SPAN = 2.1
X, Y = grid(SIZE, SPAN)
RADIUS = np.hypot(X, Y)

DISC_COLOURS: dict[Animal, tuple[Rgb, ...]] = {
    Animal.BEAR: (
        (38, 26, 26),
        (66, 42, 34),
        (56, 54, 56),
        (84, 56, 62),
        (96, 76, 80),
        (84, 48, 34),
    ),
    Animal.ELK: (
        (166, 142, 82),
        (186, 176, 112),
        (126, 88, 48),
        (156, 118, 72),
        (206, 168, 52),
        (186, 156, 104),
    ),
    Animal.SALMON: ((204, 16, 90), (186, 48, 106), (244, 66, 134), (228, 44, 70), (232, 76, 110)),
    Animal.HAWK: ((4, 162, 218), (78, 146, 212), (112, 184, 232), (62, 176, 230)),
    Animal.FOX: (
        (238, 94, 18),
        (222, 116, 58),
        (214, 128, 24),
        (248, 134, 50),
        (224, 136, 68),
        (246, 150, 40),
        (200, 112, 44),
    ),
}
# Each animal's darker and lighter coat.
_COATS: dict[Animal, tuple[Rgb, Rgb]] = {
    Animal.BEAR: ((20, 17, 18), (70, 54, 48)),
    Animal.ELK: ((36, 24, 20), (134, 92, 56)),
    Animal.SALMON: ((62, 80, 90), (196, 176, 182)),
    Animal.HAWK: ((36, 40, 48), (100, 104, 108)),
    Animal.FOX: ((92, 48, 28), (214, 124, 62)),
}


def paint_disc(
    rng: Generator, animal: Animal, *, printed: bool = False, blank: bool = False
) -> Array:
    """A wooden token's top, or the small symbol that is printed on a tile."""
    picture = fill(SIZE, ink(rng, *DISC_COLOURS[animal], spread=0.02))
    picture *= (1 + rng.uniform(0, 0.04) * spun(rng, noise(rng, SIZE, 30, stretch=6)))[..., None]
    scale = rng.uniform(0.85, 1) if printed or chance(rng, 0.2) else rng.uniform(0.62, 0.84)
    outline = np.array(SILHOUETTES[animal]) / 100
    outline[:, 0] += rng.normal(0, 0.06) * outline[:, 1]
    outline += rng.normal(0, 0.012, outline.shape) + rng.normal(0, 0.025, 2)
    body = polygon(SIZE, outline * scale * rng.uniform(0.94, 1.06, 2), SPAN)
    white = ink(rng, (238, 234, 228))
    faint = animal in (Animal.HAWK, Animal.ELK) and not printed
    halo = rng.uniform(0.05, 0.8) if faint else rng.uniform(0.3, 1)
    coat = _coat(rng, animal, X / scale, Y / scale, body)
    if chance(rng, 0.2):  # Ink catches the light sooner than wood does.
        coat += (0.7 - coat) * rng.uniform(0.1, 0.6)
    if not blank:
        picture = mix(picture, white, grown(body, rng.uniform(0.7, 1.7)) * halo)
        picture = mix(picture, coat, body)
    if printed:
        picture = mix(picture, white, ramp(RADIUS - 0.94, 0.04) * rng.uniform(0.1, 0.9))
    disc = sprite(picture, ramp(1 - RADIUS, 0.03))
    return np.ascontiguousarray(disc[:, ::-1]) if chance(rng, 0.3) else disc


def _coat(rng: Generator, animal: Animal, x: Array, y: Array, body: Array) -> Array:
    dark, light = (ink(rng, colour, spread=0.03) for colour in _COATS[animal])
    lightness = {
        Animal.BEAR: ramp(-y - 0.25, 0.7),
        Animal.ELK: ramp(0.42 - np.hypot((x + 0.25) * 0.8, (y + 0.06) * 1.5), 0.35),
        Animal.SALMON: ramp(y + 0.25 * x - 0.02, 0.2),
        Animal.HAWK: ramp(-y + 0.1, 0.9),
        Animal.FOX: ramp(0.2 - y, 0.3) * ramp(x + 0.6, 0.5),
    }[animal]
    if animal in (Animal.ELK, Animal.HAWK):
        lightness = lightness * rng.uniform(0.2, 1.1)
    if animal is Animal.FOX and chance(rng, 0.5):  # Some printings are nearly as dark as an elk.
        dark, light = dark * rng.uniform(0.4, 1), light * rng.uniform(0.65, 1)
    coat = mix(fill(SIZE, dark), light, np.clip(lightness + 0.14 * noise(rng, SIZE, 14), 0, 1))
    if animal is Animal.FOX:
        coat = mix(coat, ink(rng, (232, 214, 200)), ramp(0.15 - np.hypot(x - 0.53, y + 0.1), 0.15))
    if animal is Animal.ELK:  # Thin antlers are mostly their own white outline.
        coat = mix(coat, ink(rng, (200, 190, 170)), ramp(-0.45 - y, 0.1) * rng.uniform(0, 0.6))
    return coat * (1.12 - 0.2 * blur(body, 3))[..., None]


def cone_mask(scale: float, scallop: float) -> Array:
    """A pine cone's outline, tip up."""
    along = np.clip(Y / scale, -1, 1)
    half_width = 0.56 * (1 - along**2) ** 0.62 * (1 + 0.25 * along)
    half_width *= 1 + scallop * np.sin(along * 17 + np.sign(X))
    return ramp(half_width * scale - np.abs(X), 0.04) * ramp(scale - np.abs(Y), 0.04)


def paint_nature_token(rng: Generator) -> Array:
    picture = fill(SIZE, ink(rng, (16, 58, 36), (34, 84, 48), (24, 40, 30), (56, 92, 56)))
    cone = cone_mask(rng.uniform(0.74, 0.82), 0.14)
    white = ink(rng, (232, 228, 210))
    picture = mix(picture, white, grown(cone, rng.uniform(0.9, 1.6)) * rng.uniform(0.5, 1))
    scales = np.sin(Y * rng.uniform(22, 32) + 1.5 * np.cos(X * 11) + 1.3 * noise(rng, SIZE, 12))
    brown = ink(rng, (178, 132, 100), (142, 102, 66), (196, 150, 92))
    body = mix(fill(SIZE, brown), ink(rng, (58, 38, 30)), ramp(scales - rng.uniform(0.2, 0.9), 1.3))
    is_round = chance(rng, 0.25)  # As in early printings.
    outline = ramp(0.97 - RADIUS, 0.03) if is_round else grown(cone_mask(0.94, 0.05), 2.2)
    return sprite(mix(picture, body, cone), outline)
