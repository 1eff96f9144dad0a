"""Which game here a backup's game is, and whether the two differ."""

from __future__ import annotations

import hashlib
from collections.abc import Collection, Iterable
from contextlib import suppress
from dataclasses import replace
from functools import cached_property

from cascadia_scorer.play.importing import scores_alike
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import backed_up, fingerprints
from cascadia_scorer.storage.formats.details import Details
from models.errors import InputError
from models.game import Game
from models.game_marks import Marks
from models.table import Table

_ORIGIN, _CONTENT = "origin:", "content:"


class Incoming:
    """A game of a backup."""

    def __init__(self, game: Game, origin: Marks, details: Details) -> None:
        self.game, self.origin = game, origin
        self._has_remarks = bool(details.setup)  # Older backups hold no notes or ticks.
        self.content = fingerprints.content_fingerprint(game)
        known = [*details.fingerprints, fingerprints.origin_fingerprint(origin.id or self.content)]
        self.identities = {it for it in known if it.startswith(_ORIGIN)}
        self._earlier_contents = {it for it in known if it.startswith(_CONTENT)}

    @cached_property
    def state(self) -> str:
        """A fingerprint of all that a player could notice, kept once it has been asked about."""
        text = repr((self.origin.id, self.content, _remarks(self.origin)))
        return f"asked:{hashlib.sha256(text.encode(errors='replace')).hexdigest()[:32]}"

    def counterpart(self, visit: Visit, siblings: Collection[str]) -> Table | None:
        """By its ids, or else by its tiles. `siblings` identify all of the backup's games.

        Two games of one backup are two games, however alike.
        """
        if named := self._candidates(visit, self.identities, self.origin.id):
            return next((it for it in named if self.is_same_as(visit, it)), named[0])
        for table in self._candidates(
            visit, [self.content, fingerprints.shape_fingerprint(self.game)]
        ):
            is_taken = any(it in siblings for it in _identities_of(visit, table.id))
            if not is_taken and table.is_sample == self.origin.is_sample:
                return table
        return None

    def is_same_as(self, visit: Visit, table: Table) -> bool:
        here = fingerprints.content_fingerprint(table.game)
        # Renaming a regular changes the names in old games, but adds no fingerprint to them.
        known = {here, *backed_up.fingerprints_of(visit.db, table.id)}
        is_renamed = (self._earlier_contents or {self.content}) <= known and scores_alike(
            table.game, self.game
        )
        remarks = _remarks(replace(Marks.of(table), day=table.day))
        return (
            (here == self.content or is_renamed)
            and table.is_finished != self.origin.is_open
            and (remarks == _remarks(self.origin) or not self._has_remarks)
        )

    def was_asked_about(self, visit: Visit) -> bool:
        return bool(fingerprints.games_with(visit.db, visit.group, self.state))

    def _candidates(
        self, visit: Visit, wanted: Iterable[str | None], game_id: str | None = None
    ) -> list[Table]:
        """Copies that still wait for an answer come last."""
        found = (
            it for each in wanted for it in fingerprints.games_with(visit.db, visit.group, each)
        )
        tables = []
        for candidate in dict.fromkeys([game_id or "", *found]):
            with suppress(InputError):  # Not here, or damaged, when the backup is what mends it.
                tables.append(visit.table(candidate))
        return sorted((it for it in tables if it.seats), key=lambda it: bool(it.twin_id))


def _identities_of(visit: Visit, game_id: str) -> set[str]:
    stored = backed_up.fingerprints_of(visit.db, game_id)
    return {
        fingerprints.origin_fingerprint(game_id),
        *(it for it in stored if it.startswith(_ORIGIN)),
    }


def _remarks(origin: Marks) -> tuple[object, ...]:
    """What the players said about a game, beside its scores."""
    claims = [(sorted(it.vouched), it.pick) for it in origin.claims]
    return (
        origin.is_open,
        None if origin.is_open else origin.day,
        origin.note,
        origin.is_left_out,
        claims,
    )
