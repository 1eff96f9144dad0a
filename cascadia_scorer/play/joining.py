"""Two games that are one table's: noticing them, and making them one."""

from __future__ import annotations

from collections import Counter
from dataclasses import replace

from cascadia_scorer.play import assigning, seating, steps
from cascadia_scorer.play.cards import take_cards
from cascadia_scorer.play.seating import Who
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import days, games, photos, results, seats, starts
from cascadia_scorer.storage.formats.reseatings import ReseatingKind
from cascadia_scorer.storage.results import ListedGame
from models.errors import InputError
from models.game import MAX_PLAYERS, Scenario
from models.holding import Holding
from models.messages import say
from models.setup import Setup, Source
from models.table import Seat, Table, folded, tidy_note
from models.tiles import Animal


def parallel_game(visit: Visit, game_id: str) -> ListedGame | None:
    """One that another phone started on the same evening, unless they were said to be two."""
    if not (game_ids := starts.parallel_games(visit.db, game_id)):
        return None
    listed = {game.id: game for game in results.open_games(visit.db, visit.group)}
    return next((listed[it] for it in game_ids if it in listed), None)


def joined_game(visit: Visit, game_id: str) -> ListedGame | None:
    """The game to which all of this one's players have gone."""
    now = starts.game_now(visit.db, game_id)
    return None if now == game_id else results.listed_game(visit.db, visit.group, now)


def join(visit: Visit, first: Table, second: Table) -> str:
    """Returns the game that stays: the one whose cards are better known, else the earlier."""
    staying, leaving = sorted(
        (first, second),
        key=lambda it: (not it.setup.challenge, len(it.setup.open_cards), it.started),
    )
    games.save_setup(visit.db, staying.id, _joined_setup(staying.setup, leaving.setup))
    games.save_setup(visit.db, leaving.id, replace(leaving.setup, is_planned=False))
    _join_log_entries(visit, staying, leaving)
    with steps.reseating(visit, ReseatingKind.JOIN, staying.id, leaving.id):
        _make_room(visit, staying, leaving)
        for seat in sorted(visit.table(leaving.id).seats, key=lambda seat: seat.is_waiting):
            _bring_over(visit, visit.table(staying.id), seat)
            assigning.join_repeats(visit, staying.id)
    for photo_id in photos.move_photos(visit.db, leaving.id, staying.id):
        take_cards(visit, visit.table(staying.id), visit.photo(photo_id), on_purpose=False)
    starts.mark_joined(visit.db, leaving.id, staying.id)
    return staying.id


def _join_log_entries(visit: Visit, staying: Table, leaving: Table) -> None:
    """The note, the day and "Don't count this game" outlast their game."""
    notes = "\n".join(dict.fromkeys((staying.note, leaving.note)))
    games.save_note(visit.db, staying.id, tidy_note(notes))
    games.save_left_out(visit.db, staying.id, staying.is_left_out or leaving.is_left_out)
    if leaving.day != leaving.date.date() and staying.day == staying.date.date():
        days.save_day(visit.db, staying.id, leaving.day)


def _make_room(visit: Visit, staying: Table, leaving: Table) -> None:
    """Awaited players give way to landscapes with no name, which may well be theirs."""
    everyone = [*staying.seats, *leaving.seats]
    names = Counter(folded(seat.given_name) for seat in everyone if seat.given_name)
    awaited = [it for it in everyone if it.is_waiting and names[folded(it.given_name)] < 2]
    nameless = sum(not (seat.given_name or seat.is_waiting) for seat in everyone)
    too_many = len(everyone) - sum(count - 1 for count in names.values()) - MAX_PLAYERS
    for seat in awaited[::-1][: max(0, min(too_many, nameless))]:
        seats.move_seat(visit.db, seat.id, staying.id)
        seats.give_way(visit.db, seat.id)


def _joined_setup(staying: Setup, leaving: Setup) -> Setup:
    """With all that was said in either game. What they disagree on is open, or else named."""
    if leaving.challenge and leaving.challenge != staying.challenge:
        raise InputError(
            say(
                "join.other_challenge",
                "These two games have different scenarios or restrictions. "
                "Change one under Cards, then join them.",
            )
        )
    setup = staying if isinstance(staying.challenge, Scenario) else _joined_cards(staying, leaving)
    set_here = staying.agreed - staying.inherited
    for name in leaving.agreed - leaving.inherited:
        if name not in set_here or name in leaving.changed_rules:
            setup = setup.with_rule(name, leaving.rules[name])
    return setup


def _joined_cards(staying: Setup, leaving: Setup) -> Setup:
    """Only what players chose: the photos bring their own cards along."""
    if not _has_chosen_cards(leaving):
        return staying
    if _has_chosen_cards(staying) and staying.variant != leaving.variant:
        return staying.with_variant(None, Source.USUAL).with_open(Animal)
    if leaving.variant:
        return staying.with_variant(leaving.variant, Source.PLAYER)
    setup = staying
    for animal in (it for it in Animal if leaving.source(it) is Source.PLAYER):
        letter = leaving.letters.letter(animal)
        if staying.source(animal) is Source.PLAYER and staying.letters.letter(animal) != letter:
            setup = setup.with_open([animal])
        else:
            setup = setup.with_card(animal, letter, Source.PLAYER)
    return setup


def _has_chosen_cards(setup: Setup) -> bool:
    return Source.PLAYER in ([setup.variant_source] if setup.variant else setup.sources.values())


def _bring_over(visit: Visit, table: Table, seat: Seat) -> None:
    who = Who(regular=seat.regular_id, name=seat.given_name)
    namesake = None if who.is_unnamed else seating.seated(visit, table, who)
    if namesake and (seat.is_waiting or namesake.is_waiting):  # One player, who keeps one seat.
        giver, receiver = (namesake, seat) if seat.is_waiting else (seat, namesake)
        merged = receiver.holding.replaced_by(giver.holding)
        seats.hand_holding(visit.db, namesake.id, giver.holding_id)
        steps.save(visit, giver.holding_id, merged)
        seats.delete_seat(visit.db, seat.id)
    elif seat.holding == Holding() and not seat.given_name:
        seats.delete_seat(visit.db, seat.id)
    else:
        if not table.has_room:
            raise InputError(
                say(
                    "join.too_many",
                    "A game has at most {most} players. Remove some before you join the two.",
                    most=MAX_PLAYERS,
                )
            )
        seats.move_seat(visit.db, seat.id, table.id)
        if namesake:  # Both have a landscape, and only the players know whose each is.
            seats.name_seat(visit.db, seat.id, "", None)
