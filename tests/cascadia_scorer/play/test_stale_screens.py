"""Three phones tap at random on screens that may be long out of date."""

import random
import shutil
import tempfile
from collections import Counter, defaultdict
from contextlib import suppress
from pathlib import Path

from hypothesis import Phase, settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, rule

from cascadia_scorer.play import queries, steps
from cascadia_scorer.play.commands import (
    corrections,
    games,
    joining,
    photos,
    players,
    regulars,
    rules,
    undoing,
)
from cascadia_scorer.play.commands.moving import Open
from cascadia_scorer.play.filing import Destination
from cascadia_scorer.play.joining import parallel_game
from cascadia_scorer.play.seating import Who
from cascadia_scorer.play.stamp import stamp
from cascadia_scorer.storage.database import Database, new_id
from models.alignment import Alignment
from models.errors import InputError
from models.game_file import load_game
from models.table import folded
from models.tiles import Habitat
from scoring.sheet import score_game
from tests.builders import forest
from tests.cascadia_scorer.play.logged import file_of, opening
from tests.cascadia_scorer.play.looking import EAST, NORTH, WEST, look
from tests.cascadia_scorer.play.tables import (
    contents,
    for_seat,
    if_taken,
    phone,
    photo_of,
    reading_of,
)

NAMES = ("Ana", "ana", "Ben", "Cem", "Player 2", "player 3", "")
TAPS_IN_A_STEP = 4
TYPING = (corrections.TypeWildlife, corrections.SetNature, corrections.TypeExtra)


class Screen:
    """What one phone last saw, and the taps that it could make there."""

    def __init__(self, visit, rng):
        self.rng, self.visit = rng, visit
        self.games = [game for (game,) in visit.db.run("SELECT id FROM games ORDER BY rowid")]
        tables = [visit.table(game) for game in self.games[-4:]]
        crowds = [1 + len(table.seats) ** 3 for table in tables]
        self.table = rng.choices(tables, crowds)[0] if tables else None
        self.removed = queries.removed_seats(visit, self.table) if self.table else []
        seats = self.table.seats if self.table else ()
        self.steps = {seat.id: steps.last_and_undone(visit, seat) for seat in seats}
        self.parallel = self.table and parallel_game(visit, self.table.id)
        rows = visit.db.run("SELECT id FROM photos ORDER BY is_pending DESC, rowid DESC LIMIT 3")
        self.photos = [photo for (photo,) in rows]
        self.regulars = sorted(queries.list_regulars(visit), key=lambda it: it.name)

    def taps(self, files):
        """Each as often as it should be made."""
        pick = self.rng.choice
        file = pick([*files[-2:], *(self._new_photo() for _ in range(4))])
        yield photos.AddPhoto(content=file, batch=pick("abcdef"))
        if self.regulars:
            one, other = pick(self.regulars).id, pick(self.regulars).id
            yield regulars.RenameRegular(regular=one, name=pick(NAMES))
            yield regulars.MergeRegulars(regular=one, into=other)
        if self.photos:
            yield photos.FilePhoto(photo=pick(self.photos), game=pick([None, *self.games[-2:]]))
            yield photos.DiscardPhoto(photo=pick(self.photos))
        if self.table:
            yield from self._in_a_game(self.table, file)

    def _new_photo(self):
        count = self.rng.choice([0, 1, 1, 1, 1, 2, 2])
        return photo_of(*(self._landscape(spot) for spot in range(count)))

    def _landscape(self, spot):
        if not self.visit.reader.recognises:
            return forest(self.rng.randint(1, 4))
        whole, size = self.rng.choice([(NORTH, 11), (EAST, 12), (WEST, 13)])
        places, pose = sorted(whole)[:size], Alignment(self.rng.randrange(6))
        return look(whole, only=places, covered=self.rng.sample(places, 2), pose=pose, spot=spot)

    def _receiver(self):
        pick, named = self.rng.choice, {"to": Who(name=self.rng.choice(NAMES))}
        known = [{"to": Who(regular=it.id)} for it in self.regulars[:1]]
        seated = [
            {
                "to": Who(seat=it.id),
                "if_taken": pick([None, if_taken(pick(["swap", "join"]), it)]),
            }
            for it in self.table.seats
        ]
        return pick([named, named, *known, *seated])

    def _in_a_game(self, table, file):
        pick, game = self.rng.choice, table.id
        yield photos.AddPhoto(content=file, batch=new_id(), to=Destination(game=game))
        yield players.AddPlayer(game=game, to=self._receiver()["to"])
        yield rules.SetChallenge(game=game, restriction=pick([None, 3, 6]))
        if len(table.seats) > 1:
            yield games.Finish(game=game, shown=stamp(table))
        if table.is_finished:
            yield from [games.Reopen(game=game)] * 3
        yield pick([games.Reopen, joining.Rematch, games.DeleteGame])(game=game)
        if self.parallel:
            yield joining.JoinGames(game=game, other=self.parallel.id)
        for seat in self.removed:
            yield players.RestorePlayer(game=game, seat=seat.id)
        for photo in self.photos:
            yield photos.Give(game=game, photo=photo, number=pick([1, 1, 2]), **self._receiver())
        if table.seats:
            yield opening(file_of(self.visit, table).encode())
            yield from self._about_a_player(game, pick(table.seats), file)

    def _about_a_player(self, game, seat, file):
        pick, held = self.rng.choice, {"game": game, "holding": seat.holding_id}
        yield photos.AddPhoto(content=file, batch=new_id(), to=Destination(**for_seat(game, seat)))
        yield from (players.HandOver(**held, **self._receiver()) for _ in range(3))
        yield players.MoveToGame(**held, to_game=pick([None, *self.games[-2:]]))
        yield players.RemovePlayer(game=game, seat=seat.id, was_waiting=seat.is_waiting)
        number = self.rng.randint(1, 99)
        yield corrections.TypeWildlife(**held, animal="elk", value=pick([None, number, number]))
        yield pick([corrections.SetNature, corrections.TypeExtra])(**held, value=number)
        at = {"sighting": seat.holding.grid_id, "place": (0, 0)}
        half = pick([[0, 1, 2], [3, 4, 5]])
        yield corrections.PaintEdges(**held, **at, edges=half, habitat=pick(list(Habitat)))
        last, undone = self.steps[seat.id]
        if last:
            yield undoing.Undo(**held, step=last.id, is_anothers=True)
        if undone:
            yield undoing.Redo(**held, step=undone.id)
        yield games.PickAchievement(game=game, seat=seat.id, achievement="normal-9")
        if seen := seat.holding.sighting:
            yield photos.Repair(photo=seen.photo_id, taps=[(1, 1)] * 3, seat=seat.id)
            yield photos.DropLooks(**held, sightings=[pick(seen.looks).sighting_id])


def landscapes(tables):
    """How often each look is held."""
    seats = (seat for table in tables.values() for seat in table.seats)
    return Counter((it.photo_id, it.number) for seat in seats for it in seat.holding.looks)


def result(table):
    players = [(it.id, it.holding) for it in table.seats]
    return table.is_finished, table.played, table.setup, players


def numbers(tables):
    """How often each typed number stands."""
    seats = (seat for table in tables.values() for seat in table.seats)
    return Counter(number for seat in seats for number in seat.holding.typed_numbers())


def seating(tables):
    """Who has what. A regular who was forgotten and comes back has a new id."""
    return {
        game: [(it.id, it.name, it.holding_id, it.holding) for it in table.seats]
        for game, table in tables.items()
        if table.seats
    }


def meant(command, tables):
    """The players from whom this command asked, by name, to take something."""
    seats = [(game, seat) for game, table in tables.items() for seat in table.seats]
    match command:
        case games.DeleteGame():
            return [seat for game, seat in seats if game == command.game]
        case players.RemovePlayer():
            return [seat for _, seat in seats if seat.id == command.seat]
        case undoing.Undo() | undoing.Redo():  # A step may cover other players too.
            return [seat for _, seat in seats]
        case photos.DropLooks():
            return [seat for _, seat in seats if seat.holding_id == command.holding]
    return []


def may_go(command, tables):
    return {
        (it.photo_id, it.number) for seat in meant(command, tables) for it in seat.holding.looks
    }


class Evening(RuleBasedStateMachine):
    recognises = False

    def __init__(self):
        super().__init__()
        self.folder = Path(tempfile.mkdtemp())
        self.db = Database(self.folder)
        self.db.run("PRAGMA synchronous = OFF")
        self.phones = [phone(self.db, name, recognises=self.recognises) for name in "abc"]
        self.screens, self.tables, self.files, self.sent = {}, {}, [], []
        self.typists = defaultdict(set)

    def teardown(self):
        self.db.close()
        shutil.rmtree(self.folder)

    @initialize(seed=st.integers(0, 10**6))
    def shuffle(self, seed):
        self.rng = random.Random(seed)

    @rule(who=st.integers(0, 2))
    def tap_away(self, who):
        visit, rng = self.phones[who], self.rng
        for _ in range(TAPS_IN_A_STEP):
            if who not in self.screens or rng.random() < 0.5:
                self.screens[who] = Screen(visit, rng)
            visit.reader.found_by_taps = [reading_of(forest(3), spot=rng.randrange(3))]
            self.send(visit, rng.choice(list(self.screens[who].taps(self.files))))
        if self.sent:
            sender, command, command_id, receipt = rng.choice(self.sent)
            before = contents(self.db)
            assert (sender.do(command, command_id), contents(self.db)) == (receipt, before)

    def send(self, visit, command):
        before, command_id, receipt = self.tables, new_id(), None
        with suppress(InputError):
            receipt = visit.do(command, command_id)
            self.sent.append((visit, command, command_id, receipt))
        self.tables = self.load(visit)
        held = landscapes(self.tables)
        assert set(held.values()) <= {1}, f"held twice after {command!r}"
        self.check_nothing_is_lost(command, before)
        self.check_typed_numbers(visit, command, receipt, before)
        # Opening is no step: it only adds, as has just been checked.
        if not isinstance(command, undoing.Undo | undoing.Redo | Open):
            self.check_undo(visit, command, command_id, before)
        for game, table in before.items():
            is_asked = isinstance(command, games.Reopen | games.DeleteGame) and command.game == game
            if table.is_finished and not is_asked:
                assert result(self.tables[game]) == result(table), repr(command)
        if isinstance(command, photos.AddPhoto):
            self.files.append(command.content)
            assert receipt.photo or self.tables[receipt.game].seat(receipt.seat).holding.sighting

    def check_nothing_is_lost(self, command, before):
        lost = landscapes(before).keys() - landscapes(self.tables).keys()
        assert lost <= may_go(command, before), repr(command)

    def check_typed_numbers(self, visit, command, receipt, before):
        """One goes only with a notice, or at the word of the phone that typed it."""
        lost = numbers(before) - numbers(self.tables)
        is_told = receipt and (receipt.notice or isinstance(command, undoing.Undo | undoing.Redo))
        is_own = isinstance(command, TYPING) and all(visit.phone in self.typists[it] for it in lost)
        assert is_told or is_own or not lost, repr(command)
        for number in numbers(self.tables) - numbers(before):
            self.typists[number].add(visit.phone)

    def check_undo(self, visit, command, command_id, before):
        """A command that changed what a player had is one step, which Undo and Redo take whole."""
        had = {seat.id: seat.holding for table in before.values() for seat in table.seats}
        seats = [(game, seat) for game, table in self.tables.items() for seat in table.seats]
        stepped = [
            (game, seat)
            for game, seat in seats
            if (last := steps.last_and_undone(visit, seat)[0]) and last.id == command_id
        ]
        if not stepped:
            assert all(had.get(seat.id, seat.holding) == seat.holding for _, seat in seats), repr(
                command
            )
            return
        game, seat = self.rng.choice(stepped)
        after = seating(self.tables)
        back = visit.do(undoing.Undo(game=game, holding=seat.holding_id, step=command_id))
        assert seating(self.load(visit)) == seating(before), repr(command)
        left = visit.table(back.game)  # Undo of a photo takes its new players away.
        holding = next(
            filter(None, map(left.seat, [back.seat, *(it.id for _, it in stepped)]))
        ).holding_id
        visit.do(undoing.Redo(game=back.game, holding=holding, step=command_id))
        self.tables = self.load(visit)
        assert seating(self.tables) == after

    def load(self, visit):
        return {game: visit.table(game) for (game,) in self.db.run("SELECT id FROM games")}

    @invariant()
    def names_are_unique_in_a_game(self):
        for table in self.tables.values():
            assert len({folded(seat.name) for seat in table.seats}) == len(table.seats) <= 6

    @invariant()
    def no_photo_is_missing_or_stranded(self):
        assert self.db.run("PRAGMA foreign_key_check") == []
        assert not self.db.run("SELECT id FROM photos WHERE game_id IS NULL AND NOT is_pending")
        for photo, _ in landscapes(self.tables):
            assert queries.picture(self.phones[0], photo)

    @invariant()
    def stored_results_equal_a_fresh_scoring(self):
        for game, table in self.tables.items():
            expected = {seat.name: None for seat in table.seats}
            if table.is_finished:
                fresh = score_game(load_game(file_of(self.phones[0], table).encode()))
                expected = {
                    it.name: each.total for it, each in zip(table.seats, fresh, strict=True)
                }
            assert self.phones[0].totals(game) == expected


class EveningOfRepeatedPhotos(Evening):
    """Three landscapes, told apart here by their sizes, are photographed again and again."""

    recognises = True

    def check_nothing_is_lost(self, command, before):
        """A better look may displace another, but never one of a different landscape."""

        def sizes(seats):
            return {len(it.reading.tiles) for seat in seats for it in seat.holding.looks}

        was, now = (
            [it for table in each.values() for it in table.seats] for each in (before, self.tables)
        )
        assert all(len(sizes([seat])) <= 1 for seat in now), repr(command)
        if not isinstance(command, photos.Repair):
            assert sizes(was) - sizes(now) <= sizes(meant(command, before)), repr(command)


TestRepeatedPhotos = EveningOfRepeatedPhotos.TestCase
TestRepeatedPhotos.settings = settings(
    max_examples=5, stateful_step_count=35, phases=[Phase.generate]
)
TestEvening = Evening.TestCase
TestEvening.settings = settings(max_examples=12, stateful_step_count=35, phases=[Phase.generate])
