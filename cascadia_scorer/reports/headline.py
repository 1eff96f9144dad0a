"""A result in two short lines, for the screen and the shared picture alike."""

from __future__ import annotations

from collections.abc import Sequence

from cascadia_scorer.languages import _, ngettext
from scoring.scored_game import ScoredGame


def headline(scored: ScoredGame, names: Sequence[str]) -> tuple[str, str]:
    """A title, and a line of detail that may be empty. `names` are by seat, cut to fit."""
    if scored.waiting:
        awaited = tuple(names[seat] for seat in scored.waiting)
        return _("Provisional scores"), _("Waiting for {names}", names=awaited)
    if scored.is_provisional:
        return _("Provisional scores"), _("The game is still open")
    if scored.is_solo:
        return _solo(scored, names[0])
    leaders = tuple(names[seat] for seat in scored.leaders)
    if scored.is_winner_open:
        return _("No winner yet"), ngettext(
            "{names} seems to be ahead", "{names} seem to be ahead", len(leaders), names=leaders
        )
    if len(leaders) > 1:
        return _("A shared win"), _("{names} are level", names=leaders)
    return ngettext("{names} wins", "{names} win", 1, names=leaders), _margin(scored)


def _solo(scored: ScoredGame, name: str) -> tuple[str, str]:
    if not scored.total_range(0):
        return _("The score is not known"), _("Solo game")
    title = _("{name} scores {total}", name=name, total=scored.total_text(0))
    if scored.is_rating_open:
        return title, _("The solo rating is not certain")
    return title, _("Solo rating: {rating}", rating=scored.rating) if scored.rating else _(
        "Solo game"
    )


def _margin(scored: ScoredGame) -> str:
    if scored.margin:
        return ngettext("{count} point ahead", "{count} points ahead", scored.margin)
    if scored.margin == 0:
        return _("A tie, decided by Nature tokens")
    if least := scored.least_margin:
        return ngettext("At least {count} point ahead", "At least {count} points ahead", least)
    return ""
