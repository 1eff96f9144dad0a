"""Compares two versions of one game, and makes one of them. Nothing here touches the database.

What one version merely lacks, it gains from the other. Where they conflict, a player chooses.
"""

from __future__ import annotations

import hashlib
from collections.abc import Collection, Sequence
from dataclasses import asdict, dataclass, replace
from enum import StrEnum, auto
from functools import cached_property
from typing import Any

from cascadia_scorer.play.moving.overlaying import moved
from cascadia_scorer.play.moving.pairing import Pair, is_one_person, pair_seats
from models.alignment import Alignment
from models.game import Cards
from models.game_file import dump_game
from models.game_marks import has_day
from models.holding import Holding
from models.table import Caveat, Seat, Table
from models.tiles import Animal


class Aspect(StrEnum):
    """What two versions can conflict in. Each is chosen by itself, so no other edit is lost."""

    SCORES = auto()
    """The cards and rules, who played, and what each has."""
    DAY = auto()
    NOTE = auto()
    COUNTED = auto()
    ACHIEVEMENT = auto()


@dataclass(frozen=True)
class _Facts:
    """What a version says of its rules, or of what one player has."""

    values: dict[Any, object]
    unsure: Collection[object]
    """The keys of values that only stand in."""
    is_final: bool

    def cover(self, other: _Facts) -> bool:
        """Whether these say all that the others do."""
        if other.is_final:
            return self.values == other.values
        firm = (key for key in other.values if key not in other.unsure)
        return all(self.values.get(key) == other.values[key] for key in firm)

    @property
    def firm(self) -> int:
        return len(self.values) - len(self.unsure)


@dataclass(frozen=True)
class Versions:
    here: Table
    there: Table

    @cached_property
    def pairs(self) -> list[Pair]:
        return pair_seats(self.here, self.there)

    @cached_property
    def conflicts(self) -> list[Aspect]:
        here, there = self.here, self.there
        is_one_moment = here.is_day_guessed and here.played == there.played
        picks = [(it.here.pick, it.there.pick) for it in self.pairs if it.here and it.there]
        found = {
            Aspect.SCORES: not self._scores_agree,
            Aspect.DAY: has_day(here)
            and has_day(there)
            and here.day != there.day
            and not is_one_moment,
            Aspect.NOTE: here.note and there.note and here.note != there.note,
            Aspect.COUNTED: here.is_left_out != there.is_left_out,
            Aspect.ACHIEVEMENT: self._scores_agree and any(a and b and a != b for a, b in picks),
        }
        return [aspect for aspect, differs in found.items() if differs]

    def difference(self, aspect: Aspect) -> str:
        """A digest of what each version says of this."""
        text = repr((aspect, _said(self.here, aspect), _said(self.there, aspect)))
        return hashlib.sha256(text.encode(errors="replace")).hexdigest()[:16]

    def merged(self, take: Aspect | None = None) -> Table:
        """The game here with all that it lacked. It wins every conflict but the one to `take`.

        A seat that is new has an empty id, and so has a holding that is new or changed.
        """
        table, there = self.here, self.there
        if take is Aspect.SCORES:
            table = self._with_their_scores()
        elif self._scores_agree:
            table = self._with_both_scores(takes_picks=take is Aspect.ACHIEVEMENT)
        says_when = there.played or (
            has_day(there) and (there.is_finished or there.day != table.day)
        )
        if take is Aspect.DAY or (says_when and not has_day(self.here)):
            table = replace(table, played=there.played, day=there.day, time=there.time)
        if take is Aspect.NOTE or not table.note:
            table = replace(table, note=there.note)
        return replace(table, is_left_out=there.is_left_out) if take is Aspect.COUNTED else table

    @property
    def _is_vouched_for(self) -> bool:
        """A file with no id does not say what is open, so it settles nothing by its silence."""
        return bool(self.there.id)

    @cached_property
    def _scores_agree(self) -> bool:
        if self._fuller_setup is None or None in self._fuller_seats:
            return False
        both = [(it.here, it.there) for it in self.pairs if it.here and it.there]
        named = [(a, b) for a, b in both if a.given_name and b.given_name]
        seated = [
            (it.here and it.here.regular_id) or (it.there and it.there.regular_id)
            for it in self.pairs
        ]
        regulars = [it for it in seated if it]
        return (
            all(is_one_person(mine, theirs) for mine, theirs in named)
            and len(regulars) == len(set(regulars))
            # Each having a player whom the other lacks may be one player, under two names.
            and len(self.pairs) == max(len(self.here.seats), len(self.there.seats))
        )

    @cached_property
    def _fuller_setup(self) -> Table | None:
        """The version whose cards and rules say all that the other's do."""
        return self._fuller(_setup_facts(self.here), _setup_facts(self.there))

    @cached_property
    def _fuller_seats(self) -> list[Table | None]:
        """For each pair, the version that says all that the other does of that player."""
        return [
            self._fuller(
                _seat_facts(self.here, it.here, None),
                _seat_facts(self.there, it.there, it.alignment),
            )
            for it in self.pairs
        ]

    def _fuller(self, mine: _Facts, theirs: _Facts) -> Table | None:
        is_firmer = self._is_vouched_for and theirs.firm > mine.firm
        if theirs.cover(mine) and (is_firmer or not mine.cover(theirs)):
            return self.there
        return self.here if mine.cover(theirs) else None

    def _with_their_scores(self) -> Table:
        here, there = self.here, self.there
        seats, sources = [], []
        for pair in self.pairs:
            if theirs := pair.there:
                seat = _holding(pair.here, _their_holding(pair), theirs)
                who = theirs if theirs.given_name or not pair.here else pair.here
                seats.append(replace(_as(seat, who), vouched=theirs.vouched, pick=theirs.pick))
                sources.append((there, theirs))
        return replace(
            here,
            is_finished=there.is_finished,
            setup=there.setup,
            seats=tuple(seats),
            caveat=_caveat_from(sources),
        )

    def _with_both_scores(self, *, takes_picks: bool) -> Table:
        here, there = self.here, self.there
        seats, sources = [], []
        for pair, fuller in zip(self.pairs, self._fuller_seats, strict=True):
            mine, theirs = pair.here, pair.there
            if theirs and (fuller is there or not mine):
                seat = _holding(mine, _their_holding(pair), theirs)
                sources.append((there, theirs))
            elif mine:
                seat = mine
                sources.append((here, mine))
            if mine and theirs:
                if theirs.holding.looks and not mine.holding.looks and fuller is here:
                    is_alike = _numbers(mine.holding) == _numbers(theirs.holding)
                    seat = _holding(mine, theirs.holding, theirs) if is_alike else seat
                first, second = (theirs, mine) if takes_picks else (mine, theirs)
                seat = _as(seat, mine if mine.given_name else theirs)
                seat = replace(
                    seat, vouched=mine.vouched | theirs.vouched, pick=first.pick or second.pick
                )
            seats.append(seat)
        is_finished = here.is_finished or (there.is_finished and self._is_vouched_for)
        setup = there.setup if self._fuller_setup is there else here.setup
        return replace(
            here,
            is_finished=is_finished,
            setup=replace(setup, agreed=here.setup.agreed | there.setup.agreed),
            seats=tuple(seats),
            caveat=self._surer_caveat() if is_finished else _caveat_from(sources),
        )

    def _surer_caveat(self) -> Caveat | None:
        """Of the finished versions, whose scores are equal. What either has settled is settled."""
        theirs = _caveat_from([(self.there, it.there) for it in self.pairs if it.there])
        caveats = [self.here.caveat] if self.here.is_finished else []
        if self.there.is_finished and self._is_vouched_for:
            caveats.append(theirs)
        surer = min(caveats, key=_doubt)
        return surer and replace(
            surer, needs_confirming=all(it and it.needs_confirming for it in caveats)
        )


def _said(table: Table, aspect: Aspect) -> object:
    match aspect:
        case Aspect.SCORES:
            return dump_game(table.game), table.is_finished
        case Aspect.DAY:
            return table.day
        case Aspect.NOTE:
            return table.note
        case Aspect.COUNTED:
            return table.is_left_out
        case Aspect.ACHIEVEMENT:
            return [seat.pick for seat in table.seats]


def _setup_facts(table: Table) -> _Facts:
    setup, cards = table.setup, table.setup.cards
    values: dict[Any, object] = {
        **{it: cards.letter(it) if isinstance(cards, Cards) else cards for it in Animal},
        **asdict(setup.rulings),
        "challenge": setup.challenge,
        "second cards": setup.second_cards,
    }
    unsure = [*setup.open_cards, *(key for key, value in values.items() if value is None)]
    return _Facts(values, () if table.is_finished else unsure, table.is_finished)


def _seat_facts(table: Table, seat: Seat | None, alignment: Alignment | None) -> _Facts:
    """`alignment` lays the landscape as it lies in the version here."""
    if not seat:
        return _Facts({}, (), table.is_finished)
    player = table.setup.game((seat.player,)).players[0]  # With dictated sizes as rows.
    values: dict[Any, object] = {**_numbers(Holding.of(player)), "seated": True}
    if player.landscape:
        values["tiles"] = moved(player.landscape, alignment or Alignment())
    is_counted = table.is_finished or seat.holding.nature_given
    return _Facts(values, () if is_counted else ["nature"], table.is_finished)


def _numbers(holding: Holding) -> dict[Any, object]:
    """All that counts towards a score, but for the tiles."""
    numbers: dict[Any, object] = {"nature": holding.nature_tokens}
    numbers.update(holding.typed_numbers())
    numbers.update(holding.landmark_cards)
    return numbers if holding.card_set is None else {**numbers, "card set": holding.card_set}


def _their_holding(pair: Pair) -> Holding:
    """What the player has there. If it is the landscape that was photographed here, it keeps those
    photos, and a tile that differs counts as corrected."""
    assert pair.there
    theirs, alignment = pair.there.holding, pair.alignment
    if not (pair.here and alignment and pair.here.holding.looks):
        return theirs
    mine, tiles = pair.here.holding, moved(theirs.landscape, alignment)
    changed = {at for at in {*tiles, *mine.landscape} if tiles.get(at) != mine.landscape.get(at)}
    return replace(
        theirs,
        landscape=tiles,
        sighting=mine.sighting,
        settled=mine.settled.union(changed, map(alignment.place, theirs.settled)),
        accepted=mine.accepted | theirs.accepted,
    )


def _holding(mine: Seat | None, holding: Holding, theirs: Seat) -> Seat:
    """The seat here, or else a new one, with this holding."""
    if mine and mine.holding == holding:
        return mine
    return replace(mine or replace(theirs, id=""), holding_id="", holding=holding)


def _as(seat: Seat, who: Seat) -> Seat:
    return replace(seat, given_name=who.given_name, regular_id=who.regular_id)


def _caveat_from(sources: Sequence[tuple[Table, Seat]]) -> Caveat | None:
    """A caveat that says of each player what their own version's does."""
    caveats = [table.caveat for table, _ in sources if table.caveat]
    if not caveats:
        return None
    by_seat: dict[str, Any] = {}
    for name, certain in (("ranges", (0, 0)), ("open_goals", frozenset()), ("totals", 0)):
        if any(getattr(caveat, name) for caveat in caveats):
            given = [(getattr(it.caveat, name, ()), it.seats.index(seat)) for it, seat in sources]
            by_seat[name] = tuple(values[at] if values else certain for values, at in given)
    return replace(caveats[0], **by_seat)


def _doubt(caveat: Caveat | None) -> tuple[int, ...]:
    caveat = caveat or Caveat(())
    widths = [it[1] - it[0] for it in caveat.ranges if it]
    goals = sum(map(len, caveat.open_goals))
    return caveat.could_change_winner, len(caveat.ranges) - len(widths), sum(widths), goals
