"""What is wrong with a game file, in words that say where and how to mend it."""

from __future__ import annotations

from pydantic import ValidationError

from models.errors import InputError
from models.messages import say
from models.quoting import quoted


def first_complaint(error: ValidationError) -> str:
    """Such as: players[0].tiles[3].animal is "wolf": it should be 'bear', 'elk'…"""
    first = error.errors()[0]
    details = first.get("ctx", {})
    if isinstance(cause := details.get("error"), InputError):
        return cause.message
    steps = (step for step in first["loc"] if step != "[key]")
    path = "".join(f"[{step}]" if isinstance(step, int) else f".{step[:40]}" for step in steps)
    where = path.lstrip(".") or say("file.whole", "The file")
    if first["type"] == "missing":
        return say("file.missing", "{where} is missing.", where=where)
    if first["type"] == "misspelt":
        return say(
            "file.misspelt",
            "{where} has the unknown key {key}; did you mean {meant}?",
            where=where,
            **details,
        )
    found = {"where": where, "value": quoted(first["input"])}
    match first["type"]:
        case "enum":
            choices = tuple(details["expected"].replace(" or ", ", ").split(", "))
            return say(
                "file.choice",
                "{where} is {value}: it should be {choices:or}.",
                choices=choices,
                **found,
            )
        case "greater_than_equal":
            return say(
                "file.too_low",
                "{where} is {value}: it should be at least {least}.",
                least=details["ge"],
                **found,
            )
        case "less_than_equal":
            return say(
                "file.too_high",
                "{where} is {value}: it should be at most {most}.",
                most=details["le"],
                **found,
            )
        case "int_type" | "int_parsing" | "int_from_float" | "finite_number":
            return say("file.number", "{where} is {value}: it should be a whole number.", **found)
        case "bool_type" | "bool_parsing":
            return say("file.switch", "{where} is {value}: it should be true or false.", **found)
        case "model_type" | "dict_type":
            return say(
                "file.object", "{where} is {value}: it should be an object in braces.", **found
            )
        case "list_type":
            return say("file.list", "{where} is {value}: it should be a list in [ ].", **found)
        case "too_short" | "too_long":
            return say("file.edges", "{where} is {value}: it should list six habitats.", **found)
        case "string_pattern_mismatch":
            return say(
                "file.letter", "{where} is {value}: it should be one letter, of a card.", **found
            )
        case "string_type" | "string_unicode":
            return say("file.text", "{where} is {value}: it should be text.", **found)
    return say("file.value", "{where} is {value}, which cannot be used there.", **found)
