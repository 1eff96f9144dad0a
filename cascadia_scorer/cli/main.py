"""The command's arguments. Each subcommand imports its work late, so that --help is instant."""

from __future__ import annotations

from importlib.metadata import version
from pathlib import Path
from typing import Annotated

import typer

from cascadia_scorer.cli.terminal import tolerate_any_console
from cascadia_scorer.storage.data_folder import PUBLIC_URL_VARIABLE

app = typer.Typer(add_completion=False, pretty_exceptions_enable=False, rich_markup_mode=None)

AsJson = Annotated[bool, typer.Option("--json", help="Print JSON lines and nothing else.")]
Language = Annotated[
    str, typer.Option("--lang", metavar="CODE", help="The language of text, such as de or fr.")
]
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
PublicUrl = Annotated[
    str | None,
    typer.Option(
        metavar="URL",
        envvar=PUBLIC_URL_VARIABLE,
        help="Serve many private groups at this address, its path included.",
    ),
]
TrustedProxy = Annotated[
    list[str] | None,
    typer.Option(
        metavar="ADDRESS",
        envvar="CASCADIA_TRUSTED_PROXY",
        help="Believe this proxy, or network of proxies, about visitors' addresses.",
    ),
]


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
    public_url: PublicUrl = None,
    trusted_proxy: TrustedProxy = None,
    _version: Annotated[
        bool,
        typer.Option(
            "--version", callback=_print_version, is_eager=True, help="Print the version."
        ),
    ] = False,
) -> None:
    """Score the board game Cascadia from photos. With no command, start the app."""
    if context.invoked_subcommand is None:
        serve(host, port, data_dir, new_key, no_browser, public_url, trusted_proxy)
    elif host or port or data_dir or new_key or no_browser or _is_typed(context):
        context.fail("Put options after the command's name.")


def _is_typed(context: typer.Context) -> bool:
    """The environment may hold the public server's options whichever command runs."""
    sources = map(context.get_parameter_source, ("public_url", "trusted_proxy"))
    return any(source and source.name == "COMMANDLINE" for source in sources)


@app.command()
def serve(
    host: Host = None,
    port: Port = None,
    data_dir: DataDir = None,
    new_key: NewKey = False,
    no_browser: NoBrowser = False,
    public_url: PublicUrl = None,
    trusted_proxy: TrustedProxy = None,
) -> None:
    """Start the app and print its link."""
    from cascadia_scorer.cli.public import public_option
    from cascadia_scorer.cli.serve import run_server

    public = public_option(public_url, trusted_proxy or [], new_key=new_key)
    raise typer.Exit(
        run_server(host, port, data_dir, new_key=new_key, browser=not no_browser, public=public)
    )


@app.command()
def backup(
    target: Annotated[Path, typer.Argument(metavar="NEW_FOLDER")],
    data_dir: Annotated[
        Path | None, typer.Option(help="Copy the games here, not those in your data folder.")
    ] = None,
) -> None:
    """Copy every game and photo, even while the app runs. To restore, serve the copy."""
    from cascadia_scorer.cli.backup import run_backup

    raise typer.Exit(run_backup(data_dir, target))


@app.command()
def read(
    photos: Annotated[list[str], typer.Argument(metavar="PHOTO...")],
    as_json: AsJson = False,
    overlay: Annotated[
        Path | None,
        typer.Option(help="Draw the reading over the photo: a .jpg or .png file, or a folder."),
    ] = None,
    language: Language = "en",
) -> None:
    """Read the tiles, animals and scoring cards in each photo."""
    from cascadia_scorer.cli.options import language_option
    from cascadia_scorer.cli.read import read_photos
    from cascadia_scorer.languages import speaking

    with speaking(language_option(language)):
        raise typer.Exit(read_photos(photos, as_json=as_json, overlay=overlay))


@app.command()
def score(
    files: Annotated[list[str], typer.Argument(metavar="PHOTO... | GAME.json...")],
    cards: Annotated[
        str | None,
        typer.Option(
            help="Letters for bear, elk, salmon, hawk and fox; or family; or intermediate; "
            "or photo, to insist on all five from the photos. By default, those in the photos, "
            "and A for the rest."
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
    language: Language = "en",
) -> None:
    """Score photos as one game, or each game file as a game of its own.

    Photos of the same landscape make one player.
    """
    from cascadia_scorer.cli.options import (
        ScoreOptions,
        cards_option,
        language_option,
        names_option,
        nature_option,
    )
    from cascadia_scorer.cli.score import score_files
    from cascadia_scorer.languages import speaking

    with speaking(language_option(language)):
        options = ScoreOptions(
            cards_option(cards), names_option(names), nature_option(nature), save, explain, as_json
        )
        raise typer.Exit(score_files(files, options))


def main() -> None:
    tolerate_any_console()
    app(prog_name="cascadia-scorer")
