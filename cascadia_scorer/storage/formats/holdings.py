"""What one player holds, as it is stored."""

from __future__ import annotations

from functools import lru_cache
from typing import Annotated

from pydantic import BaseModel, Field

from cascadia_scorer.storage.formats.parsing import (
    PARSED_ROWS,
    StoredTile,
    dump_tile,
    or_damaged,
    parse_tile,
)
from models.corridor_sizes import CorridorSizes
from models.game import MAX_COORDINATE, Typed
from models.hexes import Hex
from models.holding import NO_LEEWAY, Holding, Leeway
from models.landscape import Landscape
from models.tiles import Animal, Habitat

_Coordinate = Annotated[int, Field(ge=-MAX_COORDINATE, le=MAX_COORDINATE)]


class _State(BaseModel):
    tiles: list[tuple[_Coordinate, _Coordinate, StoredTile]]
    nature: int = 0
    nature_given: bool = False
    settled: list[tuple[int, int]] = []
    landmark_cards: dict[Habitat, str] = {}
    typed_wildlife: dict[Animal, int] = {}
    typed_corridors: dict[Habitat, int] = {}
    typed_landmarks: dict[Habitat, int] = {}
    extra: int = 0
    card_set: int | None = None
    typed_sizes: dict[Habitat, CorridorSizes] = {}
    accepted: list[str] = []
    leeway: Leeway = NO_LEEWAY


def dump_holding(holding: Holding) -> str:
    """Less its sighting, which has a row of its own."""
    return _State(
        tiles=[(q, r, dump_tile(tile)) for (q, r), tile in sorted(holding.landscape.items())],
        nature=holding.nature_tokens,
        nature_given=holding.nature_given,
        settled=sorted(holding.settled),
        landmark_cards=dict(holding.landmark_cards),
        typed_wildlife=dict(holding.typed.wildlife),
        typed_corridors=dict(holding.typed.corridors),
        typed_landmarks=dict(holding.typed.landmarks),
        extra=holding.typed.extra,
        card_set=holding.card_set,
        typed_sizes=dict(holding.typed.sizes),
        accepted=sorted(holding.accepted),
        leeway=holding.saved_leeway,
    ).model_dump_json(exclude_defaults=True)


@lru_cache(maxsize=PARSED_ROWS)
def parse_holding(text: str) -> Holding:
    with or_damaged():
        state = _State.model_validate_json(text)
        return Holding(
            Landscape((Hex(q, r), parse_tile(tile)) for q, r, tile in state.tiles),
            state.nature,
            state.landmark_cards,
            Typed(
                state.typed_wildlife,
                state.typed_corridors,
                state.typed_landmarks,
                state.extra,
                state.typed_sizes,
            ),
            state.card_set,
            settled=frozenset(Hex(*place) for place in state.settled),
            nature_given=state.nature_given,
            accepted=frozenset(state.accepted),
            saved_leeway=state.leeway,
        )
