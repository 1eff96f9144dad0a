"""Sending a finished game: a code to scan, a link, and a picture of the score sheet."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache

import htpy as h
import segno
from htpy import Node
from markupsafe import Markup

from cascadia_scorer.languages import _
from cascadia_scorer.play.moving.copies import copy_of
from cascadia_scorer.play.moving.links import link_to
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.parts.controls import button, icon
from cascadia_scorer.ui.parts.layout import drawer
from models.table import Table

_LONGEST_CODE = 1300
"""Characters. The squares of a longer one are too small to read off a phone's screen."""


def share_drawer(context: Context, table: Table) -> Node:
    """A button with `opens("share")` shows it."""
    host, copy = context.host, copy_of(context.visit, table)
    link = scanned = link_to(host.address, [copy])
    hints = [_("Scan it to see this game and keep it. The photos stay here.")]
    if len(link) > _LONGEST_CODE and table.note:
        scanned = link_to(host.address, [replace(copy, marks=replace(copy.marks, note=""))])
        hints.append(_("Only the link has room for the note."))
    if len(scanned) > _LONGEST_CODE:
        scanned, hints = "", [_("This game is too large for a code. Send the link.")]
    if host.is_shared and not host.is_public:
        hints.append(_("Away from this Wi-Fi, paste the link under “Open”."))
    picture = {"data-share": f"games/{table.id}/picture?at={table.revision}"}
    return drawer(
        "share",
        _("Share this game"),
        scanned and h.div(".game-code", role="img", aria_label=_("QR code"))[_code(scanned)],
        h.p(".hint")[" ".join(hints)],
        h.div(".pair")[
            button(".secondary", picture)[icon("gallery"), _("Picture")],
            button(".primary", {"data-share-link": link})[icon("link"), _("Send the link")],
        ],
    )


@lru_cache(maxsize=32)
def _code(link: str) -> Markup:
    """The fragment is a segment of its own, since capitals and digits pack more tightly.

    Its letters are as good as random, so trying every mask would gain nothing.
    """
    address, mark, fragment = link.partition("#")
    code = segno.make_qr([address + mark, fragment], error="l", mask=4)  # type: ignore[arg-type]
    return Markup(code.svg_inline(omitsize=True, light="#fff"))
