"""Where a finished player's points came from, as it is stored."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass

from pydantic import BaseModel

from cascadia_scorer.storage.formats.parsing import or_damaged
from models.game import (
    Cards,
    Variant,
    format_cards,
)
from models.tiles import Animal, Habitat


@dataclass(frozen=True, slots=True)
class Breakdown:
    """Where one player's total came from."""

    cards: Cards | Variant
    wildlife: Mapping[Animal, int]
    habitats: Mapping[Habitat, int]
    """Corridors with their bonuses."""
    nature: int
    landmarks: int
    extra: int


class _Breakdown(BaseModel):
    cards: str
    wildlife: dict[Animal, int]
    habitats: dict[Habitat, int]
    nature: int
    landmarks: int
    extra: int


def dump_breakdown(breakdown: Breakdown) -> str:
    return _Breakdown(
        cards=format_cards(breakdown.cards),
        wildlife=dict(breakdown.wildlife),
        habitats=dict(breakdown.habitats),
        nature=breakdown.nature,
        landmarks=breakdown.landmarks,
        extra=breakdown.extra,
    ).model_dump_json()


def parse_breakdown(text: str) -> Breakdown:
    with or_damaged():
        it = _Breakdown.model_validate_json(text)
        cards = Cards(*it.cards) if it.cards.isupper() else Variant(it.cards)
        return Breakdown(cards, it.wildlife, it.habitats, it.nature, it.landmarks, it.extra)
