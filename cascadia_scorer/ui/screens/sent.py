"""The games of a link, before anybody keeps them. They are in no database."""

from __future__ import annotations

from collections.abc import Sequence

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, long_date, ngettext, word
from cascadia_scorer.play.moving.copies import Copy, table_of
from cascadia_scorer.play.moving.links import SENT, link_to
from cascadia_scorer.play.queries import GameState
from cascadia_scorer.play.scores import score
from cascadia_scorer.storage.groups import group_name
from cascadia_scorer.ui.context import Context, Screen
from cascadia_scorer.ui.location import Location
from cascadia_scorer.ui.parts.controls import button, icon, link
from cascadia_scorer.ui.parts.layout import menu_label, note, title_bar
from cascadia_scorer.ui.parts.pad import pad
from cascadia_scorer.ui.parts.rules import rules_note
from cascadia_scorer.ui.parts.standings import standings
from cascadia_scorer.ui.screens import goals, why
from models.table import Table
from scoring.disputes import winner_certainty
from scoring.scored_game import ScoredGame


def draw(context: Context, copies: Sequence[Copy]) -> Screen:
    """Shows a link's games. With several, each has an id such as "sent-2"."""
    by_id = {f"{SENT}-{number}": copy for number, copy in enumerate(copies, 1)}
    game_id = context.location.game
    copy = copies[0] if len(copies) == 1 else by_id.get(game_id)
    if not copy:
        title = _("Games sent to you")
        rows = h.div(".menu")[[_row(*it) for it in by_id.items()]]
        body = [rows, _where_it_goes(context)]
        return Screen(title, title_bar(title, Location()), body, _actions(context, copies))
    table = table_of(copy, context.zone, game_id)
    scored = score(table)
    if seat := table.seat(context.location.seat):
        return why.draw(context, GameState(table, scored, None, None), scored, seat)
    title = _("A game sent to you")
    body = [
        h.div(".winner-side")[
            _result(table, scored),
            table.note and note(h.span(".game-note")[table.note], symbol="pencil", style=".calm"),
        ],
        h.div(".pad-side")[pad(table, scored)],
        h.div(".people-side")[_where_it_goes(context)],
    ]
    back = Location() if len(copies) == 1 else Location(game=SENT)
    style = "wide table result sent"
    return Screen(title, title_bar(title, back), body, _actions(context, copies), style)


def _result(table: Table, scored: ScoredGame) -> Node:
    if not table.is_finished:
        return note(_("This game is not finished."), symbol="pencil", style=".calm")
    verdict = scored.is_winner_open and winner_certainty(scored)
    attempts = (
        goals.attempt_results(GameState(table, scored, None, None), scored)
        if table.setup.challenge
        else None
    )
    return [
        standings(table, scored),
        rules_note(table, with_challenge=False),
        verdict and note(word(verdict)),
        bool(attempts) and h.fieldset(".sent-goals", disabled=True)[attempts],
    ]


def _row(game_id: str, copy: Copy) -> Node:
    names, day = ", ".join(word(it.name) for it in copy.game.players), copy.marks.day
    label = menu_label("users", names, long_date(day) if day else None)
    return link(".row", Location(game=game_id))[label, icon("forward")]


def _can_keep(context: Context) -> bool:
    """A laptop keeps nothing for a phone that has no key. A public server starts a group."""
    return bool(context.visit.group) or context.host.is_public


def _where_it_goes(context: Context) -> Node:
    return (
        _can_keep(context)
        and h.p(".hint")[
            _("To keep it in the app on your home screen, copy the link and paste it under “Open”.")
        ]
    )


def _actions(context: Context, copies: Sequence[Copy]) -> Node:
    copying = {"data-copy-link": link_to(context.host.address, copies), "data-copied": _("Copied.")}
    label: Node = [icon("link"), h.span[_("Copy the link")]]
    if not _can_keep(context):
        how = _("To keep it, paste the link under “Open” in your own Cascadia Scorer.")
        return [button(".primary", copying)[label], h.p(".hint")[how]]
    keep = ngettext("Keep this game", "Keep these {count} games", len(copies))
    if context.host.is_public and (group := group_name(context.visit.db, context.visit.group)):
        keep = _("Keep in “{group}”", group=group)
    return [
        button(".primary", {"data-keep-sent": True})[icon("download"), h.span[keep]],
        button(".secondary", copying)[label],
    ]
