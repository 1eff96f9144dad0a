"""The card picker and the house rules."""

from __future__ import annotations

from functools import partial

import streamlit as st

from models.game import Cards, Variant
from models.table import Table
from models.tiles import Animal
from scoring.cards import CARDS, VARIANT_CARDS
from scoring.rulings import RULINGS
from storage.database import Database
from ui.play import choose_card, choose_cards, choose_ruling
from ui.widgets import showing

_STANDARD = "Five wildlife cards"


def draw_cards(db: Database, table: Table) -> None:
    if isinstance(table.cards, Cards):
        st.session_state[f"letters-{table.id}"] = table.cards
        for animal in Animal:
            _draw_species(db, table, animal, table.cards.letter(animal))
    # Trying a variant and coming back must not forget the letters.
    letters = st.session_state.get(f"letters-{table.id}", Cards())
    games: dict[str, Cards | Variant] = {_STANDARD: letters}
    games |= {card.name: variant for variant, card in VARIANT_CARDS.items()}
    playing = VARIANT_CARDS[table.cards].name if isinstance(table.cards, Variant) else _STANDARD
    rules = {card.name: card.rule for card in VARIANT_CARDS.values()}
    st.radio(
        "Game",
        list(games),
        index=list(games).index(playing),
        format_func=lambda name: _option(name, rules.get(name, "One card for each species.")),
        width="stretch",
        **showing("variant", playing, lambda name: choose_cards(db, table.id, games[name])),
    )
    with st.expander("House rules"):
        for name, wording in RULINGS.items():
            is_on = getattr(table.rulings, name)
            st.toggle(
                wording.label,
                is_on,
                **showing(name, is_on, partial(choose_ruling, db, table.id, name)),
            )
            st.caption(f"On: {wording.when_on}. Off: {wording.when_off}.")


def _draw_species(db: Database, table: Table, animal: Animal, letter: str) -> None:
    cards = CARDS[animal]
    st.radio(
        animal.title(),
        list(cards),
        index=list(cards).index(letter),
        format_func=lambda each: _option(f"{each} · {cards[each].name}", cards[each].rule),
        width="stretch",
        **showing(f"card-{animal}", letter, partial(choose_card, db, table.id, animal)),
    )


def _option(name: str, rule: str) -> str:
    return f"**{name}**  \n{rule}"
