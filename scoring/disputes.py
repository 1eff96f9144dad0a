"""What the other side of a disputed ruling would change, and so whether the winner stands."""

from __future__ import annotations

from contextlib import suppress

from models.game import Game
from models.hexes import Hex
from models.messages import Message, say
from models.tiles import Animal
from scoring.packing import SearchTooLarge
from scoring.rulings import DISPUTED, RULINGS, relevant_rulings, with_ruling_flipped
from scoring.scored_game import ScoredGame
from scoring.sheet import score_game


def winner_certainty(scored: ScoredGame) -> Message | None:
    """Says how sure the winner is. None for one player, or a game still to be confirmed."""
    if scored.is_winner_open:
        return say("certainty.open", "The winner is not certain.")
    if scored.is_solo or scored.needs_confirming:
        return None
    settled = say("certainty.settled", "Nothing in doubt could change the winner.")
    return _deciding_ruling(scored) or settled


def where_it_matters(game: Game, ruling: str) -> tuple[int, frozenset[Hex]] | None:
    """The seat whose total the ruling moves most, and the animals that score differently."""
    sheets = list(zip(score_game(game), score_game(with_ruling_flipped(game, ruling)), strict=True))
    moves = [abs(one.total - other.total) for one, other in sheets]
    if not any(moves):
        return None
    seat = moves.index(max(moves))
    one, other = (
        {part for it in Animal for part in side.wildlife[it].parts} for side in sheets[seat]
    )
    return seat, frozenset().union(*(part.hexes for part in one ^ other))


def _deciding_ruling(scored: ScoredGame) -> Message | None:
    game, winners = scored.game, [player.winner for player in scored.sheet]
    for name in (it for it in relevant_rulings(game) if it in DISPUTED):
        with suppress(SearchTooLarge):
            other = score_game(with_ruling_flipped(game, name))
            if [player.winner for player in other] != winners:
                wording = RULINGS[name]
                return say(
                    "certainty.ruling",
                    "A house rule decided the winner: {rule}.",
                    rule=wording.when_on if getattr(game.rulings, name) else wording.when_off,
                )
    return None
