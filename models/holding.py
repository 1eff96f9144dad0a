"""All that lies before one player. It can be corrected, undone and handed to another player."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from models.game import Player, Typed
from models.hexes import Hex
from models.landscape import Landscape
from models.photos import Sighting
from models.tiles import Habitat, Tile


@dataclass(frozen=True, slots=True)
class Holding:
    landscape: Landscape = field(default_factory=Landscape)
    nature_tokens: int = 0
    landmark_cards: Mapping[Habitat, str] = field(default_factory=dict, hash=False)
    typed: Typed = field(default_factory=Typed)
    card_set: int | None = None
    sighting: Sighting | None = None
    settled: frozenset[Hex] = frozenset()
    """Places that a player has corrected or confirmed."""
    nature_given: bool = False
    """A player gave or confirmed the Nature count."""
    accepted: frozenset[str] = frozenset()
    """Open points of which a player said that it really is so."""

    @classmethod
    def of(cls, player: Player) -> Holding:
        return cls(
            player.landscape,
            player.nature_tokens,
            player.landmark_cards,
            player.typed,
            player.card_set,
            nature_given=not player.is_waiting,
        )

    def player(self, name: str) -> Player:
        return Player(
            name, self.landscape, self.nature_tokens, self.landmark_cards, self.typed, self.card_set
        )

    @property
    def is_empty(self) -> bool:
        return self.player("").is_waiting

    @property
    def sighting_id(self) -> str | None:
        return self.sighting.id if self.sighting else None

    @property
    def photo_id(self) -> str | None:
        return self.sighting.photo_id if self.sighting else None

    @property
    def nature_in_doubt(self) -> bool:
        return bool(self.sighting and not (self.nature_given or self.sighting.reading.nature_sure))

    def doubts(self) -> dict[Hex, Tile | None]:
        """Each place still in doubt, least certain first, with what it may hold instead."""
        if not self.sighting:
            return {}
        reading = self.sighting.reading
        unsure = [(it.confidence, it.place, it.runner_up) for it in reading.tiles if it.doubtful]
        unsure += [(1 - it.presence_confidence, it.place, it.tile) for it in reading.maybe_missing]
        return {place: instead for _, place, instead in sorted(unsure) if place not in self.settled}

    def landmarks_without_cards(self) -> list[Habitat]:
        pieces = {tile.landmark for tile in self.landscape.values()}
        answered = self.landmark_cards.keys() | self.typed.landmarks.keys()
        return [habitat for habitat in Habitat if habitat in pieces and habitat not in answered]

    def photographed(self, sighting: Sighting) -> Holding:
        """With a landscape from a photo. What the player said about the rest stands.

        Numbers that were typed for want of a landscape go, or they would hide this one's.
        """
        reading = sighting.reading
        return replace(
            self,
            landscape=reading.landscape,
            nature_tokens=self.nature_tokens if self.nature_given else reading.nature_tokens,
            typed=self.typed if self.landscape else Typed(extra=self.typed.extra),
            sighting=sighting,
            settled=frozenset(),
            accepted=frozenset(),
        )

    def with_tile(self, place: Hex, tile: Tile | None) -> Holding:
        """None removes the tile. Either way the place is no longer in doubt."""
        landscape = self.landscape.with_tile(place, tile)
        return replace(self, landscape=landscape, settled=self.settled | {place})
