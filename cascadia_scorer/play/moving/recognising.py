"""Which game here a copy is of: by an id, or failing that by its landscapes."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass, field

from cascadia_scorer.play.moving.copies import Copy
from cascadia_scorer.play.moving.overlaying import outlines
from cascadia_scorer.play.moving.pairing import share_landscapes
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import game_aliases
from cascadia_scorer.storage.errors import DamagedGame, NotFound
from cascadia_scorer.storage.game_aliases import alias_of
from models.errors import InputError
from models.table import Table

_GAMES_AT_ONCE = 50
_MOST_WITH_AN_OUTLINE = 50
_MOST_COMPARED = 5


@dataclass
class Found:
    tables: list[Table] = field(default_factory=list)
    """The games that it may be. There is hardly ever more than one."""
    damaged: list[str] = field(default_factory=list)
    was_deleted: bool = False


class Recogniser:
    """Finds one file's games among those here. Two games of one file are always two."""

    def __init__(self, visit: Visit, ids_in_file: Iterable[str]) -> None:
        self._visit = visit
        self._in_file = set(map(alias_of, ids_in_file))
        self.met: set[str] = set()
        """The games here that the file has turned out to hold."""
        _bring_outlines_up_to_date(visit)

    def find(self, copy: Copy, there: Table) -> Found:
        visit, found = self._visit, Found()
        known_as = [*copy.aliases, copy.content_alias]
        for game_id in game_aliases.games_known_as(visit.db, visit.group, known_as):
            try:
                if (table := visit.table(game_id)).seats:
                    found.tables.append(table)
            except DamagedGame:
                found.damaged.append(game_id)
            except NotFound:
                found.was_deleted = True
        if not found.tables:
            found.tables = self._with_landscapes_of(there)
        return found

    def _with_landscapes_of(self, there: Table) -> list[Table]:
        db, group, tables = self._visit.db, self._visit.group, []
        shared = Counter(
            game_id
            for outline in outlines(seat.holding.landscape for seat in there.seats)
            for game_id in game_aliases.games_outlined(db, group, outline, _MOST_WITH_AN_OUTLINE)
            if game_id not in self.met
        )
        free = [it for it, _ in shared.most_common() if self._is_not_in_file(it)]
        for game_id in free[:_MOST_COMPARED]:
            with suppress(InputError):
                table = self._visit.table(game_id)
                if _are_one_game(table, there):
                    tables.append(table)
        return tables

    def _is_not_in_file(self, game_id: str) -> bool:
        return self._in_file.isdisjoint(game_aliases.aliases(self._visit.db, game_id))


def _are_one_game(here: Table, there: Table) -> bool:
    """A file with no id has only its tiles to go by, however few, and does not mark a sample."""
    if there.id:
        return here.is_sample == there.is_sample and share_landscapes(here, there)
    mine, theirs = ([seat.holding.landscape for seat in it.seats] for it in (here, there))
    return mine == theirs or share_landscapes(here, there)


def _bring_outlines_up_to_date(visit: Visit) -> None:
    """Does it for the games that changed since the last opening, so that no command has to."""
    db, stale = visit.db, game_aliases.games_to_outline(visit.db, visit.group)
    for start in range(0, len(stale), _GAMES_AT_ONCE):
        batch = [(*it, _outlines_of(visit, it[0])) for it in stale[start : start + _GAMES_AT_ONCE]]
        with db.transaction():
            for game_id, revision, outlined in batch:
                game_aliases.add_aliases(db, visit.group, game_id, [alias_of(game_id)])
                game_aliases.save_outlines(db, game_id, revision, outlined)


def _outlines_of(visit: Visit, game_id: str) -> list[str]:
    with suppress(InputError):
        return outlines(seat.holding.landscape for seat in visit.table(game_id).seats)
    return []
