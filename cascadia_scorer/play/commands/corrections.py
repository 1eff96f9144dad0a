"""Commands that change what one player holds.

Each changes one thing, so that two made at once do not undo each other. They name the holding, not
the player, so they follow a landscape that is handed on.
"""

from __future__ import annotations

from abc import abstractmethod
from collections.abc import Mapping
from dataclasses import replace
from typing import Annotated, Literal, TypeVar

from pydantic import Field

from cascadia_scorer.play import seating, steps
from cascadia_scorer.play.commands.base import QuickCommand
from cascadia_scorer.play.receipt import Notice, Receipt
from cascadia_scorer.play.seating import Id
from cascadia_scorer.play.visit import Visit
from models.corridor_sizes import Size
from models.errors import InputError
from models.game import MAX_COORDINATE, MAX_NATURE_TOKENS, MAX_TYPED_POINTS
from models.hexes import Hex
from models.holding import Holding
from models.messages import say
from models.tiles import Animal, Habitat, Tile, face
from scoring.landmarks import landmark_rule

_Coordinate = Annotated[int, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]
_Points = Annotated[int, Field(ge=0, le=MAX_TYPED_POINTS)]
_Edges = tuple[Habitat, Habitat, Habitat, Habitat, Habitat, Habitat]
_Key = TypeVar("_Key")
_Value = TypeVar("_Value")
_TILE_CHANGED = say("tile.changed", "Another phone has just changed that tile. Look at it again.")
_MOST_ACCEPTED = 40
"""More than any real landscape raises. It keeps a stored holding small."""


class _Correction(QuickCommand, frozen=True):
    game: Id
    holding: Id

    def apply(self, visit: Visit) -> Receipt:
        table = seating.open_table(visit, self.game)
        seat = seating.holder_in(table, self.holding)
        corrected = self.correct(seat.holding)
        corrected.player(seat.name)  # Refuses what no player can hold.
        notice = (
            Notice.NUMBER_REPLACED if steps.overwrites_anothers(visit, seat, corrected) else None
        )
        if corrected != seat.holding:
            steps.save(visit, seat.holding_id, corrected)
            visit.changed(table.id)
        return Receipt(game=table.id, seat=seat.id, notice=notice)

    @abstractmethod
    def correct(self, holding: Holding) -> Holding: ...


class _AtPlace(_Correction, frozen=True):
    sighting: Id | None
    """The `grid_id` that the phone showed. On another grid, its places mean other tiles."""
    place: tuple[_Coordinate, _Coordinate]
    is_answer: bool = False
    """It answers the reader's doubt, so it must not overrule a player who has just done so."""

    def correct(self, holding: Holding) -> Holding:
        if self.sighting != holding.grid_id:
            raise InputError(
                say("photo.changed", "This landscape’s photo has just changed. Check the new one.")
            )
        place = Hex(*self.place)
        old = holding.landscape.get(place)
        new = self.tile(old)
        if self.is_answer and place in holding.settled and new != old:
            raise InputError(_TILE_CHANGED)
        return holding.with_tile(place, new)

    @abstractmethod
    def tile(self, old: Tile | None) -> Tile | None: ...


class PaintEdges(_AtPlace, frozen=True):
    """Sets the habitat of one part of a tile. Six edges of an empty place make a new tile."""

    type: Literal["paint_edges"] = "paint_edges"
    edges: Annotated[list[Annotated[int, Field(ge=0, le=5)]], Field(min_length=1, max_length=6)]
    habitat: Habitat

    def tile(self, old: Tile | None) -> Tile:
        if not old and len(set(self.edges)) == 6:
            return Tile(face(self.habitat))
        old = _still_there(old)
        if len({old.edges[edge] for edge in self.edges}) > 1:  # It is no longer one part.
            raise InputError(_TILE_CHANGED)
        edges = tuple(self.habitat if at in self.edges else it for at, it in enumerate(old.edges))
        # A keystone mark lasts while the tile keeps its number of habitats.
        keystone = old.keystone if len(set(edges)) == len(old.habitats) else None
        return replace(old, edges=edges, keystone=keystone)


class TurnTile(_AtPlace, frozen=True):
    type: Literal["turn_tile"] = "turn_tile"
    steps: Literal[-1, 1]
    """Clockwise."""

    def tile(self, old: Tile | None) -> Tile:
        return _still_there(old).turned(self.steps)


class SetKeystone(_AtPlace, frozen=True):
    type: Literal["set_keystone"] = "set_keystone"
    is_on: bool

    def tile(self, old: Tile | None) -> Tile:
        return replace(_still_there(old), keystone=self.is_on)


class SetFace(_AtPlace, frozen=True):
    """Sets all of a tile's habitats, leaving what stands on it. An empty place gets a tile."""

    type: Literal["set_face"] = "set_face"
    edges: _Edges
    keystone: bool | None = None

    def tile(self, old: Tile | None) -> Tile:
        return replace(old or Tile(self.edges), edges=self.edges, keystone=self.keystone)


class SetPiece(_AtPlace, frozen=True):
    """What stands on a tile: an animal, a landmark or nothing."""

    type: Literal["set_piece"] = "set_piece"
    piece: Animal | Habitat | None

    def tile(self, old: Tile | None) -> Tile:
        return _carrying(_still_there(old), self.piece)


class PutTile(_AtPlace, frozen=True):
    """A whole tile, such as the reader's second guess."""

    type: Literal["put_tile"] = "put_tile"
    edges: _Edges
    keystone: bool | None = None
    piece: Animal | Habitat | None = None

    def tile(self, old: Tile | None) -> Tile:
        return _carrying(Tile(self.edges, keystone=self.keystone), self.piece)


class RemoveTile(_AtPlace, frozen=True):
    type: Literal["remove_tile"] = "remove_tile"

    def tile(self, old: Tile | None) -> None:
        return None


class ConfirmTile(_AtPlace, frozen=True):
    type: Literal["confirm_tile"] = "confirm_tile"

    def tile(self, old: Tile | None) -> Tile | None:
        return old


class SetNature(_Correction, frozen=True):
    type: Literal["set_nature"] = "set_nature"
    value: Annotated[int, Field(ge=0, le=MAX_NATURE_TOKENS)] | None = None

    def correct(self, holding: Holding) -> Holding:
        return replace(holding, nature_tokens=self.value or 0, nature_given=True)


class TypeWildlife(_Correction, frozen=True):
    """Types an animal's points. As with every typed number, None brings the count back."""

    type: Literal["type_wildlife"] = "type_wildlife"
    animal: Animal
    value: _Points | None = None

    def correct(self, holding: Holding) -> Holding:
        wildlife = _with(holding.typed.wildlife, self.animal, self.value)
        return replace(holding, typed=replace(holding.typed, wildlife=wildlife))


class TypeCorridor(_Correction, frozen=True):
    type: Literal["type_corridor"] = "type_corridor"
    habitat: Habitat
    value: _Points | None = None

    def correct(self, holding: Holding) -> Holding:
        return replace(holding, typed=holding.typed.with_corridor(self.habitat, self.value))


class TypeCorridorSize(_Correction, frozen=True):
    """One answer about a habitat's corridors, from which its row is worked out."""

    type: Literal["type_corridor_size"] = "type_corridor_size"
    habitat: Habitat
    size: Size
    value: _Points | None = None

    def correct(self, holding: Holding) -> Holding:
        return replace(holding, typed=holding.typed.with_size(self.habitat, self.size, self.value))


class TypeLandmark(_Correction, frozen=True):
    type: Literal["type_landmark"] = "type_landmark"
    habitat: Habitat
    value: _Points | None = None

    def correct(self, holding: Holding) -> Holding:
        landmarks = _with(holding.typed.landmarks, self.habitat, self.value)
        return replace(holding, typed=replace(holding.typed, landmarks=landmarks))


class TypeExtra(_Correction, frozen=True):
    type: Literal["type_extra"] = "type_extra"
    value: Annotated[int, Field(ge=-MAX_TYPED_POINTS, le=MAX_TYPED_POINTS)] | None = None

    def correct(self, holding: Holding) -> Holding:
        return replace(holding, typed=replace(holding.typed, extra=self.value or 0))


class ChooseLandmarkCard(_Correction, frozen=True):
    type: Literal["choose_landmark_card"] = "choose_landmark_card"
    habitat: Habitat
    letter: Annotated[str, Field(pattern="^[A-Z]$")] | None

    def correct(self, holding: Holding) -> Holding:
        if self.letter:
            landmark_rule(self.habitat, self.letter)  # Refuses a letter that has no card.
        cards = _with(holding.landmark_cards, self.habitat, self.letter)
        typed = holding.typed
        if not self.letter:  # Points for a card that is not there would still count.
            typed = replace(typed, landmarks=_with(typed.landmarks, self.habitat, None))
        return replace(holding, landmark_cards=cards, typed=typed)


class ChooseCardSet(_Correction, frozen=True):
    type: Literal["choose_card_set"] = "choose_card_set"
    card_set: Literal[0, 1] | None

    def correct(self, holding: Holding) -> Holding:
        return replace(holding, card_set=self.card_set)


class Accept(_Correction, frozen=True):
    """Says of something odd about a landscape that it really is so."""

    type: Literal["accept"] = "accept"
    point: Annotated[str, Field(max_length=200)]

    def correct(self, holding: Holding) -> Holding:
        kept = sorted(holding.accepted - {self.point})[: _MOST_ACCEPTED - 1]
        return replace(holding, accepted=frozenset({*kept, self.point}))


def _still_there(tile: Tile | None) -> Tile:
    if not tile:
        raise InputError(say("tile.gone", "That tile has just been removed."))
    return tile


def _carrying(tile: Tile, piece: Animal | Habitat | None) -> Tile:
    animal = piece if isinstance(piece, Animal) else None
    return replace(tile, animal=animal, landmark=piece if isinstance(piece, Habitat) else None)


def _with(mapping: Mapping[_Key, _Value], key: _Key, value: _Value | None) -> dict[_Key, _Value]:
    others = {other: kept for other, kept in mapping.items() if other != key}
    return others if value is None else {**others, key: value}


TileCommands = (
    PaintEdges | TurnTile | SetKeystone | SetFace | SetPiece | PutTile | RemoveTile | ConfirmTile
)
Commands = (
    TileCommands
    | SetNature
    | TypeWildlife
    | TypeCorridor
    | TypeCorridorSize
    | TypeLandmark
    | TypeExtra
    | ChooseLandmarkCard
    | ChooseCardSet
    | Accept
)
