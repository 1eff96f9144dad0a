"""Changes to games that span storage and scoring."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import lru_cache

from models.errors import InputError
from models.game import MAX_PLAYERS, Cards, Game, Player, Variant, is_default_name
from models.table import Seat, Shot, Table
from models.tiles import Animal
from scoring.sheet import score_game
from storage.database import Database
from storage.games import add_game, load_table, set_rules
from storage.history import Result, game_in_progress, past_games, save_results
from storage.seats import add_seat, save_step
from ui.route import Route, View

# A change is scored as it is saved, and then again for every phone that shows it.
latest_sheet = lru_cache(maxsize=1)(score_game)


@contextmanager
def changing(db: Database, game_id: str) -> Iterator[Table]:
    """The game as it is now, whatever a screen shows. Its results are saved with the change."""
    with db.transaction():
        yield load_table(db, game_id)
        table = load_table(db, game_id)
        results = [
            Result(
                scored.name,
                None if seat.is_waiting else scored.total,
                scored.winner and table.has_winner,
            )
            for seat, scored in zip(table.seats, latest_sheet(table.game), strict=True)
        ]
        save_results(db, game_id, results)


def start_game(db: Database, game: Game | None = None) -> Route:
    """A copy of `game`, or a game of one player with no landscape yet."""
    with db.transaction():
        game_id = add_game(db)
        with changing(db, game_id):
            if game:
                set_rules(db, game_id, game.cards, game.rulings)
            seats = [add_seat(db, game_id, player) for player in (game.players if game else [None])]
    return Route(game_id, seats[0].id)


def import_game(db: Database, game: Game) -> Route:
    """A game that is already here is opened, so that the statistics do not count it twice."""
    totals = [player.total for player in latest_sheet(game)]
    for past in past_games(db):
        if [result.total for result in past.results] == totals and not past.is_sample:
            table = load_table(db, past.id)
            if table.game == game:
                return Route(table.id, table.seats[0].id)
    return start_game(db, game)


def newer_game(db: Database, table: Table) -> str | None:
    """The id of the game in progress, if it began after this one."""
    newest = game_in_progress(db)
    return newest.id if newest and newest.started > table.started else None


def rematch(db: Database, table: Table, seat: Seat | None) -> Route:
    """If another phone has just set up this rematch, that is the one."""
    players = tuple(Player(each.player.name) for each in table.seats)
    with db.transaction():
        game_id = newer_game(db, table)
        if not game_id or load_table(db, game_id).game.players != players:
            game_id = start_game(db, replace(table.game, players=players)).game
    return replace(join(db, game_id, seat), view=View.CARDS)


def join(db: Database, game_id: str, seat: Seat | None) -> Route:
    """To another game, as the player of the same name if it has one."""
    same = (
        each.id
        for each in load_table(db, game_id).seats
        if seat and each.player.name == seat.player.name
    )
    return Route(game_id, next(same, ""))


def choose_card(db: Database, game_id: str, animal: Animal, letter: str) -> None:
    with changing(db, game_id) as table:
        cards = table.cards if isinstance(table.cards, Cards) else Cards()
        set_rules(db, game_id, replace(cards, **{animal.value: letter}), table.rulings)


def choose_cards(db: Database, game_id: str, cards: Cards | Variant) -> None:
    with changing(db, game_id) as table:
        set_rules(db, game_id, cards, table.rulings)


def choose_ruling(db: Database, game_id: str, ruling: str, is_on: bool) -> None:
    with changing(db, game_id) as table:
        set_rules(db, game_id, table.cards, replace(table.rulings, **{ruling: is_on}))


def seat_landscapes(
    db: Database, origin: Route, shot: Shot, indices: list[int], *, replacing: bool
) -> Route:
    """Give each chosen landscape of a shot to a player, the first to `origin.seat`.

    Unless `replacing`, that seat is used only while it is empty: another phone may be quicker.
    """
    with db.transaction():
        game_id = origin.game or _tonights_game(db)
        with changing(db, game_id) as table:
            asked = table.seat(origin.seat)
            free = [asked] if asked and (replacing or asked.is_waiting) else []
            waiting = [seat for seat in table.seats if seat.is_waiting and seat is not asked]
            free += sorted(waiting, key=lambda seat: not is_default_name(seat.player.name))
            room = len(free) + MAX_PLAYERS - len(table.seats)
            if len(indices) > room:
                raise InputError(
                    f"A game has at most {MAX_PLAYERS} players, and this one has room for "
                    f"{room or 'no'} more. Remove a player, or start a new game."
                )
            seats: list[Seat] = free + [add_seat(db, game_id) for _ in indices[len(free) :]]
            for seat, index in zip(seats, indices, strict=False):
                save_step(db, seat.photographed(shot, index))
    return Route(game_id, seats[0].id)


def _tonights_game(db: Database) -> str:
    """Players who each start with a photo on their own phone end up in one game."""
    game = game_in_progress(db)
    return game.id if game and game.has_room else add_game(db)
