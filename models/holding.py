"""All that lies before one player. It can be corrected, undone and handed to another player."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field, replace

from models.alignment import Alignment
from models.corridor_sizes import Size
from models.game import MAX_TILES, Player, Typed
from models.hexes import Hex
from models.landscape import Landscape
from models.photos import SavedLook, Sighting
from models.tiles import Habitat, Tile

Leeway = tuple[int, int] | None
"""How far a total could fall and rise, such as (-2, 5). None when that has no bound."""
NO_LEEWAY: Leeway = (0, 0)


@dataclass(frozen=True, slots=True)
class Holding:
    landscape: Landscape = field(default_factory=Landscape)
    nature_tokens: int = 0
    landmark_cards: Mapping[Habitat, str] = field(default_factory=dict, hash=False)
    typed: Typed = field(default_factory=Typed)
    card_set: int | None = None
    sighting: Sighting | None = None
    """What its looks show together. `landscape` is that, with the corrections on top."""
    settled: frozenset[Hex] = frozenset()
    """Places that a player has corrected or confirmed."""
    nature_given: bool = False
    """A player gave or confirmed the Nature count."""
    accepted: frozenset[str] = frozenset()
    """Open points of which a player said that it really is so."""
    saved_leeway: Leeway = field(default=NO_LEEWAY, compare=False)
    """What was still in doubt about a landscape that came without its photos."""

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
    def is_typed_only(self) -> bool:
        return not (self.landscape or self.is_empty)

    @property
    def sighting_id(self) -> str | None:
        return self.sighting.id if self.sighting else None

    @property
    def photo_id(self) -> str | None:
        return self.sighting.photo_id if self.sighting else None

    @property
    def grid_id(self) -> str | None:
        """Names the grid. It stays while looks come and go, until the landscape starts afresh."""
        return self.sighting.grid_id if self.sighting else None

    @property
    def looks(self) -> tuple[SavedLook, ...]:
        return self.sighting.looks if self.sighting else ()

    @property
    def photo_ids(self) -> set[str]:
        return {look.photo_id for look in self.looks}

    @property
    def corrections(self) -> dict[Hex, Tile | None]:
        """The tiles that a player vouches for. With no photo, that is all of them."""
        places = self.settled if self.sighting else {*self.landscape}
        return {place: self.landscape.get(place) for place in places}

    def typed_numbers(self) -> set[tuple[str, int]]:
        """Every number that a player gave, with a name for its field."""
        typed = self.typed
        numbers: dict[str, int | None] = {
            "nature": self.nature_tokens if self.nature_given else None,
            "extra": typed.extra or None,
            **{f"wildlife {it}": points for it, points in typed.wildlife.items()},
            **{f"corridor {it}": points for it, points in typed.corridors.items()},
            **{f"landmark {it}": points for it, points in typed.landmarks.items()},
            **{f"{size} {it}": typed.sizes[it].answer(size) for it in typed.sizes for size in Size},
        }
        return {(name, number) for name, number in numbers.items() if number is not None}

    def landmarks_without_cards(self) -> list[Habitat]:
        pieces = {tile.landmark for tile in self.landscape.values()}
        answered = self.landmark_cards.keys() | self.typed.landmarks.keys()
        return [habitat for habitat in Habitat if habitat in pieces and habitat not in answered]

    def photographed(self, sighting: Sighting) -> Holding:
        """With a first photo's landscape. What the player said about the rest stands.

        Numbers that were typed for want of a landscape go, or they would hide this one's.
        """
        typed = Typed(extra=self.typed.extra) if self.is_typed_only else self.typed
        return replace(self.afresh(), typed=typed).seen_again(sighting)

    def seen_again(self, sighting: Sighting) -> Holding:
        """With a new reading on the same grid, and the corrections on top of it."""
        reading = sighting.reading
        read = replace(
            self,
            landscape=reading.landscape,
            nature_tokens=self.nature_tokens if self.nature_given else reading.nature_tokens,
            sighting=sighting,
        )
        if self.sighting or self.saved_leeway == NO_LEEWAY:
            return read.corrected(self.corrections, Alignment())
        # Nobody vouches for these tiles, so they stand only where the photo shows none.
        unseen = self.landscape.keys() - reading.landscape.keys() - self.settled
        kept = {place: self.landscape.get(place) for place in unseen | self.settled}
        leeway = self.saved_leeway if unseen else NO_LEEWAY
        return replace(read, saved_leeway=leeway).corrected(kept, Alignment())

    def corrected(self, corrections: Mapping[Hex, Tile | None], alignment: Alignment) -> Holding:
        """With corrections from another grid, which lies on this one as `alignment` says."""
        holding = self
        for place, tile in corrections.items():
            holding = holding.with_tile(alignment.place(place), tile and alignment.tile(tile))
        return holding

    def afresh(self) -> Holding:
        """With no landscape. What the player said about the rest stands."""
        return replace(
            self,
            landscape=Landscape(),
            nature_tokens=self.nature_tokens if self.nature_given else 0,
            sighting=None,
            settled=frozenset(),
            accepted=frozenset(),
            saved_leeway=NO_LEEWAY,
        )

    def replaced_by(self, new: Holding) -> Holding:
        """With another holding's landscape. What was said about the rest stands.

        Where both say something, the new one counts.
        """
        keeps_rows = self.is_empty or bool(self.landscape and new.landscape)
        typed = self.typed if keeps_rows else Typed()
        counter = self if self.nature_given and not new.nature_given else new
        return replace(
            new,
            nature_tokens=counter.nature_tokens,
            nature_given=counter.nature_given,
            landmark_cards={**self.landmark_cards, **new.landmark_cards},
            typed=_overlaid(replace(typed, extra=self.typed.extra), new.typed),
            card_set=self.card_set if new.card_set is None else new.card_set,
        )

    def with_tile(self, place: Hex, tile: Tile | None) -> Holding:
        """With one place corrected and no longer in doubt. None removes the tile."""
        landscape = self.landscape.with_tile(place, tile)
        settled = self.settled
        if len(settled) > 2 * MAX_TILES:  # No real game comes near; it keeps a stored one small.
            settled = settled.intersection(landscape)
        return replace(self, landscape=landscape, settled=settled | {place})


def _overlaid(old: Typed, new: Typed) -> Typed:
    for habitat in (*new.corridors, *new.sizes):
        old = old.with_corridor(habitat, None)
    return Typed(
        {**old.wildlife, **new.wildlife},
        {**old.corridors, **new.corridors},
        {**old.landmarks, **new.landmarks},
        new.extra or old.extra,
        {**old.sizes, **new.sizes},
    )
