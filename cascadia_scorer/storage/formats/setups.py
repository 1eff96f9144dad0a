"""A game's cards and rules, as they are stored."""

from __future__ import annotations

from dataclasses import asdict
from functools import lru_cache
from typing import Literal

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

_StoredSource = Source | Literal["last_game"]
"""Up to schema 3, a card that nobody had chosen kept the last game's letter."""


class _Setup(BaseModel):
    letters: str
    rulings: dict[str, bool]
    variant: Variant | None = None
    scenario: int | None = None
    restriction: int | None = None
    second_cards: str | None = None
    expansion: bool = False
    sources: dict[Animal, _StoredSource] = {}
    seen: dict[Animal, str] = {}
    variant_source: _StoredSource = Source.USUAL
    second_unchosen: list[Animal] = []
    is_planned: bool = False
    agreed: list[str] = []
    inherited: list[str] = []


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
        agreed=sorted(setup.agreed),
        inherited=sorted(setup.inherited),
    ).model_dump_json(exclude_defaults=True)


@lru_cache(maxsize=PARSED_ROWS)
def parse_setup(text: str) -> Setup:
    with or_damaged():
        stored = _Setup.model_validate_json(text)
        restriction = Restriction(stored.restriction) if stored.restriction else None
        sources = {it: how for it, how in stored.sources.items() if isinstance(how, Source)}
        variant_source = stored.variant_source
        setup = Setup(
            Cards(*stored.letters),
            stored.variant,
            Rulings(**stored.rulings),
            challenge=Scenario(stored.scenario) if stored.scenario else restriction,
            second_cards=Cards(*stored.second_cards) if stored.second_cards else None,
            expansion=stored.expansion,
            sources=sources,
            seen=stored.seen,
            variant_source=variant_source if isinstance(variant_source, Source) else Source.USUAL,
            second_unchosen=frozenset(stored.second_unchosen),
            is_planned=stored.is_planned,
            agreed=frozenset(stored.agreed),
            inherited=frozenset(stored.inherited),
        )
        return setup.with_open(stored.sources.keys() - sources.keys())
