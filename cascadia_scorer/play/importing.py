"""Adds a game that was loaded from a file to a group, with its day and its other marks."""

from __future__ import annotations

from collections.abc import Callable
from dataclasses import replace

from cascadia_scorer.play import seating
from cascadia_scorer.play.scores import caveat_of_file, keep_results, score_as, work_out_results
from cascadia_scorer.play.seating import Who
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import backed_up, days, fingerprints, games, results, seats
from models.game import Game
from models.game_marks import Claims, Marks
from models.holding import Holding
from models.setup import Setup, Source
from models.table import Seat, Table
from scoring.box_in_play import uses_landmarks


def prepare_addition(visit: Visit, game: Game, origin: Marks) -> Callable[[str | None], Table]:
    """Score a loaded game. The function that comes back adds it, given its twin's id or None."""
    is_over = not score_as(game, finished=not origin.is_open).is_provisional
    worked_out = None
    if is_over:
        origin = replace(origin, caveat=caveat_of_file(game, origin.caveat))
        worked_out = work_out_results(game, origin.caveat, _claimed_seats(game, origin))

    def add(twin_id: str | None) -> Table:
        table = _add(visit, game, origin, twin_id)
        # A game that may be a copy stays open, and out of the statistics, until somebody says.
        if worked_out and not twin_id:
            games.mark_finished(visit.db, table.id, visit.zone)
            keep_results(visit.db, table, worked_out)
            table = replace(table, is_finished=True)
        if twin_id:
            backed_up.mark_backed_up(visit.db, table.id, is_finished=is_over)
        visit.changed(None)
        return table

    return add


def scores_alike(first: Game, second: Game) -> bool:
    """They differ in names at most."""
    first, second = (
        replace(it, players=tuple(replace(player, name="") for player in it.players))
        for it in (first, second)
    )
    return first == second


def _add(visit: Visit, game: Game, origin: Marks, twin_id: str | None) -> Table:
    setup = Setup(
        rulings=game.rulings,
        challenge=game.challenge,
        second_cards=game.second_cards,
        expansion=uses_landmarks(game),
    ).with_cards(game.cards, Source.PLAYER)
    if origin.is_open and origin.open_cards:
        setup = setup.with_open(origin.open_cards)
    db = visit.db
    game_id = games.add_game(db, visit.group, setup, is_sample=origin.is_sample, twin_id=twin_id)
    _date(visit, game_id, origin)
    results.save_caveat(db, game_id, origin.caveat)
    games.save_note(db, game_id, origin.note)
    games.save_left_out(db, game_id, origin.is_left_out)
    for player, claimed in zip(game.players, _claimed_seats(game, origin), strict=True):
        who, table = Who(name=player.name), visit.table(game_id)
        seat = seating.add_player(visit, table, who, claimed.holding, is_expected=player.is_waiting)
        seats.save_claims(db, replace(claimed, id=seat))
    fingerprints.add_fingerprints(db, game_id, game, origin.id)
    return visit.table(game_id)


def _claimed_seats(game: Game, origin: Marks) -> list[Seat]:
    """The file's players with what they ticked, before they have a place in the database."""
    claims = origin.claims or [Claims()] * len(game.players)
    return [
        Seat("", it.name, number, None, "", Holding.of(it), False, ticked.vouched, ticked.pick)
        for number, (it, ticked) in enumerate(zip(game.players, claims, strict=True), 1)
    ]


def _date(visit: Visit, game_id: str, origin: Marks) -> None:
    """A file that gives a moment in UTC and no day is read on this phone's clock."""
    played, day = origin.played, origin.day
    if played:
        if not (played.tzinfo and played.date() == day):
            zone = visit.zone
            played = played.astimezone(zone) if played.tzinfo else played.replace(tzinfo=zone)
        days.save_played(visit.db, game_id, played)
    if day:
        days.save_day(visit.db, game_id, day)
        if not played:
            days.forget_time(visit.db, game_id)
