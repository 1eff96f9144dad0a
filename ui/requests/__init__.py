"""What a phone can ask for, and how each request is carried out exactly once."""

from __future__ import annotations

import logging
from typing import Annotated, Any

from pydantic import Field, TypeAdapter, ValidationError

from models.errors import InputError
from storage.database import Database, StorageError
from storage.receipts import add_receipt, find_receipt
from ui.requests import corrections, photos, players
from ui.requests.request import Outcome, Request

_REQUEST: TypeAdapter[Request] = TypeAdapter(
    Annotated[
        corrections.Requests | photos.Requests | players.Requests, Field(discriminator="type")
    ]
)


def carry_out(db: Database, sent: dict[str, Any]) -> Outcome:
    """A `StorageError` passes, so that the phone keeps the request and asks again."""
    try:
        request = _REQUEST.validate_python(sent)
    except ValidationError:
        return Outcome(message="That did not work. Reload the page and try again.")
    if isinstance(request, players.Go):
        return request.apply(db)
    try:
        if not find_receipt(db, request.id):
            request.prepare(db)
        with db.transaction():
            if receipt := find_receipt(db, request.id):
                return Outcome.model_validate_json(receipt)
            outcome = request.apply(db)
            add_receipt(db, request.id, outcome.model_dump_json())
    except InputError as error:
        return Outcome(message=str(error))
    except StorageError:
        raise
    except Exception:  # Unanswered, the request would block this phone's outbox for good.
        logging.getLogger(__name__).exception("A %s request failed", sent["type"])
        return Outcome(message="That failed, and the game is unchanged. The terminal says why.")
    return outcome
