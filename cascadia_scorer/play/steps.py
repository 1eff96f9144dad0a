"""A tap is one step: recording it, naming it, and undoing it for every player that it touched."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import combinations, takewhile

from cascadia_scorer.play import cards, seating
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.storage import holdings, regulars, seats, steps
from cascadia_scorer.storage.errors import NotFound
from cascadia_scorer.storage.formats.reseatings import Reseating, ReseatingKind, SeatRow
from cascadia_scorer.storage.steps import Direction, Step
from models.errors import InputError
from models.game import MAX_PLAYERS
from models.hexes import Hex
from models.holding import Holding
from models.messages import Message, say
from models.table import Seat, folded

TILE_CHANGE = say("step.tile", "tile change")
NATURE_COUNT = say("step.nature", "Nature count")
OTHER_CHANGE = say("step.other", "last change")
_NEW_PHOTO = say("step.photo", "new photo")
_RESEATINGS = {
    ReseatingKind.NAMING: say("step.naming", "new name"),
    ReseatingKind.SWAP: say("step.swap", "swap"),
    ReseatingKind.PHOTO: _NEW_PHOTO,
    ReseatingKind.MOVE: say("step.move", "move to this game"),
    ReseatingKind.JOIN: say("step.join", "joining the games"),
}
_PLAYERS_CHANGED = say(
    "undo.players_changed",
    "That step involved another player, whose place or landscape has changed since. "
    "Nothing was changed.",
)


def save(visit: Visit, holding_id: str, holding: Holding) -> None:
    """Gives the holding this state, as part of the step of the command at hand."""
    steps.save_step(visit.db, holding_id, holding, visit.command_id, visit.phone)


@contextmanager
def reseating(visit: Visit, kind: ReseatingKind, *game_ids: str) -> Iterator[None]:
    """Makes one step of whatever the block does to these games' seats and holdings."""

    def states() -> dict[str, tuple[Holding, bool]]:
        """What each seated holding is, and whether it has a step of this command."""
        return {
            seat.holding_id: (seat.holding, steps.is_done(db, seat.holding_id, visit.command_id))
            for game_id in game_ids
            for seat in visit.table(game_id).seats
        }

    db = visit.db
    before, was = seats.seat_rows(db, *game_ids), states()
    yield
    after, now = seats.seat_rows(db, *game_ids), states()
    touched = tuple(
        it
        for it in {**before, **after}
        if (before.get(it), was.get(it)) != (after.get(it), now.get(it))
    )
    if len(touched) == 1 and before == after:  # An ordinary step.
        return
    for holding_id in touched:
        save(visit, holding_id, {**was, **now}[holding_id][0])
        change = Reseating(kind=kind, holdings=touched, other_seat=before.get(holding_id))
        steps.save_reseating(db, holding_id, visit.command_id, change)


@contextmanager
def moving_cards(visit: Visit, game_id: str) -> Iterator[None]:
    """The cards that a photo shows leave the game with its last look, and come back with it."""
    before = seating.photos_held(visit.table(game_id))
    yield
    after = seating.photos_held(visit.table(game_id))
    for gone in map(visit.photo, before - after):
        cards.forget_cards(visit, game_id, gone)
    for back in map(visit.photo, after - before):
        cards.take_cards(visit, visit.table(game_id), back, on_purpose=False)


def last_and_undone(visit: Visit, seat: Seat) -> tuple[Step | None, Step | None]:
    """The steps that Undo and Redo mean now."""
    last, undone = (steps.next_step(visit.db, seat.holding_id, it) for it in Direction)
    return last, undone


def name_of(step: Step) -> Message:
    """What the Undo button calls the step, worked out from what it changed."""
    before, after = step.before, step.after
    if step.reseating:
        return _RESEATINGS[step.reseating.kind]
    if after.photo_ids - before.photo_ids:
        return _NEW_PHOTO
    if before.landscape and not after.landscape and not changed_place(step):
        return say("step.afresh", "fresh start")
    if before.photo_ids - after.photo_ids:
        return say("step.photo_removed", "photo removal")
    if before.sighting != after.sighting:
        return say("step.reading", "new reading")
    if place := changed_place(step):
        return _name_at(place, before, after)
    if (before.nature_tokens, before.nature_given) != (after.nature_tokens, after.nature_given):
        return NATURE_COUNT
    if before.typed.extra != after.typed.extra:
        return say("step.extra", "extra points")
    if before.typed != after.typed:
        return say("step.typed", "typed score")
    if (before.landmark_cards, before.card_set) != (after.landmark_cards, after.card_set):
        return say("step.card", "choice of card")
    return (
        say("step.accepted", "confirmation") if before.accepted != after.accepted else OTHER_CHANGE
    )


def changed_place(step: Step) -> Hex | None:
    """The place that a correction of one tile was about."""
    before, after = step.before, step.after
    if before.sighting != after.sighting:
        return None
    differing = {place for place, _ in before.landscape.items() ^ after.landscape.items()}
    places = differing or {*after.settled} - before.settled
    return places.pop() if len(places) == 1 else None


def is_anothers(visit: Visit, step: Step) -> bool:
    return step.phone not in ("", visit.phone)


def overwrites_anothers(visit: Visit, seat: Seat, corrected: Holding) -> bool:
    """Whether the correction drops a number that this phone did not type."""
    if not (lost := seat.holding.typed_numbers() - corrected.typed_numbers()):
        return False
    past = steps.past_states(visit.db, seat.holding_id)
    since_typed = list(takewhile(lambda step: lost <= step[1].typed_numbers(), past))
    return since_typed[-1][0] != visit.phone


def take(visit: Visit, seat: Seat, step: Step, direction: Direction) -> None:
    """Undoes or redoes the seat's next step, for every player that it touched."""
    touched = step.reseating.holdings if step.reseating else (seat.holding_id,)
    parts = {}
    for holding_id in touched:
        part = steps.next_step(visit.db, holding_id, direction)
        if not part or part.id != step.id:
            raise InputError(_PLAYERS_CHANGED)
        parts[holding_id] = part
        steps.move(visit.db, holding_id, direction)
    _exchange_seats(visit, step.id, {at: it.reseating for at, it in parts.items() if it.reseating})
    for part in parts.values():
        state = part.before if direction is Direction.UNDO else part.after
        if any(
            len(holdings.holders_of(visit.db, it.photo_id, it.number)) > 1 for it in state.looks
        ):
            raise InputError(seating.ALREADY_HELD)


def _name_at(place: Hex, before: Holding, after: Holding) -> Message:
    old, new = before.landscape.get(place), after.landscape.get(place)
    if old == new:
        return say("step.tile_confirmed", "tile check")
    if not old:
        return say("step.tile_added", "added tile")
    return TILE_CHANGE if new else say("step.tile_removed", "tile removal")


def _exchange_seats(visit: Visit, step_id: str, changes: dict[str, Reseating]) -> None:
    """Each holding goes to the seat that its step remembers, which then remembers the one left."""
    if not changes:
        return
    db = visit.db
    left = {holding_id: seats.take_out(db, holding_id) for holding_id in changes}
    coming = [it.other_seat for it in changes.values() if it.other_seat]
    involved = [*coming, *filter(None, left.values())]
    game_ids = {row.game_id for row in involved}
    for game_id in game_ids:
        visit.changed(visit.open_table(game_id).id, None)
    for holding_id, change in changes.items():
        back = change.model_copy(update={"other_seat": left[holding_id]})
        steps.save_reseating(db, holding_id, step_id, back)
    for row in coming:
        seats.put_back(db, _with_regular_of_today(visit, row))
    tables = [visit.table(game_id) for game_id in game_ids]
    is_gone = any(row.is_removed and not row.has_given_way for row in involved)
    if is_gone or not all(_can_sit(it.seats) for it in tables):
        raise InputError(_PLAYERS_CHANGED)
    for table in tables:
        seating.gather_photos(visit, table.id)
    regulars.forget_unseated(db, visit.group)


def _with_regular_of_today(visit: Visit, row: SeatRow) -> SeatRow:
    """The regular may have been renamed since, or forgotten for want of a game."""
    if not row.regular_id:
        return row
    try:
        regular = regulars.load_regular(visit.db, visit.group, row.regular_id)
    except NotFound:
        regular = regulars.regular_named(visit.db, visit.group, row.name)
        regulars.note_seated(visit.db, regular.id)
    return row.model_copy(update={"name": regular.name, "regular_id": regular.id})


def _can_sit(players: tuple[Seat, ...]) -> bool:
    def are_one_person(first: Seat, second: Seat) -> bool:
        if first.regular_id and second.regular_id:
            return first.regular_id == second.regular_id
        return folded(first.name) == folded(second.name)

    pairs = combinations(players, 2)
    return len(players) <= MAX_PLAYERS and not any(are_one_person(*pair) for pair in pairs)
