"""The five cards on one screen. Confirming them finishes the game."""

from __future__ import annotations

import htpy as h
from htpy import Node
from markupsafe import Markup

from languages import _, word
from models.game import Cards, Variant
from models.setup import Source
from models.table import Seat, Table
from models.tiles import Animal
from play import queries, questions
from play.commands.games import Finish
from play.commands.players import RemovePlayer
from play.commands.rules import (
    ChooseCard,
    ChooseVariant,
    DealCards,
    SameAsLastTime,
    SetExpansion,
    SetRuling,
)
from play.filing import Destination
from play.queries import GameState
from play.questions import Obstacle
from reports.card_diagrams import card_diagram, variant_diagram
from scoring.cards import BASE_LETTERS, CARDS, VARIANT_CARDS
from scoring.rulings import RULINGS, relevant_rulings
from scoring.stakes import Stakes
from ui.context import Context, Screen
from ui.location import Location, View
from ui.parts.controls import badge, button, icon, link, opens, picks_photo, pressed, sends, switch
from ui.parts.layout import confirmation, drawer, game_bar, menu_label, note, section
from ui.screens.challenge import challenge_label
from ui.screens.player import finished_actions


def draw(context: Context, state: GameState) -> Screen:
    table, setup, title = state.table, state.table.setup, _("Which cards did you play?")
    body = [
        h.h1[title],
        not table.is_finished and [_open_questions(state), _shortcuts(context, table)],
        h.fieldset(".plain", disabled=table.is_finished)[
            _variant(setup.variant) if setup.variant else _rows(table, setup.letters),
            setup.second_cards is not None
            and section(_("Second set"), _rows(table, setup.second_cards, is_second=True)),
            section(_("Scoring"), _variants(table)),
            _other_rules(table),
        ],
    ]
    return Screen(title, game_bar(table, View.CARDS), body, _actions(state), "cards")


def _shortcuts(context: Context, table: Table) -> Node:
    to = Destination(game=table.id, is_for_cards=True)
    has_last = queries.has_last_game(context.visit, table.id)
    deal, is_played = DealCards(game=table.id), not all(it.is_waiting for it in table.seats)
    warning = _("This game already has landscapes, and they would be scored on the new cards.")
    return h.div(".shortcuts")[
        button(".tool", picks_photo("camera", to))[
            icon("camera"), h.span[_("Photograph the cards")]
        ],
        has_last
        and button(".tool", sends(SameAsLastTime(game=table.id)))[
            icon("history"), h.span[_("Same as last time")]
        ],
        button(".tool", opens("deal") if is_played else sends(deal))[
            icon("dice"), h.span[_("Deal at random")]
        ],
        is_played and confirmation("deal", _("Deal at random"), warning, _("Deal new cards"), deal),
    ]


def _rows(table: Table, cards: Cards, *, is_second: bool = False) -> Node:
    return h.div(".card.card-rows")[[_row(table, cards, animal, is_second) for animal in Animal]]


def _row(table: Table, cards: Cards, animal: Animal, is_second: bool) -> Node:
    setup, chosen = table.setup, cards.letter(animal)
    source = Source.PLAYER if is_second else setup.source(animal)
    card = CARDS[animal][chosen]
    letters = CARDS[animal] if setup.expansion or chosen not in BASE_LETTERS else BASE_LETTERS
    choices = [
        button(
            ".letter",
            sends(ChooseCard(game=table.id, animal=animal, letter=it, in_second_set=is_second)),
            pressed(it == chosen and source is not Source.CONTESTED),
            {"aria-label": _("{animal:title} {letter}", animal=animal, letter=it)},
        )[it]
        for it in letters
    ]
    tag = None if is_second or table.is_finished else _tag(table, animal)
    return h.div(class_=["card-row", {"asking": source is Source.CONTESTED}])[
        h.div(".letters", data_choice=True)[badge(animal), choices],
        h.div(".diagram")[Markup(card_diagram(animal, chosen))],
        h.p[h.b[word(card.name)], tag, h.small[word(card.rule)]],
    ]


def _tag(table: Table, animal: Animal) -> Node:
    setup = table.setup
    source, seen = setup.source(animal), tuple(setup.seen.get(animal, ""))
    if source is Source.CONTESTED or (seen and setup.letters.letter(animal) not in seen):
        return h.span(".tag.unsure")[_("Photo shows {letters}", letters=seen)]
    labels = {
        Source.PHOTO: _("From the photo"),
        Source.LAST_GAME: _("As last time"),
        Source.USUAL: _("Is this yours?"),
    }
    return h.span(".tag")[labels[source]] if source in labels else None


def _variant(variant: Variant) -> Node:
    card = VARIANT_CARDS[variant]
    return h.div(".card.variant")[
        h.div(".diagram")[Markup(variant_diagram(variant))],
        h.p[h.b[word(card.name)], h.small[word(card.rule)]],
    ]


def _variants(table: Table) -> Node:
    labels = [(None, _("Five cards")), *((it, word(VARIANT_CARDS[it].name)) for it in Variant)]
    return h.div(".chips", data_choice=True)[
        [
            button(
                ".chip",
                sends(ChooseVariant(game=table.id, variant=variant)),
                pressed(table.setup.variant == variant),
            )[label]
            for variant, label in labels
        ]
    ]


def _other_rules(table: Table) -> Node:
    setup = table.setup
    expansion = SetExpansion(game=table.id, is_on=not setup.expansion)
    challenge = link(".row", Location(View.CHALLENGE, table.id))[
        menu_label("flag", _("Scenario or restriction"), challenge_label(setup.challenge)),
        icon("forward"),
    ]
    return h.div(".menu")[
        not table.is_finished and challenge,
        button(".row", opens("house-rules"))[menu_label("pad", _("House rules")), icon("forward")],
        drawer("house-rules", _("House rules"), h.div(".menu")[_rulings(table)]),
        switch(_("Landmarks expansion"), None, setup.expansion, expansion),
    ]


def _rulings(table: Table) -> Node:
    rows = []
    for name in relevant_rulings(table.game) if table.seats else RULINGS:
        wording, is_on = RULINGS[name], getattr(table.setup.rulings, name)
        now = _("Now: {rule}.", rule=wording.when_on if is_on else wording.when_off)
        flip = SetRuling(game=table.id, ruling=name, is_on=not is_on)
        rows.append(switch(word(wording.label), now, is_on, flip))
    return rows


def _open_questions(state: GameState) -> Node:
    table = state.table

    def to_player(seat: Seat, label: Node) -> Node:
        return link(".chip", Location(View.LANDSCAPE, table.id, seat.id))[label]

    def way_out(obstacle: Obstacle) -> Node:
        seat = obstacle.seat
        if obstacle.photo:
            return link(".chip", Location(View.PHOTO, table.id, photo=obstacle.photo))[_("Show")]
        if seat and seat.is_waiting:
            remove = RemovePlayer(game=table.id, seat=seat.id, was_waiting=True)
            return button(".chip", sends(remove))[_("Remove")]
        return seat is not None and to_player(seat, _("Answer"))

    # That named players are awaited is said at the foot; an unnamed one may be a slip.
    obstacles = [
        note(word(it.message), way_out(it))
        for it in questions.obstacles(table)
        if table.seats and not (it.seat and it.seat.is_waiting and it.seat.given_name)
    ]
    unsure = [to_player(it, h.bdi[word(it.name)]) for it in table.seats if _is_unsure(state, it)]
    return [
        state.trouble and note(word(state.trouble)),
        obstacles,
        bool(unsure) and note(_("Worth another look:"), *unsure, symbol="question"),
    ]


def _is_unsure(state: GameState, seat: Seat) -> bool:
    """Whether something that nobody has checked could change this player's score."""
    index = state.index(seat)
    doubts = questions.doubts(seat, index, state.scored)
    return (
        seat.holding.nature_in_doubt
        or any(index in finding.seats for finding in state.findings)
        or any(doubt.stakes is not Stakes.NOTHING for doubt in doubts)
    )


def _actions(state: GameState) -> Node:
    table = state.table
    if table.is_finished:
        return finished_actions(table)
    if not state.scored or state.scored.waiting:
        return [
            state.scored is not None and h.p(".hint")[word(state.scored.outcome)],
            link(".primary", Location(game=table.id))[_("On to the players")],
        ]
    finish = Finish(game=table.id, shown=questions.stamp(table))
    gate = {"disabled": bool(questions.obstacles(table)), "data-needs-all": True}
    names = tuple(seat.name for seat in table.seats)
    rules = [word(rule) for rule in state.scored.rules]
    return [
        h.p(".hint")[" · ".join([_("Playing: {names}", names=names), *rules])],
        button(".primary", sends(finish, View.SCORES), gate)[_("Cards are right: show the result")],
        button(".secondary", sends(finish, View.REVEAL), gate)[_("Reveal it row by row")],
    ]
