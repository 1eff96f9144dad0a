"""The score command."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import typer

from cascadia_scorer.cli.certainty import file_account, file_caveat
from cascadia_scorer.cli.files import is_game_file, read_file, write_file
from cascadia_scorer.cli.options import CardSource, ScoreOptions, with_options
from cascadia_scorer.cli.sheet_json import game_json
from cascadia_scorer.cli.sheet_text import print_game
from cascadia_scorer.cli.terminal import BAD_INPUT, DONE, err, out, print_json
from cascadia_scorer.languages import _, ngettext, word
from models.errors import InputError
from models.game import Cards, Game
from models.game_file import MAX_FILE_BYTES, dump_game, load_game, load_saved_game
from models.game_marks import Marks
from models.table import Caveat
from models.tiles import Animal
from scoring.checks import check_game
from scoring.scored_game import score_table


def score_files(names: list[str], options: ScoreOptions) -> int:
    game_files = {name for name in names if is_game_file(name)}
    if not game_files:
        return _score_photos(names, options)
    if options.save and len(names) > 1:
        raise typer.BadParameter(_("It saves one game, not several files."), param_hint="--save")
    if options.cards is CardSource.PHOTOS:
        raise typer.BadParameter(_("A game file has no photos to look in."), param_hint="--cards")
    status = DONE
    for name in names:
        try:
            if name not in game_files and Path(name).is_file():
                raise InputError(
                    _("This is not a game file. Score photos and game files separately.")
                )
            game, marks = load_saved_game(read_file(name, MAX_FILE_BYTES))
            if len(names) > 1 and not options.as_json:
                out.print(name, soft_wrap=True)
            _score_saved(game, marks, options)
        except InputError as error:
            status = _refuse(f"{name}: {word(error.message)}", options)
    return status


def _score_saved(saved: Game, marks: Marks, options: ScoreOptions) -> None:
    account = file_account(with_options(saved, options), saved, marks, options)
    kept = marks.caveat and file_caveat(replace(account, open_cards={}), saved, marks)
    renewed = replace(marks, caveat=kept, open_cards=tuple(account.open_cards))
    _report(account.game, file_caveat(account, saved, marks), renewed, options)


def _score_photos(names: list[str], options: ScoreOptions) -> int:
    # Game files are scored without loading OpenCV.
    from cascadia_scorer.cli.photo_game import game_from_photos, joined_photos

    try:
        found = game_from_photos(names, options)
        account = found.account
        # The file keeps the open cards apart, so that --cards can settle them later.
        kept = replace(account, open_cards={}, has_unknown_cards=False, open_rulings=()).caveat
        marks = Marks(caveat=kept, open_cards=tuple(account.open_cards))
        for sentence in () if options.as_json else joined_photos(found.photos):
            err.print(sentence)
        _report(account.game, account.caveat, marks, options, found.warnings, found.photos)
    except InputError as error:
        return _refuse(word(error.message), options)
    return DONE


def _refuse(message: str, options: ScoreOptions) -> int:
    err.print(message)
    if options.as_json:
        print_json({"error": message})
    return BAD_INPUT


def _report(
    game: Game,
    caveat: Caveat | None,
    marks: Marks,
    options: ScoreOptions,
    warnings: Sequence[str] = (),
    photos: Sequence[list[str]] = (),
) -> None:
    scored = replace(score_table(game, finished=not marks.is_open), caveat=caveat)
    warnings = [*warnings, *(word(finding.message) for finding in check_game(game))]
    if 0 < len(marks.open_cards) < len(Animal) and isinstance(game.cards, Cards):
        warnings.append(_standing_in(game.cards, marks.open_cards))
    if options.save:
        write_file(options.save, dump_game(game, marks).encode(), may_replace=_holds_a_game)
    if options.as_json:
        line = game_json(scored, explain=options.explain)
        print_json(line | {"photos": list(photos), "warnings": warnings})
        return
    print_game(scored, explain=options.explain)
    if len(marks.open_cards) == len(Animal):
        err.print(_("The cards are not known. Give --cards to settle them."))
    for warning in warnings:
        err.print(_("Warning: {warning}", warning=warning))


def _standing_in(cards: Cards, animals: tuple[Animal, ...]) -> str:
    return ngettext(
        "The card for {animals} is not known, and is scored as {letters}. Give --cards to set it.",
        "The cards for {animals} are not known, and are scored as {letters}. "
        "Give --cards to set them.",
        len(animals),
        animals=animals,
        letters=tuple(dict.fromkeys(map(cards.letter, animals))),
    )


def _holds_a_game(path: Path) -> bool:
    try:
        load_game(read_file(path, MAX_FILE_BYTES))
    except InputError:
        return False
    return True
