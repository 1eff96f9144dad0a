"""Sets a table: landscapes, tokens and clutter, kept clear of each other."""

from __future__ import annotations

from dataclasses import replace

import numpy as np
from numpy.random import Generator

from models.box import HABITAT_TILES
from models.hexes import Hex
from models.tiles import Animal, Habitat
from training.art import clutter, habitats, tokens
from training.art.landmarks import landmark_outline, landmark_paint
from training.art.paint import Array, any_colour, chance, ink, log_uniform, pick, rotation
from training.art.supply import Supply
from training.art.tiles import paint_tile_back
from training.render.deal import Deal
from training.render.labels import LaidLandscape
from training.render.solids import Solid
from training.render.stage import Piece

TILE_THICKNESS = 0.045
_OBJECTS = ("card", "card", "card", "pad", "bag", "glass", "hand", "oddment", "oddment", "oddment")
_COVERS = ("hand", "hand", "hand", "glass", "glass", "card", "card", "pad", "oddment", "oddment")


class Setting:
    """The pieces on one table, in layers to be drawn in order."""

    def __init__(self, rng: Generator, supply: Supply) -> None:
        self._rng, self._supply = rng, supply
        self.under: list[Piece] = []
        self.tiles: list[Piece] = []
        self.on_top: list[Piece] = []
        self.piled: list[Piece] = []
        self.landmarks: list[Solid] = []
        self.over: list[Piece] = []
        self.landscapes: list[LaidLandscape] = []
        self.nature_tokens: list[Array] = []
        self.decoys: list[Array] = []
        self.loose_tokens: list[Array] = []
        self.supply_tokens: list[Array] = []
        self._taken = np.empty((0, 3))
        self._bevel = rng.uniform(0.05, 0.7)
        self._cardboard = ink(rng, (150, 132, 108), (70, 60, 52), (196, 186, 170))
        self._token_width = rng.uniform(0.55, 0.68) * tokens.SPAN / 2
        self._bare_sides = chance(rng, 0.15)
        self._token_thickness = (
            rng.uniform(0.02, 0.08) if self._bare_sides else rng.uniform(0.07, 0.15)
        )

    def add_landscape(self, deal: Deal, at: Array, *, tidy: bool = False) -> bool:
        """Lay a landscape with its middle at `at`, unless something is in the way."""
        rng = self._rng
        gap = pick(rng, (0, 0.008, 0.02) if tidy else (0, 0.005, 0.012, 0.02, 0.04, 0.07, 0.11))
        angle = rng.uniform(0, 2 * np.pi)
        axes = rotation(angle) * (1 + gap)
        flat = np.array([place.position for place in deal.printed])
        origin = at - axes @ flat.mean(axis=0)
        centers = flat @ axes.T + origin + rng.normal(0, gap * 0.3, flat.shape)
        # The starter is one piece of card.
        centers[:3] = (
            centers[:3].mean(axis=0) + (flat[:3] - flat[:3].mean(axis=0)) @ rotation(angle).T
        )
        if not all(self._is_free(center, 0.75) for center in centers):
            return False
        carelessness = pick(rng, (0.03, 0.06) if tidy else (0.015, 0.05, 0.08, 0.12))
        for index, (place, center) in enumerate(zip(deal.printed, centers, strict=True)):
            sprite, turn = self._supply.tile(deal.printed[place], expansion=deal.expansion)
            tile = self._cardboard_piece(sprite, center, angle + turn * np.pi / 3)
            if index < 3 <= len(flat):
                self.tiles.append(replace(tile, width=tile.width * 1.02, bevel=0))
            else:
                self.tiles.append(replace(tile, angle=tile.angle + rng.normal(0, gap * 0.8)))
            if place in deal.tokens:
                self._add_token_near(deal.tokens[place], center, carelessness, tidy=tidy)
            elif place in deal.landmarks:
                self._add_landmark(deal.landmarks[place], center)
            elif not tidy and chance(rng, 0.03):
                self._add_nature_token(center + rng.normal(0, 0.1, 2), rng.uniform(0.52, 0.82))
            self._take(center, 0.55)
        pose = np.vstack([np.column_stack([axes, origin]), (0, 0, 1)])
        self.landscapes.append(
            LaidLandscape(deal.landscape, pose, dict(zip(deal.printed, centers, strict=True)))
        )
        return True

    def add_nature_tokens(
        self, count: int, at: Array, *, apart: float = 0.2, stacked: float = 0
    ) -> None:
        """Lay a lot of Nature tokens. The higher `stacked` is, the more get others on top."""
        rng = self._rng
        width, wanted = rng.uniform(0.52, 0.82), len(self.nature_tokens) + count
        for _ in range(count * 30):
            spot = at + rng.normal(0, 0.25 + 0.12 * np.sqrt(count), 2)
            if len(self.nature_tokens) < wanted and self._is_free(spot, apart):
                self._add_nature_token(spot, width)
                self._take(spot, apart)
                if chance(rng, stacked / 2):
                    self._stack_neatly(spot, width, pick(rng, (2, 2, 3, 3, 4, 5, 7)))
                elif chance(rng, stacked):
                    slip = rotation(rng.uniform(0, 2 * np.pi)) @ (rng.uniform(0.05, 0.22), 0)
                    self._add_nature_token(spot + slip, width)

    def add_neat_stack(self, at: Array, width: float, height: int) -> None:
        self._add_nature_token(at, width)
        self._stack_neatly(at, width, height)

    def add_nature_supply(self, at: Array, *, in_a_bowl: bool) -> None:
        """Nobody's Nature tokens: any number in a bowl, or many in a heap."""
        rng = self._rng
        radius, width = rng.uniform(0.8, 1.5), rng.uniform(0.52, 0.82)
        if not self._is_free(at, radius):
            return
        self._take(at, radius + 0.1)
        if in_a_bowl:
            bowl, depth = clutter.paint_bowl(rng), rng.uniform(0.1, 0.7)
            outside = bowl[8, len(bowl) // 2, :3] * rng.uniform(0.5, 0.9)
            # It is sunk in the table, so that its tokens lie where their labels say.
            self.under.append(
                Piece(bowl, at, radius * 2, rng.uniform(0, 7), depth, -depth, outside)
            )
        reach = radius * 0.8 - width / 2 if in_a_bowl else radius * 0.65
        for _ in range(rng.integers(2 if in_a_bowl else 9, 20)):
            spot = at + rotation(rng.uniform(0, 2 * np.pi)) @ (reach * np.sqrt(rng.random()), 0)
            self._add_nature_token(spot, width)
            self.supply_tokens.append(spot)

    def cover_a_tile(self, laid: LaidLandscape) -> None:
        """Put a hand, a glass, a card or the like over a landscape, most often at its edge."""
        rng = self._rng
        tile = pick(rng, list(laid.centers.values()))
        outwards = tile - np.mean(list(laid.centers.values()), axis=0) + rng.normal(0, 0.3, 2)
        kind = pick(rng, _COVERS)
        piece = self._object(kind, tile + outwards * rng.uniform(0, 0.5), smallest=1.5)
        if kind == "hand":  # The arm comes from outside.
            piece = replace(piece, angle=np.arctan2(-outwards[0], outwards[1]) + rng.normal(0, 0.4))
        self.over.append(replace(piece, lift=0.15))

    def add_clutter(self, at: Array) -> None:
        adders = (self._add_spare_tile, self._add_spare_tokens, self._add_stack, self._add_object)
        adders[self._rng.choice(4, p=(0.17, 0.25, 0.1, 0.48))](at)

    def add_heap_of_tokens(self, at: Array) -> None:
        """Tokens spilt from the bag: packed like tiles, but with none beneath them."""
        rng, spread = self._rng, self._rng.uniform(0.5, 1.2)
        spots = [spot for spot in at + rng.normal(0, spread, (45, 2)) if self._is_free(spot, 0.3)]
        for index, spot in enumerate(spots):
            token = self._token(pick(rng, list(Animal)), spot, index * 0.004)
            if chance(rng, 0.25):
                back = tokens.paint_disc(rng, pick(rng, list(Animal)), blank=True)
                token = replace(token, sprite=back, side=back[5, len(back) // 2, :3] * 0.7)
            self.under.append(token)
            self._take(spot, 0.25)
        self.decoys += spots[-12:]
        self.loose_tokens += spots

    def _add_spare_tile(self, at: Array) -> None:
        self.add_landscape(Deal({Hex(0, 0): pick(self._rng, HABITAT_TILES)}, {}), at)

    def _add_spare_tokens(self, at: Array) -> None:
        for index in range(pick(self._rng, (1, 1, 1, 3, 12))):
            spot = at + self._rng.normal(0, 0.7 if index else 0, 2)
            if self._is_free(spot, 0.3):
                self.on_top.append(self._token(pick(self._rng, list(Animal)), spot, 0))
                self._take(spot, 0.2)
                self.decoys.append(spot)
                self.loose_tokens.append(spot)

    def _add_stack(self, at: Array) -> None:
        if self._is_free(at, 0.7):
            back = self._supply.take("back", paint_tile_back)
            piece = self._cardboard_piece(back, at, self._rng.uniform(0, np.pi))
            self.under.append(replace(piece, thickness=self._rng.uniform(0.045, 0.4)))
            self._take(at, 0.6)
            self.decoys.append(at)

    def _add_object(self, at: Array) -> None:
        piece = self._object(pick(self._rng, _OBJECTS), at, smallest=0.4)
        if self._is_free(at, piece.width * 0.33):
            self.under.append(piece)
            self._take(at, piece.width * 0.33)
            self.decoys.append(at + self._rng.normal(0, piece.width * 0.15, 2))

    def _object(self, kind: str, at: Array, smallest: float) -> Piece:
        rng = self._rng
        symbols = [self._supply.disc(pick(rng, list(Animal)), printed=True)]
        paint, width = {
            "card": (lambda rng: clutter.paint_card(rng, symbols), 2.7),
            "pad": (clutter.paint_score_pad, 3.2),
            "bag": (clutter.paint_bag, 4.2),
            "glass": (clutter.paint_glass, rng.uniform(1.2, 2.2)),
            "hand": (clutter.paint_hand, rng.uniform(3.4, 5)),
            "oddment": (clutter.paint_oddment, log_uniform(rng, smallest, 3.4)),
        }[kind]
        sprite = self._supply.take(kind, paint, fresh=0.4)
        thickness = 0.01 if kind == "card" else rng.uniform(0.02, 0.25)
        side = None if kind in ("glass", "hand") else any_colour(rng) * 0.5
        return Piece(sprite, at, width, rng.uniform(0, 2 * np.pi), thickness, 0, side, hides=True)

    def _add_token_near(self, animal: Animal, at: Array, spread: float, *, tidy: bool) -> None:
        rng = self._rng
        for _ in range(10):
            knocked = not tidy and chance(rng, 0.05)
            offset = rng.normal(0, 0.24 if knocked else spread, 2)
            clear = all(np.linalg.norm(other.at - at - offset) > 0.6 for other in self.on_top)
            if np.linalg.norm(offset) < 0.42 and clear:
                break
        else:
            offset = np.zeros(2)
        self.on_top.append(self._token(animal, at + offset, TILE_THICKNESS))

    def _add_nature_token(self, at: Array, width: float) -> None:
        sprite = self._supply.take("nature", tokens.paint_nature_token)
        piece = self._cardboard_piece(sprite, at, self._rng.uniform(0, 2 * np.pi))
        beneath = sum(np.linalg.norm(other - at) < width * 0.6 for other in self.nature_tokens)
        lift = min(int(beneath), 2) * TILE_THICKNESS
        self.piled.append(replace(piece, width=width, lift=lift))
        self.nature_tokens.append(at)

    def _stack_neatly(self, at: Array, width: float, height: int) -> None:
        """Pile tokens on the one just laid, until there are `height`."""
        rng, lowest = self._rng, self.piled.pop()
        # The whole column comes first, for its shadow.
        self.piled += [replace(lowest, thickness=height * TILE_THICKNESS), lowest]
        slip, twist = rng.uniform(0.005, 0.04), pick(rng, (0.05, 0.3, 3))
        for level in range(1, height):
            self._add_nature_token(at + rng.normal(0, slip, 2), width)
            angle = lowest.angle + rng.normal(0, twist)
            self.piled[-1] = replace(self.piled[-1], angle=angle, lift=level * TILE_THICKNESS)

    def _add_landmark(self, habitat: Habitat, at: Array) -> None:
        rng = self._rng
        self.landmarks.append(
            Solid(
                landmark_outline(rng, habitat),
                thickness=rng.uniform(0.14, 0.24),
                at=at + rng.normal(0, 0.08, 2),
                lift=TILE_THICKNESS,
                angle=rng.uniform(0, 2 * np.pi),
                colour=landmark_paint(rng, habitat),
                ambient=rng.uniform(0.55, 0.95),
                is_lying=chance(rng, 0.1),
            )
        )

    def _token(self, animal: Animal, at: Array, lift: float) -> Piece:
        sprite = self._supply.disc(animal)
        painted = sprite[5, len(sprite) // 2, :3] * self._rng.uniform(0.5, 0.9)
        side = self._cardboard if self._bare_sides else painted
        angle = self._rng.uniform(0, 2 * np.pi)
        token = Piece(sprite, at, self._token_width, angle, self._token_thickness, lift, side)
        return replace(token, bevel=self._bevel / 2, gloss=self._rng.uniform(0.6, 1.15))

    def _cardboard_piece(self, sprite: Array, at: Array, angle: float) -> Piece:
        return Piece(
            sprite, at, habitats.SPAN, angle, TILE_THICKNESS, 0, self._cardboard, self._bevel
        )

    def _is_free(self, at: Array, radius: float) -> bool:
        return bool(np.all(np.hypot(*(self._taken[:, :2] - at).T) > self._taken[:, 2] + radius))

    def _take(self, at: Array, radius: float) -> None:
        self._taken = np.vstack([self._taken, (*at, radius)])
