"""A game as it travels, and the way from a saved game to that and back."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import dataclass, field, replace
from datetime import datetime, tzinfo

from cascadia_scorer.play.scores import caveat_of_file, caveat_to_save, score_as
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import game_aliases, regular_aliases
from cascadia_scorer.storage.formats.details import (
    Details,
    LookDetails,
    SeatDetails,
    parse_details,
)
from cascadia_scorer.storage.game_aliases import alias_of
from cascadia_scorer.storage.other_versions import OtherVersion
from models.errors import InputError
from models.game import Game, Player, is_default_name
from models.game_file import dump_game, load_saved_game
from models.game_marks import Claims, Marks, Person
from models.holding import Holding
from models.setup import Setup, Source
from models.table import Caveat, Seat, Table, shown_name
from scoring.box_in_play import uses_landmarks

Pictures = Mapping[str, Callable[[], bytes]]
"""By file name. Each is read when it is called, and may raise `InputError`."""

_MOST_ALIASES = 50


@dataclass(frozen=True)
class Copy:
    game: Game
    marks: Marks
    details: Details = field(default_factory=Details)
    """Only a backup has them. The game file counts where the two disagree."""
    pictures: Pictures = field(default_factory=dict)

    @classmethod
    def of_version(cls, version: OtherVersion) -> Copy:
        return cls(*load_saved_game(version.game_file), parse_details(version.details))

    @property
    def game_file(self) -> str:
        return dump_game(self.game, self.marks)

    @property
    def id(self) -> str:
        """Where it came from. One that has none is known by all that its file says."""
        return self.marks.id or self.content_alias

    @property
    def content_alias(self) -> str:
        return alias_of(dump_game(self.game, replace(self.marks, aliases=())))

    @property
    def aliases(self) -> list[str]:
        """The ids that the game has had, oldest first."""
        own = alias_of(self.marks.id) if self.marks.id else self.content_alias
        return [*[*self.marks.aliases, *self.details.aliases][:_MOST_ALIASES], own]

    @property
    def people(self) -> list[tuple[str, Person]]:
        """Who sits in each seat. The name is empty for a player who has none."""
        persons = self.marks.people or [Person()] * len(self.game.players)
        names = ("" if is_default_name(it.name) else it.name for it in self.game.players)
        return list(zip(names, persons, strict=True))

    @property
    def seats(self) -> list[SeatDetails]:
        players, given = self.game.players, self.details.seats
        plain = [
            SeatDetails(
                replace(Holding.of(it), nature_given=False)
                if at in self.marks.open_nature
                else Holding.of(it)
            )
            for at, it in enumerate(players)
        ]
        if len(given) != len(players):
            return plain
        seats = zip(given, plain, players, strict=True)
        return [full if self._agree(full.holding, player) else bare for full, bare, player in seats]

    @property
    def setup(self) -> Setup:
        game, marks, given = self.game, self.marks, self.details.setup
        if given and given.game(game.players) == game:
            return given
        setup = Setup(
            rulings=game.rulings,
            challenge=game.challenge,
            second_cards=game.second_cards,
            expansion=marks.expansion or uses_landmarks(game),
            agreed=marks.agreed,
        ).with_cards(game.cards, Source.PLAYER)
        return setup.with_open(marks.open_cards) if marks.is_open else setup

    def _agree(self, holding: Holding, player: Player) -> bool:
        with suppress(InputError):
            return replace(self.game, players=(holding.player(player.name),)).players == (player,)
        return False


def copy_of(visit: Visit, table: Table) -> Copy:
    """The game without its photos. It must have players."""
    db, own = visit.db, alias_of(table.id)
    people = tuple(
        regular_aliases.person(db, seat.regular_id) if seat.regular_id else Person()
        for seat in table.seats
    )
    aliases = tuple(it for it in game_aliases.aliases(db, table.id) if it != own)
    marks = replace(Marks.of(table), caveat=caveat_to_save(table), aliases=aliases, people=people)
    seats = [
        SeatDetails(
            held, [LookDetails(file_of(it.photo_id), it.number, it.alignment) for it in held.looks]
        )
        for held in (seat.holding for seat in table.seats)
    ]
    return Copy(table.game, marks, Details(setup=table.setup, seats=seats))


def file_of(photo_id: str) -> str:
    return f"{photo_id}.jpg"


def table_of(copy: Copy, zone: tzinfo, game_id: str = "") -> Table:
    """The game as it would be saved, without its photos or regulars. Seats' ids are "1", "2"…

    `zone` gives the day of a file that has only a moment in UTC.
    """
    game, marks = copy.game, copy.marks
    is_finished = not (marks.is_open or any(player.is_waiting for player in game.players))
    moment = marks.played
    if moment and not (moment.tzinfo and moment.date() == marks.day):
        moment = moment.astimezone(zone) if moment.tzinfo else moment.replace(tzinfo=zone)
    day = marks.day or (moment.date() if moment else None)
    # Older files give an open game's start as its `played`.
    played = moment if is_finished or marks.started else None
    started = marks.started or (None if played else moment) or datetime.now(zone)
    time = played.time() if played and played.date() == day else None
    return Table(
        game_id or marks.id or "",
        0,
        started,
        played,
        day or started.date(),
        time if day else started.time(),
        is_finished,
        marks.is_sample,
        copy.setup,
        _seats(copy),
        note=marks.note,
        is_left_out=marks.is_left_out,
        caveat=caveat_of_file(game, marks.caveat) if is_finished else _open_caveat(copy),
    )


def _seats(copy: Copy) -> tuple[Seat, ...]:
    claims = copy.marks.claims or [Claims()] * len(copy.game.players)
    names = (shown_name(name, copy.marks.is_sample) for name, _ in copy.people)
    return tuple(
        Seat(
            str(number),
            name,
            number,
            None,
            "",
            it.holding,
            it.holding.is_empty,
            by.vouched,
            by.pick,
        )
        for number, (name, it, by) in enumerate(zip(names, copy.seats, claims, strict=True), 1)
    )


def _open_caveat(copy: Copy) -> Caveat | None:
    """With the totals that its ranges are about, so that they can move with a correction."""
    if caveat := copy.marks.caveat:
        with suppress(InputError):
            sheet = score_as(copy.game, finished=False).sheet
            return replace(caveat, totals=tuple(player.total for player in sheet))
    return caveat
