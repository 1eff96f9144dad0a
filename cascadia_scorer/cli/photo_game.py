"""A game made from photos, with what is open in it and what to warn of."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, replace

from cascadia_scorer.cli.options import ScoreOptions, with_options
from cascadia_scorer.cli.photo_cards import choose_cards
from cascadia_scorer.cli.photo_players import SeenPlayer, SeenPlayers, players_in
from cascadia_scorer.cli.read import read_photo_file
from cascadia_scorer.cli.terminal import with_progress
from cascadia_scorer.languages import _, ngettext, word
from models.advice import NO_LANDSCAPE, Advice
from models.errors import InputError
from models.game import MAX_PLAYERS, Cards, Game, Player, Variant, default_name
from models.holding import Holding
from models.reading import PhotoReading
from scoring.account import Account
from scoring.account.gaps import far_landscape
from scoring.account.guesses import nature_counts
from scoring.rulings import DISPUTED
from scoring.sheet import score_game


@dataclass(frozen=True)
class PhotoGame:
    account: Account
    photos: list[list[str]]
    """By seat: the photos that show the player's landscape."""
    warnings: list[str]


def game_from_photos(names: list[str], options: ScoreOptions) -> PhotoGame:
    photos = _read_all(names, cards_given=isinstance(options.cards, Cards | Variant))
    seen = players_in(photos)
    if not seen.seated:
        raise InputError(NO_LANDSCAPE)
    cards = choose_cards(photos, options.cards)
    game = replace(_game(seen, names, options), cards=cards.cards)
    holdings = [
        replace(Holding.of(player), sighting=it.sighting, nature_given=bool(options.nature))
        for player, it in zip(game.players, seen.seated, strict=True)
    ]
    lacks_a_player = any(far_landscape(holdings))
    account = Account(
        game,
        score_game(game),
        holdings,
        cards.open_letters,
        has_unknown_cards=cards.may_be_a_variant,
        has_waiting_photo=bool(seen.may_repeat) or lacks_a_player,
        open_rulings=DISPUTED,
    )
    warnings = [
        *(_may_repeat(seen, pair, game, names) for pair in seen.may_repeat),
        *_about_landscapes(seen, holdings, game, names),
        *(
            f"{name}: {word(advice.message)}"
            for name, photo in zip(names, photos, strict=True)
            for advice in photo.advice
            if advice is not Advice.FAR_LANDSCAPE or lacks_a_player
        ),
        *cards.warnings,
    ]
    return PhotoGame(account, [[names[at] for at in it.photos] for it in seen.seated], warnings)


def _read_all(names: list[str], *, cards_given: bool) -> list[PhotoReading]:
    readings, failures = [], []
    for name in with_progress(names):
        try:
            reading = read_photo_file(name)[1]
            if cards_given and not reading.landscapes:
                raise InputError(
                    _("The photo shows cards but no landscape. Give --cards photo to use them.")
                )
            readings.append(reading)
        except InputError as error:
            failures.append(f"{name}: {word(error.message)}")
    if failures:  # Without every player, the bonuses and the winner would be wrong.
        raise InputError("\n".join(failures))
    return readings


def _game(seen: SeenPlayers, names: list[str], options: ScoreOptions) -> Game:
    if len(seen.seated) > MAX_PLAYERS:
        raise InputError(
            _(
                "The photos show {landscapes} landscapes, and a game has at most {most} players.",
                landscapes=len(seen.seated),
                most=MAX_PLAYERS,
            )
        )
    readings = (it.sighting.reading for it in seen.seated)
    game = Game(
        tuple(
            Player(default_name(seat), reading.landscape, reading.nature_tokens)
            for seat, reading in enumerate(readings)
        )
    )
    try:
        return with_options(game, options)
    except InputError as error:  # Say why there are more or fewer players than was thought.
        causes = [
            *joined_photos([[names[at] for at in it.photos] for it in seen.seated]),
            *(_may_repeat(seen, pair, game, names) for pair in seen.may_repeat),
        ]
        raise InputError(" ".join([word(error.message), *causes])) from None


def joined_photos(photos: list[list[str]]) -> list[str]:
    """A sentence for each player whose landscape is in several photos."""
    return [
        _("{photos} show one landscape.", photos=tuple(names)) for names in photos if len(names) > 1
    ]


def _may_repeat(seen: SeenPlayers, seats: tuple[int, int], game: Game, names: list[str]) -> str:
    first, second = (
        f"{word(game.players[seat].name)} ({_photo_names(seen.seated[seat], names)})"
        for seat in seats
    )
    return _(
        "{first} and {second} may be one landscape, but are scored as two. "
        "Add a photo that shows all of it.",
        first=first,
        second=second,
    )


def _about_landscapes(
    seen: SeenPlayers, holdings: list[Holding], game: Game, names: list[str]
) -> Iterator[str]:
    """Each starts with the photos that it is about, and with the player if they show several."""
    for seat, player in enumerate(seen.seated):
        where = _photo_names(player, names)
        if sum(bool({*it.photos} & {*player.photos}) for it in seen.seated) > 1:
            where += f": {word(game.players[seat].name)}"
        yield from (f"{where}: {note}" for note in _notes(player, holdings[seat]))
    left_out = [_photo_names(player, names) for player in seen.left_out]
    for where in dict.fromkeys(left_out):
        note = ngettext(
            "Left out {count} landscape that the frame cuts off.",
            "Left out {count} landscapes that the frame cuts off.",
            left_out.count(where),
        )
        yield f"{where}: {note}"


def _notes(player: SeenPlayer, holding: Holding) -> Iterator[str]:
    reading = player.sighting.reading
    yield from (word(it.message) for it in reading.advice if it is not Advice.FAR_LANDSCAPE)
    if doubts := sum(tile.doubtful for tile in reading.tiles) + len(reading.maybe_missing):
        yield ngettext(
            "{count} tile may be misread. Check in the app.",
            "{count} tiles may be misread. Check in the app.",
            doubts,
        )
    if len(nature_counts(holding)) > 1:
        yield _(
            "The count of Nature tokens, {tokens}, is unsure. Give --nature to set it.",
            tokens=reading.nature_tokens,
        )


def _photo_names(player: SeenPlayer, names: list[str]) -> str:
    return ", ".join(names[at] for at in player.photos)
