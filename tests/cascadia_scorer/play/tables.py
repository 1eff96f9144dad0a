"""Phones at a table, with a reader that needs no pictures.

ana = phone(db, "ana")
game = ana.play(Ana=forest(23), Ben=forest(20)).id
"""

from dataclasses import dataclass

from cascadia_scorer.play.assigning import IfTaken
from cascadia_scorer.play.commands import carry_out
from cascadia_scorer.play.commands.corrections import Accept, SetNature
from cascadia_scorer.play.commands.games import ConfirmResult, Finish
from cascadia_scorer.play.commands.photos import AddPhoto
from cascadia_scorer.play.commands.players import AddPlayer
from cascadia_scorer.play.commands.rules import ChooseCard, ChooseVariant
from cascadia_scorer.play.commands.undoing import Redo, Undo
from cascadia_scorer.play.filing import Destination
from cascadia_scorer.play.queries import list_regulars, listed_game
from cascadia_scorer.play.reading import Reader
from cascadia_scorer.play.scores import account_of
from cascadia_scorer.play.seating import Who, start_game
from cascadia_scorer.play.stamp import stamp
from cascadia_scorer.play.steps import last_and_undone
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage.database import HOME_GROUP, new_id
from models.alignment import Alignment
from models.game import Cards, Variant
from models.reading import CardReading, LandscapeReading, PhotoReading, TileReading
from models.tiles import Animal
from tests.builders import sample_game
from vision.looks import Comparison, Verdict

_TILE_PIXELS = 10.0
_SPOT_PIXELS = 1000.0
_PHOTOS = {}


def reading_of(landscape, *, spot=0, nature=0, **details):
    """A sure reading. Landscapes at different `spot`s lie far apart in their photo."""
    left, top = _SPOT_PIXELS * (spot + 0.5), _SPOT_PIXELS / 2

    def center(place):
        x, y = place.position
        return (left + _TILE_PIXELS * x, top + _TILE_PIXELS * y)

    return LandscapeReading(
        tuple(TileReading(at, it, center(at), 1.0, 1.0, 1.0, None) for at, it in landscape.items()),
        ((_TILE_PIXELS, 0.0, left), (0.0, _TILE_PIXELS, top), (0.0, 0.0, 1.0)),
        nature_points=((left, 0.0),) * nature,
        **details,
    )


def photo_of(*landscapes, cards=""):
    """A new file that `FakeReader` reads as these landscapes (or readings of them).

    `cards` is a variant, or such as "bear:C hawk:B".
    """
    readings = tuple(
        it if isinstance(it, LandscapeReading) else reading_of(it, spot=spot)
        for spot, it in enumerate(landscapes)
    )
    if cards in tuple(Variant):
        seen = [(None, cards)]
    else:
        seen = [(Animal(card.split(":")[0]), card[-1]) for card in cards.split()]
    content = f"photo-{new_id()}".encode()
    size = (int(_SPOT_PIXELS) * max(len(readings), 1), int(_SPOT_PIXELS))
    shown = tuple(CardReading(species, letter, 1.0, (0.0, 0.0)) for species, letter in seen)
    _PHOTOS[content] = PhotoReading.of(size, readings, shown)
    return content


def for_seat(game, seat):
    """What the camera button of that player's screen names."""
    return {"game": game, "seat": seat.id}


def if_taken(action, seat):
    return IfTaken(action=action, holding=seat.holding_id)


def contents(db):
    """Every row that a player could notice."""
    names = db.run("SELECT name FROM sqlite_master WHERE type = 'table'")
    tables = {name for (name,) in names} - {"receipts", "groups"}
    rows = {table: [dict(row) for row in db.run(f"SELECT * FROM {table}")] for table in tables}
    for row in rows["games"]:
        del row["revision"]
    return rows


class FakeReader(Reader):
    """It keeps a file as its own picture. One that `photo_of` did not make shows nothing.

    Unless it `recognises`, all landscapes are different ones, as `forest(12)` and `forest(13)` are
    meant to be.
    """

    def __init__(self, *, recognises=False):
        self.recognises = recognises
        self.found_by_taps = ()
        """The readings that a repair finds."""

    def read(self, data):
        return data, _PHOTOS.get(data, PhotoReading((1000, 1000), ()))

    def compare(self, known, new):
        if self.recognises:
            return super().compare(known, new)
        return Comparison(Verdict.DIFFERENT, Alignment(), 0)

    def read_again(self, jpeg, size, taps):
        return PhotoReading(size, tuple(self.found_by_taps))


@dataclass(frozen=True)
class Phone(Visit):
    def do(self, command, command_id=None):
        return carry_out(self, command_id or new_id(), command)

    def send(self, content, *, batch=None, **destination):
        return self.do(
            AddPhoto(content=content, to=Destination(**destination), batch=batch or new_id())
        )

    def seat(self, game, name):
        """That player, as the game is now."""
        [seat] = [it for it in self.table(game).seats if it.name == name]
        return seat

    def sizes(self, game):
        """Each player's number of tiles, which tells landscapes such as `forest(12)` apart."""
        return {seat.name: len(seat.holding.landscape) for seat in self.table(game).seats}

    def totals(self, game):
        """As the list of games shows them."""
        return {it.name: it.total for it in listed_game(self, game).players}

    def regular(self, name):
        """That regular's id."""
        [found] = [it.id for it in list_regulars(self) if it.name == name]
        return found

    def edit(self, kind, game, name, **fields):
        """A correction of what that player holds now."""
        seat = self.seat(game, name)
        shown = {"sighting": seat.holding.grid_id} if "place" in fields else {}
        if kind in (Undo, Redo) and "step" not in fields:
            step = last_and_undone(self, seat)[kind is Redo]
            shown["step"] = step.id if step else "none"
        return self.do(kind(game=game, holding=seat.holding_id, **shown, **fields))

    def start(self, *awaited):
        """A new game's id."""
        with self.db.transaction():
            game = start_game(self)
        for name in awaited:
            self.do(AddPlayer(game=game, to=Who(name=name)))
        return game

    def fill(self, game=None, /, **landscapes):
        """Photographs each name's landscape, in this game or a new one. Returns the game's id."""
        game = game or self.start()
        for name, landscape in landscapes.items():
            seat = self.do(AddPlayer(game=game, to=Who(name=name))).seat
            self.send(photo_of(landscape), game=game, seat=seat)
        return game

    def set_cards(self, game, cards):
        if isinstance(cards, Cards):
            for animal in Animal:
                self.do(ChooseCard(game=game, animal=animal, letter=cards.letter(animal)))
        else:
            self.do(ChooseVariant(game=game, variant=cards))

    def finish(self, game, *, confirm=True):
        """`confirm` vouches for boards such as `forest(12)`, which the box cannot produce."""
        if confirm:
            self._vouch(self.table(game))
        self.do(Finish(game=game, shown=stamp(self.table(game))))
        if confirm:
            self.do(ConfirmResult(game=game))
        return self.table(game)

    def _vouch(self, table):
        for point in account_of(table).points if table.seats and not table.is_finished else ():
            held = point.seat is not None and table.seats[point.seat].holding_id
            if point.spoils_records:
                self.do(Accept(game=table.id, holding=held, point=point.key))
            elif point.counts and point.swing is None:
                self.do(SetNature(game=table.id, holding=held, value=0))

    def play(self, cards=None, /, **landscapes):
        """A whole finished game, as its `Table`."""
        game = self.fill(**landscapes)
        if cards:
            self.set_cards(game, cards)
        return self.finish(game)

    def play_sample(self, *names):
        """The sample's landscapes, Nature tokens and cards, as a real game that is finished."""
        sample = sample_game()
        players = dict(
            zip(names or [it.name for it in sample.players], sample.players, strict=False)
        )
        game = self.fill(**{name: it.landscape for name, it in players.items()})
        for name, it in players.items():
            self.edit(SetNature, game, name, value=it.nature_tokens)
        self.set_cards(game, sample.cards)
        return self.finish(game)


def phone(db, name="phone", group=HOME_GROUP, *, recognises=False, **hooks):
    return Phone(db, group, name, FakeReader(recognises=recognises), **hooks)
