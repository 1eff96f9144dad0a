"""Reading a screen and using its buttons and fields, as a phone would but with no browser."""

import json

from bs4 import BeautifulSoup
from pydantic import TypeAdapter

from cascadia_scorer.play.commands import AnyCommand
from cascadia_scorer.ui.context import Context
from cascadia_scorer.ui.routes.pages import draw_page

_COMMAND = TypeAdapter(AnyCommand)


def screen(me, location):
    return BeautifulSoup(draw_page(Context(me, location)).html, "html.parser")


def words(element):
    return " ".join(element.get_text(" ").split())


def texts(page, selector):
    return [words(element) for element in page.select(selector)]


def send(me, element, **filled):
    """Sends the command that a button or field carries, and returns the receipt."""
    return me.do(_COMMAND.validate_python(json.loads(element["data-command"]) | filled))


def tap(me, page, start, within="#screen"):
    """Taps the first button whose text starts so."""
    buttons = page.select(f"{within} button[data-command]")
    return send(me, next(it for it in buttons if words(it).startswith(start)))


def fields(page, within):
    """The number fields by their labels, less any hint."""
    labels = page.select(f"{within} label")
    return {next(it.stripped_strings): page.find(id=it["for"]) for it in labels}
