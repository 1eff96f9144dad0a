"""Two versions of one game side by side, for a player to choose between."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import suppress

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, long_date, ngettext, word
from cascadia_scorer.play.commands.moving import ChooseVersion, KeepBoth
from cascadia_scorer.play.moving.choosing import Choice
from cascadia_scorer.play.moving.merging import Aspect, Versions
from cascadia_scorer.play.moving.overlaying import moved
from cascadia_scorer.play.moving.pairing import Pair
from cascadia_scorer.play.scores import score
from cascadia_scorer.reports.exports import challenge_label
from cascadia_scorer.ui.parts.cards import cards_label
from cascadia_scorer.ui.parts.controls import button, sends
from models.errors import InputError
from models.table import Table


def choice_card(choice: Choice) -> Node:
    here = choice.versions.here
    names = ", ".join(word(seat.name) for seat in here.seats)
    may_be_two = {Aspect.SCORES, Aspect.DAY}.intersection(choice.aspects)
    return h.section(".card.versions")[
        h.h2[h.bdi[names], h.small[long_date(here.day)]],
        [_question(choice, aspect) for aspect in choice.aspects]
        or button(".secondary", sends(ChooseVersion(version=choice.version_id)))[
            _("Add what the other version has")
        ],
        bool(may_be_two)
        and button(".chip", sends(KeepBoth(version=choice.version_id)))[
            _("They are two games: keep both")
        ],
    ]


def _question(choice: Choice, aspect: Aspect) -> Node:
    versions = choice.versions
    mine = ChooseVersion(
        version=choice.version_id, aspect=aspect, shown=versions.difference(aspect)
    )
    theirs = mine.model_copy(update={"keep": "there"})
    question = {
        Aspect.SCORES: _("Which scores are right?"),
        Aspect.DAY: _("Which day is right?"),
        Aspect.NOTE: _("Which note do you want?"),
        Aspect.COUNTED: _("Does it count in the league?"),
        Aspect.ACHIEVEMENT: _("Which achievement was ticked?"),
    }[aspect]
    sides = ((_("Here"), versions.here, mine), (_("The one you opened"), versions.there, theirs))
    return [
        h.h3[question],
        aspect is Aspect.SCORES
        and (hint := " ".join(_what_differs(choice)))
        and h.p(".hint")[hint],
        h.div(".sides")[
            [
                button(".side", sends(command))[
                    h.small[label],
                    [h.bdi[it] for it in _said(table, aspect, versions) if it],
                    h.b[_("Keep this")],
                ]
                for label, table, command in sides
            ]
        ],
    ]


def _said(table: Table, aspect: Aspect, versions: Versions) -> list[str | None]:
    match aspect:
        case Aspect.SCORES:
            setup, mine, theirs = table.setup, versions.here.setup, versions.there.setup
            return [
                *_totals(table),
                _("Cards: {cards}", cards=cards_label(setup.cards))
                if mine.cards != theirs.cards
                else None,
                challenge_label(setup.challenge) if mine.challenge != theirs.challenge else None,
                None if table.is_finished else _("Not finished"),
            ]
        case Aspect.DAY:
            return [long_date(table.day)]
        case Aspect.NOTE:
            return [table.note]
        case Aspect.COUNTED:
            return [_("Not counted") if table.is_left_out else _("Counted")]
        case Aspect.ACHIEVEMENT:
            return [
                _("{name}: number {number}", name=seat.name, number=seat.pick.rpartition("-")[2])
                for seat in table.seats
                if seat.pick
            ]


def _totals(table: Table) -> list[str]:
    names = [word(seat.name) for seat in table.seats]
    with suppress(InputError):  # It cannot be scored.
        sheet = score(table).sheet
        return sorted(f"{name} {it.total}" for name, it in zip(names, sheet, strict=True))
    return names


def _what_differs(choice: Choice) -> Iterator[str]:
    """Sentences for what the totals and the cards do not show."""
    here, there = choice.versions.here.setup, choice.versions.there.setup
    if here.rulings != there.rulings:
        yield _("The house rules differ.")
    for pair in choice.versions.pairs:
        yield from _player_differences(pair)


def _player_differences(pair: Pair) -> Iterator[str]:
    if not (pair.here and pair.there):
        return
    name, mine, theirs = pair.here.name, pair.here.holding, pair.there.holding
    tiles = moved(theirs.landscape, pair.alignment) if pair.alignment else theirs.landscape
    if count := sum(mine.landscape.get(at) != tiles.get(at) for at in {*mine.landscape, *tiles}):
        yield (
            ngettext(
                "{name}: {count} tile differs.", "{name}: {count} tiles differ.", count, name=name
            )
            if pair.alignment
            else _("{name}: another landscape.", name=name)
        )
    if mine.nature_tokens != theirs.nature_tokens:
        yield _(
            "{name}: {here} or {there} Nature tokens.",
            name=name,
            here=mine.nature_tokens,
            there=theirs.nature_tokens,
        )
    if (mine.typed, mine.landmark_cards) != (theirs.typed, theirs.landmark_cards):
        yield _("{name}: other typed numbers or landmark cards.", name=name)
