"""Where a phone goes once its command is done."""

from __future__ import annotations

from dataclasses import replace

from cascadia_scorer.play.commands.base import Command
from cascadia_scorer.play.commands.games import DeleteGame
from cascadia_scorer.play.commands.joining import JoinGames
from cascadia_scorer.play.commands.moving import ChooseVersion, ConfirmBackup, KeepBoth, Open
from cascadia_scorer.play.commands.photos import AddPhoto, FilePhoto, Give, Repair
from cascadia_scorer.play.commands.players import HandOver
from cascadia_scorer.play.commands.regulars import MergeRegulars, RemoveRegular
from cascadia_scorer.play.commands.rules import SetUpGame
from cascadia_scorer.play.commands.undoing import Redo, Undo
from cascadia_scorer.play.moving.choosing import choices
from cascadia_scorer.play.moving.reports import Topic
from cascadia_scorer.play.receipt import Receipt
from cascadia_scorer.play.visit import Visit
from cascadia_scorer.ui.location import Location, View

_QUESTIONS = (View.PHOTO, View.REPAIR, View.CHALLENGE, View.SCAN, View.NAMES)
_LEAVING_NOTHING_BEHIND = (
    HandOver,
    Undo,
    Redo,
    JoinGames,
    SetUpGame,
    DeleteGame,
    MergeRegulars,
    RemoveRegular,
    ChooseVersion,
    KeepBoth,
    ConfirmBackup,
)


def next_location(
    visit: Visit, here: Location, command: Command, receipt: Receipt, then: View | None
) -> Location | None:
    """Where the phone goes, or None to stay. `then` is the view that the button asked for."""
    game, seat = receipt.game or "", receipt.seat or ""
    if receipt.photo:
        return Location(View.PHOTO, game, seat, receipt.photo)
    if then is not None:
        return Location(then, game, seat)
    match command:
        case AddPhoto() if command.to.is_scan:
            return Location(View.SCAN, game, here.seat if here.view is View.SCAN else "")
        case AddPhoto() if here.view is View.QUESTIONS and seat == command.to.seat:
            return None
        case AddPhoto() | FilePhoto() | Give() | Repair():
            return Location(View.LANDSCAPE if seat else View.CARDS, game, seat)
        case HandOver():
            return replace(here, game=game, seat=seat)
        case Undo() | Redo() if here.seat and (game, seat) != (here.game, here.seat):
            return replace(here, game=game, seat=seat)
        case JoinGames() if game != here.game:
            is_seated = visit.table(game).seat(here.seat)
            return replace(here, game=game, seat=here.seat if is_seated else "")
        case Open() if not game:
            return Location(View.OPEN, topic=Topic.OPENED)
        case Open():
            return Location(View.HOME if receipt.notice else View.OPEN, game)
        case ChooseVersion() | KeepBoth() if here.game and not any(choices(visit, here.game)):
            return Location(game=game or here.game)
        case ConfirmBackup():
            return Location(View.BACKUP, topic=Topic.SAVED)
        case DeleteGame() if command.game == here.game:
            return Location()
        case MergeRegulars() if here.view is not View.OPEN:
            return Location(View.PLAYERS, topic=command.into)
        case RemoveRegular():
            return Location(View.PLAYERS)
    return None


def replaces_history(here: Location, command: Command) -> bool:
    """Back skips a question that has been answered, and a thing that is gone."""
    return here.view in _QUESTIONS or isinstance(command, _LEAVING_NOTHING_BEHIND)
