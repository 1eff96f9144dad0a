"""The reasons for one score, remark or goal, lit on the player's own photo."""

from __future__ import annotations

from collections.abc import Iterable

import htpy as h
from htpy import Node
from markupsafe import Markup

from cascadia_scorer.languages import _, ngettext, word
from cascadia_scorer.play import queries
from cascadia_scorer.play.queries import GameState
from cascadia_scorer.reports.card_diagrams import card_diagram, variant_diagram
from cascadia_scorer.reports.pad import Cell, Row, pad_rows
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location, View
from cascadia_scorer.ui.parts.board import board
from cascadia_scorer.ui.parts.controls import button, icon, lights, link
from cascadia_scorer.ui.parts.layout import note, section, title_bar
from cascadia_scorer.ui.parts.pad import row_symbol, topic_of
from cascadia_scorer.ui.screens.typed import field_row
from models.game import Variant
from models.hexes import Hex
from models.table import Seat
from models.tiles import Animal
from scoring.achievements import judge
from scoring.cards import card_for
from scoring.points import Part
from scoring.scored_game import ScoredGame


def draw(context: Context, state: GameState, scored: ScoredGame, seat: Seat) -> Screen:
    topic, index = context.location.topic, state.index(seat)
    if topic.startswith("remark-"):
        for number, remark in enumerate(
            queries.closing_remarks(context.visit, state.table, scored)
        ):
            if topic == f"remark-{number}" and remark.seat == index:
                return _screen(state, seat, h.h2[word(remark.message)], remark.hexes, None, None)
    if "." in topic:
        for attempt in judge(scored, index, seat.vouched):
            for verdict in (it for it in attempt.verdicts if it.id == topic):
                head = h.h2[word(verdict.text), h.small[word(verdict.detail)]]
                return _screen(state, seat, head, verdict.hexes, None, None)
    rows = [it for it in pad_rows(scored, with_extra=not scored.is_finished) if not it.is_sum]
    position = next((at for at, row in enumerate(rows) if topic_of(row) == topic), 0)
    return _cell_screen(state, scored, seat, rows, position)


def _cell_screen(
    state: GameState, scored: ScoredGame, seat: Seat, rows: list[Row], position: int
) -> Screen:
    table, row, index = state.table, rows[position], state.index(seat)
    cell = row.cells[index]
    scores = [score for score in (cell.score, cell.bonus) if score]
    parts = [part for score in scores for part in score.parts]
    notes = dict.fromkeys(score.ruling_note for score in scores)
    head = h.h2(".cell-head")[row_symbol(row), h.span(".grow")[word(row.label)], h.b[str(cell)]]
    details: Node = [
        h.div(".menu")[[_part(part) for part in parts] or _nothing(cell)],
        [note(word(text), style=".calm") for text in notes if text],
        isinstance(row.symbol, Animal) and _card(scored, index, row.symbol),
        not table.is_finished
        and section(
            _("Type another number"), h.div(".menu")[field_row(state, seat, topic_of(row))]
        ),
    ]

    def step(by: int) -> Node:
        other = rows[(position + by) % len(rows)]
        location = Location(View.WHY, table.id, seat.id, topic=topic_of(other))
        arrow, label = icon("back" if by < 0 else "forward"), h.span[word(other.label)]
        return link(".secondary", location, replaces=True)[
            [arrow, label] if by < 0 else [label, arrow]
        ]

    lit = cell.score.hexes if cell.score else frozenset()
    return _screen(state, seat, head, lit, details, [step(-1), step(1)])


def _screen(
    state: GameState, seat: Seat, head: Node, lit: Iterable[Hex], details: Node, actions: Node
) -> Screen:
    table, name = state.table, word(seat.name)
    back = (
        Location(game=table.id)
        if table.is_finished
        else Location(View.LANDSCAPE, table.id, seat.id)
    )
    body = [
        h.div(".player-head")[head],
        bool(seat.holding.landscape) and board(table, seat, lit=lit),
        h.div(".facts-side")[details],
    ]
    return Screen(name, title_bar(name, back), body, actions, "wide check why")


def _part(part: Part) -> Node:
    content = [
        h.span(".grow")[word(part.reason)],
        h.b(class_={"faint": not part.points})[part.points],
    ]
    if places := part.hexes | part.helpers:
        return button(".row", lights(places))[icon("eye"), content]
    return h.div(".row")[content]


def _nothing(cell: Cell) -> Node:
    if cell.score:
        return h.div(".row")[word(cell.score.explanation)]
    return h.div(".row")[ngettext("{count} point", "{count} points", 0)]


def _card(scored: ScoredGame, index: int, animal: Animal) -> Node:
    cards = scored.sheet[index].cards
    card = card_for(animal, cards)
    if isinstance(cards, Variant):
        diagram = variant_diagram(cards)
    else:
        diagram = card_diagram(animal, cards.letter(animal))
    return h.div(".card.variant")[
        h.div(".diagram")[Markup(diagram)], h.p[h.b[word(card.name)], h.small[word(card.rule)]]
    ]
