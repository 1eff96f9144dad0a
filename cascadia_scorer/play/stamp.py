"""A short mark of what a player saw, so that nobody finishes a game that has changed since."""

from __future__ import annotations

import hashlib

from models.table import Table


def stamp(table: Table) -> str:
    """Stands for what a player confirms on finishing: the rules, and who has which landscape."""
    setup = table.setup
    rules = (setup.cards, setup.second_cards, setup.rulings, setup.challenge)
    held = [(seat.id, seat.holding_id, seat.holding.sighting_id) for seat in table.seats]
    return hashlib.sha256(repr((rules, held)).encode()).hexdigest()[:16]
