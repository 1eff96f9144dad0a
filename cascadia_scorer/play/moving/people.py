"""Which regular here a player from elsewhere is: by an id, then by any name they have had."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from cascadia_scorer.play.moving.copies import Copy
from cascadia_scorer.play.seating import tidy_name
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import regular_aliases, regulars
from cascadia_scorer.storage.regular_aliases import Kind, id_alias, spelling_of
from models.game import MAX_PLAYERS
from models.game_marks import Person
from models.table import Regular, Table, caseless, folded

Traveller = tuple[str, Person]
"""Somebody from elsewhere, with their name there."""


class People:
    """The regulars, as one opening meets them. Two people of one file are never made one."""

    def __init__(self, visit: Visit) -> None:
        self._db, self._group = visit.db, visit.group
        self._by_id: dict[str, Regular] = {}
        self._by_alias: dict[str, Regular] = {}
        self._by_spelling: dict[str, list[Regular]] = {}
        self._claims: dict[str, set[str]] = {}
        """By regular, the ids or the name of whoever in the file has been found to be them."""
        for regular in regulars.list_regulars(self._db, self._group):
            self._list(regular)

    def identify(
        self, travellers: Collection[Traveller], seated: Collection[str | None] = ()
    ) -> list[Regular | None]:
        """Finds the surest first. Where an id fits two regulars, one of `seated` is preferred."""
        found: dict[int, Regular] = {}
        for way in (self._with_id, self._with_name, self._with_other_name):
            for index, (name, person) in enumerate(travellers):
                if index in found or not (name := tidy_name(name)):
                    continue
                own = set(person.ids) or {caseless(name)}
                free = [
                    it
                    for it in way(name, person)
                    if it not in found.values()
                    and (way == self._with_id or own & self._claims.get(it.id, own))
                ]
                if free:
                    found[index] = min(free, key=lambda it: it.id not in seated)
                    self._claims.setdefault(found[index].id, set()).update(own, [caseless(name)])
        return [found.get(index) for index in range(len(travellers))]

    def named(self, table: Table, copy: Copy, here: Table | None = None) -> Table:
        """The copy's table, with those who are regulars here under their names here."""
        if table.is_sample:
            return table
        found = self.identify(copy.people, [it.regular_id for it in here.seats] if here else ())
        seats = (
            replace(seat, given_name=it.name, regular_id=it.id)
            if it
            else replace(seat, given_name=tidy_name(seat.given_name))
            for seat, it in zip(table.seats, found, strict=True)
        )
        return replace(table, seats=tuple(seats))

    def add(self, name: str, unless: Iterable[str] = ()) -> Regular:
        """A regular for somebody who was not found. One whose name is taken is "Sam (2)"."""
        taken = {*self._claims, *unless}
        regular = regulars.regular_named(self._db, self._group, tidy_name(name), unless=taken)
        self._claims.setdefault(regular.id, set()).add(caseless(name))
        self._list(regular)
        return regular

    def note(self, regular_id: str, traveller: Traveller) -> None:
        """Keeps all that they are known by elsewhere, so that they are found at once next time."""
        name, person = traveller
        self._claims.setdefault(regular_id, set()).update(person.ids)
        foreign = (it for it in person.ids if it not in self._by_alias)
        regular_aliases.add_aliases(self._db, regular_id, Kind.ID, foreign)
        names = [*person.spellings, spelling_of(name)]
        regular_aliases.add_aliases(self._db, regular_id, Kind.NAME_ELSEWHERE, names)

    def called_otherwise(self, traveller: Traveller, regular: Regular) -> Iterator[Regular]:
        """Whom the file calls by another name, unless that is merely their old one.

        It is more than one regular if they were merged there.
        """
        name, person = traveller
        for it in dict.fromkeys([regular, *self._with_id(name, person)]):
            is_old = spelling_of(name) in regular_aliases.person(self._db, it.id).spellings
            is_behind = is_old and spelling_of(it.name) not in person.spellings
            if folded(it.name) != folded(name) and not is_behind:
                yield it

    def _list(self, regular: Regular) -> None:
        self._by_id[regular.id] = self._by_alias[id_alias(regular.id)] = regular
        self._by_spelling.setdefault(spelling_of(regular.name), []).append(regular)

    def _with_id(self, name: str, person: Person) -> list[Regular]:
        own = [self._by_alias[it] for it in person.ids if it in self._by_alias]
        found = [*own, *self._known_as(Kind.ID, person.ids)]
        return sorted(found, key=lambda it: folded(it.name) != folded(name))

    def _with_name(self, name: str, person: Person) -> list[Regular]:
        """Of two look-alikes, which an older database may hold, the one spelt this way is first."""
        alike = self._by_spelling.get(spelling_of(name), [])
        return sorted(alike, key=lambda it: caseless(it.name) != caseless(name))

    def _with_other_name(self, name: str, person: Person) -> list[Regular]:
        spellings = [spelling_of(name), *person.spellings]
        is_second = not person.ids and spellings[0] in self._by_spelling
        numbered = (f"{name} ({it})" for it in range(2, MAX_PLAYERS + 1) if is_second)
        return [
            *(it for other in numbered for it in self._with_name(other, person)),
            *self._known_as(Kind.FORMER_NAME, spellings),
            *(it for spelling in person.spellings for it in self._by_spelling.get(spelling, [])),
            *self._known_as(Kind.NAME_ELSEWHERE, spellings),
        ]

    def _known_as(self, kind: Kind, aliases: Iterable[str]) -> list[Regular]:
        found = regular_aliases.regulars_known_as(self._db, self._group, kind, aliases)
        return [self._by_id[it] for it in found if it in self._by_id]
