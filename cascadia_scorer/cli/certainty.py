"""What is open in a game that the command scores, once its options have settled what they can."""

from __future__ import annotations

from dataclasses import replace

from cascadia_scorer.cli.options import ScoreOptions
from models.game import Game
from models.game_marks import Marks
from models.holding import Holding
from models.setup import BASE_LETTERS
from models.table import Caveat
from scoring.account import Account
from scoring.account.saved import caveat_for_file, saved_leeway
from scoring.sheet import score_game


def file_account(game: Game, saved: Game, marks: Marks, options: ScoreOptions) -> Account:
    """The account of `game`, which is the file's `saved` game with the options applied."""
    leeways = saved_leeway(marks.caveat, [it.total for it in score_game(saved)])
    open_cards = {} if options.cards else dict.fromkeys(marks.open_cards, BASE_LETTERS)
    holdings = [
        replace(Holding.of(player), saved_leeway=leeway)
        for player, leeway in zip(game.players, leeways, strict=True)
    ]
    return Account(game, score_game(game), holdings, open_cards)


def file_caveat(account: Account, saved: Game, marks: Marks) -> Caveat | None:
    """The file's own, as long as nothing has moved a score."""
    if marks.caveat and account.sheet and not account.open_cards:
        totals = [[it.total for it in sheet] for sheet in (account.sheet, score_game(saved))]
        if totals[0] == totals[1]:
            return caveat_for_file(account.game, account.sheet, marks.caveat)
    return account.caveat
