"""What came of saving or opening: how many games, and each thing that was left out, by name."""

from __future__ import annotations

from collections.abc import Callable

import htpy as h
from htpy import Node

from cascadia_scorer.languages import _, long_date, ngettext
from cascadia_scorer.play import queries
from cascadia_scorer.play.commands.regulars import MergeRegulars, RenameRegular
from cascadia_scorer.play.moving.opening import EVERY_GAME
from cascadia_scorer.play.moving.reports import Mention, Outcome, Report
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.parts.controls import button, opens, sends
from cascadia_scorer.ui.parts.games import day_and_scores, delete_drawer
from cascadia_scorer.ui.parts.layout import note, section
from models.table import folded

_DONE: dict[Outcome, Callable[[int], str]] = {
    Outcome.SAVED: lambda n: ngettext(
        "The backup holds {count} game.", "The backup holds {count} games.", n
    ),
    Outcome.ADDED: lambda n: ngettext("{count} game was added.", "{count} games were added.", n),
    Outcome.BROUGHT_BACK: lambda n: ngettext(
        "{count} deleted game is back.", "{count} deleted games are back.", n
    ),
    Outcome.UPDATED: lambda n: ngettext(
        "{count} game gained what it lacked.", "{count} games gained what they lacked.", n
    ),
    Outcome.KNOWN: lambda n: ngettext(
        "{count} game was here already.", "{count} games were here already.", n
    ),
    Outcome.PHOTO_ADDED: lambda n: ngettext(
        "{count} photo came with no game. The first screen asks about it.",
        "{count} photos came with no game. The first screen asks about them.",
        n,
    ),
}
_LEFT_OUT: dict[Outcome, Callable[[int], str]] = {
    Outcome.NO_ROOM: lambda n: _(
        "This group has no room for these. Delete old games, then open the file again:"
    ),
    Outcome.DAMAGED: lambda n: ngettext(
        "{count} game in the file is damaged, and was left out:",
        "{count} games in the file are damaged, and were left out:",
        n,
    ),
    Outcome.NOT_SAVED: lambda n: ngettext(
        "{count} game was too damaged to go in the backup:",
        "{count} games were too damaged to go in the backup:",
        n,
    ),
    Outcome.PHOTO_DAMAGED: lambda n: ngettext(
        "{count} photo is damaged, and was left out. No score is lost.",
        "{count} photos are damaged, and were left out. No score is lost.",
        n,
    ),
    Outcome.READING_DAMAGED: lambda n: ngettext(
        "{count} photo no longer lines up with its tiles. It is in its game’s menu.",
        "{count} photos no longer line up with their tiles. They are in their games’ menus.",
        n,
    ),
    Outcome.PHOTO_PUT_OFF: lambda n: ngettext(
        "{count} photo is not in yet. Open the file again to go on.",
        "{count} photos are not in yet. Open the file again to go on.",
        n,
    ),
    Outcome.FILE_LOST: lambda n: ngettext(
        "{count} file inside the backup cannot be read. Save or copy the backup again.",
        "{count} files inside the backup cannot be read. Save or copy the backup again.",
        n,
    ),
}


def what_was_done(report: Report, otherwise: str) -> Node:
    done = [wording(report.counts[it]) for it, wording in _DONE.items() if it in report.counts]
    text = " ".join(done) or otherwise
    return text and note(text, symbol="check", style=".calm")


def what_was_left_out(report: Report) -> Node:
    notes = []
    for outcome, wording in _LEFT_OUT.items():
        if count := report.counts.get(outcome):
            labels = filter(None, dict.fromkeys(map(_label, report.mentions[outcome])))
            notes.append(note([wording(count), [h.bdi(".named")[it] for it in labels]]))
    return notes


def offers(context: Context, report: Report) -> Node:
    """Where the file disagrees with what was decided here. Nothing changes without a tap."""
    mentions = report.mentions.get
    every = button(".row", {"data-open-again": EVERY_GAME})[_("Bring them all back")]
    lists = {
        _("Deleted here, so left out"): [
            *(_again(it, _("Bring back")) for it in mentions(Outcome.DELETED_HERE, [])),
            report.counts.get(Outcome.DELETED_HERE, 0) > 1 and every,
        ],
        _("Different, but kept as you chose"): [
            _again(it, _("Compare")) for it in mentions(Outcome.DECLINED, [])
        ],
        _("Deleted where the backup was made"): [
            _delete_too(context, it) for it in mentions(Outcome.DELETED_THERE, [])
        ],
        _("Called otherwise in the backup"): [
            _rename(context, it, is_merged=outcome is Outcome.MERGED_THERE)
            for outcome in (Outcome.RENAMED_THERE, Outcome.MERGED_THERE)
            for it in mentions(outcome, [])
        ],
    }
    return [section(title, h.div(".menu")[rows]) for title, rows in lists.items() if any(rows)]


def _label(mention: Mention) -> str:
    return " · ".join(filter(None, [long_date(mention.day) if mention.day else "", mention.text]))


def _row(label: str, action: Node) -> Node:
    return h.div(".row.offer")[h.bdi(".grow")[label], action]


def _again(mention: Mention, label: str) -> Node:
    return _row(_label(mention), button(".chip", {"data-open-again": mention.id})[label])


def _delete_too(context: Context, mention: Mention) -> Node:
    if not (game := queries.listed_game(context.visit, mention.id)):
        return None
    delete = button(".chip", opens(f"delete-{game.id}"))[_("Delete")]
    return [_row(_label(mention), delete), delete_drawer(game.id, day_and_scores(game))]


def _rename(context: Context, mention: Mention, *, is_merged: bool) -> Node:
    regulars, name = queries.list_regulars(context.visit), mention.text
    regular = next((it for it in regulars if it.id == mention.id), None)
    namesake = next((it for it in regulars if folded(it.name) == folded(name)), None)
    if not regular or namesake == regular or bool(namesake) != is_merged:
        return None
    if namesake:
        merge = button(".chip", sends(MergeRegulars(regular=regular.id, into=namesake.id)))
        text = _("{first} and {second} are one player there.", first=regular.name, second=name)
        return _row(text, merge[_("Make them one")])
    rename = button(".chip", sends(RenameRegular(regular=regular.id, name=name)))
    return _row(_("{here} is {there} there.", here=regular.name, there=name), rename[_("Rename")])
