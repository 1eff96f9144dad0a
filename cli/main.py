"""The command's arguments. Each subcommand imports its work late, so that --help is instant."""

from __future__ import annotations

from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from cli.terminal import tolerate_any_console
from models.errors import InputError
from models.game import MAX_NAME_LENGTH, MAX_NATURE_TOKENS, Cards, Variant, parse_cards

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON lines and nothing else.")]
Host = Annotated[
    str | None,
    typer.Option(help="Listen on this address alone. By default, phones on your network can join."),
]
Port = Annotated[
    int | None,
    typer.Option(min=1, max=65535, help="By default, the first free port from 8501 on."),
]
DataDir = Annotated[Path | None, typer.Option(help="Keep games here, not in your data folder.")]
NewKey = Annotated[bool, typer.Option("--new-key", help="Replace the key; old links stop working.")]
NoBrowser = Annotated[bool, typer.Option("--no-browser", help="Do not open the browser.")]


def _print_version(wanted: bool) -> None:
    if wanted:
        typer.echo(f"cascadia-scorer {version('cascadia-scorer')}")
        raise typer.Exit


@app.callback(invoke_without_command=True)
def start(
    context: typer.Context,
    host: Host = None,
    port: Port = None,
    data_dir: DataDir = None,
    new_key: NewKey = False,
    no_browser: NoBrowser = False,
    _version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    """Score the board game Cascadia from photos. With no command, start the app."""
    if context.invoked_subcommand is None:
        serve(host, port, data_dir, new_key, no_browser)
    elif host or port or data_dir or new_key or no_browser:
        context.fail("Put options after the command's name.")


@app.command()
def serve(
    host: Host = None,
    port: Port = None,
    data_dir: DataDir = None,
    new_key: NewKey = False,
    no_browser: NoBrowser = False,
) -> None:
    """Start the app and print its link."""
    from cli.serve import run_server

    raise typer.Exit(run_server(host, port, data_dir, new_key=new_key, browser=not no_browser))


@app.command()
def read(
    photos: Annotated[list[str], typer.Argument(metavar="PHOTO...")],
    as_json: AsJson = False,
    overlay: Annotated[
        Path | None,
        typer.Option(help="Draw the reading over the photo: a .jpg or .png file, or a folder."),
    ] = None,
) -> None:
    """Read the tiles and animals in each photo."""
    from cli.read import names_one_picture, read_photos

    if overlay and len(photos) > 1 and names_one_picture(overlay):
        raise typer.BadParameter("Several photos need a folder.", param_hint="--overlay")
    if overlay and overlay.suffix and not (overlay.is_dir() or names_one_picture(overlay)):
        raise typer.BadParameter("Name a .jpg or .png file, or a folder.", param_hint="--overlay")
    raise typer.Exit(read_photos(photos, as_json=as_json, overlay=overlay))


@app.command()
def score(
    files: Annotated[list[str], typer.Argument(metavar="PHOTO... | GAME.json...")],
    cards: Annotated[
        str | None,
        typer.Option(
            help="Letters for bear, elk, salmon, hawk and fox; or family; or intermediate."
        ),
    ] = None,
    names: Annotated[list[str] | None, typer.Option(help="Such as Ana,Ben.")] = None,
    nature: Annotated[
        list[str] | None,
        typer.Option(help="Nature tokens, such as 2,0. By default, those seen in the photos."),
    ] = None,
    save: Annotated[
        Path | None, typer.Option(metavar="GAME.json", help="Write a game file.")
    ] = None,
    explain: Annotated[bool, typer.Option("--explain", help="Give each point's reason.")] = False,
    as_json: AsJson = False,
) -> None:
    """Score photos as one game, or each game file as a game of its own."""
    from cli.score import Options, score_files

    options = Options(_cards(cards), _names(names), _counts(nature), save, explain, as_json)
    raise typer.Exit(score_files(files, options))


def _cards(text: str | None) -> Cards | Variant | None:
    from models.tiles import Animal
    from scoring.cards import card_for

    if text is None:
        return None
    try:
        cards = parse_cards(text)
        for animal in Animal:
            card_for(animal, cards)
    except InputError as error:
        raise typer.BadParameter(str(error), param_hint="--cards") from None
    return cards


def _split(options: list[str] | None) -> list[str]:
    return [item.strip() for option in options or () for item in option.split(",")]


def _names(options: list[str] | None) -> list[str]:
    names = _split(options)
    if any(len(name) > MAX_NAME_LENGTH for name in names):
        raise typer.BadParameter(
            f"A name has at most {MAX_NAME_LENGTH} characters.", param_hint="--names"
        )
    return names


def _counts(options: list[str] | None) -> list[int]:
    for item in _split(options):
        if not (item.isdecimal() and len(item) < 9 and int(item) <= MAX_NATURE_TOKENS):
            message = f'"{item}" is not a count of Nature tokens from 0 to {MAX_NATURE_TOKENS}.'
            raise typer.BadParameter(message, param_hint="--nature")
    return [int(item) for item in _split(options)]


def main() -> None:
    tolerate_any_console()
    app(prog_name="cascadia-scorer")
