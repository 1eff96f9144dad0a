"""How much a public server takes. Each is set by CASCADIA_ and its name in capitals."""

from __future__ import annotations

import os

from pydantic import BaseModel, PositiveFloat, PositiveInt, ValidationError

from models.errors import InputError

_PREFIX = "CASCADIA_"


class Limits(BaseModel, frozen=True):
    # For one address, which a whole convention's Wi-Fi may share.
    groups_per_hour: PositiveInt = 120
    photos_per_hour: PositiveInt = 600
    frames_per_hour: PositiveInt = 2_000
    taps_per_hour: PositiveInt = 20_000
    queue_per_address: PositiveInt = 24
    pages_per_address: PositiveInt = 500

    group_mb: PositiveFloat = 1_000
    frames_per_group: PositiveInt = 400
    """In an hour. A walk round one table takes about fifty."""
    queue_per_group: PositiveInt = 8

    total_mb: PositiveFloat = 10_000
    queue: PositiveInt = 60
    """At about a second a photo, the last one is answered before its phone gives up."""
    pages: PositiveInt = 1_000
    expire_days: PositiveFloat | None = None

    @classmethod
    def from_environment(cls) -> Limits:
        given = {name: os.environ.get(_PREFIX + name.upper()) for name in cls.model_fields}
        try:
            return cls.model_validate({name: value for name, value in given.items() if value})
        except ValidationError as error:
            problem = error.errors()[0]
            name = _PREFIX + str(problem["loc"][0]).upper()
            raise InputError(f"{name} cannot be used. {problem['msg']}.") from None
