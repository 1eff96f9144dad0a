"""A game's cards and rules, as they are stored."""

from __future__ import annotations

from dataclasses import asdict
from functools import lru_cache

from pydantic import BaseModel

from cascadia_scorer.storage.formats.parsing import PARSED_ROWS, or_damaged
from models.game import (
    Cards,
    Restriction,
    Rulings,
    Scenario,
    Variant,
    format_cards,
)
from models.setup import Setup, Source
from models.tiles import Animal


class _Setup(BaseModel):
    letters: str
    rulings: dict[str, bool]
    variant: Variant | None = None
    scenario: int | None = None
    restriction: int | None = None
    second_cards: str | None = None
    expansion: bool = False
    sources: dict[Animal, Source] = {}
    seen: dict[Animal, str] = {}
    variant_source: Source = Source.USUAL
    second_unchosen: list[Animal] = []
    is_planned: bool = False


def dump_setup(setup: Setup) -> str:
    return _Setup(
        letters=format_cards(setup.letters),
        rulings=asdict(setup.rulings),
        variant=setup.variant,
        scenario=setup.challenge.number if isinstance(setup.challenge, Scenario) else None,
        restriction=setup.challenge.number if isinstance(setup.challenge, Restriction) else None,
        second_cards=format_cards(setup.second_cards) if setup.second_cards else None,
        expansion=setup.expansion,
        sources=dict(setup.sources),
        seen=dict(setup.seen),
        variant_source=setup.variant_source,
        second_unchosen=sorted(setup.second_unchosen),
        is_planned=setup.is_planned,
    ).model_dump_json(exclude_defaults=True)


@lru_cache(maxsize=PARSED_ROWS)
def parse_setup(text: str) -> Setup:
    with or_damaged():
        stored = _Setup.model_validate_json(text)
        restriction = Restriction(stored.restriction) if stored.restriction else None
        return Setup(
            Cards(*stored.letters),
            stored.variant,
            Rulings(**stored.rulings),
            challenge=Scenario(stored.scenario) if stored.scenario else restriction,
            second_cards=Cards(*stored.second_cards) if stored.second_cards else None,
            expansion=stored.expansion,
            sources=stored.sources,
            seen=stored.seen,
            variant_source=stored.variant_source,
            second_unchosen=frozenset(stored.second_unchosen),
            is_planned=stored.is_planned,
        )
