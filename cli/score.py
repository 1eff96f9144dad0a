"""The score command."""

from __future__ import annotations

from dataclasses import dataclass, replace
from pathlib import Path

import typer

from cli.files import is_game_file, read_file, write_file
from cli.sheet_text import explanations, print_sheet
from cli.terminal import BAD_INPUT, DONE, err, out, print_json, with_progress
from models.errors import InputError
from models.game import MAX_PLAYERS, Cards, Game, Player, Variant, default_name
from models.game_file import FORMAT, MAX_FILE_BYTES, dump_game, load_game
from reports.exports import player_json
from scoring.checks import check_game
from scoring.points import counted
from scoring.sheet import score_game


@dataclass(frozen=True)
class Options:
    cards: Cards | Variant | None
    names: list[str]
    nature: list[int]
    save: Path | None
    explain: bool
    as_json: bool


def score_files(names: list[str], options: Options) -> int:
    game_files = [name for name in names if is_game_file(name)]
    if not game_files:
        return _score_photos(names, options)
    if options.save and len(names) > 1:
        raise typer.BadParameter("It saves one game, not several files.", param_hint="--save")
    return max(_score_game_file(name, options, several=len(names) > 1) for name in names)


def _score_game_file(name: str, options: Options, *, several: bool) -> int:
    try:
        if Path(name).is_file() and not is_game_file(name):
            raise InputError("This is not a game file. Score photos and game files separately.")
        game = load_game(read_file(name, MAX_FILE_BYTES))
        if several and not options.as_json:
            out.print(name, soft_wrap=True)
        _report(game, [], options)
    except InputError as error:
        return _refuse(f"{name}: {error}", options)
    return DONE


def _score_photos(names: list[str], options: Options) -> int:
    from cli.read import read_landscapes  # Game files are scored without loading OpenCV.

    players: list[Player] = []
    warnings, failures = [], []
    for name in with_progress(names, "Reading"):
        try:
            _, reading = read_landscapes(name)
        except InputError as error:
            failures.append(f"{name}: {error}")
            continue
        notes = list(reading.warnings)
        if left_out := len(reading.landscapes) - len(reading.players):
            notes.append(f"Left out {counted(left_out, 'landscape')} that the frame cuts off.")
        for read in reading.players:
            number = reading.landscapes.index(read) + 1
            which = f" of landscape {number}" * (len(reading.landscapes) > 1)
            players.append(Player(default_name(len(players)), read.landscape, read.nature_tokens))
            if doubts := sum(tile.doubtful for tile in read.tiles) + len(read.maybe_missing):
                notes.append(f"{counted(doubts, 'tile')}{which} may be misread. Check in the app.")
        warnings += [f"{name}: {note}" for note in notes]
    if len(players) > MAX_PLAYERS:
        failures.append(
            f"The photos show {len(players)} landscapes, "
            f"and a game has at most {MAX_PLAYERS} players."
        )
    if failures:  # Without every player, the bonuses and the winner would be wrong.
        return _refuse("\n".join(failures), options)
    try:
        _report(Game(tuple(players)), warnings, options)
    except InputError as error:
        return _refuse(str(error), options)
    return DONE


def _refuse(message: str, options: Options) -> int:
    err.print(message)
    if options.as_json:
        print_json({"error": message})
    return BAD_INPUT


def _report(game: Game, warnings: list[str], options: Options) -> None:
    game = _with_options(game, options)
    sheet = score_game(game)
    warnings = [*warnings, *(finding.message for finding in check_game(game))]
    if options.save:
        write_file(options.save, dump_game(game).encode(), FORMAT)
    if not options.as_json:
        print_sheet(game, sheet, explain=options.explain)
        for warning in warnings:
            err.print(f"Warning: {warning}")
        return
    players = [player_json(player) for player in sheet]
    for seat, player in enumerate(players):
        notes = {animal: score.ruling_note for animal, score in sheet[seat].wildlife.items()}
        player["ruling_notes"] = {animal: note for animal, note in notes.items() if note}
        if options.explain:
            player["explanations"] = explanations(game, sheet, seat)
    print_json({"players": players, "warnings": warnings})


def _with_options(game: Game, options: Options) -> Game:
    for flag, given in (("--names", options.names), ("--nature", options.nature)):
        if given and len(given) != len(game.players):
            raise InputError(
                f"{flag} has {counted(len(given), 'entry', 'entries')}, "
                f"but the game has {counted(len(game.players), 'player')}."
            )
    players = list(game.players)
    for seat, name in enumerate(options.names):
        players[seat] = replace(players[seat], name=name or players[seat].name)
    for seat, tokens in enumerate(options.nature):
        players[seat] = replace(players[seat], nature_tokens=tokens)
    return replace(game, players=tuple(players), cards=options.cards or game.cards)
