"""What is open in a game that the command scores, once its options have settled what they can."""

from __future__ import annotations

from dataclasses import replace

from cascadia_scorer.cli.options import ScoreOptions
from models.game import Cards, Game
from models.game_marks import Marks
from models.holding import Holding
from models.photos import Sighting
from models.reading import PhotoReading
from models.seen_cards import seen_cards
from models.setup import BASE_LETTERS
from models.table import Caveat
from models.tiles import Animal
from scoring.account import Account
from scoring.account.saved import caveat_for_file, saved_leeway
from scoring.sheet import score_game


def photo_account(game: Game, photos: list[PhotoReading], options: ScoreOptions) -> Account:
    """Without --cards the A cards only stand in, except where the photos show them."""
    sightings = [Sighting("", "", 1, photo.size, it) for photo in photos for it in photo.players]
    holdings = [
        replace(Holding.of(player), sighting=sighting, nature_given=bool(options.nature))
        for player, sighting in zip(game.players, sightings, strict=True)
    ]
    account = Account(game, score_game(game), holdings)
    if options.cards:
        return account
    seen = seen_cards(card for photo in photos for card in photo.cards)
    shown = {animal: "".join(it) for animal, it in {**seen.letters, **seen.contested}.items()}
    likely = {it: Cards().letter(it) + shown.get(it, BASE_LETTERS) for it in Animal}
    open_cards = {animal: letters for animal, letters in likely.items() if len(set(letters)) > 1}
    return replace(account, open_cards=open_cards, has_unknown_cards=bool(seen.variant))


def file_account(game: Game, saved: Game, marks: Marks, options: ScoreOptions) -> Account:
    """`game` is the file's `saved` game with the options applied. Its doubts move with it."""
    leeway = saved_leeway(marks.caveat, (it.total for it in score_game(saved)))
    open_cards = {} if options.cards else dict.fromkeys(marks.open_cards, BASE_LETTERS)
    holdings = [Holding.of(player) for player in game.players]
    return Account(game, score_game(game), holdings, open_cards, saved=leeway)


def file_caveat(account: Account, saved: Game, marks: Marks) -> Caveat | None:
    """The file's own, as long as nothing has moved a score."""
    if marks.caveat and account.sheet and not account.open_cards:
        totals = [[it.total for it in sheet] for sheet in (account.sheet, score_game(saved))]
        if totals[0] == totals[1]:
            return caveat_for_file(account.game, account.sheet, marks.caveat)
    return account.caveat
